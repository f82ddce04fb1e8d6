//! Vessels without marks hold whole amounts. A *step* fills one from the *tap*, empties one down
//! the *drain*, or pours one into another until the source is empty or the target full. A *route*
//! is a list of steps. Two vessels with both tap and drain are a *pair*. A pair is worked in
//! *rounds*: pour, and then empty the target if it is full, or else fill the source. The choice of
//! source is the *way round*.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
#[cfg(feature = "solve")]
mod game;
mod read;
mod rules;
mod show;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;
mod tweedie;
mod unit;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
#[cfg(feature = "solve")]
use munchhausen_core::family::Dealer;
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use rules::Rules;

/// How many of the amounts within reach an answer holds.
const LISTED_AMOUNTS: usize = 100_000;
/// A larger closed set is given by its size alone.
const LISTED_STATES: usize = 200;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Jugs> = Adapter::new();

struct Jugs;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "JugsPuzzle")]
pub(crate) struct Puzzle {
    capacities: Vec<Big>,
    start: Vec<Big>,
    tap: bool,
    drain: bool,
    question: Question,
    /// What the amounts are in, in the singular.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[schemars(rename = "JugsQuestion")]
enum Question {
    Fewest {
        want: Want,
    },
    /// The way round that fills the vessel with this number first.
    WayRound {
        want: Want,
        first: u32,
    },
    /// The number of shortest routes; with `all`, each is printed.
    Count {
        want: Want,
        all: bool,
    },
    /// The amounts that can be measured; with `all`, each is printed.
    Reach {
        all: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "JugsWant")]
enum Want {
    Amount { amount: Big },
    Contents { contents: Vec<Big> },
    Equal,
}

/// Vessels are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[schemars(rename = "JugsStep")]
enum Step {
    Fill { vessel: u32 },
    Empty { vessel: u32 },
    Pour { from: u32, to: u32 },
}

/// The steps of `first`, then those of `rule`, then those of `last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "JugsRoute")]
pub(crate) struct Route {
    steps: Big,
    first: Vec<Step>,
    rule: Option<Rule>,
    last: Vec<Step>,
    /// The contents at the end.
    end: Vec<Big>,
    drained: Big,
}

/// Rounds of two steps, in a pair: pour from this vessel into the other; then empty the other if
/// it is full, or else fill this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "JugsRule")]
struct Rule {
    from: u32,
    rounds: Big,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "JugsMeasure")]
pub(crate) struct Measure {
    amount: Big,
    steps: Big,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "JugsResult")]
pub(crate) enum Outcome {
    Route {
        route: Box<Route>,
        /// For a pair that starts empty: the way round that fills each vessel first.
        ways: Vec<Route>,
        /// The number of shortest routes, if it was asked for.
        count: Option<Big>,
    },
    Impossible,
    /// How many amounts above 0 can be measured, and the least 100,000 of them.
    Reach {
        count: Big,
        amounts: Vec<Measure>,
    },
    /// No route has fewer steps than `at_least`, or `amounts` are those that take fewer.
    GaveUp {
        at_least: Big,
        amounts: Vec<Measure>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "JugsProof")]
pub(crate) struct Proof {
    /// Why it is impossible.
    reason: Option<Reason>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "JugsReason")]
enum Reason {
    /// What is wanted does not fit.
    TooLarge,
    /// It takes more than there is, and there is no tap.
    TooLittle,
    /// It takes less than there is, and there is no drain.
    TooMuch,
    /// This divides every capacity and every amount at the start, but not what is wanted.
    Divisor { divisor: Big },
    /// Every step leaves a vessel full or empty, and what is wanted has none.
    NoneFullOrEmpty,
    /// In a pair, the total keeps to a few remainders by this divisor of both capacities.
    Remainder { divisor: Big },
    /// Only so many states can be reached. Up to 200 are listed; of more, none.
    ClosedSet { count: Big, states: Vec<Vec<Big>> },
}

impl Puzzle {
    fn rules(&self) -> Rules {
        Rules::new(self).expect("the puzzle was validated")
    }
}

impl Family for Jugs {
    const NAME: &str = "jugs";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("want", "steps"), ("reach", "amounts")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Vessels>());

    fn read(args: read::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(&args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        Rules::new(puzzle).map(drop)
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Route { count: Some(count), .. } | Outcome::Reach { count, .. } => {
                Verdict::solved(count)
            }
            Outcome::Route { route, .. } => Verdict::solved(&route.steps),
            Outcome::Impossible if matches!(puzzle.question, Question::Count { .. }) => {
                Verdict::solved(0)
            }
            Outcome::Impossible => Verdict::impossible(),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let claim = match (outcome, &puzzle.question) {
            (Outcome::Route { .. }, Question::WayRound { .. }) => Claim::Value,
            (Outcome::Route { .. }, Question::Count { .. }) => Claim::Count,
            (Outcome::Route { .. }, _) => Claim::Optimal,
            (Outcome::Impossible, _) => Claim::Impossible,
            (Outcome::Reach { .. }, _) => Claim::Value,
            (Outcome::GaveUp { .. }, _) => Claim::Bounds,
        };
        vec![Claim::Valid, claim]
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::check(claim, case, run)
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
        Ok(solve::solve(puzzle, run, sink))
    }

    #[cfg(feature = "solve")]
    fn game<'a>(puzzle: &'a Puzzle, _: &Run) -> munchhausen_core::game::NewGame<'a> {
        Some(game::start(puzzle))
    }
}
