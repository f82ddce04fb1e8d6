//! Following a ball by the law of the game: once round a path, or as far as a shot goes.

use dashu_base::{Gcd, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;
use munchhausen_core::Run;
use munchhausen_core::math::vector::{Vector, dot, normalised};
use munchhausen_core::math::{Real, Surd};

use super::table::{Hit, Table};
use super::{Ball, Bounce, Ending, LISTED_BOUNCES, Path, Shot};

/// Once round a path.
pub(super) struct Lap {
    pub launch: Ball,
    pub order: Vec<usize>,
    pub points: Vec<Vector>,
    pub is_equal: bool,
    /// The length, in lengths of the launch's direction.
    time: Real,
}

impl Lap {
    /// The path of a ball that leaves the first face, if it strikes each other face once and is
    /// then back as it began.
    pub fn of(table: &Table, launch: &Ball) -> Option<Self> {
        let launch = launch.in_table(table)?;
        let mut ball = launch.clone();
        let (mut order, mut points, mut times) = (Vec::new(), Vec::new(), Vec::new());
        while order.len() < table.faces.len() {
            let Hit::Face { face, time, ball: next } = table.roll(&ball) else { return None };
            if order.contains(&face) {
                return None;
            }
            order.push(face);
            points.push(next.point.clone());
            times.push(time);
            ball = next;
        }
        order.rotate_right(1);
        points.rotate_right(1);
        let is_equal = times.iter().all(|time| *time == times[0]);
        let closes = ball == launch && order[0] == 0;
        closes.then(|| Self { launch, order, points, is_equal, time: times.into_iter().sum() })
    }

    /// The shortest first, and then by order.
    pub fn rank(&self, table: &Table) -> (Real, Vec<usize>) {
        (self.length_squared(table), self.order.clone())
    }

    fn length_squared(&self, table: &Table) -> Real {
        let direction = &self.launch.direction;
        &self.time * &self.time * dot(direction, direction) * &table.unit_squared
    }

    pub fn length(&self, table: &Table) -> String {
        self.exact_length(table).map_or_else(
            || self.length_squared(table).sqrt().to_inexact().to_string(),
            |length| length.to_string(),
        )
    }

    /// The direction is made whole first, which leaves far less to factor.
    fn exact_length(&self, table: &Table) -> Option<Surd> {
        let direction = &self.launch.direction;
        let mut common = UBig::ONE;
        for part in direction {
            let denominator = part.exact()?.denominator();
            common = denominator / (&common).gcd(denominator) * common;
        }
        let common = RBig::from(common);
        let square = (dot(direction, direction) * &table.unit_squared).exact()? * common.sqr();
        let normals = table.faces.iter().map(|face| dot(&face.plane.normal, &face.plane.normal));
        let suspects: Vec<UBig> =
            normals.filter_map(|square| Some(square.exact()?.numerator().unsigned_abs())).collect();
        Some(Surd::root(&square, &suspects).times(&(self.time.exact()? / common)))
    }

    pub fn path(&self, table: &Table) -> Path {
        let bounces = self.order.iter().zip(&self.points).map(|(&face, at)| Bounce::new(face, at));
        Path { length: self.length(table), equal: self.is_equal, bounces: bounces.collect() }
    }
}

impl Ball {
    /// The ball in a box that strikes the faces of the first half lap at even intervals.
    pub fn round_box(edges: &[Real], order: &[usize]) -> Self {
        let mut ball = Self { point: vec![Real::ZERO; edges.len()], direction: edges.to_vec() };
        for (place, &face) in order.iter().enumerate().take(edges.len()).skip(1) {
            let (axis, edge) = (face / 2, &edges[face / 2]);
            let distance = edge * Real::ratio(place, edges.len());
            if face % 2 == 0 {
                (ball.point[axis], ball.direction[axis]) = (distance, -edge);
            } else {
                ball.point[axis] = edge - distance;
            }
        }
        ball
    }

    /// The same ball with a direction of moderate size, and inexact if the table or any part of it is.
    pub fn in_table(&self, table: &Table) -> Option<Self> {
        let is_exact = table.is_exact && self.is_exact();
        let alike = |parts: &[Real]| -> Vector {
            parts
                .iter()
                .map(|part| if is_exact { part.clone() } else { part.to_inexact() })
                .collect()
        };
        let fits = self.point.len() == table.dimension && self.direction.len() == table.dimension;
        let direction = alike(&normalised(&self.direction).filter(|_| fits)?);
        Some(Self { point: alike(&self.point), direction })
    }

    pub fn is_exact(&self) -> bool {
        self.point.iter().chain(&self.direction).all(Real::is_exact)
    }

    /// What it meets, one thing after another, up to a corner.
    pub fn hits<'a>(&self, table: &'a Table) -> impl Iterator<Item = Hit> + use<'a> {
        let mut next = self.in_table(table);
        std::iter::from_fn(move || {
            let hit = table.roll(&next.take()?);
            if let Hit::Face { ball, .. } = &hit {
                next = Some(ball.clone());
            }
            Some(hit)
        })
    }
}

fn written(point: &[Real]) -> Vec<String> {
    point.iter().map(Real::to_string).collect()
}

impl Bounce {
    fn new(face: usize, point: &[Real]) -> Self {
        Self { face: face as u32 + 1, point: written(point) }
    }
}

impl Shot {
    /// Motion can be run backwards, so the first bounce to come again is the very first.
    pub(super) fn follow(table: &Table, ball: &Ball, most: u32, run: &Run) -> Self {
        let mut shot = Self { ending: Ending::Open, count: 0, bounces: Vec::new() };
        let mut first = None;
        for hit in ball.hits(table) {
            shot.ending = match hit {
                Hit::Face { ball, .. } if first.as_ref() == Some(&ball) => Ending::Repeats,
                _ if shot.count == most => Ending::Open,
                Hit::Corner(point) => Ending::Corner { point: written(&point) },
                _ if run.check().is_err() => Ending::GaveUp,
                Hit::Face { face, ball, .. } => {
                    if shot.bounces.len() < LISTED_BOUNCES {
                        shot.bounces.push(Bounce::new(face, &ball.point));
                    }
                    first.get_or_insert(ball);
                    shot.count += 1;
                    if shot.count.is_multiple_of(64) {
                        run.progress("following the ball", shot.count.into(), Some(most.into()));
                    }
                    continue;
                }
            };
            break;
        }
        shot
    }
}
