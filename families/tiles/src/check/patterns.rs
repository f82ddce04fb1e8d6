//! A lower bound on the moves of a few tiles, by searching back from the goal with the others unnamed.
//! Their moves are not counted, so the bounds of groups that share no tile add up.

use munchhausen_core::bits::members;
use munchhausen_core::run::{Reservation, Run, Stop};

use crate::Puzzle;
use crate::rules::{DIRECTIONS, cells_by_tile};

pub(super) const MOST_TILES: usize = 6;
/// An entry is the fewest moves, above a bit for each of so many cells. The bit is set if the blank
/// needs no more from there; if it does, it needs two more at least.
const NEAR_BITS: u32 = 24;
const MOST_MOVES: u32 = u32::MAX >> NEAR_BITS;

pub(super) struct Pattern {
    tiles: Vec<usize>,
    cells: usize,
    entries: Vec<u32>,
    _memory: Reservation,
}

impl Pattern {
    pub fn new(puzzle: &Puzzle, tiles: Vec<usize>, run: &Run) -> Result<Self, Stop> {
        let cells = puzzle.goal.len();
        let size = cells.pow(tiles.len() as u32);
        let (_memory, _building) = (run.reserve(4 * size as u64)?, run.reserve(10 * size as u64)?);
        let beside = |cell| {
            DIRECTIONS.iter().filter_map(|&way| puzzle.source(cell, way)).map(|it| 1 << it).sum()
        };
        let beside: Vec<u64> = (0..cells).map(beside).collect();
        let (board, width) = (u64::MAX >> (64 - cells), puzzle.columns());
        let first_column: u64 = (0..cells).step_by(width).map(|cell| 1 << cell).sum();
        // All the cells that the blank reaches without moving a tile of the group.
        let region = |blank: u8, places: &[u8]| {
            let free = places.iter().fold(board, |free, place| free & !(1 << place));
            let mut region: u64 = 1 << blank;
            loop {
                let along = (region << 1) & !first_column | (region & !first_column) >> 1;
                match (region | along | region << width | region >> width) & free {
                    wider if wider == region => return region,
                    wider => region = wider,
                }
            }
        };
        let index =
            |places: &[u8]| places.iter().fold(0, |index, &it| index * cells + usize::from(it));

        let (homes, count) = (cells_by_tile(&puzzle.goal), tiles.len());
        let goal: [u8; MOST_TILES] =
            std::array::from_fn(|at| tiles.get(at).map_or(0, |&it| homes[it] as u8));
        let (mut entries, mut seen) = (vec![0; size], vec![0_u64; size]);
        let mut meet = |places: [u8; MOST_TILES], blank: u8, moves: u32, layer: &mut Vec<_>| {
            let at = index(&places[..count]);
            if seen[at] >> blank & 1 == 0 {
                let (region, moves) = (region(blank, &places[..count]), moves.min(MOST_MOVES));
                if seen[at] == 0 || entries[at] >> NEAR_BITS == moves {
                    entries[at] |= moves << NEAR_BITS | region as u32 & !(MOST_MOVES << NEAR_BITS);
                }
                seen[at] |= region;
                layer.push((places, region));
            }
        };
        let (mut layer, mut moves) = (Vec::new(), 0);
        meet(goal, homes[0] as u8, moves, &mut layer);
        while !layer.is_empty() {
            moves += 1;
            for (step, (places, region)) in (0..).zip(std::mem::take(&mut layer)) {
                run.poll(step)?;
                for (tile, &from) in places[..count].iter().enumerate() {
                    for to in members(beside[usize::from(from)] & region) {
                        let mut next = places;
                        next[tile] = to as u8;
                        meet(next, from, moves, &mut layer);
                    }
                }
            }
        }
        Ok(Self { tiles, cells, entries, _memory })
    }

    /// `places` has the cell of the blank, and then that of each tile.
    #[inline]
    pub fn moves(&self, places: &[u8]) -> usize {
        let at = self
            .tiles
            .iter()
            .fold(0, |index, &tile| index * self.cells + usize::from(places[tile]));
        let (entry, blank) = (self.entries[at], u32::from(places[0]));
        let is_far = blank < NEAR_BITS && entry >> blank & 1 == 0;
        (entry >> NEAR_BITS) as usize + 2 * usize::from(is_far)
    }
}
