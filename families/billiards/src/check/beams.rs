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
const MOST_EXCHANGES: usize = 50;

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
        // The bounds on the parts are gates too.
        let bound = |part: usize, side: f64| -> Gate {
            let most = if part < 3 { 1.0 } else { 2.0 };
            from_fn(|i| f64::from(i == chart.0) * chart.1 * most + f64::from(i == part) * side)
        };
        let gates = (0..6)
            .filter(|&it| it != chart.0)
            .flat_map(|it| [bound(it, 1.0), bound(it, -1.0)])
            .collect();
        let order = Vec::new();
        Beams { table, chart, opening, order, gates, found: &mut found, run }.pass(
            0,
            &before,
            Basis::of_box(chart),
        )?;
    }
    Ok(found)
}

impl Beams<'_> {
    /// Leaves `image` through `face`. The search for a sum goes on from the `basis` so far.
    fn pass(&mut self, face: usize, image: &Image, mut basis: Basis) -> Result<(), Stop> {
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
        if let Some(next) = next.filter(|_| !self.is_shut(&mut basis)) {
            self.found.extend(next.is_empty().then(|| self.order[..faces].to_vec()));
            let beyond = image.mirrored(face, self.table);
            next.into_iter().try_for_each(|next| self.pass(next, &beyond, basis))?;
        }
        self.order.pop();
        self.gates.truncate(self.gates.len() - rim.len());
        Ok(())
    }

    /// The dual simplex method: the gate that the basis's line breaks most takes a place in it.
    fn is_shut(&self, basis: &mut Basis) -> bool {
        for _ in 0..MOST_EXCHANGES {
            let by_margin = self.gates.iter().map(|gate| (dot(gate, &basis.line), gate));
            let worst = by_margin.min_by(|one, other| one.0.total_cmp(&other.0));
            let Some((margin, gate)) = worst.filter(|worst| worst.0 < -1000.0 * SLACK) else {
                break;
            };
            let slopes = basis.edges.map(|edge| dot(gate, &edge));
            let price = |&at: &usize| basis.prices[at] / slopes[at];
            let mending = (0..5).filter(|&at| slopes[at] > SLACK);
            let Some(leaving) = mending.min_by(|one, other| price(one).total_cmp(&price(other)))
            else {
                let own = basis
                    .gates
                    .iter()
                    .zip(slopes)
                    .filter_map(|(gate, slope)| Some((gate.as_ref()?, (-slope).max(0.0))));
                return self.is_negative(&Vec::from_iter(own.chain([(gate, 1.0)])));
            };
            let (edge, price) =
                (basis.edges[leaving].map(|it| it / slopes[leaving]), price(&leaving));
            for (at, slope) in slopes.into_iter().enumerate() {
                basis.edges[at] = from_fn(|i| basis.edges[at][i] - slope * edge[i]);
                basis.prices[at] -= slope * price;
            }
            (basis.edges[leaving], basis.prices[leaving], basis.gates[leaving]) =
                (edge, price, Some(*gate));
            basis.line = from_fn(|i| basis.line[i] - margin * edge[i]);
        }
        false
    }

    /// Whether a sum of gates, with these weights, is negative on every line of the chart.
    fn is_negative(&self, terms: &[(&Gate, f64)]) -> bool {
        let most = |i: usize| match terms.iter().map(|(gate, weight)| gate[i] * weight).sum::<f64>()
        {
            part if i == self.chart.0 => self.chart.1 * part,
            part => 2.0 * part.abs(),
        };
        (0..6).map(most).sum::<f64>() < -SLACK * terms.iter().map(|term| term.1).sum::<f64>()
    }
}

/// Five bounds that meet in one line: at first the least of each part, and later gates.
#[derive(Clone, Copy)]
struct Basis {
    line: Gate,
    gates: [Option<Gate>; 5],
    /// For each bound, the way in which the line may leave it and keep to the others.
    edges: [Gate; 5],
    /// What each of those ways adds to a weighted sum of the line's parts, which is kept least.
    prices: [f64; 5],
}

impl Basis {
    fn of_box((axis, sign): (usize, f64)) -> Self {
        let line = from_fn(|i| if i == axis { sign } else { -2.0 });
        let edges = from_fn(|at| from_fn(|i| f64::from(i == at + usize::from(at >= axis))));
        Self { line, gates: [None; 5], edges, prices: [1.0, 1.1, 1.3, 1.7, 1.9] }
    }
}
