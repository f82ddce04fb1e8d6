//! The solvers. A linear equation goes to `sum`, anything else to `system`; `make` composes.

mod compose;
mod drive;
mod make;
mod ranges;
mod sum;
mod system;
#[cfg(test)]
mod tests;
mod walk;
mod whole;

use munchhausen_core::claim::Unconfirmed;
use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::input::unless_stopped;
use munchhausen_core::math::Big;
use munchhausen_core::{Error, Run};

use self::drive::{Goal, Tally, drive};
pub use self::make::merge;
use self::walk::Halt;
use super::{Crypt, Outcome, Puzzle, Question, Rules, Solution, Subject, check};

pub fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Crypt>, Error> {
    let goal = match puzzle.question {
        Question::One => Goal::Uniqueness,
        Question::Count => Goal::Count,
        Question::All => {
            sink.begin();
            Goal::All
        }
    };
    let statement = match &puzzle.subject {
        Subject::Solve(statement) => statement,
        Subject::Make { list, terms } => {
            let Some(words) = unless_stopped(list.words(run))? else {
                let outcome =
                    Outcome::Made { count: Big::default(), sums: Vec::new(), finished: false };
                return Ok(Found { outcome, proof: (), stats: Stats::default() });
            };
            return make::make(&words, *terms as usize, puzzle, run, sink);
        }
    };
    let rules = Rules::new(statement, &puzzle.options)?;
    let (mut first, mut replayed) = (Vec::new(), Ok(()));
    let tally = search(&rules, goal, run, &mut |digits| {
        if first.len() < 2 {
            first.push(Solution::new(&rules, digits));
        }
        if goal == Goal::All && replayed.is_ok() {
            replayed = replay(&rules, digits).map(|()| {
                sink.emit(&rules.filled(statement, digits).line(), || {
                    Solution::new(&rules, digits)
                });
            });
        }
    });
    replayed?;
    let (count, mut first) = (Big::of(tally.count), first.into_iter());
    let outcome = match (tally.halt, first.next(), first.next()) {
        (Some(Halt::TooLarge(too_large)), ..) => return Err(too_large.into()),
        (Some(_), solution, _) => Outcome::Unfinished { at_least: count, solution },
        (None, solution, _) if goal != Goal::Uniqueness => Outcome::Counted { count, solution },
        (None, None, _) => Outcome::Impossible,
        (None, Some(solution), None) => Outcome::Unique { solution },
        (None, Some(solution), Some(another)) => Outcome::Several { solution, another },
    };
    Ok(Found { outcome, proof: (), stats: Stats::default().with("nodes", tally.nodes) })
}

/// The one solution, if there is just one.
pub fn only_solution(rules: &Rules, run: &Run) -> Option<Vec<u8>> {
    let mut found = Vec::new();
    let tally = search(rules, Goal::Uniqueness, run, &mut |digits| found.push(digits.to_vec()));
    found.pop().filter(|_| found.is_empty() && tally.halt.is_none())
}

fn search(rules: &Rules, goal: Goal, run: &Run, report: &mut (dyn FnMut(&[u8]) + Send)) -> Tally {
    if rules.obstacle.is_some() {
        return Tally::default();
    }
    match sum::for_rules(rules).map_or_else(|| system::for_rules(rules, run), Ok) {
        Ok(mut search) => drive(&mut *search, goal, run, report),
        Err(halt) => Tally { halt: Some(halt), ..Tally::default() },
    }
}

/// A solution that is listed is in no answer, so it is replayed here.
fn replay(rules: &Rules, digits: &[u8]) -> Result<(), Error> {
    match check::replay(rules, digits) {
        Err(Unconfirmed::Refuted(reason)) => {
            Err(Error::fault(format!("the checker rejects a solution: {reason}")))
        }
        _ => Ok(()),
    }
}
