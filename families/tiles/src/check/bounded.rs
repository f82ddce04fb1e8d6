//! The shortest solutions, by a breadth-first search that leaves out each position from which the
//! goal cannot be reached in time. The bound is the larger of two sums of [`Pattern`]s. It starts
//! with small groups of tiles, and takes larger ones when the search is about to cost more than they would.

use dashu_int::UBig;
use munchhausen_core::layer::Layer;
use munchhausen_core::run::{Run, Stop, parallel};

use super::patterns::{Pattern, least_moves};
use crate::Puzzle;
use crate::rules::{DIRECTIONS, cells_by_tile};

pub(super) const MOST_CELLS: usize = 40;
/// Two more moves make a search about so many times as large.
const GROWTH: u64 = 5;
const LENGTHS_FORESEEN: usize = 3;
const MOST_TILES: usize = 7;
const MOST_ENTRIES: u64 = 200_000_000;
/// Searching a position takes about as long as finding this many entries of a table.
const ENTRIES_PER_POSITION: u64 = 20;

/// Whether a position may be within so many moves of the goal.
type IsWithin<'a> = dyn Fn(&[u8], usize) -> bool + Sync + 'a;

/// The length of the shortest solutions and their number, if that length is less than `below`.
pub(super) fn shortest(
    puzzle: &Puzzle,
    below: usize,
    run: &Run,
) -> Result<Option<(usize, UBig)>, Stop> {
    let cells = puzzle.goal.len() as u64;
    // A move takes one tile one step, so every solution has the parity of the tiles' distance.
    let mut length = puzzle.total_distance();
    for size in 2.. {
        let groups = partitions(puzzle, size);
        let patterns = parallel::map(groups.concat(), |tiles| Pattern::new(puzzle, tiles, run));
        let patterns = patterns.into_iter().collect::<Result<Vec<_>, _>>()?;
        let (one, other) = patterns.split_at(groups[0].len());
        let is_within = |places: &[u8], moves| {
            least_moves(one, places) <= moves && least_moves(other, places) <= moves
        };
        let larger: u64 =
            (0..=size as u64).map(|taken| cells.saturating_sub(taken).max(2)).product();
        let mut budget = match size < MOST_TILES && larger <= MOST_ENTRIES {
            true => larger * patterns.len() as u64 / ENTRIES_PER_POSITION,
            false => u64::MAX,
        };
        let search = match cells {
            ..=16 => search::<16>,
            17..=24 => search::<24>,
            _ => search::<MOST_CELLS>,
        };
        loop {
            if length >= below {
                return Ok(None);
            }
            let before = budget;
            match search(puzzle, length, &is_within, &mut budget, run)? {
                Some(ways) if ways.is_zero() => length += 2,
                Some(ways) => return Ok(Some((length, ways))),
                None => break,
            }
            let ahead = below.saturating_sub(length).div_ceil(2).min(LENGTHS_FORESEEN);
            if ahead > 0 && (before - budget) * GROWTH.pow(ahead as u32) > budget {
                break;
            }
        }
    }
    unreachable!("the last size has no budget")
}

/// The tiles in blocks that are near each other at the goal: along bands of rows, and along bands of
/// columns too where the board is broad both ways. The blank's corner comes last.
fn partitions(puzzle: &Puzzle, size: usize) -> Vec<Vec<Vec<usize>>> {
    let homes = cells_by_tile(&puzzle.goal);
    let sides = [puzzle.width, puzzle.height].map(|side| side as usize);
    let blank = puzzle.column_and_row(homes[0]);
    let partition = |axis: usize| {
        let band = (size / 2).max(2);
        let mut tiles = Vec::from_iter(1..homes.len());
        tiles.sort_unstable_by_key(|&tile| {
            let home = puzzle.column_and_row(homes[tile]);
            let turned = |axis: usize| {
                if 2 * blank[axis] < sides[axis] {
                    sides[axis] - 1 - home[axis]
                } else {
                    home[axis]
                }
            };
            let (across, along) = (turned(1 - axis), turned(axis));
            (
                across / band,
                if (across / band).is_multiple_of(2) { along } else { sides[axis] - along },
                across,
            )
        });
        Vec::from_iter(tiles.chunks(size).map(<[_]>::to_vec))
    };
    let longer = usize::from(sides[1] > sides[0]);
    [longer, 1 - longer]
        .into_iter()
        .take(if sides[1 - longer] > 3 { 2 } else { 1 })
        .map(partition)
        .collect()
}

/// The number of shortest solutions, if they have `length` moves; nothing once the budget is spent.
fn search<const CELLS: usize>(
    puzzle: &Puzzle,
    length: usize,
    is_within: &IsWithin<'_>,
    budget: &mut u64,
    run: &Run,
) -> Result<Option<UBig>, Stop> {
    let places = |board: &[u16]| -> [u8; CELLS] {
        let cells = cells_by_tile(board);
        std::array::from_fn(|tile| cells.get(tile).map_or(u8::MAX, |&cell| cell as u8))
    };
    let beside = |cell| {
        Vec::from_iter(DIRECTIONS.iter().filter_map(|&way| Some(puzzle.source(cell, way)? as u8)))
    };
    let beside = Vec::from_iter((0..puzzle.goal.len()).map(beside));
    let task = format!("searching the solutions of {length} moves");
    // Each move changes the blank's colour, so a position can only have been met two layers back.
    let (mut previous, mut current) = (Layer::of([]), Layer::of([places(&puzzle.start)]));
    for left in (0..length).rev() {
        run.progress(&task, (length - left) as u64, Some(length as u64));
        let Some(rest) = budget.checked_sub(current.ways.len() as u64) else { return Ok(None) };
        *budget = rest;
        let moves = |places: &[u8; CELLS], reach: &mut dyn FnMut(_)| {
            for &cell in &beside[usize::from(places[0])] {
                let mut next = places.map(|place| if place == cell { places[0] } else { place });
                next[0] = cell;
                if !previous.has(&next) && is_within(&next, left) {
                    reach(next);
                }
            }
        };
        let next = current.next(&moves, run)?;
        (previous, current) = (current, next);
    }
    Ok(Some(current.ways.remove(&places(&puzzle.goal)).unwrap_or_default()))
}
