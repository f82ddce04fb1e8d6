//! The geometry of a grid: which cells it has, and which runs of them must be words.

use std::collections::BTreeMap;
use std::fmt;

use munchhausen_core::Error;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The solver keeps a set of positions in a word as one `u32`.
pub(super) const LONGEST_WORD: u32 = 32;

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsShape")]
pub(super) struct Shape {
    pub width: u32,
    pub height: u32,
    /// 2, 3 or 4.
    pub dimensions: u32,
    /// Whether the columns may differ from the rows. Otherwise the grid is symmetric.
    pub double: bool,
}

impl Shape {
    pub fn validate(self) -> Result<(), Error> {
        let (kind, longest_side) = match self.dimensions {
            2 => ("grid", LONGEST_WORD),
            3 => ("cube", 20),
            4 => ("hypercube", 10),
            other => {
                return Err(Error::new(format!("--dim is 2, 3 or 4, not {other}")).in_field("dim"));
            }
        };
        if self.double && self.dimensions > 2 {
            Err(Error::new(format!("--double does not apply to a {kind}, only to --dim 2"))
                .in_field("double"))
        } else if self.width.min(self.height) == 0 {
            Err(Error::new("the size must be at least 1"))
        } else if self.width.max(self.height) > longest_side {
            Err(Error::past_limit(
                &format!("the side of the {kind}"),
                format!("{longest_side} letters"),
            ))
        } else if self.width != self.height && !self.double {
            let error = Error::new(format!(
                "a {}×{} grid cannot read the same across and down",
                self.width, self.height
            ));
            Err(error.with_help("a flat rectangle needs --double"))
        } else {
            Ok(())
        }
    }

    pub fn width(self) -> usize {
        self.width as usize
    }

    pub fn height(self) -> usize {
        self.height as usize
    }

    pub fn layers(self) -> usize {
        self.height().pow(self.dimensions - 2)
    }

    /// "a 6×6 word square", "an 8×8 word square".
    pub fn with_article(self) -> String {
        format!("{} {self}", if matches!(self.width, 8 | 11 | 18) { "an" } else { "a" })
    }

    pub fn size(self) -> String {
        format!(
            "{}{}",
            self.width,
            format!("×{}", self.height).repeat(self.dimensions as usize - 1)
        )
    }

    pub fn kind(self) -> &'static str {
        match self.dimensions {
            3 => "word cube",
            4 => "word hypercube",
            _ if self.width != self.height => "word rectangle",
            _ if self.double => "double word square",
            _ => "word square",
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.size(), self.kind())
    }
}

/// A grid with its symmetry folded away, so that places that must agree are one cell.
pub(super) struct Layout {
    /// The cells of each slot, in reading order. No slot holds a cell twice.
    pub slots: Vec<Vec<usize>>,
    /// For each cell, the slots through it and its position in each.
    pub crossings: Vec<Vec<(usize, usize)>>,
    /// The slot of each row as it is written down, layer after layer.
    pub rows: Vec<usize>,
}

impl Layout {
    pub fn of(shape: Shape) -> Self {
        if shape.double {
            Self::double(shape.width(), shape.height())
        } else {
            Self::symmetric(shape.width(), shape.dimensions)
        }
    }

    /// A square, cube or hypercube in which reordering a cell's coordinates keeps its letter.
    fn symmetric(side: usize, dimensions: u32) -> Self {
        let (mut cell_numbers, mut slot_numbers) = (BTreeMap::new(), BTreeMap::new());
        let mut slots = Vec::new();
        let mut rows = Vec::new();
        for row in 0..side.pow(dimensions - 1) {
            let place: Vec<_> =
                (0..dimensions - 1).map(|axis| row / side.pow(axis) % side).collect();
            let slot = number(&mut slot_numbers, place.clone());
            if slot == slots.len() {
                let cell = |position| number(&mut cell_numbers, [&place[..], &[position]].concat());
                slots.push((0..side).map(cell).collect());
            }
            rows.push(slot);
        }
        Self::new(cell_numbers.len(), slots, rows)
    }

    /// A rectangle whose rows and columns are free to differ. The rows are the first slots.
    fn double(width: usize, height: usize) -> Self {
        let across = (0..height).map(|y| (0..width).map(|x| y * width + x).collect());
        let down = (0..width).map(|x| (0..height).map(|y| y * width + x).collect());
        Self::new(width * height, across.chain(down).collect(), (0..height).collect())
    }

    fn new(cells: usize, slots: Vec<Vec<usize>>, rows: Vec<usize>) -> Self {
        let mut crossings = vec![Vec::new(); cells];
        for (slot, cells) in slots.iter().enumerate() {
            for (position, &cell) in cells.iter().enumerate() {
                crossings[cell].push((slot, position));
            }
        }
        Self { slots, crossings, rows }
    }
}

/// Numbers sets of coordinates in order of first appearance, whatever order each is given in.
fn number(numbers: &mut BTreeMap<Vec<usize>, usize>, mut coordinates: Vec<usize>) -> usize {
    coordinates.sort_unstable();
    let next = numbers.len();
    *numbers.entry(coordinates).or_insert(next)
}
