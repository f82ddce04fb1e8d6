//! The exhaustive search, in numbered units.
//!
//! It follows a [`Plan`] depth first, but a batch of nodes at a time: the same step is then taken
//! many times running, and a dead node is dropped by writing over it, so few branches are
//! mispredicted. A unit's number, in digits, is the choices of the first few steps.

use multiversion::multiversion;
use munchhausen_core::Run;
use munchhausen_core::bits::Bits;
use munchhausen_core::run::Stop;

use super::super::{MOST_BOARD_ORDER, MOST_OPEN_CELLS};
use super::blanks::Blanks;
use super::bound::Bound;
use super::node::Node;
use super::plan::Plan;
use super::step::Step;

const BATCH: usize = 64;
/// Units are split until they have about this many nodes, or most of them would be empty.
const UNIT_NODES: f64 = 1e5;
const LEAST_MEAN_NODES: f64 = 200.0;
const MOST_UNITS: u64 = 1 << 40;

/// A search whose sizes are hidden.
pub(super) trait Search: Sync {
    /// About how many nodes it would make without its bounds.
    fn size(&self) -> f64;
    fn units(&self) -> u64;
    fn unit(&self, unit: u64, run: &Run) -> Result<Finds, Stop>;
}

#[derive(Default)]
pub(super) struct Finds {
    /// The number in each blank, then padding, for one of each set of boards that are images of each other.
    pub boards: Vec<Vec<i32>>,
    pub nodes: u64,
}

/// `None` if the sums alone leave no way. The smaller its nodes, the faster a search is.
pub(super) fn planned(blanks: &Blanks, run: &Run) -> Result<Option<Box<dyn Search>>, Stop> {
    const MOST_WORDS: usize = (3 * MOST_BOARD_ORDER.pow(2)).div_ceil(64) as usize;
    match (blanks.span(), blanks.len()) {
        (..=64, ..=32) => Tree::<1, 32>::planned(blanks, run),
        (..=64, _) => Tree::<1, 64>::planned(blanks, run),
        (..=128, _) => Tree::<2, 128>::planned(blanks, run),
        _ => Tree::<MOST_WORDS, MOST_OPEN_CELLS>::planned(blanks, run),
    }
}

struct Tree<const WORDS: usize, const BLANKS: usize> {
    plan: Plan<WORDS, BLANKS>,
    /// The base of a unit's digits, and how many it has.
    span: u64,
    digits: u32,
}

impl<const WORDS: usize, const BLANKS: usize> Tree<WORDS, BLANKS> {
    fn planned(blanks: &Blanks, run: &Run) -> Result<Option<Box<dyn Search>>, Stop> {
        let Some(plan) = Plan::new(blanks, run)? else { return Ok(None) };
        let (size, span) = (plan.size(), blanks.span() as u64);
        let mut digits = 0;
        let mut width = 1.0;
        for &next in &plan.widths {
            let units = span.pow(digits + 1);
            if size / width < UNIT_NODES
                || size / (units as f64) < LEAST_MEAN_NODES
                || units > MOST_UNITS
            {
                break;
            }
            (digits, width) = (digits + 1, next);
        }
        Ok(Some(Box::new(Self { plan, span, digits })))
    }

    /// `None` for the many numbers whose digits break a rule.
    fn start_of(&self, unit: u64) -> Option<Node<WORDS, BLANKS>> {
        let mut node = self.plan.root;
        for (step, place) in self.plan.steps.iter().zip((0..self.digits).rev()) {
            let (parent, choice) = (node, (unit / self.span.pow(place) % self.span) as i32);
            let allowed = || step.bounds.iter().all(|bound| bound.allows(&parent));
            if !(step.choices(&parent).has(choice)
                && allowed()
                && step.take(&parent, choice, &mut node))
            {
                return None;
            }
        }
        Some(node)
    }
}

impl<const WORDS: usize, const BLANKS: usize> Search for Tree<WORDS, BLANKS> {
    fn size(&self) -> f64 {
        self.plan.size()
    }

    fn units(&self) -> u64 {
        self.span.pow(self.digits)
    }

    fn unit(&self, unit: u64, run: &Run) -> Result<Finds, Stop> {
        let mut finds = Finds::default();
        let Some(start) = self.start_of(unit) else { return Ok(finds) };
        let steps = &self.plan.steps[self.digits as usize..];
        let _memory =
            run.reserve(((steps.len() + 1) * size_of::<Batch<WORDS, BLANKS>>()) as u64)?;
        let empty = Batch { nodes: [start; BATCH], choices: [Bits::NONE; BATCH], next: 0, len: 0 };
        let mut batches = vec![empty; steps.len() + 1];
        batches[0].len = 1;
        if let Some(step) = steps.first() {
            batches[0].choices[0] = step.choices(&start);
            batches[0].len = usize::from(!batches[0].choices[0].is_empty());
        }

        // Every batch above `finished` is spent for good.
        let (mut depth, mut finished) = (0, 0);
        for round in 1_u64.. {
            run.poll_costly(round, 4)?;
            let (batch, deeper) = batches[depth..].split_first_mut().expect("depth is in range");
            if let Some(children) = deeper.first_mut() {
                finds.nodes += expand(&steps[depth], steps.get(depth + 1), batch, children);
                let is_full = children.len == BATCH;
                if is_full || depth == finished {
                    sift(steps.get(depth + 1).map_or(&[], |step| &step.bounds), children);
                }
                if is_full {
                    depth += 1;
                    continue;
                }
            } else {
                finds.boards.extend(batch.nodes[..batch.len].iter().map(|n| n.numbers.to_vec()));
            }
            (batch.next, batch.len) = (0, 0);
            if depth > finished {
                depth -= 1;
            } else if depth < steps.len() {
                (depth, finished) = (depth + 1, finished + 1);
            } else {
                break;
            }
        }
        Ok(finds)
    }
}

/// Nodes of one depth, each with the choices that it has yet to try.
#[derive(Clone)]
#[repr(C, align(64))]
struct Batch<const WORDS: usize, const BLANKS: usize> {
    nodes: [Node<WORDS, BLANKS>; BATCH],
    choices: [Bits<WORDS>; BATCH],
    next: usize,
    len: usize,
}

/// Takes `step` until the parents are spent or the children are full, and tells how often.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand<const WORDS: usize, const BLANKS: usize>(
    step: &Step<BLANKS>,
    following: Option<&Step<BLANKS>>,
    parents: &mut Batch<WORDS, BLANKS>,
    children: &mut Batch<WORDS, BLANKS>,
) -> u64 {
    let (mut next, mut len, mut taken) = (parents.next, children.len, 0);
    while next < parents.len.min(BATCH) && len < BATCH {
        let choice = parents.choices[next].pop() as i32;
        let child = &mut children.nodes[len];
        let mut alive = step.take(&parents.nodes[next], choice, child);
        if let Some(following) = following {
            children.choices[len] = following.choices(child);
            alive &= !children.choices[len].is_empty();
        }
        len += usize::from(alive);
        next += usize::from(parents.choices[next].is_empty());
        taken += 1;
    }
    (parents.next, children.len) = (next, len);
    taken
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn sift<const WORDS: usize, const BLANKS: usize>(
    bounds: &[Bound<BLANKS>],
    batch: &mut Batch<WORDS, BLANKS>,
) {
    for bound in bounds {
        let mut kept = 0;
        for index in 0..batch.len {
            let allowed = bound.allows(&batch.nodes[index]);
            (batch.nodes[kept], batch.choices[kept]) = (batch.nodes[index], batch.choices[index]);
            kept += usize::from(allowed);
        }
        batch.len = kept;
    }
}
