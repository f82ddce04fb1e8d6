//! Pictures: the pieces sliding through a solution, the start beside the goal, a histogram.

use std::collections::BTreeSet;

use munchhausen_core::math::Big;
use munchhausen_core::picture::{Ink, Plot, Point, Scene, Series, Shape, Still};

use super::check::play;
use super::moves::Move;
use super::rules::{Board, Cell, Shape as Piece};
use super::setup::{Point as GridPoint, Setup};
use super::{Blocks, Case, IS_VALID, Outcome, Puzzle, Question, show};

const FRAME: f64 = 5.0;
const SHEET_WIDTH: f64 = 1000.0;
const LABEL_HEIGHT: f64 = 24.0;
const GAP: f64 = 32.0;
const EXIT_LABEL: f64 = 40.0;
/// The player stops after this many moves.
const MOST_FRAMES: usize = 20_000;
/// More outlines of targets than this would only clutter the board.
const MOST_OUTLINES: usize = 2;
const RED: usize = 3;

struct Painter<'a> {
    board: &'a Board,
    cell: f64,
}

impl<'a> Painter<'a> {
    fn new(board: &'a Board, longest_side: f64) -> Self {
        let cell = longest_side / f64::from(board.width.max(board.height));
        Self { board, cell: cell.clamp(18.0, longest_side / 5.0).round() }
    }

    fn size(&self) -> Point {
        let side = |cells: i32| f64::from(cells) * self.cell + 2.0 * FRAME;
        (side(self.board.width), side(self.board.height))
    }

    /// The top left corner of a cell.
    fn corner(&self, (x, y): GridPoint) -> Point {
        (FRAME + f64::from(x) * self.cell, FRAME + f64::from(y) * self.cell)
    }

    fn tray(&self) -> Vec<Shape> {
        let (width, height) = self.size();
        let open = (0..).zip(&self.board.walls).filter(|(_, wall)| !**wall);
        let floor: Vec<GridPoint> = open.map(|(cell, _)| self.board.point(cell)).collect();
        let rim = Shape::rect((0.0, 0.0), width, height).corners(FRAME).fill(Ink::Grey);
        let floor =
            self.outline(&floor, (FRAME, FRAME), -1.0).fill(Ink::Faint).stroke(Ink::None, 0.0);
        let exit = self.board.exit().map(|(_, row)| {
            let (x, y) = self.corner((self.board.width, row));
            let (middle, half) = (y + self.cell / 2.0, self.cell / 5.0);
            let arrow = [(x, middle - half), (x + 2.0 * FRAME, middle), (x, middle + half)];
            let gap = Shape::rect((x, y), FRAME + 1.0, self.cell).fill(Ink::Paper);
            [gap, Shape::polygon([arrow]).fill(Ink::Bad)].map(|shape| shape.stroke(Ink::None, 0.0))
        });
        [rim, floor].into_iter().chain(exit.into_iter().flatten()).collect()
    }

    /// The edge of some cells, `inset` pixels inside them.
    fn outline(&self, cells: &[GridPoint], (left, top): Point, inset: f64) -> Shape {
        // Each free side, as its first corner and its heading, with the cell on its right.
        let mut sides = BTreeSet::new();
        for &(x, y) in cells {
            let round = [
                ((x, y), (1, 0)),
                ((x + 1, y), (0, 1)),
                ((x + 1, y + 1), (-1, 0)),
                ((x, y + 1), (0, -1)),
            ];
            sides.extend(
                round.into_iter().filter(|(_, (dx, dy))| !cells.contains(&(x + dy, y - dx))),
            );
        }
        let mut rings = Vec::new();
        let mut untraced = sides.clone();
        while let Some(&(mut at, mut heading)) = untraced.first() {
            let mut ring = Vec::new();
            while untraced.remove(&(at, heading)) {
                let (dx, dy) = heading;
                at = (at.0 + dx, at.1 + dy);
                // Turning right first keeps apart two cells that touch only at a corner.
                let mut turns = [(-dy, dx), (dx, dy), (dy, -dx)].into_iter();
                heading = turns.find(|&turn| sides.contains(&(at, turn))).unwrap_or(heading);
                if heading != (dx, dy) {
                    let place =
                        |cells, inward| f64::from(cells) * self.cell + f64::from(inward) * inset;
                    ring.push((
                        left + place(at.0, -dy - heading.1),
                        top + place(at.1, dx + heading.0),
                    ));
                }
            }
            rings.push(ring);
        }
        Shape::polygon(rings)
    }

    /// Where a piece's name goes, from its anchor's corner: its middle, or the cell nearest that.
    fn label_point(&self, piece: &Piece) -> Point {
        let cells = || piece.offsets.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
        let count = piece.offsets.len() as f64;
        let middle = cells().fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        let middle = (middle.0 / count, middle.1 / count);
        let distance = |(x, y): Point| (x - middle.0).powi(2) + (y - middle.1).powi(2);
        let around = |at: f64| [at.floor() as i32, at.ceil() as i32];
        let covers = |x| around(middle.1).iter().all(|&y| piece.offsets.contains(&(x, y)));
        let nearest =
            cells().min_by(|a, b| distance(*a).total_cmp(&distance(*b))).unwrap_or(middle);
        let (x, y) = if around(middle.0).into_iter().all(covers) { middle } else { nearest };
        ((x + 0.5) * self.cell, (y + 0.5) * self.cell)
    }

    /// Pieces that the goal names stand out in red, if few; like pieces share a colour.
    fn tint(&self, name: char) -> Ink {
        let groups = &self.board.groups;
        let named = groups.iter().filter(|group| !group.targets.is_empty()).count();
        let number = groups.iter().position(|group| group.names.contains(&name)).unwrap_or(0);
        match named == 1 && !groups[number].targets.is_empty() {
            true if self.board.exit().is_some() => Ink::Bad,
            true => Ink::Tint(RED),
            false => Ink::Tint([0, 1, 2, 4, 5, 7, 8, 9][number % 8]),
        }
    }

    fn piece(&self, name: char, piece: &Piece, corner: Point, moved: bool) -> Vec<Shape> {
        let body = self.outline(&piece.offsets, corner, self.cell / 14.0);
        let (x, y) = self.label_point(piece);
        let label = Shape::text((corner.0 + x, corner.1 + y), (self.cell * 0.45).max(10.0), name);
        match moved {
            true => {
                vec![body.fill(Ink::Accent).stroke(Ink::Dark, 2.0), label.fill(Ink::Paper).bold()]
            }
            false if self.tint(name) == Ink::Bad => {
                vec![body.fill(Ink::Bad).stroke(Ink::Dark, 2.0), label.fill(Ink::Paper).bold()]
            }
            false => vec![body.fill(self.tint(name)).stroke(Ink::Dark, 1.0), label],
        }
    }

    /// A line from where a piece's name was, ending in an arrowhead just short of where it is.
    fn trail(&self, piece: &Piece, route: &[Point]) -> Vec<Shape> {
        let (dx, dy) = self.label_point(piece);
        let mut points: Vec<Point> = route.iter().map(|(x, y)| (x + dx, y + dy)).collect();
        let [.., before, end] = &mut points[..] else { return Vec::new() };
        let length = (end.0 - before.0).abs() + (end.1 - before.1).abs();
        let along =
            ((end.0 - before.0) / length * self.cell, (end.1 - before.1) / length * self.cell);
        let back = |by: f64, aside: f64| {
            (end.0 - along.0 * by + along.1 * aside, end.1 - along.1 * by - along.0 * aside)
        };
        let head = [back(0.26, 0.0), back(0.56, 0.17), back(0.56, -0.17)];
        *end = back(0.5, 0.0);
        let head = Shape::polygon([head]).fill(Ink::Dark).stroke(Ink::Paper, 1.0);
        let line = Shape::line(points);
        vec![line.clone().stroke(Ink::Paper, 4.0), head, line.stroke(Ink::Dark, 2.0)]
    }

    fn vacant(&self) -> impl Iterator<Item = Shape> {
        self.board.vacant.iter().map(|&cell| {
            let (x, y) = self.corner(self.board.point(cell));
            let middle = (x + self.cell / 2.0, y + self.cell / 2.0);
            Shape::circle(middle, self.cell / 3.0).fill(Ink::None).stroke(Ink::Good, 1.5).dashed()
        })
    }

    fn still(&self, pieces: impl Iterator<Item = (char, &'a Piece, Cell)>) -> Vec<Shape> {
        let at = |anchor| self.corner(self.board.point(anchor));
        let pieces =
            pieces.flat_map(|(name, piece, anchor)| self.piece(name, piece, at(anchor), false));
        self.tray().into_iter().chain(pieces).collect()
    }
}

fn solution(
    title: String,
    puzzle: &Puzzle,
    setup: &Setup,
    moves: &[String],
    typed: usize,
) -> Scene {
    let (board, mut position) = setup.board(puzzle.metric).expect(IS_VALID);
    let made = play(&board, &mut position.clone(), moves).expect("the claim `valid` holds");
    let painter = Painter::new(&board, 150.0);
    let (width, height) = painter.size();
    let columns = (SHEET_WIDTH / (width + 18.0)) as usize;
    let mut scene = Scene::new(title, width, height).with_still(Still::Sheet { columns });
    scene.add_all(painter.tray().into_iter().chain(painter.vacant()));
    let look = |name, piece, moved| painter.piece(name, piece, (0.0, 0.0), moved);
    let sprite = |name: char| format!("piece {name}");
    scene.frame("Start");
    for ((name, piece), &anchor) in board.pieces().zip(&position) {
        scene.draw(sprite(name), look(name, piece, false));
        scene.slide(sprite(name), vec![painter.corner(board.point(anchor))]);
    }
    if board.wanted().count() <= MOST_OUTLINES {
        let outline = |(_, piece, target): (char, &Piece, Cell)| {
            let corner = painter.corner(board.point(target));
            painter.outline(&piece.offsets, corner, 0.0).stroke(Ink::Bad, 1.5).dashed()
        };
        scene.add_all(board.wanted().map(outline));
    }
    let mut marked = None;
    for (made @ Move { piece: name, legs }, number) in made.iter().zip(1..).take(MOST_FRAMES) {
        let Some((index, piece)) = board.piece(*name) else { continue };
        let mut at = board.point(position[index]);
        let mut route = vec![painter.corner(at)];
        for leg in legs {
            let ((dx, dy), cells) = (leg.direction.offset(), i32::from(leg.cells.unwrap_or(0)));
            at = (at.0 + dx * cells, at.1 + dy * cells);
            route.push(painter.corner(at));
        }
        position[index] = (at.1 * board.width + at.0) as Cell;
        let whose = if number <= typed { " (yours)" } else { "" };
        let cut = number == MOST_FRAMES && number < moves.len();
        let abridged = if cut { "; abridged from here" } else { "" };
        scene.frame(format!("{number}. {made}{whose}{abridged}"));
        if let Some((name, piece)) = marked.replace((*name, piece)).filter(|last| last.0 != *name) {
            scene.draw(sprite(name), look(name, piece, false));
        }
        scene.draw(sprite(*name), look(*name, piece, true));
        scene.draw("trail", painter.trail(piece, &route));
        scene.slide(sprite(*name), route.split_off(1));
    }
    scene
}

/// The start, and the goal beside it unless the question ignores that, or an exit shows it.
fn start_and_goal(title: String, puzzle: &Puzzle) -> Scene {
    let (board, start) = puzzle.setup.board(puzzle.metric).expect(IS_VALID);
    let painter = Painter::new(&board, 280.0);
    let (width, height) = painter.size();
    let pieces = board.pieces().zip(&start).map(|((name, piece), &at)| (name, piece, at));
    if let Some((_, row)) = board.exit() {
        let (x, y) = painter.corner((board.width, row));
        let mut scene = Scene::new(title, width + EXIT_LABEL, height);
        let exit =
            Shape::text((x + FRAME + EXIT_LABEL / 2.0 + 3.0, y + painter.cell / 2.0), 13.0, "Exit");
        scene.add_all(painter.still(pieces)).add(exit.fill(Ink::Bad).bold());
        return scene;
    }
    let mut panels = vec![("Start", painter.still(pieces))];
    if puzzle.question != Question::Positions {
        panels.push((
            "Goal",
            painter.still(board.wanted()).into_iter().chain(painter.vacant()).collect(),
        ));
    }
    let mut scene =
        Scene::new(title, panels.len() as f64 * (width + GAP) - GAP, height + LABEL_HEIGHT);
    for ((label, mut shapes), column) in panels.into_iter().zip(0..) {
        shapes.push(Shape::text((width / 2.0, height + LABEL_HEIGHT / 2.0), 14.0, label));
        scene.draw(label, shapes).slide(label, vec![(f64::from(column) * (width + GAP), 0.0)]);
    }
    scene
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    start_and_goal(show::titled(puzzle, show::task(puzzle)), puzzle)
}

pub(super) fn answer(case: &Case<Blocks>) -> Scene {
    let (puzzle, title) = (&*case.puzzle, show::headline(case));
    match &case.outcome {
        Outcome::Solution { played, moves } => {
            solution(title, puzzle, &puzzle.setup, &[&played[..], moves].concat(), played.len())
        }
        Outcome::Count { count, moves } if *count != Big::of(0) => {
            solution(title, puzzle, &puzzle.setup, moves, 0)
        }
        Outcome::Positions { by_distance } => {
            let steps =
                by_distance.iter().zip(0..).map(|(&count, at)| (f64::from(at), count as f64));
            let series = Series {
                label: "positions",
                ink: Ink::Accent,
                dashed: false,
                points: steps.collect(),
            };
            let (x_label, y_label) = ("moves from the start", "positions");
            Plot { title: &title, x_label, y_label, is_logarithmic: false, series: vec![series] }
                .scene()
        }
        outcome => match outcome.designs().first() {
            Some(hardest) => solution(title, puzzle, &hardest.setup, &hardest.moves, 0),
            None => start_and_goal(title, puzzle),
        },
    }
}
