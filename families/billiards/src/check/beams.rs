//! The orders of a solid's faces that a line may pass through, as the solid is mirrored in each.
//!
//! A line is its direction and its moment, six numbers. It passes an edge on the inner side if their
//! product with the edge's *gate* is positive, and so if that with any positive sum of gates is. The
//! solid is scaled into the unit ball, and the line so that the largest part of its direction is ±1.
//! No part is then above 2, and an order is dropped when a sum of its gates is below `-SLACK` on all
//! such lines. That is far more than rounding can do, however the sum was found.

use munchhausen_core::math::{Real, dot};
use munchhausen_core::run::{Run, Stop};
use std::array::from_fn;
use std::collections::BTreeSet;

use super::recount::unused;
use crate::table::Table;

const SLACK: f64 = 1e-9;
const SWEEPS: usize = 300;

type Point = [f64; 3];
type Gate = [f64; 6];

struct Beams<'a> {
    table: &'a Table,
    /// The part of the direction that is largest, and its sign.
    chart: (usize, f64),
    opening: [usize; 3],
    order: Vec<usize>,
    gates: Vec<Gate>,
    found: &'a mut BTreeSet<Vec<usize>>,
    run: &'a Run,
}

/// A mirror image of the solid.
struct Image {
    corners: Vec<Point>,
    normals: Vec<Point>,
}

impl Image {
    fn mirrored(&self, face: usize, table: &Table) -> Self {
        let normal = self.normals[face];
        let level = dot(&normal, &self.corners[table.faces[face].rim[0]]);
        let flip = |at: &Point, level: f64| {
            from_fn(|i| at[i] - 2.0 * (dot(&normal, at) - level) * normal[i])
        };
        Self {
            corners: self.corners.iter().map(|it| flip(it, level)).collect(),
            normals: self.normals.iter().map(|it| flip(it, 0.0)).collect(),
        }
    }
}

/// Among those that open with these three faces.
pub(super) fn orders(
    table: &Table,
    opening: [usize; 3],
    run: &Run,
) -> Result<BTreeSet<Vec<usize>>, Stop> {
    let float =
        |vector: &[Real], from: &[Real]| -> Point { from_fn(|i| (&vector[i] - &from[i]).to_f64()) };
    let shrunk = |point: Point, by: f64| point.map(|part| part / by);
    let length = |point: &Point| dot(point, point).sqrt();
    let corners =
        Vec::from_iter(table.corners.iter().map(|corner| float(corner, &table.corners[0])));
    let size = corners.iter().map(length).fold(0.0, f64::max);
    let normals = table.faces.iter().map(|face| float(&face.plane.normal, &[Real::ZERO; 3]));
    let solid = Image {
        corners: corners.into_iter().map(|it| shrunk(it, size)).collect(),
        normals: normals.map(|it| shrunk(it, length(&it))).collect(),
    };
    // The ball comes through the first face from the image beyond it.
    let (before, mut found) = (solid.mirrored(0, table), BTreeSet::new());
    for chart in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
        let (order, gates) = Default::default();
        Beams { table, chart, opening, order, gates, found: &mut found, run }.pass(
            0,
            &before,
            &[],
        )?;
    }
    Ok(found)
}

impl Beams<'_> {
    /// Leaves `image` through `face`. The search for a sum starts from the `weights` so far.
    fn pass(&mut self, face: usize, image: &Image, weights: &[f64]) -> Result<(), Stop> {
        self.run.check()?;
        let (faces, rim) = (self.table.faces.len(), &self.table.faces[face].rim);
        let hand = if self.order.len().is_multiple_of(2) { -1.0 } else { 1.0 };
        for (&from, &to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
            let (a, b) = (image.corners[from], image.corners[to]);
            let cross =
                |i: usize| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
            self.gates.push(from_fn(|i| hand * if i < 3 { cross(i) } else { b[i - 3] - a[i - 3] }));
        }
        self.order.push(face);
        let next = match self.opening.get(self.order.len()) {
            Some(&next) => Some(vec![next]),
            None if self.order.len() > faces => Some(Vec::new()),
            None => unused(&self.order, faces).map(|it| if it.is_empty() { vec![0] } else { it }),
        };
        let mut weights = [weights, &vec![0.0; rim.len()]].concat();
        if let Some(next) = next.filter(|_| !self.is_shut(&mut weights)) {
            self.found.extend(next.is_empty().then(|| self.order[..faces].to_vec()));
            let beyond = image.mirrored(face, self.table);
            next.into_iter().try_for_each(|next| self.pass(next, &beyond, &weights))?;
        }
        self.order.pop();
        self.gates.truncate(self.gates.len() - rim.len());
        Ok(())
    }

    /// Hildreth's method: weigh each gate in turn so as best to cancel the chart's own direction.
    fn is_shut(&self, weights: &mut [f64]) -> bool {
        let (axis, sign) = self.chart;
        let sum = |weights: &[f64]| -> Gate {
            from_fn(|i| self.gates.iter().zip(weights).map(|(gate, it)| gate[i] * it).sum())
        };
        let most = |sum: Gate| {
            (0..6).map(|i| if i == axis { sign * sum[i] } else { 2.0 * sum[i].abs() }).sum::<f64>()
        };
        let mut rest = sum(weights);
        rest[axis] += sign;
        for _ in 0..SWEEPS {
            let mut moved = 0.0;
            for (gate, weight) in self.gates.iter().zip(&mut *weights) {
                let change = (-1.5 * dot(gate, &rest) / (dot(gate, gate) + SLACK)).max(-*weight);
                *weight += change;
                rest = from_fn(|i| rest[i] + change * gate[i]);
                moved += change.abs();
            }
            if most(rest) < 0.99 {
                return most(sum(weights)) < -SLACK * weights.iter().sum::<f64>();
            } else if moved < 1e-6 {
                break;
            }
        }
        false
    }
}
