//! Which boards can reach the goal, and the one that a seed stands for.

use munchhausen_core::run::Rng;

use super::Puzzle;
use super::rules::cells_by_tile;

/// The fewest swaps that turn `board` into the goal, and the blank's distance from home.
pub(super) fn swaps_and_distance(puzzle: &Puzzle, board: &[u16]) -> (u32, u32) {
    let homes = cells_by_tile(&puzzle.goal);
    let mut seen = vec![false; board.len()];
    let mut cycles = 0;
    for mut cell in 0..board.len() {
        cycles += usize::from(!seen[cell]);
        while !std::mem::replace(&mut seen[cell], true) {
            cell = homes[usize::from(board[cell])];
        }
    }
    ((board.len() - cycles) as u32, puzzle.distance(cells_by_tile(board)[0], homes[0]) as u32)
}

/// Off a single line, parity is the only obstacle (Johnson and Story, 1879).
pub(super) fn can_solve(puzzle: &Puzzle, board: &[u16]) -> bool {
    if puzzle.is_line() {
        let is_tile = |tile: &&u16| **tile != 0;
        return board.iter().filter(is_tile).eq(puzzle.goal.iter().filter(is_tile));
    }
    let (swaps, distance) = swaps_and_distance(puzzle, board);
    swaps % 2 == distance % 2
}

/// Any board that can be solved, each as likely as another, except the goal itself. Stored answers
/// are checked against this, so a seed's board cannot change.
pub(super) fn deal(puzzle: &Puzzle, seed: u64) -> Vec<u16> {
    let (goal, mut rng) = (&puzzle.goal, Rng::new(seed, 0));
    loop {
        let mut board = goal.clone();
        if puzzle.is_line() {
            board.retain(|&tile| tile != 0);
            board.insert(rng.below(goal.len()), 0);
        } else {
            rng.shuffle(&mut board);
        }
        if (board != *goal || goal.len() == 1) && can_solve(puzzle, &board) {
            return board;
        }
    }
}
