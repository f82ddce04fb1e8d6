//! Where each floor of a grid lies in a picture, measured in cells.

use super::super::grid::Grid;

#[derive(Clone, Copy)]
pub(super) struct Floors {
    columns: u32,
    pitch: [u32; 2],
    /// The size of the whole picture.
    pub size: [u32; 2],
}

impl Floors {
    /// In reading order, one cell apart, and about half as wide again as high.
    pub fn of(grid: &Grid) -> Self {
        let pitch = [grid.width + 1, grid.height + 1];
        let ideal = 1.5 * f64::from(grid.floors) * f64::from(pitch[1]) / f64::from(pitch[0]);
        let rows = grid.floors.div_ceil((ideal.sqrt().ceil() as u32).clamp(1, grid.floors));
        let columns = grid.floors.div_ceil(rows);
        Self { columns, pitch, size: [columns * pitch[0] - 1, rows * pitch[1] - 1] }
    }

    /// The top left corner of a cell.
    pub fn corner(&self, [x, y, floor]: [u32; 3]) -> [u32; 2] {
        [floor % self.columns * self.pitch[0] + x, floor / self.columns * self.pitch[1] + y]
    }
}
