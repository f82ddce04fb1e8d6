//! Shapes whose points lie in space. An SVG shows them from one side; in the page they turn.
//!
//! Nothing is hidden behind anything else, so solids are best drawn as edges and glassy faces.

use super::shape::{SOLID, rounded};
use super::{Point, Shape};

/// z runs up.
pub type Point3 = [f64; 3];

/// The cosine and sine of the turn about the upright, and of the tilt towards the viewer. Neither
/// lines up with an edge or a diagonal of a cube.
const TURN: (f64, f64) = (12.0 / 13.0, 5.0 / 13.0);
const TILT: (f64, f64) = (15.0 / 17.0, 8.0 / 17.0);
const SLIGHT_TURN: (f64, f64) = (112.0 / 113.0, 15.0 / 113.0);

/// Where a figure lies in a scene, and how large it is.
#[derive(Clone, Copy, Debug)]
pub struct View {
    centre: Point,
    pivot: Point3,
    scale: f64,
    /// None for a flat figure.
    turn: Option<(f64, f64)>,
}

fn bounds(points: &[Point3]) -> (Point3, Point3) {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let low = [0, 1, 2].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
    let high = [0, 1, 2].map(|axis| along(axis).fold(f64::NEG_INFINITY, f64::max));
    let middle = [0, 1, 2].map(|axis| f64::midpoint(low[axis], high[axis]));
    (middle, [0, 1, 2].map(|axis| (high[axis] - low[axis]).max(f64::MIN_POSITIVE)))
}

impl View {
    /// Keeps the points within `radius` of `centre`, however they are turned.
    pub fn solid(points: &[Point3], centre: Point, radius: f64) -> Self {
        let (pivot, _) = bounds(points);
        let square = |point: &Point3| (0..3).map(|i| (point[i] - pivot[i]).powi(2)).sum::<f64>();
        let reach = points.iter().map(square).fold(f64::MIN_POSITIVE, f64::max).sqrt();
        Self { centre, pivot, scale: radius / reach, turn: Some(TURN) }
    }

    /// Fits points that have z = 0 into a rectangle, with y up. This view does not turn.
    pub fn flat(points: &[Point3], centre: Point, width: f64, height: f64) -> Self {
        let (pivot, size) = bounds(points);
        Self { centre, pivot, scale: (width / size[0]).min(height / size[1]), turn: None }
    }

    /// Starts a solid with its x axis nearly level, which suits a lattice of triangles.
    pub fn head_on(self) -> Self {
        Self { turn: self.turn.and(Some(SLIGHT_TURN)), ..self }
    }

    /// Pixels to one unit of the figure.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// From the centre: to the right, down, and towards the viewer.
    fn seen(&self, point: Point3) -> Point3 {
        let [x, y, z] = [0, 1, 2].map(|axis| (point[axis] - self.pivot[axis]) * self.scale);
        let Some((cos, sin)) = self.turn else { return [x, -y, 0.0] };
        let (right, away) = (cos * x + sin * y, cos * y - sin * x);
        [right, -TILT.0 * z - TILT.1 * away, TILT.1 * z - TILT.0 * away]
    }

    /// Where the point lies in the scene, before any turning.
    pub fn place(&self, point: Point3) -> Point {
        let [right, down, _] = self.seen(point);
        (self.centre.0 + right, self.centre.1 + down)
    }

    pub fn line(&self, points: &[Point3]) -> Shape {
        self.turning(Shape::line(points.iter().map(|&point| self.place(point))), points)
    }

    pub fn polygon(&self, points: &[Point3]) -> Shape {
        self.turning(Shape::polygon([points.iter().map(|&point| self.place(point))]), points)
    }

    /// A disc of `radius` pixels.
    pub fn dot(&self, point: Point3, radius: f64) -> Shape {
        self.turning(Shape::circle(self.place(point), radius), &[point])
    }

    pub fn text(&self, point: Point3, size: f64, text: impl ToString) -> Shape {
        self.turning(Shape::text(self.place(point), size, text), &[point])
    }

    /// Leaves `page/turn.js` the centre, and then each point as it is seen.
    fn turning(&self, shape: Shape, points: &[Point3]) -> Shape {
        if self.turn.is_none() {
            return shape;
        }
        let seen = points.iter().flat_map(|&point| self.seen(point));
        let numbers = [self.centre.0, self.centre.1].into_iter().chain(seen);
        shape.with(SOLID, numbers.map(rounded).collect::<Vec<f32>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POINTS: [Point3; 3] = [[0.0, 0.0, 0.0], [4.0, 2.0, 0.0], [0.0, 2.0, 0.0]];

    #[test]
    fn a_solid_keeps_its_distances_and_carries_its_depth() {
        let view = View::solid(&POINTS, (50.0, 50.0), 10.0);
        let square: f64 = view.seen(POINTS[1]).iter().map(|part| part * part).sum();
        assert!((square - 100.0).abs() < 1e-9);
        assert!(view.line(&POINTS).element().to_string().contains("data-solid=\"50 50 "));
    }

    #[test]
    fn a_flat_figure_fits_with_y_up() {
        let view = View::flat(&POINTS, (50.0, 50.0), 40.0, 40.0);
        assert_eq!(view.place(POINTS[1]), (70.0, 40.0));
        assert!(!view.line(&POINTS).element().to_string().contains("data-solid"));
    }
}
