//! The checker's search: fill the cell that has the fewest numbers left to try, and then at once
//! each that is the last of its row.
//!
//! A number is left out only if some row through the cell would then pass its sum even with the
//! least unused numbers in its other open cells, or fall short of it with the greatest. A branch
//! also ends if the rows, each weighted by its length, would pass their total even with the least
//! numbers nearest the centre. No symmetry is used: every board is met, and compared with its images.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use munchhausen_core::Run;
use munchhausen_core::run::{Rng, Stop, units};

use super::Puzzle;
use super::rules::Shape;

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
    if !puzzle.shares_total() {
        return Ok(Tally::default());
    }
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
    let (trail, unused, totals, below, ranks, tally) = Default::default();
    let (rows, board, is_used) =
        (rows.iter().map(row).collect(), vec![OPEN; size], vec![false; size]);
    let mut root = Backtracking {
        setting: &setting,
        rows,
        board,
        is_used,
        trail,
        unused,
        totals,
        below,
        ranks,
        tally,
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
struct Backtracking<'a> {
    setting: &'a Setting<'a>,
    rows: Vec<Row>,
    board: Vec<i64>,
    is_used: Vec<bool>,
    /// The cells in the order in which they were filled.
    trail: Vec<usize>,
    /// Room for `tightest`: the unused numbers, their running totals, how many are below each
    /// number, and the part of them that the cells of each row may take.
    unused: Vec<i64>,
    totals: Vec<i64>,
    below: Vec<usize>,
    ranks: Vec<Range<usize>>,
    tally: Tally,
    nodes: u64,
}

impl Backtracking<'_> {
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
        let (filled, Some((cell, numbers))) = (self.trail.len(), self.tightest()) else {
            return Ok(());
        };
        for number in numbers {
            if self.write(cell, number) && self.complete_rows(filled) {
                go_on(self)?;
            }
            while self.trail.len() > filled {
                self.erase();
            }
        }
        Ok(())
    }

    /// An open cell and the numbers that it may take, unless the branch is dead.
    fn tightest(&mut self) -> Option<(usize, Range<i64>)> {
        let Self { setting, rows, board, is_used, unused, totals, below, ranks, .. } = self;
        let (size, mut count) = (board.len(), 0);
        unused.resize(size + 1, 0);
        totals.resize(size + 2, 0);
        below.resize(size + 1, 0);
        for (number, &is_used) in (0..).zip(&*is_used) {
            (unused[count], totals[count + 1]) = (number, totals[count] + number);
            count += usize::from(!is_used);
            below[number as usize + 1] = count;
        }
        let (mut least, mut rank) = (0, 0);
        for &(weight, cell) in &setting.heaviest_first {
            least += weight * unused[rank] * i64::from(board[cell] == OPEN);
            rank += usize::from(board[cell] == OPEN);
        }
        if least > rows.iter().map(|row| row.length * row.need).sum() {
            return None;
        }
        let rank_of = |number: i64| below[number.clamp(0, size as i64) as usize];
        ranks.clear();
        ranks.extend(rows.iter().map(|row| {
            let others = row.open.saturating_sub(1);
            rank_of(row.need - (totals[count] - totals[count - others]))
                ..rank_of(row.need - totals[others] + 1)
        }));
        let open = setting.heaviest_first.iter().rev().filter(|(_, cell)| board[*cell] == OPEN);
        let choices = open.map(|&(_, cell)| {
            let [a, b, c] = setting.rows_through[cell].map(|row| &ranks[row]);
            (cell, a.start.max(b.start).max(c.start)..a.end.min(b.end).min(c.end))
        });
        let (cell, ranks) = choices.min_by_key(|(_, ranks)| ranks.len())?;
        (!ranks.is_empty()).then(|| (cell, unused[ranks.start]..unused[ranks.end - 1] + 1))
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
        let Some(is_used @ false) =
            usize::try_from(number).ok().and_then(|it| self.is_used.get_mut(it))
        else {
            return false;
        };
        (*is_used, self.board[cell]) = (true, number);
        self.trail.push(cell);
        for row in self.setting.rows_through[cell] {
            let row = &mut self.rows[row];
            (row.need, row.open, row.open_cells) =
                (row.need - number, row.open - 1, row.open_cells - cell);
        }
        true
    }

    fn erase(&mut self) {
        let Some(cell) = self.trail.pop() else { return };
        let number = std::mem::replace(&mut self.board[cell], OPEN);
        self.is_used[number as usize] = false;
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
