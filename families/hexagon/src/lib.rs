//! Magic hexagons: consecutive numbers in a honeycomb, so that every row has the same sum.
//!
//! The *order* is the number of cells along a side. A *row* is a straight line of cells, in any of
//! three directions. A *board* is the number in each cell, in reading order. Its *images* are its
//! rotations and reflections.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod numbers;
mod plain;
mod read;
mod rules;
mod show;
#[cfg(feature = "solve")]
mod solve;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Long, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_ORDER: u32 = 1_000_000;
/// Past this, only the total of the numbers is looked at.
const MOST_BOARD_ORDER: u32 = 20;
/// For an exhaustive search.
const MOST_OPEN_CELLS: usize = 128;
const MOST_FROM: u64 = 10_u64.pow(12);
const MOST_SUM: u64 = 10_u64.pow(15);

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Hexagon> = Adapter::new();

struct Hexagon;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HexagonPuzzle")]
pub(crate) struct Puzzle {
    order: u32,
    /// The least of the numbers.
    from: i64,
    /// The sum for each length of row, shortest first. Without it, all rows have the same sum.
    sums: Option<Vec<i64>>,
    /// The cells in reading order. Those that are null or left off the end are open.
    given: Vec<Option<i64>>,
    question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "HexagonQuestion")]
enum Question {
    /// One board.
    Find,
    /// The number of boards.
    Count,
    /// The same, after listing them.
    All,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "HexagonOutcome")]
pub(crate) enum Outcome {
    Found {
        board: Vec<i64>,
    },
    /// `count` takes boards that are images of each other as one, and `raw_count` does not.
    /// `board` is one of them.
    Counted {
        count: Big,
        raw_count: Big,
        board: Vec<i64>,
    },
    Impossible,
    /// The count is `at_least` this, and `board` is one that was found.
    GaveUp {
        at_least: Big,
        board: Option<Vec<i64>>,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HexagonProof")]
pub(crate) struct Proof {
    /// Why there is no board, where there is a shorter reason than a search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "HexagonObstacle")]
enum Obstacle {
    /// The rows of one direction cannot share the total of the numbers.
    Total,
    /// A weight for each row: those across from the top, then those that fall to the left and to
    /// the right, each from the left. The weighted rows add up to too much, on any board.
    Weights { weights: Vec<i32> },
}

impl Outcome {
    fn board(&self) -> Option<&[i64]> {
        match self {
            Self::Found { board } | Self::Counted { board, .. } => Some(board),
            Self::GaveUp { board, .. } => board.as_deref(),
            Self::Impossible => None,
        }
    }
}

impl Family for Hexagon {
    const NAME: &str = "hexagon";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("find", "sum"), ("count", "count"), ("all", "count")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "--count",
        asks: |puzzle| puzzle.question == Question::Count,
        merge: |puzzle, tallies, _, _| solve::merge(puzzle, tallies),
    });

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args, run).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        puzzle.validate_frame()?;
        let Puzzle { order, given, question, .. } = puzzle;
        if *order > MOST_BOARD_ORDER && !given.is_empty() {
            return Err(numbers::too_large_for_given());
        }
        if given.len() as i128 > puzzle.cells() {
            let cells = counted(puzzle.cells(), "cell");
            return Err(Error::new(format!("order {order} has only {cells}")));
        }
        let objection = |cell: usize| puzzle.objection(given[cell]?, &given[..cell]);
        if let Some(objection) = (0..given.len()).find_map(objection) {
            return Err(Error::new(objection));
        }
        let open = puzzle.cells() - given.iter().flatten().count() as i128;
        if !puzzle.shares_total() {
            Ok(())
        } else if *order > MOST_BOARD_ORDER {
            Err(Error::past_limit("for a search, the order", MOST_BOARD_ORDER))
        } else if *question != Question::Find && open > MOST_OPEN_CELLS as i128 {
            Err(Error::past_limit("for a count, the number of open cells", MOST_OPEN_CELLS))
        } else {
            Ok(())
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Found { .. } => Verdict::solved(puzzle.sum(puzzle.order as usize)),
            Outcome::Counted { count, .. } => Verdict::solved(count),
            Outcome::Impossible if puzzle.question == Question::Find => Verdict::impossible(),
            Outcome::Impossible => Verdict::solved(0),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let beyond_valid = match outcome {
            Outcome::Found { .. } => None,
            Outcome::Impossible if puzzle.question == Question::Find => Some(Claim::Impossible),
            Outcome::Counted { .. } | Outcome::Impossible => Some(Claim::Count),
            Outcome::GaveUp { .. } => Some(Claim::Bounds),
        };
        std::iter::once(Claim::Valid).chain(beyond_valid).collect()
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
        draw::answer(case)
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        draw::question(puzzle)
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        Ok(solve::answer(puzzle, run, sink))
    }
}
