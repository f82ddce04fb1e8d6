//! An automaton that refuses runs of moves which another run makes needless (Taylor and Korf).
//!
//! Runs are tried shortest first, then in the order of their moves. A run is needless if an
//! earlier one has the same effect and keeps the blank within the same rectangle, since that one
//! can stand in for it anywhere. So the first of the shortest solutions holds no needless run.
//! Building costs a hash look-up for each run tried; using it costs one load a move.

use std::collections::VecDeque;

use munchhausen_core::Run;
use rustc_hash::{FxHashMap, FxHashSet};

use super::position::{Grid, MOVES};

/// A run's code has two bits a move, after a leading 1.
const LONGEST_RUN: usize = 31;
const MOST_EFFORT: u64 = 300_000;
const BYTES_PER_RUN: u64 = 400;

pub(super) struct Repeats {
    next: Vec<[u32; 4]>,
    allowed: Vec<u8>,
}

impl Repeats {
    pub const START: u32 = 0;

    /// Like `learn_unreserved`, with no effort if memory is short.
    pub fn learn(grid: Grid, effort: u64, run: &Run) -> Self {
        let effort = effort.min(MOST_EFFORT);
        let memory = run.started().reserve(effort * BYTES_PER_RUN);
        Self::learn_unreserved(grid, if memory.is_ok() { effort } else { 0 })
    }

    /// Tries ever longer runs that fit the grid, until about `effort` have been tried. With no
    /// effort it refuses only to undo the last move, which keeps every shortest solution.
    pub fn learn_unreserved(grid: Grid, effort: u64) -> Self {
        let mut needless = Vec::new();
        let mut kept = FxHashSet::from_iter([1]);
        let mut extents = FxHashMap::from_iter([(Vec::new(), vec![Extent::default()])]);
        let mut level = vec![Trail { code: 1, ..Trail::default() }];
        for length in 1..=LONGEST_RUN {
            if length > 2 && (kept.len() + 2 * level.len()) as u64 > effort {
                break;
            }
            for trail in std::mem::take(&mut level) {
                for step in MOVES {
                    let lead = 1 << (2 * length - 2);
                    let without_first = (trail.code << 2 | u64::from(step)) & (lead - 1) | lead;
                    if !kept.contains(&without_first) {
                        continue;
                    }
                    let longer = trail.then(step);
                    if !longer.extent.fits(grid) {
                        continue;
                    }
                    let rivals = extents.entry(longer.displaced.clone()).or_default();
                    if rivals.iter().any(|rival| rival.within(longer.extent)) {
                        let steps = (0..length).rev().map(|at| (longer.code >> (2 * at)) as u8 & 3);
                        needless.push(steps.collect());
                    } else {
                        rivals.push(longer.extent);
                        kept.insert(longer.code);
                        level.push(longer);
                    }
                }
            }
        }
        Self::refusing(&needless)
    }

    /// Aho and Corasick's automaton, for runs of which none holds another.
    fn refusing(runs: &[Vec<u8>]) -> Self {
        let mut next = vec![[Self::START; 4]];
        let mut allowed = vec![0b1111_u8];
        for (&last, steps) in runs.iter().filter_map(|run| run.split_last()) {
            let mut state = 0;
            for step in steps.iter().map(|&step| usize::from(step)) {
                if next[state][step] == Self::START {
                    next[state][step] = next.len() as u32;
                    next.push([Self::START; 4]);
                    allowed.push(0b1111);
                }
                state = next[state][step] as usize;
            }
            allowed[state] &= !(1 << last);
        }
        let first_states = next[0].into_iter().filter(|&state| state != Self::START);
        let mut queue: VecDeque<_> = first_states.map(|state| (state as usize, 0)).collect();
        while let Some((state, suffix)) = queue.pop_front() {
            allowed[state] &= allowed[suffix];
            for (step, fallback) in next[suffix].into_iter().enumerate() {
                match next[state][step] {
                    Self::START => next[state][step] = fallback,
                    child => queue.push_back((child as usize, fallback as usize)),
                }
            }
        }
        Self { next, allowed }
    }

    /// One bit for each move that may come next.
    #[inline]
    pub fn allowed(&self, state: u32) -> u8 {
        self.allowed[state as usize]
    }

    #[inline]
    pub fn after(&self, state: u32, step: u8) -> u32 {
        self.next[state as usize][usize::from(step & 3)]
    }
}

/// A column and a row, counted from where the blank began.
type Place = [i8; 2];

/// A run of moves on an endless board, and what it did.
#[derive(Clone, Default)]
struct Trail {
    code: u64,
    blank: Place,
    extent: Extent,
    /// Where each tile out of place is, and where it began; sorted.
    displaced: Vec<[Place; 2]>,
}

impl Trail {
    fn then(&self, step: u8) -> Self {
        let [across, down] = [[0, -1], [-1, 0], [1, 0], [0, 1]][usize::from(step)];
        let blank = [self.blank[0] + across, self.blank[1] + down];
        let mut displaced = Vec::with_capacity(self.displaced.len() + 1);
        displaced.extend_from_slice(&self.displaced);
        let moved_before = displaced.iter().position(|&[place, _]| place == blank);
        let origin = moved_before.map_or(blank, |at| displaced.remove(at)[1]);
        if origin != self.blank {
            let at = displaced.partition_point(|&[place, _]| place < self.blank);
            displaced.insert(at, [self.blank, origin]);
        }
        let extent = Extent {
            least: [0, 1].map(|axis| self.extent.least[axis].min(blank[axis])),
            most: [0, 1].map(|axis| self.extent.most[axis].max(blank[axis])),
        };
        Self { code: self.code << 2 | u64::from(step), blank, extent, displaced }
    }
}

/// The smallest rectangle round the blank's path.
#[derive(Clone, Copy, Default)]
struct Extent {
    least: Place,
    most: Place,
}

impl Extent {
    fn fits(self, grid: Grid) -> bool {
        let span = |axis: usize| usize::from(self.most[axis].abs_diff(self.least[axis]));
        span(0) < grid.width && span(1) < grid.height
    }

    fn within(self, other: Self) -> bool {
        (0..2).all(|axis| {
            other.least[axis] <= self.least[axis] && self.most[axis] <= other.most[axis]
        })
    }
}
