//! Tries the short proofs that there is no board, and then the searches.

mod blanks;
mod bound;
mod count;
mod lattice;
mod node;
mod plan;
mod search;
mod step;
mod tabu;
mod weights;

use munchhausen_core::Run;
use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;
use munchhausen_core::run::{Stop, units};

use super::rules::Shape;
use super::{Hexagon, MOST_OPEN_CELLS, Obstacle, Outcome, Proof, Puzzle, Question};
use blanks::Blanks;
pub(super) use count::merge;

/// With no more blanks than this, an exhaustive search is quicker than swapping numbers.
const FEW_BLANKS: usize = 22;
/// Swapping gets this many tries for each blank squared, before a search is planned.
const FIRST_TRIES: f64 = 4e3;
/// Then it gets this many for each node that the plan predicts.
const TRIES_PER_NODE: f64 = 0.125;

pub(super) fn answer(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Found<Hexagon> {
    if puzzle.question == Question::All {
        sink.begin();
    }
    settle(puzzle, run, sink).unwrap_or_else(|_| {
        searched(Outcome::GaveUp { at_least: Big::default(), board: None }, Stats::default())
    })
}

fn settle(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Hexagon>, Stop> {
    if !puzzle.shares_total() {
        return Ok(obstructed(Obstacle::Total));
    }
    let blanks = blanks_of(puzzle);
    let weights = match weights::of_one_row(&blanks) {
        None => weights::of_many_rows(&blanks, run)?,
        weights => weights,
    };
    match weights {
        Some(weights) => Ok(obstructed(Obstacle::Weights { weights })),
        None if puzzle.question == Question::Find => find(puzzle, &blanks, run),
        None => count::count(puzzle, &blanks, run, sink),
    }
}

/// Swapping cannot prove that there is no board, so it gives way to a search that can finish.
fn find(puzzle: &Puzzle, blanks: &Blanks, run: &Run) -> Result<Found<Hexagon>, Stop> {
    let found = |method: &str, (unit, numbers): (u64, Vec<i32>)| {
        let stats = Stats::default().with("method", method).with("unit", unit);
        searched(Outcome::Found { board: board(puzzle, blanks, &numbers) }, stats)
    };
    let first_tries = match blanks.len() {
        ..=FEW_BLANKS => 0.0,
        count @ ..=MOST_OPEN_CELLS => FIRST_TRIES * (count * count) as f64,
        _ => f64::INFINITY,
    };
    let tried = tabu::units_within(first_tries, blanks);
    if let Some(success) = tabu::find(blanks, 0..tried, run)? {
        return Ok(found("tabu", success));
    }
    let none = || searched(Outcome::Impossible, Stats::default());
    let Some(search) = search::planned(blanks, run)? else { return Ok(none()) };
    let more = tried..tabu::units_within(search.size() * TRIES_PER_NODE, blanks).max(tried);
    if let Some(success) = tabu::find(blanks, more, run)? {
        return Ok(found("tabu", success));
    }
    let attempt = |unit| Ok(search.unit(unit, run)?.boards.into_iter().next());
    let success = units::first_success(run, "searching", 0..search.units(), attempt)?;
    Ok(success.map_or_else(none, |success| found("exhaustive", success)))
}

fn blanks_of(puzzle: &Puzzle) -> Blanks {
    let shape = Shape::new(puzzle.order);
    let sum =
        |cells: &Vec<usize>| puzzle.sum(cells.len()) as i64 - puzzle.from * cells.len() as i64;
    let given = |cell| puzzle.given_at(cell).map(|number| (number - puzzle.from) as i32);
    let sums: Vec<i64> = shape.rows().iter().map(sum).collect();
    Blanks::new(&shape, &sums, &(0..shape.places.len()).map(given).collect::<Vec<_>>())
}

fn board(puzzle: &Puzzle, blanks: &Blanks, numbers: &[i32]) -> Vec<i64> {
    let given = |cell| puzzle.given_at(cell).unwrap_or_default();
    let mut board: Vec<i64> = (0..puzzle.cells() as usize).map(given).collect();
    for (&cell, &number) in blanks.cells.iter().zip(numbers) {
        board[cell] = puzzle.from + i64::from(number);
    }
    board
}

fn obstructed(obstacle: Obstacle) -> Found<Hexagon> {
    let proof = Proof { obstacle: Some(obstacle) };
    Found { outcome: Outcome::Impossible, proof, stats: Stats::default() }
}

fn searched(outcome: Outcome, stats: Stats) -> Found<Hexagon> {
    Found { outcome, proof: Proof::default(), stats }
}
