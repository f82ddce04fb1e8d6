//! What `munchhausen::odds` offers, and documents.

use munchhausen_core::math::Real;
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Dice, Odds, Outcome};

pub fn coins(first: u32, second: u32, bias: (u64, u64)) -> Result<Puzzle, Error> {
    if bias.1 == 0 {
        return Err(Error::new("the bias cannot have the denominator 0"));
    }
    let bias = Real::of(bias.0) / Real::of(bias.1);
    Puzzle::of::<Odds>(super::Puzzle::Coins { first, second, bias })
}

pub fn dice(first: (u32, u32), second: (u32, u32)) -> Result<Puzzle, Error> {
    let [first, second] = [first, second].map(|(count, sides)| Dice { count, sides });
    Puzzle::of::<Odds>(super::Puzzle::Dice { first, second })
}

pub fn chances(answer: &Answer) -> Option<[String; 3]> {
    let case = answer.case::<Odds>()?;
    let Outcome::Solved { wins, ties, losses, .. } = &case.outcome else { return None };
    Some([wins, ties, losses].map(|ways| case.puzzle.chance(ways).written()))
}
