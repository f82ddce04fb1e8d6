//! Sliding tiles: the fifteen puzzle, on a board of any size.
//!
//! A *board* has a numbered *tile* in every cell but one, the *blank*, which is written 0.
//! A *move* slides a tile from a neighbouring cell into the blank. A tile's *home* is its cell in
//! the goal. Boards are lists of cells in reading order.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
#[cfg(feature = "solve")]
mod game;
mod plain;
mod read;
mod rows;
mod rules;
mod show;
mod shuffle;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
#[cfg(feature = "solve")]
use munchhausen_core::family::Dealer;
use munchhausen_core::family::{Case, Family, Found, Listing, ReadLines, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_CELLS: usize = 10_000;
/// The length of a quick solution grows with the cube of this.
const MOST_QUICK_SIDE: u32 = 100;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Tiles> = Adapter::new();

struct Tiles;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TilesPuzzle")]
pub(crate) struct Puzzle {
    width: u32,
    height: u32,
    /// The tiles in reading order, with 0 for the blank. For `make` it is the goal.
    start: Vec<u16>,
    goal: Vec<u16>,
    question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "TilesQuestion")]
enum Question {
    /// A solution in the fewest moves.
    Shortest,
    /// A short solution, with no claim that it is the shortest.
    Quick,
    /// The number of shortest solutions.
    Count,
    /// The same, after listing them.
    All,
    /// The number of positions that the start can reach.
    Positions,
    /// A random board that can reach the goal.
    Make { seed: Big },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "TilesOutcome")]
pub(crate) enum Outcome {
    Solved {
        solution: Solution,
    },
    /// The number of shortest solutions, and the first of them.
    Counted {
        count: Big,
        solution: Solution,
    },
    Impossible,
    Positions {
        reachable: Big,
        blank_at_home: Big,
    },
    Dealt {
        board: Vec<u16>,
    },
    /// No solution has fewer than `at_least` moves, and `best` is the shortest that was found.
    GaveUp {
        at_least: u32,
        best: Option<Solution>,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TilesSolution")]
pub(crate) struct Solution {
    /// The tile of each move.
    tiles: Vec<u16>,
    /// The way that each of those tiles goes: U, D, L or R.
    directions: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TilesProof")]
pub(crate) struct Proof {
    /// Why the goal is out of reach, if it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "TilesObstacle")]
enum Obstacle {
    /// The fewest swaps of two cells that turn the start into the goal, and the blank's distance
    /// from home. A move changes each by one, and their sum is odd.
    Parity { swaps: u32, blank_distance: u32 },
    /// In a single line, `first` comes before `second` at the start, and after it in the goal.
    Order { first: u16, second: u16 },
}

impl Question {
    fn is_count(&self) -> bool {
        matches!(self, Self::Count | Self::All)
    }
}

impl Outcome {
    fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved { solution } | Self::Counted { solution, .. } => Some(solution),
            Self::GaveUp { best, .. } => best.as_ref(),
            Self::Impossible | Self::Positions { .. } | Self::Dealt { .. } => None,
        }
    }
}

impl Family for Tiles {
    const NAME: &str = "tiles";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[
        ("solve", "moves"),
        ("quick", "moves"),
        ("count", "count"),
        ("all", "count"),
        ("positions", "positions"),
        ("make", "board"),
    ];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    const LINES: Option<ReadLines<Self>> = Some(read::lines);
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Boards>());

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::reading(args, run)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        let cells = rules::count_cells(puzzle.width, puzzle.height)?;
        for (name, board) in [("start", &puzzle.start), ("goal", &puzzle.goal)] {
            if board.len() != cells || !rules::has_each_tile_once(board) {
                let last = cells - 1;
                return Err(Error::new(format!("the {name} must hold each of 0 to {last} once")));
            }
        }
        match &puzzle.question {
            Question::Quick if !puzzle.suits_quick() => {
                Err(Error::past_limit("with --quick, the side of the board", MOST_QUICK_SIDE))
            }
            Question::Make { seed } if seed.to::<u64>().is_none() => {
                Err(Error::new("the seed must be from 0 to 2^64 - 1"))
            }
            _ => Ok(()),
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved { solution } => Verdict::solved(solution.tiles.len()),
            Outcome::Counted { count, .. } => Verdict::solved(count),
            Outcome::Impossible if puzzle.question.is_count() => Verdict::solved(0),
            Outcome::Impossible => Verdict::impossible(),
            Outcome::Positions { reachable, .. } => Verdict::solved(reachable),
            Outcome::Dealt { board } => Verdict::solved(show::typed(puzzle, board)),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let beyond_valid: &[Claim] = match outcome {
            Outcome::Solved { .. } if puzzle.question == Question::Quick => &[],
            Outcome::Solved { .. } => &[Claim::Optimal],
            Outcome::Counted { .. } => &[Claim::Optimal, Claim::Count],
            Outcome::Impossible if puzzle.question.is_count() => &[Claim::Count],
            Outcome::Impossible => &[Claim::Impossible],
            Outcome::Positions { .. } => &[Claim::Count],
            Outcome::Dealt { .. } => &[],
            Outcome::GaveUp { .. } => &[Claim::Bounds],
        };
        [&[Claim::Valid], beyond_valid].concat()
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::judge(claim, case, run)
    }

    fn listing<'a>(case: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        check::listing(case)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        Some(draw::answer(case))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        Ok(solve::answer(puzzle, run, sink))
    }

    #[cfg(feature = "solve")]
    fn game<'a>(puzzle: &'a Puzzle, run: &Run) -> munchhausen_core::game::NewGame<'a> {
        Some(game::start(puzzle, run))
    }
}
