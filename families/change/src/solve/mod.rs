//! One method for each question.

mod few;
mod fewest;
mod frobenius;
mod halving;
mod list;
mod partitions;
mod three;

use munchhausen_core::Run;
use munchhausen_core::family::Sink;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::{Handful, Outcome, Payment, Proof, Puzzle, Question, common_divisor};

pub(super) fn outcome(
    puzzle: &Puzzle,
    proof: &mut Proof,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Outcome, Stop> {
    let (amount, coins) = (puzzle.amount(), puzzle.usable_coins());
    let unit = common_divisor(coins);
    let is_whole = &amount % unit == 0;
    Ok(match &puzzle.question {
        Question::Count { .. } if !is_whole => Outcome::Counted { count: Big::of(0) },
        Question::Count { .. } => {
            let coins = Vec::from_iter(coins.iter().map(|coin| coin / unit));
            Outcome::Counted { count: Big(few::count(amount / unit, &coins, run)?) }
        }
        Question::All { amount } => {
            let count = list::all(amount.to().unwrap_or_default(), coins, run, sink)?;
            Outcome::Counted { count: Big::of(count) }
        }
        Question::Fewest { .. } if !is_whole => Outcome::Impossible,
        Question::Fewest { .. } => few::fewest(&amount, coins, run)?
            .map_or_else(|| fewest::payment(&amount, coins, run), Ok)?
            .map_or(Outcome::Impossible, |payment| Outcome::Paid { payment }),
        Question::Frobenius => frobenius::outcome(&puzzle.coins, proof, run)?,
    })
}

/// The payment made of these single coins.
fn gathered(mut coins: Vec<u64>) -> Payment {
    coins.sort_unstable();
    let handful = |alike: &[u64]| Handful { coin: alike[0], count: Big::of(alike.len()) };
    coins.chunk_by(u64::eq).rev().map(handful).collect()
}
