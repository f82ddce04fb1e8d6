//! Sets of cells as bits: the classes that fit in a set, and how many stamps a set can take.

use multiversion::multiversion;
use munchhausen_core::Run;
use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Reservation, Stop};

use super::super::MOST_SEARCHED_SIZE;

const SIDE: usize = MOST_SEARCHED_SIZE as usize;
/// Shorter lists are not worth reserving memory for.
const SHORT_LIST: usize = 1 << 10;

pub(super) type Cells<const WORDS: usize> = Bits<WORDS>;

/// The rows, the columns and the two kinds of diagonal.
pub(super) struct Lines<const WORDS: usize>([Vec<Cells<WORDS>>; 4]);

/// At index t, a bound on the stamps that t + 1 classes can put in some set of cells.
pub(super) type Room = [u16; SIDE];

impl<const WORDS: usize> Lines<WORDS> {
    pub fn of(side: usize) -> Self {
        let mut lines = [1, 1, 2, 2].map(|per_row| vec![Cells::NONE; per_row * (side - 1) + 1]);
        for cell in 0..side * side {
            let (row, column) = (cell / side, cell % side);
            let through = [row, column, row + column, side - 1 + row - column];
            for (parallel, line) in lines.iter_mut().zip(through) {
                parallel[line] |= Cells::one(cell);
            }
        }
        Self(lines)
    }

    /// A line takes no more stamps than it has cells in the set, nor more than one a class.
    pub fn room(&self, cells: Cells<WORDS>) -> Room {
        room(&self.0, cells)
    }
}

#[multiversion(targets("x86_64+avx2+popcnt", "x86_64+popcnt"))]
fn room<const WORDS: usize>(lines: &[Vec<Cells<WORDS>>; 4], cells: Cells<WORDS>) -> Room {
    let mut room = [u16::MAX; SIDE];
    for parallel in lines {
        let mut taken = [0; SIDE];
        for line in parallel {
            let mut length = 0;
            for (line, cells) in line.0.iter().zip(cells.0) {
                length += (line & cells).count_ones() as usize;
            }
            for (taken, more) in taken.iter_mut().zip(TAKEN_BY_LENGTH[length]) {
                *taken += more;
            }
        }
        for (room, taken) in room.iter_mut().zip(taken) {
            *room = taken.min(*room);
        }
    }
    room
}

/// The room in one line of each length.
static TAKEN_BY_LENGTH: [Room; SIDE + 1] = {
    let mut table = [[0; SIDE]; SIDE + 1];
    let mut index = SIDE;
    while index < SIDE * (SIDE + 1) {
        let (length, classes) = (index / SIDE, index % SIDE + 1);
        table[length][classes - 1] = if length < classes { length } else { classes } as u16;
        index += 1;
    }
    table
};

/// Classes of one size, in the order of their first cells.
pub(super) struct Classes<const WORDS: usize> {
    pub list: Vec<Cells<WORDS>>,
    _memory: Option<Reservation>,
}

impl<const WORDS: usize> Classes<WORDS> {
    /// Every class of `size` stamps in the `free` cells.
    pub fn within(free: Cells<WORDS>, side: usize, size: usize, run: &Run) -> Result<Self, Stop> {
        let mut rows = [0; SIDE];
        free.for_each(|cell| rows[cell / side] |= 1 << (cell % side));
        let found = Self { list: Vec::new(), _memory: None };
        let mut finder = Finder { side, rows, found, steps: 0, run };
        finder.fill(0, side - size, [0; 3], Cells::NONE)?;
        Ok(finder.found)
    }

    fn push(&mut self, class: Cells<WORDS>, run: &Run) -> Result<(), Stop> {
        let length = self.list.len();
        if length >= SHORT_LIST && length.is_power_of_two() {
            self._memory = Some(run.reserve(2 * length as u64 * size_of_val(&class) as u64)?);
        }
        self.list.push(class);
        Ok(())
    }
}

struct Finder<'a, const WORDS: usize> {
    side: usize,
    rows: [u32; SIDE],
    found: Classes<WORDS>,
    steps: u64,
    run: &'a Run,
}

impl<const WORDS: usize> Finder<'_, WORDS> {
    /// Exactly `skips` of the rows from `row` on stay empty.
    fn fill(
        &mut self,
        row: usize,
        skips: usize,
        [down, left, right]: [u32; 3],
        class: Cells<WORDS>,
    ) -> Result<(), Stop> {
        if row + skips == self.side {
            return self.found.push(class, self.run);
        }
        self.steps += 1;
        self.run.poll_task("listing ways to place one value", self.steps, None)?;
        let mut open = self.rows[row] & !(down | left | right);
        while open != 0 {
            let column = open.trailing_zeros() as usize;
            let bit = 1 << column;
            open ^= bit;
            let attacked = [down | bit, (left | bit) >> 1, (right | bit) << 1];
            self.fill(row + 1, skips, attacked, class | Cells::one(row * self.side + column))?;
        }
        if skips > 0 {
            self.fill(row + 1, skips - 1, [down, left >> 1, right << 1], class)?;
        }
        Ok(())
    }
}
