//! What is left to do once the given cells are filled in, which is all that the searches see.
//!
//! The open cells are the *blanks*. Numbers are counted from the first, so they run up from 0.

use super::super::rules::Shape;

pub(super) struct Blanks {
    /// The cell of each blank.
    pub cells: Vec<usize>,
    /// The three rows through each blank.
    pub rows_through: Vec<[usize; 3]>,
    /// What the blanks of each row must add up to.
    pub needs: Vec<i64>,
    /// The numbers that are not given, rising.
    pub numbers: Vec<i32>,
    /// How many rotations and reflections leave every given cell in place.
    pub symmetries: u64,
    /// Of boards that are images of each other, just one has the smaller number in the first
    /// blank of each of these pairs.
    pub rising: Vec<[usize; 2]>,
}

impl Blanks {
    /// `sums` has one for each row. `given` has one for each cell.
    pub fn new(shape: &Shape, sums: &[i64], given: &[Option<i32>]) -> Self {
        let cells: Vec<usize> = (0..given.len()).filter(|&cell| given[cell].is_none()).collect();
        let mut needs = sums.to_vec();
        for (cell, number) in given.iter().enumerate() {
            for row in shape.rows_through(cell) {
                needs[row] -= i64::from(number.unwrap_or(0));
            }
        }
        let mut group = shape.symmetries();
        group.retain(|to| (0..given.len()).all(|cell| given[cell].is_none() || to[cell] == cell));
        let symmetries = group.len() as u64;

        // A blank takes the least number of its orbit; then only the symmetries that fix it remain.
        let mut rising = Vec::new();
        for (blank, &cell) in cells.iter().enumerate() {
            let images = group.iter().filter_map(|to| cells.binary_search(&to[cell]).ok());
            rising.extend(images.filter(|&image| image != blank).map(|image| [blank, image]));
            group.retain(|to| to[cell] == cell);
        }
        rising.sort_unstable();
        rising.dedup();

        Self {
            rows_through: cells.iter().map(|&cell| shape.rows_through(cell)).collect(),
            numbers: (0..given.len() as i32).filter(|&n| !given.contains(&Some(n))).collect(),
            cells,
            needs,
            symmetries,
            rising,
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The blanks of a row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&blank| self.rows_through[blank].contains(&row))
    }

    /// One more than the largest number.
    pub fn span(&self) -> usize {
        self.numbers.last().map_or(1, |&last| last as usize + 1)
    }
}
