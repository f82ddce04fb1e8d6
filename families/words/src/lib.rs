//! Word squares, and their kin in three and four dimensions.
//!
//! A *grid* of letters is written down as *rows*, layer after layer. A *slot* is a run of cells that
//! must spell a word of the list. In a symmetric grid, reordering a cell's coordinates keeps its
//! letter, so every direction reads like the rows. In a *double* grid the columns are free to differ.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod given;
mod layout;
mod lexicon;
mod list;
mod plain;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use std::sync::OnceLock;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Long, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use layout::Shape;
use lexicon::Lexicon;
use list::{List, Narrowing};

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Words> = Adapter::new();

struct Words;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsPuzzle")]
pub(crate) struct Puzzle {
    shape: Shape,
    /// The first rows of the first layers, in capitals, with `.` for any letter.
    given: Vec<Vec<String>>,
    /// Whether no word may fill two slots.
    distinct: bool,
    list: List,
    /// Words added to the list, in capitals.
    also: Vec<String>,
    #[serde(flatten)]
    narrowing: Narrowing,
    question: Question,
    #[serde(skip)]
    lexicon: OnceLock<Lexicon>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "WordsQuestion")]
enum Question {
    One,
    Count,
    All,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsResult")]
pub(crate) struct Outcome {
    #[serde(flatten)]
    finding: Finding,
    /// How many entries of the list were skipped for holding a non-letter.
    skipped: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "WordsFinding")]
enum Finding {
    Grid {
        /// Every row, layer after layer.
        rows: Vec<String>,
    },
    Impossible,
    Count {
        count: Big,
    },
    GaveUp {
        /// How many grids had been counted.
        at_least: Big,
    },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsProof")]
pub(crate) struct Proof {
    /// Words and patterns that the given rows call for, and that nothing in the list fits.
    unlisted: Vec<String>,
}

impl Puzzle {
    /// The words that could fill a slot. The list is read once.
    fn lexicon(&self, run: &Run) -> Result<&Lexicon, Error> {
        if let Some(lexicon) = self.lexicon.get() {
            return Ok(lexicon);
        }
        let lexicon = self.list.load(self, run)?;
        Ok(self.lexicon.get_or_init(|| lexicon))
    }
}

/// The rows with spaces between, and ` / ` between layers: just as they may be typed.
fn value(shape: Shape, rows: &[impl std::borrow::Borrow<str>]) -> String {
    rows.chunks(shape.height()).map(|layer| layer.join(" ")).collect::<Vec<_>>().join(" / ")
}

impl Family for Words {
    const NAME: &str = "words";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("find", "rows"), ("count", "count"), ("all", "count")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "--count",
        asks: |puzzle| puzzle.question == Question::Count,
        merge: |_, tallies, _, _| solve::merge(tallies),
    });

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args, run).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        puzzle.shape.validate()?;
        given::validate(puzzle)?;
        list::validate(puzzle)
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match &outcome.finding {
            Finding::Grid { rows } => Verdict::solved(value(puzzle.shape, rows)),
            Finding::Impossible => Verdict::impossible(),
            Finding::Count { count } => Verdict::solved(count),
            Finding::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome.finding {
            Finding::Grid { .. } => vec![Claim::Valid],
            Finding::Impossible => vec![Claim::Valid, Claim::Impossible],
            Finding::Count { .. } => vec![Claim::Valid, Claim::Count],
            Finding::GaveUp { .. } => vec![Claim::Valid, Claim::Bounds],
        }
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        match claim {
            Claim::Valid => check::valid(case, run),
            _ => check::number_of_grids(case, run),
        }
    }

    fn listing<'a>(case: &'a Case<Self>, run: &'a Run) -> Option<Listing<'a>> {
        check::listing(case, run)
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
        solve::solve(puzzle, run, sink)
    }
}
