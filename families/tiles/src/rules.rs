//! What a board is, and how a tile moves.

use munchhausen_core::Error;

use super::{MOST_CELLS, MOST_QUICK_SIDE, Puzzle};

/// The ways that a tile can go, in the order in which solutions are listed.
pub(super) const DIRECTIONS: [char; 4] = ['D', 'R', 'L', 'U'];

pub(super) fn count_cells(width: u32, height: u32) -> Result<usize, Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::new("a board needs at least one row and one column")),
        cells if cells > MOST_CELLS as u64 => Err(too_many_cells()),
        cells => Ok(cells as usize),
    }
}

pub(super) fn too_many_cells() -> Error {
    Error::past_limit("the number of cells", MOST_CELLS)
}

/// 1, 2, … with the blank last.
pub(super) fn usual_goal(cells: usize) -> Vec<u16> {
    (1..=cells).map(|tile| (tile % cells) as u16).collect()
}

pub(super) fn has_each_tile_once(board: &[u16]) -> bool {
    let mut sorted = board.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().map(usize::from).eq(0..board.len())
}

/// By tile, the cell that it is in. The blank's comes first.
pub(super) fn cells_by_tile(board: &[u16]) -> Vec<usize> {
    let mut cells = vec![0; board.len()];
    for (cell, &tile) in board.iter().enumerate() {
        cells[usize::from(tile)] = cell;
    }
    cells
}

impl Puzzle {
    pub(super) fn columns(&self) -> usize {
        self.width as usize
    }

    /// Whether the board is one row or one column, where tiles cannot pass each other.
    pub(super) fn is_line(&self) -> bool {
        self.width == 1 || self.height == 1
    }

    pub(super) fn suits_quick(&self) -> bool {
        self.is_line() || self.width.max(self.height) <= MOST_QUICK_SIDE
    }

    pub(super) fn column_and_row(&self, cell: usize) -> [usize; 2] {
        [cell % self.columns(), cell / self.columns()]
    }

    pub(super) fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.column_and_row(from), self.column_and_row(to));
        from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
    }

    /// The sum of the tiles' distances from home. No solution is shorter.
    pub(super) fn total_distance(&self) -> usize {
        let journeys = cells_by_tile(&self.start).into_iter().zip(cells_by_tile(&self.goal));
        journeys.skip(1).map(|(from, to)| self.distance(from, to)).sum()
    }

    /// The cell whose tile would go in `direction` into the blank.
    pub(super) fn source(&self, blank: usize, direction: char) -> Option<usize> {
        let [column, row] = self.column_and_row(blank);
        match direction {
            'D' if row > 0 => Some(blank - self.columns()),
            'R' if column > 0 => Some(blank - 1),
            'L' if column + 1 < self.columns() => Some(blank + 1),
            'U' if row + 1 < self.height as usize => Some(blank + self.columns()),
            _ => None,
        }
    }
}
