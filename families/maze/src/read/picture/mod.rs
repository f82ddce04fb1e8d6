//! Pictures: a pixel a cell. `survey` makes the choices, and a [`Sighting`] stores them.

mod blots;
mod frame;
mod outline;
mod pixels;
mod survey;
mod tones;

use std::sync::Arc;

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use munchhausen_core::sort::ThinSort;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::misfit;
use crate::grid::Grid;
use crate::labyrinth::{Ends, Labyrinth, Plan};
use crate::puzzle::Rules;
use outline::{Bounds, Outline, Pixel};
pub(crate) use pixels::{Colour, Pixels, format, over_white};
use tones::{Palette, Tones};

/// How a picture was read. Pixels are X and Y, from 0 at the picture's own top left.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeSighting")]
pub(crate) struct Sighting {
    tones: Tones,
    /// The corners of a convex shape, outside which all is left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    frame: Vec<Pixel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<End>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<End>,
}

/// Where a route may begin, or end. It is open whatever its colour.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeEnd")]
struct End {
    spot: Spot,
    /// Each is X, Y and a number of pixels to the right, in the order of reading.
    runs: Vec<[u32; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MazeSpot")]
enum Spot {
    TopEdge,
    BottomEdge,
    Opening,
    GreenMark,
    RedMark,
}

/// The choices, and the grid that their tones give.
pub(super) fn survey(
    name: &str,
    bytes: &Arc<Vec<u8>>,
    rules: &Rules,
    allowance: &mut Allowance<'_>,
) -> Result<(Sighting, Grid), Error> {
    let pixels = Pixels::open(name, bytes, allowance)?;
    let palette = Palette::of(&pixels, allowance)?;
    let (sighting, mut grid) = survey::survey(&pixels, &palette, rules, allowance)?;
    let shows_all = palette.is_black_and_white && sighting.tones.has_dark_walls();
    grid.picture = (!shows_all || !sighting.frame.is_empty()).then(|| bytes.clone());
    Ok((sighting, grid))
}

impl Sighting {
    pub fn is_open(&self, colour: Colour) -> bool {
        self.tones.is_open(colour)
    }

    /// From the grid that the tones give to the maze.
    pub(super) fn apply(&self, mut grid: Grid, rules: &Rules) -> Result<Labyrinth, Error> {
        let fits = |&[x, y]: &Pixel| x < grid.width && y < grid.height;
        let is_whole = |end: &End| {
            let last = |&[x, y, length]: &[u32; 3]| [x.saturating_add(length.wrapping_sub(1)), y];
            let follows =
                |run: &[u32; 3], next: &[u32; 3]| (run[1], last(run)[0]) < (next[1], next[0]);
            end.runs.iter().all(|run| fits(&last(run))) && end.runs.is_sorted_by(follows)
        };
        if !self.frame.iter().all(fits) || !self.start.iter().chain(&self.goal).all(is_whole) {
            return Err(misfit());
        }
        if !self.frame.is_empty() {
            let outline = Outline::of(&self.frame).ok_or_else(misfit)?;
            let named = rules.from.iter().map(|it| ("from", it));
            for (field, name) in named.chain(rules.to.iter().map(|it| ("to", it))) {
                if grid.locate(name).is_ok_and(|[x, y, _]| !outline.has([x, y])) {
                    let message =
                        format!("the pixel {name} is outside the maze, {}", self.extent());
                    return Err(Error::new(message).in_field(field));
                }
            }
            outline.close_outside(&mut grid);
        }
        let [starts, goals] = [&self.start, &self.goal].map(|end| {
            Vec::from_iter(end.iter().flat_map(End::pixels).map(|[x, y]| grid.place(x, y, 0)))
        });
        starts.iter().chain(&goals).for_each(|&place| _ = grid.open.insert(place));
        Ok(Labyrinth { plan: Plan::Grid(grid), ends: Ends { starts, goals } })
    }

    fn extent(&self) -> String {
        let bounds = Bounds::round(self.frame.iter().copied());
        let Bounds([left, top], [right, bottom]) = bounds.unwrap_or(Bounds([0; 2], [0; 2]));
        format!("whose frame reaches from {left},{top} to {right},{bottom}")
    }

    /// The start and the goal, in words.
    pub fn ends(&self) -> [Option<String>; 2] {
        [&self.start, &self.goal].map(|end| {
            let (spot, [x, y]) = (end.as_ref()?.spot, end.as_ref()?.pixels().next()?);
            Some(match spot {
                Spot::TopEdge => "the top edge".into(),
                Spot::BottomEdge => "the bottom edge".into(),
                Spot::Opening => format!("the opening at {x},{y}"),
                Spot::GreenMark => format!("the green mark at {x},{y}"),
                Spot::RedMark => format!("the red mark at {x},{y}"),
            })
        })
    }

    pub fn words(&self) -> Vec<String> {
        let [wall, floor] = [self.tones.wall, self.tones.floor].map(|tone| match tone {
            [0, 0, 0] => "black".into(),
            [255, 255, 255] => "white".into(),
            [red, green, blue] => format!("#{red:02x}{green:02x}{blue:02x}"),
        });
        let tones = format!("The picture is read as {wall} walls on {floor}, a pixel to a step.");
        let frame = format!("The route keeps within the maze, {}.", self.extent());
        [tones].into_iter().chain((!self.frame.is_empty()).then_some(frame)).collect()
    }
}

impl End {
    /// `None` if there is no pixel.
    fn of(spot: Spot, pixels: impl Iterator<Item = Pixel>) -> Option<Self> {
        let mut pixels = Vec::from_iter(pixels);
        pixels.thin_sort_by_key(|&[x, y]| [y, x]);
        let runs = pixels.chunk_by(|&[x, y], &next| next == [x + 1, y]);
        let runs = Vec::from_iter(runs.map(|run| [run[0][0], run[0][1], run.len() as u32]));
        (!runs.is_empty()).then_some(Self { spot, runs })
    }

    fn pixels(&self) -> impl Iterator<Item = Pixel> {
        self.runs
            .iter()
            .flat_map(|&[x, y, length]| (0..length).map(move |at| [x.saturating_add(at), y]))
    }
}
