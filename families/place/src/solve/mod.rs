//! First a good board by quick means. If it falls short of the row bound, an exhaustive search
//! lowers the bound until the two meet.

mod classes;
mod mirrored;
mod quick;
mod search;
mod sweep;

use munchhausen_core::Run;
use munchhausen_core::family::{Sink, Stats};
use munchhausen_core::grid::{BoardCount, Symmetries};
use munchhausen_core::run::Stop;

use super::{Board, MOST_SEARCHED_SIZE, Outcome, Puzzle, Question};
use sweep::Sweep;

/// What is known so far.
struct Bounds {
    best: Board,
    at_most: u64,
    /// Of the exhaustive search.
    nodes: u64,
}

impl Bounds {
    fn offer(&mut self, board: Board) {
        if board.total > self.best.total {
            self.best = board;
        }
    }

    fn meet(&self) -> bool {
        self.best.total >= self.at_most
    }
}

/// Gives the values, from the highest, to the classes in turn.
fn stamped<C: IntoIterator<Item = usize>>(
    puzzle: &Puzzle,
    classes: impl IntoIterator<Item = C>,
) -> Board {
    let mut cells = vec![0; puzzle.side().pow(2)];
    for (&value, class) in puzzle.values.iter().rev().zip(classes) {
        class.into_iter().for_each(|cell| cells[cell] = value);
    }
    Board::of(cells)
}

pub(super) fn answer(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> (Outcome, Stats) {
    if puzzle.question == Question::All {
        sink.begin();
    }
    let best = Board::of(vec![0; puzzle.side().pow(2)]);
    let mut bounds = Bounds { best, at_most: puzzle.row_bound(), nodes: 0 };
    let ending = quick::improve(puzzle, &mut bounds, run).and_then(|()| match puzzle.size {
        ..=8 => settle::<1>(puzzle, &mut bounds, run, sink),
        9..=11 => settle::<2>(puzzle, &mut bounds, run, sink),
        12..=MOST_SEARCHED_SIZE => settle::<4>(puzzle, &mut bounds, run, sink),
        // On these boards the quick search ends only when it meets the bound.
        _ => Ok(None),
    });
    let Bounds { best, at_most, nodes } = bounds;
    let outcome = match ending {
        Ok(None) => Outcome::Solved { best },
        Ok(Some(tally)) => {
            let count = tally.distinct(&Symmetries::of(puzzle.side(), puzzle.side()));
            Outcome::Counted { count, raw_count: tally.raw(), best }
        }
        Err(_) => Outcome::GaveUp { best, at_most },
    };
    (outcome, Stats::default().with("nodes", nodes))
}

/// Proves the largest total, and counts its boards if that was asked.
fn settle<const WORDS: usize>(
    puzzle: &Puzzle,
    bounds: &mut Bounds,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Option<BoardCount>, Stop> {
    let mut sweep = Sweep::<WORDS>::new(puzzle, run);
    if !bounds.meet()
        && mirrored::suits(puzzle)
        && let Some(board) = mirrored::board(puzzle, sweep.full_classes()?, run)?
    {
        bounds.offer(board);
    }
    while !bounds.meet() {
        sweep.reach_or_lower(bounds)?;
    }
    match puzzle.question {
        Question::Best => Ok(None),
        Question::Count => sweep.count(bounds).map(Some),
        Question::All => sweep.list(bounds, sink).map(Some),
    }
}
