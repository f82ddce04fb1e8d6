//! What the two methods have in common: numbered units of work, and a visitor that takes the grids.

use dashu_int::IBig;
use munchhausen_core::run::{Run, Stop};

use super::super::lexicon::WordId;

/// How much work may pass between two calls of `Visitor::pause`, roughly.
pub(super) const WORK_BETWEEN_PAUSES: u64 = 1 << 16;

/// Unit tests cut even their small searches into many units.
const WORK_IN_A_UNIT: f64 = if cfg!(test) { 5e3 } else { 5e5 };
const MOST_UNITS: f64 = 4096.0;

/// How many grids are wanted, which decides how much planning pays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    One,
    Every,
}

/// Why a unit ended before it was complete.
pub(super) enum Halt {
    Enough,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A visitor that has had enough is no failure.
pub(super) fn unless_stopped(ending: Result<(), Halt>) -> Result<(), Stop> {
    match ending {
        Err(Halt::Stopped(stop)) => Err(stop),
        Ok(()) | Err(Halt::Enough) => Ok(()),
    }
}

pub(super) trait Visitor {
    /// Takes a grid, as the word in each slot. If `mirrored`, it also stands for its transpose,
    /// which is not visited.
    fn grid(&mut self, words: &[WordId], mirrored: bool) -> Result<(), Halt>;

    /// A visitor that only counts offers its counter, and may then not be shown the grids.
    fn counter(&mut self) -> Option<&mut IBig> {
        None
    }

    /// Hears now and then how much work, in nodes or their like, was done since it last did.
    fn pause(&mut self, _work: u64) -> Result<(), Halt> {
        Ok(())
    }
}

/// A search cut into units, which together visit every grid once and depend on the puzzle alone.
pub(super) trait Method: Sync {
    fn units(&self) -> usize;
    fn search(&self, unit: usize, run: &Run, visitor: &mut dyn Visitor) -> Result<(), Halt>;
}

pub(super) fn units_wanted(estimated_work: f64) -> usize {
    (estimated_work / WORK_IN_A_UNIT).clamp(1.0, MOST_UNITS) as usize
}
