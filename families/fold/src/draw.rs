//! Pictures: piles seen from the side, and the flat sheet with its creases.

use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::math::Big;
use munchhausen_core::picture::{Ink, Point, Scene, Shape, Still};
use svg::node::element::path::Data;

use super::api::Kind;
use super::paper::{Crease, Paper, levels};
use super::plain::{self, Seen};
use super::{Outcome, Pair, Puzzle, Question, show};

const MOST_DRAWN: usize = 240;
/// Tall piles are drawn in smaller numbers, so that a picture holds at most this many lines.
const MOST_LINES: usize = 6000;
/// The search for foldings to draw ends after this many reports of effort.
const MOST_EFFORT: usize = 1000;
const SHEET_WIDTH: f64 = 1000.0;

const PITCH: f64 = 14.0;
const STAMP: f64 = 56.0;
/// How far a crease bulges for each level that it spans.
const BULGE: f64 = 3.5;
const CELL: f64 = 38.0;
const GAP: f64 = 20.0;

pub(super) fn question(puzzle: &Puzzle) -> Option<Scene> {
    (puzzle.kind() != Kind::Meanders).then(|| {
        let flat = Flat::new(puzzle);
        let mut scene = Scene::new(show::asking(puzzle), flat.width(), flat.height());
        scene.draw("sheet", flat.shapes(|_, line| line.stroke(Ink::Grey, 1.0).dashed()));
        scene
    })
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Option<Scene> {
    let title = show::headline(puzzle, outcome);
    match (&puzzle.question, outcome) {
        (_, Outcome::Nothing) => None,
        (Question::Order { order }, _) => Some(one_order(title, puzzle, order, outcome)),
        (_, Outcome::Count { count, .. }) => Some(gallery(title, puzzle, count)),
        _ => None,
    }
}

/// The first foldings, in the order in which `--all` lists them.
fn gallery(mut title: String, puzzle: &Puzzle, count: &Big) -> Scene {
    let side = Side::new(puzzle);
    let most = MOST_DRAWN.min(MOST_LINES / (side.sheet.cells * side.axes.len()));
    let (mut piles, mut effort) = (Vec::new(), 0);
    let _ = plain::foldings(&side.sheet, puzzle.kind(), |seen| {
        match seen {
            Seen::Folding(order) => piles.push(order.to_vec()),
            Seen::Effort => effort += 1,
        }
        if piles.len() < most && effort < MOST_EFFORT { Continue(()) } else { Break(()) }
    });
    if Big::of(piles.len()) < *count {
        title += &format!(" Abridged to the first {} of {count}.", piles.len());
    }
    let columns = ((SHEET_WIDTH / (side.width() + GAP)) as usize).max(1);
    let mut scene =
        Scene::new(title, side.width(), side.height()).with_still(Still::Sheet { columns });
    let border = Shape::rect((0.0, 0.0), side.width(), side.height()).corners(4.0);
    scene.add(border.fill(Ink::None).stroke(Ink::Faint, 1.0));
    for order in &piles {
        scene.frame(show::joined(order, " ")).draw("pile", side.shapes(order, 0.0, |_| Ink::Dark));
    }
    scene
}

fn one_order(title: String, puzzle: &Puzzle, order: &[u32], outcome: &Outcome) -> Scene {
    let (flat, side) = (Flat::new(puzzle), Side::new(puzzle));
    let (marked, ink, caption): (&[Pair], _, _) = match outcome {
        Outcome::Crossing { creases } => (creases, Ink::Bad, "The two red creases cross."),
        Outcome::Foldable { valleys, .. } => {
            (valleys, Ink::Accent, "Valleys are blue, mountains dark.")
        }
        _ => (&[], Ink::Dark, ""),
    };
    let ink_of = |crease: &Crease| if marked.contains(&crease.pair()) { ink } else { Ink::Dark };
    let styled = |crease: &Crease, line: Shape| match ink_of(crease) {
        Ink::Accent => line.stroke(Ink::Accent, 2.0).dashed(),
        Ink::Dark if ink == Ink::Bad => line.stroke(Ink::Grey, 1.0),
        ink => line.stroke(ink, 2.5),
    };
    let top = flat.height() + GAP;
    let mut scene = Scene::new(title, flat.width().max(side.width()), top + side.height());
    scene
        .frame(caption)
        .draw("sheet", flat.shapes(styled))
        .draw("pile", side.shapes(order, top, ink_of));
    scene
}

/// A pile from the side, once for each axis, with the creases across that axis.
struct Side {
    sheet: Paper,
    kind: Kind,
    axes: Vec<usize>,
}

impl Side {
    fn new(puzzle: &Puzzle) -> Self {
        let sheet = puzzle.sheet();
        let mut axes: Vec<usize> = sheet.creases.iter().map(|crease| crease.edge / 2).collect();
        axes.sort_unstable();
        axes.dedup();
        axes.resize(axes.len().max(1), 0);
        Self { sheet, kind: puzzle.kind(), axes }
    }

    fn margin(&self) -> f64 {
        BULGE * (self.sheet.cells + 1) as f64
    }

    fn width(&self) -> f64 {
        (STAMP + 2.0 * self.margin()) * self.axes.len() as f64
    }

    fn height(&self) -> f64 {
        PITCH * (self.sheet.cells + 1) as f64
    }

    fn shapes(&self, order: &[u32], top: f64, ink: impl Fn(&Crease) -> Ink) -> Vec<Shape> {
        let levels = levels(order);
        let y = |cell: usize| top + PITCH * (levels[cell] + 1) as f64;
        let mut shapes = Vec::new();
        for (view, &axis) in self.axes.iter().enumerate() {
            let left = self.margin() + view as f64 * (STAMP + 2.0 * self.margin());
            shapes.extend((0..self.sheet.cells).flat_map(|cell| self.stamp(cell, (left, y(cell)))));
            for crease in self.sheet.creases.iter().filter(|crease| crease.edge / 2 == axis) {
                let [one, other] = crease.cells.map(y);
                let (upper, span) = (one.min(other), (one - other).abs());
                let on_right = crease.edge.is_multiple_of(2);
                let start = (if on_right { left + STAMP } else { left }, upper);
                // Half ellipses of one proportion cross only where their creases do.
                let arc = (span / PITCH * BULGE, span / 2.0, 0, 0, u8::from(on_right), 0, span);
                let arc = Shape::path(Data::new().move_to(start).elliptical_arc_by(arc));
                shapes.push(arc.stroke(ink(crease), 1.8));
            }
        }
        shapes
    }

    fn stamp(&self, cell: usize, (left, y): Point) -> Vec<Shape> {
        let line = |from: f64, to: f64, y: f64| Shape::line([(left + from, y), (left + to, y)]);
        let whole = line(0.0, STAMP, y).stroke(Ink::Dark, 1.8);
        match self.kind {
            Kind::Blank => vec![whole],
            Kind::OneSided => {
                let face = if cell.is_multiple_of(2) { y - 2.5 } else { y + 2.5 };
                vec![line(8.0, STAMP - 8.0, face).stroke(Ink::Bad, 3.0), whole]
            }
            _ => {
                let middle = left + STAMP / 2.0;
                let width = 7.0 * (cell + 1).to_string().len() as f64 + 4.0;
                let patch =
                    Shape::rect((middle - width / 2.0, y - 2.0), width, 4.0).fill(Ink::Paper);
                vec![whole, patch, Shape::text((middle, y), 11.0, cell + 1)]
            }
        }
    }
}

/// The sheet before folding. A map of more than two dimensions is drawn a layer at a time.
struct Flat {
    sheet: Paper,
    columns: usize,
    rows: usize,
    numbered: bool,
}

impl Flat {
    fn new(puzzle: &Puzzle) -> Self {
        let side = |axis| puzzle.sides.get(axis).map_or(1, |&side| side as usize);
        let numbered = !matches!(puzzle.kind(), Kind::Blank | Kind::OneSided);
        Self { sheet: puzzle.sheet(), columns: side(0), rows: side(1), numbered }
    }

    fn corner(&self, cell: usize) -> Point {
        let (column, row) = (cell % self.columns, cell / self.columns % self.rows);
        let layer = cell / (self.columns * self.rows);
        let layer_width = CELL * self.columns as f64 + GAP;
        (2.0 + layer_width * layer as f64 + CELL * column as f64, 2.0 + CELL * row as f64)
    }

    fn width(&self) -> f64 {
        self.corner(self.sheet.cells - 1).0 + CELL + 2.0
    }

    fn height(&self) -> f64 {
        CELL * self.rows as f64 + 4.0
    }

    fn shapes(&self, styled: impl Fn(&Crease, Shape) -> Shape) -> Vec<Shape> {
        let (width, height) = (CELL * self.columns as f64, CELL * self.rows as f64);
        let layer = |cell| {
            Shape::rect(self.corner(cell), width, height).fill(Ink::Tint(0)).stroke(Ink::Grey, 1.0)
        };
        let mut shapes: Vec<Shape> =
            (0..self.sheet.cells).step_by(self.columns * self.rows).map(layer).collect();
        for crease in self.sheet.creases.iter().filter(|crease| crease.edge < 4) {
            let (x, y) = self.corner(crease.cells[1]);
            let end = if crease.edge < 2 { (x, y + CELL) } else { (x + CELL, y) };
            shapes.push(styled(crease, Shape::line([(x, y), end])));
        }
        for cell in (0..self.sheet.cells).filter(|_| self.numbered) {
            let (x, y) = self.corner(cell);
            shapes.push(Shape::text((x + CELL / 2.0, y + CELL / 2.0), 14.0, cell + 1));
        }
        shapes
    }
}
