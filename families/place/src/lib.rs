//! Stamps on a square board, for the largest total.
//!
//! A cell takes at most one stamp, and no two stamps of one value share a *line*: a row, a column
//! or any diagonal. The cells that hold one value are its *class*, and stand like peaceful queens.
//! A board is a list of values in reading order, with 0 for an empty cell.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod plain;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_SIZE: u32 = 64;
/// The exhaustive search holds a class in 256 bits.
const MOST_SEARCHED_SIZE: u32 = 16;
const MOST_VALUES: usize = 256;
const MOST_VALUE: u32 = 1_000_000_000;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Place> = Adapter::new();

struct Place;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlacePuzzle")]
pub(crate) struct Puzzle {
    /// The side of the board.
    size: u32,
    /// In rising order.
    values: Vec<u32>,
    question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "PlaceQuestion")]
enum Question {
    /// A board with the largest total.
    Best,
    /// The number of such boards.
    Count,
    /// The same, after listing them.
    All,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "PlaceOutcome")]
pub(crate) enum Outcome {
    Solved {
        best: Board,
    },
    /// `count` takes rotations and reflections as one board, and `raw_count` does not.
    Counted {
        count: Big,
        raw_count: Big,
        best: Board,
    },
    /// `best` is the best that was found, and no board's total is above `at_most`.
    GaveUp {
        best: Board,
        at_most: u64,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlaceBoard")]
pub(crate) struct Board {
    /// The value in each cell, in reading order, with 0 for none.
    cells: Vec<u32>,
    total: u64,
}

/// The checker needs no certificate: it works out the bound, or searches.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlaceProof")]
pub(crate) struct Proof {}

impl Puzzle {
    fn side(&self) -> usize {
        self.size as usize
    }

    fn highest_first(&self) -> Vec<u64> {
        self.values.iter().rev().map(|&value| value.into()).collect()
    }

    /// No value has more stamps than there are rows, and N such values fill the board.
    fn row_bound(&self) -> u64 {
        self.highest_first().iter().take(self.side()).sum::<u64>() * u64::from(self.size)
    }
}

impl Board {
    fn of(cells: Vec<u32>) -> Self {
        Self { total: cells.iter().map(|&value| u64::from(value)).sum(), cells }
    }

    fn class(&self, value: u32) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == value)
    }
}

impl Outcome {
    fn best(&self) -> &Board {
        let (Self::Solved { best } | Self::Counted { best, .. } | Self::GaveUp { best, .. }) = self;
        best
    }
}

impl Family for Place {
    const NAME: &str = "place";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("best", "total"), ("count", "count"), ("all", "count")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        read::validate(puzzle)
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved { best } => Verdict::solved(best.total),
            Outcome::Counted { count, .. } => Verdict::solved(count),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Solved { .. } => vec![Claim::Valid, Claim::Optimal],
            Outcome::Counted { .. } => vec![Claim::Valid, Claim::Optimal, Claim::Count],
            Outcome::GaveUp { .. } => vec![Claim::Valid, Claim::Bounds],
        }
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::judge(claim, &case.puzzle, &case.outcome, run)
    }

    fn listing<'a>(case: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        check::listing(case)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(&case.puzzle, &case.outcome)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        Some(draw::answer(&case.puzzle, &case.outcome))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let (outcome, stats) = solve::answer(puzzle, run, sink);
        Ok(Found { outcome, proof: Proof {}, stats })
    }
}
