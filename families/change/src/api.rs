//! What `munchhausen::change` offers, and documents.

use munchhausen_core::math::Big;
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Change, Outcome, Question};

pub fn count(amount: u128, coins: &[u64]) -> Result<Puzzle, Error> {
    puzzle(coins, Question::Count { amount: Big::of(amount) })
}

pub fn fewest(amount: u128, coins: &[u64]) -> Result<Puzzle, Error> {
    puzzle(coins, Question::Fewest { amount: Big::of(amount) })
}

pub fn frobenius(coins: &[u64]) -> Result<Puzzle, Error> {
    puzzle(coins, Question::Frobenius)
}

pub fn payment(answer: &Answer) -> Option<Vec<(u64, u128)>> {
    let Outcome::Paid { payment } = &answer.case::<Change>()?.outcome else { return None };
    payment.iter().map(|handful| Some((handful.coin, handful.count.to()?))).collect()
}

fn puzzle(coins: &[u64], question: Question) -> Result<Puzzle, Error> {
    let mut coins = coins.to_vec();
    coins.sort_unstable();
    Puzzle::of::<Change>(super::Puzzle { coins, question })
}
