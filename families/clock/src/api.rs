//! What `munchhausen::clock` offers, and documents.

use munchhausen_core::math::{Big, Real};
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Clock, Outcome, Question, TWELVE_HOURS};

pub fn meetings(hands: &[i64]) -> Result<Puzzle, Error> {
    puzzle(hands, Question::Meetings)
}

pub fn closest(hands: [i64; 3]) -> Result<Puzzle, Error> {
    puzzle(&hands, Question::Closest)
}

pub fn swaps(hands: [i64; 2]) -> Result<Puzzle, Error> {
    puzzle(&hands, Question::Swaps)
}

pub fn seconds(answer: &Answer) -> Option<Vec<String>> {
    let Outcome::Solved(found) = &answer.case::<Clock>()?.outcome else { return None };
    Some(found.times.iter().map(|time| time.seconds.to_string()).collect())
}

fn puzzle(hands: &[i64], question: Question) -> Result<Puzzle, Error> {
    let hands = hands.iter().copied().map(Big::of).collect();
    let period_seconds = Real::of(TWELVE_HOURS);
    Puzzle::of::<Clock>(super::Puzzle { hands, period_seconds, question, angle: None, all: false })
}
