//! Composed reflections, in the table's own arithmetic.

use munchhausen_core::math::Real;
use munchhausen_core::math::linear::{Form, solve};
use munchhausen_core::math::vector::{Vector, dot, minus, moved, unit};

use super::super::table::Plane;

/// Carries the table to one of its copies: x goes to `rows · x + shift`.
#[derive(Clone)]
pub(super) struct Motion {
    rows: Vec<Vector>,
    shift: Vector,
}

impl Motion {
    pub fn none(dimension: usize) -> Self {
        let rows = (0..dimension).map(|axis| unit(axis, dimension)).collect();
        Self { rows, shift: vec![Real::ZERO; dimension] }
    }

    pub fn point(&self, point: &[Real]) -> Vector {
        self.rows.iter().zip(&self.shift).map(|(row, shift)| dot(row, point) + shift).collect()
    }

    pub fn plane(&self, plane: &Plane) -> Plane {
        let normal: Vector = self.rows.iter().map(|row| dot(row, &plane.normal)).collect();
        Plane { offset: &plane.offset + dot(&normal, &self.shift), normal }
    }

    /// To the copy that lies beyond this face of the present copy.
    pub fn beyond(&self, face: &Plane) -> Self {
        let origin = vec![Real::ZERO; self.shift.len()];
        let shift = self.point(&moved(&origin, &face.offset, &face.mirror_step()));
        Self { rows: self.rows.iter().map(|row| face.rebound(row)).collect(), shift }
    }

    /// How far it carries its invariant lines along themselves. `rows − 1` maps every vector
    /// across the fixed directions, so this is the part of the shift that lies along them.
    pub fn glide(&self) -> Option<Vector> {
        let mut glide = vec![Real::ZERO; self.shift.len()];
        let mut done: Vec<Vector> = Vec::new();
        let along = |vector: &[Real], axis: &[Real]| dot(vector, axis) / dot(axis, axis);
        for fixed in solve(self.moves_by(&self.shift), self.shift.len())?.freedoms {
            let axis =
                done.iter().fold(fixed, |rest, axis| moved(&rest, &-along(&rest, axis), axis));
            glide = moved(&glide, &along(&self.shift, &axis), &axis);
            done.push(axis);
        }
        Some(glide)
    }

    /// The equations of the points that it moves by `step`.
    pub fn moves_by(&self, step: &[Real]) -> Vec<Form> {
        let equation = |(axis, row): (usize, &Vector)| {
            let mut form = minus(row, &unit(axis, row.len()));
            form.push(&self.shift[axis] - &step[axis]);
            form
        };
        self.rows.iter().enumerate().map(equation).collect()
    }
}
