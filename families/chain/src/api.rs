//! What `munchhausen::chain` offers, and documents.

use munchhausen_core::math::Big;
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Chain, Question};

pub fn open(links: u128) -> Result<Puzzle, Error> {
    puzzle(links, false)
}

pub fn closed(links: u128) -> Result<Puzzle, Error> {
    puzzle(links, true)
}

pub fn cut_links(answer: &Answer) -> Option<Vec<u128>> {
    answer.case::<Chain>()?.outcome.cut_links.iter().map(Big::to).collect()
}

fn puzzle(links: u128, closed: bool) -> Result<Puzzle, Error> {
    let question = Question::FewestCuts { links: Big::of(links) };
    Puzzle::of::<Chain>(super::Puzzle { closed, question })
}
