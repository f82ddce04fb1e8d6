//! The shape of the board: its cells, its rows and its symmetries.

use munchhausen_core::sort::ThinSort;

/// The steps from the centre across the rows of each direction. They add up to 0.
pub(super) type Place = [i32; 3];

pub(super) const DIRECTIONS: [&str; 3] = ["across", "falling to the left", "falling to the right"];

pub(super) struct Shape {
    pub order: usize,
    /// The cells in reading order.
    pub places: Vec<Place>,
}

impl Shape {
    pub fn new(order: u32) -> Self {
        let reach = order as i32 - 1;
        let row = |down: i32| {
            let steps = (-reach).max(-reach - down)..=reach.min(reach - down);
            steps.map(move |right| [down, -down - right, right])
        };
        let places = (-reach..=reach).flat_map(row).collect();
        Self { order: order as usize, places }
    }

    pub fn rows_each_way(&self) -> usize {
        2 * self.order - 1
    }

    /// The three rows through a cell. Rows are numbered by direction, then from the top or left.
    pub fn rows_through(&self, cell: usize) -> [usize; 3] {
        let [down, left, right] = self.places[cell];
        let row = |step: i32| (step + self.order as i32 - 1) as usize;
        [row(down), self.rows_each_way() + row(-left), 2 * self.rows_each_way() + row(right)]
    }

    /// The cells of each row.
    pub fn rows(&self) -> Vec<Vec<usize>> {
        let mut rows = vec![Vec::new(); 3 * self.rows_each_way()];
        for cell in 0..self.places.len() {
            for row in self.rows_through(cell) {
                rows[row].push(cell);
            }
        }
        rows
    }

    /// The different rotations and reflections, each as the cell to which it takes each cell.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let mut symmetries = Vec::new();
        for axes in [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [2, 1, 0], [1, 0, 2]] {
            for sign in [1, -1] {
                let image = |place: &Place| self.cell_at(axes.map(|axis| sign * place[axis]));
                symmetries.push(self.places.iter().map(image).collect());
            }
        }
        symmetries.thin_sort_by(Ord::cmp);
        symmetries.dedup();
        symmetries
    }

    fn cell_at(&self, [down, _, right]: Place) -> usize {
        self.places.partition_point(|place| (place[0], place[2]) < (down, right))
    }
}

/// The lengths of the rows of one direction.
pub(super) fn lengths(order: u32) -> impl Iterator<Item = usize> {
    let (shortest, longest) = (order as usize, 2 * order as usize - 1);
    (shortest..longest).chain((shortest..=longest).rev())
}

/// Something for each cell, cut into the rows across.
pub(super) fn across<T>(order: u32, mut cells: &[T]) -> Vec<&[T]> {
    lengths(order).filter_map(|length| cells.split_off(..length)).collect()
}
