//! Beams that hold nothing but lines through corners and edges.
//!
//! In a symmetric table such a line meets corner after corner, and could pass each on either side,
//! so its beams multiply. Floating point cannot tell them from very thin true ones, but it names
//! the few gates that pinch them. If a sum of those gates with positive weights is exactly zero, no
//! line is strictly inside them all.

use munchhausen_core::math::Real;
use munchhausen_core::math::linear::solve;
use munchhausen_core::math::vector::{Vector, cross, minus};

use super::super::table::Table;
use super::motion::Motion;

#[derive(Clone, Copy)]
pub(super) enum Gate {
    /// A bound on the direction, which a path may meet exactly.
    Heading([i8; 6]),
    /// An edge of the face at this place in the order, which a path must clear.
    Edge { place: usize, edge: usize },
}

pub(super) struct Pinches<'a> {
    table: &'a Table,
    /// The copy that the ball enters at each place of the order, as far as has been needed.
    copies: Vec<Motion>,
}

impl<'a> Pinches<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, copies: vec![Motion::none(table.dimension)] }
    }

    /// To be called when the order changes at this place, which is not the first.
    pub fn forget_from(&mut self, place: usize) {
        self.copies.truncate(place);
    }

    pub fn shut(&mut self, order: &[usize], gates: &[Gate]) -> bool {
        let exact: Vec<Vector> = gates.iter().map(|&gate| self.exact(order, gate)).collect();
        let sum =
            |part: usize| exact.iter().map(|gate| gate[part].clone()).chain([Real::ZERO]).collect();
        let is_proof = |weights: &Vector| {
            let is_strict = |(weight, gate): (&Real, &Gate)| {
                weight.is_positive() && matches!(gate, Gate::Edge { .. })
            };
            !weights.iter().any(Real::is_negative) && weights.iter().zip(gates).any(is_strict)
        };
        solve((0..6).map(sum).collect(), gates.len())
            .is_some_and(|all| all.freedoms.iter().any(is_proof))
    }

    fn exact(&mut self, order: &[usize], gate: Gate) -> Vector {
        let (place, edge) = match gate {
            Gate::Heading(parts) => return parts.map(Real::of).into(),
            Gate::Edge { place, edge } => (place, edge),
        };
        let Table { faces, corners, dimension, .. } = self.table;
        while self.copies.len() < place {
            let next = self.copies.len();
            self.copies.push(self.copies[next - 1].beyond(&faces[order[next]].plane));
        }
        let (copy, rim) = (&self.copies[place.saturating_sub(1)], &faces[order[place]].rim);
        let mut from = copy.point(&corners[rim[edge]]);
        let mut to = if *dimension == 2 {
            from.clone()
        } else {
            copy.point(&corners[rim[(edge + 1) % rim.len()]])
        };
        if *dimension == 2 {
            from.push(Real::ZERO);
            to.push(if edge == 0 { -Real::ONE } else { Real::ONE });
        }
        // At an even place the copy is a mirror image, or else the ball is coming in.
        if place % 2 == 0 {
            std::mem::swap(&mut from, &mut to);
        }
        [cross(&from, &to), minus(&from, &to)].concat()
    }
}
