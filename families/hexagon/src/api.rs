//! What `munchhausen::hexagon` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};

use super::{Hexagon, Outcome, Question, rules};

pub fn find(
    order: u32,
    from: i64,
    sums: Option<&[i64]>,
    given: &[Option<i64>],
) -> Result<Puzzle, Error> {
    let (sums, given) = (sums.map(<[i64]>::to_vec), given.to_vec());
    Puzzle::of::<Hexagon>(super::Puzzle { order, from, sums, given, question: Question::Find })
}

pub fn count(
    order: u32,
    from: i64,
    sums: Option<&[i64]>,
    given: &[Option<i64>],
) -> Result<Puzzle, Error> {
    let (sums, given) = (sums.map(<[i64]>::to_vec), given.to_vec());
    Puzzle::of::<Hexagon>(super::Puzzle { order, from, sums, given, question: Question::Count })
}

pub fn rows(answer: &Answer) -> Option<Vec<&[i64]>> {
    let case = answer.case::<Hexagon>()?;
    let board = case.outcome.board().filter(|board| board.len() as i128 == case.puzzle.cells())?;
    Some(rules::across(case.puzzle.order, board))
}

pub fn raw_count(answer: &Answer) -> Option<u128> {
    let case = answer.case::<Hexagon>()?;
    match &case.outcome {
        Outcome::Counted { raw_count, .. } => raw_count.to(),
        Outcome::Impossible if case.puzzle.question != Question::Find => Some(0),
        _ => None,
    }
}
