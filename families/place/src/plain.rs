//! The checker's search: one value after another from the highest, one stamp at a time.
//!
//! If a lower value had more stamps than a higher one, exchanging them would raise the total. So
//! in a best board the classes never grow, and classes of one size can trade values freely: they
//! are tried in the order of their first cells alone. A branch ends when the total is out of reach
//! even if every later class is as large as this one, or as large as the empty cells of the
//! diagonals allow. It uses no symmetry, and no memory beyond the board.

use std::ops::ControlFlow::{self, Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::Puzzle;

/// Takes a board, and the number of boards that come from it when equal classes trade values.
type Visit<'a> = dyn FnMut(&[u32], u128) -> ControlFlow<()> + 'a;
/// Breaks with the limit that was met, or with none if the visitor has seen enough.
type Flow = ControlFlow<Option<Stop>>;

pub(super) fn share_a_line(side: usize, one: usize, other: usize) -> bool {
    let (across, down) = ((one % side).abs_diff(other % side), (one / side).abs_diff(other / side));
    across == 0 || down == 0 || across == down
}

/// Visits the boards that reach `target`, among those whose classes never grow and that leave no
/// cell empty while a value is unused. Every best board is of that kind.
pub(super) fn boards(
    puzzle: &Puzzle,
    target: u64,
    run: &Run,
    visit: &mut Visit<'_>,
) -> Result<ControlFlow<()>, Stop> {
    let (side, values) = (puzzle.side(), puzzle.highest_first());
    let (board, sizes) = (vec![0; side * side], Vec::new());
    match (Backtracking { side, values, target, board, sizes, steps: 0, run, visit }).next_class(0)
    {
        Continue(()) => Ok(Continue(())),
        Break(stop) => stop.map_or(Ok(Break(())), Err),
    }
}

struct Backtracking<'a, 'b> {
    side: usize,
    values: Vec<u64>,
    target: u64,
    board: Vec<u32>,
    /// Of the classes so far, with the one that is being placed.
    sizes: Vec<usize>,
    steps: u64,
    run: &'a Run,
    visit: &'a mut Visit<'b>,
}

/// The columns and the two kinds of diagonal that a class has used.
type Lines = [u128; 3];

impl Backtracking<'_, '_> {
    fn next_class(&mut self, total: u64) -> Flow {
        let (class, last_size) = (self.sizes.len(), self.sizes.last().copied());
        let empty = self.board.len() - self.sizes.iter().sum::<usize>();
        if class == self.values.len() || empty == 0 {
            if total < self.target {
                return Continue(());
            }
            let runs = self.sizes.chunk_by(|one, next| one == next);
            let alike = runs.flat_map(|run| 1..=run.len() as u128).fold(1, u128::saturating_mul);
            return (self.visit)(&self.board, alike).map_break(|()| None);
        }
        let room = self.room();
        for size in (1..=last_size.unwrap_or(self.side).min(empty)).rev() {
            let stamps = |classes: usize| room[classes].min(classes * size) as u64;
            let later = self.values[class..].iter().enumerate();
            let hope: u64 = later.map(|(n, value)| value * (stamps(n + 1) - stamps(n))).sum();
            if total + hope < self.target {
                break;
            }
            let follows = |&value: &u32| u64::from(value) == self.values[class - 1];
            let from =
                if last_size == Some(size) { self.board.iter().position(follows) } else { None };
            self.sizes.push(size);
            self.stamp(from.unwrap_or(0), size, [0; 3], total)?;
            self.sizes.pop();
        }
        Continue(())
    }

    /// For each number of further classes, the stamps that the diagonals can still take.
    fn room(&self) -> Vec<usize> {
        let side = self.side;
        let mut empty = [vec![0; 2 * side], vec![0; 2 * side]];
        for cell in (0..side * side).filter(|&cell| self.board[cell] == 0) {
            empty[0][cell / side + cell % side] += 1;
            empty[1][side + cell / side - cell % side] += 1;
        }
        let on = |way: usize, classes: usize| empty[way].iter().map(|&n| classes.min(n)).sum();
        let left = self.values.len() - self.sizes.len();
        (0..=left).map(|classes| usize::min(on(0, classes), on(1, classes))).collect()
    }

    /// Places `left` more stamps of the current value, in cells from `from` on.
    fn stamp(&mut self, from: usize, left: usize, used: Lines, total: u64) -> Flow {
        if left == 0 {
            return self.next_class(total);
        }
        self.steps += 1;
        let polled = self.run.poll_task("searching plainly", self.steps, None);
        polled.map_or_else(|stop| Break(Some(stop)), Continue)?;
        let (side, value) = (self.side, self.values[self.sizes.len() - 1]);
        for row in from / side..=side - left {
            for column in from.saturating_sub(row * side)..side {
                let cell = row * side + column;
                if self.board[cell] != 0 {
                    continue;
                }
                let lines: Lines = [1 << column, 1 << (row + column), 1 << (side + row - column)];
                if (0..3).all(|kind| used[kind] & lines[kind] == 0) {
                    let used = [0, 1, 2].map(|kind| used[kind] | lines[kind]);
                    self.board[cell] = value as u32;
                    self.stamp((row + 1) * side, left - 1, used, total + value)?;
                    self.board[cell] = 0;
                }
            }
        }
        Continue(())
    }
}
