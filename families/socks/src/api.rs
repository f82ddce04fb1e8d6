//! What `munchhausen::socks` offers, and documents.

use munchhausen_core::math::Big;
use munchhausen_core::{Answer, Error, Puzzle};

use super::{Goal, Outcome, Socks};

pub fn pairs(drawer: &[u64], count: u64) -> Result<Puzzle, Error> {
    puzzle(drawer, Goal::Pairs { count: Big::of(count) })
}

pub fn alike(drawer: &[u64], count: u64) -> Result<Puzzle, Error> {
    puzzle(drawer, Goal::Alike { count: Big::of(count) })
}

pub fn unluckiest_draw(answer: &Answer) -> Option<Vec<u64>> {
    match &answer.case::<Socks>()?.outcome {
        Outcome::Solved { unluckiest } => unluckiest.iter().map(Big::to).collect(),
        Outcome::Impossible => None,
    }
}

fn puzzle(drawer: &[u64], goal: Goal) -> Result<Puzzle, Error> {
    let drawer = drawer.iter().copied().map(Big::of).collect();
    Puzzle::of::<Socks>(super::Puzzle { drawer, colours: Vec::new(), goal })
}
