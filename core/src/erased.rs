//! Puzzles and results with their family's types erased.

use std::any::Any;
use std::sync::Arc;

use serde_json::value::RawValue;

use crate::claim::{Claim, Judged};
use crate::family::{Case, Explained, Family, Found, Listing, Sink, Stats, Unexplained};
use crate::json::to_raw_json;
use crate::picture::Scene;
use crate::report::Report;
use crate::{Error, Run, Verdict};

/// The three fields of an answer whose shape is a family's own.
pub struct Parts<T> {
    pub puzzle: T,
    pub result: T,
    pub proof: T,
}

pub type Solved = Result<(Arc<dyn AnyCase>, Stats), Error>;

pub trait AnyPuzzle: Send + Sync {
    fn family(&self) -> &'static str;
    fn show(&self) -> Report;
    fn draw(&self) -> Option<Scene>;
    fn stored(&self) -> Box<RawValue>;
    fn value_width(&self) -> usize;
    #[cfg(feature = "solve")]
    fn game(&self, run: &Run) -> crate::game::NewGame<'_>;
    #[cfg(feature = "solve")]
    fn is_long(&self) -> bool;
    #[cfg(feature = "solve")]
    fn needs_threads(&self) -> bool;
    #[cfg(feature = "solve")]
    fn solve(&self, run: &Run, sink: &mut Sink<'_>) -> Solved;
    #[cfg(feature = "solve")]
    fn merge(&self, tallies: &crate::run::long::Tallies, run: &Run, sink: &mut Sink<'_>) -> Solved;
}

pub trait AnyCase: Any + Send + Sync {
    fn family(&self) -> &'static str;
    fn puzzle(&self) -> Arc<dyn AnyPuzzle>;
    fn headline(&self) -> (Verdict, String);
    fn claims(&self) -> Vec<Claim>;
    fn check(&self, claim: Claim, run: &Run) -> Judged;
    fn listing<'a>(&'a self, run: &'a Run) -> Option<Listing<'a>>;
    fn show(&self) -> Report;
    fn draw(&self) -> Option<Scene>;
    #[cfg(feature = "solve")]
    fn explain(&self, run: &Run) -> Explained;
    fn parts(&self) -> Parts<Box<RawValue>>;
}

/// A puzzle that has passed its family's `validate`.
pub struct Valid<F: Family>(Arc<F::Puzzle>);

impl<F: Family> Valid<F> {
    pub fn new(puzzle: F::Puzzle) -> Result<Self, Error> {
        F::validate(&puzzle)?;
        Ok(Self(Arc::new(puzzle)))
    }

    pub fn with(&self, outcome: F::Outcome, proof: F::Proof) -> Arc<dyn AnyCase> {
        Arc::new(Case::<F> { puzzle: self.0.clone(), outcome, proof })
    }
}

impl<F: Family> AnyPuzzle for Valid<F> {
    fn family(&self) -> &'static str {
        F::NAME
    }

    fn show(&self) -> Report {
        F::show_question(&self.0)
    }

    fn draw(&self) -> Option<Scene> {
        F::draw_question(&self.0)
    }

    #[cfg(feature = "solve")]
    fn game(&self, run: &Run) -> crate::game::NewGame<'_> {
        F::game(&self.0, run)
    }

    fn stored(&self) -> Box<RawValue> {
        to_raw_json(&*self.0)
    }

    fn value_width(&self) -> usize {
        F::value_width(&self.0)
    }

    #[cfg(feature = "solve")]
    fn is_long(&self) -> bool {
        F::LONG.is_some_and(|long| (long.asks)(&self.0))
    }

    #[cfg(feature = "solve")]
    fn needs_threads(&self) -> bool {
        F::needs_threads(&self.0)
    }

    #[cfg(feature = "solve")]
    fn solve(&self, run: &Run, sink: &mut Sink<'_>) -> Solved {
        let Found { outcome, proof, stats } = F::solve(&self.0, run, sink)?;
        Ok((self.with(outcome, proof), stats))
    }

    #[cfg(feature = "solve")]
    fn merge(&self, tallies: &crate::run::long::Tallies, run: &Run, sink: &mut Sink<'_>) -> Solved {
        let long = F::LONG.filter(|long| (long.asks)(&self.0));
        let long = long.ok_or_else(|| Error::new("this question has no shards"))?;
        let Found { outcome, proof, stats } = (long.merge)(&self.0, tallies, run, sink)?;
        Ok((self.with(outcome, proof), stats))
    }
}

impl<F: Family> AnyCase for Case<F> {
    fn family(&self) -> &'static str {
        F::NAME
    }

    fn puzzle(&self) -> Arc<dyn AnyPuzzle> {
        Arc::new(Valid::<F>(self.puzzle.clone()))
    }

    fn headline(&self) -> (Verdict, String) {
        F::headline(&self.puzzle, &self.outcome)
    }

    fn claims(&self) -> Vec<Claim> {
        F::claims(&self.puzzle, &self.outcome)
    }

    fn check(&self, claim: Claim, run: &Run) -> Judged {
        F::check(claim, self, run)
    }

    fn listing<'a>(&'a self, run: &'a Run) -> Option<Listing<'a>> {
        F::listing(self, run)
    }

    fn show(&self) -> Report {
        F::show(self)
    }

    fn draw(&self) -> Option<Scene> {
        F::draw(self)
    }

    #[cfg(feature = "solve")]
    fn explain(&self, run: &Run) -> Explained {
        F::EXPLAIN.map_or(Err(Unexplained::Needless), |explain| explain(self, run))
    }

    fn parts(&self) -> Parts<Box<RawValue>> {
        Parts {
            puzzle: to_raw_json(&*self.puzzle),
            result: to_raw_json(&self.outcome),
            proof: to_raw_json(&self.proof),
        }
    }
}
