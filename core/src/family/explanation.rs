//! An answer's reasoning, for a pupil.

use crate::picture::Scene;
use crate::report::Report;

/// It stands in place of the answer's usual words and picture.
pub struct Explanation {
    pub report: Report,
    pub scene: Option<Scene>,
}

/// Why an answer has none.
pub enum Unexplained {
    /// Its usual words are the reasoning.
    Needless,
    /// A clause, without a full stop.
    Because(String),
}

impl From<crate::run::Stop> for Unexplained {
    fn from(stop: crate::run::Stop) -> Self {
        Self::Because(stop.to_string())
    }
}

pub type Explained = Result<Explanation, Unexplained>;
