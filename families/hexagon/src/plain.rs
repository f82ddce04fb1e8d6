//! The checker's search: fill the cell that has the fewest numbers left to try, and then at once
//! each that is the last of its row.
//!
//! A number is left out only if some row through the cell would then pass its sum even with the
//! least unused numbers in its other open cells, or fall short of it with the greatest; or if it has
//! just one other, and the number that this would need is used. A branch
//! also ends if the rows, each weighted by its length, would pass their total even with the least
//! numbers nearest the centre. No symmetry is used: every board is met, and compared with its images.

use std::ops::ControlFlow::{Break, Continue};

use multiversion::multiversion;
use munchhausen_core::Run;
use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Rng, Stop, units};

use super::rules::Shape;
use super::{MOST_BOARD_ORDER, Puzzle};

const LONGEST_ROW: usize = 2 * MOST_BOARD_ORDER as usize - 1;
const MOST_WORDS: usize = (3 * MOST_BOARD_ORDER.pow(2)).div_ceil(64) as usize;
const LEAST_UNITS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tally {
    /// The boards that qualify.
    pub raw: u64,
    /// Those of them that no qualifying image precedes.
    pub distinct: u64,
}

/// Ends early once it has `enough` distinct boards.
pub(super) fn count(puzzle: &Puzzle, enough: u64, run: &Run) -> Result<Tally, Stop> {
    match puzzle.order {
        _ if !puzzle.shares_total() => Ok(Tally::default()),
        ..=5 => count_in::<1>(puzzle, enough, run),
        _ => count_in::<MOST_WORDS>(puzzle, enough, run),
    }
}

fn count_in<const WORDS: usize>(puzzle: &Puzzle, enough: u64, run: &Run) -> Result<Tally, Stop> {
    let shape = Shape::new(puzzle.order);
    let (rows, size) = (shape.rows(), shape.places.len());
    let rows_through = Vec::from_iter((0..size).map(|cell| shape.rows_through(cell)));
    let weight = |cell: usize| rows_through[cell].iter().map(|&row| rows[row].len() as i64).sum();
    let mut heaviest_first = Vec::from_iter((0..size).map(|cell| (weight(cell), cell)));
    heaviest_first.sort_unstable_by(|one, other| other.cmp(one));
    heaviest_first.retain(|&(_, cell)| puzzle.given_at(cell).is_none());
    let row = |cells: &Vec<usize>| Row {
        need: (puzzle.sum(cells.len()) - i128::from(puzzle.from) * cells.len() as i128) as i64,
        open: cells.len(),
        open_cells: cells.iter().sum(),
        length: cells.len() as i64,
    };
    let setting = Setting {
        puzzle,
        symmetries: shape.symmetries(),
        rows_through,
        heaviest_first,
        enough,
        run,
    };
    let unused: Bits<WORDS> = (0..size).collect();
    let mut root = Backtracking {
        setting: &setting,
        choices: vec![Bits::NONE; rows.len()],
        rows: rows.iter().map(row).collect(),
        board: vec![OPEN; size],
        unused,
        mirrored: unused.map(|number| Bits::<WORDS>::LAST as usize - number).collect(),
        trail: Vec::new(),
        tally: Tally::default(),
        nodes: 0,
    };
    let mut given = (0..size).filter_map(|cell| Some((cell, puzzle.given_at(cell)? - puzzle.from)));
    if !given.all(|(cell, number)| root.write(cell, number)) || !root.complete_rows(0) {
        return Ok(Tally::default());
    }

    let mut starts = vec![root];
    let _memory = run.reserve((LEAST_UNITS * size * 64) as u64)?;
    while (1..LEAST_UNITS).contains(&starts.len()) && !starts[0].is_full() {
        run.check()?;
        let mut parent = starts.remove(0);
        parent.branch(&mut |child| {
            starts.push(child.clone());
            Ok(())
        })?;
    }
    // In a mixed order, so that the pace of the first tells how long all will take.
    Rng::new(0, 0).shuffle(&mut starts);
    let unit = |unit: u64| {
        let mut search = starts[unit as usize].clone();
        search.fill().map(|()| search.tally)
    };
    let mut total = Tally::default();
    units::in_order(run, "counting the boards again", 0..starts.len() as u64, unit, |_, part| {
        total = Tally {
            raw: total.raw + part.raw,
            distinct: enough.min(total.distinct + part.distinct),
        };
        if total.distinct < enough { Continue(()) } else { Break(()) }
    })?;
    Ok(total)
}

const OPEN: i64 = -1;

struct Setting<'a> {
    puzzle: &'a Puzzle,
    symmetries: Vec<Vec<usize>>,
    rows_through: Vec<[usize; 3]>,
    /// The cells that are not given, with their weights.
    heaviest_first: Vec<(i64, usize)>,
    enough: u64,
    run: &'a Run,
}

#[derive(Clone)]
struct Row {
    /// What its open cells must add up to.
    need: i64,
    open: usize,
    /// The sum of their indexes, which names the last.
    open_cells: usize,
    length: i64,
}

/// Numbers count from the first, as 0.
#[derive(Clone)]
struct Backtracking<'a, const WORDS: usize> {
    setting: &'a Setting<'a>,
    rows: Vec<Row>,
    board: Vec<i64>,
    unused: Bits<WORDS>,
    /// The same from the last bit down.
    mirrored: Bits<WORDS>,
    /// The cells in the order in which they were filled.
    trail: Vec<usize>,
    /// Room for `tightest`: the numbers that the cells of each row may take.
    choices: Vec<Bits<WORDS>>,
    tally: Tally,
    nodes: u64,
}

impl<const WORDS: usize> Backtracking<'_, WORDS> {
    fn is_full(&self) -> bool {
        self.trail.len() == self.board.len()
    }

    fn fill(&mut self) -> Result<(), Stop> {
        self.setting.run.poll(self.nodes)?;
        self.nodes += 1;
        if self.is_full() {
            self.record();
        } else if self.tally.distinct < self.setting.enough {
            self.branch(&mut Self::fill)?;
        }
        Ok(())
    }

    fn branch(
        &mut self,
        go_on: &mut impl FnMut(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (filled, Some((cell, numbers))) = (self.trail.len(), tightest(self)) else {
            return Ok(());
        };
        for number in numbers {
            if self.write(cell, number as i64) && self.complete_rows(filled) {
                go_on(self)?;
            }
            while self.trail.len() > filled {
                self.erase();
            }
        }
        Ok(())
    }

    /// Fills the last cell of each row through a cell that was filled since the `next`th.
    fn complete_rows(&mut self, mut next: usize) -> bool {
        while let Some(&cell) = self.trail.get(next) {
            for row in self.setting.rows_through[cell] {
                let Row { open, need, open_cells, .. } = self.rows[row];
                if (open == 0 && need != 0) || (open == 1 && !self.write(open_cells, need)) {
                    return false;
                }
            }
            next += 1;
        }
        true
    }

    /// False if the number is not there to be used.
    fn write(&mut self, cell: usize, number: i64) -> bool {
        if !i32::try_from(number).is_ok_and(|number| self.unused.has(number)) {
            return false;
        }
        self.flip(number);
        self.board[cell] = number;
        self.trail.push(cell);
        for row in self.setting.rows_through[cell] {
            let row = &mut self.rows[row];
            (row.need, row.open, row.open_cells) =
                (row.need - number, row.open - 1, row.open_cells - cell);
        }
        true
    }

    fn flip(&mut self, number: i64) {
        self.unused.flip(number as i32);
        self.mirrored.flip(Bits::<WORDS>::LAST - number as i32);
    }

    fn erase(&mut self) {
        let Some(cell) = self.trail.pop() else { return };
        let number = std::mem::replace(&mut self.board[cell], OPEN);
        self.flip(number);
        for row in self.setting.rows_through[cell] {
            let row = &mut self.rows[row];
            (row.need, row.open, row.open_cells) =
                (row.need + number, row.open + 1, row.open_cells + cell);
        }
    }

    fn record(&mut self) {
        let Setting { puzzle, symmetries, .. } = self.setting;
        let precedes = |to: &Vec<usize>| {
            let keeps = |cell: usize| puzzle.given_at(cell).is_none() || to[cell] == cell;
            to.iter().map(|&cell| &self.board[cell]).lt(&self.board) && (0..to.len()).all(keeps)
        };
        self.tally.distinct += u64::from(!symmetries.iter().any(precedes));
        self.tally.raw += 1;
    }
}

/// An open cell and the numbers that it may take, unless the branch is dead.
#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
fn tightest<const WORDS: usize>(
    search: &mut Backtracking<'_, WORDS>,
) -> Option<(usize, Bits<WORDS>)> {
    let Backtracking { setting, rows, board, unused, mirrored, choices, .. } = search;
    let (mut low, mut high, last) = (*unused, *mirrored, i64::from(Bits::<WORDS>::LAST));
    // What so many cells can add up to, at the least and at the most.
    let mut sums = [[0; 2]; LONGEST_ROW];
    for cells in 1..rows.len() / 3 {
        let [least, most] = sums[cells - 1];
        sums[cells] = [least + low.pop() as i64, most + last - high.pop() as i64];
    }
    let from = |number: i64| {
        let shift = |word: usize| (number - 64 * word as i64).clamp(0, 64) as u32;
        Bits(std::array::from_fn(|word| u64::MAX.unbounded_shl(shift(word))))
    };
    let mut room = 0;
    for (row, choices) in rows.iter().zip(&mut *choices).filter(|(row, _)| row.open > 0) {
        room += row.length * row.need;
        let [least, most] = sums[row.open - 1];
        *choices = *unused & from(row.need - most) & !from(row.need - least + 1);
        if row.open == 2 {
            choices.keep(mirrored, (last - row.need) as i32);
        }
    }
    let (mut lightest, mut best) = (*unused, (u32::MAX, 0, Bits::NONE));
    for &(weight, cell) in setting.heaviest_first.iter().filter(|(_, cell)| board[*cell] == OPEN) {
        room -= weight * lightest.pop() as i64;
        let [a, b, c] = setting.rows_through[cell].map(|row| choices[row]);
        let count = (a & b & c).0.iter().map(|word| word.count_ones()).sum();
        if count <= best.0 {
            best = (count, cell, a & b & c);
        }
    }
    (room >= 0).then_some((best.1, best.2))
}
