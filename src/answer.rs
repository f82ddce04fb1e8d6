//! An answer of any family, and checking it.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{CATALOG, Check, Error, Puzzle, Run, Stop, Verdict};

/// A puzzle, what was found about it, and what a sceptic needs in order to check that.
///
/// Each family's module has functions that give its results as types.
#[derive(Clone, Debug)]
pub struct Answer(pub(crate) munchhausen_core::Answer);

impl Answer {
    /// Reads what [`Answer::json`] wrote, without believing it: that is for [`check`].
    pub fn from_json(json: &str) -> Result<Self, Error> {
        CATALOG.answer_from_json(json).map(Self)
    }

    /// Every answer in one of the run's files, as `baron check` reads them.
    pub fn all_in_file(name: &str, run: &Run) -> Result<Vec<Self>, Error> {
        Ok(CATALOG.answers_saved_in(name, run)?.into_iter().map(Self).collect())
    }

    /// The name of its family, such as `coins`.
    pub fn family(&self) -> &str {
        self.0.family()
    }

    /// The puzzle that it answers.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle(munchhausen_core::Puzzle::of_answer(&self.0))
    }

    /// What kind of answer it is.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    /// The headline value, which `baron -q` prints.
    pub fn value(&self) -> &str {
        self.0.value()
    }

    /// All that was found, in the shape that `baron schema` gives for the family's `result`.
    pub fn result(&self) -> Value {
        serde_json::from_str(self.0.parts().result.get()).expect("it has just been written")
    }

    /// What it claims, such as `valid` and `optimal`.
    pub fn claims(&self) -> impl Iterator<Item = &str> {
        self.0.claims()
    }

    /// Measurements of the run, such as `seconds`. No claim covers them.
    pub fn stats(&self) -> &BTreeMap<String, Value> {
        self.0.stats().all()
    }

    /// The limit at which the solver gave up, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        self.0.stop()
    }

    /// The answer in words, with how sure it is.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// A picture of the answer, if it has one.
    pub fn svg(&self) -> Option<String> {
        self.0.svg()
    }

    /// A self-contained page that steps through the solution.
    pub fn html(&self) -> String {
        self.0.html()
    }

    /// The whole answer, as one line of JSON.
    pub fn json(&self) -> String {
        self.0.json()
    }
}

/// Judges an answer by methods that share only the puzzle's rules with the solver.
pub fn check(answer: &Answer, run: &Run) -> Check {
    munchhausen_core::check::check(&answer.0, run)
}
