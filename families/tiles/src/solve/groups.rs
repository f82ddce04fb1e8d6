//! Which tiles share a pattern table. Tiles that are close at home get in each other's way
//! most, so groups are compact. Any split gives a true bound; a good one gives a high bound.

use munchhausen_core::sort::ThinSort;

use super::position::Grid;

/// Splits for square boards with the blank's home in the corner, by the size of their largest
/// group. The one for 5×5 in sixes is Korf and Felner's.
const DRAWN: [(usize, &str); 6] = [
    (4, "_abb aabb acdd ccdd"),
    (5, "_aab aaab ccbb cccb"),
    (6, "_abb aabb aabb accc"),
    (7, "_aaa aaaa bbbb cbbb"),
    (8, "_aaa aaaa bbbb bbbb"),
    (6, "_aabb aaabb ccabb ccddd ccddd"),
];

/// Splits all cells but `blank_home` into sets of at most `size`.
pub(super) fn split(grid: Grid, blank_home: usize, size: usize) -> Vec<u64> {
    let fits = |&&(most, drawing): &&(usize, &str)| {
        let side = drawing.split(' ').count();
        (most, side, side, 0) == (size, grid.width, grid.height, blank_home)
    };
    DRAWN
        .iter()
        .find(fits)
        .map_or_else(|| in_bands(grid, blank_home, size), |drawn| from_drawing(drawn.1))
}

fn from_drawing(drawing: &str) -> Vec<u64> {
    let cells_of = |letter| {
        let cells = drawing.bytes().filter(|&mark| mark != b' ').enumerate();
        cells.filter(|&(_, mark)| mark == letter).map(|(cell, _)| 1 << cell).sum()
    };
    (b'a'..=b'z').map(cells_of).take_while(|&set| set != 0).collect()
}

/// Cuts up a path that snakes through bands two rows deep.
fn in_bands(grid: Grid, blank_home: usize, size: usize) -> Vec<u64> {
    let mut path: Vec<usize> = (0..grid.cells()).filter(|&cell| cell != blank_home).collect();
    path.thin_sort_by_key(|&cell| {
        let (column, row) = grid.column_and_row(cell);
        // On a board of three rows, one band is more compact than a band and a line.
        let band = if grid.height == 3 { 0 } else { row / 2 };
        let along = if band % 2 == 0 { column } else { grid.width - column };
        (band, if grid.width == 2 { 0 } else { along }, row)
    });
    // A board and its transpose are cut from opposite ends, so that their bounds differ.
    if grid.width >= grid.height {
        path.reverse();
    }
    path.chunks(size).map(|cells| cells.iter().map(|&cell| 1 << cell).sum()).collect()
}
