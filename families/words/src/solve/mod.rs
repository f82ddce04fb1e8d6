//! Finds, counts or lists grids, by whichever of two methods suits the shape.

mod cells;
mod count;
mod estimate;
mod find;
mod lines;
mod problem;
#[cfg(test)]
mod tests;
mod visit;

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::input::unless_stopped;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::run::long::Tallies;
use munchhausen_core::{Error, Run};

use super::given::Given;
use super::lexicon::BLANK;
use super::{Finding, Outcome, Proof, Puzzle, Question, Words};
use cells::Cells;
use lines::Lines;
use problem::Problem;
use visit::{Goal, Method};

pub(super) fn solve(
    puzzle: &Puzzle,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Found<Words>, Error> {
    if puzzle.question == Question::All {
        sink.begin();
    }
    let Some(lexicon) = unless_stopped(puzzle.lexicon(run))? else {
        let outcome = Outcome { finding: Finding::GaveUp { at_least: Big::default() }, skipped: 0 };
        return Ok(Found {
            outcome,
            proof: Proof { unlisted: Vec::new() },
            stats: Stats::default(),
        });
    };
    let given = Given::new(puzzle);
    let mut unlisted: Vec<_> =
        given.demands().into_iter().filter(|pattern| !lexicon.has(pattern)).collect();
    // A missing word says all that the patterns which it forces would.
    if unlisted.iter().any(|pattern| !pattern.contains(BLANK)) {
        unlisted.retain(|pattern| !pattern.contains(BLANK));
    }

    let mut count = Big::default();
    let ending = if unlisted.is_empty() && given.contradiction().is_none() {
        let problem = Problem::new(&given, lexicon, puzzle.distinct);
        match puzzle.question {
            Question::One => find::commonest(&problem, run)
                .map(|grid| grid.map(|words| problem.rows(&words).map(String::from).collect())),
            Question::Count => count::count(&problem, run, &mut count.0).map(|()| None),
            Question::All => {
                let mut emit = |words: &[_]| {
                    let rows: Vec<_> = problem.rows(words).collect();
                    sink.emit(
                        &super::value(puzzle.shape, &rows),
                        || serde_json::json!({ "rows": rows }),
                    );
                    count.0 += 1;
                };
                count::list(&problem, run, &mut emit).map(|()| None)
            }
        }
    } else {
        Ok(None)
    };
    let finding = match ending {
        Ok(Some(rows)) => Finding::Grid { rows },
        Ok(None) if puzzle.question == Question::One => Finding::Impossible,
        Ok(None) => Finding::Count { count },
        Err(_) => Finding::GaveUp { at_least: count },
    };
    Ok(Found {
        outcome: Outcome { finding, skipped: lexicon.skipped },
        proof: Proof { unlisted },
        stats: Stats::default().with("words", lexicon.words().len()),
    })
}

pub(super) fn merge(tallies: &Tallies) -> Result<Found<Words>, Error> {
    let count::Grids { count, skipped } = tallies.total()?;
    let outcome = Outcome { finding: Finding::Count { count }, skipped };
    Ok(Found { outcome, proof: Proof { unlisted: Vec::new() }, stats: Stats::default() })
}

fn method<'a>(problem: &'a Problem, goal: Goal, run: &Run) -> Result<Box<dyn Method + 'a>, Stop> {
    Ok(if problem.is_double() && problem.lexicon.alphabet_size() <= lines::MOST_LETTERS {
        Box::new(Lines::new(problem, run)?)
    } else {
        Box::new(Cells::new(problem, goal, run)?)
    })
}
