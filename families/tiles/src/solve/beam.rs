//! Beam search: breadth first, keeping at each depth only the positions that the pattern tables
//! put nearest the goal. It proves nothing and may find nothing, but what it finds is short.
//! Time and memory are the width times the depth.

use munchhausen_core::run::{Run, Stop};
use rustc_hash::FxHashSet;

use super::batches::{BATCH, Batches, Stage};
use super::patterns::{Located, MOST_GROUPS};
use super::repeats::Repeats;

/// A solution of fewer than `to_beat` moves.
pub(super) fn search(
    start: &Located,
    width: usize,
    to_beat: usize,
    run: &Run,
) -> Result<Option<Vec<u8>>, Stop> {
    match start.patterns.views[0].tables.len() {
        ..=4 => search_with::<4>(start, width, to_beat, run),
        5..=7 => search_with::<7>(start, width, to_beat, run),
        _ => search_with::<MOST_GROUPS>(start, width, to_beat, run),
    }
}

fn search_with<const GROUPS: usize>(
    start: &Located,
    width: usize,
    to_beat: usize,
    run: &Run,
) -> Result<Option<Vec<u8>>, Stop> {
    // Only reversals are refused: the run that stands in for another may not be in the beam.
    let reversals = Repeats::learn_unreserved(start.position.grid, 0);
    let tree = Batches::<GROUPS>::new(start, &reversals);
    let _memory = run.reserve((width * (8 * to_beat + 12 * size_of_val(&tree.root))) as u64)?;
    let mut stage = Stage::new();
    let (mut beam, mut children) = (vec![tree.root], Vec::new());
    // For each depth and node: its parent, and the move from there.
    let mut trail: Vec<Vec<(u32, u8)>> = Vec::new();
    while beam.first().is_some_and(|best| best.bound() > 0) {
        run.check()?;
        let Some(left @ 1..) = to_beat.checked_sub(trail.len() + 1) else { return Ok(None) };
        // A child's trail is then its parent's place, and its move.
        for (node, place) in beam.iter_mut().zip(0..) {
            (node.left, node.trail) = (left.try_into().unwrap_or(u16::MAX), place);
        }
        children.clear();
        for batch in beam.chunks(BATCH) {
            tree.expand(batch, &mut stage, &mut children);
        }
        let mut ranking: Vec<_> = children
            .iter()
            .zip(0_u32..)
            .map(|(child, at)| (child.bounds[0] + child.bounds[1], at))
            .collect();
        ranking.sort_unstable();
        let mut seen = FxHashSet::with_capacity_and_hasher(width, Default::default());
        let ranked = ranking.iter().map(|&(_, at)| &children[at as usize]);
        beam.clear();
        beam.extend(ranked.filter(|child| seen.insert(&child.placements[0])).take(width));
        trail.push(
            beam.iter().map(|node| ((node.trail >> 2) as u32, node.trail as u8 & 3)).collect(),
        );
    }
    Ok((!beam.is_empty()).then(|| moves_to_best(&trail)))
}

/// Follows the parents back from the first node of the last depth.
pub(super) fn moves_to_best(trail: &[Vec<(u32, u8)>]) -> Vec<u8> {
    let (mut moves, mut at) = (vec![0; trail.len()], 0);
    for (step, nodes) in moves.iter_mut().zip(trail).rev() {
        (at, *step) = nodes[at as usize];
    }
    moves
}
