//! Carries single tiles about a board without disturbing the cells that are locked.
//!
//! Every step of the blank also moves some tile, nearer its home or farther from it. Routes are
//! found by A* with a toll on the second kind, so the rest of the board improves on the way.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use munchhausen_core::run::Rng;
use rustc_hash::FxHashSet;

use super::position::{MOVES, Position, reverse};

const HELPFUL_STEP: u32 = 4;
const HARMFUL_STEP: u32 = 32;
/// A random toll below this makes one trial differ from the next.
const NOISE: usize = 4;

#[derive(Clone)]
pub(super) struct TileMover {
    pub position: Position,
    pub moves: Vec<u8>,
    /// The sum of the tiles' distances from home.
    pub manhattan: usize,
    pub locked: Vec<bool>,
    /// By home, the cell that each tile is in.
    cells: Vec<u16>,
    places: Vec<[u16; 2]>,
    exits: Vec<u8>,
    /// By cell: the last search to settle it, and the move that led there.
    settled: Vec<(u32, u8)>,
    searches: u32,
    queue: BinaryHeap<Reverse<(u32, u16, u8)>>,
}

impl TileMover {
    pub fn new(position: &Position) -> Self {
        let grid = position.grid;
        let mut cells = vec![0; grid.cells()];
        for cell in 0..grid.cells() {
            cells[position.home(cell)] = cell as u16;
        }
        Self {
            position: position.clone(),
            moves: Vec::new(),
            manhattan: position.manhattan(),
            locked: vec![false; grid.cells()],
            cells,
            places: grid.places(),
            exits: grid.exits(),
            settled: vec![(0, 0); grid.cells()],
            searches: 0,
            queue: BinaryHeap::new(),
        }
    }

    pub fn cell_of(&self, tile: usize) -> usize {
        usize::from(self.cells[tile])
    }

    pub fn play(&mut self, step: u8) {
        self.slide(step);
        self.moves.push(step);
    }

    /// Takes back all but the first `length` moves, and returns them.
    pub fn rewind(&mut self, length: usize) -> Vec<u8> {
        let undone = self.moves.split_off(length);
        for &step in undone.iter().rev() {
            self.slide(reverse(step));
        }
        undone
    }

    fn slide(&mut self, step: u8) {
        let entered = self.position.blank;
        self.position.play(step);
        let tile = self.position.home(entered);
        self.cells[tile] = entered as u16;
        self.manhattan += self.distance(entered, tile);
        self.manhattan -= self.distance(self.position.blank, tile);
    }

    fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.places[from], self.places[to]);
        usize::from(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]))
    }

    fn free_neighbours(&self, cell: usize) -> impl Iterator<Item = (u8, usize)> {
        let steps = MOVES.into_iter().zip(self.position.grid.offsets());
        steps
            .filter(move |(step, _)| self.exits[cell] >> step & 1 == 1)
            .map(move |(step, offset)| (step, cell.wrapping_add(offset)))
            .filter(|&(_, next)| !self.locked[next])
    }

    /// Takes a tile straight towards `target`, until it is in one of the cells `stops`.
    pub fn carry(&mut self, tile: usize, target: usize, stops: &[usize], rng: &mut Rng) {
        while !stops.contains(&self.cell_of(tile)) {
            let cell = self.cell_of(tile);
            let (steps, ahead): (Vec<u8>, Vec<usize>) = self
                .free_neighbours(cell)
                .filter(|&(_, next)| self.distance(next, target) < self.distance(cell, target))
                .unzip();
            let reached = self.lead_blank(&ahead, cell, rng);
            self.play(reverse(steps[reached]));
        }
    }

    /// Takes the blank round the cell `avoid` to one of `goals`, and tells which.
    pub fn lead_blank(&mut self, goals: &[usize], avoid: usize, rng: &mut Rng) -> usize {
        let estimate = |mover: &Self, cell| {
            let nearest = goals.iter().map(|&goal| mover.distance(cell, goal)).min();
            HELPFUL_STEP * nearest.unwrap_or(0) as u32
        };
        let start = self.position.blank;
        self.searches += 1;
        self.settled[avoid].0 = self.searches;
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        queue.push(Reverse((estimate(self, start), start as u16, 0)));
        let reached = loop {
            let Reverse((total, cell, step)) =
                queue.pop().expect("no single tile cuts the free cells in two");
            let cell = usize::from(cell);
            if self.settled[cell].0 == self.searches {
                continue;
            }
            self.settled[cell] = (self.searches, step);
            if let Some(reached) = goals.iter().position(|&goal| goal == cell) {
                break reached;
            }
            let so_far = total - estimate(self, cell);
            for (step, next) in self.free_neighbours(cell) {
                if self.settled[next].0 != self.searches {
                    let tile = self.position.home(next);
                    let helps = self.distance(cell, tile) < self.distance(next, tile);
                    let toll =
                        if helps { HELPFUL_STEP } else { HARMFUL_STEP } + rng.below(NOISE) as u32;
                    queue.push(Reverse((so_far + toll + estimate(self, next), next as u16, step)));
                }
            }
        };
        self.queue = queue;
        let (mut cell, mut route) = (goals[reached], Vec::new());
        while cell != start {
            let step = self.settled[cell].1;
            route.push(step);
            cell = cell.wrapping_sub(self.position.grid.offsets()[usize::from(step)]);
        }
        route.into_iter().rev().for_each(|step| self.play(step));
        reached
    }

    /// Brings `tiles` home in the fewest moves within a few cells that hold them and the blank.
    pub fn arrange(&mut self, tiles: &[usize], window: &[usize]) {
        let start =
            (self.position.blank, tiles.iter().map(|&tile| self.cell_of(tile)).collect::<Vec<_>>());
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut queue = VecDeque::from([(start, Vec::new())]);
        let route = loop {
            let ((blank, cells), route) = queue.pop_front().expect("the board can be solved");
            if cells == tiles {
                break route;
            }
            for (step, next) in
                self.free_neighbours(blank).filter(|(_, next)| window.contains(next))
            {
                let moved = cells.iter().map(|&cell| if cell == next { blank } else { cell });
                let state = (next, moved.collect::<Vec<_>>());
                if seen.insert(state.clone()) {
                    queue.push_back((state, [&route[..], &[step]].concat()));
                }
            }
        };
        route.into_iter().for_each(|step| self.play(step));
    }
}
