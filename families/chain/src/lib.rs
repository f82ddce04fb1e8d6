//! The gold chain: cut the fewest links so that one link a day can be paid, with change.
//!
//! Links are numbered from 1. A cut link is a *piece* of its own, and so is each *run* of whole
//! links between cuts. On each day the pieces that have been paid must add up to the day's number.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod pieces;
mod show;
#[cfg(feature = "solve")]
mod solve;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Confirmed, Judged};
use munchhausen_core::family::{Case, Family, Found, Reading, Sink};
use munchhausen_core::input::big_number::{self, natural};
use munchhausen_core::input::number::integer;
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict, field};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The longest chain for this many cuts can still be typed back in.
const MOST_CUTS: u32 = 6_000;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Chain> = Adapter::new();

struct Chain;

/// Cut the fewest links of a gold chain, to pay one link a day
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron chain 23                          # which links to cut, and each day's exchange
  baron chain 23 --loop --html days.html  # a closed chain, day by day
  baron chain 10^18 -q                    # the number of cuts alone
  baron chain --cuts 3                    # the longest chain for three cuts")]
pub(crate) struct Args {
    /// The number of links in the chain
    #[arg(value_parser = natural, required_unless_present = "cuts")]
    #[arg(add = field::integer("Links", "23").only(&["fewest"]))]
    links: Option<Big>,
    /// Find the longest chain for which this many cuts are enough
    #[arg(long, value_name = "K", value_parser = integer::<u32>, add = field::integer("Cuts", "3"))]
    cuts: Option<u32>,
    /// The chain is a closed loop
    #[arg(long = "loop")]
    closed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainPuzzle")]
pub(crate) struct Puzzle {
    /// Whether the last link is joined to the first.
    closed: bool,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChainQuestion")]
enum Question {
    FewestCuts { links: Big },
    LongestChain { cuts: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainOutcome")]
pub(crate) struct Outcome {
    /// The length of the chain.
    links: Big,
    /// The numbers of the links to cut, in rising order.
    cut_links: Vec<Big>,
}

/// The checker needs nothing but the cuts.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainProof")]
pub(crate) struct Proof {}

impl Family for Chain {
    const NAME: &str = "chain";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("fewest", "cuts"), ("cuts", "links")];
    type Args = Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(Args { links, cuts, closed }: Args, _: &Run) -> Result<Reading<Self>, Error> {
        let question = match cuts {
            Some(cuts) => Question::LongestChain { cuts },
            None => Question::FewestCuts { links: links.unwrap_or_default() },
        };
        Ok(Reading::of(Puzzle { closed, question }))
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        match &puzzle.question {
            Question::FewestCuts { links } => big_number::validate(links, "the number of links", 1),
            Question::LongestChain { cuts: ..=MOST_CUTS } => Ok(()),
            Question::LongestChain { .. } => Err(Error::past_limit("--cuts", MOST_CUTS)),
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match puzzle.question {
            Question::FewestCuts { .. } => Verdict::solved(outcome.cut_links.len()),
            Question::LongestChain { .. } => Verdict::solved(&outcome.links),
        }
    }

    fn claims(_: &Puzzle, _: &Outcome) -> Vec<Claim> {
        vec![Claim::Valid, Claim::Optimal]
    }

    fn check(claim: Claim, case: &Case<Self>, _: &Run) -> Judged {
        let judge = if claim == Claim::Valid { check::valid } else { check::optimal };
        judge(&case.puzzle, &case.outcome).map(Confirmed::Verified)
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
        draw::question(puzzle)
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, _: &Run, _: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let outcome = solve::outcome(puzzle);
        Ok(Found { outcome, proof: Proof {}, stats: Default::default() })
    }
}
