//! The fast methods. Each labels the places with their distances as far as the nearest goal, and
//! reads the route and the count off the labels.

mod breadth;
mod count;
mod diagonal;
mod dijkstra;
mod layout;
#[cfg(test)]
mod tests;
mod trace;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::family::Stats;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::Outcome;
use super::labyrinth::{Labyrinth, Plan};
use super::route::Route;

/// What a search found.
struct Search {
    labelled: u32,
    shortest: Option<Shortest>,
}

struct Shortest {
    length: String,
    route: Route,
    /// `None` if it was not asked for, or a limit came first.
    count: Option<UBig>,
}

pub(super) fn solve(labyrinth: &Labyrinth, counts: bool, run: &Run) -> (Outcome, Stats) {
    let ends = &labyrinth.ends;
    let search = match &labyrinth.plan {
        Plan::Grid(grid) if grid.diagonal => {
            trace::search(grid, diagonal::label(grid, ends, run), counts, run)
        }
        Plan::Grid(grid) => trace::search(grid, breadth::label(grid, ends, run), counts, run),
        Plan::Network(network) => dijkstra::search(network, ends, counts, run),
    };
    let Ok(Search { labelled, shortest }) = search else {
        return (Outcome::GaveUp, Stats::default());
    };
    let outcome = match shortest {
        Some(Shortest { length, route, count }) => {
            Outcome::Shortest { length, route, count: count.map(Big::of) }
        }
        None => Outcome::CutOff { region: labelled },
    };
    (outcome, Stats::default().with("labelled", labelled))
}

/// Looks at the limits and reports progress, once in every so much work.
struct Pace<'a> {
    run: &'a Run,
    task: &'static str,
    done: u64,
    next_look: u64,
}

impl<'a> Pace<'a> {
    const WORK_BETWEEN_LOOKS: u64 = 1 << 14;

    fn new(run: &'a Run, task: &'static str) -> Self {
        Self { run, task, done: 0, next_look: 0 }
    }

    #[inline]
    fn advance(&mut self, work: usize) -> Result<(), Stop> {
        self.done += work as u64;
        if self.done < self.next_look {
            return Ok(());
        }
        self.next_look = self.done + Self::WORK_BETWEEN_LOOKS;
        self.run.progress(self.task, self.done, None);
        self.run.check()
    }
}
