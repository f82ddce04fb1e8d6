//! Good boards without a search of every case. They prove nothing unless they meet the row bound.
//!
//! If the side is prime to 6, giving each cell the class 2·row + column, modulo the side, fills the
//! board with full classes. Otherwise each class starts as a random permutation and trades columns
//! between two rows until no stamp shares a diagonal or lies on an earlier class. A trade costs
//! constant time, and a class usually needs a small multiple of side² of them.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use munchhausen_core::Run;
use munchhausen_core::run::{Rng, Stop, units};
use munchhausen_core::sort::ThinSort;

use super::super::{Board, MOST_SEARCHED_SIZE, Puzzle};
use super::{Bounds, stamped};

const TRADES_PER_CELL: usize = 200;
/// One trade in this many is kept though it adds a fault.
const RISK: usize = 64;

pub(super) fn improve(puzzle: &Puzzle, bounds: &mut Bounds, run: &Run) -> Result<(), Stop> {
    let side = puzzle.side();
    if matches!(side % 6, 1 | 5) {
        let class =
            |class| (0..side).map(move |row| row * side + (class + 2 * (side - row)) % side);
        bounds.offer(stamped(puzzle, (0..side).map(class)));
        return Ok(());
    }
    let attempts = match puzzle.size {
        ..=8 => 1,
        // Here the exhaustive search is slow, and trading tends to succeed.
        14..=MOST_SEARCHED_SIZE if puzzle.values.len() + 4 <= side => 2048,
        9..=MOST_SEARCHED_SIZE => 16,
        _ => u64::MAX,
    };
    let attempt = |unit| Ok(attempt(puzzle, &mut run.rng(unit), run));
    units::in_order(run, "trying boards", 0..attempts, attempt, |unit, board| {
        bounds.offer(board);
        if bounds.meet() {
            return ControlFlow::Break(());
        }
        if unit == 100 && attempts == u64::MAX {
            run.notice(
                "A board this large is proved only by meeting the row bound, which may never \
                 happen. Ctrl-C or --time-limit gives the best so far.",
            );
        }
        ControlFlow::Continue(())
    })
}

/// After a limit is met, the board has only the classes so far.
fn attempt(puzzle: &Puzzle, rng: &mut Rng, run: &Run) -> Board {
    let side = puzzle.side();
    let mut taken = vec![false; side * side];
    let mut classes = Vec::new();
    while classes.len() < puzzle.values.len() && taken.contains(&false) && run.check().is_ok() {
        let columns = Permutation::settled(side, &taken, rng);
        let wanted = columns.iter().enumerate().map(|(row, column)| row * side + column);
        let (mut class, mut used) = (Vec::new(), vec![[false; 4]; 2 * side]);
        for cell in wanted.chain(0..side * side) {
            let (row, column) = (cell / side, cell % side);
            let lines = [row, column, row + column, side + row - column].into_iter().enumerate();
            if !taken[cell] && lines.clone().all(|(kind, line)| !used[line][kind]) {
                lines.for_each(|(kind, line)| used[line][kind] = true);
                taken[cell] = true;
                class.push(cell);
            }
        }
        classes.push(class);
    }
    classes.thin_sort_by_key(|class| Reverse(class.len()));
    stamped(puzzle, classes)
}

struct Permutation<'a> {
    side: usize,
    taken: &'a [bool],
    /// The stamps on each diagonal of both kinds.
    diagonals: Vec<i32>,
    /// The pairs on one diagonal, and the stamps on taken cells.
    faults: i32,
}

impl<'a> Permutation<'a> {
    /// The column of each row, with as few faults as were found.
    fn settled(side: usize, taken: &'a [bool], rng: &mut Rng) -> Vec<usize> {
        let mut state = Self { side, taken, diagonals: vec![0; 4 * side], faults: 0 };
        let mut columns: Vec<usize> = (0..side).collect();
        rng.shuffle(&mut columns);
        (0..side).for_each(|row| state.change(row, columns[row], 1));
        let mut best = (state.faults, columns.clone());
        for _ in 0..TRADES_PER_CELL * side * side {
            if state.faults == 0 {
                break;
            }
            let (one, other, before) = (rng.below(side), rng.below(side), state.faults);
            if one == other || !state.is_at_fault(one, columns[one]) {
                continue;
            }
            state.trade(&mut columns, one, other);
            if state.faults > before + i32::from(rng.below(RISK) == 0) {
                state.trade(&mut columns, one, other);
            } else if state.faults < best.0 {
                best = (state.faults, columns.clone());
            }
        }
        best.1
    }

    fn diagonals_of(&self, row: usize, column: usize) -> [usize; 2] {
        [row + column, 3 * self.side + row - column]
    }

    fn is_at_fault(&self, row: usize, column: usize) -> bool {
        self.taken[row * self.side + column]
            || self.diagonals_of(row, column).iter().any(|&line| self.diagonals[line] > 1)
    }

    /// Adds a stamp if `by` is 1, and takes it away if it is -1.
    fn change(&mut self, row: usize, column: usize, by: i32) {
        self.faults += by * i32::from(self.taken[row * self.side + column]);
        for line in self.diagonals_of(row, column) {
            self.faults += by * self.diagonals[line].min(self.diagonals[line] + by);
            self.diagonals[line] += by;
        }
    }

    fn trade(&mut self, columns: &mut [usize], one: usize, other: usize) {
        [one, other].into_iter().for_each(|row| self.change(row, columns[row], -1));
        columns.swap(one, other);
        [one, other].into_iter().for_each(|row| self.change(row, columns[row], 1));
    }
}
