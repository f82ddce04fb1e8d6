//! Cryptarithms: sums, long layouts and systems of equations in which letters stand for different
//! digits and dots for any, as in `SEND+MORE=MONEY`.
//!
//! A [`Statement`] is what the puzzle says, and its [`Options`] say which digits may go where.
//! Together they make the [`Rules`]. A [`Solution`] gives each letter and each dot a digit.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
#[cfg(feature = "solve")]
mod explain;
mod letters;
mod list;
mod options;
mod read;
mod rules;
#[cfg(test)]
mod samples;
mod show;
mod solution;
#[cfg(feature = "solve")]
mod solve;
mod statement;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Long, ReadLines, Reading, Sink};
#[cfg(feature = "solve")]
use munchhausen_core::family::{Dealer, Explain};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::list::{Composed, List};
use self::options::Options;
use self::rules::Rules;
use self::solution::Solution;
use self::statement::Statement;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Crypt> = Adapter::new();

struct Crypt;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptPuzzle")]
pub(crate) struct Puzzle {
    subject: Subject,
    options: Options,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CryptSubject")]
enum Subject {
    Solve(Statement),
    /// The sums of `terms` words of the list, equal to another, that have exactly one solution.
    Make {
        list: List,
        terms: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CryptQuestion")]
enum Question {
    /// A solution, and whether it is the only one.
    One,
    Count,
    All,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "CryptOutcome")]
pub(crate) enum Outcome {
    Impossible,
    Unique {
        solution: Solution,
    },
    Several {
        solution: Solution,
        another: Solution,
    },
    /// `solution` is one of them, if there is any.
    Counted {
        count: Big,
        solution: Option<Solution>,
    },
    /// A limit came first.
    Unfinished {
        at_least: Big,
        solution: Option<Solution>,
    },
    /// `sums` is empty if only their number was asked for. Unless `finished`, there may be more.
    Made {
        count: Big,
        sums: Vec<Composed>,
        finished: bool,
    },
}

impl Outcome {
    /// The solution to show.
    fn solution(&self) -> Option<&Solution> {
        match self {
            Outcome::Unique { solution } | Outcome::Several { solution, .. } => Some(solution),
            Outcome::Counted { solution, .. } | Outcome::Unfinished { solution, .. } => {
                solution.as_ref()
            }
            Outcome::Impossible | Outcome::Made { .. } => None,
        }
    }
}

impl Family for Crypt {
    const NAME: &str = "crypt";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("solve", "solution"), ("make", "sums")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = ();

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "--make",
        asks: |puzzle| matches!(puzzle.subject, Subject::Make { .. }),
        merge: |puzzle, tallies, _, sink| solve::merge(puzzle, tallies, sink),
    });

    const LINES: Option<ReadLines<Self>> = Some(read::lines);
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Cryptarithms>());
    #[cfg(feature = "solve")]
    const EXPLAIN: Option<Explain<Self>> = Some(explain::explain);

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::reading(args, run)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        match &puzzle.subject {
            Subject::Solve(statement) => Rules::new(statement, &puzzle.options).map(drop),
            Subject::Make { list, terms } => list::validate(list, *terms, puzzle),
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match (outcome, &puzzle.subject) {
            (Outcome::Impossible, _) => Verdict::impossible(),
            (Outcome::Counted { count, .. } | Outcome::Made { count, finished: true, .. }, _) => {
                Verdict::solved(count)
            }
            (
                Outcome::Unique { solution } | Outcome::Several { solution, .. },
                Subject::Solve(statement),
            ) => Verdict::solved(solution.fill(statement).line()),
            _ => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let lists_sums =
            matches!(outcome, Outcome::Made { .. }) && puzzle.question == Question::All;
        let mut claims = vec![Claim::Valid];
        claims.extend(lists_sums.then_some(Claim::Unique));
        claims.extend(match outcome {
            Outcome::Impossible => Some(Claim::Impossible),
            Outcome::Unique { .. } => Some(Claim::Unique),
            Outcome::Several { .. } => None,
            Outcome::Counted { .. } | Outcome::Made { finished: true, .. } => Some(Claim::Count),
            Outcome::Unfinished { .. } | Outcome::Made { .. } => {
                (!lists_sums).then_some(Claim::Bounds)
            }
        });
        claims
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
        show::picture(&case.puzzle, Some(&case.outcome))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        show::picture(puzzle, None)
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        solve::solve(puzzle, run, sink)
    }
}
