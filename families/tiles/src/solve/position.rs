//! A board as the solvers see it: every tile is named by its home, the cell where it belongs.
//!
//! A move is the number of the direction in which the *blank* goes.

pub(super) const UP: u8 = 0;
pub(super) const LEFT: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 3;
pub(super) const MOVES: [u8; 4] = [UP, LEFT, RIGHT, DOWN];

pub(super) fn reverse(step: u8) -> u8 {
    3 - step
}

/// The size of a board. Cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn is_line(self) -> bool {
        self.width == 1 || self.height == 1
    }

    pub fn column_and_row(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// What each move adds, wrapping, to the number of the blank's cell.
    pub fn offsets(self) -> [usize; 4] {
        [self.width.wrapping_neg(), usize::MAX, 1, self.width]
    }

    fn neighbour(self, cell: usize, step: u8) -> Option<usize> {
        let (column, row) = self.column_and_row(cell);
        let inside = [row > 0, column > 0, column + 1 < self.width, row + 1 < self.height];
        let step = usize::from(step);
        inside[step].then(|| cell.wrapping_add(self.offsets()[step]))
    }

    /// For each cell, one bit for each move that stays on the board.
    pub fn exits(self) -> Vec<u8> {
        let bit = |cell, step| u8::from(self.neighbour(cell, step).is_some()) << step;
        (0..self.cells()).map(|cell| MOVES.iter().map(|&step| bit(cell, step)).sum()).collect()
    }

    /// The column and row of each cell, for loops that cannot afford to divide.
    pub fn places(self) -> Vec<[u16; 2]> {
        let places = (0..self.cells()).map(|cell| self.column_and_row(cell));
        places.map(|(column, row)| [column as u16, row as u16]).collect()
    }

    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.column_and_row(from), self.column_and_row(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub grid: Grid,
    /// The home of whatever is in each cell, the blank included.
    pub homes: Vec<u16>,
    pub blank: usize,
}

impl Position {
    /// `start` and `goal` hold the same numbers from 0, the blank, upwards.
    pub fn new(grid: Grid, start: &[u16], goal: &[u16]) -> Self {
        let mut home_of = vec![0; goal.len()];
        for (cell, &tile) in goal.iter().enumerate() {
            home_of[usize::from(tile)] = cell as u16;
        }
        let homes = start.iter().map(|&tile| home_of[usize::from(tile)]).collect();
        let blank = start.iter().take_while(|&&tile| tile != 0).count();
        Self { grid, homes, blank }
    }

    pub fn home(&self, cell: usize) -> usize {
        usize::from(self.homes[cell])
    }

    pub fn blank_home(&self) -> usize {
        self.home(self.blank)
    }

    pub fn play(&mut self, step: u8) {
        let next = self.blank.wrapping_add(self.grid.offsets()[usize::from(step)]);
        self.homes.swap(self.blank, next);
        self.blank = next;
    }

    /// The sum of the tiles' distances from home.
    pub fn manhattan(&self) -> usize {
        let tiles = (0..self.grid.cells()).filter(|&cell| cell != self.blank);
        tiles.map(|cell| self.grid.distance(cell, self.home(cell))).sum()
    }
}
