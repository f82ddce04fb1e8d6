//! The hardest starts so far: the hardest first, and no two that are mirror images.

use std::cmp::Reverse;

use munchhausen_core::run::long::Tally;
use serde::{Deserialize, Serialize};

use super::super::symmetry::Likeness;
use super::super::{Design, Outcome};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ranking {
    top: usize,
    entries: Vec<Entry>,
    /// How many positions were searched for them.
    pub positions: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    likeness: Likeness,
    /// Of two mirror images, the one from the earlier unit stays.
    unit: u64,
    design: Design,
}

impl Ranking {
    pub fn new(top: usize) -> Self {
        Self { top, entries: Vec::new(), positions: 0 }
    }

    /// The fewest moves that can still win a place.
    pub fn threshold(&self) -> usize {
        self.entries.get(self.top - 1).map_or(0, |last| last.design.moves.len())
    }

    /// Whether such a start would win a place, if it comes after all that are here.
    pub fn would_take(&self, moves: usize, likeness: &Likeness) -> bool {
        self.place_of(moves, likeness).is_err_and(|place| place < self.top)
    }

    pub fn offer(&mut self, likeness: Likeness, unit: u64, design: Design) {
        let place = self.place_of(design.moves.len(), &likeness);
        let entry = Entry { likeness, unit, design };
        match place {
            Ok(place) if unit < self.entries[place].unit => self.entries[place] = entry,
            Ok(_) => {}
            Err(place) => self.entries.insert(place, entry),
        }
        self.entries.truncate(self.top);
    }

    pub fn into_designs(self) -> Vec<Design> {
        self.entries.into_iter().map(|entry| entry.design).collect()
    }

    /// The answer, once every unit is in.
    pub fn into_outcome(self) -> Outcome {
        let designs = self.into_designs();
        if designs.is_empty() { Outcome::Impossible } else { Outcome::Designs { designs } }
    }

    fn place_of(&self, moves: usize, likeness: &Likeness) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&(Reverse(moves), likeness), |entry| {
            (Reverse(entry.design.moves.len()), &entry.likeness)
        })
    }
}

impl Tally for Ranking {
    fn absorb(&mut self, other: Self) {
        self.positions += other.positions;
        other.entries.into_iter().for_each(|new| self.offer(new.likeness, new.unit, new.design));
    }
}
