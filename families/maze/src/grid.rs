//! The rules of a maze of cells: which steps can be taken, and how long they are.

use std::sync::Arc;

use munchhausen_core::Error;
use munchhausen_core::input::{number, plain_signs};

use super::bits::Bits;
use super::labyrinth::Passages;
use super::octile::Octile;

pub(super) const MOST_CELLS: u64 = 400_000_000;
const LONGEST_SIDE: u64 = 1_000_000;
const MOST_FLOORS: u64 = 10_000;

/// A cell's place counts along the rows. A border of wall surrounds each floor, so that a step
/// within a floor is one addition.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub width: u32,
    pub height: u32,
    pub floors: u32,
    /// The places in a row with its border: a whole number of bytes of `open`.
    pub stride: u32,
    pub open: Bits,
    /// For each place, a bit for each side that is shut. Empty if open cells always join.
    pub shut: Vec<u8>,
    /// Whether the walls are lines between the cells, and not cells themselves.
    pub thin: bool,
    /// Whether the next floor is the one below.
    pub top_first: bool,
    pub diagonal: bool,
    /// The file that it was read from, where that shows more than the walls.
    pub picture: Option<Arc<Vec<u8>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    North,
    South,
    East,
    West,
    NextFloor,
    PreviousFloor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Straight(Side),
    Diagonal(Side, Side),
}

impl Side {
    pub const ALL: [Self; 6] =
        [Self::North, Self::South, Self::East, Self::West, Self::NextFloor, Self::PreviousFloor];

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

const STEPS: [Step; 10] = {
    use Side::{East, NextFloor, North, PreviousFloor, South, West};
    use Step::{Diagonal, Straight};
    [
        Straight(North),
        Straight(South),
        Straight(East),
        Straight(West),
        Straight(NextFloor),
        Straight(PreviousFloor),
        Diagonal(North, East),
        Diagonal(North, West),
        Diagonal(South, East),
        Diagonal(South, West),
    ]
};

impl Step {
    pub fn length(self) -> Octile {
        let is_diagonal = matches!(self, Self::Diagonal(..));
        Octile { straight: (!is_diagonal).into(), diagonal: is_diagonal.into() }
    }
}

impl Grid {
    /// That of a grid of this size, if it is within the limits.
    pub fn stride(width: u64, height: u64, floors: u64) -> Result<u64, Error> {
        if width.max(height) > LONGEST_SIDE {
            return Err(Error::past_limit("a side of the maze", format!("{LONGEST_SIDE} cells")));
        }
        if floors > MOST_FLOORS {
            return Err(Error::past_limit("the number of floors", MOST_FLOORS));
        }
        let stride = (width + 1).next_multiple_of(8);
        let places = stride * (floors * (height + 1) + 1);
        if width * height * floors > MOST_CELLS || places > 1 << 31 {
            return Err(Error::past_limit("the maze", format!("{MOST_CELLS} cells")));
        }
        Ok(stride)
    }

    /// A grid that is all wall.
    pub fn solid(width: u64, height: u64, floors: u64) -> Result<Self, Error> {
        let stride = Self::stride(width, height, floors)?;
        let places = stride * (floors * (height + 1) + 1);
        Ok(Self {
            width: width as u32,
            height: height as u32,
            floors: floors as u32,
            stride: stride as u32,
            open: Bits::empty(places as u32),
            shut: Vec::new(),
            thin: false,
            top_first: false,
            diagonal: false,
            picture: None,
        })
    }

    /// Shuts every side of every cell, until `join` opens it.
    pub fn with_sides_shut(self) -> Self {
        Self { shut: vec![u8::MAX; self.places() as usize], ..self }
    }

    pub fn join(&mut self, place: u32, side: Side) {
        let other = self.beyond(place, side);
        self.shut[place as usize] &= !(1 << side as u8);
        self.shut[other as usize] &= !(1 << side.opposite() as u8);
    }

    pub fn is_shut(&self, place: u32, side: Side) -> bool {
        self.shut.get(place as usize).is_some_and(|sides| sides >> side as u8 & 1 == 1)
    }

    pub fn cell_count(&self) -> u32 {
        self.width * self.height * self.floors
    }

    pub fn place(&self, x: u32, y: u32, floor: u32) -> u32 {
        (floor * (self.height + 1) + y + 1) * self.stride + x
    }

    /// X, Y and floor.
    pub fn cell(&self, place: u32) -> [u32; 3] {
        let row = place / self.stride - 1;
        [place % self.stride, row % (self.height + 1), row / (self.height + 1)]
    }

    pub fn open_cells(&self) -> impl Iterator<Item = u32> {
        (0..self.places()).filter(|&place| self.open.has(place))
    }

    /// The place on that side, which may be in the border or past the end.
    #[inline]
    pub fn beyond(&self, place: u32, side: Side) -> u32 {
        match side {
            Side::North => place.wrapping_sub(self.stride),
            Side::South => place + self.stride,
            Side::East => place + 1,
            Side::West => place - 1,
            Side::NextFloor => place + self.stride * (self.height + 1),
            Side::PreviousFloor => place.wrapping_sub(self.stride * (self.height + 1)),
        }
    }

    #[inline]
    pub fn through(&self, place: u32, side: Side) -> Option<u32> {
        let next = self.beyond(place, side);
        (self.open.has(next) && !self.is_shut(place, side)).then_some(next)
    }

    pub fn steps(&self) -> &'static [Step] {
        if self.diagonal { &STEPS } else { &STEPS[..6] }
    }

    /// Where a step leads. A diagonal one cuts no corner: both ways round must be open.
    #[inline]
    pub fn after(&self, place: u32, step: Step) -> Option<u32> {
        match step {
            Step::Straight(side) => self.through(place, side),
            Step::Diagonal(first, second) => {
                self.through(self.through(place, second)?, first)?;
                self.through(self.through(place, first)?, second)
            }
        }
    }

    pub fn up(&self) -> Side {
        if self.top_first { Side::PreviousFloor } else { Side::NextFloor }
    }

    pub fn step_name(&self, step: Step) -> &'static str {
        match step {
            Step::Straight(Side::North) => "N",
            Step::Straight(Side::South) => "S",
            Step::Straight(Side::East) => "E",
            Step::Straight(Side::West) => "W",
            Step::Straight(side) if side == self.up() => "U",
            Step::Straight(_) => "D",
            Step::Diagonal(Side::North, Side::East) => "NE",
            Step::Diagonal(Side::North, _) => "NW",
            Step::Diagonal(_, Side::East) => "SE",
            Step::Diagonal(..) => "SW",
        }
    }

    /// X, Y and floor of the cell with this name, be it wall or not.
    pub fn locate(&self, name: &str) -> Result<[u32; 3], Error> {
        let plain = plain_signs(name);
        let numbers: Result<Vec<i64>, _> =
            plain.trim_matches(['(', ')', ' ']).split(',').map(number::integer).collect();
        let cell = match numbers.as_deref() {
            Ok(&[x, y]) => [x, y, 0],
            Ok(&[x, y, floor]) => [x, y, floor],
            _ => {
                return Err(Error::new(format!("`{name}` does not name a cell"))
                    .with_help("write X,Y from 0 at the top left, or X,Y,FLOOR"));
            }
        };
        let sides = [self.width, self.height, self.floors];
        if !cell.iter().zip(sides).all(|(at, side)| (0..side.into()).contains(at)) {
            let message = format!("the cell {name} is outside the {} maze", self.size());
            return Err(Error::new(message).with_help("cells count from 0,0 at the top left"));
        }
        Ok(cell.map(|at| at as u32))
    }

    /// "4×3", or "4×3×2" with floors.
    pub fn size(&self) -> String {
        match self.floors {
            1 => format!("{}×{}", self.width, self.height),
            floors => format!("{}×{}×{floors}", self.width, self.height),
        }
    }
}

impl Passages for Grid {
    type Length = Octile;
    const PLACE: &'static str = "cell";

    fn places(&self) -> u32 {
        self.stride * (self.floors * (self.height + 1) + 1)
    }

    #[inline]
    fn leaving(&self, place: u32, mut visit: impl FnMut(u32, &Octile)) {
        for &step in self.steps() {
            if let Some(next) = self.after(place, step) {
                visit(next, &step.length());
            }
        }
    }

    fn name(&self, place: u32) -> String {
        let [x, y, floor] = self.cell(place);
        if self.floors == 1 { format!("{x},{y}") } else { format!("{x},{y},{floor}") }
    }

    fn find(&self, name: &str) -> Result<u32, Error> {
        let [x, y, floor] = self.locate(name)?;
        let place = self.place(x, y, floor);
        if !self.open.has(place) {
            return Err(Error::new(format!("the cell {name} is a wall"))
                .with_help("X counts columns and Y rows, both from 0 at the top left"));
        }
        Ok(place)
    }

    fn written(&self, length: &Octile) -> String {
        length.to_string()
    }

    fn roughly(&self, length: &Octile) -> f64 {
        f64::from(length.straight) + f64::from(length.diagonal) * std::f64::consts::SQRT_2
    }
}
