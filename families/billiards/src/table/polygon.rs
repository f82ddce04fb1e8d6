//! A table from the vertices of a simple polygon, which need not be convex.

use munchhausen_core::Error;
use munchhausen_core::math::Real;
use munchhausen_core::math::vector::{Vector, dot, minus, moved, to_the_right};

use super::{Face, Plane, Table, bracketed};

/// With edge 1, and its first side from (0, 0) to (1, 0).
pub(super) fn regular(sides: usize) -> Vec<Vector> {
    let mut next = vec![Real::ZERO.to_inexact(); 2];
    let vertex = |side| {
        let after = moved(&next, &Real::ONE, &Real::ratio(side, sides).cos_sin_of_turn());
        std::mem::replace(&mut next, after)
    };
    (0..sides).map(vertex).collect()
}

/// Positive if the way from `a` through `b` to `c` turns left.
fn turn(a: &[Real], b: &[Real], c: &[Real]) -> Real {
    dot(&to_the_right(&minus(c, a)), &minus(b, a))
}

/// Whether `point` lies on the closed segment from `a` to `b`.
fn lies_on(point: &[Real], a: &[Real], b: &[Real]) -> bool {
    turn(a, b, point).is_zero() && !dot(&minus(a, point), &minus(b, point)).is_positive()
}

fn meet([a, b]: [&Vector; 2], [c, d]: [&Vector; 2]) -> bool {
    let parts = |a, b, c, d| turn(a, b, c).sign() != turn(a, b, d).sign();
    let touch = lies_on(a, c, d) || lies_on(b, c, d) || lies_on(c, a, b) || lies_on(d, a, b);
    touch || (parts(a, b, c, d) && parts(c, d, a, b))
}

/// A vertex that repeats the one before it, or lies on a straight side, is no corner.
fn corners(vertices: &[Vector]) -> Vec<Vector> {
    let mut ring = vertices.to_vec();
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    let count = ring.len();
    let bends =
        |&i: &usize| !lies_on(&ring[i], &ring[(i + count - 1) % count], &ring[(i + 1) % count]);
    (0..count).filter(bends).map(|i| ring[i].clone()).collect()
}

pub(super) fn table(vertices: &[Vector]) -> Result<Table, Error> {
    let corners = corners(vertices);
    let count = corners.len();
    let at = |index: usize| &corners[index % count];
    let flat = || Error::new("a polygon needs at least 3 vertices that are not in one line");
    if (2..count).all(|index| turn(at(0), at(1), at(index)).is_zero()) {
        return Err(flat());
    }
    for first in 0..count {
        for second in first + 2..count - usize::from(first == 0) {
            let sides = [first, second].map(|side| [at(side), at(side + 1)]);
            if meet(sides[0], sides[1]) {
                let [a, b] = sides.map(|[a, b]| format!("{} to {}", bracketed(a), bracketed(b)));
                return Err(Error::new(format!(
                    "the polygon crosses or touches itself: {a} meets {b}"
                ))
                .with_help("give the vertices in order round the table"));
            }
        }
    }
    let winding =
        (1..count).map(|index| turn(at(0), at(index), at(index + 1))).sum::<Real>().sign();
    let side = |index: usize| {
        let mut rim = vec![index, (index + 1) % count];
        if winding.is_lt() {
            rim.reverse();
        }
        let (from, to) = (at(rim[0]), at(rim[1]));
        let along = minus(to, from);
        let ends = vec![Plane::through(from, &along)?.reversed(), Plane::through(to, &along)?];
        Some(Face { plane: Plane::through(from, &to_the_right(&along))?, rim, ends })
    };
    let faces = (0..count).map(side).collect::<Option<_>>().ok_or_else(flat)?;
    let is_notch = |&i: &usize| turn(at(i + count - 1), at(i), at(i + 1)).sign() != winding;
    let notches = (0..count).filter(is_notch).collect();
    Ok(Table { notches, ..Table::of(2, faces, corners) })
}

/// Whether a point on no side is inside: a ray from it to the right crosses an odd number of them.
pub(super) fn surrounds(table: &Table, point: &[Real]) -> bool {
    let is_crossed = |face: &&Face| {
        let [from, to] = [0, 1].map(|end| table.corners[face.rim[end]][1] > point[1]);
        from != to && face.plane.depth(point).is_positive() == to
    };
    table.faces.iter().filter(is_crossed).count() % 2 == 1
}
