//! Counts the symmetric foldings of an odd number of stamps.
//!
//! A half turn about the middle stamp keeps the pile. So half the strip decides it: the line through
//! the pile crosses that half once at each stamp, from the middle stamp to a *tip*, where it leaves
//! the pile. Sweep along the half from its free end, with a row of open ends as in `strip`. One end
//! may lead to the tip, and in the end that alone is left, for the middle stamp.

use munchhausen_core::Run;
use munchhausen_core::math::Prime;
use munchhausen_core::run::{Reservation, Stop};
use rustc_hash::FxHashMap;

/// Half of 31 crossings may each open two ends, and a move may hold one more for a moment.
const MOST_ENDS: usize = 34;
const BYTES_PER_ROW: u64 = 200;

/// For each end, its partner, or itself if it leads to the tip.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Row {
    partners: [u8; MOST_ENDS],
    length: u8,
}

impl Row {
    const EMPTY: Self = Self { partners: [0; MOST_ENDS], length: 0 };

    fn of(length: u8, partner: impl Fn(u8) -> u8) -> Self {
        let mut row = Self { partners: [0; MOST_ENDS], length };
        (0..length).for_each(|end| row.partners[usize::from(end)] = partner(end));
        row
    }

    fn partner(&self, end: u8) -> u8 {
        self.partners[usize::from(end)]
    }

    fn mirrored(self) -> Self {
        Self::of(self.length, |end| self.length - 1 - self.partner(self.length - 1 - end))
    }

    /// With a new last end, which leads to the tip.
    fn pushed(mut self) -> Self {
        self.partners[usize::from(self.length)] = self.length;
        Self { length: self.length + 1, ..self }
    }

    /// Without its first end, whose partner then leads to the tip.
    fn popped(self) -> Self {
        Self::of(self.length - 1, |end| self.partner(end + 1).checked_sub(1).unwrap_or(end))
    }

    /// With the strands of two ends made one, at the ends that they lead to.
    fn tied(mut self, one: Option<u8>, other: Option<u8>) -> Self {
        for (end, partner) in [(one, other), (other, one)] {
            end.into_iter()
                .for_each(|end| self.partners[usize::from(end)] = partner.unwrap_or(end));
        }
        self
    }

    fn beyond(&self, end: u8) -> Option<u8> {
        Some(self.partner(end)).filter(|&partner| partner != end)
    }

    /// After a crossing that treats its two sides differently, one way round.
    fn lopsided(self) -> [Option<Self>; 3] {
        let (has_ends, may_stop) = (self.length > 0, self.length.is_multiple_of(2));
        [
            has_ends.then(|| self.pushed().tied(self.beyond(0), Some(self.length)).popped()),
            may_stop.then(|| self.pushed()),
            (may_stop && has_ends).then(|| self.popped()),
        ]
    }

    fn wrapped(self) -> Self {
        let last = self.length + 1;
        let partner = |end| if end % last == 0 { last - end } else { self.partner(end - 1) + 1 };
        Self::of(last + 1, partner)
    }

    /// Unless that closes a loop.
    fn joined(self) -> Option<Self> {
        let last =
            self.length.checked_sub(1).filter(|&last| last > 0 && self.partner(0) != last)?;
        let tied = self.tied(self.beyond(0), self.beyond(last));
        Some(Self { length: last, ..tied }.popped())
    }
}

/// Of `2 * pairs + 1` stamps, with at most 31 pairs.
pub(super) fn foldings(pairs: usize, prime: Prime, run: &Run) -> Result<u64, Stop> {
    let (mut layer, mut memory) = (FxHashMap::from_iter([(Row::EMPTY, 1)]), Reservation::default());
    for left in (0..pairs as u8).rev() {
        let mut next = FxHashMap::default();
        for (step, (row, ways)) in (0..).zip(layer) {
            run.poll_task("sweeping along half the strip", step, None)?;
            memory.grow_to(next.len() as u64 * BYTES_PER_ROW, run)?;
            // A crossing closes at most two ends.
            let has_room = row.length < 2 * left;
            let even = [has_room.then(|| row.wrapped()), row.joined()];
            let after = row.lopsided().into_iter().chain(row.mirrored().lopsided()).chain(even);
            for after in after.flatten().filter(|after| after.length <= 2 * left + 1) {
                let sum = next.entry(after.min(after.mirrored())).or_default();
                *sum = prime.plus(*sum, ways);
            }
        }
        layer = next;
    }
    Ok(layer.get(&Row::EMPTY.pushed()).copied().unwrap_or(0))
}
