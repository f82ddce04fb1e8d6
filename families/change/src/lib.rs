//! Making change: the ways to pay an amount, the fewest coins, and what cannot be paid.
//!
//! There are any number of each *coin*. A *payment* is so many of each, in no order, and a
//! *handful* is its coins of one value. Amounts and coins are whole numbers of the smallest unit.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
#[cfg(feature = "solve")]
mod explain;
mod money;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};
use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::error::InField;
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
#[cfg(feature = "solve")]
use munchhausen_core::family::{Dealer, Explain};
use munchhausen_core::input::big_number;
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::run::{Reservation, Stop};
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_COINS: usize = 10_000;
/// Below 2^53, so that a coin is a plain number in JSON.
const LARGEST_COIN: u64 = 10u64.pow(15);
const LARGEST_LISTED_AMOUNT: u64 = 10u64.pow(18);
/// The longest number that a saved answer can hold.
const MOST_DIGITS_IN_COUNT: usize = 1_000_000;
/// Up to this smallest coin, an answer to `--frobenius` has a payment for each remainder.
const MOST_REMAINDERS_SHOWN: u64 = 50;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Change> = Adapter::new();

struct Change;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChangePuzzle")]
pub(crate) struct Puzzle {
    /// The values of the coins, in rising order.
    coins: Vec<u64>,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChangeQuestion")]
enum Question {
    /// The number of payments.
    Count { amount: Big },
    /// The same, after listing them.
    All { amount: Big },
    /// A payment in the fewest coins.
    Fewest { amount: Big },
    /// The largest amount that cannot be paid.
    Frobenius,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChangeOutcome")]
pub(crate) enum Outcome {
    Counted {
        count: Big,
    },
    Paid {
        payment: Payment,
    },
    Unpayable {
        largest: Big,
    },
    /// The amount cannot be paid, or there is no largest that cannot.
    Impossible,
    GaveUp,
}

/// The largest coin comes first, and no handful is empty.
type Payment = Vec<Handful>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChangeHandful")]
pub(crate) struct Handful {
    coin: u64,
    count: Big,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChangeProof")]
pub(crate) struct Proof {
    /// For each remainder on division by the smallest coin, the least amount that can be paid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    least_payments: Vec<Payment>,
}

impl Puzzle {
    /// The amount to pay; 0 where the question has none.
    fn amount(&self) -> UBig {
        match &self.question {
            Question::Count { amount } | Question::All { amount } | Question::Fewest { amount } => {
                UBig::try_from(amount.0.clone()).unwrap_or_default()
            }
            Question::Frobenius => UBig::ZERO,
        }
    }

    /// The coins that are not too large to take part.
    fn usable_coins(&self) -> &[u64] {
        let amount = u64::try_from(self.amount()).unwrap_or(u64::MAX);
        &self.coins[..self.coins.partition_point(|&coin| coin <= amount)]
    }
}

fn common_divisor(coins: &[u64]) -> u64 {
    coins.iter().copied().reduce(Gcd::gcd).unwrap_or(1)
}

fn worth(payment: &[Handful]) -> IBig {
    payment.iter().map(|handful| &handful.count.0 * handful.coin).sum()
}

fn size(payment: &[Handful]) -> IBig {
    payment.iter().map(|handful| &handful.count.0).sum()
}

/// A table within the memory limit. A coin can ask for more than any machine has.
fn table<T: Clone>(length: u64, fill: T, run: &Run) -> Result<(Vec<T>, Reservation), Stop> {
    let reservation = run.reserve(length.saturating_mul(size_of::<T>() as u64))?;
    let length = usize::try_from(length).map_err(|_| Stop::Memory)?;
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| Stop::Memory)?;
    while table.len() < length {
        run.check()?;
        table.resize(length.min(table.len() + (1 << 20)), fill.clone());
    }
    Ok((table, reservation))
}

fn validate_coins(coins: &[u64]) -> Result<(), Error> {
    if coins.len() > MOST_COINS {
        return Err(Error::past_limit("the number of coins", MOST_COINS));
    }
    match (coins, coins.windows(2).find(|pair| pair[0] >= pair[1])) {
        ([], _) => Err(Error::new("there must be at least one coin")),
        ([0, ..], _) => Err(Error::new("a coin cannot be worth 0")),
        (_, Some([first, second])) if first == second => {
            Err(Error::new(format!("the coin {first} is given twice"))
                .with_help("give each value once: there are any number of each coin"))
        }
        (_, Some(_)) => Err(Error::new("the coins must be in rising order")),
        ([.., largest], _) if *largest > LARGEST_COIN => Err(Error::past_limit("a coin", "10^15")),
        _ => Ok(()),
    }
}

impl Family for Change {
    const NAME: &str = "change";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] =
        &[("count", "count"), ("all", "count"), ("fewest", "coins"), ("frobenius", "amount")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Purses>());
    #[cfg(feature = "solve")]
    const EXPLAIN: Option<Explain<Self>> = Some(explain::table);

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        validate_coins(&puzzle.coins).in_field("coins")?;
        match &puzzle.question {
            Question::All { amount } if *amount > Big::of(LARGEST_LISTED_AMOUNT) => {
                Err(Error::past_limit("with --all, the amount", "10^18"))
            }
            Question::Count { amount }
                if amount.to_string().len() > MOST_DIGITS_IN_COUNT / puzzle.coins.len() =>
            {
                let what = "the number of coins times the digits of the amount";
                Err(Error::past_limit(what, MOST_DIGITS_IN_COUNT))
            }
            Question::Count { amount } | Question::All { amount } | Question::Fewest { amount } => {
                big_number::validate(amount, "the amount", 0)
            }
            Question::Frobenius => Ok(()),
        }
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Counted { count } => Verdict::solved(count),
            Outcome::Paid { payment } => Verdict::solved(size(payment)),
            Outcome::Unpayable { largest } => Verdict::solved(largest),
            Outcome::Impossible => Verdict::impossible(),
            Outcome::GaveUp => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let beyond_valid = match outcome {
            Outcome::Counted { .. } => Some(Claim::Count),
            Outcome::Paid { .. } => Some(Claim::Optimal),
            Outcome::Unpayable { .. } => Some(Claim::Value),
            Outcome::Impossible => Some(Claim::Impossible),
            Outcome::GaveUp => None,
        };
        std::iter::once(Claim::Valid).chain(beyond_valid).collect()
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        if claim == Claim::Valid { check::valid(case) } else { check::value(case, run) }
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
        Some(draw::coins(show::task(puzzle), &puzzle.coins))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let mut proof = Proof::default();
        let outcome = solve::outcome(puzzle, &mut proof, run, sink).unwrap_or(Outcome::GaveUp);
        Ok(Found { outcome, proof, stats: Default::default() })
    }
}
