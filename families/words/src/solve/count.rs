//! Counts or lists every grid, unit by unit.

use std::ops::ControlFlow;

use dashu_int::IBig;
use munchhausen_core::math::Big;
use munchhausen_core::run::long::{Search, Tally};
use munchhausen_core::run::units::in_order;
use munchhausen_core::run::{Run, Stop};
use serde::{Deserialize, Serialize};

use super::super::lexicon::WordId;
use super::find::{self, Rated};
use super::problem::{Problem, transposed};
use super::visit::{Goal, Halt, Visitor, unless_stopped};

/// A unit's grids are held, to be sorted, only while they fit in this much memory.
const MOST_BYTES_HELD: usize = 4 << 20;

struct Counter<'a> {
    problem: &'a Problem<'a>,
    /// The grids that the method counted by itself.
    counted: IBig,
    /// The grids that were shown one by one.
    visited: u64,
}

impl Visitor for Counter<'_> {
    fn grid(&mut self, words: &[WordId], mirrored: bool) -> Result<(), Halt> {
        self.visited += u64::from(self.problem.allows(words)) << u8::from(mirrored);
        Ok(())
    }

    fn counter(&mut self) -> Option<&mut IBig> {
        (!self.problem.distinct).then_some(&mut self.counted)
    }
}

/// The grids of some units.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Grids {
    pub count: Big,
    /// As in the outcome, so that merging needs no word list.
    pub skipped: u64,
}

impl Tally for Grids {
    fn absorb(&mut self, other: Self) {
        self.count.0 += other.count.0;
    }
}

/// Sets `total` to the number of grids. After a stop, that is a lower bound.
pub(super) fn count(problem: &Problem, run: &Run, total: &mut IBig) -> Result<(), Stop> {
    let method = super::method(problem, Goal::Every, run)?;
    let count_unit = |unit, grids: &mut Grids| {
        let mut counter = Counter { problem, counted: IBig::ZERO, visited: 0 };
        let ending = unless_stopped(method.search(unit as usize, run, &mut counter));
        grids.count = Big(counter.counted + counter.visited);
        ending
    };
    let none = Grids { count: Big::default(), skipped: problem.lexicon.skipped };
    let search = Search::open(run, "words-grids-1", Some(method.units() as u64), none)?;
    let (grids, ending) = search.gather("counting", count_unit, |_, _| ());
    *total = grids.count.0;
    ending
}

/// Hands on each allowed grid, and the transposes that are not visited.
struct Lister<'a, F> {
    problem: &'a Problem<'a>,
    take: F,
}

impl<F: FnMut(&[WordId]) -> Result<(), Halt>> Visitor for Lister<'_, F> {
    fn grid(&mut self, words: &[WordId], mirrored: bool) -> Result<(), Halt> {
        if self.problem.allows(words) {
            (self.take)(words)?;
            if mirrored {
                (self.take)(&transposed(words))?;
            }
        }
        Ok(())
    }
}

/// Emits the grid that is shown when one is asked for, and then the others.
///
/// Units run side by side and hold their grids. One with too many is run again when its turn
/// comes, straight into `emit`; printing is then what takes the time.
pub(super) fn list(
    problem: &Problem,
    run: &Run,
    emit: &mut (impl FnMut(&[WordId]) + Send),
) -> Result<(), Stop> {
    let Some(first) = find::commonest(problem, run)? else { return Ok(()) };
    emit(&first);
    let mut emit_other = |words: &[WordId]| {
        if words != first {
            emit(words);
        }
        Ok(())
    };

    let method = super::method(problem, Goal::Every, run)?;
    let grid_bytes = size_of::<Rated>() + size_of_val(&first[..]);
    let hold_unit = |unit| {
        let mut grids = Vec::new();
        let take = |words: &[WordId]| {
            grids.push(Rated::new(problem, words.to_vec()));
            if grids.len() * grid_bytes > MOST_BYTES_HELD { Err(Halt::Enough) } else { Ok(()) }
        };
        match method.search(unit as usize, run, &mut Lister { problem, take }) {
            Ok(()) => {
                grids.sort_unstable();
                Ok(Some((run.reserve((grids.len() * grid_bytes) as u64)?, grids)))
            }
            too_many => unless_stopped(too_many).map(|()| None),
        }
    };
    let mut streaming = Ok(());
    in_order(run, "listing", 0..method.units() as u64, hold_unit, |unit, held| {
        streaming = unless_stopped(match held {
            Some((_memory, grids)) => grids.iter().try_for_each(|grid| emit_other(&grid.words)),
            None => {
                method.search(unit as usize, run, &mut Lister { problem, take: &mut emit_other })
            }
        });
        if streaming.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    streaming
}
