//! The path of one order, exactly.
//!
//! Mirror the table in each face in turn, and the path becomes a straight line through the copies.
//! It closes if the composed reflections carry that line along itself. That fixes its direction
//! and length, and leaves its start free along a band; staying inside each face is then a matter
//! of linear inequalities in the start.

use munchhausen_core::math::Real;
use munchhausen_core::math::linear::{Form, Region, constant};
use munchhausen_core::math::vector::{dot, minus, moved, to_the_right};

use super::super::Ball;
use super::super::flight::Lap;
use super::super::table::{Plane, Table};
use super::motion::Motion;

/// The depth of the unknown start.
fn depth(plane: &Plane) -> Form {
    plane.normal.iter().map(|part| -part).chain([plane.offset.clone()]).collect()
}

/// The path with equal segments if the band has one; otherwise, unless `equal`, its middle one.
pub(super) fn lap(table: &Table, order: &[usize], equal: bool) -> Option<Lap> {
    let dimension = table.dimension;
    let struck = || order[1..].iter().chain(&order[..1]).copied();
    let mut copies = vec![Motion::none(dimension)];
    for face in struck() {
        copies.push(copies.last()?.beyond(&table.faces[face].plane));
    }
    let whole = copies.last()?;
    let direction = whole.glide()?;

    let mut band = Region { zero: whole.moves_by(&direction), ..Region::default() };
    band.zero.push(depth(&table.faces[order[0]].plane));
    let mut evenly = Vec::new();
    let mut before = constant(Real::ZERO, dimension);
    for (index, (face, copy)) in struck().zip(&copies).enumerate() {
        let wall = copy.plane(&table.faces[face].plane);
        let closing = Some(dot(&wall.normal, &direction)).filter(Real::is_positive)?;
        let time: Form = depth(&wall).iter().map(|part| part / &closing).collect();
        for fence in table.fences(face).map(|fence| copy.plane(fence)) {
            band.positive.push(moved(&depth(&fence), &-dot(&fence.normal, &direction), &time));
        }
        for notch in table.notches.iter().map(|&notch| copy.point(&table.corners[notch])) {
            let normal = to_the_right(&direction);
            band.cuts.push(depth(&Plane { offset: dot(&normal, &notch), normal }));
        }
        evenly.push(minus(&time, &constant(Real::ratio(index + 1, order.len()), dimension)));
        band.positive.push(minus(&time, &before));
        before = time;
    }

    let member = |region: &Region| {
        let launch = |point| Lap::of(table, &Ball { point, direction: direction.clone() });
        region.samples(dimension).into_iter().filter_map(launch).find(|lap| lap.order == order)
    };
    let mut even = band.clone();
    even.zero.extend(evenly);
    member(&even).or_else(|| (!equal).then(|| member(&band))?)
}
