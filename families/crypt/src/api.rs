//! What `munchhausen::crypt` offers, and documents.

use munchhausen_core::input::Source;
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Crypt, Options, Outcome, Question, Subject, read};

pub fn puzzle(text: &str) -> Result<Puzzle, Error> {
    let options = Options::default();
    let subject =
        Subject::Solve(read::statement(&Source::typed("the puzzle", text), options.base)?);
    Puzzle::of::<Crypt>(super::Puzzle { subject, options, question: Question::One })
}

pub fn letters(answer: &Answer) -> Option<std::collections::BTreeMap<String, u8>> {
    Some(answer.case::<Crypt>()?.outcome.solution()?.letters.clone())
}

pub fn is_unique(answer: &Answer) -> Option<bool> {
    match &answer.case::<Crypt>()?.outcome {
        Outcome::Unique { .. } => Some(true),
        Outcome::Impossible | Outcome::Several { .. } => Some(false),
        Outcome::Counted { count, .. } => Some(count.0.is_one()),
        Outcome::Unfinished { .. } | Outcome::Made { .. } => None,
    }
}
