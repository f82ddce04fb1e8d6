//! Solves a board as people do: a row or column at a time, from the outside in.
//!
//! The line taken is a short side of what remains, away from the blank's home. All its tiles but
//! two are carried home one by one: the free cells then have no bottleneck, so the blank can
//! always get round. The last two are brought into a window of 2×3 and placed together. What is
//! left at the end is 2×2, where parity guarantees a solution. An n×n board takes O(n³) moves.
//!
//! Each tile is tried by several routes, and each line from both ends. The best is the one that
//! costs least, counting the work that it leaves for later.

use std::ops::Range;

use munchhausen_core::run::{Rng, Run, Stop};
use rayon::prelude::*;

use super::position::{Grid, Position};
use super::tile_mover::TileMover;

/// The part of the board that is not yet solved.
struct Rest {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Rest {
    fn grid(&self) -> Grid {
        Grid { width: self.columns.len(), height: self.rows.len() }
    }

    fn cells(&self, width: usize) -> Vec<usize> {
        let row_cells = |row| self.columns.clone().map(move |column| row * width + column);
        self.rows.clone().flat_map(row_cells).collect()
    }

    /// Removes a line. Returns its cells, each with the next two inwards.
    fn take_line(&mut self, grid: Grid, blank_home: usize) -> Vec<[usize; 3]> {
        let (home_column, home_row) = grid.column_and_row(blank_home);
        let (across, home, stride, along, pitch) = if self.rows.len() >= self.columns.len() {
            (&mut self.rows, home_row, grid.width, &self.columns, 1)
        } else {
            (&mut self.columns, home_column, 1, &self.rows, grid.width)
        };
        let depths = if home - across.start >= across.end - 1 - home {
            across.start += 1;
            [across.start - 1, across.start, across.start + 1]
        } else {
            across.end -= 1;
            [across.end, across.end - 1, across.end - 2]
        };
        along.clone().map(|at| depths.map(|depth| depth * stride + at * pitch)).collect()
    }

    /// This part as a puzzle of its own.
    fn cut_from(&self, position: &Position) -> Position {
        let cells = self.cells(position.grid.width);
        let renumber = |cell: usize| cells.partition_point(|&other| other < cell);
        let homes = cells.iter().map(|&cell| renumber(position.home(cell)) as u16).collect();
        Position { grid: self.grid(), homes, blank: renumber(position.blank) }
    }
}

pub(super) struct Peeled {
    pub moves: Vec<u8>,
    /// Each small puzzle that was left on the way, and the number of moves made by then.
    pub remainders: Vec<(usize, Position)>,
}

/// Solves a board that can be solved, with `trials` routes for each tile. Remainders of up to
/// `small` cells are kept.
pub(super) fn by_lines(
    start: &Position,
    trials: usize,
    small: usize,
    run: &Run,
) -> Result<Peeled, Stop> {
    let grid = start.grid;
    let mut rest = Rest { columns: 0..grid.width, rows: 0..grid.height };
    let mut mover = TileMover::new(start);
    let (mut moves, mut remainders) = (Vec::new(), Vec::new());
    while rest.grid().cells() > 4 {
        if rest.grid().cells() <= small {
            remainders.push((moves.len(), rest.cut_from(&mover.position)));
        }
        let cells = grid.cells() as u64;
        run.progress("placing tiles", cells - rest.grid().cells() as u64, Some(cells));
        let first_unit = 2 * rest.grid().cells() as u64;
        let line = rest.take_line(grid, start.blank_home());
        let mut ends = vec![line.clone()];
        if trials > 1 {
            ends.push(line.into_iter().rev().collect());
        }
        let attempts = ends.par_iter().enumerate().map(|(end, line)| {
            let mut attempt = mover.clone();
            solve_line(&mut attempt, line, trials, &mut run.rng(first_unit + end as u64), run)?;
            Ok(attempt)
        });
        let attempts = attempts.collect::<Result<Vec<_>, Stop>>()?;
        mover = attempts.into_iter().min_by_key(cost).unwrap_or(mover);
        moves.append(&mut mover.moves);
    }
    let window = rest.cells(grid.width);
    let tiles: Vec<_> = window.iter().copied().filter(|&cell| cell != start.blank_home()).collect();
    mover.arrange(&tiles, &window);
    moves.append(&mut mover.moves);
    Ok(Peeled { moves, remainders })
}

/// A step that a tile has yet to make takes about two moves.
fn cost(mover: &TileMover) -> usize {
    mover.moves.len() + 2 * mover.manhattan
}

fn solve_line(
    mover: &mut TileMover,
    line: &[[usize; 3]],
    trials: usize,
    rng: &mut Rng,
    run: &Run,
) -> Result<(), Stop> {
    let (singles, pair) = line.split_at(line.len() - 2);
    for &[tile, ..] in singles {
        run.check()?;
        keep_best(mover, trials, |mover, _| mover.carry(tile, tile, &[tile], rng));
        mover.locked[tile] = true;
    }
    let tiles = [pair[0][0], pair[1][0]];
    if tiles.iter().any(|&tile| mover.cell_of(tile) != tile) {
        let window = pair.as_flattened();
        keep_best(mover, trials.max(2), |mover, trial| {
            // The first tile waits in the other's home, from where both can be turned into place.
            let ([first, ..], [second, below, _]) = (pair[trial % 2], pair[1 - trial % 2]);
            mover.carry(first, second, &[second], rng);
            mover.locked[second] = true;
            mover.carry(second, below, window, rng);
            mover.lead_blank(window, mover.cell_of(second), rng);
            mover.locked[second] = false;
            mover.arrange(&tiles, window);
        });
    }
    tiles.into_iter().for_each(|tile| mover.locked[tile] = true);
    Ok(())
}

fn keep_best(mover: &mut TileMover, trials: usize, mut attempt: impl FnMut(&mut TileMover, usize)) {
    let before = mover.moves.len();
    let outcomes = (0..trials).map(|trial| {
        attempt(mover, trial);
        (cost(mover), mover.rewind(before))
    });
    let (_, moves) = outcomes.min().unwrap_or_default();
    moves.into_iter().for_each(|step| mover.play(step));
}
