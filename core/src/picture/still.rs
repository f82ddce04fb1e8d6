//! A scene as one SVG: its last frame, or a sheet of its frames.

use std::borrow::Cow;
use std::collections::HashMap;

use svg::Document;
use svg::node::element::{Group, Title};
use textwrap::WordSplitter::NoHyphenation;

use super::scene::{Change, Frame};
use super::shape::rounded;
use super::{Anchor, Ink, Point, Scene, Shape, Still};
use crate::text::{joined, printable};

const MARGIN: f64 = 18.0;
const TITLE_SIZE: f64 = 17.0;
const CAPTION_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 1.35;
/// A letter's width over its height, on the generous side.
const LETTER_WIDTH: f64 = 0.58;
const LEAST_WIDTH: f64 = 320.0;
const MOST_PANELS: usize = 240;

/// What every picture's shapes inherit.
pub(super) fn canvas(width: f64, height: f64) -> Document {
    Document::new()
        .set("viewBox", (0, 0, rounded(width), rounded(height)))
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("text-anchor", "middle")
        .set("fill", Ink::Dark.css())
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
        .set("role", "img")
}

pub(super) fn group<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Group {
    shapes.into_iter().fold(Group::new(), |group, shape| group.add(shape.element()))
}

fn moved(group: Group, (x, y): Point) -> Group {
    group.set("transform", format!("translate({} {})", rounded(x), rounded(y)))
}

/// The sprites as they stand after some frames.
#[derive(Default)]
struct Stage<'a> {
    places: HashMap<&'a str, usize>,
    sprites: Vec<(&'a [Shape], Point)>,
}

impl<'a> Stage<'a> {
    fn apply(&mut self, frame: &'a Frame) {
        for (name, change) in &frame.changes {
            let place = *self.places.entry(name).or_insert(self.sprites.len());
            if place == self.sprites.len() {
                self.sprites.push((&[], (0.0, 0.0)));
            }
            let (shapes, origin) = &mut self.sprites[place];
            match change {
                Change::Draw(look) => *shapes = look,
                Change::Move(route) => *origin = route.last().copied().unwrap_or(*origin),
            }
        }
    }

    fn panel(&self, backdrop: &[Shape]) -> Group {
        let visible = self.sprites.iter().filter(|(shapes, _)| !shapes.is_empty());
        visible.fold(group(backdrop), |panel, &(shapes, at)| panel.add(moved(group(shapes), at)))
    }
}

/// Lines of text that fit `width`, set from `top` down.
fn wrapped(text: &str, size: f64, width: f64, top: f64) -> Vec<Shape> {
    let most = (width / (size * LETTER_WIDTH)) as usize;
    let text = joined(text.split_whitespace(), " ");
    let options = textwrap::Options::new(most).break_words(false).word_splitter(NoHyphenation);
    let lines = if text.is_empty() { Vec::new() } else { textwrap::wrap(&text, options) };
    let set = |(row, line): (usize, &Cow<str>)| {
        let middle = top + (row as f64 + 0.5) * size * LINE_HEIGHT;
        Shape::text((0.0, middle), size, line).anchor(Anchor::Start)
    };
    lines.iter().enumerate().map(set).collect()
}

impl Scene {
    pub fn svg(&self) -> String {
        self.sheet(&self.title, &self.notes.join(" "))
    }

    /// Without the title and its notes.
    pub fn figure(&self) -> String {
        self.sheet("", "")
    }

    fn sheet(&self, heading: &str, notes: &str) -> String {
        let (panels, left_out) = self.panels();
        let columns = match self.still {
            Still::Last => 1,
            Still::Sheet { columns } => columns.clamp(1, panels.len()),
            Still::TrueSize { width, height } => {
                return self.true_size_svg(panels[0].0.clone(), width, height);
            }
        };
        let pitch = self.width + MARGIN;
        let has_words = !heading.is_empty() || panels.iter().any(|panel| !panel.1.is_empty());
        let inner =
            (columns as f64 * pitch - MARGIN).max(if has_words { LEAST_WIDTH } else { 0.0 });
        let caption_width = if columns == 1 { inner } else { self.width };
        // A lone panel that is narrower than its title stands in the middle.
        let inset = (caption_width - self.width) / 2.0;

        let title = wrapped(heading, TITLE_SIZE, inner, 0.0);
        let mut top = title.len() as f64 * TITLE_SIZE * LINE_HEIGHT;
        let notes = wrapped(notes, CAPTION_SIZE, inner, top + 4.0);
        top +=
            notes.len() as f64 * CAPTION_SIZE * LINE_HEIGHT + if top > 0.0 { MARGIN } else { 0.0 };
        let mut body =
            Group::new().add(group(&title).set("font-weight", "bold")).add(group(&notes));
        for row in panels.chunks(columns) {
            let mut lines = 0;
            for (column, (panel, caption)) in row.iter().enumerate() {
                let caption = wrapped(caption, CAPTION_SIZE, caption_width, self.height + 4.0);
                lines = lines.max(caption.len());
                let panel = Group::new().add(moved(panel.clone(), (inset, 0.0)));
                let panel = panel.add(group(&caption));
                body = body.add(moved(panel, (column as f64 * pitch, top)));
            }
            top += self.height + lines as f64 * CAPTION_SIZE * LINE_HEIGHT + MARGIN;
        }
        if left_out > 0 {
            let note = format!("Abridged: {left_out} frames before the last are only in the page.");
            let note = wrapped(&note, CAPTION_SIZE, inner, top);
            top += note.len() as f64 * CAPTION_SIZE * LINE_HEIGHT + MARGIN;
            body = body.add(group(&note));
        }

        let (width, height) = (inner + 2.0 * MARGIN, top + MARGIN);
        let paper = Shape::rect((0.0, 0.0), width, height).fill(Ink::Paper);
        let document =
            canvas(width, height).set("width", rounded(width)).set("height", rounded(height));
        let document = document.add(Title::new(printable(&self.title))).add(paper.element());
        format!("{}\n", document.add(moved(body, (MARGIN, MARGIN))))
    }

    /// The frames to show with their captions, and how many a sheet has no room for.
    fn panels(&self) -> (Vec<(Group, &str)>, usize) {
        let room = if self.still == Still::Last { 0 } else { MOST_PANELS - 1 };
        let mut stage = Stage::default();
        let mut panels = Vec::new();
        for (index, frame) in self.frames.iter().enumerate() {
            stage.apply(frame);
            if index < room || index + 1 == self.frames.len() {
                let caption = self.printed_caption.as_ref().unwrap_or(&frame.caption);
                panels.push((stage.panel(&self.backdrop), caption.as_str()));
            }
        }
        let left_out = if room == 0 { 0 } else { self.frames.len() - panels.len() };
        if panels.is_empty() {
            panels.push((stage.panel(&self.backdrop), ""));
        }
        (panels, left_out)
    }
}
