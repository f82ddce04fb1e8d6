//! Folding a strip of stamps, or a map, along all its creases into a pile one cell wide.
//!
//! A *folding* is the order of the cells in the pile, from the top down. Each crease lies on one
//! *edge* of the pile, and an order can be folded exactly when no two creases on one edge cross.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod paper;
mod plain;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Long, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use api::Kind;
use paper::Paper;

const MOST_STAMPS: u32 = 64;
const MOST_CELLS: u32 = 128;
const MOST_CELLS_OF_A_CUBE: u32 = 256;
const MOST_SIDES: usize = 16;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Fold> = Adapter::new();

struct Fold;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FoldPuzzle")]
pub(crate) struct Puzzle {
    /// The width, the height, and so on; a strip needs only its length.
    sides: Vec<u32>,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[schemars(rename = "FoldQuestion")]
enum Question {
    Count {
        kind: Kind,
    },
    List {
        kind: Kind,
    },
    /// Can the cells, numbered from 1 row by row, lie in this order from the top down?
    Order {
        order: Vec<u32>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "found", rename_all = "kebab-case")]
#[schemars(rename = "FoldResult")]
pub(crate) enum Outcome {
    Count {
        count: Big,
        /// With a count of one-sided foldings: the count of blank ones.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shapes: Option<Big>,
    },
    /// Every crease, as seen from the side that is uppermost on cell 1.
    Foldable {
        mountains: Vec<Pair>,
        valleys: Vec<Pair>,
    },
    Crossing {
        creases: [Pair; 2],
    },
    Nothing,
}

/// What `--all` prints of each.
#[derive(Serialize, Deserialize)]
struct Folding {
    order: Vec<u32>,
}

/// A crease, as the numbers of the two cells that it joins, the smaller first.
type Pair = [u32; 2];

/// A count is checked by counting again, and an order is its own witness.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FoldProof")]
pub(crate) struct Proof {}

impl Puzzle {
    fn kind(&self) -> Kind {
        match self.question {
            Question::Count { kind } | Question::List { kind } => kind,
            Question::Order { .. } => Kind::Labelled,
        }
    }

    fn is_strip(&self) -> bool {
        self.sides.len() == 1
            || self.size() > 0 && self.sides.iter().filter(|&&side| side > 1).count() <= 1
    }

    /// How many sides of 2 a map has, if it has none longer.
    fn cube_dimensions(&self) -> Option<u32> {
        let is_cube = !self.is_strip() && self.sides.iter().all(|side| (1..=2).contains(side));
        is_cube.then(|| self.size().ilog2())
    }

    /// The product of the sides: the cells, or half the crossings of a closed meander.
    fn size(&self) -> u32 {
        self.sides.iter().fold(1, |size, &side| size.saturating_mul(side))
    }

    fn sheet(&self) -> Paper {
        match self.kind() {
            _ if self.size() == 0 => Paper::map(&[0]),
            Kind::Meanders => Paper::ring(2 * self.size() as usize),
            _ => Paper::map(&self.sides),
        }
    }
}

impl Family for Fold {
    const NAME: &str = "fold";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] =
        &[("count", "count"), ("all", "count"), ("order", "verdict")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "counts, but not --all",
        asks: |puzzle| matches!(puzzle.question, Question::Count { .. }),
        merge: |puzzle, tallies, run, _| solve::merged(puzzle, tallies, run).map(found),
    });

    fn read(args: read::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(&args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        read::validate(puzzle)
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Count { count, .. } => Verdict::solved(count),
            Outcome::Foldable { .. } => Verdict::solved("foldable"),
            Outcome::Crossing { .. } => Verdict::impossible(),
            Outcome::Nothing => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Count { .. } => vec![Claim::Valid, Claim::Count],
            Outcome::Foldable { .. } => vec![Claim::Valid],
            Outcome::Crossing { .. } => vec![Claim::Valid, Claim::Impossible],
            Outcome::Nothing => Vec::new(),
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
        (1..=MOST_CELLS)
            .contains(&case.puzzle.size())
            .then(|| draw::answer(&case.puzzle, &case.outcome))?
    }

    /// A cell, or a crossing, adds about half a digit.
    fn value_width(puzzle: &Puzzle) -> usize {
        puzzle.size() as usize * if puzzle.kind() == Kind::Meanders { 2 } else { 1 } / 2 + 2
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        (1..=MOST_CELLS).contains(&puzzle.size()).then(|| draw::question(puzzle))?
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        solve::outcome(puzzle, run, sink).map(found)
    }
}

#[cfg(feature = "solve")]
fn found(outcome: Outcome) -> Found<Fold> {
    Found { outcome, proof: Proof {}, stats: Default::default() }
}
