//! A dial for each time.

use std::f64::consts::TAU;

use dashu_base::UnsignedAbs;
use dashu_ratio::RBig;
use munchhausen_core::family::Case;
use munchhausen_core::math::Real;
use munchhausen_core::picture::{Ink, Point, Scene, Shape, Still, title_or};
use munchhausen_core::sort::ThinSort;

use super::{Clock, Outcome, Puzzle, show};

const RADIUS: f64 = 88.0;
const SIDE: f64 = 2.0 * RADIUS + 8.0;
const MOST_HOURS: u32 = 24;
const INKS: [Ink; 4] = [Ink::Dark, Ink::Accent, Ink::Bad, Ink::Good];

fn towards(turns: f64, reach: f64) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    (SIDE / 2.0 + reach * RADIUS * sin, SIDE / 2.0 - reach * RADIUS * cos)
}

/// It is numbered if the slowest hand tells the hour.
fn dial(puzzle: &Puzzle, title: String) -> Scene {
    let mut scene = Scene::new(title, SIDE, SIDE);
    scene.add(Shape::circle(towards(0.0, 0.0), RADIUS).fill(Ink::Paper).stroke(Ink::Dark, 2.0));
    let has_hour_hand = puzzle.hands.iter().any(|hand| hand.0.is_one());
    let hours = (2..=MOST_HOURS)
        .find(|hours| has_hour_hand && puzzle.period_seconds == Real::of(hours * 3600));
    let marks = hours.unwrap_or(12);
    for mark in 1..=marks {
        let turns = f64::from(mark) / f64::from(marks);
        scene.add(Shape::line([towards(turns, 0.93), towards(turns, 1.0)]));
        if hours.is_some() {
            let size = if marks > 12 { 9.0 } else { 12.0 };
            scene.add(Shape::text(towards(turns, 0.82), size, mark).fill(Ink::Grey));
        }
    }
    scene
}

/// Faster hands are longer and thinner and lie on top, so that all show when they meet.
fn hands(puzzle: &Puzzle, seconds: &Real) -> Vec<Shape> {
    let mut hands: Vec<_> = puzzle.hands.iter().zip(puzzle.places(seconds)).collect();
    hands.thin_sort_by_key(|(turns, _)| (&turns.0).unsigned_abs());
    let hand = |(rank, (_, place)): (usize, &(_, RBig))| {
        let speed = rank as f64 / (puzzle.hands.len() - 1) as f64;
        let tip = towards(place.to_f64().value(), 0.45 + 0.27 * speed);
        Shape::line([towards(0.0, 0.0), tip]).stroke(INKS[rank % INKS.len()], 8.0 - 6.0 * speed)
    };
    hands.iter().enumerate().map(hand).collect()
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let mut scene = dial(puzzle, title_or(show::task(puzzle), "The hands of a clock"));
    scene.draw("hands", hands(puzzle, &Real::ZERO));
    scene
}

pub(super) fn answer(case: &Case<Clock>) -> Option<Scene> {
    let (puzzle, Outcome::Solved(found)) = (&*case.puzzle, &case.outcome) else { return None };
    let mut title = show::headline(puzzle, found);
    if found.count.0 > found.times.len().into() {
        title += &format!(" (abridged to the first {})", found.times.len());
    }
    let mut scene = dial(puzzle, title).with_still(Still::Sheet { columns: 4 });
    for time in &found.times {
        let remark = show::remark(puzzle, time).map(|remark| format!("; {remark}"));
        scene.frame(show::on_the_dial(puzzle, &time.seconds) + &remark.unwrap_or_default());
        scene.draw("hands", hands(puzzle, &time.seconds));
    }
    Some(scene)
}
