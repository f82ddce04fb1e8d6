//! Counts the paths of a polygon or a solid by trying the orders of its faces.
//!
//! A ball that ignored the faces would be at `start + flight` after one lap. Mirroring that point
//! and the flight in each face in turn gives the real ball, which must be as it began: linear
//! equations. The first face is then clipped to the starts that keep each bounce inside its face,
//! and a ball from the middle of what is left must close. An order is abandoned as soon as no line
//! can strike its faces so far: in the plane exactly, and in a solid by `beams`.

use std::cmp::Ordering;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::Run;
use munchhausen_core::math::Real;
use munchhausen_core::math::linear::{Form, constant, solve, value_at};
use munchhausen_core::math::vector::{
    Vector, dot, minus, moved, normalised, scaled, to_the_right, unit,
};
use munchhausen_core::run::{Stop, parallel};

use super::super::Ball;
use super::super::flight::Lap;
use super::super::table::{Plane, Table};
use super::beams;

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

pub(super) fn paths(table: &Table, equal: bool, run: &Run) -> Result<u64, Stop> {
    let steps = table.faces.iter().map(|face| face.plane.mirror_step()).collect();
    let (recount, faces, done) =
        (Recount { table, steps, equal, run }, table.faces.len() as u64, AtomicU64::new(0));
    let unit = |unit: u64| {
        let opening = [0, (unit % faces) as usize, (unit / faces) as usize];
        match table.dimension {
            _ if opening[1..].contains(&0) || opening[1] == opening[2] => Ok(0),
            2 => recount.in_plane(&opening, &recount.after(&recount.first_lines(), opening[1])),
            _ => beams::orders(table, opening, run)?.iter().map(|order| recount.count(order)).sum(),
        }
    };
    let unit = |number| {
        let paths = unit(number)?;
        run.progress(
            "trying the orders of the faces",
            done.fetch_add(1, Relaxed),
            Some(faces * faces),
        );
        Ok(paths)
    };
    parallel::map(0..faces * faces, unit).into_iter().sum()
}

/// The faces that may come next, or nothing if the order can only be read the other way round.
pub(super) fn unused(order: &[usize], faces: usize) -> Option<Vec<usize>> {
    let unused = Vec::from_iter((0..faces).filter(|face| !order.contains(face)));
    (unused.last().or(order.last()) >= Some(&order[1])).then_some(unused)
}

struct Recount<'a> {
    table: &'a Table,
    /// Each face's mirror step.
    steps: Vec<Vector>,
    equal: bool,
    run: &'a Run,
}

impl Recount<'_> {
    /// The paths of a polygon that begin with `order`, given the lines that lead to its last side.
    fn in_plane(&self, order: &[usize], lines: &Cone) -> Result<u64, Stop> {
        self.run.check()?;
        let Some(unused) = unused(order, self.steps.len()) else { return Ok(0) };
        let lines = self.after(lines, order[order.len() - 1]);
        match &unused[..] {
            _ if lines.0.is_empty() => Ok(0),
            [] => self.count(order),
            _ => unused.iter().map(|&next| self.in_plane(&[order, &[next]].concat(), &lines)).sum(),
        }
    }

    /// Those that leave the first side, each as a form that is positive on its left.
    fn first_lines(&self) -> Cone {
        let side = &self.table.faces[0];
        let line = |left: &Vector, corner: usize| -> Form {
            left.iter()
                .cloned()
                .chain([-dot(left, &self.table.corners[side.rim[corner]])])
                .collect()
        };
        let (out, back) = (&side.plane.normal, to_the_right(&side.plane.normal));
        let inward = scaled(out, &-Real::ONE);
        Cone(vec![line(out, 0), line(&back, 0), line(&inward, 0), line(&back, 1)])
    }

    /// The lines that strike this side, as they leave it.
    fn after(&self, lines: &Cone, side: usize) -> Cone {
        let face = &self.table.faces[side];
        let [right, left] = [0, 1].map(|end| &self.table.corners[face.rim[end]]);
        let striking =
            lines.positive(|line| value_at(line, left)).positive(|line| -value_at(line, right));
        let Plane { normal, offset } = &face.plane;
        let leaving = |line: &Form| {
            let times = dot(&self.steps[side], line);
            vec![
                &times * &normal[0] - &line[0],
                &times * &normal[1] - &line[1],
                -(&times * offset) - &line[2],
            ]
        };
        Cone(striking.0.iter().map(leaving).collect())
    }

    fn count(&self, order: &[usize]) -> Result<u64, Stop> {
        self.run.check().map(|()| self.close(order).is_some().into())
    }

    fn close(&self, order: &[usize]) -> Option<Lap> {
        let (table, dimension) = (self.table, self.table.dimension);
        let mirrored = |point, &face: &usize| {
            advanced(&point, &depth(&table.faces[face].plane, &point), &self.steps[face])
        };
        let flight = flight(&order[1..].iter().chain(&[0]).fold(unknown(dimension), mirrored))?;
        let start = unknown(dimension);
        let (mut point, mut direction) = (start.clone(), flight.clone());
        let (mut zero, mut positive, mut cuts) = (Vec::new(), Vec::new(), Vec::new());
        for &face in order[1..].iter().chain(&[0]) {
            let plane = &table.faces[face].plane;
            let closing = Some(dot(&plane.normal, &direction)).filter(Real::is_positive)?;
            let time = scaled(&depth(plane, &point), &(Real::ONE / closing));
            for &notch in &table.notches {
                let normal = to_the_right(&direction);
                let offset = dot(&normal, &table.corners[notch]);
                cuts.push(depth(&Plane { normal, offset }, &point));
            }
            point = advanced(&point, &time, &direction);
            direction = plane.rebound(&direction);
            positive.extend(table.fences(face).map(|fence| depth(fence, &point)));
            if self.equal {
                zero.push(minus(&time, &constant(Real::ratio(1, order.len()), dimension)));
            }
            positive.push(time);
        }
        zero.extend(point.iter().zip(&start).map(|(end, start)| minus(end, start)));

        // A start has a last coordinate more, by which the others are to be divided.
        let corner = |&corner: &usize| [&table.corners[corner][..], &[Real::ONE]].concat();
        let starts = Cone(table.faces[0].rim.iter().map(corner).collect());
        let starts = zero
            .iter()
            .fold(starts, |starts, form| starts.clipped(|at| dot(form, at), Ordering::is_eq));
        let starts =
            positive.iter().fold(starts, |starts, form| starts.positive(|at| dot(form, at)));
        // Lines that pass a notch on different sides meet different walls.
        let pieces = cuts.iter().fold(vec![starts], |pieces, cut| {
            let sides = |piece: Cone| match [
                piece.positive(|at| dot(cut, at)),
                piece.positive(|at| -dot(cut, at)),
            ] {
                [left, right] if left.0.is_empty() && right.0.is_empty() => [piece, right],
                sides => sides,
            };
            pieces.into_iter().flat_map(sides).filter(|piece| !piece.0.is_empty()).collect()
        });
        let lap = |piece: Cone| {
            let mut sum =
                piece.0.into_iter().reduce(|sum, start| moved(&sum, &Real::ONE, &start))?;
            let scale = Real::ONE / sum.pop()?;
            Lap::of(table, &Ball { point: scaled(&sum, &scale), direction: flight.clone() })
        };
        pieces.into_iter().filter_map(lap).find(|lap| lap.order == order)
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

/// The positive sums of some vectors that stand round a convex polygon, in their order.
struct Cone(Vec<Vector>);

impl Cone {
    /// The part on which a linear measure is positive, with its rim.
    fn positive(&self, measure: impl Fn(&Vector) -> Real) -> Self {
        self.clipped(measure, Ordering::is_gt)
    }

    /// Where the measure is zero, and the corners whose sign is `wanted`; nothing if no sign is.
    fn clipped(&self, measure: impl Fn(&Vector) -> Real, wanted: fn(Ordering) -> bool) -> Self {
        let values: Vec<Real> = self.0.iter().map(measure).collect();
        let mut kept = Vec::new();
        if wanted(Ordering::Equal) || values.iter().any(|value| wanted(value.sign())) {
            for (index, (corner, value)) in self.0.iter().zip(&values).enumerate() {
                let next = (index + 1) % values.len();
                if value.is_zero() || wanted(value.sign()) {
                    kept.push(corner.clone());
                }
                if !value.is_zero() && values[next].sign() == value.sign().reverse() {
                    kept.extend(normalised(&moved(
                        corner,
                        &-(value / &values[next]),
                        &self.0[next],
                    )));
                }
            }
        }
        Self(kept)
    }
}
