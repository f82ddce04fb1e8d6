//! Telling a maze's walls from a caption or a logo beside them. A *blot* is a connected set of wall
//! pixels. The maze is the blot with the largest box, and those that belong with it.

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use munchhausen_core::sort::ThinSort;

use super::outline::{Bounds, Pixel};
use crate::grid::Grid;

/// How far apart, in pixels, the edges of two boxes may be and still be level.
const SLACK: u32 = 2;

/// A run of wall in a row, and an earlier run of its blot, or itself.
struct Run {
    bounds: Bounds,
    parent: usize,
}

/// The two ends of each row of the maze's walls.
pub(super) fn extremes(
    grid: &Grid,
    region: Bounds,
    allowance: &mut Allowance<'_>,
) -> Result<Vec<Pixel>, Error> {
    let mut runs = linked_runs(grid, region, allowance)?;
    let mut boxes = Vec::from_iter(runs.iter().map(|run| run.bounds));
    for at in 0..runs.len() {
        let blot = runs[runs[at].parent].parent;
        (runs[at].parent, boxes[blot]) = (blot, boxes[blot].with(runs[at].bounds));
    }
    let mut blots = Vec::from_iter((0..runs.len()).filter(|&at| runs[at].parent == at));
    blots.thin_sort_by_key(|&blot| std::cmp::Reverse(boxes[blot].area()));
    let Some(&largest) = blots.first() else { return Ok(Vec::new()) };
    let (mut maze, mut belongs) = (boxes[largest], vec![false; runs.len()]);
    for blot in blots {
        // A straight route leaves two halves that do not overlap, but are level with each other.
        let own = boxes[blot];
        let is_level = |axis: usize| {
            own.0[axis].abs_diff(maze.0[axis]).max(own.1[axis].abs_diff(maze.1[axis])) <= SLACK
        };
        if own.meets(maze, 0) || is_level(0) || is_level(1) {
            (maze, belongs[blot]) = (maze.with(own), true);
        }
    }
    runs.retain(|run| belongs[run.parent]);
    let rows = runs.chunk_by(|one, other| one.bounds.0[1] == other.bounds.0[1]);
    Ok(rows.flat_map(|row| [row[0].bounds.0, row[row.len() - 1].bounds.1]).collect())
}

fn linked_runs(
    grid: &Grid,
    region: Bounds,
    allowance: &mut Allowance<'_>,
) -> Result<Vec<Run>, Error> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0);
    for y in region.0[1]..=region.1[1] {
        let first = runs.len();
        for x in (region.0[0]..=region.1[0]).filter(|&x| !grid.open.has(grid.place(x, y, 0))) {
            match runs[first..].last_mut() {
                Some(run) if run.bounds.1[0] + 1 == x => run.bounds.1[0] = x,
                _ => runs.push(Run { bounds: Bounds([x, y], [x, y]), parent: runs.len() }),
            }
        }
        allowance.spend((runs.len() - first) * 3 * size_of::<Run>())?;
        let mut own = first;
        while above < first && own < runs.len() {
            if runs[above].bounds.meets(runs[own].bounds, 1) {
                let [one, other] = [above, own].map(|run| root(&mut runs, run));
                runs[one.max(other)].parent = one.min(other);
            }
            *if runs[above].bounds.1[0] < runs[own].bounds.1[0] { &mut above } else { &mut own } +=
                1;
        }
        above = first;
    }
    Ok(runs)
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent != at {
        runs[at].parent = runs[runs[at].parent].parent;
        at = runs[at].parent;
    }
    at
}
