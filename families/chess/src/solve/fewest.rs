//! The fewest moves, by settling the squares that the placed pieces look at.
//!
//! Each step takes the open square that would save the most moves, and either puts a piece there
//! or keeps it empty. Pieces save no more together than each would alone, so the moves so far,
//! less the best savings of as many squares as there are pieces left, bound the total. Rays are
//! cut short for this, or the squares of one long ray would all promise to save the same moves.
//! But where every piece to come slides along the ray, it hands the ray on, and saves only its own square.

use munchhausen_core::run::Stop;

use super::super::rules::Kind;
use super::search::Search;
use super::table::Cell;

/// A ray is cut before its next open square after this many.
const OPEN_PER_RAY: usize = 2;

struct Fewest {
    /// Of each spot; all 0 between calls of `bound`.
    savings: Vec<i32>,
    /// The spots that save anything, and how much.
    savers: Vec<(i32, usize)>,
}

pub(super) fn search(search: &mut Search<'_>) -> Result<(), Stop> {
    Fewest { savings: vec![0; search.table.cells.len()], savers: Vec::new() }.node(search)
}

impl Fewest {
    fn node(&mut self, search: &mut Search<'_>) -> Result<(), Stop> {
        if -self.bound(search) < (search.target)() {
            return Ok(());
        }
        let Some(&(_, spot)) = self.savers.last() else { return self.start_afresh(search) };
        for kind in search.table.kinds_left() {
            if search.table.allows(spot, kind) {
                search.with(spot, kind, |search| self.node(search))?;
            }
        }
        search.table.cells[spot] = Cell::Kept;
        self.node(search)?;
        search.table.cells[spot] = Cell::Open;
        Ok(())
    }

    /// No piece looks at an open square, so the next may stand anywhere.
    fn start_afresh(&mut self, search: &mut Search<'_>) -> Result<(), Stop> {
        let Some(kind) = search.table.kinds_left().next() else { return Ok(()) };
        let mut spots = search.table.spots.clone();
        spots.retain(|&spot| search.table.allows(spot, kind));
        for &spot in &spots {
            search.with(spot, kind, |search| self.node(search))?;
            search.table.bar(spot, kind, true);
        }
        spots.iter().for_each(|&spot| search.table.bar(spot, kind, false));
        Ok(())
    }

    fn save(&mut self, spot: usize, moves: i32) {
        if self.savings[spot] == 0 {
            self.savers.push((0, spot));
        }
        self.savings[spot] += moves;
    }

    /// Leaves `savers` in rising order.
    fn bound(&mut self, search: &Search<'_>) -> i32 {
        let (table, mut moves) = (&search.table, 0);
        let is_handed_on = [Kind::Rook, Kind::Bishop]
            .map(|slider| table.kinds_left().all(|kind| [Kind::Queen, slider].contains(&kind)));
        self.savers.clear();
        for &(from, kind) in &table.placed {
            for (ray, step) in table.rays(from, kind).zip(kind.steps()) {
                if kind.slides() && is_handed_on[usize::from(step.0 != 0 && step.1 != 0)] {
                    for spot in ray {
                        moves += 1;
                        if table.cells[spot] == Cell::Open {
                            self.save(spot, 1);
                        }
                    }
                    continue;
                }
                let (mut open, mut seen) = ([(0, 0); OPEN_PER_RAY], 0);
                for spot in ray {
                    if table.cells[spot] == Cell::Open {
                        let Some(slot) = open.get_mut(seen) else { break };
                        (*slot, seen) = ((spot, moves), seen + 1);
                    }
                    moves += 1;
                }
                for &(spot, moves_before) in &open[..seen] {
                    self.save(spot, moves - moves_before);
                }
            }
        }
        for (saving, spot) in &mut self.savers {
            *saving = std::mem::take(&mut self.savings[*spot]);
        }
        self.savers.sort_unstable();
        moves - self.savers.iter().rev().take(table.left()).map(|saver| saver.0).sum::<i32>()
    }
}
