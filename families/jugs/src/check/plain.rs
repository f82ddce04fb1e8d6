//! The plain method: a textbook breadth-first search over lists of contents.

use std::collections::BTreeMap;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::{Reservation, Stop};
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::rules::{Goal, Rules};
use super::super::{LISTED_AMOUNTS, Step};
use super::{Reach, Shortest};

/// The states at one depth, each with its number of shortest routes.
pub(super) type Layer = FxHashMap<Vec<u64>, UBig>;

pub(super) struct Layers<'a> {
    rules: &'a Rules,
    run: &'a Run,
    steps: Vec<Step>,
    /// The states of the layers so far.
    pub seen: FxHashSet<Vec<u64>>,
    pub layer: Layer,
    pub depth: u64,
    memory: Reservation,
}

impl<'a> Layers<'a> {
    pub fn new(rules: &'a Rules, run: &'a Run) -> Self {
        let seen = FxHashSet::from_iter([rules.start.clone()]);
        let layer = Layer::from_iter([(rules.start.clone(), UBig::ONE)]);
        Self {
            rules,
            run,
            steps: rules.steps(),
            seen,
            layer,
            depth: 0,
            memory: Reservation::default(),
        }
    }

    pub fn advance(&mut self) -> Result<(), Stop> {
        let mut next = Layer::default();
        for (contents, routes) in &self.layer {
            self.run.check()?;
            for after in self.steps.iter().filter_map(|&step| self.rules.after(contents, step)) {
                if !self.seen.contains(&after) {
                    *next.entry(after).or_default() += routes;
                }
            }
            // A new state is held twice, in tables that may be half empty.
            let states = self.seen.len() + 2 * next.len();
            self.memory.grow_to((states * (8 * contents.len() + 100)) as u64, self.run)?;
        }
        self.seen.extend(next.keys().cloned());
        self.layer = next;
        self.depth += 1;
        Ok(())
    }
}

/// The number of routes to the goal states of a layer, if there are any.
pub(super) fn arrivals(layer: &Layer, goal: &Goal) -> Option<UBig> {
    let routes =
        layer.iter().filter(|(contents, _)| goal.is_met(contents)).map(|(_, routes)| routes);
    Some(routes.sum::<UBig>()).filter(|routes| !routes.is_zero())
}

/// Among the routes of fewer than `depth` steps.
pub(super) fn shortest(
    rules: &Rules,
    goal: &Goal,
    depth: u64,
    run: &Run,
) -> Result<Shortest, Stop> {
    let mut layers = Layers::new(rules, run);
    while layers.depth < depth && !layers.layer.is_empty() {
        if let Some(routes) = arrivals(&layers.layer, goal) {
            return Ok(Some((layers.depth, routes)));
        }
        layers.advance()?;
    }
    Ok(None)
}

/// The steps of one way round in a pair, taken one by one until the jugs are empty again.
pub(super) fn way_round(rules: &Rules, goal: &Goal, from: u32) -> Option<u64> {
    let next = |held: &Vec<u64>| {
        rules.after(held, rules.round_step(held, from)).filter(|next| *next != rules.start)
    };
    let steps =
        std::iter::successors(Some(rules.start.clone()), next).position(|held| goal.is_met(&held));
    steps.map(|steps| steps as u64).or(goal.is_met(&rules.capacities).then_some(2))
}

/// In fewer than `depth` steps.
pub(super) fn reach(rules: &Rules, depth: u64, run: &Run) -> Result<Reach, Stop> {
    let amounts = amounts(rules, depth, run)?;
    Ok((amounts.len() as u64, amounts.into_iter().take(LISTED_AMOUNTS).collect()))
}

/// The fewest steps to each amount, where those are fewer than `depth`.
pub(super) fn amounts(rules: &Rules, depth: u64, run: &Run) -> Result<BTreeMap<u64, u64>, Stop> {
    let mut amounts = BTreeMap::new();
    let mut layers = Layers::new(rules, run);
    while layers.depth < depth && !layers.layer.is_empty() {
        for &amount in layers.layer.keys().flatten().filter(|&&amount| amount > 0) {
            amounts.entry(amount).or_insert(layers.depth);
        }
        if amounts.len() as u64 == rules.largest() {
            break;
        }
        layers.advance()?;
    }
    Ok(amounts)
}
