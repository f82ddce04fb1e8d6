//! Symmetric foldings of an odd number of stamps, by a transfer matrix over a hash table.
//!
//! Such a pile is the same after a half turn about its middle stamp. With each point identified
//! with its image, it is a curve that starts at the end of a half-line, crosses it once for each
//! pair of stamps, and stops anywhere. The sweep lays the crossings outwards. Its boundary is a row
//! of open ends, each tied to another or *loose*: leading to the start of the curve, or its finish.
//!
//! With half the crossings of the full count, this stays small beside it, and so it is kept simple.

use munchhausen_core::run::{Run, Stop};
use rustc_hash::FxHashMap;

/// Two bits an end, the front one lowest. Reversing the bits gives the mirror image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Ends(u128);

const OPENS: u128 = 0b01;
const CLOSES: u128 = 0b10;
const LOOSE: u128 = 0b11;

impl Ends {
    const NONE: Self = Self(0);

    fn len(self) -> u32 {
        (u128::BITS - self.0.leading_zeros()).div_ceil(2)
    }

    fn at(self, place: u32) -> u128 {
        self.0 >> (2 * place) & 0b11
    }

    fn with(self, place: u32, end: u128) -> Self {
        Self(self.0 & !(0b11 << (2 * place)) | end << (2 * place))
    }

    fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().unbounded_shr(u128::BITS - 2 * self.len()))
    }

    fn with_back(self, end: u128) -> Self {
        self.with(self.len(), end)
    }

    fn without_front(self) -> Self {
        Self(self.0 >> 2)
    }

    /// The place of the end that the front one is tied to.
    fn front_partner(self) -> Option<u32> {
        let mut depth = 0;
        let balances = |&place: &u32| {
            depth += i32::from(self.at(place) == OPENS) - i32::from(self.at(place) == CLOSES);
            depth == 0
        };
        (0..self.len()).find(balances).filter(|&place| place > 0)
    }

    /// The boundaries after a crossing that acts on the front in a way that it does not on the back.
    fn lopsided(self) -> impl Iterator<Item = Option<Self>> {
        let partner = self.front_partner();
        let carried_across = match partner {
            Some(place) => self.with(place, OPENS).with_back(CLOSES),
            None => self.with_back(LOOSE),
        };
        // An odd number of ends means that the curve's finish is yet to be placed.
        let may_finish = self.len() % 2 == 1;
        let finished = partner.map_or(self, |place| self.with(place, LOOSE)).without_front();
        let finishes_old = may_finish && (partner.is_some() || finished == Self::NONE);
        let finishing_new = may_finish.then_some(Self(self.0 << 2 | LOOSE));
        [Some(carried_across.without_front()), finishes_old.then_some(finished), finishing_new]
            .into_iter()
    }

    /// The boundary after a crossing that joins the front end to the back one.
    fn joined(self) -> Option<Self> {
        let back = self.len().checked_sub(1).filter(|&back| back > 0)?;
        let tied =
            match (self.front_partner(), self.mirrored().front_partner().map(|place| back - place))
            {
                (Some(one), _) if one == back => return None,
                (Some(one), Some(other)) => self.with(one, OPENS).with(other, CLOSES),
                (Some(only), None) | (None, Some(only)) => self.with(only, LOOSE),
                (None, None) => (back == 1).then_some(self)?,
            };
        Some(tied.with(back, 0).without_front())
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let wrapped = Self(self.0 << 2 | OPENS).with_back(CLOSES);
        self.lopsided()
            .chain(self.mirrored().lopsided())
            .chain([Some(wrapped), self.joined()])
            .flatten()
    }
}

/// The symmetric foldings of `2 * pairs + 1` stamps.
pub(super) fn count(pairs: usize, run: &Run) -> Result<u128, Stop> {
    let bytes = |entries: usize| entries as u64 * (size_of::<(Ends, u128)>() as u64 + 8);
    let mut layer = FxHashMap::from_iter([(Ends(LOOSE), 1)]);
    let mut _held = run.reserve(0)?;
    for left in (0..pairs as u32).rev() {
        run.progress("pairs of stamps", pairs as u64 - u64::from(left), Some(pairs as u64));
        let mut next: FxHashMap<Ends, u128> = FxHashMap::default();
        let mut memory = run.reserve(0)?;
        for (index, (ends, ways)) in layer.into_iter().enumerate() {
            run.poll(index as u64)?;
            // A crossing closes at most two ends, and only the last may leave none.
            let can_close =
                |ends: &Ends| ends.len() <= 2 * left && (left == 0 || *ends != Ends::NONE);
            for ends in ends.successors().filter(can_close) {
                if next.len() == next.capacity() {
                    let larger = run.reserve(bytes(2 * next.len()))?;
                    next.reserve(1);
                    memory = larger;
                }
                *next.entry(ends.min(ends.mirrored())).or_default() += ways;
            }
        }
        (layer, _held) = (next, memory);
    }
    Ok(layer.values().sum())
}
