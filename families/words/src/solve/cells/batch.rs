//! The search itself: backtracking on a batch of states at a time.
//!
//! A step takes a branch that all the slots through a cell allow, and moves each of them down its
//! trie. Whether the new state can go on is as good as a coin toss, so ordinary backtracking spends
//! most of its time on mispredicted jumps. Here each depth has a batch of states. A child is always
//! written to the next batch, and that batch's length grows by one or by nothing; a full batch is
//! worked off before any more is added. The nodes visited are those of ordinary backtracking, in
//! another fixed order, and memory is at most one batch for each depth.

use dashu_int::IBig;
use multiversion::multiversion;
use munchhausen_core::run::{Reservation, Run, Stop};

use super::super::visit::{Halt, Visitor, WORK_BETWEEN_PAUSES};
use super::Cells;
use super::trie::{ALL_BRANCHES, ANYTHING, BRANCHES, NodeId, child};
use crate::lexicon::WordId;

/// A batch is worked off once it holds this many states.
const FULL: usize = 256;
/// A batch that is not full has room for the children of one more round.
const ROOM: usize = 2 * FULL;
/// Enough for the slots of the largest cube and hypercube allowed, and the spare lane.
const MOST_LANES: usize = 224;

pub(super) fn search(
    cells: &Cells,
    starts: &[NodeId],
    run: &Run,
    visitor: &mut dyn Visitor,
) -> Result<(), Halt> {
    let crossing = cells.steps.iter().map(Vec::len).max().unwrap_or(0);
    let search = match (crossing, cells.tries.roots.len() + 1) {
        (..=2, ..=8) => BatchFilling::<2, 8>::unit,
        (..=2, ..=16) => BatchFilling::<2, 16>::unit,
        (..=3, ..=16) => BatchFilling::<3, 16>::unit,
        (..=3, ..=32) => BatchFilling::<3, 32>::unit,
        (_, ..=64) => BatchFilling::<4, 64>::unit,
        _ => BatchFilling::<4, MOST_LANES>::unit,
    };
    search(cells, starts, run, visitor)
}

/// A step in the form that the inner loop wants: every list has the same length.
#[derive(Clone, Copy)]
struct Step<const CROSSING: usize> {
    /// The slots that move down. One may be repeated.
    advanced: [usize; CROSSING],
    /// The slots of the next step, or the spare lane. One that also moves is at the same index.
    tested: [usize; CROSSING],
}

impl<const CROSSING: usize> Step<CROSSING> {
    fn new(slots: &[usize], next: &[usize], spare_lane: usize) -> Self {
        let advanced: [usize; CROSSING] = std::array::from_fn(|index| slots[index % slots.len()]);
        let mut others = next.iter().copied().filter(|slot| !slots.contains(slot));
        let tested = std::array::from_fn(|index| match slots.get(index) {
            Some(slot) if next.contains(slot) => *slot,
            _ => others.next().unwrap_or(spare_lane),
        });
        Self { advanced, tested }
    }
}

#[repr(align(64))]
struct Batch<const LANES: usize> {
    states: [[NodeId; LANES]; ROOM],
    /// For each state, the branches that the next step allows.
    allowed: [u64; ROOM],
    length: usize,
    /// How many of the states have had their branches taken.
    done: usize,
    _memory: Reservation,
}

impl<const LANES: usize> Batch<LANES> {
    /// Inlined, it could leave room for a whole batch in every frame of the recursion.
    #[inline(never)]
    fn new(run: &Run) -> Result<Box<Self>, Stop> {
        let _memory = run.reserve(size_of::<Self>() as u64)?;
        Ok(Box::new(Self {
            states: [[ANYTHING; LANES]; ROOM],
            allowed: [0; ROOM],
            length: 0,
            done: 0,
            _memory,
        }))
    }
}

struct BatchFilling<'a, const CROSSING: usize, const LANES: usize> {
    cells: &'a Cells,
    run: &'a Run,
    visitor: &'a mut dyn Visitor,
    steps: Vec<Step<CROSSING>>,
    /// For each depth, the states that wait there.
    waiting: Vec<Option<Box<Batch<LANES>>>>,
    /// Empty batches, for reuse: a deep search needs only a few at a time.
    spare: Vec<Box<Batch<LANES>>>,
    /// Room for the words of one grid.
    words: Vec<WordId>,
    /// Grids counted since the last pause.
    count: u128,
    nodes_since_pause: u64,
}

impl<const CROSSING: usize, const LANES: usize> BatchFilling<'_, CROSSING, LANES> {
    fn unit(
        cells: &Cells,
        starts: &[NodeId],
        run: &Run,
        visitor: &mut dyn Visitor,
    ) -> Result<(), Halt> {
        let slots = cells.tries.roots.len();
        let slots_at = |depth: usize| cells.steps.get(depth).map_or(&[][..], Vec::as_slice);
        let mut search = BatchFilling::<CROSSING, LANES> {
            cells,
            run,
            visitor,
            steps: (0..cells.steps.len())
                .map(|depth| Step::new(slots_at(depth), slots_at(depth + 1), slots))
                .collect(),
            waiting: (0..=cells.steps.len()).map(|_| None).collect(),
            spare: Vec::new(),
            count: 0,
            words: vec![0; slots],
            nodes_since_pause: 0,
        };
        for start in starts.chunks(slots) {
            let allowed = cells.tries.branches(start, slots_at(0));
            let batch = search.batch_at(0)?;
            batch.states[batch.length][..slots].copy_from_slice(start);
            batch.allowed[batch.length] = allowed;
            batch.length += usize::from(allowed != 0);
            if batch.length == FULL {
                search.work_off(0)?;
            }
        }
        search.flush(0)?;
        search.pause()
    }

    fn batch_at(&mut self, depth: usize) -> Result<&mut Batch<LANES>, Stop> {
        let batch = match self.waiting[depth].take().or_else(|| self.spare.pop()) {
            Some(batch) => batch,
            None => Batch::new(self.run)?,
        };
        Ok(self.waiting[depth].insert(batch))
    }

    /// Empties the batch at this depth. What it adds to deeper ones may stay there.
    fn work_off(&mut self, depth: usize) -> Result<(), Halt> {
        let Some(mut batch) = self.waiting[depth].take() else { return Ok(()) };
        if let Some(&step) = self.steps.get(depth) {
            let nodes = &self.cells.tries.nodes;
            while batch.done < batch.length {
                let children = self.batch_at(depth + 1)?;
                let taken = advance(nodes, step, &mut batch, children);
                let is_full = children.length >= FULL;
                self.nodes_since_pause += taken;
                if self.nodes_since_pause >= WORK_BETWEEN_PAUSES {
                    // A rare grid must not wait for hours in a batch that never fills.
                    self.pause()?;
                    self.flush(depth + 1)?;
                } else if is_full {
                    self.work_off(depth + 1)?;
                }
            }
        } else {
            for leaves in &batch.states[..batch.length] {
                self.complete(&leaves[..self.words.len()])?;
            }
        }
        (batch.done, batch.length) = (0, 0);
        self.spare.push(batch);
        Ok(())
    }

    /// Every choice of one word from each leaf is a grid.
    fn complete(&mut self, leaves: &[NodeId]) -> Result<(), Halt> {
        let Some(counter) = self.visitor.counter() else { return self.choose(leaves, 0) };
        let sizes = || leaves.iter().map(|&leaf| self.cells.tries.size(leaf));
        match sizes().try_fold(1, u64::checked_mul) {
            Some(grids) => self.count += u128::from(grids),
            None => *counter += sizes().map(IBig::from).product::<IBig>(),
        }
        Ok(())
    }

    fn choose(&mut self, leaves: &[NodeId], slot: usize) -> Result<(), Halt> {
        let Some(&leaf) = leaves.get(slot) else {
            self.nodes_since_pause += leaves.len() as u64;
            if self.nodes_since_pause >= 2 * WORK_BETWEEN_PAUSES {
                self.pause()?;
            }
            return self.visitor.grid(&self.words, false);
        };
        for &word in self.cells.tries.words(slot, leaf) {
            self.words[slot] = word;
            self.choose(leaves, slot + 1)?;
        }
        Ok(())
    }

    fn pause(&mut self) -> Result<(), Halt> {
        if let Some(counter) = self.visitor.counter() {
            *counter += std::mem::take(&mut self.count);
        }
        self.run.check()?;
        self.visitor.pause(std::mem::take(&mut self.nodes_since_pause))
    }

    /// Empties every batch from this depth down.
    fn flush(&mut self, depth: usize) -> Result<(), Halt> {
        (depth..self.waiting.len()).try_for_each(|depth| self.work_off(depth))
    }
}

/// Takes branches from `parents` for one round, and says how many.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+sse4.2+popcnt"))]
fn advance<const CROSSING: usize, const LANES: usize>(
    nodes: &[u64],
    step: Step<CROSSING>,
    parents: &mut Batch<LANES>,
    children: &mut Batch<LANES>,
) -> u64 {
    assert!(step.advanced.iter().chain(&step.tested).all(|&lane| lane < LANES));
    // A task is a state's index above a set of branches, of which the lowest is the one to take.
    // Writing more tasks than a state has, and keeping only the real ones, saves a jump.
    let mut tasks = [0_u64; FULL + 8];
    let mut taken = 0;
    while parents.done < parents.length && taken <= FULL - BRANCHES as usize {
        let allowed = parents.allowed[parents.done];
        let mut task = allowed | (parents.done as u64) << BRANCHES;
        let end = taken + allowed.count_ones() as usize;
        while taken < end {
            for place in &mut tasks[taken..taken + 6] {
                *place = task;
                task &= task.wrapping_sub(1);
            }
            taken += 6;
        }
        taken = end;
        parents.done += 1;
    }

    let node = |id: NodeId| nodes[id as usize];
    let mut born = children.length;
    for &task in &tasks[..taken] {
        let branch = task & task.wrapping_neg();
        let parent = &parents.states[(task >> BRANCHES) as usize % ROOM];
        // `array::map` would not be inlined here, which doubles the time.
        let mut moved = [ANYTHING; CROSSING];
        for (moved, &lane) in moved.iter_mut().zip(&step.advanced) {
            *moved = child(parent[lane], node(parent[lane]), branch);
        }
        let mut allowed = ALL_BRANCHES;
        for (index, &lane) in step.tested.iter().enumerate() {
            allowed &= node(if lane == step.advanced[index] { moved[index] } else { parent[lane] });
        }
        let state = &mut children.states[born % ROOM];
        state.copy_from_slice(parent);
        for (&lane, &moved) in step.advanced.iter().zip(&moved) {
            state[lane] = moved;
        }
        children.allowed[born % ROOM] = allowed;
        born += usize::from(allowed != 0);
    }
    children.length = born;
    taken as u64
}
