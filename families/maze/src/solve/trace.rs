//! From a grid's distance labels to a shortest route, and to the number of them.
//!
//! A route is shortest just when each step adds its whole length to the label. So both are found
//! backwards from the nearest goals, and touch only the cells that lie on a shortest route.

use std::collections::BTreeMap;
use std::fmt::Write;

use dashu_base::BitTest;
use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::grid::{Grid, Step};
use super::super::labyrinth::Passages;
use super::super::octile::Octile;
use super::super::route::Route;
use super::{Pace, Search, Shortest};

pub(super) trait Labels {
    fn weight(step: Step) -> u64;
    /// Need only be right for a neighbour of a cell whose distance is one step more.
    fn has_distance(&self, place: u32, distance: u64) -> bool;
}

pub(super) struct Labelled<L> {
    pub labels: L,
    /// How many cells have their final label.
    pub count: u32,
    /// The nearest goals, if any can be reached, and their distance.
    pub goals: Vec<u32>,
    pub distance: u64,
}

pub(super) fn search<L: Labels>(
    grid: &Grid,
    labelled: Result<Labelled<L>, Stop>,
    counts: bool,
    run: &Run,
) -> Result<Search, Stop> {
    let labelled = labelled?;
    let shortest = labelled.goals.iter().min().map(|&goal| {
        let (length, route) = labelled.route(grid, goal);
        let count = counts.then(|| labelled.count_routes(grid, run).ok()).flatten();
        Shortest { length: length.to_string(), route, count }
    });
    Ok(Search { labelled: labelled.count, shortest })
}

fn reversed(step: Step) -> Step {
    match step {
        Step::Straight(side) => Step::Straight(side.opposite()),
        Step::Diagonal(first, second) => Step::Diagonal(first.opposite(), second.opposite()),
    }
}

impl<L: Labels> Labelled<L> {
    /// The cell that a step leads to and its distance, if it is nearer by all of that step.
    #[inline]
    fn back(&self, grid: &Grid, cell: u32, distance: u64, step: Step) -> Option<(u32, u64)> {
        let nearer = distance.checked_sub(L::weight(step))?;
        let before = grid.after(cell, step)?;
        self.labels.has_distance(before, nearer).then_some((before, nearer))
    }

    /// Where there is a choice, it keeps straight on.
    fn route(&self, grid: &Grid, goal: u32) -> (Octile, Route) {
        let (mut cell, mut distance) = (goal, self.distance);
        let mut length = Octile::default();
        let mut runs: Vec<(Step, u32)> = Vec::new();
        while distance > 0 {
            let last = runs.last().map(|&(step, _)| step);
            let mut steps = last.into_iter().chain(grid.steps().iter().copied());
            let found = steps.find_map(|step| Some((step, self.back(grid, cell, distance, step)?)));
            let (step, before) = found.expect("a labelled cell was reached from a nearer one");
            (cell, distance) = before;
            length += &step.length();
            match runs.last_mut() {
                Some((last, times)) if *last == step => *times += 1,
                _ => runs.push((step, 1)),
            }
        }
        let mut moves = String::new();
        for &(step, times) in runs.iter().rev() {
            _ = write!(moves, "{}{times} ", grid.step_name(reversed(step)));
        }
        moves.pop();
        (length, Route::Cells { start: grid.name(cell), moves })
    }

    /// Each cell passes its number of ways to the goals back to the cells before it.
    fn count_routes(&self, grid: &Grid, run: &Run) -> Result<UBig, Stop> {
        let at_goals = self.goals.iter().map(|&goal| (goal, UBig::ONE)).collect();
        let mut rings: BTreeMap<u64, Vec<(u32, UBig)>> =
            BTreeMap::from([(self.distance, at_goals)]);
        let mut pace = Pace::new(run, "counting routes");
        let mut befores = Vec::new();
        while let Some((distance, mut ring)) = rings.pop_last() {
            if distance == 0 {
                return Ok(ring.into_iter().map(|(_, ways)| ways).sum());
            }
            let bytes: usize = ring.iter().map(|(_, ways)| 32 + ways.bit_len() / 8).sum();
            let _memory = run.reserve(2 * bytes as u64)?;
            pace.advance(ring.len())?;
            ring.sort_by_key(|&(cell, _)| cell);
            let mut ring = ring.into_iter().peekable();
            while let Some((cell, mut ways)) = ring.next() {
                while let Some((_, more)) = ring.next_if(|&(same, _)| same == cell) {
                    ways += more;
                }
                befores.extend(
                    grid.steps().iter().filter_map(|&s| self.back(grid, cell, distance, s)),
                );
                let copies = std::iter::repeat_n(ways, befores.len());
                for ((before, nearer), ways) in befores.drain(..).zip(copies) {
                    rings.entry(nearer).or_default().push((before, ways));
                }
            }
        }
        Ok(UBig::ZERO)
    }
}
