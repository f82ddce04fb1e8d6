//! The most moves, by placing one kind of piece after another.
//!
//! A new piece has at most the moves that it would have now, and costs each piece that attacks
//! its square at least the move to it. The difference is its *gain*, and the best gains of the
//! remaining pieces bound the total. A square whose gain is too small to fit in that bound is
//! dropped for the rest of the branch, so the lists of candidates shrink quickly.

use std::cmp::Reverse;
use std::ops::Range;

use munchhausen_core::run::Stop;

use super::super::rules::Kind;
use super::search::Search;

#[derive(Clone, Copy)]
struct Candidate {
    gain: i32,
    spot: usize,
}

/// Where each kind's candidates lie in the stack.
type Lists = [Range<usize>; 5];

struct Most {
    stack: Vec<Candidate>,
    /// Of each spot.
    attackers: Vec<u8>,
}

pub(super) fn search(search: &mut Search<'_>) -> Result<(), Stop> {
    let stack: Vec<_> =
        search.table.spots.iter().map(|&spot| Candidate { gain: 0, spot }).collect();
    let lists = Kind::ALL.map(|_| 0..stack.len());
    Most { stack, attackers: vec![0; search.table.cells.len()] }.node(search, lists)
}

impl Most {
    fn node(&mut self, search: &mut Search<'_>, mut lists: Lists) -> Result<(), Stop> {
        let height = self.stack.len();
        if let Some(bound) = self.bound(search, &mut lists) {
            self.branch(search, lists, bound)?;
        }
        self.stack.truncate(height);
        Ok(())
    }

    /// Replaces the lists by new ones, the best gain first. `None` if the target is out of reach.
    fn bound(&mut self, search: &Search<'_>, lists: &mut Lists) -> Option<i32> {
        let (table, mut bound) = (&search.table, 0);
        self.attackers.fill(0);
        for &(from, kind) in &table.placed {
            table.rays(from, kind).flatten().for_each(|spot| {
                self.attackers[spot] += 1;
                bound += 1;
            });
        }
        for kind in table.kinds_left() {
            let start = self.stack.len();
            for index in lists[kind as usize].clone() {
                let spot = self.stack[index].spot;
                if table.allows(spot, kind) {
                    let gain =
                        table.moves_from(spot, kind) as i32 - i32::from(self.attackers[spot]);
                    self.stack.push(Candidate { gain, spot });
                }
            }
            lists[kind as usize] = start..self.stack.len();
            let list = &mut self.stack[start..];
            list.sort_unstable_by_key(|candidate| (Reverse(candidate.gain), candidate.spot));
            bound += gains(list.get(..table.stock[kind as usize])?);
        }
        let slack = bound - (search.target)();
        if slack < 0 {
            return None;
        }
        for kind in table.kinds_left() {
            let range = &mut lists[kind as usize];
            let list = &self.stack[range.clone()];
            let least = list[table.stock[kind as usize] - 1].gain - slack;
            range.end = range.start + list.partition_point(|candidate| candidate.gain >= least);
        }
        Some(bound)
    }

    fn branch(
        &mut self,
        search: &mut Search<'_>,
        mut lists: Lists,
        bound: i32,
    ) -> Result<(), Stop> {
        let Some(kind) = search.table.kinds_left().next() else { return Ok(()) };
        let (Range { start, end }, stock) =
            (lists[kind as usize].clone(), search.table.stock[kind as usize]);
        let others = bound - gains(&self.stack[start..][..stock]);
        for index in start..=end - stock {
            if others + gains(&self.stack[index..][..stock]) < (search.target)() {
                break;
            }
            // Like pieces are interchangeable, so the rest of them come later in the list.
            lists[kind as usize].start = index + 1;
            search.with(self.stack[index].spot, kind, |search| self.node(search, lists.clone()))?;
        }
        Ok(())
    }
}

fn gains(candidates: &[Candidate]) -> i32 {
    candidates.iter().map(|candidate| candidate.gain).sum()
}
