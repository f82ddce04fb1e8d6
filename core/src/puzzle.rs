//! A puzzle of any family, and solving it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::answer::FORMAT;
use crate::erased::{AnyPuzzle, Valid};
use crate::family::{Family, Sink};
use crate::json::{fit_to_save, to_json};
use crate::{Answer, Error, Run};

/// A valid puzzle, with the question that is asked about it.
#[derive(Clone)]
pub struct Puzzle(pub(crate) Arc<dyn AnyPuzzle>);

/// The first three fields of an answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPuzzle<'a> {
    pub format: u64,
    pub family: String,
    #[serde(borrow)]
    pub puzzle: &'a RawValue,
}

impl Puzzle {
    pub fn of<F: Family>(puzzle: F::Puzzle) -> Result<Self, Error> {
        Ok(Self(Arc::new(Valid::<F>::new(puzzle)?)))
    }

    pub fn of_answer(answer: &Answer) -> Self {
        Self(answer.case.puzzle())
    }

    pub fn family(&self) -> &'static str {
        self.0.family()
    }

    pub fn text(&self) -> String {
        self.0.show().into_text()
    }

    pub fn svg(&self) -> Option<String> {
        self.0.draw().map(|scene| scene.stating(self.0.show().prose()).svg())
    }

    /// The picture alone, for a page that states the puzzle beside it.
    pub fn figure(&self) -> Option<String> {
        self.0.draw().map(|scene| scene.figure())
    }

    pub fn html(&self) -> String {
        crate::picture::page(self.0.draw().as_ref(), &self.text())
    }

    pub fn json(&self) -> String {
        let (family, puzzle) = (self.family().into(), &self.0.stored());
        fit_to_save(to_json(&StoredPuzzle { format: FORMAT, family, puzzle }))
    }
}

#[cfg(feature = "solve")]
impl Puzzle {
    pub fn game(&self, run: &Run) -> crate::game::NewGame<'_> {
        self.0.game(run)
    }

    pub fn solve_into(&self, run: &Run, sink: &mut Sink<'_>) -> Result<Answer, Error> {
        let run = run.started();
        let start = web_time::Instant::now();
        let mut work = || {
            let (case, stats) = self.0.solve(&run, sink)?;
            Answer::replayed(case, stats.with("seconds", start.elapsed().as_secs_f64()), &run)
        };
        if self.0.needs_threads() { run.on_threads(work) } else { work() }
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Puzzle").field("family", &self.family()).finish_non_exhaustive()
    }
}

#[cfg(feature = "solve")]
pub fn solve(puzzle: &Puzzle, run: &Run) -> Result<Answer, Error> {
    puzzle.solve_into(run, &mut Sink::new(&mut |_| {}))
}
