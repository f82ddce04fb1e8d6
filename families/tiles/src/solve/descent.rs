//! An opening for large boards: a beam search for moves that take tiles towards home.
//!
//! Peeling spends about three moves on each step that a tile has to make, so a run of moves that
//! mostly help is a bargain. On a board that was scrambled by sliding, it may lead all the way
//! back. The beam favours tiles whose homes are far from the blank's, since the blank will not
//! pass there again. The search ends when it has stopped gaining. Time is the width times the depth.

use munchhausen_core::run::{Rng, Run, Stop};

use super::position::{MOVES, Position, reverse};

const MOVES_PER_STEP: usize = 4;
/// The number of moves without a gain after which it ends.
const PATIENCE: usize = 100;
/// Roughly the positions to keep over all depths, on a board that costs nothing to copy.
const BUDGET: usize = 2_000_000;
/// Copying so many cells takes as long as the rest of the work on a position.
const CELLS_PER_POSITION: usize = 1_000;

struct Node {
    position: Position,
    manhattan: usize,
    /// How much the tiles' weighted distances have changed since the start.
    score: i64,
    /// Tells positions apart. A clash only loses a candidate.
    hash: u64,
    last: Option<u8>,
}

/// The opening that leaves least to do, counting its own moves.
pub(super) fn opening(start: &Position, run: &Run) -> Result<Vec<u8>, Stop> {
    let grid = start.grid;
    let (exits, places, offsets) = (grid.exits(), grid.places(), grid.offsets());
    let distance = |cell: usize, home: usize| {
        usize::from(
            places[cell][0].abs_diff(places[home][0]) + places[cell][1].abs_diff(places[home][1]),
        )
    };
    let blank_home = start.blank_home();
    let weighted = |cell: usize, tile: usize| {
        let away = distance(cell, tile) as i64;
        (2 + distance(tile, blank_home) as i64) * away * (away + 2)
    };
    let mut rng = Rng::new(0, 0);
    let keys: Vec<[u64; 2]> = (0..grid.cells()).map(|_| [rng.next() | 1, rng.next()]).collect();
    let key = |cell: usize, tile: usize| keys[tile][0].wrapping_mul(keys[cell][1]);

    let manhattan = start.manhattan();
    let budget = BUDGET / (1 + grid.cells() / CELLS_PER_POSITION);
    let width = (budget / (2 * manhattan + PATIENCE)).clamp(16, 3_000);
    let most_moves = MOVES_PER_STEP * manhattan + PATIENCE;
    let _memory = run.reserve((width * (8 * most_moves + 4 * grid.cells() + 400)) as u64)?;

    let mut beam = vec![Node { position: start.clone(), manhattan, score: 0, hash: 0, last: None }];
    let mut trail: Vec<Vec<(u32, u8)>> = Vec::new();
    let (mut least_cost, mut best_depth) = (MOVES_PER_STEP * manhattan, 0);
    while beam[0].manhattan > 0 && trail.len() < best_depth + PATIENCE {
        run.check()?;
        let mut children = Vec::new();
        for (parent, node) in (0_u32..).zip(&beam) {
            let to = node.position.blank;
            let is_open =
                |&step: &u8| exits[to] >> step & 1 == 1 && node.last != Some(reverse(step));
            for step in MOVES.into_iter().filter(is_open) {
                let from = to.wrapping_add(offsets[usize::from(step)]);
                let tile = node.position.home(from);
                let score = node.score + weighted(to, tile) - weighted(from, tile);
                children.push((score, node.hash ^ key(from, tile) ^ key(to, tile), parent, step));
            }
        }
        children.sort_unstable();
        children.dedup_by_key(|&mut (_, hash, ..)| hash);
        children.truncate(width);
        trail.push(children.iter().map(|&(.., parent, step)| (parent, step)).collect());
        let grow = |(score, hash, parent, step): (i64, u64, u32, u8)| {
            let parent = &beam[parent as usize];
            let (mut position, to) = (parent.position.clone(), parent.position.blank);
            position.play(step);
            let tile = position.home(to);
            let manhattan = parent.manhattan + distance(to, tile) - distance(position.blank, tile);
            Node { position, manhattan, score, hash, last: Some(step) }
        };
        beam = children.into_iter().map(grow).collect();
        let cost = trail.len() + MOVES_PER_STEP * beam[0].manhattan;
        if cost < least_cost || beam[0].manhattan == 0 {
            (least_cost, best_depth) = (cost, trail.len());
        }
    }
    Ok(super::beam::moves_to_best(&trail[..best_depth]))
}
