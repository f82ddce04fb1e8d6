//! Holds each flight of a shot to the law of the game, whatever found it.

use munchhausen_core::Run;
use munchhausen_core::claim::{Unconfirmed, require};
use munchhausen_core::math::Real;
use munchhausen_core::math::vector::{dot, minus, moved, scaled, to_the_right};

use crate::table::{Hit, Table};
use crate::{Ball, Ending, Shot};

pub(super) fn confirm(
    table: &Table,
    ball: &Ball,
    most: u32,
    shot: &Shot,
    run: &Run,
) -> Result<(), Unconfirmed> {
    let (mut before, mut first) = (ball.in_table(table), None);
    for (count, hit) in (0..=shot.count).zip(ball.hits(table)) {
        run.check()?;
        run.progress("following the ball", count.into(), Some(shot.count.into()));
        let is_lawful = before.as_ref().is_some_and(|before| is_lawful(table, before, &hit));
        require(is_lawful, || format!("flight {} breaks the law of the game", count + 1))?;
        let ending = match hit {
            Hit::Face { ball, .. } if first.as_ref() == Some(&ball) => Some(Ending::Repeats),
            _ if count == most => Some(Ending::Open),
            Hit::Corner(point) => {
                Some(Ending::Corner { point: point.iter().map(Real::to_string).collect() })
            }
            Hit::Face { ball, .. } => {
                first.get_or_insert_with(|| ball.clone());
                before = Some(ball);
                None
            }
        };
        let fits = match ending {
            _ if count < shot.count => ending.is_none(),
            _ if shot.ending == Ending::GaveUp => true,
            ending => ending.as_ref() == Some(&shot.ending),
        };
        require(fits, || "the flight ends otherwise")?;
    }
    Ok(())
}

fn is_lawful(table: &Table, Ball { point: from, direction }: &Ball, hit: &Hit) -> bool {
    let (Hit::Face { ball: Ball { point: to, .. }, .. } | Hit::Corner(to)) = hit;
    let flight = minus(to, from);
    let is_ahead = dot(&flight, direction).is_positive() && is_along(&flight, direction);
    let Some(touched) = touched(table, from, to).filter(|_| is_ahead) else { return false };
    let Hit::Face { face, ball, .. } = hit else { return touched.len() > 1 };
    let normal = table.faces.get(*face).map_or(to, |face| &face.plane.normal);
    touched == [*face]
        && is_along(&minus(&ball.direction, direction), normal)
        && dot(&moved(&ball.direction, &Real::ONE, direction), normal).is_zero()
}

fn is_along(vector: &[Real], other: &[Real]) -> bool {
    scaled(other, &(dot(vector, other) / dot(other, other))) == vector
}

/// The faces on which a flight ends, unless it passes through one.
fn touched(table: &Table, from: &[Real], to: &[Real]) -> Option<Vec<usize>> {
    if table.is_circle() {
        return (dot(to, to) == Real::ONE).then(|| vec![0]);
    }
    let mut touched = Vec::new();
    for (number, face) in table.faces.iter().enumerate() {
        // Any table but a polygon is convex, so there a face is as good as its plane.
        let is_in_line = table.dimension != 2 || {
            let right = to_the_right(&minus(to, from));
            let [one, other] =
                [0, 1].map(|end| dot(&right, &minus(&table.corners[face.rim[end]], from)).sign());
            one != other
        };
        let [before, after] = [from, to].map(|point| face.plane.depth(point).sign());
        if is_in_line && after.is_eq() {
            touched.push(number);
        } else if is_in_line && after == before.reverse() {
            return None;
        }
    }
    Some(touched)
}
