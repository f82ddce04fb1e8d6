//! Foldings of a map whose sides are all 2, one dimension at a time.
//!
//! Cells are numbered in binary, a bit for each axis, and a pile is taken as a *ring*. A ring of
//! one more dimension gives each cell a twin. Rings that a symmetry of the map or turning over makes
//! alike can be doubled in equally many ways, so one of them stands for all. To find it takes no
//! search: from any cell, the order in which its neighbours follow it says which axis is which.

use std::collections::BTreeMap;

use munchhausen_core::bits::members;
use munchhausen_core::math::Big;
use munchhausen_core::run::{Run, Stop, long};

use super::Sum;

const METHOD: &str = "fold-cube-classes-1";

/// The cells in the order of the ring, from cell 0.
type Order = Vec<u8>;

/// There are from 1 to 8 dimensions.
pub(super) fn count(dimensions: u32, run: &Run) -> Result<Sum, Stop> {
    let mut classes = vec![(vec![0], 1_u128)];
    for _ in 1..dimensions {
        let mut doubled = BTreeMap::new();
        for (order, weight) in &classes {
            run.check()?;
            Ring::of(order)
                .double(|ring| *doubled.entry(ring.least_image()).or_default() += weight);
        }
        classes = Vec::from_iter(doubled);
    }
    let units = long::Search::open(run, METHOD, Some(classes.len() as u64), Sum::default())?;
    let finish = |unit: u64, sum: &mut Sum| {
        let ((order, weight), mut rings) = (&classes[unit as usize], 0);
        Ring::of(order).double(|_| rings += 1);
        // Any cell of a ring may be on top.
        sum.count = Big::of((rings * weight) << dimensions);
        Ok(())
    };
    let (sum, ending) = units.gather("classes", finish, |_, _| ());
    ending.map(|()| sum)
}

/// A *gap* is known by the cell before it.
#[derive(Clone, Copy)]
struct Ring {
    /// The cell after each.
    next: [u8; 256],
    cells: usize,
}

impl Ring {
    fn of(order: &[u8]) -> Self {
        let mut next = [0; 256];
        order.windows(2).for_each(|pair| next[usize::from(pair[0])] = pair[1]);
        Self { next, cells: order.len() }
    }

    /// Most twins have just one gap, so the ring is copied only for a second.
    fn double(self, mut visit: impl FnMut(&Self)) {
        let mut waiting = vec![self];
        while let Some(mut ring) = waiting.pop() {
            while ring.cells < 2 * self.cells {
                let mut chosen = None;
                ring.each_gap(|gap| {
                    if let Some(other) = chosen.replace(gap) {
                        waiting.push_mut(ring).lay(other);
                    }
                });
                let Some(gap) = chosen else { break };
                ring.lay(gap);
            }
            if ring.cells == 2 * self.cells {
                visit(&ring);
            }
        }
    }

    fn lay(&mut self, gap: u8) {
        self.next[self.cells] =
            std::mem::replace(&mut self.next[usize::from(gap)], self.cells as u8);
        self.cells += 1;
    }

    /// For the next cell: on each axis where a neighbour is laid, no crease may lie between the two.
    fn each_gap(&self, mut found: impl FnMut(u8)) {
        let cell = self.cells as u8;
        // Goes round the ring, and leaps along each crease that it meets.
        let after = |gap: u8, axis: u8| {
            let met = self.next[usize::from(gap)];
            std::hint::select_unpredictable((met | axis) < cell, met ^ axis, met)
        };
        // A twin mostly lies beside its neighbour, on one side or the other, so both walk.
        let meets = |gap: u8, axis: u8| {
            let (neighbour, mut one, mut other) = (cell ^ axis, gap, cell ^ axis);
            loop {
                (one, other) = (after(one, axis), after(other, axis));
                let has_met = (gap == neighbour) | (one == neighbour) | (other == gap);
                if has_met | (one == gap) | (other == neighbour) {
                    return has_met;
                }
            }
        };
        let first = cell & cell.wrapping_neg();
        let mut gap = cell ^ first;
        loop {
            if members((cell ^ first).into()).all(|bit| meets(gap, 1 << bit)) {
                found(gap);
            }
            gap = after(gap, first);
            if gap == cell ^ first {
                return;
            }
        }
    }

    /// The nearest neighbour's axis is named last, which leaves the search the fewest dead ends.
    fn least_image(&self) -> Order {
        let cells = std::iter::successors(Some(0), |&cell| Some(self.next[usize::from(cell)]));
        let mut twice_round = Vec::from_iter(cells.take(2 * self.cells));
        let mut least = vec![u8::MAX];
        for _ in 0..2 {
            twice_round.reverse();
            for order in twice_round.windows(self.cells).take(self.cells) {
                let from_first = || order.iter().map(|cell| cell ^ order[0]);
                let axes = Vec::from_iter(from_first().filter(|cell| cell.is_power_of_two()));
                let renamed = |cell: u8| {
                    axes.iter().fold(0, |name, axis| 2 * name + u8::from(cell & axis != 0))
                };
                if from_first().map(renamed).lt(least.iter().copied()) {
                    least = from_first().map(renamed).collect();
                }
            }
        }
        least
    }
}
