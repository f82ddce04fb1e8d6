//! What `munchhausen::chess` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};

use super::{Chess, Goal, read};

pub fn most(pieces: &str, width: u32, height: u32) -> Result<Puzzle, Error> {
    arrange(Goal::Most, pieces, (width, height))
}

pub fn fewest(pieces: &str, width: u32, height: u32) -> Result<Puzzle, Error> {
    arrange(Goal::Fewest, pieces, (width, height))
}

pub fn fen(answer: &Answer) -> Option<&str> {
    super::position_in(answer.case::<Chess>()?)
}

fn arrange(goal: Goal, pieces: &str, size: (u32, u32)) -> Result<Puzzle, Error> {
    Puzzle::of::<Chess>(super::Puzzle::Arrange(read::task(goal, pieces, size)?))
}
