//! Baron Münchhausen's coins.
//!
//! n coins look alike and weigh 1, 2, ..., n grams, and each is named by the weight on its label.
//! A set of weighings on a balance is a *proof* when no other labelling gives the same outcomes;
//! one that does is a *rival*. a(n) is the fewest weighings that prove all coins, and b(n) the
//! fewest that prove some coin. In K weighings a coin has a *pattern*: left, off or right in each.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod coin_set;
#[cfg(feature = "solve")]
mod deal;
mod draw;
mod explain;
#[cfg(feature = "solve")]
mod game;
mod knowledge;
mod methods;
mod notation;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
mod table;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;
mod theory;
mod weighing;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Long, Reading, Sink};
#[cfg(feature = "solve")]
use munchhausen_core::family::{Dealer, Explain};
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use coin_set::CoinSet;
use knowledge::Step;
use weighing::{Rival, Weighing};

const MOST_COINS: u32 = 30_000_000;
/// For `verify` and for `--method chain`.
const MOST_WEIGHINGS: u32 = 1_000_000;
const MOST_EFFORT: f64 = 1e6;
/// Up to this many weighings, every possibility can be tried.
const EXHAUSTIVE: u32 = 3;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Coins> = Adapter::new();

struct Coins;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsPuzzle")]
pub(crate) struct Puzzle {
    coins: u32,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "CoinsQuestion")]
enum Question {
    /// Do these weighings prove that coin or, with none, all coins?
    Verify {
        weighings: Vec<Weighing>,
        coin: Option<u32>,
    },
    /// As short a proof as this effort finds.
    Prove {
        effort: f64,
    },
    /// A proof in at most this many weighings.
    ProveWithin {
        weighings: u32,
    },
    Construct {
        method: Method,
    },
    /// A short proof of that coin or, with none, of any one.
    ProveCoin {
        coin: Option<u32>,
    },
    /// How many shortest proofs are there?
    Count {
        list: bool,
    },
    /// What is known of a(n), given a proof from elsewhere? A row of the table adds b(n) and the
    /// lengths of the constructions.
    Bounds {
        effort: f64,
        known: Option<Demonstration>,
        row: bool,
    },
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CoinsMethod")]
enum Method {
    /// Weigh each coin against the next: n-1 weighings
    Chain,
    /// Prove helper coins, then halve every group: at most 2⌈log2 n⌉
    Halving,
    /// Prove helper coins, then cut every group in three
    Thirds,
}

/// Weighings with the steps that show what they prove.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsDemonstration")]
struct Demonstration {
    weighings: Vec<Weighing>,
    steps: Vec<Step>,
    /// The one coin that is proved; with none, all are.
    coin: Option<u32>,
    /// Whether the steps stop short, and an exhaustive search does the rest.
    by_search: bool,
}

impl Demonstration {
    fn new(weighings: Vec<Weighing>, steps: Vec<Step>) -> Self {
        Self { weighings, steps, coin: None, by_search: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "CoinsResult")]
pub(crate) enum Outcome {
    Proof {
        best: Best,
        lower_bound: u32,
        others: Option<Others>,
    },
    /// There is no proof in so few weighings.
    NoProof {
        lower_bound: u32,
    },
    Count {
        weighings: u32,
        proofs: u64,
    },
    /// What given weighings show. The coins that are neither pinned nor undecided can be moved.
    Verified {
        rival: Option<Rival>,
        pinned: CoinSet,
        undecided: CoinSet,
    },
    GaveUp {
        best: Option<Best>,
        lower_bound: u32,
    },
}

/// The shortest proof found. Its steps are in the answer's `proof`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsBest")]
pub(crate) struct Best {
    weighings: Vec<Weighing>,
    /// The one coin that is proved; with none, all are.
    coin: Option<u32>,
    /// Whether the steps stop short, and an exhaustive search does the rest.
    by_search: bool,
}

impl Best {
    fn length(&self) -> u32 {
        self.weighings.len() as u32
    }
}

/// The further columns of a table's row, as numbers of weighings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsOthers")]
pub(crate) struct Others {
    some_coin: u32,
    halving: u32,
    thirds: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsProof")]
pub(crate) struct Proof {
    steps: Vec<Step>,
    /// More rivals, to move each movable coin that shares its pattern with no other.
    rivals: Vec<Rival>,
    /// The weighings behind a row's further columns, in their order.
    others: Vec<Demonstration>,
}

impl Family for Coins {
    const NAME: &str = "coins";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[
        ("prove", "weighings"),
        ("verify", "verdict"),
        ("bounds", "weighings"),
        ("table", "weighings"),
    ];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "prove with --weighings",
        asks: |puzzle| matches!(puzzle.question, Question::ProveWithin { .. }),
        merge: |puzzle, tallies, run, _| solve::merge(puzzle, tallies, run),
    });
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Counts>());
    #[cfg(feature = "solve")]
    const EXPLAIN: Option<Explain<Self>> = Some(explain::verdict);

    fn read(args: read::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::reading(args, run)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        read::validate(puzzle)
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Proof { best, lower_bound, .. } => match puzzle.question {
                Question::Bounds { .. } if *lower_bound != best.length() => {
                    Verdict::solved(format!("{lower_bound}..{}", best.length()))
                }
                _ => Verdict::solved(best.length()),
            },
            Outcome::NoProof { .. } => Verdict::impossible(),
            Outcome::Count { proofs, .. } => Verdict::solved(proofs),
            Outcome::Verified { rival: None, .. } => Verdict::solved("proof"),
            Outcome::Verified { .. } => (Verdict::Impossible, "not-a-proof".into()),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let if_so = |holds: bool, claim: Claim| holds.then_some(claim);
        let searched = |best: &Best| if_so(best.by_search, Claim::Unique);
        let further = match outcome {
            Outcome::Proof { best, lower_bound, .. } => {
                let meets = *lower_bound == best.length();
                [searched(best), Some(if meets { Claim::Optimal } else { Claim::Bounds })]
            }
            Outcome::NoProof { .. } => [None, Some(Claim::Impossible)],
            Outcome::Count { .. } => [Some(Claim::Optimal), Some(Claim::Count)],
            Outcome::Verified { rival, pinned, .. } => [
                if_so(rival.is_some(), Claim::Impossible),
                if_so(!pinned.is_empty(), Claim::Unique),
            ],
            Outcome::GaveUp { best, .. } => [best.as_ref().and_then(searched), Some(Claim::Bounds)],
        };
        std::iter::once(Claim::Valid).chain(further.into_iter().flatten()).collect()
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::judge(claim, case, run)
    }

    fn listing<'a>(case: &'a Case<Self>, run: &'a Run) -> Option<Listing<'a>> {
        check::listing(case, run)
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
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn needs_threads(puzzle: &Puzzle) -> bool {
        !matches!(puzzle.question, Question::Verify { .. })
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        solve::solve(puzzle, run, sink)
    }

    #[cfg(feature = "solve")]
    fn game<'a>(puzzle: &'a Puzzle, _: &Run) -> munchhausen_core::game::NewGame<'a> {
        Some(game::start(puzzle))
    }
}

/// The weighings that the answer is about, given or found, and the one coin at stake, if any.
fn weighings_in(case: &Case<Coins>) -> Option<(&[Weighing], Option<u32>)> {
    match (&case.puzzle.question, &case.outcome) {
        (Question::Verify { weighings, coin }, _) => Some((weighings, *coin)),
        (_, Outcome::Proof { best, .. } | Outcome::GaveUp { best: Some(best), .. }) => {
            Some((&best.weighings, best.coin))
        }
        _ => None,
    }
}
