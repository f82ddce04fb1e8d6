//! Counts the ways to finish a pile, depth first.
//!
//! The room for the next cell is worked out before the present one is laid. So a pile that leads
//! nowhere is never built, and the last cell is only counted, never laid.

use multiversion::multiversion;
use munchhausen_core::run::{Run, Stop};

use super::gaps::Gaps;
use super::memo::{Boundary, Memo, Outline};
use super::pile::{Changes, Pile};
use super::plan::{Crease, Step};

/// The limits are looked at wherever this many cells, or more, are left.
const CELLS_BETWEEN_CHECKS: usize = 10;

/// What the search does at one cell, given the cell after it.
pub(super) struct Stage {
    changes: Changes,
    /// The next cell's creases to cells before this one.
    older: Vec<Crease>,
    /// The edge of its crease to this one.
    joined: Option<usize>,
    /// For each edge on which both have a crease to an older cell, those two cells.
    rivals: Vec<(usize, usize)>,
    /// Set where the boundary before this cell is worth remembering.
    outline: Option<Outline>,
}

impl Stage {
    pub fn new(steps: &[Step], cell: usize, changes: Changes, outline: Option<Outline>) -> Self {
        let (joined, older): (Vec<Crease>, _) =
            steps[cell + 1].creases.iter().partition(|crease| crease.to == cell);
        let rivals = steps[cell].creases.iter().filter_map(|own| {
            older.iter().find(|next| next.edge == own.edge).map(|next| (own.to, next.to))
        });
        let rivals = rivals.collect();
        Stage { changes, older, joined: joined.first().map(|crease| crease.edge), rivals, outline }
    }

    pub fn remembers(&self) -> bool {
        self.outline.is_some()
    }

    /// The room for the next cell once this one is in `gap`, given the room that `older` leaves.
    #[inline(always)]
    fn next_room<G: Gaps>(&self, pile: &Pile<G>, gap: u32, left_by_older: G) -> G {
        let mut room = left_by_older;
        if let Some(edge) = self.joined {
            room &= pile.pocket(edge, gap);
        }
        room = room.split(gap);
        for &(own, next) in &self.rivals {
            let span = pile.span(own, gap);
            room &= !(span ^ span.holds(pile.level_after(next, gap)));
        }
        room
    }
}

pub(super) struct Search<'a> {
    /// One for each cell but the last.
    pub stages: &'a [Stage],
    pub memo: &'a Memo,
    pub run: &'a Run,
}

/// The ways to finish `pile`, which lacks at least two cells, with `cell` somewhere in `room`.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512cd+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
))]
pub(super) fn finish<G: Gaps>(
    search: &Search,
    pile: &Pile<G>,
    cell: usize,
    room: G,
    spare: &mut [Pile<G>],
) -> Result<u128, Stop> {
    let stage = &search.stages[cell];
    let left = search.stages.len() + 1 - cell;
    if left == 2 {
        return Ok(last_two(stage, pile, cell, room).into());
    }
    if left >= CELLS_BETWEEN_CHECKS {
        search.run.check()?;
    }
    let mut key = None;
    if let Some(outline) = &stage.outline {
        match outline.boundary(pile) {
            Boundary::Dead => return Ok(0),
            Boundary::TooLarge => {}
            Boundary::Key(found) => match search.memo.recall(&found) {
                Some(count) => return Ok(count.into()),
                None => key = Some(found),
            },
        }
    }
    let (next, spare) = spare.split_first_mut().expect("there is a spare pile for each cell");
    let left_by_older = pile.room(&stage.older, cell);
    let mut count = 0;
    for gap in room.each() {
        let next_room = stage.next_room(pile, gap, left_by_older);
        if next_room != G::NONE {
            pile.lay(cell, gap, &stage.changes, next);
            count += match left {
                3 => last_two(&search.stages[cell + 1], next, cell + 1, next_room).into(),
                _ => finish(search, next, cell + 1, next_room, spare)?,
            };
        }
    }
    if let Some(key) = key {
        search.memo.remember(key, count);
    }
    Ok(count)
}

#[inline(always)]
fn last_two<G: Gaps>(stage: &Stage, pile: &Pile<G>, cell: usize, room: G) -> u32 {
    let left_by_older = pile.room(&stage.older, cell);
    let mut count = 0;
    for gap in room.each() {
        count += stage.next_room(pile, gap, left_by_older).len();
    }
    count
}
