//! Turning and reflecting shapes and boards.

use munchhausen_core::grid;
use serde::{Deserialize, Serialize};

use super::rules::{Board, Cell, Group, Shape};

/// A symmetry of the square, as it acts on pieces and boards.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(grid::Symmetry);

impl Symmetry {
    fn of(board: &Board) -> impl Iterator<Item = Self> {
        grid::Symmetry::all(board.width == board.height).map(Self)
    }

    /// Those that keep the outline of a board, move something, and undo themselves.
    pub(super) fn mirrors(board: &Board) -> impl Iterator<Item = Self> {
        Self::of(board).skip(1).filter(|Self(turn)| !turn.transpose || turn.flip_x == turn.flip_y)
    }

    pub(super) fn shape(self, shape: &Shape) -> Shape {
        let locks = (shape.locked_x, shape.locked_y);
        let (locked_x, locked_y) = if self.0.transpose { (locks.1, locks.0) } else { locks };
        let points = shape.offsets.iter().map(|&offset| self.0.point(offset, (0, 0)));
        Shape { locked_x, locked_y, ..Shape::of(points) }
    }

    pub(super) fn cell(self, board: &Board, cell: Cell) -> Cell {
        let (x, y) = self.0.point(board.point(cell), (board.width - 1, board.height - 1));
        (y * board.width + x) as Cell
    }

    /// The anchor of the image of a piece.
    pub(super) fn anchor(self, board: &Board, shape: &Shape, anchor: Cell) -> Cell {
        let images = board.cells(shape, anchor).map(|cell| self.cell(board, cell as Cell));
        images.fold(Cell::MAX, Cell::min)
    }

    /// The anchors of the images of some pieces of one shape, in order.
    pub(super) fn anchors(self, board: &Board, shape: &Shape, anchors: &[Cell]) -> Vec<Cell> {
        sorted(anchors.iter().map(|&anchor| self.anchor(board, shape, anchor)))
    }
}

pub(super) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items
}

impl Shape {
    /// The distinct ways this shape can lie, turned round or over, in a fixed order.
    pub(super) fn orientations(&self) -> Vec<Self> {
        let mut all = sorted(grid::Symmetry::all(true).map(|turn| Symmetry(turn).shape(self)));
        all.dedup();
        all
    }
}

/// A position with its walls and its goal, but no names. Mirror images have the same likeness.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Likeness {
    /// The targets, the shape and the anchors of each group.
    groups: Vec<(Vec<Cell>, Shape, Vec<Cell>)>,
    walls: Vec<Cell>,
    vacant: Vec<Cell>,
}

impl Likeness {
    pub(super) fn of(board: &Board, position: &[Cell]) -> Self {
        let walls =
            || (0..board.walls.len() as Cell).filter(|&cell| board.walls[usize::from(cell)]);
        let image = |symmetry: Symmetry| Self {
            groups: sorted(board.by_group(position).map(|(group, anchors)| {
                let images = |anchors| symmetry.anchors(board, &group.shape, anchors);
                (images(&group.targets), symmetry.shape(&group.shape), images(anchors))
            })),
            walls: sorted(walls().map(|cell| symmetry.cell(board, cell))),
            vacant: sorted(board.vacant.iter().map(|&cell| symmetry.cell(board, cell))),
        };
        Symmetry::of(board).map(image).min().expect("the identity is a symmetry")
    }
}

/// The sets of pieces that a designer may arrange: the given one, or all ways to turn it.
/// A piece that the goal names stays as the goal shows it. The sets have fixed numbers.
pub(super) struct PieceSets {
    fixed: Board,
    /// Pieces that are the same but for their orientation, and the ways they can lie.
    turning: Vec<(Vec<char>, Vec<Shape>)>,
}

impl PieceSets {
    /// `board` must be merged.
    pub(super) fn new(board: &Board, turn: bool) -> Self {
        let stays = |group: &Group| !turn || !group.targets.is_empty();
        let (groups, loose): (Vec<_>, Vec<_>) = board.groups.iter().cloned().partition(stays);
        let mut turning: Vec<(Vec<char>, Vec<Shape>)> = Vec::new();
        for Group { shape, names, .. } in loose {
            match turning.iter_mut().find(|(_, shapes)| shapes.contains(&shape)) {
                Some((like, _)) => like.extend(names),
                None => turning.push((names, shape.orientations())),
            }
        }
        Self { fixed: Board { groups, ..board.clone() }, turning }
    }

    /// How many sets there are, or `u64::MAX`.
    pub(super) fn count(&self) -> u64 {
        let each = self.turning.iter().map(|(names, shapes)| shares(names.len(), shapes.len()));
        each.fold(1, u64::saturating_mul)
    }

    pub(super) fn board(&self, mut number: u64) -> Board {
        let mut board = self.fixed.clone();
        for (names, shapes) in &self.turning {
            let ways = shares(names.len(), shapes.len());
            let (mut way, mut rest) = (number % ways, names.as_slice());
            number /= ways;
            for (shape, later) in shapes.iter().zip((0..shapes.len()).rev()) {
                let mut taken = 0;
                while way >= shares(rest.len() - taken, later) {
                    way -= shares(rest.len() - taken, later);
                    taken += 1;
                }
                if taken > 0 {
                    let names = rest[..taken].to_vec();
                    board.groups.push(Group { shape: shape.clone(), names, targets: Vec::new() });
                }
                rest = &rest[taken..];
            }
        }
        board
    }
}

/// The number of ways to share like pieces among at most eight orientations.
fn shares(pieces: usize, orientations: usize) -> u64 {
    match orientations as u64 {
        0 => u64::from(pieces == 0),
        some => (1..some).fold(1, |ways, bar| ways * (pieces as u64 + bar) / bar),
    }
}
