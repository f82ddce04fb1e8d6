//! The drawer as rows of socks, with the unluckiest draw in colour.

use munchhausen_core::math::Big;
use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape, title_or};

use super::show::headline;
use super::{Outcome, Puzzle};

const MOST_COLOURS_DRAWN: usize = 10;
const MOST_SOCKS_DRAWN: usize = 30;
const PITCH: Point = (26.0, 44.0);
const LABEL_WIDTH: f64 = 90.0;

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
    let width = LABEL_WIDTH + rows.iter().map(shown).max().unwrap_or(0) as f64 * PITCH.0;
    let title = title_or(headline(puzzle, outcome), "Socks in the dark");
    let mut scene = Scene::new(title, width, rows.len() as f64 * PITCH.1);
    for (colour, socks) in rows.iter().enumerate() {
        let top = colour as f64 * PITCH.1;
        let label = Shape::text((0.0, top + 17.0), 14.0, format!("colour {}", colour + 1));
        scene.add(label.anchor(Anchor::Start));
        let drawn = shown(draw.map_or(socks, |draw| &draw[colour]));
        for index in 0..shown(socks) {
            let sock = sock((LABEL_WIDTH + index as f64 * PITCH.0, top));
            scene.add(if index < drawn {
                sock.fill(Ink::Tint(colour))
            } else {
                sock.stroke(Ink::Grey, 0.6)
            });
        }
    }
    let mut caption = String::new();
    if draw.is_some() {
        caption += "The coloured socks are the unluckiest draw. Any one more meets the goal. ";
    }
    if rows.len() < puzzle.drawer.len() || rows.iter().any(|socks| *socks > room) {
        caption += &format!("Abridged to {MOST_COLOURS_DRAWN} colours of {room} socks.");
    }
    scene.frame(caption);
    scene
}
