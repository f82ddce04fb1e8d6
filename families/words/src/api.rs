//! What `munchhausen::words` offers, and documents.

use munchhausen_core::english::LIST as SHIPPED;
use munchhausen_core::input::Source;
use munchhausen_core::{Answer, Error, Puzzle};

use super::list::{List, Narrowing};
use super::{Finding, Question, Words, read};

pub fn square(first_rows: &[&str]) -> Result<Puzzle, Error> {
    let (shape, given) =
        read::grid(&Source::typed("the rows", &first_rows.join(" ")), None, 2, false)?;
    Puzzle::of::<Words>(super::Puzzle {
        shape,
        given,
        distinct: false,
        list: List::Shipped(SHIPPED.into()),
        also: Vec::new(),
        question: Question::One,
        narrowing: Narrowing { inoffensive: true, ..Default::default() },
        lexicon: Default::default(),
    })
}

pub fn rows(answer: &Answer) -> Option<&[String]> {
    match &answer.case::<Words>()?.outcome.finding {
        Finding::Grid { rows } => Some(rows),
        _ => None,
    }
}
