//! A short solution, fast.
//!
//! A brief exact search catches boards that are nearly solved. Others are peeled line by line,
//! which always works, and a beam search then tries to do better from where little is left.
//! On large boards the same is tried again after an opening of helpful moves.
//! Every budget is a count of steps, so the solution is the same on every machine.

use munchhausen_core::run::{Run, Stop};

use super::conflicts::Conflicts;
use super::ida::{Round, Tree};
use super::line_by_line::by_lines;
use super::patterns::{Located, Plan};
use super::position::{Position, reverse};
use super::repeats::Repeats;
use super::{Bounds, beam, descent};

const EXACT_NODES: u64 = 300_000;
const EXACT_RUNS: u64 = 2_000;
/// Peeling takes about cells × (width + height) moves, times the trials for each tile.
const PEELING_BUDGET: usize = 600_000;
const MOST_TRIALS: usize = 16;
/// The most that is done after a limit has been met: one trial on 50×50.
const LAST_RESORT_BUDGET: usize = 250_000;
/// The beam tries the first remainder of at most so many cells, with groups of so many tiles.
const BEAMS: [(usize, usize); 4] = [(36, 3), (25, 4), (16, 5), (9, 4)];
const MOST_CELLS_WITHOUT_OPENING: usize = 25;
/// On boards more mixed than this, an opening gains nothing.
const MOST_OPENING_DISTANCE: usize = 3_000;
const BEAM_WIDTH: usize = 3_000;

fn peeling_work(start: &Position) -> usize {
    start.grid.cells() * (start.grid.width + start.grid.height)
}

/// Solves a board that can be solved. Each solution on the way is offered to `bounds`.
pub(super) fn solve(start: &Position, bounds: &mut Bounds, run: &Run) -> Result<Vec<u8>, Stop> {
    if let Some(moves) = nearly_solved(start, run)? {
        bounds.offer(moves.clone());
        return Ok(moves);
    }
    let mut moves = peel_and_finish(start, run)?;
    bounds.offer(moves.clone());
    if start.grid.cells() > MOST_CELLS_WITHOUT_OPENING && start.manhattan() <= MOST_OPENING_DISTANCE
    {
        let mut other = descent::opening(start, run)?;
        let mut position = start.clone();
        other.iter().for_each(|&step| position.play(step));
        other.extend(match nearly_solved(&position, run)? {
            Some(ending) => ending,
            None => peel_and_finish(&position, run)?,
        });
        moves = std::cmp::min_by_key(moves, without_reversals(&other), Vec::len);
        bounds.offer(moves.clone());
    }
    Ok(moves)
}

fn peel_and_finish(start: &Position, run: &Run) -> Result<Vec<u8>, Stop> {
    let trials = (PEELING_BUDGET / peeling_work(start)).clamp(1, MOST_TRIALS);
    let peeled = by_lines(start, trials, BEAMS[0].0, run)?;
    let moves = without_reversals(&peeled.moves);
    let mut tried = None;
    for (made, rest) in &peeled.remainders {
        let beam = BEAMS.iter().rfind(|&&(cells, _)| rest.grid.cells() <= cells);
        let Some(&(_, size)) = beam.filter(|_| beam != tried) else { continue };
        tried = beam;
        let (grid, home) = (rest.grid, rest.blank_home());
        let Some(plan) = (1..=size).rev().find_map(|size| Plan::new(grid, home, size)) else {
            continue;
        };
        let patterns = run.table(&format!("tiles beam {grid:?} {home}"), || plan.build(run))?;
        if let Some(ending) =
            beam::search(&Located::new(rest, patterns), BEAM_WIDTH, peeled.moves.len() - made, run)?
        {
            let better = without_reversals(&[&peeled.moves[..*made], &ending].concat());
            return Ok(std::cmp::min_by_key(moves, better, Vec::len));
        }
    }
    Ok(moves)
}

/// Any solution that takes no noticeable time, for a run that has met a limit.
pub(super) fn last_resort(start: &Position, run: &Run) -> Option<Vec<u8>> {
    let affordable = !start.grid.is_line() && peeling_work(start) <= LAST_RESORT_BUDGET;
    let peeled = affordable.then(|| by_lines(start, 1, 0, &run.without_limits()))?.ok()?;
    Some(without_reversals(&peeled.moves))
}

/// It never fails on a single line, where the bound is exact and there is no choice of moves.
fn nearly_solved(start: &Position, run: &Run) -> Result<Option<Vec<u8>>, Stop> {
    let repeats = Repeats::learn_unreserved(start.grid, EXACT_RUNS);
    let tree = Conflicts::new(start, &repeats);
    let (mut length, mut nodes) = (tree.lower_bound(), 0);
    while nodes < EXACT_NODES {
        let round = Round::new(&tree, length, run);
        if let Some(moves) = round.first_within(EXACT_NODES - nodes)? {
            return Ok(Some(moves));
        }
        nodes += round.nodes();
        length += 2;
    }
    Ok(None)
}

fn without_reversals(moves: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(moves.len());
    for &step in moves {
        if kept.pop_if(|last| *last == reverse(step)).is_none() {
            kept.push(step);
        }
    }
    kept
}
