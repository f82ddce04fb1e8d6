//! Discards nearly every order without exact arithmetic.
//!
//! In the unfolding a path is a line through a row of faces. In Plücker's six coordinates, passing
//! an edge on the right side is a linear inequality, so the lines through the faces so far lie in
//! a convex cone, the *beam*. An order is grown face by face, and dropped when its beam is empty.
//! A polygon is treated as a prism, whose upright edges stand on its corners.
//!
//! No path is lost to rounding. The table is scaled into the unit ball, and each unit of work takes
//! the lines whose direction is largest along one half-axis. With that part set to 1, a line's six
//! coordinates have a length of at most √6. Every inequality is eased by `SLACK`, ten thousand
//! times any rounding error, so on a true path each is nearly `SLACK` or more, and no convex
//! combination of them can be shorter than `SLACK / 4`. A beam is dropped only for one that is,
//! or if exact arithmetic shows it to be pinched shut.

use std::ops::ControlFlow;

use munchhausen_core::Run;
use munchhausen_core::run::{Stop, units};

use super::super::table::Table;
use super::nearest::{Nearest, Six};
use super::thin_beams::{Gate, Pinches};
use super::walls::{Motion, Wall, walls};

const SLACK: f64 = 1e-6;
/// A beam as thin as this may be pinched.
const THIN: f64 = 10.0 * SLACK;

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub beams: u64,
    pub orders: u64,
}

struct Unfolding<'a> {
    walls: &'a [Wall],
    run: &'a Run,
    /// The half-axis of this unit.
    axis: usize,
    sign: f64,
    gates: Vec<Six>,
    /// What each gate stands for, except those of `may_close`.
    meanings: Vec<Gate>,
    pinches: Pinches<'a>,
    order: Vec<usize>,
    beams: u64,
    survivors: Vec<Vec<usize>>,
}

impl Unfolding<'_> {
    fn require(&mut self, mut gate: Six) {
        gate[self.axis] += self.sign * SLACK;
        self.gates.push(gate);
    }

    fn start(&mut self, dimension: usize, second: usize) -> Result<(), Stop> {
        let axis = self.axis;
        for other in (0..dimension).filter(|&other| other != axis) {
            for side in [-1.0, 1.0] {
                let mut gate = [0.0; 6];
                (gate[axis], gate[other]) = (self.sign, side);
                self.require(gate);
                self.meanings.push(Gate::Heading(gate.map(|part| part as i8)));
            }
        }
        for (edge, along) in self.walls[0].edges.iter().enumerate() {
            self.require(Motion::NONE.gate(along).map(|part| -part));
            self.meanings.push(Gate::Edge { place: 0, edge });
        }
        let unused = (1 << self.walls.len()) - 2;
        self.extend(1 << second, unused, &Motion::NONE, Nearest::FIRST)
    }

    /// Tries each of `choices` as the next face.
    fn extend(
        &mut self,
        choices: u128,
        unused: u128,
        copy: &Motion,
        beam: Nearest,
    ) -> Result<(), Stop> {
        let kept = self.gates.len();
        let mut choices = choices & self.walls[self.order[self.order.len() - 1]].sees;
        while choices != 0 {
            let face = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let unused = unused & !(1 << face);
            // Of an order and its reverse, take the one whose last face is above its second.
            if unused != 0 && unused >> self.order.get(1).unwrap_or(&face) == 0 {
                continue;
            }
            self.beams += 1;
            self.run.poll(self.beams)?;
            let wall = &self.walls[face];
            for (edge, along) in wall.edges.iter().enumerate() {
                self.require(copy.gate(along));
                self.meanings.push(Gate::Edge { place: self.order.len(), edge });
            }
            self.pinches.forget_from(self.order.len());
            self.order.push(face);
            let mut beam = beam;
            if !beam.comes_within(SLACK / 4.0, &self.gates) && !self.is_pinched(&beam) {
                if unused != 0 {
                    self.extend(unused, unused, &copy.beyond(wall), beam)?;
                } else if self.may_close(&copy.beyond(wall).beyond(&self.walls[0]), beam) {
                    self.survivors.push(self.order.clone());
                }
            }
            self.order.pop();
            self.meanings.truncate(kept);
            self.gates.truncate(kept);
        }
        Ok(())
    }

    fn is_pinched(&mut self, beam: &Nearest) -> bool {
        beam.pinchers(THIN, &self.gates).is_some_and(|members| {
            let gates: Vec<Gate> = members.iter().map(|&member| self.meanings[member]).collect();
            self.pinches.shut(&self.order, &gates)
        })
    }

    /// A closed path passes each edge of the last copy just as it passes that edge of the first.
    fn may_close(&mut self, last: &Motion, mut beam: Nearest) -> bool {
        for edge in self.walls.iter().take(3).flat_map(|wall| &wall.edges) {
            let (before, after) = (Motion::NONE.gate(edge), last.gate(edge));
            self.require(std::array::from_fn(|i| before[i] - after[i]));
            self.require(std::array::from_fn(|i| after[i] - before[i]));
        }
        !beam.comes_within(SLACK / 4.0, &self.gates)
    }
}

/// Hands `keep` what `close` makes of each order that survives, perhaps more than once.
pub(super) fn sift<T: Send + 'static>(
    table: &Table,
    run: &Run,
    close: impl Fn(&[usize]) -> Option<T> + Sync,
    mut keep: impl FnMut(T) + Send,
) -> (Work, Result<(), Stop>) {
    let walls = walls(table);
    let half_axes = 2 * table.dimension;
    let unit = |unit: u64| {
        let (second, half_axis) = (1 + unit as usize / half_axes, unit as usize % half_axes);
        let mut search = Unfolding {
            walls: &walls,
            run,
            axis: half_axis / 2,
            sign: [1.0, -1.0][half_axis % 2],
            gates: Vec::new(),
            meanings: Vec::new(),
            pinches: Pinches::new(table),
            order: vec![0],
            beams: 0,
            survivors: Vec::new(),
        };
        search.start(table.dimension, second)?;
        let mut found = Vec::new();
        for order in &search.survivors {
            run.check()?;
            found.extend(close(order));
        }
        Ok((Work { beams: search.beams, orders: search.survivors.len() as u64 }, found))
    };
    let mut total = Work::default();
    let count = ((walls.len() - 1) * half_axes) as u64;
    let ending = units::in_order(run, "unfolding the table", 0..count, unit, |_, (work, found)| {
        total = Work { beams: total.beams + work.beams, orders: total.orders + work.orders };
        found.into_iter().for_each(&mut keep);
        ControlFlow::Continue(())
    });
    (total, ending)
}
