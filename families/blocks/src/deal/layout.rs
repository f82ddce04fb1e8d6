//! Rectangular pieces in a tray, as a dealer changes them.

use munchhausen_core::run::Rng;

use super::super::Metric;
use super::super::rules::{Board, Position};
use super::super::setup::{EMPTY, Setup, pieces_of};

/// The piece that must reach the goal.
const CHIEF: char = 'A';
const NAMES: &str = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijk";
/// Widths and heights, each as often as it should be tried.
const CARS: [(usize, usize); 8] = [(2, 1), (2, 1), (2, 1), (1, 2), (1, 2), (1, 2), (3, 1), (1, 3)];
const BLOCKS: [(usize, usize); 5] = [(2, 1), (2, 1), (1, 2), (1, 2), (1, 1)];
/// A tray of blocks has just so many empty cells, and a card at least two ninths of its own.
const GAPS: usize = 2;
const TRIES_TO_PLACE: usize = 200;

#[derive(Clone)]
pub(super) struct Layout {
    width: usize,
    cells: Vec<char>,
    goal: Vec<String>,
    pub has_cars: bool,
}

impl Layout {
    /// The red car at the exit, or a large square in the middle of the bottom edge.
    pub fn bare(width: usize, height: usize, has_cars: bool) -> Self {
        let mut layout =
            Self { width, cells: vec![EMPTY; width * height], goal: Vec::new(), has_cars };
        match has_cars {
            true => layout.put(CHIEF, (width - 2, (height - 1) / 2), (2, 1)),
            false => layout.put(CHIEF, ((width - 2) / 2, height - 2), (2, 2)),
        };
        Self { goal: layout.rows(), ..layout }
    }

    fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.width).map(String::from_iter).collect()
    }

    fn gaps(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == EMPTY).count()
    }

    /// The names of all pieces but the chief, in reading order.
    pub fn others(&self) -> Vec<char> {
        let first = |&(at, name): &(usize, &char)| {
            ![EMPTY, CHIEF].contains(name) && !self.cells[..at].contains(name)
        };
        self.cells.iter().enumerate().filter(first).map(|(_, &name)| name).collect()
    }

    /// Whether there was room.
    fn put(&mut self, name: char, (x, y): (usize, usize), (across, down): (usize, usize)) -> bool {
        let width = self.width;
        let cells = (y..y + down).flat_map(|y| (x..x + across).map(move |x| y * width + x));
        let fits =
            x + across <= width && cells.clone().all(|cell| self.cells.get(cell) == Some(&EMPTY));
        cells.filter(|_| fits).for_each(|cell| self.cells[cell] = name);
        fits
    }

    pub fn without(&self, name: char) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == name { EMPTY } else { cell });
        Self { cells: cells.collect(), ..self.clone() }
    }

    /// Adds one piece at random, if it leaves enough empty cells.
    fn add(&mut self, rng: &mut Rng) -> bool {
        let Some(name) = NAMES.chars().find(|name| !self.cells.contains(name)) else {
            return false;
        };
        let (height, gaps) = (self.cells.len() / self.width, self.gaps());
        let least_gaps = if self.has_cars { self.cells.len() * 2 / 9 } else { GAPS };
        (0..TRIES_TO_PLACE).any(|_| {
            let size = *rng.pick(if self.has_cars { &CARS[..] } else { &BLOCKS });
            let at = (rng.below(self.width), rng.below(height));
            // A car along the exit row would stop the red one for good, or be taken for it.
            let is_in_lane = self.has_cars && size.1 == 1 && at.1 == (height - 1) / 2;
            !is_in_lane && gaps >= least_gaps + size.0 * size.1 && self.put(name, at, size)
        })
    }

    pub fn changed(&self, rng: &mut Rng) -> Self {
        let (mut layout, mut others) = (self.clone(), self.others());
        rng.shuffle(&mut others);
        let taken = if self.has_cars { rng.below(3) } else { 1 + rng.below(3) };
        others.iter().take(taken).for_each(|&name| layout = layout.without(name));
        // A loose board has too many positions, so it is filled up.
        let loose = if self.has_cars { self.cells.len() / 3 } else { GAPS };
        let mut wanted = if taken == 0 { 1 } else { rng.below(taken + 2) };
        while (wanted > 0 || layout.gaps() > loose) && layout.add(rng) {
            wanted = wanted.saturating_sub(1);
        }
        layout
    }

    pub fn setup(&self) -> Setup {
        let (start, goal) = (self.rows(), Some(self.goal.clone()));
        let mut setup = Setup { goal, ..Setup::default() };
        for (name, cells) in pieces_of(&start).into_iter().filter(|_| self.has_cars) {
            if cells[0].1 == cells[1].1 { &mut setup.locked_y } else { &mut setup.locked_x }
                .push(name);
        }
        Setup { start, ..setup }
    }

    pub fn board(&self, metric: Metric) -> (Board, Position) {
        let (board, position) = self.setup().board(metric).expect("its pieces are rectangles");
        board.merged(&position)
    }

    /// The same pieces, at another position of its board.
    pub fn at(&self, board: &Board, position: &Position) -> Self {
        Self { cells: board.rows(position).concat().chars().collect(), ..self.clone() }
    }

    /// With the pieces lettered in reading order.
    pub fn words(&self) -> Vec<String> {
        let names = Vec::from_iter(self.others().into_iter().zip(NAMES.chars()));
        let renamed =
            |&cell: &char| names.iter().find(|name| name.0 == cell).map_or(cell, |name| name.1);
        let rows = Self { cells: self.cells.iter().map(renamed).collect(), ..self.clone() }.rows();
        match self.has_cars {
            true => vec!["--rush".into(), rows.concat()],
            false => vec![rows.join("/"), "--goal".into(), self.goal.join("/")],
        }
    }
}
