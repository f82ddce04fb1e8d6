//! What `munchhausen::place` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};

use super::{Place, Question};

pub fn best(size: u32, values: &[u32]) -> Result<Puzzle, Error> {
    let mut values = values.to_vec();
    values.sort_unstable();
    Puzzle::of::<Place>(super::Puzzle { size, values, question: Question::Best })
}

pub fn board(answer: &Answer) -> Option<&[u32]> {
    Some(&answer.case::<Place>()?.outcome.best().cells)
}
