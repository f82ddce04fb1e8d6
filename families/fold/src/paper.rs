//! The rules: which cells a crease joins, and on which edge of the pile it lies.
//!
//! Cells are numbered from 0 here, and from 1 wherever a user sees them.

use super::Pair;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Crease {
    /// The smaller first.
    pub cells: [usize; 2],
    /// The creases across axis `a` lie on the edges `2a` and `2a + 1` by turns.
    pub edge: usize,
    /// Whether the smaller cell lies the same way up as cell 0.
    pub face_up: bool,
}

impl Crease {
    pub fn pair(self) -> Pair {
        self.cells.map(|cell| cell as u32 + 1)
    }

    /// In a valley the two fronts face each other.
    pub fn is_valley(self, levels: &[usize]) -> bool {
        self.face_up == (levels[self.cells[1]] < levels[self.cells[0]])
    }
}

pub(super) struct Paper {
    pub cells: usize,
    /// In order of their cells.
    pub creases: Vec<Crease>,
}

impl Paper {
    pub fn map(sides: &[u32]) -> Self {
        let cells = sides.iter().product::<u32>() as usize;
        let mut creases = Vec::new();
        for cell in 0..cells {
            let place = place(sides, cell);
            let face_up = place.iter().sum::<usize>().is_multiple_of(2);
            let mut stride = 1;
            for (axis, (&side, at)) in sides.iter().zip(place).enumerate() {
                if at + 1 < side as usize {
                    creases.push(Crease {
                        cells: [cell, cell + stride],
                        edge: 2 * axis + at % 2,
                        face_up,
                    });
                }
                stride *= side as usize;
            }
        }
        Self { cells, creases }
    }

    /// A strip with an even number of cells and its ends joined.
    pub fn ring(cells: usize) -> Self {
        let mut ring = Self::map(&[cells as u32]);
        ring.creases.insert(1, Crease { cells: [0, cells - 1], edge: 1, face_up: true });
        ring
    }
}

/// A cell's column, row and so on.
pub(super) fn place(sides: &[u32], mut cell: usize) -> Vec<usize> {
    let along = |&side: &u32| {
        let at = cell % side as usize;
        cell /= side as usize;
        at
    };
    sides.iter().map(along).collect()
}

/// How far down each cell lies, given the cells' numbers from the top.
pub(super) fn levels(order: &[u32]) -> Vec<usize> {
    let mut levels = vec![0; order.len()];
    for (level, &number) in order.iter().enumerate() {
        levels[number as usize - 1] = level;
    }
    levels
}
