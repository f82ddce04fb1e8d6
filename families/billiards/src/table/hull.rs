//! A convex table from its vertices: three of them span a face if no other lies beyond.

use munchhausen_core::Error;
use munchhausen_core::math::Real;
use munchhausen_core::math::vector::{Vector, cross, dot, minus};

use super::{Face, Plane, Table, bracketed};

pub(super) fn table(vertices: &[Vector]) -> Result<Table, Error> {
    let mut planes: Vec<Plane> = Vec::new();
    let sketch = Sketch::of(vertices);
    for (i, a) in vertices.iter().enumerate() {
        for (j, b) in vertices.iter().enumerate().skip(i + 1) {
            for k in (j + 1..vertices.len()).filter(|&k| !sketch.surely_cuts([i, j, k])) {
                let c = &vertices[k];
                let plane = Plane::through(a, &cross(&minus(b, a), &minus(c, a)));
                let plane = plane.and_then(|plane| supporting(plane, vertices));
                planes.extend(plane.filter(|plane| !planes.contains(plane)));
            }
        }
    }
    let faces: Vec<Face> = planes.into_iter().map(|plane| face(plane, vertices)).collect();
    if faces.len() < 4 || faces.len() > 2 * vertices.len() || faces.iter().any(|f| f.rim.len() < 3)
    {
        return Err(Error::new("a polyhedron needs at least 4 vertices that are not in one plane"));
    }
    let is_buried =
        |point: &&Vector| faces.iter().all(|face| face.plane.depth(point).is_positive());
    if let Some(point) = vertices.iter().find(is_buried) {
        let point = bracketed(point);
        return Err(Error::new(format!("the polyhedron is not convex: {point} lies inside it")));
    }
    Ok(Table::of(3, faces, vertices.to_vec()))
}

/// The vertices in floating point, each coordinate scaled to at most 1. That rules out nearly all
/// the planes at once, where long fractions would take many seconds.
struct Sketch(Vec<[f64; 3]>);

impl Sketch {
    /// A hundred times what rounding can add to a volume.
    const MARGIN: f64 = 1e-11;

    fn of(vertices: &[Vector]) -> Self {
        let rough =
            |point: &Vector| [0, 1, 2].map(|axis| (&point[axis] - &vertices[0][axis]).to_f64());
        let points: Vec<[f64; 3]> = vertices.iter().map(rough).collect();
        let reach =
            [0, 1, 2].map(|axis| points.iter().fold(1e-40, |most, p| p[axis].abs().max(most)));
        Self(points.iter().map(|point| [0, 1, 2].map(|axis| point[axis] / reach[axis])).collect())
    }

    /// Whether there are vertices well to each side of the plane through these three.
    fn surely_cuts(&self, [a, b, c]: [usize; 3]) -> bool {
        let arm = |to: usize| [0, 1, 2].map(|axis| self.0[to][axis] - self.0[a][axis]);
        let (b, c) = (arm(b), arm(c));
        let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| b[i] * c[j] - b[j] * c[i]);
        let volumes =
            || (0..self.0.len()).map(|point| munchhausen_core::math::dot(&normal, &arm(point)));
        volumes().any(|volume| volume > Self::MARGIN)
            && volumes().any(|volume| volume < -Self::MARGIN)
    }
}

/// The plane, facing away from the vertices, if they are all on one side of it.
fn supporting(plane: Plane, vertices: &[Vector]) -> Option<Plane> {
    let mut sides = vertices.iter().map(|point| plane.depth(point).sign()).filter(|s| s.is_ne());
    let first = sides.next()?;
    let one_side = sides.all(|side| side == first);
    one_side.then(|| if first.is_gt() { plane } else { plane.reversed() })
}

/// Wraps a string round the vertices in the plane, from the least of them, which is a corner.
pub(super) fn face(plane: Plane, vertices: &[Vector]) -> Face {
    let within: Vec<usize> =
        (0..vertices.len()).filter(|&index| plane.depth(&vertices[index]).is_zero()).collect();
    let mut rim = Vec::new();
    let mut next = within.iter().copied().min_by_key(|&index| &vertices[index]);
    while let Some(corner) = next.filter(|&c| rim.iter().all(|&r| vertices[r] != vertices[c])) {
        rim.push(corner);
        let arm = |index: usize| minus(&vertices[index], &vertices[corner]);
        let reach = |index: usize| -> Real { arm(index).iter().map(Real::abs).sum() };
        next = within.iter().copied().reduce(|best, other| {
            let left = dot(&cross(&arm(best), &arm(other)), &plane.normal).sign();
            if left.then_with(|| reach(best).cmp(&reach(other))).is_lt() { other } else { best }
        });
    }
    Face { plane, rim, ends: Vec::new() }
}
