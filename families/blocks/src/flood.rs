//! The checker's breadth-first search. A position is its list of anchors, with like pieces in
//! order. As moves can be undone, one that is in neither of the last two layers is new.

use std::ops::Range;

use dashu_int::UBig;
use munchhausen_core::bits::Bits;
use munchhausen_core::layer::Layer;
use munchhausen_core::run::{Run, Stop};

use super::Metric;
use super::rules::{Board, Cell, Direction, Position};

/// The positions at one depth, each with the number of shortest ways to it.
pub(super) type Positions<'a> = &'a mut dyn ExactSizeIterator<Item = (&'a [Cell], &'a UBig)>;
/// Is given each layer with its depth, and says whether to go on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Positions<'_>, usize) -> Result<bool, Stop>;
/// Says whether a position is wanted at a depth.
pub(super) type Admit<'a> = &'a (dyn Fn(&[Cell], usize) -> bool + Sync);

pub(super) trait Flood {
    fn run(&self, starts: &[Position], admit: Admit, visit: Visit, run: &Run) -> Result<(), Stop>;
}

pub(super) fn of(board: &Board, run: &Run) -> Result<Box<dyn Flood>, Stop> {
    Ok(match (board.walls.len(), board.pieces().count()) {
        (..=64, ..=16) => Box::new(Mover::<1, 16>::new(board, run)?),
        (..=256, ..=32) => Box::new(Mover::<4, 32>::new(board, run)?),
        _ => Box::new(Mover::<16, { super::MOST_PIECES }>::new(board, run)?),
    })
}

/// A piece at an anchor, alone on the board.
#[derive(Clone, Copy)]
struct Place<const WORDS: usize> {
    cells: Bits<WORDS>,
    /// By direction, the next anchor.
    steps: [Option<Cell>; 4],
}

struct Mover<const WORDS: usize, const PIECES: usize> {
    metric: Metric,
    /// For each group, its pieces and its place at each anchor.
    groups: Vec<(Range<usize>, Vec<Place<WORDS>>)>,
}

impl<const WORDS: usize, const PIECES: usize> Mover<WORDS, PIECES> {
    fn new(board: &Board, run: &Run) -> Result<Self, Stop> {
        let (nothing, mut groups, mut first) = (vec![false; board.walls.len()], Vec::new(), 0);
        for group in &board.groups {
            run.check()?;
            let place = |anchor: Cell| match board.fits(&group.shape, board.point(anchor), &nothing)
            {
                true => Place {
                    cells: board.cells(&group.shape, anchor).collect(),
                    steps: Direction::ALL
                        .map(|way| board.slide(&group.shape, anchor, way, &nothing).next()),
                },
                false => Place { cells: Bits::NONE, steps: [None; 4] },
            };
            let pieces = first..first + group.names.len();
            first = pieces.end;
            groups.push((pieces, (0..nothing.len() as Cell).map(place).collect()));
        }
        Ok(Self { metric: board.metric, groups })
    }

    fn moves(&self, position: &[Cell; PIECES], mut reach: impl FnMut([Cell; PIECES])) {
        let mut taken = Bits::NONE;
        for (pieces, places) in &self.groups {
            position[pieces.clone()].iter().for_each(|&at| taken |= places[usize::from(at)].cells);
        }
        for (pieces, places) in &self.groups {
            for piece in pieces.clone() {
                let from = usize::from(position[piece]);
                for to in self.destinations(places, from, taken ^ places[from].cells) {
                    let mut next = *position;
                    next[piece] = to as Cell;
                    next[pieces.clone()].sort_unstable();
                    reach(next);
                }
            }
        }
    }

    fn destinations(
        &self,
        places: &[Place<WORDS>],
        from: usize,
        others: Bits<WORDS>,
    ) -> Bits<WORDS> {
        let step = |at: usize, way: usize| {
            places[at].steps[way].map(usize::from).filter(|&to| !places[to].cells.meets(others))
        };
        let steps = |at| (0..4).filter_map(|way| step(at, way)).collect::<Bits<WORDS>>();
        let mut reached = steps(from);
        match self.metric {
            Metric::Step => {}
            Metric::Straight => {
                let slide = |way| std::iter::successors(step(from, way), move |&at| step(at, way));
                reached = (0..4).flat_map(slide).collect();
            }
            Metric::Piece => {
                let mut done = Bits::one(from);
                while let Some(at) = (reached & !done).least() {
                    (reached, done) = (reached | steps(at), done | Bits::one(at));
                }
            }
        }
        reached & !Bits::one(from)
    }
}

impl<const WORDS: usize, const PIECES: usize> Flood for Mover<WORDS, PIECES> {
    fn run(&self, starts: &[Position], admit: Admit, visit: Visit, run: &Run) -> Result<(), Stop> {
        let count = self.groups.last().map_or(0, |group| group.0.end);
        let tidy = |start: &Position| {
            let mut position = [0; PIECES];
            position[..count].copy_from_slice(start);
            self.groups.iter().for_each(|(pieces, _)| position[pieces.clone()].sort_unstable());
            position
        };
        let mut current = Layer::of(starts.iter().filter(|start| admit(start, 0)).map(tidy));
        let mut previous = Layer::of([]);
        for depth in 0.. {
            let mut positions =
                current.ways.iter().map(|(position, ways)| (&position[..count], ways));
            if current.ways.is_empty() || !visit(&mut positions, depth)? {
                break;
            }
            let is_new = |next: &_| !previous.has(next) && !current.has(next);
            let moves = |position: &_, reach: &mut dyn FnMut(_)| {
                self.moves(position, |next| {
                    if is_new(&next) && admit(&next[..count], depth + 1) {
                        reach(next);
                    }
                });
            };
            let next = current.next(&moves, run)?;
            (previous, current) = (current, next);
        }
        Ok(())
    }
}
