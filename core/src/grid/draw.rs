//! The picture of a chequered board.

use crate::picture::{Ink, Point, Scene, Shape};

pub const CELL: f64 = 48.0;
const MARGIN: f64 = 24.0;
/// Room for a title and a caption when the board is narrow.
const LEAST_WIDTH: f64 = 432.0;

pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// The colour of the dark squares, of which the bottom left is one.
    pub dark: Ink,
}

impl Grid {
    fn span(&self) -> f64 {
        (self.width as f64 * CELL + 2.0 * MARGIN).max(LEAST_WIDTH)
    }

    fn left(&self) -> f64 {
        (self.span() - self.width as f64 * CELL) / 2.0
    }

    pub fn centre(&self, cell: usize) -> Point {
        let (column, row) = ((cell % self.width) as f64, (cell / self.width) as f64);
        (self.left() + (column + 0.5) * CELL, (row + 0.5) * CELL)
    }

    /// The cell's square, less `inset` on every side.
    pub fn square(&self, cell: usize, inset: f64) -> Shape {
        let ((x, y), side) = (self.centre(cell), CELL - 2.0 * inset);
        Shape::rect((x - side / 2.0, y - side / 2.0), side, side)
    }

    /// A scene with the empty board as its backdrop.
    pub fn scene(&self, title: String) -> Scene {
        let (width, height) = (self.width as f64 * CELL, self.height as f64 * CELL);
        let mut scene = Scene::new(title, self.span(), height + MARGIN);
        for cell in 0..self.width * self.height {
            if (cell % self.width + self.height - cell / self.width) % 2 == 1 {
                scene.add(self.square(cell, 0.0).fill(self.dark));
            }
        }
        let rim = Shape::rect((self.left(), 0.0), width, height);
        scene.add(rim.fill(Ink::None).stroke(Ink::Grey, 1.5));
        scene
    }

    /// Names the columns from `a` and the rows from 1 upwards, as in chess.
    pub fn label(&self, scene: &mut Scene) {
        let below = self.height as f64 * CELL + MARGIN / 2.0;
        for (column, letter) in (0..self.width).zip('a'..='z') {
            scene.add(Shape::text((self.centre(column).0, below), 13.0, letter).fill(Ink::Grey));
        }
        for row in 0..self.height {
            let beside = (self.left() - MARGIN / 2.0, self.centre(row * self.width).1);
            scene.add(Shape::text(beside, 13.0, self.height - row).fill(Ink::Grey));
        }
    }
}
