//! The string model: a knot for each place, a string for each passage, pulled apart at the ends.
//!
//! A knot that is `s` from the start and `g` from the goal, on a shortest route of length `l`,
//! comes to rest `(s - g + l) / 2` along and `(s + g - l) / 2` down. That stretches no string, the
//! shortest routes lie taut along the top, and everything else hangs below them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use munchhausen_core::picture::{Ink, Point, Scene, Shape};

use super::sketch::{Link, Sketch, Spot};
use super::{Backdrop, beside, dots, lines, nodes};

const PULLS: u32 = 10;
const MARGIN: f64 = 40.0;
/// Slack knots keep this much of their sideways place, so that alleys hang side by side.
const SPREAD: f64 = 0.35;

pub(super) fn act(scene: &mut Scene, sheet: &Backdrop<'_>, sketch: &Sketch) {
    let laid_out: Vec<Option<Point>> = sketch.spots.iter().map(|spot| Some(spot.at)).collect();
    let model = |knots: &[Option<Point>], pulled| model(sketch, sheet, knots, pulled);
    sheet.add_to(scene);
    scene.frame("Cut a string as long as each passage, and knot the strings where they meet.");
    scene.draw("model", model(&laid_out, 0.0));

    let resting = resting(sketch, sheet);
    for pull in 1..=PULLS {
        let share = f64::from(pull) / f64::from(PULLS);
        let moved = |(from, to): (&Option<Point>, &Option<Point>)| {
            Some(beside((*from)?, (*to)?, share, 0.0))
        };
        let knots: Vec<_> = laid_out.iter().zip(&resting).map(moved).collect();
        scene.frame(match (pull, sketch.route.is_empty()) {
            (..PULLS, _) => "Hold the start in one hand and the goal in the other, and pull.",
            (_, true) => "No string leads from the start to the goal, so nothing comes taut.",
            (_, false) => "The taut strings are the shortest routes. The rest hang loose.",
        });
        scene.draw("model", model(&knots, share));
    }
    if !sketch.route.is_empty() {
        let taut = (0..sketch.links.len()).filter(|&link| sketch.links[link].is_taut);
        let way = sketch.lines(taut).stroke(Ink::Bad, thickness(sheet) * 2.0);
        scene.frame("The passages whose strings are taut mark the way through the maze.");
        scene.draw("way", std::iter::once(way).chain(sheet.letters.iter().cloned()).collect());
    }
}

/// The width and height of the room below the maze, in which the model hangs.
pub(super) fn room(sheet: &Backdrop<'_>) -> Point {
    let width = sheet.width.max(400.0);
    (width, 0.55 * width)
}

fn thickness(sheet: &Backdrop<'_>) -> f64 {
    (0.06 * sheet.unit).clamp(0.7, 2.0)
}

/// The strings between these knots, when `pulled` of the way from the maze to their rest.
fn model(
    sketch: &Sketch,
    sheet: &Backdrop<'_>,
    knots: &[Option<Point>],
    pulled: f64,
) -> Vec<Shape> {
    let string = |link: &Link| {
        let (from, to) = (knots[link.ends[0]]?, knots[link.ends[1]]?);
        let sag = match (link.is_taut, from.0 < to.0) {
            (true, _) => 0.0,
            (false, true) => -0.3,
            (false, false) => 0.3,
        };
        Some((from, to, (1.0 - pulled) * link.bow + pulled * sag))
    };
    let strings = |is_taut| {
        lines(sketch.links.iter().filter(|link| link.is_taut == is_taut).filter_map(string))
    };
    let width = thickness(sheet);
    let (ink, taut_width) =
        if pulled < 1.0 { (Ink::Accent, width) } else { (Ink::Bad, 2.0 * width) };
    let mut shapes =
        vec![strings(false).stroke(Ink::Accent, width), strings(true).stroke(ink, taut_width)];
    shapes.push(dots(knots.iter().flatten().copied(), Ink::Dark, 2.2 * width));
    for (spot, &knot) in sketch.spots.iter().zip(knots) {
        let Some(knot) = knot else { continue };
        if spot.is_start || spot.is_goal {
            let (letter, tint) = if spot.is_start { ("S", 2) } else { ("G", 0) };
            shapes.push(dots([knot], Ink::Tint(tint), 18.0));
            shapes.push(Shape::text(knot, 12.0, letter).bold());
        }
        shapes.extend(spot.name.iter().map(|name| nodes::name_tag(knot, name)));
    }
    shapes
}

/// Where each knot comes to rest. One that hangs from neither hand drops out of the picture.
fn resting(sketch: &Sketch, sheet: &Backdrop<'_>) -> Vec<Option<Point>> {
    let (from_start, to_goal) = (reach(sketch, false), reach(sketch, true));
    let deepest = from_start.iter().chain(&to_goal).flatten().copied().fold(0.0, f64::max);
    let span = sketch.route.last().and_then(|&goal| from_start[goal]).unwrap_or(deepest);
    let hanging = from_start.iter().zip(&to_goal).map(|distances| match distances {
        (Some(start), Some(goal)) => {
            Some(((start - goal + span) / 2.0, (start + goal - span) / 2.0))
        }
        (Some(start), None) => Some((0.0, *start)),
        (None, Some(goal)) => Some((span, *goal)),
        (None, None) => None,
    });
    let hanging: Vec<Option<Point>> = hanging.collect();

    let depth = hanging.iter().flatten().map(|knot| knot.1).fold(0.0, f64::max);
    let (width, height) = room(sheet);
    let fitting = |side: f64, needed: f64| (side - 2.0 * MARGIN) / needed.max(1.0);
    let scale = fitting(width, span).min(fitting(height + MARGIN / 2.0, depth));
    let left = (width - span * scale) / 2.0;
    let on_page = |(knot, spot): (&Option<Point>, &Spot)| {
        let (along, down) = (*knot)?;
        let aside = SPREAD * (2.0 * spot.at.0 / sheet.width - 1.0) * down * scale;
        let x = (left + along * scale + aside).clamp(0.0, width);
        Some((x, sheet.height + MARGIN + down * scale))
    };
    hanging.iter().zip(&sketch.spots).map(on_page).collect()
}

/// Each spot's distance from the start or, `backwards`, to the nearest goal.
fn reach(sketch: &Sketch, backwards: bool) -> Vec<Option<f64>> {
    let mut distances = vec![None; sketch.spots.len()];
    let spots = sketch.spots.iter().enumerate();
    let held = spots.filter(|(_, spot)| if backwards { spot.is_goal } else { spot.is_start });
    // Numbers that are not negative sort as their bits do.
    let mut waiting: BinaryHeap<_> = held.map(|(spot, _)| Reverse((0_u64, spot))).collect();
    while let Some(Reverse((bits, spot))) = waiting.pop() {
        if distances[spot].is_some() {
            continue;
        }
        let distance = f64::from_bits(bits);
        distances[spot] = Some(distance);
        for link in sketch.spots[spot].links.iter().map(|&link| &sketch.links[link]) {
            if !link.is_one_way || link.ends[usize::from(backwards)] == spot {
                waiting.push(Reverse(((distance + link.length).to_bits(), link.other_end(spot))));
            }
        }
    }
    distances
}
