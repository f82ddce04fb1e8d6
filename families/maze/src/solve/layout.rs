//! Where a cell's bits lie in memory during a breadth-first search.
//!
//! In a wide grid kept row by row, every row of the flood's edge is on a page of its own, and the
//! search slows as the maze grows. Cut into narrow upright strips, a page holds hundreds of rows.

use std::hint::select_unpredictable;

use super::super::grid::Grid;
use super::super::labyrinth::Passages;

const STRIP_WIDTH: u32 = 128;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// A cell's index is its place.
    Rows,
    Strips(Strips),
}

/// One strip after another, each row by row. The first is all wall.
#[derive(Clone, Copy)]
pub(super) struct Strips {
    stride: u32,
    /// The indices in a strip.
    size: u32,
}

impl Layout {
    pub fn of(grid: &Grid) -> Self {
        if grid.floors > 1 || !grid.shut.is_empty() || grid.stride <= STRIP_WIDTH {
            return Self::Rows;
        }
        let size = grid.places() / grid.stride * STRIP_WIDTH;
        Self::Strips(Strips { stride: grid.stride, size })
    }

    pub fn indices(self, grid: &Grid) -> usize {
        match self {
            Self::Rows => grid.places() as usize,
            Self::Strips(Strips { stride, size }) => {
                ((1 + stride.div_ceil(STRIP_WIDTH)) * size) as usize
            }
        }
    }

    #[inline]
    pub fn index(self, place: u32) -> u32 {
        let Self::Strips(Strips { stride, size }) = self else { return place };
        let (row, x) = (place / stride, place % stride);
        (1 + x / STRIP_WIDTH) * size + row * STRIP_WIDTH + x % STRIP_WIDTH
    }

    /// A bit for each index, set where the cell is open.
    pub fn open_bits(self, grid: &Grid) -> Vec<u8> {
        let Self::Strips(Strips { stride, size }) = self else { return grid.open.bytes.clone() };
        let [stride, size, width] = [stride, size, STRIP_WIDTH].map(|bits| bits as usize / 8);
        let mut bits = vec![0; self.indices(grid) / 8];
        for (y, row) in grid.open.bytes.chunks(stride).enumerate() {
            for (strip, part) in row.chunks(width).enumerate() {
                bits[(1 + strip) * size + y * width..][..part.len()].copy_from_slice(part);
            }
        }
        bits
    }
}

impl Strips {
    #[inline]
    pub fn neighbours(self, index: u32) -> [u32; 4] {
        let across = |edge| {
            select_unpredictable(index % STRIP_WIDTH == edge, self.size - (STRIP_WIDTH - 1), 1)
        };
        [
            index - STRIP_WIDTH,
            index - across(0),
            index + across(STRIP_WIDTH - 1),
            index + STRIP_WIDTH,
        ]
    }
}
