//! What `munchhausen::coins` offers, and documents.

use std::ops::RangeInclusive;

use munchhausen_core::input::Source;
use munchhausen_core::{Answer, Error, Puzzle, Run};

use super::{Coins, Outcome, Question, notation};

/// One use of the balance. Each coin is named by its weight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weighing {
    /// The lighter pan, unless they balance.
    pub left: Vec<u32>,
    /// The other pan.
    pub right: Vec<u32>,
    /// Whether they weigh the same.
    pub balanced: bool,
}

pub fn prove(coins: u32) -> Result<Puzzle, Error> {
    Puzzle::of::<Coins>(super::Puzzle { coins, question: Question::Prove { effort: 1.0 } })
}

pub fn verify(coins: u32, weighings: &str) -> Result<Puzzle, Error> {
    super::read::validate_count(coins)?;
    let weighings =
        notation::weighings(&Source::typed("the weighings", weighings), coins, &Run::new())?;
    Puzzle::of::<Coins>(super::Puzzle {
        coins,
        question: Question::Verify { weighings, coin: None },
    })
}

pub fn weighings(answer: &Answer) -> Option<Vec<Weighing>> {
    let (weighings, _) = crate::weighings_in(answer.case::<Coins>()?)?;
    let spelt_out = |weighing: &super::Weighing| Weighing {
        left: weighing.left.iter().collect(),
        right: weighing.right.iter().collect(),
        balanced: weighing.balanced,
    };
    Some(weighings.iter().map(spelt_out).collect())
}

pub fn bounds(answer: &Answer) -> Option<RangeInclusive<u32>> {
    match &answer.case::<Coins>()?.outcome {
        Outcome::Proof { best, lower_bound, .. }
        | Outcome::GaveUp { best: Some(best), lower_bound } => Some(*lower_bound..=best.length()),
        _ => None,
    }
}

pub fn rival(answer: &Answer) -> Option<&[(u32, u32)]> {
    match &answer.case::<Coins>()?.outcome {
        Outcome::Verified { rival, .. } => rival.as_deref(),
        _ => None,
    }
}
