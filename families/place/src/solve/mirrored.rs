//! Full boards that look the same, but for the values, in a mirror held either way.
//!
//! Fold the board in four. A class whose stamps land on different cells of the quarter misses its
//! three mirror images, so side/4 classes that tile the quarter unfold into a full board. That is
//! a small exact cover, and it fills the 12×12 board, where a search of all boards is hopeless.

use munchhausen_core::Run;
use munchhausen_core::grid::Symmetries;
use munchhausen_core::run::Stop;

use super::super::{Board, Puzzle};
use super::classes::Cells;
use super::stamped;

/// A class's cells in the quarter, and the class.
type Folded<const WORDS: usize> = (u64, Cells<WORDS>);

pub(super) fn suits(puzzle: &Puzzle) -> bool {
    matches!(puzzle.size, 12 | 16)
}

/// `classes` are the full classes, up to symmetry.
pub(super) fn board<const WORDS: usize>(
    puzzle: &Puzzle,
    classes: &[Cells<WORDS>],
    run: &Run,
) -> Result<Option<Board>, Stop> {
    let (side, symmetries) = (puzzle.side(), Symmetries::of(puzzle.side(), puzzle.side()));
    let (mirrors, transposed) = symmetries.maps().split_at(4);
    let half = |line: usize| line.min(side - 1 - line);
    let fold = |class: Cells<WORDS>| {
        let bits = class.map(|cell| 1 << (half(cell / side) * side / 2 + half(cell % side)));
        (bits.fold(0_u64, |all, bit| all | bit), class)
    };
    let _memory = run.reserve(8 * size_of_val(classes) as u64)?;
    let both_ways = classes.iter().flat_map(|&class| [class, class.image(&transposed[0])]);
    let mut folded: Vec<_> =
        both_ways.map(fold).filter(|(cells, _)| cells.count_ones() == puzzle.size).collect();
    folded.sort_unstable();
    folded.dedup_by_key(|(cells, _)| *cells);
    let tiling = tile(u64::MAX >> (64 - side * side / 4), &folded, run)?;
    Ok(tiling.map(|classes| {
        let unfolded = classes.iter().flat_map(|c| mirrors.iter().map(|map| c.image(map)));
        stamped(puzzle, unfolded)
    }))
}

/// Every member of `list` lies in the `open` cells.
fn tile<const WORDS: usize>(
    open: u64,
    list: &[Folded<WORDS>],
    run: &Run,
) -> Result<Option<Vec<Cells<WORDS>>>, Stop> {
    if open == 0 {
        return Ok(Some(Vec::new()));
    }
    if list.iter().fold(0, |covered, (cells, _)| covered | cells) != open {
        return Ok(None);
    }
    for &(cells, class) in list.iter().filter(|(cells, _)| cells >> open.trailing_zeros() & 1 == 1)
    {
        run.check()?;
        let rest: Vec<_> = list.iter().copied().filter(|(other, _)| other & cells == 0).collect();
        if let Some(mut classes) = tile(open ^ cells, &rest, run)? {
            classes.push(class);
            return Ok(Some(classes));
        }
    }
    Ok(None)
}
