//! Dijkstra's method for a network, with a binary heap.
//!
//! Lengths are whole numbers of the finest decimal place, so sums are exact. They are machine
//! words when the total of all lengths fits in one, and big numbers otherwise.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::AddAssign;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::labyrinth::{Ends, Passages, sum};
use super::super::network::Network;
use super::super::route::Route;
use super::{Pace, Search, Shortest, count};

pub(super) fn search(
    network: &Network,
    ends: &Ends,
    counts: bool,
    run: &Run,
) -> Result<Search, Stop> {
    let _memory = run.reserve(64 * (network.names.len() + network.edges.len()) as u64)?;
    let lengths = || network.edges.iter().map(|edge| &edge.length);
    // A tentative distance may walk its last edge twice.
    if lengths().sum::<UBig>() < UBig::from(u64::MAX / 2) {
        let lengths: Vec<u64> = lengths().filter_map(|length| length.try_into().ok()).collect();
        search_with(network, &lengths, ends, counts, run)
    } else {
        search_with(network, &lengths().cloned().collect::<Vec<_>>(), ends, counts, run)
    }
}

fn search_with<Length>(
    network: &Network,
    lengths: &[Length],
    ends: &Ends,
    counts: bool,
    run: &Run,
) -> Result<Search, Stop>
where
    Length: Clone + Default + Ord + Into<UBig> + for<'a> AddAssign<&'a Length>,
{
    let start = ends.starts[0];
    let mut distances: Vec<Option<Length>> = vec![None; network.names.len()];
    let mut parents = vec![start; network.names.len()];
    let mut heap = BinaryHeap::from([Reverse((Length::default(), start))]);
    distances[start as usize] = Some(Length::default());
    let (mut settled, mut goals, mut nearest) = (Vec::new(), Vec::new(), None);
    let mut pace = Pace::new(run, "flooding the maze");
    while let Some(Reverse((distance, node))) = heap.pop() {
        if nearest.as_ref().is_some_and(|nearest| distance > *nearest) {
            break;
        }
        if distances[node as usize].as_ref() != Some(&distance) {
            continue;
        }
        pace.advance(1)?;
        if ends.is_goal(node) {
            goals.push(node);
            nearest = Some(distance);
            continue;
        }
        settled.push(node);
        for exit in network.exits(node) {
            let further = sum(&distance, &lengths[exit.edge as usize]);
            let known = &mut distances[exit.to as usize];
            if known.as_ref().is_none_or(|known| further < *known) {
                *known = Some(further.clone());
                parents[exit.to as usize] = node;
                heap.push(Reverse((further, exit.to)));
            }
        }
    }

    let shortest = nearest.map(|nearest| {
        let back = |&node: &u32| (node != start).then(|| parents[node as usize]);
        let trail = std::iter::successors(Some(goals[0]), back);
        let mut nodes: Vec<String> = trail.map(|node| network.name(node)).collect();
        nodes.reverse();
        let count = counts.then(|| {
            let mut tight = Vec::new();
            for &node in &settled {
                let distance = &distances[node as usize];
                for exit in network.exits(node) {
                    let further = distance.as_ref().map(|d| sum(d, &lengths[exit.edge as usize]));
                    if further == distances[exit.to as usize] {
                        tight.push((node, exit.to));
                    }
                }
            }
            count::routes(network.places(), &tight, start, &goals, run).ok()
        });
        let length = network.written(&nearest.into());
        Shortest { length, route: Route::Nodes { nodes }, count: count.flatten() }
    });
    Ok(Search { labelled: pace.done as u32, shortest })
}
