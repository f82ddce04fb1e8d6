//! The solvers. Parity settles whether there is a solution; `optimal` finds the shortest, and
//! `quick` a short one.

mod batches;
mod beam;
mod conflicts;
mod descent;
mod groups;
mod ida;
mod line_by_line;
mod optimal;
mod parity;
mod patterns;
mod position;
mod quick;
mod repeats;
mod shapes;
mod table;
mod table_cache;
#[cfg(test)]
mod tests;
mod tile_mover;

use std::ops::ControlFlow;

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;
use munchhausen_core::run::{Run, Stop};

use super::rules::DIRECTIONS;
use super::shuffle::deal;
use super::{Outcome, Proof, Puzzle, Question, Solution, Tiles, show};
use optimal::Search;
use position::{Grid, Position};

/// What is known so far; all that there is to report after giving up.
struct Bounds {
    at_least: usize,
    best: Option<Vec<u8>>,
}

impl Bounds {
    fn offer(&mut self, moves: Vec<u8>) {
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves);
        }
    }
}

pub(super) fn answer(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Found<Tiles> {
    let grid = Grid { width: puzzle.columns(), height: puzzle.height as usize };
    let start = Position::new(grid, &puzzle.start, &puzzle.goal);
    let at_once =
        |outcome, obstacle| Found { outcome, proof: Proof { obstacle }, stats: Stats::default() };
    match &puzzle.question {
        Question::Positions => return at_once(parity::count_positions(grid), None),
        Question::Make { seed } => {
            let board = deal(puzzle, seed.to().unwrap_or_default());
            return at_once(Outcome::Dealt { board }, None);
        }
        Question::All => sink.begin(),
        Question::Shortest | Question::Quick | Question::Count => {}
    }
    if let Some(obstacle) = parity::obstacle(&start, &puzzle.goal) {
        return at_once(Outcome::Impossible, Some(obstacle));
    }

    let mut bounds = Bounds { at_least: start.manhattan(), best: None };
    let mut search = Search::new(&start, puzzle.suits_quick(), run);
    let outcome = if puzzle.question == Question::Quick {
        let moves = quick::solve(&start, &mut bounds, run);
        moves.map(|moves| Outcome::Solved { solution: spell(puzzle, &start, &moves) })
    } else {
        shortest(puzzle, &start, &mut search, &mut bounds, sink)
    };
    let outcome = outcome.unwrap_or_else(|_| {
        if bounds.best.is_none() && puzzle.suits_quick() {
            bounds.best = quick::last_resort(&start, run);
        }
        let best = bounds.best.map(|moves| spell(puzzle, &start, &moves));
        Outcome::GaveUp { at_least: bounds.at_least as u32, best }
    });
    Found { outcome, proof: Proof::default(), stats: search.stats() }
}

fn shortest(
    puzzle: &Puzzle,
    start: &Position,
    search: &mut Search<'_>,
    bounds: &mut Bounds,
    sink: &mut Sink<'_>,
) -> Result<Outcome, Stop> {
    let moves = search.first(bounds)?;
    let solution = spell(puzzle, start, &moves);
    let length = moves.len();
    bounds.offer(moves);
    let count = match puzzle.question {
        Question::Count => search.last_round(length, |round, expected| round.count(expected))?,
        Question::All => {
            let mut count = 0;
            let list = |moves: &[u8]| {
                let solution = spell(puzzle, start, moves);
                sink.emit(&show::spaced(&solution.tiles), || &solution);
                count += 1;
                ControlFlow::Continue(())
            };
            search.last_round(length, |round, _| round.each(list))?;
            count
        }
        _ => return Ok(Outcome::Solved { solution }),
    };
    Ok(Outcome::Counted { count: Big::of(count), solution })
}

/// From the blank's moves to the tiles and their directions.
fn spell(puzzle: &Puzzle, start: &Position, moves: &[u8]) -> Solution {
    let mut position = start.clone();
    let tiles = moves.iter().map(|&step| {
        let entered = position.blank;
        position.play(step);
        puzzle.goal[position.home(entered)]
    });
    let directions = moves.iter().map(|&step| DIRECTIONS[usize::from(step)]);
    Solution { tiles: tiles.collect(), directions: directions.collect() }
}
