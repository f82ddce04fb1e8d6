//! Lists the arrangements that meet the goal.
//!
//! The named pieces go to their targets. Then the first undecided cell is either the anchor of
//! one more piece, or stays empty. Each arrangement is met once, and dead ends show early.

use std::collections::VecDeque;

use munchhausen_core::bits::Bits;

use super::plan::Kind;
use super::tray::{Key, Tray};

/// An arrangement in the making.
#[derive(Clone)]
pub(super) struct Partial<const W: usize> {
    filled: Vec<Bits<W>>,
    /// How many pieces of each kind are still to be placed.
    left: Vec<usize>,
    undecided: Bits<W>,
    holes_left: usize,
}

pub(super) struct Goals<'a, const W: usize, const K: usize> {
    tray: &'a Tray<'a, W, K>,
    /// For each open cell, the kinds and places anchored there.
    anchored: Vec<Vec<(usize, usize)>>,
}

impl<'a, const W: usize, const K: usize> Goals<'a, W, K> {
    pub(super) fn new(tray: &'a Tray<'a, W, K>) -> Self {
        let mut anchored = vec![Vec::new(); tray.plan.open_cells()];
        for (kind, table) in tray.kinds.iter().enumerate() {
            for (at, place) in table.places.iter().enumerate() {
                place.cells.take(1).for_each(|anchor| anchored[anchor].push((kind, at)));
            }
        }
        Self { tray, anchored }
    }

    /// Only what the goal fixes; none if there are too few pieces or holes for that.
    fn root(&self) -> Option<Partial<W>> {
        let (tray, plan) = (self.tray, self.tray.plan);
        let targets =
            |kind: &Kind| kind.targets.iter().map(|&anchor| kind.place_of(anchor)).collect();
        let filled: Vec<Bits<W>> = plan.kinds.iter().map(targets).collect();
        let left = plan.kinds.iter().map(|kind| kind.pieces.len().checked_sub(kind.targets.len()));
        let open: Bits<W> = (0..plan.open_cells()).collect();
        Some(Partial {
            left: left.collect::<Option<_>>()?,
            undecided: open ^ tray.covered(&filled) ^ tray.vacant,
            holes_left: plan.holes().checked_sub(tray.vacant.count())?,
            filled,
        })
    }

    /// Visits each way to decide one more cell. `partial` is as before when it goes on.
    fn branch<B>(
        &self,
        partial: &mut Partial<W>,
        mut visit: impl FnMut(&mut Partial<W>) -> Result<(), B>,
    ) -> Result<(), B> {
        let undecided = partial.undecided;
        let Some(cell) = { undecided }.next() else { return Ok(()) };
        for &(kind, at) in &self.anchored[cell] {
            let cells = self.tray.kinds[kind].places[at].cells;
            if partial.left[kind] > 0 && !cells.meets(!undecided) {
                let before = partial.filled[kind];
                partial.filled[kind] = before | Bits::one(at);
                partial.left[kind] -= 1;
                partial.undecided = undecided ^ cells;
                visit(partial)?;
                partial.left[kind] += 1;
                partial.filled[kind] = before;
            }
        }
        if partial.holes_left > 0 {
            partial.holes_left -= 1;
            partial.undecided = undecided ^ Bits::one(cell);
            visit(partial)?;
            partial.holes_left += 1;
        }
        partial.undecided = undecided;
        Ok(())
    }

    /// Calls `visit` with the key of each arrangement that completes `partial`, and with `None`
    /// at each step on the way, so that it can stop a long hunt.
    pub(super) fn complete<B>(
        &self,
        partial: &mut Partial<W>,
        visit: &mut impl FnMut(Option<Key<K>>) -> Result<(), B>,
    ) -> Result<(), B> {
        if partial.is_whole() {
            return visit(Some(self.tray.pack(&partial.filled)));
        }
        visit(None)?;
        self.branch(partial, |deeper| self.complete(deeper, visit))
    }

    /// Splits the arrangements into about `wanted` parts, in a fixed order.
    pub(super) fn parts(&self, wanted: usize) -> Vec<Partial<W>> {
        let mut open: VecDeque<_> = self.root().into_iter().collect();
        let mut whole = Vec::new();
        // The bound on splits ends the work where nearly every branch dies.
        for _ in 0..8 * wanted {
            if open.len() + whole.len() >= wanted {
                break;
            }
            match open.pop_front() {
                None => break,
                Some(partial) if partial.is_whole() => whole.push(partial),
                Some(mut partial) => {
                    _ = self.branch(&mut partial, |deeper| {
                        open.push_back(deeper.clone());
                        Ok::<(), ()>(())
                    });
                }
            }
        }
        whole.extend(open);
        whole
    }

    /// The keys of all the arrangements, if they are at most `most` and are soon found.
    pub(super) fn few(&self, most: usize) -> Option<Vec<Key<K>>> {
        let (mut keys, mut steps) = (Vec::new(), 0);
        let mut collect = |key: Option<Key<K>>| {
            keys.extend(key.map(|key| self.tray.canonical(key)));
            steps += 1;
            if keys.len() > most || steps > 64 * most {
                return Err(());
            }
            Ok(())
        };
        let listed =
            self.root().is_none_or(|mut root| self.complete(&mut root, &mut collect).is_ok());
        listed.then_some(keys)
    }
}

impl<const W: usize> Partial<W> {
    fn is_whole(&self) -> bool {
        self.left.iter().all(|&left| left == 0)
    }
}
