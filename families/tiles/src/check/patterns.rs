//! A lower bound on the moves of a few tiles, by searching back from the goal with the others unnamed.
//! Their moves are not counted, so the bounds of groups that share no tile add up.
//!
//! What matters of a position is its *shape*: the cells that the group is in, and the region in which
//! the blank can go without moving it. A shape has an entry for each *order* of the tiles in its cells.

use munchhausen_core::bits::members;
use munchhausen_core::run::{Reservation, Run, Stop};
use rustc_hash::FxHashMap;

use crate::Puzzle;
use crate::rules::{DIRECTIONS, cells_by_tile};

const UNKNOWN: u8 = u8::MAX;
/// An order is written with a digit of so many bits for each tile: the number of the group's cells
/// that come before its own.
const DIGIT_BITS: usize = 3;

pub(super) struct Pattern {
    tiles: Vec<usize>,
    /// By the group's cells and the blank's, the number of the shape.
    shapes: FxHashMap<(u64, u8), u32>,
    /// By its digits, the number of an order.
    ranks: Vec<u16>,
    orders: usize,
    moves: Vec<u8>,
    memory: Reservation,
}

/// The shape that a move leads to, and which of the group's cells the tile is in before and after.
struct Move {
    shape: usize,
    from: usize,
    to: usize,
}

#[inline(always)]
fn before(cells: u64, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

fn written(digits: impl Iterator<Item = usize>) -> usize {
    digits.fold(0, |number, digit| number << DIGIT_BITS | digit)
}

impl Pattern {
    pub fn new(puzzle: &Puzzle, tiles: Vec<usize>, run: &Run) -> Result<Self, Stop> {
        let count = tiles.len();
        let longer = |orders: Vec<Vec<usize>>, _| {
            let each = |order: &Vec<usize>| {
                Vec::from_iter(
                    (0..count)
                        .filter(|it| !order.contains(it))
                        .map(|it| [order, &[it][..]].concat()),
                )
            };
            orders.iter().flat_map(each).collect()
        };
        let orders = (0..count).fold(vec![Vec::new()], longer);
        let mut ranks = vec![0; 1 << (DIGIT_BITS * count)];
        orders
            .iter()
            .zip(0..)
            .for_each(|(order, rank)| ranks[written(order.iter().copied())] = rank);
        // For each `from` and `to`, what becomes of each order.
        let after = |from: usize, to: usize| {
            let moved = |&digit: &usize| match digit - usize::from(digit > from) {
                _ if digit == from => to,
                closed => closed + usize::from(closed >= to),
            };
            Vec::from_iter(orders.iter().map(|order| ranks[written(order.iter().map(moved))]))
        };
        let after =
            Vec::from_iter((0..count * count).map(|both| after(both / count, both % count)));

        let (shapes, moves, memory) = Default::default();
        let mut pattern = Self { tiles, shapes, ranks, orders: orders.len(), moves, memory };
        let homes = Vec::from_iter(cells_by_tile(&puzzle.goal).into_iter().map(|cell| cell as u8));
        let graph = pattern.explore(puzzle, &homes, run)?;
        pattern.memory.grow_by(2 * (graph.len() * orders.len()) as u64, run)?;
        pattern.moves = vec![UNKNOWN; graph.len() * orders.len()];
        let goal = pattern.entry(&homes);
        pattern.moves[goal] = 0;
        let mut layer = vec![Vec::new(); graph.len()];
        layer[0].push(goal as u16);
        for depth in 1..UNKNOWN {
            let mut next = vec![Vec::new(); graph.len()];
            for (met, moves) in layer.iter().zip(&graph).filter(|(met, _)| !met.is_empty()) {
                run.check()?;
                for &Move { shape, from, to } in moves {
                    let known = &mut pattern.moves[shape * orders.len()..][..orders.len()];
                    for rank in met.iter().map(|&rank| after[from * count + to][usize::from(rank)])
                    {
                        if known[usize::from(rank)] == UNKNOWN {
                            known[usize::from(rank)] = depth;
                            next[shape].push(rank);
                        }
                    }
                }
            }
            if next.iter().all(Vec::is_empty) {
                break;
            }
            layer = next;
        }
        Ok(pattern)
    }

    /// Numbers the shapes, the goal's first, and gives the moves from each.
    fn explore(
        &mut self,
        puzzle: &Puzzle,
        homes: &[u8],
        run: &Run,
    ) -> Result<Vec<Vec<Move>>, Stop> {
        let beside =
            |cell| DIRECTIONS.iter().filter_map(|&way| Some(1 << puzzle.source(cell, way)?)).sum();
        let beside: Vec<u64> = (0..homes.len()).map(beside).collect();
        let (goal, mut found, mut graph) = (self.cells(homes), Vec::new(), Vec::new());
        let mut number = |cells: u64, blank: usize, found: &mut Vec<(u64, u64)>| {
            if let Some(&shape) = self.shapes.get(&(cells, blank as u8)) {
                return shape as usize;
            }
            let (mut region, mut fresh) = (0, 1 << blank);
            while fresh != 0 {
                region |= fresh;
                fresh = members(fresh).fold(0, |near, cell| near | beside[cell]) & !cells & !region;
            }
            self.shapes
                .extend(members(region).map(|blank| ((cells, blank as u8), found.len() as u32)));
            found.push((cells, region));
            found.len() - 1
        };
        number(goal, homes[0].into(), &mut found);
        while let Some(&(cells, region)) = found.get(graph.len()) {
            run.poll(graph.len() as u64)?;
            self.memory.grow_to((found.len() * (50 * homes.len() + 400)) as u64, run)?;
            let steps = members(cells)
                .flat_map(|from| members(beside[from] & region).map(move |to| (from, to)));
            graph.push(Vec::from_iter(steps.map(|(from, to)| {
                let moved = cells ^ 1 << from ^ 1 << to;
                Move {
                    shape: number(moved, from, &mut found),
                    from: before(cells, from),
                    to: before(moved, to),
                }
            })));
        }
        Ok(graph)
    }

    #[inline(always)]
    fn cells(&self, places: &[u8]) -> u64 {
        self.tiles.iter().fold(0, |cells, &tile| cells | 1 << places[tile])
    }

    /// Past the last if the goal has no way to that shape.
    #[inline(always)]
    fn entry(&self, places: &[u8]) -> usize {
        let cells = self.cells(places);
        let order = written(self.tiles.iter().map(|&tile| before(cells, places[tile].into())));
        let shape = self.shapes.get(&(cells, places[0]));
        shape.map_or(usize::MAX, |&shape| {
            shape as usize * self.orders + usize::from(self.ranks[order])
        })
    }
}

/// `places` has the cell of the blank, and then that of each tile.
#[multiversion::multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn least_moves(patterns: &[Pattern], places: &[u8]) -> usize {
    let mut sum = 0;
    for pattern in patterns {
        sum += usize::from(*pattern.moves.get(pattern.entry(places)).unwrap_or(&UNKNOWN));
    }
    sum
}
