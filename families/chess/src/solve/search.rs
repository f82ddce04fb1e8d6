//! What the searches for the most and for the fewest moves share.

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::Goal;
use super::super::rules::{Kind, Position};
use super::table::Table;
use super::{fewest, most};

/// The first this many pieces decide which slice a position belongs to.
pub(super) const SLICED_AT: usize = 3;

pub(super) struct Slice {
    pub index: u64,
    pub of: u64,
}

pub(super) struct Search<'a> {
    pub table: Table<'a>,
    pub slice: Slice,
    /// The least score that is of interest. It may rise, but never changes the order of visits.
    pub target: &'a dyn Fn() -> i32,
    pub visit: &'a mut dyn FnMut(Position),
    pub run: &'a Run,
    pub nodes: u64,
}

impl Search<'_> {
    /// Visits each way to complete the table that reaches the target.
    pub fn all(&mut self) -> Result<(), Stop> {
        match self.table.task.goal {
            _ if self.table.left() == 0 => self.finish(),
            Goal::Most => most::search(self)?,
            Goal::Fewest => fewest::search(self)?,
        }
        Ok(())
    }

    /// Puts a piece on the table while `go_on` places the rest.
    pub fn with(
        &mut self,
        spot: usize,
        kind: Kind,
        go_on: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.nodes += 1;
        self.run.poll(self.nodes)?;
        self.table.put(spot, kind);
        if self.table.left() == 0 {
            self.finish();
        } else if self.table.placed.len() != SLICED_AT || self.is_in_slice() {
            go_on(self)?;
        }
        self.table.lift(self.table.placed.len() - 1);
        Ok(())
    }

    fn is_in_slice(&self) -> bool {
        let mix = |hash: u64, &(spot, kind): &(usize, Kind)| hash * 3 + spot as u64 + kind as u64;
        self.table.placed.iter().fold(0, mix) % self.slice.of == self.slice.index
    }

    fn finish(&mut self) {
        if self.table.score() >= (self.target)() {
            (self.visit)(self.table.position());
        }
    }
}
