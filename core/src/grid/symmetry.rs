//! The rotations and reflections of a board, and counting boards with and without them.

use crate::claim::{Unconfirmed, require};
use crate::math::Big;
use crate::text::counted;

/// One of the eight ways to lay a square back on itself: swap x and y or not, then flip each.
#[derive(Clone, Copy)]
pub struct Symmetry {
    pub transpose: bool,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Symmetry {
    /// Those that keep the outline of a square or of another rectangle, the identity first.
    pub fn all(is_square: bool) -> impl Iterator<Item = Self> {
        let nth = |n| Self { flip_x: n & 1 != 0, flip_y: n & 2 != 0, transpose: n & 4 != 0 };
        (0..if is_square { 8 } else { 4 }).map(nth)
    }

    /// The image of a point in a rectangle that reaches from 0 to `right` and `bottom`.
    #[inline]
    pub fn point(self, (x, y): (i32, i32), (right, bottom): (i32, i32)) -> (i32, i32) {
        let (x, y) = if self.transpose { (y, x) } else { (x, y) };
        (if self.flip_x { right - x } else { x }, if self.flip_y { bottom - y } else { y })
    }
}

/// Eight for a square and four for any other rectangle, each as the image of every cell.
pub struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    pub fn of(width: usize, height: usize) -> Self {
        let corner = (width as i32 - 1, height as i32 - 1);
        let image = |symmetry: Symmetry, cell: usize| {
            let (x, y) = symmetry.point(((cell % width) as i32, (cell / width) as i32), corner);
            y as usize * width + x as usize
        };
        let map = |symmetry| (0..width * height).map(|cell| image(symmetry, cell)).collect();
        Self(Symmetry::all(width == height).map(map).collect())
    }

    pub fn maps(&self) -> &[Vec<usize>] {
        &self.0
    }

    /// How many of them leave the board as it is.
    pub fn keeping<T: PartialEq>(&self, board: &[T]) -> u32 {
        let keeps = |map: &&Vec<usize>| map.iter().zip(board).all(|(&to, cell)| board[to] == *cell);
        self.0.iter().filter(keeps).count() as u32
    }

    /// The same for all the images of a board.
    pub fn least<T: Ord + Copy>(&self, board: &[T]) -> Vec<T> {
        self.0.iter().map(|map| map.iter().map(|&to| board[to]).collect()).min().unwrap_or_default()
    }

    /// Whether the board is the least of its images under the maps that `admits` accepts.
    /// The image under a map has `board[map[cell]]` in each cell.
    pub fn is_least<T: Ord>(&self, board: &[T], admits: impl Fn(&[usize]) -> bool) -> bool {
        self.0.iter().all(|map| !admits(map) || board.iter().le(map.iter().map(|&to| &board[to])))
    }
}

/// A count of boards. By Burnside's lemma, those that differ under the symmetries number the sum
/// over all boards of the symmetries that keep each, divided by the number of symmetries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardCount {
    raw: u128,
    kept: u128,
}

impl BoardCount {
    /// Adds `boards` boards, each left as it is by `keeping` symmetries.
    pub fn add(&mut self, boards: u128, keeping: u32) {
        self.raw += boards;
        self.kept += boards * u128::from(keeping);
    }

    pub fn merge(&mut self, other: Self) {
        self.raw += other.raw;
        self.kept += other.kept;
    }

    pub fn raw(&self) -> Big {
        Big::of(self.raw)
    }

    pub fn distinct(&self, symmetries: &Symmetries) -> Big {
        Big::of(self.kept / symmetries.0.len() as u128)
    }

    /// Refutes an answer's counts unless they are these.
    pub fn confirm(&self, of: &Symmetries, count: &Big, raw: &Big) -> Result<(), Unconfirmed> {
        require(self.distinct(of) == *count && self.raw() == *raw, || {
            let boards = counted(self.distinct(of), "board");
            format!("the checker counts {boards}, and {} in all", self.raw)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_two_colourings_both_ways() {
        for (width, height, expected) in [(3, 3, 102), (3, 2, 24), (4, 1, 10), (1, 1, 2)] {
            let (symmetries, cells) = (Symmetries::of(width, height), width * height);
            let (mut tally, mut least) = (BoardCount::default(), 0);
            for bits in 0..1 << cells {
                let board: Vec<u32> = (0..cells).map(|cell| bits >> cell & 1).collect();
                tally.add(1, symmetries.keeping(&board));
                least += u32::from(symmetries.is_least(&board, |_| true));
            }
            assert_eq!((tally.distinct(&symmetries), least), (Big::of(expected), expected));
        }
    }
}
