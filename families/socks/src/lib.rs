//! Socks in the dark: how many must be drawn from a drawer to be sure of a match.
//!
//! The *drawer* holds so many socks of each colour, and a *draw* takes so many of each. The
//! *unluckiest* draw is a largest one that misses the *goal*, so the answer is one sock more.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;

use dashu_int::IBig;
use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Confirmed, Judged};
use munchhausen_core::error::InField;
#[cfg(feature = "solve")]
use munchhausen_core::family::Dealer;
use munchhausen_core::family::{Case, Family, Found, Reading, Sink};
use munchhausen_core::input::big_number;
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_COLOURS: usize = 10_000;
const LONGEST_NAME: usize = 40;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Socks> = Adapter::new();

struct Socks;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SocksPuzzle")]
pub(crate) struct Puzzle {
    /// The number of socks of each colour.
    drawer: Vec<Big>,
    /// Their names, if they have any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
    goal: Goal,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "SocksGoal")]
enum Goal {
    /// So many pairs, each of one colour, with no sock in two.
    Pairs { count: Big },
    /// So many socks of one colour.
    Alike { count: Big },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "SocksOutcome")]
pub(crate) enum Outcome {
    /// A largest draw that misses the goal, by colour.
    Solved { unluckiest: Vec<Big> },
    /// The whole drawer misses the goal.
    Impossible,
}

/// The checker needs nothing but the draw.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SocksProof")]
pub(crate) struct Proof {}

impl Puzzle {
    /// Its name, or its number.
    fn colour(&self, colour: usize) -> String {
        self.colours.get(colour).cloned().unwrap_or_else(|| format!("colour {}", colour + 1))
    }
}

impl Goal {
    fn count(&self) -> &Big {
        let (Self::Pairs { count } | Self::Alike { count }) = self;
        count
    }

    /// The pairs in a draw, or its most socks of one colour.
    fn score(&self, draw: &[Big]) -> IBig {
        match self {
            Self::Pairs { .. } => draw.iter().map(|socks| &socks.0 / 2).sum(),
            Self::Alike { .. } => draw.iter().max().cloned().unwrap_or_default().0,
        }
    }
}

fn total(draw: &[Big]) -> IBig {
    draw.iter().map(|socks| &socks.0).sum()
}

impl Family for Socks {
    const NAME: &str = "socks";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("pairs", "socks"), ("alike", "socks")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Drawers>());

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(Puzzle { drawer, colours, goal }: &Puzzle) -> Result<(), Error> {
        if drawer.is_empty() {
            return Err(Error::new("the drawer needs at least one colour"));
        }
        if drawer.len() > MOST_COLOURS {
            return Err(Error::past_limit("the number of colours", MOST_COLOURS));
        }
        if !colours.is_empty() && colours.len() != drawer.len() {
            return Err(Error::new("name every colour, as in red=10, or none"));
        }
        let mut names = std::collections::BTreeSet::new();
        if let Some(name) = colours.iter().find(|name| !names.insert(name.to_lowercase())) {
            return Err(Error::new(format!("the colour {name} is given twice")));
        }
        if colours.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(Error::past_limit(
                "the name of a colour",
                format!("{LONGEST_NAME} letters"),
            ));
        }
        drawer.iter().try_for_each(|socks| big_number::validate(socks, "a number of socks", 0))?;
        let (what, field) = match goal {
            Goal::Pairs { .. } => ("the number of pairs", "pairs"),
            Goal::Alike { .. } => ("the number of socks alike", "alike"),
        };
        big_number::validate(goal.count(), what, 1).in_field(field)
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved { unluckiest } => Verdict::solved(total(unluckiest) + 1),
            Outcome::Impossible => Verdict::impossible(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Solved { .. } => vec![Claim::Valid, Claim::Optimal],
            Outcome::Impossible => vec![Claim::Impossible],
        }
    }

    fn check(claim: Claim, case: &Case<Self>, _: &Run) -> Judged {
        check::judge(claim, &case.puzzle, &case.outcome).map(Confirmed::Verified)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(&case.puzzle, &case.outcome)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        Some(draw::picture(&case.puzzle, Some(&case.outcome)))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::picture(puzzle, None))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, _: &Run, _: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let outcome = solve::outcome(puzzle);
        Ok(Found { outcome, proof: Proof {}, stats: Default::default() })
    }
}
