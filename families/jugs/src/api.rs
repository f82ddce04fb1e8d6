//! What `munchhausen::jugs` offers, and documents.

use munchhausen_core::math::Big;
use munchhausen_core::{Answer, Error, Puzzle};

use super::rules::stored;
use super::{Jugs, Outcome, Question, Want, read};

pub fn measure(capacities: &[u64], amount: u64) -> Result<Puzzle, Error> {
    fewest(capacities, true, Want::Amount { amount: Big::of(amount) })
}

pub fn share(capacities: &[u64], contents: &[u64]) -> Result<Puzzle, Error> {
    fewest(capacities, false, Want::Contents { contents: stored(contents) })
}

fn fewest(capacities: &[u64], is_open: bool, want: Want) -> Result<Puzzle, Error> {
    let capacities = stored(capacities);
    let (start, question) = (read::usual_start(&capacities, is_open), Question::Fewest { want });
    Puzzle::of::<Jugs>(super::Puzzle {
        capacities,
        start,
        tap: is_open,
        drain: is_open,
        question,
        unit: None,
    })
}

pub fn states(answer: &Answer) -> Option<Vec<(u64, Vec<u64>)>> {
    let case = answer.case::<Jugs>()?;
    let Outcome::Route { route, .. } = &case.outcome else { return None };
    let mut states = Vec::new();
    case.puzzle.rules().replay(route, |now| states.push((now.steps, now.contents.clone())))?;
    Some(states)
}
