//! Chooses the order of the steps, on which the size of the search depends.
//!
//! A beam search tries orders on a sample of the nodes at each depth, and keeps those that have
//! made the fewest nodes so far. It starts greedy, and is repeated with more effort while that
//! costs little beside the search that it predicts. Any order gives the same count. The plan
//! depends on the puzzle alone: not on the seed, the threads or the clock.

use std::collections::BTreeSet;

use munchhausen_core::Run;
use munchhausen_core::run::{Rng, Stop};
use munchhausen_core::sort::ThinSort;
use rayon::prelude::*;

use super::blanks::Blanks;
use super::bound;
use super::lattice::{self, Shifts};
use super::node::{Node, Pool};
use super::step::Step;

/// The width of the beam and the size of a sample, each with the search that is worth it.
const EFFORTS: [(usize, usize, f64); 3] = [(4, 64, 1e6), (16, 128, 2e7), (64, 512, 2e9)];
const WORTH_BOUNDS: f64 = 1e6;
const BOUNDS_SAMPLE: usize = 512;
const GREEDY_SAMPLE: usize = 8;
/// No plan would let a search with more steps finish.
const MOST_STEPS_WORTH_EFFORT: usize = 24;

#[derive(Clone)]
pub(super) struct Plan<const WORDS: usize, const BLANKS: usize> {
    pub root: Node<WORDS, BLANKS>,
    pub steps: Vec<Step<BLANKS>>,
    /// About how many nodes each step makes.
    pub widths: Vec<f64>,
}

/// The start of a plan.
struct Draft<const WORDS: usize, const BLANKS: usize> {
    plan: Plan<WORDS, BLANKS>,
    shifts: Shifts,
    sample: Vec<Node<WORDS, BLANKS>>,
}

/// A step that might come next in a draft.
struct Sequel<const BLANKS: usize> {
    draft: usize,
    step: Step<BLANKS>,
    shifts: Shifts,
    width: f64,
}

impl<const WORDS: usize, const BLANKS: usize> Plan<WORDS, BLANKS> {
    /// `None` if the sums alone leave no way.
    pub fn new(blanks: &Blanks, run: &Run) -> Result<Option<Self>, Stop> {
        let Some((filling, shifts)) = lattice::solve(blanks) else { return Ok(None) };
        let numbers = std::array::from_fn(|blank| filling.get(blank).map_or(0, |&n| n as i32));
        let mut root = Node { numbers, pool: Pool::of(&blanks.numbers) };
        let forced = |blank: &usize| !shifts.moves(*blank);
        let in_order =
            |pair: &[usize; 2]| !pair.iter().all(forced) || numbers[pair[0]] < numbers[pair[1]];
        if !(0..blanks.len()).filter(forced).all(|blank| root.pool.take(numbers[blank]))
            || !blanks.rising.iter().all(in_order)
        {
            return Ok(None);
        }
        let start = Self { root, steps: Vec::new(), widths: Vec::new() };
        let mut plan = start.completed(&shifts, blanks, 1, GREEDY_SAMPLE, run)?;
        for (beam, sample, worth) in EFFORTS {
            if plan.size() > worth && shifts.len() <= MOST_STEPS_WORTH_EFFORT {
                plan = start.completed(&shifts, blanks, beam, sample, run)?;
            }
        }
        plan.reduce();
        if plan.size() > WORTH_BOUNDS && shifts.len() <= MOST_STEPS_WORTH_EFFORT {
            plan.add_bounds(blanks, run)?;
        }
        Ok(Some(plan))
    }

    fn add_bounds(&mut self, blanks: &Blanks, run: &Run) -> Result<(), Stop> {
        let mut sample = vec![self.root];
        for depth in 1..self.steps.len() {
            sample = sampled_children(&sample, &self.steps[depth - 1], BOUNDS_SAMPLE);
            let open: Vec<usize> =
                self.steps[depth..].iter().flat_map(|s| s.settled.clone()).collect();
            let below = self.widths[depth..].iter().sum::<f64>() / self.widths[depth - 1];
            self.steps[depth].bounds = bound::learn(&mut sample, &open, below, blanks, run)?;
        }
        Ok(())
    }

    /// Hermite's normal form, in which the numbers of a sound node stay small however deep it is.
    fn reduce(&mut self) {
        for depth in 0..self.steps.len() {
            let (earlier, later) = self.steps.split_at_mut(depth);
            later[0].reduce(&mut self.root.numbers);
            earlier.iter_mut().for_each(|step| later[0].reduce(&mut step.shift));
        }
    }

    /// About how many nodes the search makes.
    pub fn size(&self) -> f64 {
        self.widths.iter().sum()
    }

    fn completed(
        &self,
        shifts: &Shifts,
        blanks: &Blanks,
        beam: usize,
        sample: usize,
        run: &Run,
    ) -> Result<Self, Stop> {
        let mut drafts =
            vec![Draft { plan: self.clone(), shifts: shifts.clone(), sample: vec![self.root] }];
        for _ in 0..shifts.len() {
            run.check()?;
            let each = drafts.par_iter().enumerate();
            let mut sequels: Vec<_> = each.flat_map_iter(|(i, d)| d.sequels(i, blanks)).collect();
            let cost = |sequel: &Sequel<BLANKS>| drafts[sequel.draft].plan.size() + sequel.width;
            sequels.thin_sort_by(|a, b| cost(a).total_cmp(&cost(b)));
            let mut seen = BTreeSet::<Vec<bool>>::new();
            let is_new = |sequel: &Sequel<BLANKS>| {
                let open = (0..blanks.len()).map(|blank| sequel.shifts.moves(blank)).collect();
                seen.insert(open)
            };
            let best: Vec<_> = sequels.into_iter().filter(is_new).take(beam).collect();
            drafts = best
                .into_par_iter()
                .map(|sequel| drafts[sequel.draft].extended(sequel, sample))
                .collect();
        }
        Ok(drafts.swap_remove(0).plan)
    }
}

impl<const WORDS: usize, const BLANKS: usize> Draft<WORDS, BLANKS> {
    fn sequels(&self, draft: usize, blanks: &Blanks) -> Vec<Sequel<BLANKS>> {
        let mut sequels: Vec<Sequel<BLANKS>> = Vec::new();
        for blank in 0..blanks.len() {
            if !sequels.iter().any(|sequel| sequel.step.settled.contains(&blank))
                && let Some((step, shifts)) = Step::settling(blank, &self.shifts, blanks)
            {
                let mut children = 0.0;
                for_each_child(&self.sample, &step, |_| children += 1.0);
                let parents = self.plan.widths.last().unwrap_or(&1.0);
                // A sample that dies out does not show that the search does.
                let unseen = 1.0 / (1 + step.settled.len()) as f64;
                let width = parents * (children + unseen) / self.sample.len().max(1) as f64;
                sequels.push(Sequel { draft, step, shifts, width });
            }
        }
        sequels
    }

    fn extended(&self, sequel: Sequel<BLANKS>, most: usize) -> Self {
        let sample = sampled_children(&self.sample, &sequel.step, most);
        let mut plan = self.plan.clone();
        plan.steps.push(sequel.step);
        plan.widths.push(sequel.width);
        Self { plan, shifts: sequel.shifts, sample }
    }
}

fn sampled_children<const WORDS: usize, const BLANKS: usize>(
    parents: &[Node<WORDS, BLANKS>],
    step: &Step<BLANKS>,
    most: usize,
) -> Vec<Node<WORDS, BLANKS>> {
    let (mut sample, mut seen, mut rng) = (Vec::new(), 0, Rng::new(0, 0));
    for_each_child(parents, step, |child| {
        seen += 1;
        if seen <= most {
            sample.push(*child);
        } else if let Some(slot) = sample.get_mut(rng.below(seen)) {
            *slot = *child;
        }
    });
    sample
}

fn for_each_child<const WORDS: usize, const BLANKS: usize>(
    parents: &[Node<WORDS, BLANKS>],
    step: &Step<BLANKS>,
    mut visit: impl FnMut(&Node<WORDS, BLANKS>),
) {
    for parent in parents {
        let (mut choices, mut child) = (step.choices(parent), *parent);
        while !choices.is_empty() {
            if step.take(parent, choices.pop() as i32, &mut child) {
                visit(&child);
            }
        }
    }
}
