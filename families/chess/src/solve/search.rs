//! What the searches share, and which of them suits a task.

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::rules::{Kind, Position};
use super::super::{Goal, Task};
use super::sweep::Sweep;
use super::table::Table;
use super::{fewest, lines, most};

/// The first this many pieces decide which slice a position belongs to.
pub(super) const SLICED_AT: usize = 3;

/// With no more pieces than this, the methods for any set are as quick as those for like pieces.
const FEW_PIECES: usize = 8;

pub(super) enum Method {
    Most,
    Fewest,
    Lines(Kind),
    Sweep(Sweep),
}

impl Method {
    pub fn for_task(task: &Task, run: &Run) -> Self {
        let (kinds, (width, height)) = (task.kinds(), task.size());
        let kind = kinds[0];
        let is_crowd = kinds.len() > FEW_PIECES && kinds.iter().all(|&other| other == kind);
        // Until they are crowded, knights lose few moves to each other.
        let is_roomy =
            task.goal == Goal::Most && kind == Kind::Knight && 4 * kinds.len() <= width * height;
        let sweep = (is_crowd && !kind.slides() && !is_roomy).then(|| Sweep::new(task, kind, run));
        match (sweep.flatten(), task.goal) {
            (Some(sweep), _) => Self::Sweep(sweep),
            (None, Goal::Most) if is_crowd && kind.slides() => Self::Lines(kind),
            (None, Goal::Most) => Self::Most,
            (None, Goal::Fewest) => Self::Fewest,
        }
    }
}

pub(super) struct Slice {
    pub index: u64,
    pub of: u64,
}

pub(super) struct Search<'a> {
    pub table: Table<'a>,
    pub slice: Slice,
    /// The least score that is of interest. It may rise, but never changes the order of visits.
    pub target: &'a dyn Fn() -> i32,
    /// What the target was before any unit had run.
    pub aim: i32,
    pub visit: &'a mut dyn FnMut(Position),
    pub run: &'a Run,
    pub nodes: u64,
}

impl Search<'_> {
    /// Visits each way to complete the table that reaches the target.
    pub fn all(&mut self, method: &Method) -> Result<(), Stop> {
        match method {
            _ if self.table.left() == 0 => self.finish(),
            Method::Most => most::search(self)?,
            Method::Fewest => fewest::search(self)?,
            Method::Lines(kind) => lines::search(self, *kind)?,
            Method::Sweep(sweep) => sweep.search(self)?,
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
