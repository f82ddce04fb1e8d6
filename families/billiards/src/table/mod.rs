//! A table as planes and corners, and the law by which a ball bounces in it.

mod hull;
mod polygon;
mod roll;

use dashu_base::BitTest;
use munchhausen_core::Error;
use munchhausen_core::math::Real;
use munchhausen_core::math::vector::{Vector, dot, moved, normalised, scaled, unit};
use munchhausen_core::text::joined;

use super::Outline;
pub(super) use roll::Hit;

const MOST_SIDES: usize = 100;
const MOST_DIMENSIONS: usize = 100;
const MOST_SOLID_VERTICES: usize = 60;
const MOST_MAGNITUDE: u64 = 10_u64.pow(18);
/// Room for 36 decimal places.
const MOST_DENOMINATOR_BITS: usize = 120;

/// The points with `normal · x = offset`. The normal points out of the table.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plane {
    pub normal: Vector,
    pub offset: Real,
}

impl Plane {
    fn through(point: &[Real], normal: &[Real]) -> Option<Self> {
        normalised(normal).map(|normal| Self { offset: dot(&normal, point), normal })
    }

    fn reversed(&self) -> Self {
        Self { normal: scaled(&self.normal, &-Real::ONE), offset: -&self.offset }
    }

    /// Positive on the inner side.
    pub fn depth(&self, point: &[Real]) -> Real {
        &self.offset - dot(&self.normal, point)
    }

    /// The multiple of the normal that carries a point of depth 1 to its mirror image.
    pub fn mirror_step(&self) -> Vector {
        scaled(&self.normal, &(Real::of(2) / dot(&self.normal, &self.normal)))
    }

    pub fn rebound(&self, direction: &[Real]) -> Vector {
        moved(direction, &-dot(&self.normal, direction), &self.mirror_step())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Face {
    pub plane: Plane,
    /// Its corners, anticlockwise as seen from outside; a side has the table on its left.
    pub rim: Vec<usize>,
    /// Where a polygon's side ends. Other tables are convex, and their faces bound one another.
    ends: Vec<Plane>,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub dimension: usize,
    /// None for the circle. A box has the low and then the high face of each axis.
    pub faces: Vec<Face>,
    /// Only in two and three dimensions.
    pub corners: Vec<Vector>,
    /// The corners at which a polygon is not convex.
    pub notches: Vec<usize>,
    /// The square of the length that one unit of the coordinates stands for.
    pub unit_squared: Real,
    pub is_exact: bool,
}

impl Table {
    pub fn new(outline: &Outline) -> Result<Self, Error> {
        match outline {
            Outline::Square | Outline::Regular { sides: 4 } => Self::cuboid(&[Real::ONE; 2]),
            Outline::Cube => Self::cuboid(&[Real::ONE; 3]),
            Outline::Tetrahedron => {
                let corners = [[0, 0, 0], [1, 1, 0], [1, 0, 1], [0, 1, 1]];
                let table = hull::table(&corners.map(|corner| corner.map(Real::of).into()))?;
                Ok(Self { unit_squared: Real::ratio(1, 2), ..table })
            }
            Outline::Circle => Ok(Self::of(2, Vec::new(), Vec::new())),
            Outline::Regular { sides } => {
                let sides = *sides as usize;
                within(sides, MOST_SIDES, "the number of sides")?;
                polygon::table(&polygon::regular(sides))
            }
            Outline::Polygon { vertices } => {
                within(vertices.len(), MOST_SIDES, "the number of vertices")?;
                polygon::table(&alike(vertices, 2)?)
            }
            Outline::Box { edges } => Self::cuboid(edges),
            Outline::Polyhedron { vertices } => {
                within(vertices.len(), MOST_SOLID_VERTICES, "the number of vertices")?;
                hull::table(&alike(vertices, 3)?)
            }
        }
    }

    fn of(dimension: usize, faces: Vec<Face>, corners: Vec<Vector>) -> Self {
        let offsets = faces.iter().map(|face| &face.plane.offset);
        let is_exact = offsets.chain(corners.iter().flatten()).all(Real::is_exact);
        Self { dimension, faces, corners, notches: Vec::new(), unit_squared: Real::ONE, is_exact }
    }

    pub fn cuboid(edges: &[Real]) -> Result<Self, Error> {
        let dimension = edges.len();
        within(dimension, MOST_DIMENSIONS, "the number of dimensions")?;
        if edges.is_empty() || !edges.iter().all(Real::is_positive) {
            return Err(Error::new("a box needs the lengths of its edges, each more than 0")
                .with_help("as in: box 2 3 6"));
        }
        let edges = alike(&[edges.to_vec()], dimension)?.remove(0);
        let corner = |bits: usize| -> Vector {
            edges.iter().enumerate().map(|(axis, edge)| edge * Real::of(bits >> axis & 1)).collect()
        };
        if dimension == 2 {
            return polygon::table(&[0, 1, 3, 2].map(corner));
        }
        let corners: Vec<Vector> = (0..8).filter(|_| dimension == 3).map(corner).collect();
        let planes = edges.iter().enumerate().flat_map(|(axis, edge)| {
            let low = Plane { normal: unit(axis, dimension), offset: Real::ZERO };
            [low.reversed(), Plane { offset: edge.clone(), ..low }]
        });
        Ok(Self::of(dimension, planes.map(|plane| hull::face(plane, &corners)).collect(), corners))
    }

    pub fn is_circle(&self) -> bool {
        self.faces.is_empty()
    }

    /// A point in the plane of a face is in the face, and off its rim, if it is inside all these.
    pub fn fences(&self, face: usize) -> impl Iterator<Item = &Plane> {
        let ends = &self.faces[face].ends;
        let others = (0..self.faces.len()).filter(move |&other| other != face && ends.is_empty());
        others.map(|other| &self.faces[other].plane).chain(ends)
    }
}

fn within(count: usize, most: usize, what: &str) -> Result<(), Error> {
    if count > most { Err(Error::past_limit(what, most)) } else { Ok(()) }
}

/// Points of a fit size and dimension, all exact or all inexact.
fn alike(points: &[Vector], dimension: usize) -> Result<Vec<Vector>, Error> {
    if let Some(point) = points.iter().find(|point| point.len() != dimension) {
        let count = point.len();
        return Err(Error::new(format!("a point here has {dimension} coordinates, not {count}")));
    }
    for number in points.iter().flatten() {
        if number.abs() > Real::of(MOST_MAGNITUDE) {
            return Err(Error::past_limit("a coordinate", "10^18"));
        }
        if number.exact().is_some_and(|exact| exact.denominator().bit_len() > MOST_DENOMINATOR_BITS)
        {
            return Err(Error::past_limit("a denominator", "10^36"));
        }
    }
    if points.iter().flatten().all(Real::is_exact) {
        return Ok(points.to_vec());
    }
    Ok(points.iter().map(|point| point.iter().map(Real::to_inexact).collect()).collect())
}

/// `(1/2, 0)`.
pub(super) fn bracketed(point: &[impl ToString]) -> String {
    format!("({})", joined(point.iter().map(ToString::to_string), ", "))
}
