//! Breadth-first search of a grid in three bits a cell, with no branch on the walls.
//!
//! Neighbours differ in distance by at most 1, so the distance modulo 3 tells which neighbour is
//! the nearer, and the route can be traced back from two bits a cell. The third bit is set while a
//! cell is open and not yet queued. In a maze, whether a neighbour is new is a coin toss that no
//! branch predictor can call; so each neighbour is written to the queue regardless, and its bit is
//! added to the queue's length. Time and memory are linear in the cells.

use munchhausen_core::Run;
use munchhausen_core::run::{Reservation, Stop};

use super::super::grid::{Grid, Side, Step};
use super::super::labyrinth::{Ends, Passages};
use super::Pace;
use super::layout::{Layout, Strips};
use super::trace::{Labelled, Labels};

/// Two bits a cell: 0 for no label, or else 1 more than the distance modulo 3.
pub(super) struct Residues {
    bytes: Vec<u8>,
    layout: Layout,
    _memory: Reservation,
}

impl Residues {
    fn at(&self, index: u32) -> u8 {
        self.bytes[index as usize / 4] >> (index % 4 * 2) & 3
    }
}

impl Labels for Residues {
    fn weight(_: Step) -> u64 {
        1
    }

    fn has_distance(&self, place: u32, distance: u64) -> bool {
        u64::from(self.at(self.layout.index(place))) == 1 + distance % 3
    }
}

pub(super) fn label(grid: &Grid, ends: &Ends, run: &Run) -> Result<Labelled<Residues>, Stop> {
    let layout = Layout::of(grid);
    let indices = layout.indices(grid);
    let _fresh_memory = run.reserve(indices as u64 / 8)?;
    let _memory = run.reserve(indices as u64 / 4)?;
    let mut labels = Residues { bytes: vec![0; indices / 4], layout, _memory };
    let mut fresh = layout.open_bits(grid);
    let laid_out = |places: &[u32]| places.iter().map(|&place| layout.index(place)).collect();
    let (mut ring, mut goals): (Vec<u32>, Vec<u32>) =
        (laid_out(&ends.starts), laid_out(&ends.goals));
    goals.sort_unstable();
    for &start in &ring {
        take(&mut fresh, start);
    }

    let mut pace = Pace::new(run, "flooding the maze");
    let mut next = Vec::new();
    let (mut size, mut distance) = (ring.len(), 0);
    let mut ring_memory = Vec::new();
    loop {
        pace.advance(size)?;
        let room = Side::ALL.len() * size;
        if next.len() < room {
            ring_memory.push(run.reserve(4 * (2 * room - next.len()) as u64)?);
            next.resize(2 * room, 0);
        }
        let cells = &ring[..size];
        let label = 1 + (distance % 3) as u8;
        for &cell in cells {
            labels.bytes[cell as usize / 4] |= label << (cell % 4 * 2);
        }
        // Whichever list is the shorter is searched, so that many goals cost no more than one.
        let has_goal = if goals.len() <= size {
            goals.iter().any(|&goal| labels.at(goal) != 0)
        } else {
            cells.iter().any(|cell| goals.binary_search(cell).is_ok())
        };
        if has_goal || size == 0 {
            let is_reached = |&goal: &u32| labels.has_distance(goal, distance);
            let goals = ends.goals.iter().copied().filter(is_reached).collect();
            return Ok(Labelled { labels, count: pace.done as u32, goals, distance });
        }
        size = match layout {
            Layout::Strips(strips) => spread_in_strips(cells, strips, &mut fresh, &mut next),
            Layout::Rows => spread_in_rows(cells, grid, &mut fresh, &mut next),
        };
        std::mem::swap(&mut ring, &mut next);
        distance += 1;
    }
}

/// Clears a cell's bit, and returns what it was.
#[inline]
fn take(fresh: &mut [u8], cell: u32) -> usize {
    let byte = &mut fresh[cell as usize / 8];
    let bit = *byte >> (cell % 8) & 1;
    *byte &= !(1 << (cell % 8));
    bit.into()
}

/// Queues the fresh neighbours, and returns their number.
fn spread_in_strips(cells: &[u32], strips: Strips, fresh: &mut [u8], next: &mut [u32]) -> usize {
    let mut size = 0;
    for &cell in cells {
        for neighbour in strips.neighbours(cell) {
            next[size] = neighbour;
            size += take(fresh, neighbour);
        }
    }
    size
}

fn spread_in_rows(cells: &[u32], grid: &Grid, fresh: &mut [u8], next: &mut [u32]) -> usize {
    let sides = &Side::ALL[..if grid.floors == 1 { 4 } else { 6 }];
    let (mut size, places) = (0, grid.places());
    for &cell in cells {
        for &side in sides {
            let beyond = grid.beyond(cell, side);
            // The cell itself is never fresh, so it stands in for a neighbour that is out of reach.
            let is_barred = grid.is_shut(cell, side) | (beyond >= places);
            let neighbour = std::hint::select_unpredictable(is_barred, cell, beyond);
            next[size] = neighbour;
            size += take(fresh, neighbour);
        }
    }
    size
}
