//! The template at true size, and then the strip after each fold.

use munchhausen_core::family::Case;
use munchhausen_core::math::Real;
use munchhausen_core::picture::{Ink, Point, Scene, Shape, Still};

use super::check::Strip;
use super::{Crease, Mobius, Puzzle, show};

/// The longer side of a paper that has no size: it fits A4 and Letter either way up.
const USUAL_MILLIMETRES: u32 = 180;
/// A paper is drawn whole if neither it nor a layer is thinner than this, in millimetres.
const THINNEST: f64 = 0.1;
const MOST_LAYERS: usize = 10_001;
/// What is drawn in its place: a few layers, in a square of so many pixels.
const SAMPLE: (usize, f64) = (7, 320.0);

/// The paper, in the middle of a square scene.
struct Paper {
    side: f64,
    a: f64,
    b: f64,
    /// The width of a line.
    pen: f64,
}

impl Paper {
    fn new(a: f64, b: f64, layers: usize) -> Self {
        let side = a.max(b);
        Self { side, a, b, pen: (side / 500.0).min(b / layers as f64 / 12.0).clamp(0.01, 1.0) }
    }

    fn millimetres(puzzle: &Puzzle) -> (f64, f64) {
        let usual = || Real::of(USUAL_MILLIMETRES) / puzzle.ratio.clone().max(Real::ONE);
        let b = puzzle.b_millimetres.clone().unwrap_or_else(usual);
        ((&b * &puzzle.ratio).to_f64(), b.to_f64())
    }

    fn at_true_size(&self, title: String) -> Scene {
        let still = Still::TrueSize { width: self.a, height: self.b };
        Scene::new(title, self.side, self.side).with_still(still)
    }

    /// From shares of the paper's sides.
    fn point(&self, x: f64, y: f64) -> Point {
        (self.side / 2.0 + (x - 0.5) * self.a, self.side / 2.0 + (y - 0.5) * self.b)
    }

    /// Its outline, with an arrow along each B edge to show which way they join.
    fn blank(&self) -> Vec<Shape> {
        let outline = Shape::rect(self.point(0.0, 0.0), self.a, self.b).fill(Ink::Paper);
        let mut shapes = vec![outline.stroke(Ink::Dark, self.pen)];
        let size = self.a.min(self.b) / 30.0;
        for (edge, way) in [(0.0, 1.0), (1.0, -1.0)] {
            let (x, y) = self.point(edge, 0.5);
            let at = |across: f64, down: f64| (x + way * size * across, y + way * size * down);
            let head = [at(0.5, 1.0), at(1.0, 2.0), at(1.5, 1.0)];
            for line in [&head[..], &[at(1.0, -2.0), at(1.0, 2.0)]] {
                shapes.push(Shape::line(line.iter().copied()).stroke(Ink::Grey, self.pen));
            }
        }
        shapes
    }

    fn crease(&self, ends: [Point; 2], crease: Crease) -> Shape {
        let (ink, dashes): (_, &[f64]) = match crease {
            Crease::Mountain => (Ink::Bad, &[9.0, 3.0, 0.5, 3.0]),
            Crease::Valley => (Ink::Accent, &[5.0, 4.0]),
        };
        let dashes: Vec<_> = dashes.iter().map(|dash| format!("{:.3}", dash * self.pen)).collect();
        Shape::line(ends).stroke(ink, self.pen).with("stroke-dasharray", dashes.join(" "))
    }

    /// Every other layer lies mirrored and face down in the pleat, and so do its creases.
    fn template(&self, strip: &Strip<'_>, layers: usize) -> Vec<Shape> {
        let mut shapes = self.blank();
        let level = |layer: usize| layer as f64 / layers as f64;
        for layer in 1..layers {
            let ends = [0.0, 1.0].map(|x| self.point(x, level(layer)));
            shapes.push(self.crease(ends, Crease::Valley.turned(layer)));
        }
        let size = (self.a / 36.0).min(self.b / 14.0).min(4.0);
        let label = |at: Point, size: f64, text: &dyn ToString| {
            Shape::text(at, size, text.to_string())
                .stroke(Ink::Paper, size / 3.0)
                .with("paint-order", "stroke")
        };
        let mut labels = Vec::new();
        for (number, fold) in (1..).zip(strip.folds) {
            let ends = [&fold.top, &fold.bottom].map(|x| (x / strip.length).to_f64());
            let (x, y) = self.point(ends[0].midpoint(ends[1]), level(1) / 2.0);
            labels
                .push(label((x, y.max(self.point(0.0, 0.0).1 + size)), 1.4 * size, &number).bold());
            for layer in 0..layers {
                let ends = [layer, layer + 1].map(|line| self.point(ends[line % 2], level(line)));
                shapes.push(self.crease(ends, fold.crease.turned(layer)));
            }
        }
        let legend = [
            (Ink::Bad, "Red dots and dashes: mountain folds."),
            (Ink::Accent, "Blue dashes: valley folds."),
            (
                Ink::Dark,
                if layers > 1 {
                    "Pleat along the level lines. Then fold 1, 2, 3."
                } else {
                    "Fold 1, 2, 3."
                },
            ),
            (Ink::Dark, "Tape the edges with arrows together."),
        ];
        let (middle, bottom) = self.point(0.5, 1.0);
        for ((ink, text), above) in legend.into_iter().rev().zip(1..) {
            labels.push(
                label((middle, bottom - f64::from(above) * 1.3 * size), size, &text).fill(ink),
            );
        }
        [shapes, labels].concat()
    }

    /// The strip after `made` folds, as large as fits, with the next fold marked.
    fn folded(&self, strip: &Strip<'_>, made: usize) -> Vec<Shape> {
        let pieces = [0, 1, 2, 3].map(|index| {
            strip.piece(index, made).map(|spot| spot.map(|part| (part / strip.length).to_f64()))
        });
        let middle = |axis: usize| {
            let parts = || pieces.iter().flatten().map(|spot| spot[axis]);
            parts().fold(f64::MAX, f64::min).midpoint(parts().fold(f64::MIN, f64::max))
        };
        let (middle, scale) = ([middle(0), middle(1)], 0.85 * self.side);
        let place =
            |spot: [f64; 2], axis: usize| self.side / 2.0 + (spot[axis] - middle[axis]) * scale;
        let pieces = pieces.map(|piece| piece.map(|spot| (place(spot, 0), place(spot, 1))));

        // A fold that goes against the one before it wraps round the whole stack.
        let mut stack = vec![0];
        for (fold, rises) in strip.rises().into_iter().enumerate() {
            stack.insert(if rises || fold >= made { stack.len() } else { 0 }, fold + 1);
        }
        let pen = Self { pen: self.side / 300.0, ..*self };
        let mut shapes = Vec::new();
        for index in stack {
            let ink = Ink::Tint(index.min(made) % 2);
            shapes.push(Shape::polygon([pieces[index]]).fill(ink).stroke(Ink::Grey, pen.pen / 2.0));
            if index == made + 1 {
                let crease = strip.folds[made].crease.turned(made);
                shapes.push(pen.crease([pieces[index][0], pieces[index][1]], crease));
            }
        }
        if made == 3 {
            shapes.push(Shape::line([pieces[0][0], pieces[0][1]]).stroke(Ink::Good, 3.0 * pen.pen));
        }
        shapes
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let (a, b) = Paper::millimetres(puzzle);
    let paper = Paper::new(a.max(THINNEST), b.max(THINNEST), 1);
    let mut scene = paper.at_true_size(format!("Join the arrows of {}", show::rectangle(puzzle)));
    let size = (paper.a / 30.0).min(paper.b / 8.0).min(5.0);
    let task =
        ["Join the two edges with arrows, so that", "the arrows agree. Do not cut or stretch."];
    let (x, y) = paper.point(0.5, 0.5);
    let task = task
        .iter()
        .zip([-0.7, 0.7])
        .map(|(line, row)| Shape::text((x, y + row * size), size, line));
    scene.draw("paper", paper.blank().into_iter().chain(task).collect());
    scene
}

pub(super) fn answer(Case { puzzle, outcome, .. }: &Case<Mobius>) -> Scene {
    let width = Real::ONE / Real::of(outcome.layers.0.clone());
    let strip = Strip { length: &puzzle.ratio, width, folds: &outcome.folds };
    let (a, b) = Paper::millimetres(puzzle);
    let title = format!("A Möbius band from {}", show::rectangle(puzzle));
    let is_drawable =
        |&layers: &usize| layers <= MOST_LAYERS && a.min(b / layers as f64) >= THINNEST;
    let (paper, layers, mut scene) = match outcome.layers.to().filter(is_drawable) {
        Some(layers) => {
            let paper = Paper::new(a, b, layers);
            let scene = paper.at_true_size(title);
            (paper, layers, scene)
        }
        None => {
            let layers = outcome.layers.to().unwrap_or(SAMPLE.0).min(SAMPLE.0);
            let shape = (strip.length / &strip.width).to_f64().min(SAMPLE.1) / layers as f64;
            let b = SAMPLE.1 / shape.max(1.0);
            let note = format!("abridged to {layers} of {} layers, not to scale", outcome.layers);
            let scene = Scene::new(format!("{title} ({note})"), SAMPLE.1, SAMPLE.1);
            (
                Paper::new(b * shape, b, layers),
                layers,
                scene.with_still(Still::Sheet { columns: 3 }),
            )
        }
    };
    scene.frame("The creases: mountains are red dots and dashes, and valleys blue dashes.");
    scene.draw("paper", paper.template(&strip, layers));
    for made in 0..=3 {
        scene.frame(match strip.folds.get(made).map(|fold| fold.crease.turned(made)) {
            Some(crease) => {
                format!("Fold {}: the strip's right end goes {}.", made + 1, show::way(crease))
            }
            None => "The ends meet reversed. Tape each layer along the green line.".into(),
        });
        scene.draw("paper", paper.folded(&strip, made));
    }
    scene
}
