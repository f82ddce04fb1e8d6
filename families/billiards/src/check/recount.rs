//! The plain method: try every order of the faces, with no floating point.
//!
//! A ball that ignored the faces would be at `start + flight` after one lap. Mirroring that point
//! and the flight in each face in turn gives the real ball, which must be as it began: linear
//! equations. What they leave of the start must then keep each bounce inside its face. In the
//! plane, an order is abandoned as soon as no line can strike its sides so far.

use munchhausen_core::Run;
use munchhausen_core::math::Real;
use munchhausen_core::math::linear::{Form, Region, constant, solve, value_at};
use munchhausen_core::math::vector::{
    Vector, dot, minus, moved, normalised, scaled, to_the_right, unit,
};
use munchhausen_core::run::{Stop, parallel};

use super::super::Ball;
use super::super::flight::Lap;
use super::super::table::{Plane, Table};

/// A point that depends on an unknown one: a form for each axis.
type Moving = Vec<Form>;

fn unknown(dimension: usize) -> Moving {
    (0..dimension).map(|axis| unit(axis, dimension + 1)).collect()
}

fn depth(plane: &Plane, point: &Moving) -> Form {
    let offset = constant(plane.offset.clone(), point.len());
    point.iter().zip(&plane.normal).fold(offset, |depth, (form, part)| moved(&depth, &-part, form))
}

fn advanced(point: &Moving, times: &Form, step: &[Real]) -> Moving {
    point.iter().zip(step).map(|(form, part)| moved(form, part, times)).collect()
}

fn mirrored(point: &Moving, plane: &Plane) -> Moving {
    advanced(point, &depth(plane, point), &plane.mirror_step())
}

pub(super) fn paths(table: &Table, equal: bool, run: &Run) -> Result<u64, Stop> {
    let recount = Recount { table, equal, run };
    let (image, lines) = (unknown(table.dimension), Lines::leaving_first_side(table));
    let from = |second| recount.with(second, &[0], &image, lines.as_ref());
    parallel::map(1..table.faces.len(), from).into_iter().sum()
}

struct Recount<'a> {
    table: &'a Table,
    equal: bool,
    run: &'a Run,
}

impl Recount<'_> {
    /// The paths that begin with `order` and then `face`.
    fn with(
        &self,
        face: usize,
        order: &[usize],
        image: &Moving,
        lines: Option<&Lines>,
    ) -> Result<u64, Stop> {
        self.run.check()?;
        let order = [order, &[face]].concat();
        let faces = &self.table.faces;
        let unused: Vec<usize> = (0..faces.len()).filter(|f| !order.contains(f)).collect();
        if unused.last().unwrap_or(&face) < &order[1] {
            return Ok(0);
        }
        let lines = lines.map(|lines| lines.after(self.table, face));
        if lines.as_ref().is_some_and(|lines| lines.0.is_empty()) {
            return Ok(0);
        }
        let image = mirrored(image, &faces[face].plane);
        if unused.is_empty() {
            return Ok(self.close(&order, &mirrored(&image, &faces[0].plane)).is_some().into());
        }
        unused.iter().map(|&next| self.with(next, &order, &image, lines.as_ref())).sum()
    }

    fn close(&self, order: &[usize], image: &Moving) -> Option<Lap> {
        let (table, dimension) = (self.table, self.table.dimension);
        let flight = flight(image)?;
        let start = unknown(dimension);
        let (mut point, mut direction) = (start.clone(), flight.clone());
        let mut region = Region::default();
        for &face in order[1..].iter().chain(&[0]) {
            let plane = &table.faces[face].plane;
            let closing = Some(dot(&plane.normal, &direction)).filter(Real::is_positive)?;
            let time = scaled(&depth(plane, &point), &(Real::ONE / closing));
            for &notch in &table.notches {
                let normal = to_the_right(&direction);
                let offset = dot(&normal, &table.corners[notch]);
                region.cuts.push(depth(&Plane { normal, offset }, &point));
            }
            point = advanced(&point, &time, &direction);
            direction = plane.rebound(&direction);
            region.positive.extend(table.fences(face).map(|fence| depth(fence, &point)));
            if self.equal {
                region.zero.push(minus(&time, &constant(Real::ratio(1, order.len()), dimension)));
            }
            region.positive.push(time);
        }
        region.zero.extend(point.iter().zip(&start).map(|(end, start)| minus(end, start)));
        let lap = |point| Lap::of(table, &Ball { point, direction: flight.clone() });
        region.samples(dimension).into_iter().filter_map(lap).find(|lap| lap.order == order)
    }
}

/// Solves for the far end and the flight: the end's image is the start, and the flight's is itself.
fn flight(image: &Moving) -> Option<Vector> {
    let dimension = image.len();
    let nothing = vec![Real::ZERO; dimension];
    let mut equations = Vec::new();
    for (axis, form) in image.iter().enumerate() {
        let change = minus(&form[..dimension], &unit(axis, dimension));
        equations.push([&change, &unit(axis, dimension), &form[dimension..]].concat());
        equations.push([&nothing, &change, &[Real::ZERO][..]].concat());
    }
    Some(solve(equations, 2 * dimension)?.point.split_off(dimension))
}

/// The lines that a ball in a polygon may be on, each as a form that is positive on its left. They
/// are the positive sums of these, which are in cyclic order.
struct Lines(Vec<Form>);

impl Lines {
    fn leaving_first_side(table: &Table) -> Option<Self> {
        let side = table.faces.first().filter(|_| table.dimension == 2)?;
        let line = |left: &Vector, corner: usize| -> Form {
            left.iter().cloned().chain([-dot(left, &table.corners[side.rim[corner]])]).collect()
        };
        let (out, back) = (&side.plane.normal, to_the_right(&side.plane.normal));
        let inward = scaled(out, &-Real::ONE);
        Some(Self(vec![line(out, 0), line(&back, 0), line(&inward, 0), line(&back, 1)]))
    }

    /// Those that strike this side, as they leave it.
    fn after(&self, table: &Table, side: usize) -> Self {
        let face = &table.faces[side];
        let [right, left] = [0, 1].map(|end| &table.corners[face.rim[end]]);
        let striking = self.keep(|line| value_at(line, left)).keep(|line| -value_at(line, right));
        let leaving = |line: &Form| {
            let image = mirrored(&unknown(2), &face.plane);
            let offset = -&line[2];
            depth(&Plane { normal: line[..2].to_vec(), offset }, &image)
        };
        Self(striking.0.iter().map(leaving).collect())
    }

    /// Those on which a linear measure is positive.
    fn keep(&self, measure: impl Fn(&Form) -> Real) -> Self {
        let values: Vec<Real> = self.0.iter().map(measure).collect();
        let mut kept = Vec::new();
        if values.iter().any(Real::is_positive) {
            for (index, (line, value)) in self.0.iter().zip(&values).enumerate() {
                let next = (index + 1) % values.len();
                if !value.is_negative() {
                    kept.push(line.clone());
                }
                if !value.is_zero() && values[next].sign() == value.sign().reverse() {
                    kept.extend(normalised(&moved(line, &-(value / &values[next]), &self.0[next])));
                }
            }
        }
        Self(kept)
    }
}
