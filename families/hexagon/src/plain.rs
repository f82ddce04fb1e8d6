//! The checker's search: fill the cell that has the fewest numbers left to try.
//!
//! A number is left out only if some row through the cell would then pass its sum even with the
//! least unused numbers in its other open cells, or fall short of it with the greatest. A branch
//! also ends if the rows, each weighted by its length, would pass their total even with the least
//! numbers nearest the centre. No symmetry is used: every board is met, and compared with its images.

use std::ops::Range;

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::Puzzle;
use super::rules::Shape;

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
    let cells = 0..shape.places.len();
    let row = |length| Row {
        need: puzzle.sum(length) as i64,
        open: length,
        length: length as i64,
        ranks: 0..0,
    };
    let mut search = Backtracking {
        puzzle,
        symmetries: shape.symmetries(),
        rows_through: cells.clone().map(|cell| shape.rows_through(cell)).collect(),
        rows: shape.rows().iter().map(Vec::len).map(row).collect(),
        board: vec![0; cells.len()],
        open: Vec::new(),
        unused: puzzle.spare_numbers(),
        tally: Tally::default(),
        enough,
        nodes: 0,
    };
    for cell in cells {
        let weight = search.rows_through[cell].iter().map(|&row| search.rows[row].length).sum();
        match puzzle.given_at(cell) {
            Some(number) => search.write(cell, number),
            None => search.open.push((weight, cell)),
        }
    }
    search.open.sort_unstable();
    if search.rows.iter().all(|row| row.open > 0 || row.need == 0) {
        search.fill(run)?;
    }
    Ok(search.tally)
}

struct Row {
    /// What its open cells must add up to.
    need: i64,
    open: usize,
    length: i64,
    /// The part of `unused` that each of them may take.
    ranks: Range<usize>,
}

struct Backtracking<'a> {
    puzzle: &'a Puzzle,
    symmetries: Vec<Vec<usize>>,
    rows_through: Vec<[usize; 3]>,
    rows: Vec<Row>,
    board: Vec<i64>,
    /// The open cells with their weights, lightest first.
    open: Vec<(i64, usize)>,
    /// Rising.
    unused: Vec<i64>,
    tally: Tally,
    enough: u64,
    nodes: u64,
}

impl Backtracking<'_> {
    fn fill(&mut self, run: &Run) -> Result<(), Stop> {
        run.poll(self.nodes)?;
        self.nodes += 1;
        if self.is_too_heavy() {
            return Ok(());
        }
        let Some((index, ranks)) = self.tightest() else {
            self.record();
            return Ok(());
        };
        let (weight, cell) = self.open.remove(index);
        for rank in ranks {
            if self.tally.distinct >= self.enough {
                break;
            }
            let number = self.unused.remove(rank);
            self.write(cell, number);
            self.fill(run)?;
            self.erase(cell);
            self.unused.insert(rank, number);
        }
        self.open.insert(index, (weight, cell));
        Ok(())
    }

    fn is_too_heavy(&self) -> bool {
        let lightest = self.open.iter().rev().zip(&self.unused);
        let least: i64 = lightest.map(|((weight, _), number)| weight * number).sum();
        least > self.rows.iter().map(|row| row.length * row.need).sum()
    }

    /// A cell of `open`, and the part of `unused` that it may take.
    fn tightest(&mut self) -> Option<(usize, Range<usize>)> {
        for row in self.rows.iter_mut().filter(|row| row.open > 0) {
            let least = row.need - self.unused.iter().rev().take(row.open - 1).sum::<i64>();
            let most = row.need - self.unused.iter().take(row.open - 1).sum::<i64>();
            row.ranks = self.unused.partition_point(|&number| number < least)
                ..self.unused.partition_point(|&number| number <= most);
        }
        let ranks = |&(_, cell): &(i64, usize)| {
            let [a, b, c] = self.rows_through[cell].map(|row| &self.rows[row].ranks);
            a.start.max(b.start).max(c.start)..a.end.min(b.end).min(c.end)
        };
        self.open.iter().map(ranks).enumerate().min_by_key(|(_, ranks)| ranks.len())
    }

    fn write(&mut self, cell: usize, number: i64) {
        self.board[cell] = number;
        for row in self.rows_through[cell] {
            self.rows[row].need -= number;
            self.rows[row].open -= 1;
        }
    }

    fn erase(&mut self, cell: usize) {
        for row in self.rows_through[cell] {
            self.rows[row].need += self.board[cell];
            self.rows[row].open += 1;
        }
    }

    fn record(&mut self) {
        let precedes = |to: &Vec<usize>| {
            let image: Vec<i64> = to.iter().map(|&cell| self.board[cell]).collect();
            let keeps = |(given, number): (&Option<i64>, &i64)| given.is_none_or(|g| g == *number);
            image < self.board && self.puzzle.given.iter().zip(&image).all(keeps)
        };
        self.tally.distinct += u64::from(!self.symmetries.iter().any(precedes));
        self.tally.raw += 1;
    }
}
