//! Dijkstra's method for a grid with diagonal steps, in whole numbers and with no heap.
//!
//! The two steps weigh `STRAIGHT` and `DIAGONAL`, whose ratio is a convergent of √2. No fraction
//! with a smaller denominator lies between the two or equals the ratio, and no route has that many
//! steps; so weights compare, and tie, exactly as the true lengths do. Cells are settled in order
//! of distance, so those reached by one kind of step queue in order too, and the nearest of all
//! heads one of two plain queues. It takes linear time, and eight bytes a cell.

use std::collections::VecDeque;

use munchhausen_core::Run;
use munchhausen_core::run::{Reservation, Stop};

use super::super::grid::{Grid, MOST_CELLS, Step};
use super::super::labyrinth::{Ends, Passages};
use super::Pace;
use super::trace::{Labelled, Labels};

const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;
const _: () = assert!(2 * STRAIGHT * STRAIGHT == DIAGONAL * DIAGONAL + 1 && STRAIGHT > MOST_CELLS);

/// Each distance with its bits inverted, so that zeroed memory means "out of reach".
pub(super) struct Distances {
    inverted: Vec<u64>,
    _memory: Reservation,
}

impl Labels for Distances {
    fn weight(step: Step) -> u64 {
        match step {
            Step::Straight(_) => STRAIGHT,
            Step::Diagonal(..) => DIAGONAL,
        }
    }

    fn has_distance(&self, place: u32, distance: u64) -> bool {
        !self.inverted[place as usize] == distance
    }
}

pub(super) fn label(grid: &Grid, ends: &Ends, run: &Run) -> Result<Labelled<Distances>, Stop> {
    let _memory = run.reserve(8 * u64::from(grid.places()))?;
    let mut labels = Distances { inverted: vec![0; grid.places() as usize], _memory };
    let mut queues: [VecDeque<(u64, u32)>; 2] = Default::default();
    for &start in &ends.starts {
        labels.inverted[start as usize] = !0;
        queues[0].push_back((0, start));
    }
    let mut pace = Pace::new(run, "flooding the maze");
    let (mut goals, mut nearest) = (Vec::new(), u64::MAX);
    loop {
        let [straight, diagonal] =
            [0, 1].map(|kind| queues[kind].front().map_or(u64::MAX, |at| at.0));
        let head = queues[usize::from(diagonal < straight)].pop_front();
        let Some((distance, cell)) = head.filter(|&(distance, _)| distance <= nearest) else {
            return Ok(Labelled { labels, count: pace.done as u32, goals, distance: nearest });
        };
        if !labels.has_distance(cell, distance) {
            continue;
        }
        pace.advance(1)?;
        if ends.is_goal(cell) {
            nearest = distance;
            goals.push(cell);
        }
        for &step in grid.steps() {
            let further = distance + Distances::weight(step);
            if let Some(next) = grid.after(cell, step)
                && further < !labels.inverted[next as usize]
            {
                labels.inverted[next as usize] = !further;
                queues[usize::from(matches!(step, Step::Diagonal(..)))].push_back((further, next));
            }
        }
    }
}
