//! Making a maze: a random depth-first walk opens one way into each cell, and then each loop
//! opens one more wall. It takes time in proportion to the cells.
//!
//! An answer stores only the recipe, so a recipe must give the same maze in every release.

use munchhausen_core::input::{Allowance, number, plain_sign};
use munchhausen_core::math::Big;
use munchhausen_core::run::Rng;
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::grid::{Grid, Side};
use super::labyrinth::{Ends, Labyrinth, Passages, Plan};

const MOST_CELLS: u128 = 50_000_000;
/// The walk takes a doorway this many times as often as a stair, so that floors have corridors.
const DOORWAY_ODDS: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeRecipe")]
pub(super) struct Recipe {
    pub width: u32,
    pub height: u32,
    pub floors: u32,
    pub loops: u32,
    pub seed: Big,
}

impl Recipe {
    pub fn read(size: &str, loops: u32, run: &Run) -> Result<Self, Error> {
        let bad_size = |reason: &str| {
            Error::new(format!("`{size}` is not a size for --make: {reason}"))
                .with_help("write a size such as 20x20, or 4x4x4 for four floors")
        };
        let sides = size.split(|sign| matches!(plain_sign(sign), 'x' | 'X' | '*'));
        let sides: Result<Vec<u32>, _> = sides.map(number::integer).collect();
        let (width, height, floors) = match sides.map_err(|reason| bad_size(&reason))?[..] {
            [side] => (side, side, 1),
            [width, height] => (width, height, 1),
            [width, height, floors] => (width, height, floors),
            _ => return Err(bad_size("it has more than three sides")),
        };
        Ok(Self { width, height, floors, loops, seed: Big::of(run.given_or_fresh_seed()) })
    }

    /// The start is the first cell of the first floor, and the goal the last of the last.
    pub fn make(&self, allowance: &mut Allowance<'_>) -> Result<Labyrinth, Error> {
        let sides = [self.width, self.height, self.floors];
        let cells: u128 = sides.map(u128::from).iter().product();
        if cells == 0 {
            return Err(Error::new("each side of a maze's size must be at least 1"));
        }
        if cells > MOST_CELLS {
            return Err(Error::past_limit("the size for --make", format!("{MOST_CELLS} cells")));
        }
        let inner_walls: u128 = sides.iter().map(|&side| cells - cells / u128::from(side)).sum();
        let spare_walls = inner_walls - (cells - 1);
        if u128::from(self.loops) > spare_walls {
            return Err(Error::past_limit("--loops", format!("{spare_walls} for this size"))
                .in_field("loops"));
        }
        let seed = self.seed.to().ok_or_else(|| Error::past_limit("the seed", u64::MAX))?;

        let grid = Grid::solid(self.width.into(), self.height.into(), self.floors.into())?;
        // A byte a place for its sides, and up to two for the walk's trail and its marks.
        allowance
            .spend(3 * grid.places() as usize + self.loops as usize * size_of::<(u32, Side)>())?;
        let mut grid = Grid { thin: true, ..grid.with_sides_shut() };
        for floor in 0..self.floors {
            for y in 0..self.height {
                for x in 0..self.width {
                    grid.open.insert(grid.place(x, y, floor));
                }
            }
        }
        let start = grid.place(0, 0, 0);
        let goal = grid.place(self.width - 1, self.height - 1, self.floors - 1);
        let mut rng = Rng::new(seed, 0);
        let halfway = carve(&mut grid, start, goal, &mut rng, allowance)?;
        if self.loops > 0 {
            open_second_route(&mut grid, halfway, &mut rng, allowance)?;
            open_walls(
                &mut grid,
                self.loops as usize - 1,
                spare_walls as usize - 1,
                &mut rng,
                allowance,
            )?;
        }
        let ends = Ends { starts: vec![start], goals: vec![goal] };
        Ok(Labyrinth { plan: Plan::Grid(grid), ends })
    }
}

/// Joins all cells in a tree. Returns the two cells at the middle of the one route.
fn carve(
    grid: &mut Grid,
    start: u32,
    goal: u32,
    rng: &mut Rng,
    allowance: &Allowance<'_>,
) -> Result<[u32; 2], Error> {
    let mut entered = Bits::empty(grid.places());
    entered.insert(start);
    let (mut trail, mut halfway) = (vec![start], [start; 2]);
    let mut choices = Vec::new();
    while let Some(&here) = trail.last() {
        if here == goal && trail.len() > 1 {
            halfway = [trail[trail.len() / 2 - 1], trail[trail.len() / 2]];
        }
        choices.clear();
        for side in Side::ALL {
            let next = grid.beyond(here, side);
            if grid.open.has(next) && !entered.has(next) {
                let is_stair = matches!(side, Side::NextFloor | Side::PreviousFloor);
                choices.extend(std::iter::repeat_n(side, if is_stair { 1 } else { DOORWAY_ODDS }));
            }
        }
        if choices.is_empty() {
            trail.pop();
        } else {
            look(here, allowance)?;
            let side = choices[rng.below(choices.len())];
            grid.join(here, side);
            entered.insert(grid.beyond(here, side));
            trail.push(grid.beyond(here, side));
        }
    }
    Ok(halfway)
}

/// Looks at the limits, at one place in so many. The number is prime, so no shape of grid misses it.
fn look(place: u32, allowance: &Allowance<'_>) -> Result<(), Error> {
    if place.is_multiple_of(4093) { allowance.check() } else { Ok(()) }
}

/// Cut at `halfway`, the tree falls into the start's part and the goal's. Opening a wall between
/// the two gives a second route. There is such a wall, as no passage of a full grid is a bridge.
fn open_second_route(
    grid: &mut Grid,
    [before, after]: [u32; 2],
    rng: &mut Rng,
    allowance: &Allowance<'_>,
) -> Result<(), Error> {
    let mut goal_part = Bits::empty(grid.places());
    let mut waiting = vec![after];
    while let Some(here) = waiting.pop() {
        look(here, allowance)?;
        if here != before && goal_part.insert(here) {
            grid.leaving(here, |next, _| waiting.push(next));
        }
    }
    let parts = |&(place, side): &(u32, Side)| {
        goal_part.has(place) != goal_part.has(grid.beyond(place, side))
    };
    let mut between = Vec::new();
    for place in grid.open_cells() {
        look(place, allowance)?;
        between.extend(walls_of(grid, place).filter(parts));
    }
    let (place, side) = between[rng.below(between.len())];
    grid.join(place, side);
    Ok(())
}

/// Opens `wanted` of the `standing` inner walls, each choice of them as likely as any other.
fn open_walls(
    grid: &mut Grid,
    mut wanted: usize,
    mut standing: usize,
    rng: &mut Rng,
    allowance: &Allowance<'_>,
) -> Result<(), Error> {
    let mut chosen = Vec::new();
    for wall in grid.open_cells().flat_map(|place| walls_of(grid, place)) {
        look(wall.0, allowance)?;
        if rng.below(standing) < wanted {
            chosen.push(wall);
            wanted -= 1;
        }
        standing -= 1;
    }
    chosen.into_iter().for_each(|(place, side)| grid.join(place, side));
    Ok(())
}

/// The inner walls between a cell and those after it.
fn walls_of(grid: &Grid, place: u32) -> impl Iterator<Item = (u32, Side)> {
    let is_inner_wall =
        move |&side: &Side| grid.is_shut(place, side) && grid.open.has(grid.beyond(place, side));
    let sides = [Side::East, Side::South, Side::NextFloor];
    sides.into_iter().filter(is_inner_wall).map(move |side| (place, side))
}
