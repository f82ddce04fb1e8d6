//! The pieces, and how they move.

use super::{Bishops, Task};

/// From the piece that constrains a search most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Queen,
    King,
    Bishop,
    Knight,
    Rook,
}

/// Columns to the right, and rows down.
pub(super) type Step = (isize, isize);

const LINES: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
const LEAPS: [Step; 8] = [(1, 2), (-1, 2), (1, -2), (-1, -2), (2, 1), (-2, 1), (2, -1), (-2, -1)];

impl Kind {
    pub const ALL: [Self; 5] = [Self::Queen, Self::King, Self::Bishop, Self::Knight, Self::Rook];
    /// As players list them.
    pub const BY_RANK: [Self; 5] =
        [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub fn of(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    pub fn letter(self) -> char {
        ['Q', 'K', 'B', 'N', 'R'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["queen", "king", "bishop", "knight", "rook"][self as usize]
    }

    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Queen | Self::King => &LINES,
            Self::Rook => &LINES[..4],
            Self::Bishop => &LINES[4..],
            Self::Knight => &LEAPS,
        }
    }

    /// Whether it may repeat its step.
    pub fn slides(self) -> bool {
        !matches!(self, Self::King | Self::Knight)
    }
}

impl Bishops {
    /// Whether two bishops may stand on these squares, in rows of `width`.
    pub fn allow(self, width: usize, one: usize, other: usize) -> bool {
        let colour = |square: usize| (square / width + square % width) % 2;
        self == Self::Any || (colour(one) == colour(other)) == (self == Self::Same)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub width: usize,
    pub height: usize,
    /// In reading order, so the last rank comes first.
    pub squares: Vec<Option<Kind>>,
}

impl Position {
    pub fn empty(task: &Task) -> Self {
        let (width, height) = task.size();
        Self { width, height, squares: vec![None; width * height] }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (usize, Kind)> {
        self.squares.iter().enumerate().filter_map(|(square, &kind)| Some((square, kind?)))
    }

    /// For each direction, the squares that a piece could reach on an empty board.
    pub fn rays(&self, from: usize, kind: Kind) -> impl Iterator<Item: Iterator<Item = usize>> {
        let (column, row) = (from % self.width, from / self.width);
        let reach = if kind.slides() { isize::MAX } else { 1 };
        kind.steps().iter().map(move |&(across, down)| {
            (1..=reach).map_while(move |distance| {
                let column = column.checked_add_signed(across * distance)?;
                let row = row.checked_add_signed(down * distance)?;
                (column < self.width && row < self.height).then(|| row * self.width + column)
            })
        })
    }

    pub fn targets(&self, from: usize, kind: Kind) -> impl Iterator<Item = usize> {
        self.rays(from, kind).flat_map(|ray| ray.take_while(|&to| self.squares[to].is_none()))
    }

    pub fn moves(&self) -> u32 {
        self.pieces().map(|(square, kind)| self.targets(square, kind).count() as u32).sum()
    }

    /// Such as `d4`.
    pub fn name(&self, square: usize) -> String {
        let file = char::from(b'a' + (square % self.width) as u8);
        format!("{file}{}", self.height - square / self.width)
    }
}
