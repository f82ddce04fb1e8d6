//! The pieces in a row, and one frame a day in which they slide between "kept" and "paid".

use std::f64::consts::TAU;

use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape, Still, title_or};

use super::pieces::{Piece, exchanges, pieces};
use super::{Outcome, Puzzle, Question, show};

const MOST_DAYS: usize = 63;
const MOST_PIECES: usize = 17;
/// A longer run is drawn as a bar with its length.
const MOST_LINKS_IN_RUN: usize = 16;
const MOST_LINKS_IN_QUESTION: usize = 160;
const PITCH: f64 = 14.0;
const BAR_WIDTH: f64 = 76.0;
const GAP: f64 = 16.0;
const LABEL_WIDTH: f64 = 44.0;
const ROW_HEIGHT: f64 = 42.0;
const SHEET_WIDTH: f64 = 1150.0;
const GOLD: Ink = Ink::Tint(0);

fn link((x, y): Point, ink: Ink) -> Shape {
    Shape::rect((x, y - 5.5), PITCH + 4.0, 11.0).corners(5.5).fill(ink).stroke(Ink::Dark, 1.0)
}

/// A piece's shapes, and their width.
fn look(piece: &Piece) -> (Vec<Shape>, f64) {
    let (ink, label) = match &piece.cut {
        Some(number) => (Ink::Bad, format!("#{number}")),
        None => (GOLD, piece.links.to_string()),
    };
    let (mut shapes, width) = match piece.links.to::<usize>() {
        Some(links @ ..=MOST_LINKS_IN_RUN) => {
            let row = (0..links).map(|index| link((index as f64 * PITCH, 12.0), ink));
            (row.collect(), links as f64 * PITCH + 4.0)
        }
        _ => {
            let bar = Shape::rect((0.0, 6.5), BAR_WIDTH, 11.0).corners(5.5).fill(ink);
            (vec![bar.stroke(Ink::Dark, 1.0).dashed()], BAR_WIDTH)
        }
    };
    shapes.push(Shape::text((width / 2.0, 28.0), 11.0, label));
    (shapes, width)
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Scene {
    let pieces = pieces(puzzle.closed, outcome);
    let looks: Vec<_> = pieces.iter().take(MOST_PIECES).map(look).collect();
    let mut lefts = vec![LABEL_WIDTH];
    for (place, (_, width)) in looks.iter().enumerate() {
        lefts.push(lefts[place] + width + GAP);
    }
    let width = lefts[looks.len()].max(220.0);
    let title = title_or(show::headline(puzzle, outcome), "The gold chain");
    let still = Still::Sheet { columns: (SHEET_WIDTH / width) as usize };
    let mut scene = Scene::new(title, width, 2.0 * ROW_HEIGHT).with_still(still);
    scene
        .add(Shape::rect((0.0, ROW_HEIGHT - 2.0), width, ROW_HEIGHT).corners(6.0).fill(Ink::Faint));
    for (top, label) in [(0.0, "kept"), (ROW_HEIGHT, "paid")] {
        scene.add(Shape::text((6.0, top + 12.0), 12.0, label).anchor(Anchor::Start));
    }

    let is_whole = looks.len() == pieces.len();
    let note = format!(" Abridged: the first {MOST_PIECES} pieces, and no days.");
    scene.frame(format!("The cut links are red.{}", if is_whole { "" } else { &note }));
    for (place, (shapes, _)) in looks.into_iter().enumerate() {
        scene.draw(place.to_string(), shapes).slide(place.to_string(), vec![(lefts[place], 0.0)]);
    }
    let days = exchanges(&pieces, if is_whole { MOST_DAYS } else { 0 });
    for (day, exchange) in (1..).zip(&days) {
        let [given, taken_back] = show::spelled(&pieces, exchange);
        let mut caption = format!("Day {day}: give {given}");
        if !taken_back.is_empty() {
            caption += &format!(", take back {taken_back}");
        }
        if day == MOST_DAYS && outcome.links.to() != Some(day) {
            caption += ". Abridged: the later days are left out.";
        }
        scene.frame(caption);
        for (places, top) in [(&exchange.given, ROW_HEIGHT), (&exchange.taken_back, 0.0)] {
            for &place in places {
                scene.slide(place.to_string(), vec![(lefts[place], top)]);
            }
        }
    }
    scene
}

/// A chain that runs on for an unknown length.
fn endless(puzzle: &Puzzle) -> Scene {
    const AT_EACH_END: u32 = 8;
    let run = f64::from(AT_EACH_END) * PITCH + 4.0;
    let mut scene = Scene::new(show::task(puzzle), 2.0 * run + BAR_WIDTH, 24.0);
    for left in [0.0, run + BAR_WIDTH] {
        scene.add_all(
            (0..AT_EACH_END).map(|index| link((left + f64::from(index) * PITCH, 12.0), GOLD)),
        );
    }
    scene.add(Shape::text((run + BAR_WIDTH / 2.0, 12.0), 16.0, "… ? …"));
    scene
}

/// The uncut chain, unless it is too long to count.
pub(super) fn question(puzzle: &Puzzle) -> Option<Scene> {
    let Question::FewestCuts { links } = &puzzle.question else { return Some(endless(puzzle)) };
    let links = links.to::<usize>().filter(|&links| links <= MOST_LINKS_IN_QUESTION)?;
    let length = links as f64 * PITCH;
    let radius = length / TAU;
    let side = 2.0 * (radius + PITCH);
    let (width, height) = if puzzle.closed { (side, side) } else { (length + 4.0, 24.0) };
    let mut scene = Scene::new(show::task(puzzle), width, height);
    for index in 0..links {
        scene.add(if puzzle.closed {
            let (middle, degrees) = (side / 2.0, 360.0 * index as f64 / links as f64);
            link((middle - PITCH / 2.0 - 2.0, PITCH), GOLD)
                .with("transform", format!("rotate({degrees:.2} {middle:.2} {middle:.2})"))
        } else {
            link((index as f64 * PITCH, 12.0), GOLD)
        });
    }
    Some(scene)
}
