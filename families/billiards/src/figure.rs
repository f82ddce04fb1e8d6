//! A table as it is drawn: in at most three dimensions, in floating point, with its mirror images.

use munchhausen_core::math::vector::{Vector, minus};
use munchhausen_core::math::{Real, dot};
use munchhausen_core::picture::{Ink, Point, Point3, Shape, View};

use super::table::Table;
use super::{Outline, Puzzle};

const MOST_NAMED_IN_FULL: usize = 12;

pub(super) struct Figure {
    /// Subtracted exactly from every point, so that a small table far away keeps its shape.
    origin: Vector,
    pub is_solid: bool,
    /// For the circle, those of a square round it.
    corners: Vec<Point3>,
    rims: Vec<Vec<usize>>,
    /// For each face of the real table; zero if it stands across an axis that is not drawn.
    normals: Vec<Point3>,
    /// Whether `rims` are the real table's faces.
    is_faithful: bool,
}

fn floats(vector: &[Real]) -> Point3 {
    [0, 1, 2].map(|axis| vector.get(axis).map_or(0.0, Real::to_f64))
}

fn unit(vector: Point3) -> Point3 {
    vector.map(|part| part / dot(&vector, &vector).sqrt().max(f64::MIN_POSITIVE))
}

pub(super) fn moved(point: Point3, times: f64, step: Point3) -> Point3 {
    [0, 1, 2].map(|axis| point[axis] + times * step[axis])
}

/// A flight made straight, through the mirrored copies of the table.
pub(super) struct Unfolding {
    /// The corners of each copy.
    pub copies: Vec<Vec<Point3>>,
    pub points: Vec<Point3>,
}

impl Figure {
    /// A box of many dimensions is seen along all its axes but three; one of one is a strip.
    pub fn new(puzzle: &Puzzle, table: &Table) -> Self {
        let stand_in = match &puzzle.table {
            Outline::Box { edges } if edges.len() > 3 => Table::cuboid(&edges[..3]).ok(),
            Outline::Box { edges } if edges.len() == 1 => {
                Table::cuboid(&[edges[0].clone(), &edges[0] / Real::of(4)]).ok()
            }
            _ => None,
        };
        let drawn = stand_in.as_ref().unwrap_or(table);
        let origin = drawn.corners.first().cloned().unwrap_or(vec![Real::ZERO; 3]);
        let mut corners: Vec<_> =
            drawn.corners.iter().map(|at| floats(&minus(at, &origin))).collect();
        if corners.is_empty() {
            corners = vec![[-1.0, -1.0, 0.0], [1.0, 1.0, 0.0]];
        }
        if table.dimension == 1 {
            let lift = floats(&drawn.corners.concat())[2] / 8.0;
            corners.iter_mut().for_each(|corner| corner[1] -= lift);
        }
        Self {
            origin,
            is_solid: drawn.dimension == 3,
            corners,
            rims: drawn.faces.iter().map(|face| face.rim.clone()).collect(),
            normals: table.faces.iter().map(|face| unit(floats(&face.plane.normal))).collect(),
            is_faithful: table.dimension > 1,
        }
    }

    pub fn point(&self, point: &[Real]) -> Point3 {
        floats(&minus(point, &self.origin))
    }

    pub fn direction(direction: &[Real]) -> Point3 {
        unit(floats(direction))
    }

    pub fn corners(&self) -> &[Point3] {
        &self.corners
    }

    /// A view of `points` that fills a panel.
    pub fn view(&self, points: &[Point3], centre: Point, width: f64, height: f64) -> View {
        if self.is_solid {
            View::solid(points, centre, width.min(height) / 2.0)
        } else {
            View::flat(points, centre, width - 110.0, height - 50.0)
        }
    }

    /// The table, or the copy of it that has these corners.
    pub fn outline(&self, view: &View, corners: &[Point3], is_copy: bool) -> Vec<Shape> {
        let (fill, ink, width) =
            if is_copy { (Ink::Faint, Ink::Grey, 0.8) } else { (Ink::Tint(2), Ink::Dark, 1.5) };
        let shapes = if self.rims.is_empty() {
            vec![Shape::circle(view.place([0.0; 3]), view.scale())]
        } else if self.is_solid {
            let face = |rim: &Vec<usize>| rim.iter().map(|&at| corners[at]).collect::<Vec<_>>();
            self.rims.iter().map(|rim| view.polygon(&face(rim))).collect()
        } else {
            vec![view.polygon(corners)]
        };
        let opacity = if self.is_solid { 0.2 } else { 0.55 };
        let styled =
            |shape: Shape| shape.fill(fill).stroke(ink, width).with("fill-opacity", opacity);
        shapes.into_iter().map(styled).collect()
    }

    /// A face's name, just outside it at `point`. A bare number would read as a length.
    pub fn label(&self, view: &View, face: usize, point: Point3) -> Shape {
        let name = match (self.normals.len() > MOST_NAMED_IN_FULL, self.is_solid) {
            (true, _) => format!("#{}", face + 1),
            (_, true) => format!("face {}", face + 1),
            (_, false) => format!("side {}", face + 1),
        };
        let gap = 12.0 + 2.6 * name.len() as f64 * self.normals[face][0].abs();
        view.text(moved(point, gap / view.scale(), self.normals[face]), 12.0, name).fill(Ink::Grey)
    }

    pub fn labels(&self, view: &View) -> Vec<Shape> {
        let label = |(face, rim): (usize, &Vec<usize>)| {
            let share = 1.0 / rim.len() as f64;
            let middle = rim.iter().fold([0.0; 3], |sum, &at| moved(sum, share, self.corners[at]));
            self.label(view, face, middle)
        };
        self.rims.iter().enumerate().filter(|_| self.is_faithful).map(label).collect()
    }

    /// `points` are a start and then a point on each of `faces`, and perhaps one more.
    pub fn unfold(&self, points: &[Point3], faces: &[usize]) -> Unfolding {
        let mut copies = vec![self.corners.clone()];
        let (mut points, mut normals) = (points.to_vec(), self.normals.clone());
        for (index, &face) in faces.iter().enumerate().take(points.len().saturating_sub(2)) {
            let (normal, hinge) = (normals[face], points[index + 1]);
            if normal == [0.0; 3] {
                continue;
            }
            let mirror =
                |at: Point3| moved(at, 2.0 * (dot(&normal, &hinge) - dot(&normal, &at)), normal);
            points[index + 2..].iter_mut().for_each(|point| *point = mirror(*point));
            normals.iter_mut().for_each(|n| *n = moved(*n, -2.0 * dot(&normal, n), normal));
            copies.push(copies[copies.len() - 1].iter().map(|&corner| mirror(corner)).collect());
        }
        Unfolding { copies, points }
    }
}
