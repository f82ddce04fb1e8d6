//! Annealing finds a good position, and branch and bound improves on it or proves it the best.
//!
//! A unit of work fixes one piece of the first kind on a *root* square, one from each set of
//! squares that the symmetries exchange, and bars that kind from the sets of earlier roots. Any
//! position can be turned to fit exactly one root. A root's work is cut into slices.

mod anneal;
mod fewest;
mod lines;
mod most;
mod search;
mod sweep;
mod table;

use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use munchhausen_core::family::{Sink, Stats};
use munchhausen_core::grid::{BoardCount, Symmetries};
use munchhausen_core::run::{Stop, units};
use munchhausen_core::sort::ThinSort;
use munchhausen_core::{Error, Run};

use super::rules::{Kind, Position};
use super::{Outcome, Puzzle, Question, Solution, Task, fen};
use search::{Method, SLICED_AT, Search, Slice};
use table::Table;

const SLICES: u64 = 8;

pub(super) fn answer(
    puzzle: &Puzzle,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<(Outcome, Stats), Error> {
    let task = match puzzle {
        Puzzle::Arrange(task) => task,
        Puzzle::Position { position } => {
            let moves = fen::stored(position)?.moves();
            return Ok((Outcome::Moves { moves }, Stats::default()));
        }
    };
    if task.question == Question::All {
        sink.begin();
    }
    if task.obstacle().is_some() {
        return Ok((Outcome::Impossible, Stats::default()));
    }
    let (start, solver) = (anneal::position(task, run), Solver::new(task, run));
    let (best, proof) = solver.best(start);
    let best = solution(&best);
    let score = task.goal.score(best.moves);
    let tally = proof.and_then(|()| match task.question {
        Question::Best => Ok(None),
        Question::Count => solver.count(score).map(Some),
        Question::All => solver.list(score, sink).map(Some),
    });
    let outcome = match tally {
        Ok(None) => Outcome::Solved { best },
        Ok(Some(tally)) => {
            let count = tally.distinct(&solver.symmetries);
            Outcome::Counted { count, raw_count: tally.raw(), best }
        }
        Err(_) => Outcome::GaveUp { best, proved: proof.is_ok() },
    };
    Ok((outcome, Stats::default().with("nodes", solver.nodes.into_inner())))
}

fn solution(position: &Position) -> Solution {
    Solution { position: fen::write(position), moves: position.moves() }
}

/// A score and the unit that found it, as one number. Of equal scores the earlier unit's is the
/// greater, so the same position wins on any number of threads.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Record(u64);

impl Record {
    fn new(score: i32, unit: u64) -> Self {
        Self(u64::from(score.abs_diff(i32::MIN)) << 32 | u64::from(!(unit as u32)))
    }

    /// The least score with which `unit` beats it.
    fn to_beat(self, unit: u64) -> i32 {
        let score = i32::MIN.wrapping_add_unsigned((self.0 >> 32) as u32);
        score + i32::from(Self::new(score, unit) <= self)
    }
}

struct Solver<'a> {
    task: &'a Task,
    run: &'a Run,
    symmetries: Symmetries,
    method: Method,
    first: Kind,
    /// The most promising first.
    roots: Vec<usize>,
    slices: u64,
    nodes: AtomicU64,
}

impl<'a> Solver<'a> {
    fn new(task: &'a Task, run: &'a Run) -> Self {
        let (board, first) = (Position::empty(task), task.kinds()[0]);
        let symmetries = Symmetries::of(board.width, board.height);
        let is_root = |&square: &usize| symmetries.maps().iter().all(|map| map[square] >= square);
        let mut roots: Vec<usize> = (0..board.squares.len()).filter(is_root).collect();
        roots.thin_sort_by_key(|&s| {
            Reverse(task.goal.score(board.targets(s, first).count() as u32))
        });
        let slices = if task.pieces.len() > SLICED_AT { SLICES } else { 1 };
        let method = Method::for_task(task, run);
        Self { task, run, symmetries, method, first, roots, slices, nodes: AtomicU64::new(0) }
    }

    fn units(&self) -> std::ops::Range<u64> {
        0..self.roots.len() as u64 * self.slices
    }

    /// The best position found, and whether the search ended.
    fn best(&self, start: Position) -> (Position, Result<(), Stop>) {
        // The annealer's position counts as found before every unit.
        let record = AtomicU64::new(Record::new(self.task.goal.score(start.moves()), 0).0);
        let (aim, best) = (self.task.goal.score(start.moves()) + 1, Mutex::new(start));
        let work = |unit| {
            let target = || Record(record.load(Relaxed)).to_beat(unit + 1);
            self.search(unit, aim, &target, &mut |position| {
                let found = Record::new(self.task.goal.score(position.moves()), unit + 1).0;
                let mut best = best.lock().unwrap_or_else(PoisonError::into_inner);
                if record.fetch_max(found, Relaxed) < found {
                    *best = position;
                }
            })
        };
        let ending = units::in_order(self.run, "proving", self.units(), work, |_, ()| Continue(()));
        (best.into_inner().unwrap_or_else(PoisonError::into_inner), ending)
    }

    fn count(&self, score: i32) -> Result<BoardCount, Stop> {
        let mut tally = BoardCount::default();
        let work = |unit| self.tally(unit, score, &mut |_| {});
        units::in_order(self.run, "counting", self.units(), work, |_, part| {
            tally.merge(part);
            Continue(())
        })?;
        Ok(tally)
    }

    fn list(&self, score: i32, sink: &mut Sink<'_>) -> Result<BoardCount, Stop> {
        let mut tally = BoardCount::default();
        for unit in self.units() {
            self.run.check()?;
            self.run.progress("listing", unit, Some(self.units().end));
            tally.merge(self.tally(unit, score, &mut |position| {
                sink.emit(&fen::write(position), || solution(position));
            })?);
        }
        Ok(tally)
    }

    /// Of the images of a position that fit the unit's root, only the least is counted and shown.
    fn tally(
        &self,
        unit: u64,
        score: i32,
        show: &mut dyn FnMut(&Position),
    ) -> Result<BoardCount, Stop> {
        let (root, mut tally) = (self.roots[(unit / self.slices) as usize], BoardCount::default());
        self.search(unit, score, &|| score, &mut |position| {
            let squares = &position.squares;
            if self.symmetries.is_least(squares, |map| squares[map[root]] == Some(self.first)) {
                let keeping = self.symmetries.keeping(squares);
                tally.add(self.symmetries.maps().len() as u128 / u128::from(keeping), keeping);
                show(&position);
            }
        })?;
        Ok(tally)
    }

    fn search(
        &self,
        unit: u64,
        aim: i32,
        target: &dyn Fn() -> i32,
        visit: &mut dyn FnMut(Position),
    ) -> Result<(), Stop> {
        let (index, mut table) = ((unit / self.slices) as usize, Table::new(self.task));
        for &earlier in &self.roots[..index] {
            for map in self.symmetries.maps() {
                table.bar(table.spots[map[earlier]], self.first, true);
            }
        }
        table.put(table.spots[self.roots[index]], self.first);
        let slice = Slice { index: unit % self.slices, of: self.slices };
        let mut search = Search { table, slice, target, aim, visit, run: self.run, nodes: 0 };
        let ending = search.all(&self.method);
        self.nodes.fetch_add(search.nodes, Relaxed);
        ending
    }
}
