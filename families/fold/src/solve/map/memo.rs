//! Remembers in how many ways a boundary can be finished.
//!
//! The last cells can reach only a few gaps. What is left of a pile without the others is its
//! boundary: those gaps in ring order, their pockets on each edge, and where the unfinished creases
//! start. Piles with one boundary are finished in equally many ways. The whole boundary is the key,
//! so a count is never mistaken; a full table forgets, which costs only time.

use std::hash::BuildHasher;
use std::sync::Mutex;

use munchhausen_core::run::{Reservation, Run, Stop};
use rustc_hash::FxBuildHasher;

use super::gaps::Gaps;
use super::pile::{EDGES, Pile};
use super::plan::{Crease, Step, edges_from};

/// A larger boundary does not fit a key, and seldom comes twice.
const KEY_GAPS: u32 = 32;
const KEY_EDGES: usize = 4;
const KEY_CREASES: usize = 14;
const MOST_CELLS_LEFT: usize = 16;
const MOST_SLOT_BITS: usize = 22;
/// A short search would spend longer on clearing a larger table than it gained.
const PILES_PER_SLOT: f64 = 256.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// For each edge, the gaps that are not first in their pocket, and those that are not last.
    /// Pockets do not cross, so these fix them.
    pockets: [u32; 2 * KEY_EDGES],
    /// For each unfinished crease, a byte: the next gap of its pocket, and the creases before that.
    creases: [u8; KEY_CREASES],
    gaps: u8,
    laid: u8,
}

pub(super) enum Boundary {
    /// Some cell has nowhere to go.
    Dead,
    TooLarge,
    Key(Key),
}

/// The numbers of cells left at which a boundary is looked up: just before the last slab, where
/// few creases are unfinished, and a little earlier.
pub(super) fn worth_remembering(steps: &[Step]) -> [usize; 2] {
    let slab = 1 + steps.iter().rev().skip(1).take_while(|step| step.completes.is_none()).count();
    // With fewer cells left, finishing a pile is quicker than finding its boundary.
    let last = if slab >= 5 { slab } else { 6 };
    [last, last + 3]
}

/// How to find the boundary of a pile of so many cells. Cells to come are numbered from 0.
pub(super) struct Outline {
    laid: usize,
    left: usize,
    /// Creases from a cell to come to one that is laid.
    unfinished: Vec<(usize, Crease)>,
    /// Creases between cells to come, as (edge, from, to), forwards and then backwards.
    passes: Vec<(usize, usize, usize)>,
    /// Each edge still in use, with the cells to come that have a crease on it.
    edges: Vec<(usize, Vec<usize>)>,
}

impl Outline {
    pub fn new(steps: &[Step], laid: usize) -> Option<Self> {
        let left = steps.len() - laid;
        let creases = (0..left)
            .flat_map(|cell| steps[laid + cell].creases.iter().map(move |&crease| (cell, crease)));
        let (unfinished, between): (Vec<_>, Vec<_>) =
            creases.clone().partition(|(_, crease)| crease.to < laid);
        let forwards = between.iter().map(|&(cell, crease)| (crease.edge, crease.to - laid, cell));
        let backwards = forwards.clone().rev().map(|(edge, from, to)| (edge, to, from));
        let cells_on = |edge| {
            let on_edge = creases.clone().filter(|(_, crease)| crease.edge == edge);
            on_edge
                .flat_map(|(cell, crease)| [Some(cell), crease.to.checked_sub(laid)])
                .flatten()
                .collect()
        };
        let edges: Vec<_> =
            edges_from(steps, laid).into_iter().map(|edge| (edge, cells_on(edge))).collect();
        (left <= MOST_CELLS_LEFT && edges.len() <= KEY_EDGES && unfinished.len() <= KEY_CREASES)
            .then(|| Outline {
                laid,
                left,
                unfinished,
                passes: forwards.chain(backwards).collect(),
                edges,
            })
    }

    #[inline(always)]
    pub fn boundary<G: Gaps>(&self, pile: &Pile<G>) -> Boundary {
        let mut reach = [G::before(self.laid as u32); MOST_CELLS_LEFT];
        let mut homes = [G::NONE; KEY_CREASES];
        let mut starts = [G::NONE; EDGES];
        for (home, &(cell, crease)) in homes.iter_mut().zip(&self.unfinished) {
            *home = pile.pocket(crease.edge, pile.level(crease.to));
            reach[cell] &= *home;
            starts[crease.edge] |= G::only(pile.level(crease.to));
        }
        for &(edge, from, to) in &self.passes {
            reach[to] &= pile.around(edge, reach[from]);
            if reach[to] == G::NONE {
                return Boundary::Dead;
            }
        }
        let origin = pile.level(self.unfinished[0].1.to);
        let live =
            reach[..self.left].iter().fold(G::NONE, |live, &gaps| live | gaps).turned_to(origin);
        if live.len() > KEY_GAPS {
            return Boundary::TooLarge;
        }

        // A gap that no crease of an edge can reach counts as a pocket of its own there.
        let mut marks = [G::NONE; 2 * KEY_EDGES];
        let mut used = [G::NONE; EDGES];
        for ((edge, cells), marks) in self.edges.iter().zip(marks.as_chunks_mut().0) {
            let gaps = cells.iter().fold(G::NONE, |gaps, &cell| gaps | reach[cell]);
            used[*edge] = gaps;
            *marks = pile.followers(*edge, gaps, origin);
        }
        let mut key = Key { gaps: live.len() as u8, laid: self.laid as u8, ..Key::default() };
        for gap in live.each() {
            for (packed, mark) in key.pockets.iter_mut().zip(marks) {
                *packed = *packed << 1 | mark.bit(gap);
            }
        }
        for ((byte, &home), &(_, crease)) in
            key.creases.iter_mut().zip(&homes).zip(&self.unfinished)
        {
            let level = pile.level(crease.to);
            let ahead = (home & used[crease.edge]).turned_to(level);
            if ahead == G::NONE {
                return Boundary::Dead;
            }
            let distance = ahead.first();
            let between = ((home & starts[crease.edge]).turned_to(level)
                & (G::before(distance) | G::only(distance)))
            .len()
                - 1;
            let next = G::only(distance).turned_to(origin.wrapping_sub(level)).first();
            if between >= 8 {
                return Boundary::TooLarge;
            }
            *byte = ((live & G::before(next)).len() << 3 | between) as u8;
        }
        Boundary::Key(key)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Slot(Mutex<(Key, u64)>);

/// Shared by all threads. A slot that another thread holds is passed over.
pub(super) struct Memo {
    slots: Vec<Slot>,
    _memory: Reservation,
}

impl Memo {
    /// A table that suits a map of so many cells and a search of about so many piles, or the
    /// largest that the memory limit allows.
    pub fn new(cells: usize, piles: f64, run: &Run) -> Result<Self, Stop> {
        let bytes = |bits: usize| (size_of::<Slot>() as u64) << bits;
        // Trying a size on a fresh copy of the run keeps a refusal from counting as its end.
        let fits = |&bits: &usize| run.started().reserve(bytes(bits)).is_ok();
        let used = (piles / PILES_PER_SLOT).log2().ceil() as usize;
        let most = (cells / 2 + 1).min(used).min(MOST_SLOT_BITS);
        let bits = (0..=most).rfind(fits).unwrap_or(0);
        let memory = run.reserve(bytes(bits))?;
        Ok(Self { slots: (0..1 << bits).map(|_| Slot::default()).collect(), _memory: memory })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    fn slot(&self, key: &Key) -> &Mutex<(Key, u64)> {
        &self.slots[FxBuildHasher.hash_one(key) as usize & (self.slots.len() - 1)].0
    }

    pub fn recall(&self, key: &Key) -> Option<u64> {
        let slot = self.slot(key).try_lock().ok()?;
        (slot.0 == *key).then_some(slot.1)
    }

    pub fn remember(&self, key: Key, count: u128) {
        if let (Ok(mut slot), Ok(count)) = (self.slot(&key).try_lock(), count.try_into()) {
            *slot = (key, count);
        }
    }
}
