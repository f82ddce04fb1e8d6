//! The law of the game: a ball runs straight to the first face in its way and is mirrored there.

use munchhausen_core::Error;
use munchhausen_core::math::Real;
use munchhausen_core::math::vector::{Vector, dot, moved, normalised};

use super::super::Ball;
use super::{Face, Plane, Table, alike, bracketed, polygon};

pub(in super::super) enum Hit {
    /// `time` is the distance, in lengths of the ball's direction, and `ball` is as it leaves.
    Face { face: usize, time: Real, ball: Ball },
    /// An edge or a corner.
    Corner(Vector),
}

impl Table {
    /// The next thing that a ball in the table meets.
    pub fn roll(&self, Ball { point, direction }: &Ball) -> Hit {
        let at = |time: &Real| moved(point, time, direction);
        if self.is_circle() {
            let (speed, outward) = (dot(direction, direction), dot(point, direction));
            let room = Real::ONE - dot(point, point);
            let half_chord = if room.is_zero() {
                outward.abs()
            } else {
                (&outward * &outward + room * &speed).sqrt()
            };
            let time = (half_chord - outward) / speed;
            let tangent = Plane { normal: at(&time), offset: Real::ONE };
            let ball = Ball { direction: tangent.rebound(direction), point: tangent.normal };
            return Hit::Face { face: 0, time, ball };
        }
        let time_to = |face: &Face| {
            let closing = Some(dot(&face.plane.normal, direction)).filter(Real::is_positive)?;
            let time = Some(face.plane.depth(point) / closing).filter(Real::is_positive)?;
            (self.notches.is_empty() || face.spans(&at(&time))).then_some(time)
        };
        let times = self.faces.iter().enumerate().filter_map(|(i, face)| Some((time_to(face)?, i)));
        let Some((time, face)) = times.min() else { return Hit::Corner(point.clone()) };
        let point = at(&time);
        if !self.fences(face).all(|fence| fence.depth(&point).is_positive()) {
            return Hit::Corner(point);
        }
        let ball = Ball { point, direction: self.faces[face].plane.rebound(direction) };
        Hit::Face { face, time, ball }
    }

    /// Refuses a ball unless it is in the table, or on its boundary and heading in.
    pub fn admit(&self, Ball { point, direction }: &Ball) -> Result<(), Error> {
        alike(&[point.clone(), direction.clone()], self.dimension)?;
        let direction = normalised(direction)
            .ok_or_else(|| Error::new("the ball's direction is zero, so it never moves"))?;
        let heads_in = |normal: &[Real]| dot(normal, &direction).is_negative();
        let touches = |face: &&Face| face.plane.depth(point).is_zero() && face.spans(point);
        let touched: Vec<&Face> = self.faces.iter().filter(touches).collect();
        let (is_inside, enters) = if self.is_circle() {
            let reach = dot(point, point).cmp(&Real::ONE);
            (reach.is_le(), reach.is_lt() || heads_in(point))
        } else if self.notches.iter().any(|&notch| self.corners[notch] == *point) {
            (true, touched.iter().any(|face| heads_in(&face.plane.normal)))
        } else {
            let is_inside = match self.dimension {
                2 => !touched.is_empty() || polygon::surrounds(self, point),
                _ => self.faces.iter().all(|face| !face.plane.depth(point).is_negative()),
            };
            (is_inside, touched.iter().all(|face| heads_in(&face.plane.normal)))
        };
        let fault = match (is_inside, enters) {
            (true, true) => return Ok(()),
            (false, _) => "is outside the table",
            (true, false) => "is on the boundary, and does not head into the table",
        };
        Err(Error::new(format!("the ball at {} {fault}", bracketed(point))).with_help(
            if self.is_circle() {
                "the circle has radius 1 and its centre at 0,0"
            } else {
                "--question in place of --shoot lists where the table lies"
            },
        ))
    }
}

impl Face {
    fn spans(&self, point: &[Real]) -> bool {
        self.ends.iter().all(|end| !end.depth(point).is_negative())
    }
}
