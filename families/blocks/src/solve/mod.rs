//! Answers each question with the breadth-first engine, on the narrowest tray that fits.

mod deepening;
mod design;
mod goals;
mod packing;
mod plan;
mod ranking;
mod shortest;
mod survey;
#[cfg(test)]
mod tests;
mod tray;
mod walk;

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::run::long::Tallies;
use munchhausen_core::search::breadth::{Search, Space};
use munchhausen_core::{Error, Run};

use super::moves::Move;
use super::{Blocks, Bounds, Outcome, Proof, Puzzle, Question};
use plan::Plan;
pub(super) use survey::{Survey, survey};

/// Evaluates `$work` with a tray for the plan, in the fewest words that hold it.
macro_rules! with_tray {
    ($plan:expr, $run:expr, |$tray:ident| $work:expr) => {
        with_tray!($plan, $run, |$tray| $work, (1, 1) (2, 2) (7, 4) (16, 22))
    };
    ($plan:expr, $run:expr, |$tray:ident| $work:expr, $(($cell_words:tt, $key_words:tt))*) => {
        $(if $plan.open_cells() <= 64 * $cell_words && $plan.packing.words <= $key_words {
            let $tray = &$crate::solve::tray::Tray::<$cell_words, $key_words>::new(
                $plan, $run,
            )?;
            $work
        } else)* {
            unreachable!("the last tray holds the largest valid puzzle")
        }
    };
}
use with_tray;

/// What is known so far, which is the answer if a limit comes first.
struct Tally<'a> {
    run: &'a Run,
    bounds: Bounds,
    positions: u64,
}

impl Tally<'_> {
    /// Notes a layer of a search from the start.
    fn reached<S: Space>(&mut self, search: &Search<S>) {
        self.bounds.depth = search.depth() as u32;
        self.report(search.depth(), search.visited());
    }

    fn report(&mut self, depth: usize, positions: u64) {
        self.positions = positions;
        self.run.progress(&format!("positions, {depth} moves deep"), positions, None);
    }
}

fn texts(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub(super) fn merge(tallies: &Tallies) -> Result<Found<Blocks>, Error> {
    let ranking: ranking::Ranking = tallies.total()?;
    let stats = Stats::default().with("positions", ranking.positions);
    Ok(Found { outcome: ranking.into_outcome(), proof: Proof::default(), stats })
}

pub(super) fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink) -> Result<Found<Blocks>, Error> {
    let (board, start) = puzzle.board();
    let (typed, readings) = puzzle.replay(&board, &start)?;
    let mut tally = Tally { run, bounds: Bounds::default(), positions: 0 };
    let mut proof = Proof::default();
    let no_solutions = Outcome::Count { count: Big::of(0), moves: Vec::new() };
    let towards_goal = || Plan::towards_goal(&board, &start);
    if puzzle.question == Question::All {
        sink.begin();
    }
    let answer = || -> Result<Outcome, Stop> {
        match puzzle.question {
            Question::Make { turn, top } => {
                design::make(&board, &start, turn, top as usize, &mut tally)
            }
            Question::Positions => {
                let plan = Plan::around(&board, &start);
                with_tray!(&plan, run, |tray| shortest::census(tray, &start, &mut tally))
            }
            Question::Count | Question::All => {
                let (plan, sink) = (towards_goal(), Some(sink).filter(|sink| sink.is_listing()));
                if board.stranded(&start).is_some() {
                    return Ok(no_solutions);
                }
                let counted =
                    with_tray!(&plan, run, |tray| shortest::count(tray, &start, sink, &mut tally)?);
                Ok(counted.unwrap_or(no_solutions))
            }
            _ if board.stranded(&start).is_some() => Ok(Outcome::Impossible),
            Question::Hardest => {
                let plan = towards_goal();
                with_tray!(&plan, run, |tray| design::hardest(tray, &start, &mut proof, &mut tally))
            }
            Question::Solve | Question::Replay { .. } => {
                let (plan, ends) = (towards_goal(), &readings.ends);
                let found = with_tray!(&plan, run, |tray| shortest::solve(tray, ends, &mut tally)?);
                Ok(found.map_or(Outcome::Impossible, |(end, moves)| Outcome::Solution {
                    played: texts(&readings.spell(&board, &typed, end)),
                    moves: texts(&moves),
                }))
            }
        }
    };
    let outcome = answer().unwrap_or(Outcome::GaveUp(tally.bounds));
    Ok(Found { outcome, proof, stats: Stats::default().with("positions", tally.positions) })
}
