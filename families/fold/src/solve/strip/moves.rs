//! The ways to lay one more stamp, each as one edit of the upper half and one of the lower.
//!
//! A stamp has two ends, and each either opens a crease or closes the nearest open one. Whichever
//! it does, the two halves change independently once it is known whether their outer ends run
//! through. So a move is a map of rows and a map of columns, worked out once for each size.

use std::ops::Range;

use super::half::Edit::{self, *};
use super::half::{Half, Size};
use super::row::Count;

/// Closing two through ends is missing: they are the ends of one strand, which would form a loop.
const MOVES: [(Edit, Edit); 8] = [
    (OpenThrough, OpenThrough),
    (CloseThrough, OpenTied),
    (CloseTied, OpenThrough),
    (OpenTied, CloseThrough),
    (OpenThrough, CloseTied),
    (CloseTied, CloseTied),
    (CloseThrough, CloseAndTie),
    (CloseAndTie, CloseThrough),
];

/// The ways for the longer half to hand its inner end to the shorter.
const SHIFTS: [(Edit, Edit); 2] = [(GiveThrough, TakeTied), (GiveTied, TakeThrough)];

/// What a move does to one half: an edit, then perhaps a shift of the middle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Change(Edit, Option<Edit>);

impl Change {
    pub fn resize(self, size: Size) -> Option<Size> {
        let size = self.0.resize(size)?;
        self.1.map_or(Some(size), |shift| shift.resize(size))
    }

    fn apply(self, half: Half) -> Option<Half> {
        let half = self.0.apply(half)?;
        self.1.map_or(Some(half), |shift| shift.apply(half))
    }
}

/// Every move as (upper, lower). With `centred`, halves of equal length stay so.
pub(super) fn moves(centred: bool) -> Vec<(Change, Change)> {
    let opens = |edit| matches!(edit, OpenThrough | OpenTied);
    let mut moves = Vec::new();
    for (upper, lower) in MOVES {
        if !centred || opens(upper) == opens(lower) {
            moves.push((Change(upper, None), Change(lower, None)));
            continue;
        }
        for (give, take) in SHIFTS {
            let (above, below) = if opens(upper) { (give, take) } else { (take, give) };
            moves.push((Change(upper, Some(above)), Change(lower, Some(below))));
        }
    }
    moves
}

/// A shorter run is quicker to add one count at a time.
const SHORTEST_RUN: usize = 16;
const NOWHERE: u32 = u32::MAX;

/// Where a change sends the number of each half of one size.
pub(super) struct Mapping {
    images: Vec<u32>,
    /// The same map again: ranges that move as one, each with its first image, and the rest.
    runs: Vec<(Range<usize>, usize)>,
    singles: Vec<(u32, u32)>,
    reach: Range<usize>,
}

impl Mapping {
    /// The most that a mapping needs for each half.
    pub const BYTES: usize = 12;

    pub fn new(change: Change, halves: &[Half]) -> Self {
        let image = |&half| change.apply(half).map_or(NOWHERE, Half::number);
        let images: Vec<u32> = halves.iter().map(image).collect();
        let (mut runs, mut singles, mut start) = (Vec::new(), Vec::new(), 0);
        for run in images.chunk_by(|&this, &next| this != NOWHERE && this + 1 == next) {
            if run.len() >= SHORTEST_RUN {
                runs.push((start..start + run.len(), run[0] as usize));
            } else if run[0] != NOWHERE {
                singles.extend((start as u32..).zip(run.iter().copied()));
            }
            start += run.len();
        }
        singles.shrink_to_fit();
        let reached =
            || images.iter().filter(|&&image| image != NOWHERE).map(|&image| image as usize);
        let reach = reached().min().unwrap_or(0)..reached().max().map_or(0, |last| last + 1);
        Mapping { images, runs, singles, reach }
    }

    pub fn image(&self, number: usize) -> Option<usize> {
        let image = self.images[number];
        (image != NOWHERE).then_some(image as usize)
    }

    /// A range that holds every image.
    pub fn reach(&self) -> Range<usize> {
        self.reach.clone()
    }

    /// Adds to each of `sums` the count at its image.
    pub fn add<S: Count, C: Count>(&self, counts: &[S], sums: &mut [C]) {
        for (run, image) in &self.runs {
            for (sum, &count) in sums[run.clone()].iter_mut().zip(&counts[*image..]) {
                *sum += C::narrow(count.into());
            }
        }
        for &(number, image) in &self.singles {
            sums[number as usize] += C::narrow(counts[image as usize].into());
        }
    }

    /// As `add`, for counts that do not lie side by side.
    pub fn add_each<C: Count>(&self, count: impl Fn(usize) -> u128, sums: &mut [C]) {
        for (run, image) in &self.runs {
            for (sum, image) in sums[run.clone()].iter_mut().zip(*image..) {
                *sum += C::narrow(count(image));
            }
        }
        for &(number, image) in &self.singles {
            sums[number as usize] += C::narrow(count(image as usize));
        }
    }
}
