//! Numbers the placements of a group of tiles, when all other tiles count as empty space.
//!
//! A placement is a *shape* and an *order*. The shape is the set of cells that the group fills,
//! with the region of the other cells that the blank is in. The order is the permutation in
//! which the tiles come when the board is read. A move changes the shape in a way that ignores
//! the order, and it lifts one tile out of the order and puts it back some places on: a *shift*.
//! So one small graph of shapes, and one table of shifts, describe every move of every placement.

use std::hint::select_unpredictable;

use munchhausen_core::bits::members;
use munchhausen_core::run::{Run, Stop};
use rayon::prelude::*;

use super::position::Grid;

/// An order must fit in 16 bits.
pub(super) const MOST_TILES: usize = 8;
/// A set of cells shares a word with an order and a distance.
pub(super) const MOST_CELLS: usize = 40;
const SETS_PER_UNIT: usize = 1024;

pub(super) struct Shapes {
    grid: Grid,
    /// The number of orders.
    pub orders: usize,
    /// A set's number is the sum of one entry for its low cells and one for its high cells.
    low_cells: usize,
    by_low: Vec<u32>,
    by_high: Vec<u32>,
    /// By set, the number of its first shape; then the number of shapes.
    first: Vec<u32>,
    /// By set and cell, which of the set's regions holds the cell.
    regions: Vec<u8>,
    /// By shift and order, the order that results.
    shifted: Vec<u16>,
    tiles: usize,
}

/// A move of one tile of the group.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    pub fn shape(self) -> usize {
        (self.0 >> 6) as usize
    }

    /// The shift, or 0 if the order stays.
    pub fn shift(self) -> usize {
        (self.0 & 63) as usize
    }
}

pub(super) fn count_sets(cells: usize, tiles: usize) -> u64 {
    (0..tiles as u64).fold(1, |sets, taken| sets * (cells as u64 - taken) / (taken + 1))
}

pub(super) fn count_orders(tiles: usize) -> usize {
    (1..=tiles).product()
}

/// The place of a permutation in dictionary order.
pub(super) fn rank<T: Ord>(order: &[T]) -> usize {
    order.iter().enumerate().fold(0, |rank, (at, item)| {
        rank * (order.len() - at) + order[at..].iter().filter(|&later| later < item).count()
    })
}

impl Shapes {
    /// At least what `new` allocates.
    pub fn bytes(grid: Grid, tiles: usize) -> u64 {
        let by_set = count_sets(grid.cells(), tiles) * (grid.cells() as u64 + 16);
        by_set + (8 << grid.cells().div_ceil(2)) + 128 * count_orders(tiles) as u64
    }

    pub fn new(grid: Grid, tiles: usize, run: &Run) -> Result<Self, Stop> {
        let cells = grid.cells();
        let sets: Vec<u64> = sets(cells, tiles).collect();
        let low_cells = cells / 2;
        let mut of_size = [0; MOST_CELLS];
        let by_low = (0..1_u32 << low_cells).map(|low| {
            of_size[low.count_ones() as usize] += 1;
            of_size[low.count_ones() as usize] - 1
        });
        let mut by_high = vec![0; 1 << (cells - low_cells)];
        for (number, set) in sets.iter().enumerate().rev() {
            by_high[(set >> low_cells) as usize] = number as u32;
        }

        let spread = Spread::new(grid);
        let mut regions = vec![0; sets.len() * cells];
        let mut first = vec![0; sets.len() + 1];
        let units = regions.par_chunks_mut(cells * SETS_PER_UNIT);
        let units = units.zip(first[1..].par_chunks_mut(SETS_PER_UNIT));
        units.zip(sets.par_chunks(SETS_PER_UNIT)).try_for_each(|((labels, counts), sets)| {
            for ((labels, count), &set) in labels.chunks_mut(cells).zip(counts).zip(sets) {
                for region in spread.regions(set) {
                    members(region).for_each(|cell| labels[cell] = *count as u8);
                    *count += 1;
                }
            }
            run.check()
        })?;
        for set in 0..sets.len() {
            first[set + 1] += first[set];
        }
        Ok(Self {
            grid,
            orders: count_orders(tiles),
            low_cells,
            by_low: by_low.collect(),
            by_high,
            first,
            regions,
            shifted: shift_table(tiles, grid.width),
            tiles,
        })
    }

    pub fn count(&self) -> usize {
        self.first[self.first.len() - 1] as usize
    }

    #[inline(always)]
    pub fn number(&self, set: u64) -> usize {
        let low = (set & ((1 << self.low_cells) - 1)) as usize;
        (self.by_low[low] + self.by_high[(set >> self.low_cells) as usize]) as usize
    }

    #[inline(always)]
    pub fn shape_by_number(&self, number: usize, blank: usize) -> usize {
        self.first[number] as usize + usize::from(self.regions[number * self.grid.cells() + blank])
    }

    pub fn shape(&self, set: u64, blank: usize) -> usize {
        self.shape_by_number(self.number(set), blank)
    }

    /// The order after the tile in cell `from` of `set` has gone to cell `to`.
    #[inline(always)]
    pub fn order_after(&self, set: u64, order: usize, from: usize, to: usize) -> usize {
        // Most moves keep the order, and need not wait for the table.
        let shift = shift(set, from, to);
        let is_kept = shift / MOST_TILES == shift % MOST_TILES;
        let entry = self.shifted[select_unpredictable(is_kept, 0, shift * self.orders + order)];
        usize::from(entry) + select_unpredictable(is_kept, order, 0)
    }

    /// What a shift makes of each order.
    pub fn shifted(&self, shift: usize) -> &[u16] {
        &self.shifted[shift * self.orders..][..self.orders]
    }

    /// For each shape, the moves *into* it: the shape they come from, and their shift.
    pub fn links(&self, run: &Run) -> Result<Links, Stop> {
        let spread = Spread::new(self.grid);
        let mut links = Links { starts: vec![0], links: Vec::new() };
        for (number, set) in sets(self.grid.cells(), self.tiles).enumerate() {
            if number % SETS_PER_UNIT == 0 {
                run.check()?;
            }
            for region in spread.regions(set) {
                for (to, from) in spread.slides(set, region) {
                    let before = set ^ (1 << from | 1 << to);
                    let shift = shift(before, from, to);
                    let shift = if shift / MOST_TILES == shift % MOST_TILES { 0 } else { shift };
                    links.links.push(Link((self.shape(before, to) << 6 | shift) as u32));
                }
                links.starts.push(links.links.len() as u32);
            }
        }
        Ok(links)
    }

    /// At least what `links` allocates: a tile has four moves, and a growing list may double.
    pub fn link_bytes(&self) -> u64 {
        8 * (self.count() + 4 * self.tiles * self.first.len()) as u64
    }

    /// The moves open to the group, each as the cell left and the cell entered.
    pub fn slides(&self, set: u64, blank: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let spread = Spread::new(self.grid);
        spread.slides(set, spread.flood(1 << blank, set))
    }
}

pub(super) struct Links {
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Links {
    pub fn leading_to(&self, shape: usize) -> &[Link] {
        &self.links[self.starts[shape] as usize..self.starts[shape + 1] as usize]
    }
}

/// The moving tile's place in the order before and after, as two octal digits.
#[inline(always)]
fn shift(set: u64, from: usize, to: usize) -> usize {
    let others = set ^ 1 << from;
    let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
    place(from) * MOST_TILES + place(to)
}

fn shift_table(tiles: usize, width: usize) -> Vec<u16> {
    let count = count_orders(tiles);
    let unrank = |mut rank: usize| {
        let mut unused: Vec<u8> = (0..tiles as u8).collect();
        let mut order = [0; MOST_TILES];
        for (at, tile) in order[..tiles].iter_mut().enumerate() {
            let block = count_orders(tiles - 1 - at);
            *tile = unused.remove(rank / block);
            rank %= block;
        }
        order
    };
    let orders: Vec<_> = (0..count).map(unrank).collect();
    let mut table = vec![0; tiles * MOST_TILES * count];
    for (shift, row) in table.chunks_mut(count).enumerate() {
        let (from, to) = (shift / MOST_TILES, shift % MOST_TILES);
        // A tile passes fewer than a row of others.
        if to >= tiles || from.abs_diff(to) >= width {
            continue;
        }
        for (entry, mut order) in row.iter_mut().zip(orders.iter().copied()) {
            if from < to {
                order[from..=to].rotate_left(1);
            } else {
                order[to..=from].rotate_right(1);
            }
            *entry = rank(&order[..tiles]) as u16;
        }
    }
    table
}

/// Every set of `tiles` cells, in rising order.
fn sets(cells: usize, tiles: usize) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << tiles) - 1), next).take_while(move |set| set >> cells == 0)
}

/// Moves whole sets of cells at once.
#[derive(Clone, Copy)]
struct Spread {
    grid: Grid,
    all: u64,
    first_column: u64,
}

impl Spread {
    fn new(grid: Grid) -> Self {
        let first_column = (0..grid.height).map(|row| 1 << (row * grid.width)).sum();
        Self { grid, all: (1 << grid.cells()) - 1, first_column }
    }

    fn neighbours(self, set: u64) -> u64 {
        let across = (set & !self.first_column) >> 1 | (set << 1) & !self.first_column;
        (across | set >> self.grid.width | set << self.grid.width) & self.all
    }

    fn flood(self, mut region: u64, walls: u64) -> u64 {
        loop {
            let grown = region | self.neighbours(region) & !walls;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    fn regions(self, set: u64) -> impl Iterator<Item = u64> {
        let mut left = self.all & !set;
        std::iter::from_fn(move || {
            let region = self.flood(1 << members(left).next()?, set);
            left &= !region;
            Some(region)
        })
    }

    fn slides(self, set: u64, region: u64) -> impl Iterator<Item = (usize, usize)> {
        members(set).flat_map(move |from| {
            members(self.neighbours(1 << from) & region).map(move |to| (from, to))
        })
    }
}
