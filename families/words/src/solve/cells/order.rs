//! Chooses the order in which the cells are filled.
//!
//! Every order finds the same grids, but reading order can take ten times the nodes of the best:
//! it pays to start with the rows that few words fit. This is a local search on the estimated
//! number of nodes. It stops once it has cost a fixed share of the search that it is planning, so
//! an easy puzzle pays almost nothing. Work is counted, not timed: the order is reproducible.

use munchhausen_core::run::{Rng, Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::super::estimate::Estimator;
use super::super::problem::Problem;
use super::super::visit::Goal;

/// The share of the estimated search that may go into planning it.
const PLANNING_SHARE: f64 = 0.15;
const MOST_EFFORT: f64 = 1e8;
/// After this many changes in a row that gain nothing, the order is shaken.
const PATIENCE: u32 = 300;

#[derive(Clone)]
pub(super) struct Order {
    pub cells: Vec<usize>,
    /// The estimated size of the whole search.
    pub nodes: f64,
}

pub(super) fn choose(problem: &Problem, goal: Goal, run: &Run) -> Result<Order, Stop> {
    let mut estimator = Estimator::new(problem, run);
    let (nodes, grids) = estimator.nodes(&problem.open_cells)?;
    let searched = if goal == Goal::One { 1.0 / grids.max(1.0) } else { 1.0 };
    let mut best = Order { cells: problem.open_cells.clone(), nodes };
    let mut current = best.clone();
    // Not the run's seed: the units of a count must depend on the puzzle alone.
    let mut dice = Rng::new(0, 0);
    let mut failures = 0;
    while best.cells.len() > 1
        && estimator.effort < (PLANNING_SHARE * searched * best.nodes).min(MOST_EFFORT)
    {
        run.check()?;
        let shake = failures == PATIENCE;
        let mut cells = if shake { best.cells.clone() } else { current.cells.clone() };
        for _ in 0..if shake { 3 } else { 1 } {
            if shake || dice.below(2) == 0 {
                bring_slot_forward(problem, &mut cells, &mut dice);
            } else {
                let cell = cells.remove(dice.below(cells.len()));
                cells.insert(dice.below(cells.len() + 1), cell);
            }
        }
        let (nodes, _) = estimator.nodes(&cells)?;
        estimator.effort += 30.0 + cells.len() as f64;
        failures = if shake || nodes < 0.999 * current.nodes { 0 } else { failures + 1 };
        if shake || nodes <= current.nodes {
            current = Order { cells, nodes };
            if nodes < best.nodes {
                best = current.clone();
            }
        }
    }
    Ok(best)
}

/// From some point of the order on, the cells of one slot come before all others.
fn bring_slot_forward(problem: &Problem, cells: &mut [usize], dice: &mut Rng) {
    let slot = &problem.layout.slots[dice.below(problem.layout.slots.len())];
    let reach = dice.below(cells.len()) + 1;
    cells[dice.below(reach)..].thin_sort_by_key(|cell| !slot.contains(cell));
}
