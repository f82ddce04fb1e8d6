//! The picture: the grid, or its layers side by side. The page fills it in a word at a time.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Point, Scene, Shape};

use super::given::Given;
use super::layout::Shape as GridShape;
use super::lexicon::{BLANK, letters_of};
use super::show::{self, MOST_LAYERS_SHOWN};
use super::{Finding, Puzzle, Words};

/// The space around a layer, which also holds its name.
const GAP: f64 = 28.0;
const MOST_LAYERS_ABREAST: usize = 8;

/// Where the cells are drawn.
struct Sheet {
    shape: GridShape,
    cell: f64,
    abreast: usize,
    layers: usize,
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    Sheet::new(puzzle.shape).with_given(puzzle, show::task(puzzle))
}

pub(super) fn answer(case: &Case<Words>) -> Scene {
    let sheet = Sheet::new(case.puzzle.shape);
    let mut scene = sheet.with_given(&case.puzzle, show::headline(case));
    if let Finding::Grid { rows } = &case.outcome.finding {
        sheet.fill_in(&mut scene, &Given::new(&case.puzzle), rows);
    }
    scene
}

impl Sheet {
    fn new(shape: GridShape) -> Self {
        let layers = shape.layers().min(MOST_LAYERS_SHOWN);
        let cell = if layers == 1 { 52.0 } else { 34.0 };
        Self { shape, cell, abreast: layers.min(shape.height()).min(MOST_LAYERS_ABREAST), layers }
    }

    fn layer_size(&self) -> Point {
        (self.cell * self.shape.width() as f64, self.cell * self.shape.height() as f64)
    }

    /// The top left corner of a cell. Rows are numbered through all the layers.
    fn corner(&self, row: usize, column: usize) -> Point {
        let (layer, row) = (row / self.shape.height(), row % self.shape.height());
        let (width, height) = self.layer_size();
        let top = if self.layers == 1 { GAP / 2.0 } else { GAP };
        (
            GAP / 2.0 + (layer % self.abreast) as f64 * (width + GAP) + column as f64 * self.cell,
            top + (layer / self.abreast) as f64 * (height + 1.5 * GAP) + row as f64 * self.cell,
        )
    }

    fn letter(&self, row: usize, column: usize, letter: &str) -> Shape {
        let (x, y) = self.corner(row, column);
        Shape::text((x + self.cell / 2.0, y + self.cell / 2.0), 0.58 * self.cell, letter).bold()
    }

    /// The empty grid with the given letters, on tinted cells.
    fn with_given(&self, puzzle: &Puzzle, title: String) -> Scene {
        let (width, height) = self.layer_size();
        let rows = self.layers * self.shape.height();
        let bottom = self.corner(rows - 1, 0).1 + self.cell + GAP / 2.0;
        let (right, note) = (self.abreast as f64 * (width + GAP), show::abridgement(self.shape));
        let mut scene = Scene::new(title, right, bottom + if note.is_some() { GAP } else { 0.0 });
        if let Some(note) = note {
            scene.add(Shape::text((right / 2.0, bottom + GAP / 2.0), 16.0, note));
        }
        for (row, pattern) in show::rows_as_given(puzzle).iter().enumerate().take(rows) {
            for (column, letter) in letters_of(pattern).enumerate() {
                let ink = if letter == BLANK { Ink::Paper } else { Ink::Tint(0) };
                scene.add(
                    Shape::rect(self.corner(row, column), self.cell, self.cell)
                        .fill(ink)
                        .stroke(Ink::Grey, 1.0),
                );
                if letter != BLANK {
                    scene.add(self.letter(row, column, letter));
                }
            }
        }
        for layer in 0..self.layers {
            let (x, y) = self.corner(layer * self.shape.height(), 0);
            scene.add(Shape::rect((x, y), width, height).fill(Ink::None).stroke(Ink::Dark, 2.0));
            if self.layers > 1 {
                let name = show::layer_name(self.shape, layer);
                scene
                    .add(Shape::text((x + width / 2.0, y - GAP / 2.0), 14.0, name).fill(Ink::Grey));
            }
        }
        scene
    }

    /// A frame for each word that adds letters, which appear wherever the symmetry repeats them.
    fn fill_in(&self, scene: &mut Scene, given: &Given, rows: &[String]) {
        let layout = &given.layout;
        let shown = || layout.rows.iter().zip(rows).take(self.layers * self.shape.height());
        let mut unwritten = vec![Vec::new(); layout.crossings.len()];
        for (row, (&slot, word)) in shown().enumerate() {
            for (column, (&cell, letter)) in
                layout.slots[slot].iter().zip(letters_of(word)).enumerate()
            {
                if given.letter(cell).is_none() {
                    unwritten[cell].push(self.letter(row, column, letter).fill(Ink::Accent));
                }
            }
        }
        if given.is_complete() {
            return;
        }
        scene.frame("The start");
        for (&slot, word) in shown() {
            let letters: Vec<_> = layout.slots[slot]
                .iter()
                .flat_map(|&cell| std::mem::take(&mut unwritten[cell]))
                .collect();
            if !letters.is_empty() {
                scene.frame(format!("Write {word}")).draw(format!("slot {slot}"), letters);
            }
        }
        let tinted = (0..layout.crossings.len()).any(|cell| given.letter(cell).is_some());
        scene.frame(if tinted { "The tinted letters were given." } else { "The finished grid" });
    }
}
