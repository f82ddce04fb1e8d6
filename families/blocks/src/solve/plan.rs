//! What is worked out before a search: where each piece can ever be, and which mirror helps.

use super::super::Metric;
use super::super::rules::{Board, Cell, Group};
use super::super::symmetry::{Symmetry, sorted};
use super::packing::Packing;

/// Interchangeable pieces that have the run of the same places. Cars in different rows are of
/// different kinds, which leaves each only a few places.
pub(super) struct Kind {
    pub(super) group: usize,
    /// The numbers of its pieces.
    pub(super) pieces: Vec<usize>,
    /// Its places, by their anchors, in order.
    pub(super) anchors: Vec<Cell>,
    /// Those of them that the goal wants filled.
    pub(super) targets: Vec<Cell>,
}

/// A symmetry that is its own inverse, and takes moves to moves and goals to goals.
pub(super) struct Mirror {
    pub(super) symmetry: Symmetry,
    /// The kind into which it turns each kind.
    pub(super) kinds: Vec<usize>,
}

pub(super) struct Plan<'a> {
    pub(super) board: &'a Board,
    pub(super) kinds: Vec<Kind>,
    pub(super) mirror: Option<Mirror>,
    pub(super) packing: Packing,
}

impl<'a> Plan<'a> {
    /// For the positions that `start` can reach, to be searched for the goal.
    pub(super) fn towards_goal(board: &'a Board, start: &[Cell]) -> Self {
        let kinds = kinds_from(board, start);
        let mirror = mirror(board, &kinds, Some(start)).or_else(|| mirror(board, &kinds, None));
        Self::new(board, kinds, mirror)
    }

    /// For the positions that `start` can reach, where a mirror image must be as far from it.
    pub(super) fn around(board: &'a Board, start: &[Cell]) -> Self {
        let kinds = kinds_from(board, start);
        let mirror = mirror(board, &kinds, Some(start));
        Self::new(board, kinds, mirror)
    }

    /// For all arrangements of the pieces; none if some kind has too few places for any.
    pub(super) fn everywhere(board: &'a Board) -> Option<Self> {
        let nothing = vec![false; board.walls.len()];
        let mut numbers = 0..;
        let kind = |(number, group): (usize, &Group)| Kind {
            group: number,
            pieces: numbers.by_ref().take(group.names.len()).collect(),
            anchors: (0..board.walls.len() as Cell)
                .filter(|&cell| board.fits(&group.shape, board.point(cell), &nothing))
                .collect(),
            targets: group.targets.clone(),
        };
        let kinds: Vec<_> = board.groups.iter().enumerate().map(kind).collect();
        let has_room = kinds.iter().all(|kind| kind.anchors.len() >= kind.pieces.len());
        let mirror = mirror(board, &kinds, None);
        has_room.then(|| Self::new(board, kinds, mirror))
    }

    fn new(board: &'a Board, kinds: Vec<Kind>, mirror: Option<Mirror>) -> Self {
        let packing = Packing::new(&kinds, open_cells(board));
        Self { board, kinds, mirror, packing }
    }

    pub(super) fn open_cells(&self) -> usize {
        open_cells(self.board)
    }

    pub(super) fn holes(&self) -> usize {
        self.open_cells() - self.board.pieces().map(|piece| piece.1.offsets.len()).sum::<usize>()
    }
}

fn open_cells(board: &Board) -> usize {
    board.walls.iter().filter(|&&wall| !wall).count()
}

fn kinds_from(board: &Board, start: &[Cell]) -> Vec<Kind> {
    let nothing = vec![false; board.walls.len()];
    let groups = board.groups.iter().enumerate();
    let pieces =
        groups.flat_map(|(number, group)| group.names.iter().map(move |_| (number, group)));
    let mut kinds: Vec<Kind> = Vec::new();
    for (piece, ((number, group), &anchor)) in pieces.zip(start).enumerate() {
        match kinds.iter_mut().find(|kind| kind.group == number && kind.anchors.contains(&anchor)) {
            Some(kind) => kind.pieces.push(piece),
            None => {
                let elsewhere = board.destinations(&group.shape, anchor, &nothing, Metric::Piece);
                let anchors = sorted(elsewhere.into_iter().chain([anchor]));
                let targets =
                    group.targets.iter().copied().filter(|t| anchors.contains(t)).collect();
                kinds.push(Kind { group: number, pieces: vec![piece], anchors, targets });
            }
        }
    }
    kinds
}

/// The first mirror that keeps the goal, and `start` too if that is given.
fn mirror(board: &Board, kinds: &[Kind], start: Option<&[Cell]>) -> Option<Mirror> {
    let starts_of = |kind: &Kind| match start {
        Some(start) => sorted(kind.pieces.iter().map(|&piece| start[piece])),
        None => Vec::new(),
    };
    Symmetry::mirrors(board).find_map(|symmetry| {
        if !board.vacant.iter().all(|&cell| board.vacant.contains(&symmetry.cell(board, cell))) {
            return None;
        }
        let mut partners = vec![None; kinds.len()];
        for (number, kind) in kinds.iter().enumerate() {
            if partners[number].is_some() {
                continue;
            }
            let shape = &board.groups[kind.group].shape;
            let images = |anchors: &[Cell]| symmetry.anchors(board, shape, anchors);
            let image = symmetry.shape(shape);
            let partner = (number..kinds.len()).find(|&other| {
                let twin = &kinds[other];
                partners[other].is_none()
                    && twin.pieces.len() == kind.pieces.len()
                    && board.groups[twin.group].shape == image
                    && twin.targets == images(&kind.targets)
                    && starts_of(twin) == images(&starts_of(kind))
                    && twin.anchors == images(&kind.anchors)
            })?;
            (partners[number], partners[partner]) = (Some(partner), Some(number));
        }
        Some(Mirror { symmetry, kinds: partners.into_iter().flatten().collect() })
    })
}
