//! The solvers' board. A border of walls, wide enough for a knight, makes a step one addition.
//! A *spot* is an index into it.

use super::super::Task;
use super::super::rules::{Kind, Position};

const BORDER: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Open,
    /// The search has decided that it stays empty.
    Kept,
    /// A piece or a wall.
    Full,
}

pub(super) struct Table<'a> {
    pub task: &'a Task,
    stride: usize,
    steps: [Vec<isize>; 5],
    /// The spot of each square.
    pub spots: Vec<usize>,
    pub cells: Vec<Cell>,
    /// For each spot, a bit for each kind that may not stand there.
    barred: Vec<u8>,
    pub placed: Vec<(usize, Kind)>,
    /// The pieces of each kind that are still to be placed.
    pub stock: [usize; 5],
}

impl<'a> Table<'a> {
    pub fn new(task: &'a Task) -> Self {
        let (width, height) = task.size();
        let stride = width + 2 * BORDER;
        let spot = |square| (square / width + BORDER) * stride + square % width + BORDER;
        let spots: Vec<usize> = (0..width * height).map(spot).collect();
        let mut cells = vec![Cell::Full; stride * (height + 2 * BORDER)];
        spots.iter().for_each(|&spot| cells[spot] = Cell::Open);
        let offset = |&(across, down): &(isize, isize)| down * stride as isize + across;
        let steps = Kind::ALL.map(|kind| kind.steps().iter().map(offset).collect());
        let barred = vec![0; cells.len()];
        Self { task, stride, steps, spots, cells, barred, placed: Vec::new(), stock: task.stock() }
    }

    pub fn left(&self) -> usize {
        self.task.pieces.len() - self.placed.len()
    }

    pub fn kinds_left(&self) -> impl Iterator<Item = Kind> + use<> {
        let stock = self.stock;
        Kind::ALL.into_iter().filter(move |&kind| stock[kind as usize] > 0)
    }

    pub fn bar(&mut self, spot: usize, kind: Kind, barred: bool) {
        self.barred[spot] &= !(1 << kind as u8);
        self.barred[spot] |= u8::from(barred) << kind as u8;
    }

    pub fn allows(&self, spot: usize, kind: Kind) -> bool {
        let suits = |&(other, its_kind): &(usize, Kind)| {
            its_kind != kind || self.task.bishops.allow(self.stride, spot, other)
        };
        self.cells[spot] == Cell::Open
            && self.barred[spot] >> kind as u8 & 1 == 0
            && (kind != Kind::Bishop || self.placed.iter().all(suits))
    }

    pub fn put(&mut self, spot: usize, kind: Kind) {
        self.cells[spot] = Cell::Full;
        self.stock[kind as usize] -= 1;
        self.placed.push((spot, kind));
    }

    /// Takes off the piece at `index` of `placed`, where the last then takes its place.
    pub fn lift(&mut self, index: usize) -> (usize, Kind) {
        let (spot, kind) = self.placed.swap_remove(index);
        self.cells[spot] = Cell::Open;
        self.stock[kind as usize] += 1;
        (spot, kind)
    }

    /// For each direction, the spots to which a piece could move.
    #[inline]
    pub fn rays(&self, from: usize, kind: Kind) -> impl Iterator<Item: Iterator<Item = usize>> {
        let reach = if kind.slides() { usize::MAX } else { 1 };
        self.steps[kind as usize].iter().map(move |&step| {
            let mut spot = from;
            (0..reach).map_while(move |_| {
                spot = spot.wrapping_add_signed(step);
                (self.cells[spot] != Cell::Full).then_some(spot)
            })
        })
    }

    #[inline]
    pub fn moves_from(&self, spot: usize, kind: Kind) -> u32 {
        self.rays(spot, kind).map(|ray| ray.count() as u32).sum()
    }

    pub fn score(&self) -> i32 {
        let moves = self.placed.iter().map(|&(spot, kind)| self.moves_from(spot, kind));
        self.task.goal.score(moves.sum())
    }

    pub fn position(&self) -> Position {
        let mut position = Position::empty(self.task);
        for &(spot, kind) in &self.placed {
            let (row, column) = (spot / self.stride - BORDER, spot % self.stride - BORDER);
            position.squares[row * position.width + column] = Some(kind);
        }
        position
    }
}
