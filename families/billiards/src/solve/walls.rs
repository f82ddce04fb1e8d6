//! The table in floating point, scaled into the unit ball, and its mirrored copies.

use munchhausen_core::math::vector::{minus, normalised};
use munchhausen_core::math::{Real, dot};

use super::super::table::{Face, Table};
use super::nearest::Six;

type Three = [f64; 3];

fn floats(vector: &[Real]) -> Three {
    [0, 1, 2].map(|axis| vector.get(axis).map_or(0.0, Real::to_f64))
}

fn unit(vector: &[Real]) -> Three {
    let vector = floats(&normalised(vector).unwrap_or_default());
    vector.map(|part| part / dot(&vector, &vector).sqrt())
}

pub(super) struct Wall {
    normal: Three,
    offset: f64,
    /// A point of each edge, and its direction.
    pub edges: Vec<(Three, Three)>,
    /// The faces that a ball can reach from this one, as bits.
    pub sees: u128,
}

pub(super) fn walls(table: &Table) -> Vec<Wall> {
    let from_first: Vec<_> = table.corners.iter().map(|at| minus(at, &table.corners[0])).collect();
    let size = from_first.iter().flatten().map(Real::abs).max().unwrap_or(Real::ONE) * Real::of(2);
    let shrunk = |at: &Vec<Real>| floats(&at.iter().map(|part| part / &size).collect::<Vec<_>>());
    let corners: Vec<Three> = from_first.iter().map(shrunk).collect();
    let fronts = |a: &Face, b: &Face| {
        b.rim.iter().any(|&corner| a.plane.depth(&table.corners[corner]).is_positive())
    };
    let wall = |face: &Face| {
        let edge = |(&from, &to): (&usize, &usize)| {
            (corners[from], unit(&minus(&table.corners[to], &table.corners[from])))
        };
        let edges = match face.rim[..] {
            [from, to] => vec![(corners[from], [0.0, 0.0, -1.0]), (corners[to], [0.0, 0.0, 1.0])],
            _ => face.rim.iter().zip(face.rim.iter().cycle().skip(1)).map(edge).collect(),
        };
        let seen = table.faces.iter().map(|other| fronts(face, other) && fronts(other, face));
        let sees = seen.enumerate().map(|(index, seen)| u128::from(seen) << index).sum();
        let normal = unit(&face.plane.normal);
        Wall { normal, offset: dot(&normal, &corners[face.rim[0]]), edges, sees }
    };
    table.faces.iter().map(wall).collect()
}

/// Carries the table to one of its mirrored copies.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    rows: [Three; 3],
    shift: Three,
    /// -1 for a mirror image.
    hand: f64,
}

impl Motion {
    pub const NONE: Self = Self {
        rows: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        shift: [0.0; 3],
        hand: 1.0,
    };

    pub fn beyond(&self, wall: &Wall) -> Self {
        let step = self.rows.map(|row| 2.0 * dot(&row, &wall.normal));
        let rows = [0, 1, 2].map(|i| [0, 1, 2].map(|j| self.rows[i][j] - step[i] * wall.normal[j]));
        Self {
            rows,
            shift: [0, 1, 2].map(|i| self.shift[i] + step[i] * wall.offset),
            hand: -self.hand,
        }
    }

    /// Positive on (direction, direction × point) for a line that leaves the copy inside this edge.
    pub fn gate(&self, &(point, along): &(Three, Three)) -> Six {
        let [x, y, z] = [0, 1, 2].map(|i| dot(&self.rows[i], &point) + self.shift[i]);
        let [u, v, w] = self.rows.map(|row| self.hand * dot(&row, &along));
        [y * w - z * v, z * u - x * w, x * v - y * u, -u, -v, -w]
    }
}
