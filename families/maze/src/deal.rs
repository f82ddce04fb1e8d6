//! Dealing mazes. The measure is the number of forks on the way from the entrance to the exit.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::input::number::integer;
use munchhausen_core::run::Rng;
use munchhausen_core::{Error, Run};

use super::labyrinth::Passages;
use super::make::Recipe;
use super::{Maze, Outcome};

const SCALE: Scale = Scale([1, 7, 16, u64::MAX]);
const MOST_CELLS: u64 = 10_000;

/// Mazes with an entrance and an exit; the way through an easy one has up to 6 forks, and through a
/// hard one 16 or more
#[derive(clap::Args)]
pub(super) struct Options {
    /// The same as --size
    #[arg(value_name = "SIZE", conflicts_with = "size")]
    maze: Option<String>,
    /// Such as 20x20, or 4x4x4 for four floors [default: to suit the level]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Open this many more walls, so that there are several routes
    #[arg(long, value_name = "K", value_parser = integer::<u32>)]
    loops: Option<u32>,
}

pub(super) struct Mazes {
    size: Option<String>,
    loops: Option<u32>,
}

impl Deck<Maze> for Mazes {
    type Options = Options;

    fn open(Options { maze, size, loops }: Options, _: &Aim, _: &Run) -> Result<Self, Error> {
        let written = |size: String| {
            let Recipe { width, height, floors, .. } =
                Recipe::read(&size, 0, &Run::new().with_seed(0))?;
            if [width, height, floors].map(u64::from).into_iter().fold(1, u64::saturating_mul)
                > MOST_CELLS
            {
                return Err(Error::past_limit("a dealt maze", format!("{MOST_CELLS} cells")));
            }
            Ok(format!(
                "{width}x{height}{}",
                if floors == 1 { String::new() } else { format!("x{floors}") }
            ))
        };
        Ok(Self { size: size.or(maze).map(written).transpose()?, loops })
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let side = match &aim.value {
            // The route passes through a fifth to a half of the cells.
            Some(value) => (rng.within(value.clone()).min(MOST_CELLS) * rng.within(2..=5)).isqrt(),
            None => {
                let level = aim.level_or_any(rng);
                rng.within(level.pick([6..=9, 12..=16, 20..=26]))
            }
        };
        let side = side.max(u64::from(self.loops.unwrap_or(0)).isqrt() + 2).min(MOST_CELLS.isqrt());
        let size = self.size.clone().unwrap_or(format!("{side}x{side}"));
        let loops = self.loops.map(|loops| format!("--loops {loops}")).unwrap_or_default();
        words(&format!("{size} --make {loops} --seed {}", rng.below(1_000_000)))
    }

    fn grade(&self, case: &Case<Maze>, _: &Run) -> Option<Grade> {
        let Outcome::Shortest { route, .. } = &case.outcome else { return None };
        let labyrinth = case.puzzle.loaded()?;
        let (grid, _) = labyrinth.as_grid()?;
        let is_fork = |&&place: &&u32| {
            let mut ways = u32::from(labyrinth.ends.is_start(place));
            grid.leaving(place, |_, _| ways += 1);
            ways > 2 && !labyrinth.ends.is_goal(place)
        };
        let forks = route.follow(labyrinth).ok()?.places.iter().filter(is_fork).count() as u64;
        (forks > 0).then(|| SCALE.grade(forks))
    }

    fn patience(&self) -> u64 {
        1500
    }
}
