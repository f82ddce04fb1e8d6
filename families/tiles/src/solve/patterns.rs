//! The pattern tables for one size of board and one home of the blank.
//!
//! The board is seen in two *views*, as it is and transposed, each mirrored to put the blank's
//! home towards the top left. Each view gives a lower bound. When the two have the same goal,
//! as on a square with the blank's home on a diagonal, they share their tables.

use std::sync::Arc;

use munchhausen_core::run::{Reservation, Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::groups;
use super::position::{Grid, Position};
use super::repeats::Repeats;
use super::shapes::{MOST_CELLS, MOST_TILES, Shapes, count_orders, count_sets};
use super::table::{Placement, Table};

pub(super) const MOST_GROUPS: usize = 13;
/// Room for eight tiles on 4×4. The number of a word stays within 32 bits, and a shape's in 26.
const MOST_PLACEMENTS: u64 = 600_000_000;
/// What it costs to number a set and find its moves, in entries filled.
const COST_OF_A_SET: u64 = 100;
/// So many entries pay for trying one more run of moves.
const ENTRIES_PER_RUN: u64 = 1_000;

/// How one view numbers the cells and groups the tiles.
#[derive(PartialEq)]
struct Frame {
    grid: Grid,
    blank_home: usize,
    groups: Vec<u64>,
}

/// Tables that could be built.
pub(super) struct Plan {
    grid: Grid,
    cell_maps: [Vec<u8>; 2],
    /// One frame, if it serves both views.
    frames: Vec<Frame>,
    /// The number of tiles in the largest group.
    pub size: usize,
}

impl Plan {
    /// Nothing, if such groups do not suit the board.
    pub fn new(grid: Grid, blank_home: usize, size: usize) -> Option<Self> {
        let cells = grid.cells();
        let suits = cells <= MOST_CELLS
            && !grid.is_line()
            && size <= MOST_TILES.min(cells - 1)
            // With small groups, a tile left over makes the bound little better than the size below.
 && ((cells - 1) % size != 1 || size > 5)
 && (cells - 1).div_ceil(size) <= MOST_GROUPS
            && count_sets(cells, size) * count_orders(size) as u64 <= MOST_PLACEMENTS;
        if !suits {
            return None;
        }
        let (home_column, home_row) = grid.column_and_row(blank_home);
        let mirror = |at, home, side| if 2 * home < side { at } else { side - 1 - at };
        let places = (0..cells).map(|cell| {
            let (column, row) = grid.column_and_row(cell);
            (mirror(column, home_column, grid.width), mirror(row, home_row, grid.height))
        });
        let cell_maps: [Vec<u8>; 2] = [
            places.clone().map(|(column, row)| (row * grid.width + column) as u8).collect(),
            places.map(|(column, row)| (column * grid.height + row) as u8).collect(),
        ];
        let grids = [grid, Grid { width: grid.height, height: grid.width }];
        let frame = |(grid, cell_map): (Grid, &Vec<u8>)| {
            let blank_home = usize::from(cell_map[blank_home]);
            Frame { grid, blank_home, groups: groups::split(grid, blank_home, size) }
        };
        let mut frames: Vec<_> = grids.into_iter().zip(&cell_maps).map(frame).collect();
        frames.dedup();
        Some(Self { grid, cell_maps, frames, size })
    }

    /// The work of building, in entries filled.
    pub fn cost(&self) -> u64 {
        self.frames
            .iter()
            .flat_map(|frame| &frame.groups)
            .map(|&group| self.group_cost(group))
            .sum()
    }

    fn group_cost(&self, group: u64) -> u64 {
        let tiles = group.count_ones() as usize;
        count_sets(self.grid.cells(), tiles) * (count_orders(tiles) as u64 + COST_OF_A_SET)
    }

    pub fn build(&self, run: &Run) -> Result<Patterns, Stop> {
        let task = format!("building tables for groups of {} tiles", self.size);
        let report = |share: f64| run.progress(&task, (100.0 * share) as u64, Some(100));
        report(0.0);
        let mut memory = Reservation::default();
        let mut done = 0.0;
        let mut by_frame = Vec::new();
        for frame in &self.frames {
            let mut groups = frame.groups.clone();
            // Largest first: a lack of memory shows at once, and equal groups share shapes.
            groups.thin_sort_by_key(|group| group.count_zeros());
            let mut tables = Vec::new();
            for groups in groups.chunk_by(|a, b| a.count_ones() == b.count_ones()) {
                let tiles = groups[0].count_ones() as usize;
                memory.grow_by(Shapes::bytes(frame.grid, tiles), run)?;
                let shapes = Arc::new(Shapes::new(frame.grid, tiles, run)?);
                let _links_memory = run.reserve(shapes.link_bytes())?;
                let links = shapes.links(run)?;
                for &group in groups {
                    let share = self.group_cost(group) as f64 / self.cost() as f64;
                    let report = |filled: f64| report(done + share * filled);
                    tables.push(Table::build(
                        &shapes,
                        &links,
                        (group, frame.blank_home),
                        run,
                        &report,
                    )?);
                    done += share;
                }
            }
            by_frame.push(Arc::<[Table]>::from(tables));
        }
        let views = [0, 1].map(|view| {
            let frame = view % self.frames.len();
            let mut cells = [0; 64];
            cells[..self.grid.cells()].copy_from_slice(&self.cell_maps[view]);
            View {
                cells,
                width: self.frames[frame].grid.width,
                tables: Arc::clone(&by_frame[frame]),
            }
        });
        let repeats = Repeats::learn(self.grid, self.cost() / ENTRIES_PER_RUN, run);
        Ok(Patterns { size: self.size, views, repeats, _memory: memory })
    }
}

pub(super) struct Patterns {
    /// The number of tiles in the largest group.
    pub size: usize,
    pub views: [View; 2],
    pub repeats: Repeats,
    _memory: Reservation,
}

/// A position, with each group's placement and distance in each view.
pub(super) struct Located<'a> {
    pub position: &'a Position,
    pub patterns: Arc<Patterns>,
    pub groups: [Vec<(Placement, usize)>; 2],
}

impl<'a> Located<'a> {
    pub fn new(position: &'a Position, patterns: Arc<Patterns>) -> Self {
        let groups = patterns.views.each_ref().map(|view| view.locate(position).collect());
        Self { position, patterns, groups }
    }
}

pub(super) struct View {
    cells: [u8; 64],
    width: usize,
    pub tables: Arc<[Table]>,
}

impl View {
    /// This view's number for a cell of the board.
    #[inline(always)]
    pub fn cell(&self, cell: usize) -> usize {
        usize::from(self.cells[cell % 64])
    }

    fn locate(&self, position: &Position) -> impl Iterator<Item = (Placement, usize)> {
        let mut homes = vec![0; position.grid.cells()];
        for cell in 0..homes.len() {
            homes[self.cell(cell)] = self.cell(position.home(cell)) as u16;
        }
        let blank = self.cell(position.blank);
        self.tables.iter().map(move |table| table.locate(&homes, blank, self.width))
    }
}
