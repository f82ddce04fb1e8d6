//! The plain method: numbering the places outwards from the start, a ring at a time.
//!
//! A ring is all the places at one distance. Passages out of numbered places wait in order of the
//! distance at their far end; since no length is negative, the least of those distances is final.
//! It keeps one bit a place and the waiting passages, and looks at each passage once.

use std::collections::BTreeMap;

use super::bits::Bits;
use super::labyrinth::{Passages, sum};

pub(super) struct Flood<'a, P: Passages> {
    passages: &'a P,
    numbered: Bits,
    waiting: BTreeMap<P::Length, Vec<u32>>,
}

pub(super) struct Ring<Length> {
    pub distance: Length,
    pub places: Vec<u32>,
}

impl<'a, P: Passages> Flood<'a, P> {
    pub fn new(passages: &'a P, starts: &[u32]) -> Self {
        let waiting = BTreeMap::from([(P::Length::default(), starts.to_vec())]);
        Self { passages, numbered: Bits::empty(passages.places()), waiting }
    }

    /// Every place that can be reached.
    pub fn into_region(mut self) -> Bits {
        self.by_ref().for_each(drop);
        self.numbered
    }
}

impl<P: Passages> Iterator for Flood<'_, P> {
    type Item = Ring<P::Length>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (distance, mut arrivals) = self.waiting.pop_first()?;
            let mut places = Vec::new();
            while let Some(place) = arrivals.pop() {
                if !self.numbered.insert(place) {
                    continue;
                }
                places.push(place);
                self.passages.leaving(place, |next, length| {
                    if *length == P::Length::default() {
                        arrivals.push(next);
                    } else if !self.numbered.has(next) {
                        self.waiting.entry(sum(&distance, length)).or_default().push(next);
                    }
                });
            }
            if !places.is_empty() {
                return Some(Ring { distance, places });
            }
        }
    }
}
