//! The drawer as rows of socks, with the unluckiest draw in colour.

use munchhausen_core::math::Big;
use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape, title_or};

use super::show::headline;
use super::{Outcome, Puzzle};

const MOST_COLOURS_DRAWN: usize = 10;
const MOST_SOCKS_DRAWN: usize = 30;
const PITCH: Point = (26.0, 44.0);
const LETTER_WIDTH: f64 = 8.5;
/// The names that say how to paint a sock.
const PAINTS: [(&str, &str); 12] = [
    ("black", "#2b2f38"),
    ("blue", "#4f8fdc"),
    ("brown", "#9a6a42"),
    ("gray", "#a3a8b0"),
    ("green", "#55ad63"),
    ("grey", "#a3a8b0"),
    ("orange", "#f09a3e"),
    ("pink", "#f3a8c8"),
    ("purple", "#9a6fd0"),
    ("red", "#dc4a3d"),
    ("white", "#ffffff"),
    ("yellow", "#f5d93f"),
];

fn sock((x, y): Point) -> Shape {
    let outline = [(9, 0), (21, 0), (21, 27), (17, 33), (3, 34), (0, 30), (2, 25), (9, 21)];
    Shape::polygon([outline.map(|(right, down)| (x + f64::from(right), y + f64::from(down)))])
}

pub(super) fn picture(puzzle: &Puzzle, outcome: Option<&Outcome>) -> Scene {
    let draw = match outcome {
        Some(Outcome::Solved { unluckiest }) => Some(unluckiest),
        _ => None,
    };
    let room = Big::of(MOST_SOCKS_DRAWN);
    let shown = |socks: &Big| socks.min(&room).to::<usize>().unwrap_or(0);
    let rows = &puzzle.drawer[..puzzle.drawer.len().min(MOST_COLOURS_DRAWN)];
    let longest = (0..rows.len()).map(|colour| puzzle.colour(colour).chars().count()).max();
    let left = (longest.unwrap_or(0) + 2) as f64 * LETTER_WIDTH;
    let width = left + rows.iter().map(shown).max().unwrap_or(0) as f64 * PITCH.0;
    let title = title_or(headline(puzzle, outcome), "Socks in the dark");
    let mut scene = Scene::new(title, width, rows.len() as f64 * PITCH.1);
    for (colour, socks) in rows.iter().enumerate() {
        let top = colour as f64 * PITCH.1;
        let name = puzzle.colour(colour);
        scene.add(Shape::text((0.0, top + 17.0), 14.0, &name).anchor(Anchor::Start));
        let paint = PAINTS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        let drawn = shown(draw.map_or(socks, |draw| &draw[colour]));
        for index in 0..shown(socks) {
            let sock = sock((left + index as f64 * PITCH.0, top));
            scene.add(match paint {
                _ if index >= drawn => sock.stroke(Ink::Grey, 0.6).with("stroke-dasharray", "2 3"),
                Some(&(_, paint)) => sock.with("fill", paint),
                None => sock.fill(Ink::Tint(colour)),
            });
        }
    }
    let mut caption = String::new();
    if draw.is_some() {
        caption += "The dotted socks stay in the drawer, and the rest are the unluckiest draw. Any one more meets the goal. ";
    }
    if rows.len() < puzzle.drawer.len() || rows.iter().any(|socks| *socks > room) {
        caption += &format!("Abridged to {MOST_COLOURS_DRAWN} colours of {room} socks.");
    }
    scene.frame(caption);
    scene
}
