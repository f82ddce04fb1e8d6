//! The checker's search on boards too large for tables: iterative deepening, with one bound.
//!
//! Every tile must cover its distance from home. And where tiles stand in their home row in the
//! wrong order, all but a rising sequence of them must leave the row and come back, which takes
//! two more moves each; so too in columns. A path is dropped when this bound shows that it cannot
//! end in time. Memory is one entry a move; time is exponential in what the bound misses.

use std::collections::BTreeSet;

use munchhausen_core::run::{Run, Stop};

use super::Puzzle;
use super::rules::{DIRECTIONS, cells_by_tile};

const COLUMN: usize = 0;
const ROW: usize = 1;

pub(super) struct Search {
    board: Vec<u16>,
    blank: usize,
    /// By cell: its column and row, and its neighbours.
    places: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    /// By tile, the column and row of its home.
    homes: Vec<[usize; 2]>,
    /// The cells of each column, and of each row.
    lines: [Vec<Vec<usize>>; 2],
    rising: Vec<usize>,
}

struct Visit {
    /// Where the blank was before, unless this is the start.
    previous: Option<usize>,
    bound: usize,
    tried: usize,
}

fn neighbours(puzzle: &Puzzle, cell: usize) -> impl Iterator<Item = usize> {
    DIRECTIONS.into_iter().filter_map(move |direction| puzzle.source(cell, direction))
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Self {
        let cells = 0..puzzle.start.len();
        let places: Vec<_> = cells.clone().map(|cell| puzzle.column_and_row(cell)).collect();
        let mut lines = [puzzle.width, puzzle.height].map(|count| vec![Vec::new(); count as usize]);
        for (cell, place) in places.iter().enumerate() {
            lines[COLUMN][place[COLUMN]].push(cell);
            lines[ROW][place[ROW]].push(cell);
        }
        Self {
            board: puzzle.start.clone(),
            blank: cells_by_tile(&puzzle.start)[0],
            neighbours: cells.map(|cell| neighbours(puzzle, cell).collect()).collect(),
            homes: cells_by_tile(&puzzle.goal).into_iter().map(|cell| places[cell]).collect(),
            places,
            lines,
            rising: Vec::new(),
        }
    }

    /// The length of the shortest solution, if it is less than `limit`.
    pub fn shortest_below(mut self, limit: usize, run: &Run) -> Result<Option<usize>, Stop> {
        // A move changes the bound by one, so every solution's length has the parity of the bound.
        for length in (self.bound()..limit).step_by(2) {
            run.progress("ruling out each shorter length", length as u64, None);
            if self.count(length, 1, run)? > 0 {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// The number of solutions of `length` moves, when none is shorter. It stops at `enough`.
    pub fn count(&mut self, length: usize, enough: u64, run: &Run) -> Result<u64, Stop> {
        let mut path = vec![Visit { previous: None, bound: self.bound(), tried: 0 }];
        let (mut found, mut steps) = (0, 0_u32);
        while let Some(visit) = path.last_mut() {
            run.poll(steps.into())?;
            steps = steps.wrapping_add(1);
            let (previous, bound) = (visit.previous, visit.bound);
            found += u64::from(bound == 0);
            let next = self.neighbours[self.blank].get(visit.tried).copied();
            visit.tried += 1;
            match next.filter(|_| bound > 0 && found < enough) {
                Some(cell) if Some(cell) == previous => {}
                Some(cell) => {
                    let (blank, bound) = (self.blank, self.bound_after(cell, bound));
                    if path.len() + bound <= length {
                        self.slide(cell);
                        path.push(Visit { previous: Some(blank), bound, tried: 0 });
                    }
                }
                None => {
                    path.pop();
                    previous.into_iter().for_each(|cell| self.slide(cell));
                }
            }
        }
        Ok(found)
    }

    fn slide(&mut self, cell: usize) {
        self.board.swap(self.blank, cell);
        self.blank = cell;
    }

    fn bound(&mut self) -> usize {
        let mut bound = 0;
        for axis in [COLUMN, ROW] {
            for (place, &tile) in
                self.places.iter().zip(&self.board).filter(|(_, tile)| **tile != 0)
            {
                bound += place[axis].abs_diff(self.homes[usize::from(tile)][axis]);
            }
            bound +=
                (0..self.lines[axis].len()).map(|line| self.detours(axis, line)).sum::<usize>();
        }
        bound
    }

    /// Only the moved tile's distance changes, and the detours of its home line if it enters or
    /// leaves that.
    fn bound_after(&mut self, cell: usize, bound: usize) -> usize {
        let blank = self.blank;
        let axis = if self.places[cell][ROW] == self.places[blank][ROW] { COLUMN } else { ROW };
        let home = self.homes[usize::from(self.board[cell])][axis];
        let [mut before, mut after] = [cell, blank].map(|at| self.places[at][axis].abs_diff(home));
        if before == 0 || after == 0 {
            before += self.detours(axis, home);
            self.slide(cell);
            after += self.detours(axis, home);
            self.slide(blank);
        }
        bound + after - before
    }

    /// The moves that the tiles at home in a line need in order to pass each other.
    fn detours(&mut self, axis: usize, line: usize) -> usize {
        // `rising[n]` is the least that a rising sequence of n + 1 tiles can end with.
        self.rising.clear();
        let mut tiles = 0;
        for &cell in &self.lines[axis][line] {
            let home = self.homes[usize::from(self.board[cell])];
            if cell != self.blank && home[axis] == line {
                tiles += 1;
                let along = home[1 - axis];
                let longest = self.rising.partition_point(|&end| end < along);
                match self.rising.get_mut(longest) {
                    Some(end) => *end = along,
                    None => self.rising.push(along),
                }
            }
        }
        2 * (tiles - self.rising.len())
    }
}

/// Every position that the start can reach, by making every move. For small boards.
pub(super) fn reachable(puzzle: &Puzzle, run: &Run) -> Result<BTreeSet<Vec<u16>>, Stop> {
    let mut seen = BTreeSet::from([puzzle.start.clone()]);
    let mut unexplored = vec![(puzzle.start.clone(), cells_by_tile(&puzzle.start)[0])];
    while let Some((board, blank)) = unexplored.pop() {
        run.check()?;
        for cell in neighbours(puzzle, blank) {
            let mut next = board.clone();
            next.swap(blank, cell);
            if seen.insert(next.clone()) {
                unexplored.push((next, cell));
            }
        }
    }
    Ok(seen)
}
