//! The plain method: a textbook breadth-first search over lists of contents.

use std::collections::BTreeMap;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::layer::Layer;
use munchhausen_core::run::{Reservation, Stop};
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::LISTED_AMOUNTS;
use super::super::rules::{Goal, MOST_VESSELS, Rules};
use super::{Reach, Shortest};

/// The states at one depth, each with its number of shortest routes.
pub(super) type States<'a> = &'a mut dyn ExactSizeIterator<Item = (&'a [u64], &'a UBig)>;
type Visit<'a> = &'a mut dyn FnMut(States<'_>) -> bool;

/// Shows `visit` each layer that is fewer than `depth` steps away, for as long as it says so.
pub(super) fn flood(rules: &Rules, depth: u64, run: &Run, visit: Visit) -> Result<(), Stop> {
    match rules.capacities.len() {
        ..=3 => flood_in::<3>(rules, depth, run, visit),
        4..=6 => flood_in::<6>(rules, depth, run, visit),
        7..=16 => flood_in::<16>(rules, depth, run, visit),
        _ => flood_in::<MOST_VESSELS>(rules, depth, run, visit),
    }
}

fn flood_in<const ROOM: usize>(
    rules: &Rules,
    depth: u64,
    run: &Run,
    visit: Visit,
) -> Result<(), Stop> {
    let (vessels, steps) = (rules.capacities.len(), rules.steps());
    let start: [u64; ROOM] = std::array::from_fn(|at| rules.start.get(at).copied().unwrap_or(0));
    let (mut layer, mut seen, mut memory) =
        (Layer::of([start]), FxHashSet::default(), Reservation::default());
    for left in (0..depth).rev() {
        let mut states = layer.ways.iter().map(|(state, routes)| (&state[..vessels], routes));
        if layer.ways.is_empty() || !visit(&mut states) || left == 0 {
            break;
        }
        memory.grow_to((3 * (seen.len() + layer.ways.len()) * size_of_val(&start)) as u64, run)?;
        seen.extend(layer.ways.keys().copied());
        run.progress("searching the states", seen.len() as u64, None);
        let moves = |state: &[u64; ROOM], reach: &mut dyn FnMut(_)| {
            for &step in &steps {
                let mut after = *state;
                if rules.change(&mut after[..vessels], step).is_some() && !seen.contains(&after) {
                    reach(after);
                }
            }
        };
        layer = layer.next(&moves, run)?;
    }
    Ok(())
}

/// The number of routes to the goal states of a layer, if there are any.
pub(super) fn arrivals<'a>(
    layer: impl Iterator<Item = (&'a [u64], &'a UBig)>,
    goal: &Goal,
) -> Option<UBig> {
    let routes = layer.filter(|(contents, _)| goal.is_met(contents)).map(|(_, routes)| routes);
    Some(routes.sum::<UBig>()).filter(|routes| !routes.is_zero())
}

/// Among the routes of fewer than `depth` steps.
pub(super) fn shortest(
    rules: &Rules,
    goal: &Goal,
    depth: u64,
    run: &Run,
) -> Result<Shortest, Stop> {
    let (mut found, mut steps) = (None, 0..);
    flood(rules, depth, run, &mut |layer| {
        found = steps.next().zip(arrivals(layer, goal));
        found.is_none()
    })?;
    Ok(found)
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
    let (mut amounts, mut steps) = (FxHashMap::default(), 0);
    flood(rules, depth, run, &mut |layer| {
        for &amount in layer.flat_map(|(contents, _)| contents).filter(|&&amount| amount > 0) {
            amounts.entry(amount).or_insert(steps);
        }
        steps += 1;
        (amounts.len() as u64) < rules.largest()
    })?;
    Ok(amounts.into_iter().collect())
}
