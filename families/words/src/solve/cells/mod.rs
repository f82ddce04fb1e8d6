//! Any grid, a cell at a time.
//!
//! Each slot has a trie of its words, and a state is a node in every trie. A cell may take the
//! letters that all the slots through it allow, so each state can still be finished slot by slot,
//! and a state with every cell filled is a grid. A cell in one slot only, such as one on the
//! diagonal, is never tried: its choices are multiplied at the end.
//!
//! The first few steps are taken here, and the states that they reach are dealt out to the units.

mod batch;
mod order;
mod trie;

use munchhausen_core::run::{Reservation, Run, Stop};

use super::problem::Problem;
use super::visit::{Goal, Halt, Method, Visitor, units_wanted};
use trie::{BRANCHES, Digit, NodeId, Tries, child};

pub(super) struct Cells {
    tries: Tries,
    /// For each step left to the units, the slots that it advances.
    steps: Vec<Vec<usize>>,
    /// The states that the units start from, side by side.
    starts: Vec<NodeId>,
    /// How much of `starts` each unit takes.
    share: usize,
    _memory: Option<Reservation>,
}

impl Cells {
    pub fn new(problem: &Problem, goal: Goal, run: &Run) -> Result<Self, Stop> {
        let order = order::choose(problem, goal, run)?;
        let digits: Vec<_> =
            order.cells.iter().flat_map(|&cell| Digit::all_of(cell, problem.lexicon)).collect();
        let tries = Tries::new(problem, &digits, run)?;
        let slots_of = |digit: &Digit| {
            problem.layout.crossings[digit.cell].iter().map(|&(slot, _)| slot).collect()
        };
        let mut steps: Vec<Vec<usize>> = digits.iter().map(slots_of).collect();

        let (lanes, wanted) = (tries.roots.len(), units_wanted(order.nodes));
        let mut starts = tries.roots.clone();
        let mut memory = None;
        while !steps.is_empty() && wanted > 1 && starts.len() / lanes < 4 * wanted {
            run.check()?;
            let slots = steps.remove(0);
            let born: u32 =
                starts.chunks(lanes).map(|state| tries.branches(state, &slots).count_ones()).sum();
            memory = Some(run.reserve(8 * u64::from(born) * lanes as u64)?);
            starts = starts
                .chunks(lanes)
                .flat_map(|state| children(&tries, state, &slots))
                .flatten()
                .collect();
        }
        let share = (starts.len() / lanes).div_ceil(wanted).max(1) * lanes;
        Ok(Self { tries, steps, starts, share, _memory: memory })
    }
}

impl Method for Cells {
    fn units(&self) -> usize {
        self.starts.len().div_ceil(self.share)
    }

    fn search(&self, unit: usize, run: &Run, visitor: &mut dyn Visitor) -> Result<(), Halt> {
        let starts = &self.starts[unit * self.share..];
        batch::search(self, &starts[..self.share.min(starts.len())], run, visitor)
    }
}

fn children(tries: &Tries, state: &[NodeId], slots: &[usize]) -> impl Iterator<Item = Vec<NodeId>> {
    let allowed = tries.branches(state, slots);
    (0..BRANCHES).map(|bit| 1 << bit).filter(move |branch| allowed & branch != 0).map(
        move |branch| {
            let mut next = state.to_vec();
            for &slot in slots {
                next[slot] = child(state[slot], tries.nodes[state[slot] as usize], branch);
            }
            next
        },
    )
}
