//! The things that can be drawn, and their SVG. Lengths are in pixels, and y runs down.

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::Node;
use svg::node::element::path::Data;
use svg::node::element::{Circle, Element, Image, Path, Rectangle, Text};

use crate::text::printable;

pub type Point = (f64, f64);

/// The attribute that holds a shape's points in space.
pub(super) const SOLID: &str = "data-solid";

/// The palette. Every picture is drawn on `Paper`, and `Dark` text can be read on any `Tint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    None,
    Paper,
    Faint,
    Grey,
    Dark,
    Accent,
    Good,
    Bad,
    /// One of a cycle of pale colours, for telling things apart.
    Tint(usize),
}

impl Ink {
    pub(super) fn css(self) -> &'static str {
        const TINTS: [&str; 10] = [
            "#f6d186", "#a9d1f0", "#b5dfb0", "#f3b6b0", "#d0bfec", "#a5e0dc", "#f2c2de", "#dcdf9a",
            "#e3c7a8", "#c3cbe0",
        ];
        match self {
            Self::None => "none",
            Self::Paper => "#ffffff",
            Self::Faint => "#e8eaed",
            Self::Grey => "#6f7680",
            Self::Dark => "#1f2430",
            Self::Accent => "#1f63b5",
            Self::Good => "#1d7a46",
            Self::Bad => "#c2372b",
            Self::Tint(index) => TINTS[index % TINTS.len()],
        }
    }
}

/// Which end of a text lies at its point, in place of its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    End,
}

#[derive(Clone, Debug)]
pub struct Shape(Element);

/// Two decimals are finer than any screen or printer, and keep the files small.
pub(super) fn rounded(length: f64) -> f32 {
    ((length * 100.0).round() / 100.0) as f32
}

fn trace(data: Data, points: impl IntoIterator<Item = Point>) -> Data {
    let mut points = points.into_iter().map(|(x, y)| (rounded(x), rounded(y)));
    match points.next() {
        Some(first) => points.fold(data.move_to(first), Data::line_to),
        None => data,
    }
}

impl Shape {
    pub fn rect((x, y): Point, width: f64, height: f64) -> Self {
        let rect = Rectangle::new().set("x", rounded(x)).set("y", rounded(y));
        Self(rect.set("width", rounded(width)).set("height", rounded(height)).into())
    }

    pub fn circle((x, y): Point, radius: f64) -> Self {
        let circle = Circle::new().set("cx", rounded(x)).set("cy", rounded(y));
        Self(circle.set("r", rounded(radius)).into())
    }

    /// An open line through the points, dark and unfilled.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::path(trace(Data::new(), points))
    }

    /// A closed outline. Rings after the first may be holes in it.
    pub fn polygon(rings: impl IntoIterator<Item = impl IntoIterator<Item = Point>>) -> Self {
        let data = rings.into_iter().fold(Data::new(), |data, ring| trace(data, ring).close());
        Self::path(data).with("fill-rule", "evenodd")
    }

    /// Any outline, curves too; dark and unfilled.
    pub fn path(data: Data) -> Self {
        Self(Path::new().set("d", data).into()).fill(Ink::None).stroke(Ink::Dark, 1.5)
    }

    /// A PNG file, stretched over a rectangle. If `is_coarse`, its pixels are shown as squares.
    pub fn png((x, y): Point, width: f64, height: f64, file: &[u8], is_coarse: bool) -> Self {
        let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file));
        let image = Image::new().set("x", rounded(x)).set("y", rounded(y)).set("href", address);
        let image = image.set("width", rounded(width)).set("height", rounded(height));
        let image = if is_coarse { image.set("style", "image-rendering:pixelated") } else { image };
        Self(image.set("preserveAspectRatio", "none").into())
    }

    /// Dark text, `size` high, centred on the point.
    pub fn text((x, y): Point, size: f64, text: impl ToString) -> Self {
        // Not every renderer knows `dominant-baseline`, so the baseline is set by hand.
        let text = Text::new(printable(&text.to_string())).set("font-size", rounded(size));
        Self(text.set("x", rounded(x)).set("y", rounded(y + 0.35 * size)).into())
    }

    pub fn fill(self, ink: Ink) -> Self {
        self.with("fill", ink.css())
    }

    pub fn stroke(self, ink: Ink, width: f64) -> Self {
        self.with("stroke", ink.css()).with("stroke-width", rounded(width))
    }

    pub fn dashed(self) -> Self {
        self.with("stroke-dasharray", "5 4")
    }

    /// Rounds a rectangle's corners.
    pub fn corners(self, radius: f64) -> Self {
        self.with("rx", rounded(radius))
    }

    pub fn bold(self) -> Self {
        self.with("font-weight", "bold")
    }

    pub fn anchor(self, anchor: Anchor) -> Self {
        let name = match anchor {
            Anchor::Start => "start",
            Anchor::End => "end",
        };
        self.with("text-anchor", name)
    }

    /// The head of an arrow that comes from `from`, with its point at `tip`.
    pub fn arrowhead(from: Point, tip: Point, length: f64, ink: Ink) -> Self {
        let scale = length / (tip.0 - from.0).hypot(tip.1 - from.1).max(f64::MIN_POSITIVE);
        let (dx, dy) = ((tip.0 - from.0) * scale, (tip.1 - from.1) * scale);
        let barb = |side: f64| (tip.0 - dx + side * dy, tip.1 - dy - side * dx);
        Self::polygon([[tip, barb(0.4), barb(-0.4)]]).fill(ink).stroke(Ink::None, 0.0)
    }

    /// Any other SVG attribute.
    pub fn with(mut self, attribute: &'static str, value: impl Into<svg::node::Value>) -> Self {
        self.0.assign(attribute, value);
        self
    }

    pub(super) fn is_solid(&self) -> bool {
        self.0.get_attributes().contains_key(SOLID)
    }

    pub(super) fn element(&self) -> Element {
        self.0.clone()
    }
}
