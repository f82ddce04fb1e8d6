//! Tweedie's table. Its axes stand at 60 degrees to one another, one for each vessel whose contents
//! are free, so that a state is a point and every step runs along a line of the lattice. The total
//! cuts off its corners where there is no tap or no drain.

use munchhausen_core::picture::{Anchor, Ink, Point, Point3, Shape, View};

use super::rules::{Rules, total};
use super::show::name;

/// The edges of a regular tetrahedron, from one corner.
const AXES: [Point3; 3] = [[1.0, 0.0, 0.0], [0.5, 0.866_025, 0.0], [0.5, 0.288_675, 0.816_497]];
/// A larger table has no lattice and no scale.
const LARGEST_RULED: u64 = 24;

pub(super) struct Table<'a> {
    rules: &'a Rules,
    /// The vessel on each axis.
    vessels: Vec<usize>,
    /// The table is where each of these is not negative: slopes, and a constant.
    bounds: Vec<(Point3, f64)>,
    pub view: View,
}

fn in_space(amounts: Point3) -> Point3 {
    [0, 1, 2].map(|part| (0..3).map(|axis| amounts[axis] * AXES[axis][part]).sum())
}

fn on_axis(axis: usize, amount: f64) -> Point3 {
    [0, 1, 2].map(|other| if other == axis { amount } else { 0.0 })
}

fn plus(a: Point3, b: Point3) -> Point3 {
    [0, 1, 2].map(|axis| a[axis] + b[axis])
}

/// The part of a convex outline that is within a bound.
fn clipped(outline: Vec<Point3>, &(slopes, constant): &(Point3, f64)) -> Vec<Point3> {
    let value = |at: &Point3| (0..3).map(|axis| slopes[axis] * at[axis]).sum::<f64>() + constant;
    let mut kept = Vec::new();
    for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = (value(from), value(to));
        if here >= 0.0 {
            kept.push(*from);
        }
        if here * there < 0.0 {
            kept.push([0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * here / (here - there)));
        }
    }
    kept
}

impl<'a> Table<'a> {
    /// None if it would need fewer than two dimensions or more than three.
    pub fn new(rules: &'a Rules, centre: Point, width: f64, height: f64) -> Option<Self> {
        let capacities = &rules.capacities;
        let is_closed = !rules.tap && !rules.drain && capacities.len() > 2;
        let implied = capacities.iter().position(|&room| is_closed && room == rules.largest());
        let vessels: Vec<usize> = (0..capacities.len()).filter(|&v| Some(v) != implied).collect();
        if !(2..=3).contains(&vessels.len()) {
            return None;
        }
        let mut bounds = Vec::new();
        for (axis, &vessel) in vessels.iter().enumerate() {
            bounds.extend([
                (on_axis(axis, 1.0), 0.0),
                (on_axis(axis, -1.0), capacities[vessel] as f64),
            ]);
        }
        let held = total(&rules.start);
        let least = held.saturating_sub(implied.map_or(0, |vessel| capacities[vessel].into()));
        bounds.extend((!rules.tap).then_some(([-1.0; 3], held as f64)));
        bounds.extend((!rules.drain && least > 0).then_some(([1.0; 3], -(least as f64))));

        let mut table = Self { rules, vessels, bounds, view: View::solid(&[], centre, 1.0) };
        let mut points = table.faces().concat();
        points.extend(
            (0..3).flat_map(|axis| {
                [0, table.size(axis)].map(|end| in_space(on_axis(axis, end as f64)))
            }),
        );
        table.view = if table.is_flat() {
            View::flat(&points, centre, width - 90.0, height - 80.0)
        } else {
            View::solid(&points, centre, width.min(height) / 2.0).head_on()
        };
        Some(table)
    }

    pub fn is_flat(&self) -> bool {
        self.vessels.len() == 2
    }

    pub fn point(&self, contents: &[u64]) -> Point3 {
        in_space([0, 1, 2].map(|axis| self.vessels.get(axis).map_or(0.0, |&v| contents[v] as f64)))
    }

    fn size(&self, axis: usize) -> u64 {
        self.vessels.get(axis).map_or(0, |&vessel| self.rules.capacities[vessel])
    }

    /// What lies within all the bounds but one, in which the outline itself lies.
    fn within(&self, outline: Vec<Point3>, except: Option<usize>) -> Vec<Point3> {
        let bounds = self.bounds.iter().enumerate().filter(|(index, _)| Some(*index) != except);
        bounds.map(|(_, bound)| bound).fold(outline, clipped).into_iter().map(in_space).collect()
    }

    /// The side of the uncut table at which this axis has this amount.
    fn side(&self, axis: usize, amount: f64) -> Vec<Point3> {
        let [u, v] =
            [1, 2].map(|turn| (axis + turn) % 3).map(|at| on_axis(at, self.size(at) as f64));
        let base = on_axis(axis, amount);
        vec![base, plus(base, u), plus(plus(base, u), v), plus(base, v)]
    }

    fn faces(&self) -> Vec<Vec<Point3>> {
        if self.is_flat() {
            return vec![self.within(self.side(2, 0.0), None)];
        }
        let face = |(index, &(_, constant)): (usize, &(Point3, f64))| {
            let outline = match index {
                ..6 => self.side(index / 2, constant),
                _ => (0..3).map(|axis| on_axis(axis, constant.abs())).collect(),
            };
            self.within(outline, Some(index))
        };
        self.bounds.iter().enumerate().map(face).filter(|face| face.len() > 2).collect()
    }

    fn lattice(&self) -> Vec<Shape> {
        let (across, up) = (self.size(0), self.size(1));
        let upright = (1..across).map(|x| [(x, 0), (x, up)]);
        let level = (1..up).map(|y| [(0, y), (across, y)]);
        let pouring = (1..across + up).map(|sum| [(sum, 0), (0, sum)]);
        let line = |ends: [(u64, u64); 2]| {
            let ends = self.within(ends.map(|(x, y)| [x as f64, y as f64, 0.0]).into(), None);
            (ends.len() > 1).then(|| self.view.line(&ends).stroke(Ink::Paper, 1.0))
        };
        upright.chain(level).chain(pouring).filter_map(line).collect()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let is_flat = self.is_flat();
        let is_ruled = (0..3).all(|axis| self.size(axis) <= LARGEST_RULED);
        let faces: Vec<Shape> = self.faces().iter().map(|face| self.view.polygon(face)).collect();
        let opacity = if is_flat { 0.7 } else { 0.2 };
        let cloth = |face: &Shape| face.clone().fill(Ink::Tint(2)).with("fill-opacity", opacity);
        let mut shapes: Vec<Shape> = faces.iter().map(cloth).collect();
        if is_flat && is_ruled {
            shapes.extend(self.lattice());
            shapes.extend(faces);
        }
        for axis in 0..self.vessels.len() {
            shapes.extend(self.scale(axis, is_flat && is_ruled));
        }
        shapes
    }

    /// An axis, with its vessel's name and perhaps every amount.
    fn scale(&self, axis: usize, is_ruled: bool) -> Vec<Shape> {
        let size = self.size(axis);
        let outward = match (self.vessels.len(), axis) {
            (2, 0) => [0.0, -1.0, 0.0],
            (2, _) => [-0.87, 0.5, 0.0],
            _ => [[0.0, -0.5, -0.8], [0.0, 0.5, -0.8], [-0.9, -0.3, 0.4]][axis],
        };
        let beside = |amount: f64, pixels: f64| {
            plus(
                in_space(on_axis(axis, amount)),
                outward.map(|part| part * pixels / self.view.scale()),
            )
        };
        let line = self.view.line(&[beside(0.0, 0.0), beside(size as f64, 0.0)]);
        let title = format!("in {}", name(self.rules, self.vessels[axis] as u32 + 1));
        let gap = if is_ruled { 30.0 } else { 18.0 };
        let title = self.view.text(beside(size as f64 / 2.0, gap), 12.0, title).fill(Ink::Grey);
        let title = if self.is_flat() && axis == 1 { title.anchor(Anchor::End) } else { title };
        let mark = |amount: u64| self.view.text(beside(amount as f64, 12.0), 10.0, amount);
        let marks = (0..=if is_ruled { size } else { 0 }).filter(|&amount| amount > 0 || axis == 0);
        [line.stroke(Ink::Grey, 0.8).dashed(), title].into_iter().chain(marks.map(mark)).collect()
    }
}
