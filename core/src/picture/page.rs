//! A scene as a self-contained page, with a player that steps through its frames.

use askama::Template;
use serde::Serialize;

use super::Scene;
use super::scene::Change;
use super::shape::rounded;
use super::still::{canvas, group};
use crate::text::printable;

const STYLE: &str = include_str!("page/page.css");
const PLAYER: &str = include_str!("page/player.js");
const TURN: &str = include_str!("page/turn.js");

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: String,
    notes: String,
    words: &'a str,
    /// The backdrop, in SVG that its library has escaped.
    stage: Option<String>,
    frames: Vec<PlayerFrame<'a>>,
    has_solid: bool,
    opens_at_end: bool,
}

#[derive(Serialize)]
struct PlayerFrame<'a> {
    caption: &'a str,
    changes: Vec<PlayerChange<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlayerChange<'a> {
    Draw { name: &'a str, svg: String },
    Move { name: &'a str, route: Vec<(f32, f32)> },
}

/// The player, if there is a scene, above the same `words` that the terminal gets.
pub fn page(scene: Option<&Scene>, words: &str) -> String {
    let first_line = words.lines().next().unwrap_or_default();
    let title = printable(scene.map_or(first_line, |scene| &scene.title));
    let stage = scene.map(|scene| {
        let stage = canvas(scene.width, scene.height).set("id", "stage");
        stage.set("aria-label", title.as_str()).add(group(&scene.backdrop)).to_string()
    });
    let frames = scene.iter().flat_map(|scene| &scene.frames).map(|frame| PlayerFrame {
        caption: &frame.caption,
        changes: frame.changes.iter().map(player_change).collect(),
    });
    let has_solid = scene.is_some_and(Scene::has_solid);
    let notes = printable(&scene.map(|scene| scene.notes.join(" ")).unwrap_or_default());
    let opens_at_end = scene.is_some_and(|scene| scene.is_one_picture() && !scene.is_stepped);
    Page { title, notes, words, stage, frames: frames.collect(), has_solid, opens_at_end }
        .to_string()
}

fn player_change((name, change): &(String, Change)) -> PlayerChange<'_> {
    match change {
        Change::Draw(shapes) => PlayerChange::Draw { name, svg: group(shapes).to_string() },
        Change::Move(route) => {
            let route = route.iter().map(|&(x, y)| (rounded(x), rounded(y))).collect();
            PlayerChange::Move { name, route }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Shape;
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let text = "</script><b>&\"\u{1b}";
        let mut scene = Scene::new(text, 10.0, 10.0);
        scene.add(Shape::text((0.0, 0.0), 9.0, text));
        scene.frame(text).draw(text, vec![Shape::text((0.0, 0.0), 9.0, text)]);
        for output in [scene.svg(), page(Some(&scene), &printable(text))] {
            assert!(output.contains("&lt;b&gt;"));
            assert!(!output.contains("<b>") && !output.contains('\u{1b}'));
        }
    }
}
