//! What an answer says and claims, and what a family's checker can say about a claim.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::run::Stop;

/// What kind of answer it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The question is answered.
    Solved,
    /// The answer is no.
    Impossible,
    /// A limit came first, or the run was cancelled.
    GaveUp,
    /// One shard's part of an answer.
    Partial,
}

#[doc(hidden)]
impl Verdict {
    pub fn solved(value: impl ToString) -> (Self, String) {
        (Self::Solved, value.to_string())
    }

    pub fn impossible() -> (Self, String) {
        (Self::Impossible, "impossible".into())
    }

    pub fn gave_up() -> (Self, String) {
        (Self::GaveUp, "gave-up".into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The witness obeys the rules and does what was asked.
    Valid,
    Optimal,
    Unique,
    Count,
    Value,
    Bounds,
    Impossible,
}

impl Claim {
    pub const ALL: [Self; 7] = [
        Self::Valid,
        Self::Optimal,
        Self::Unique,
        Self::Count,
        Self::Value,
        Self::Bounds,
        Self::Impossible,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Optimal => "optimal",
            Self::Unique => "unique",
            Self::Count => "count",
            Self::Value => "value",
            Self::Bounds => "bounds",
            Self::Impossible => "impossible",
        }
    }
}

/// Each holds the reason, as a clause without a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmed {
    /// From the witness or the certificate.
    Verified(String),
    /// By the checker's own plain method.
    Recomputed(String),
    /// By a theorem that the reason names, and that the checker does not prove.
    ByTheorem(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unconfirmed {
    Refuted(String),
    NotChecked(String),
}

pub type Judged = Result<Confirmed, Unconfirmed>;

impl Unconfirmed {
    /// The result is of a kind that the puzzle did not ask for.
    pub fn another_question() -> Self {
        Self::Refuted("the result answers another question".into())
    }
}

impl From<Stop> for Unconfirmed {
    fn from(stop: Stop) -> Self {
        Self::NotChecked(stop.to_string())
    }
}

/// An input that the checker cannot get at.
impl From<Error> for Unconfirmed {
    fn from(error: Error) -> Self {
        Self::NotChecked(match error.help() {
            Some(help) => format!("{error}; {help}"),
            None => error.to_string(),
        })
    }
}

/// Refutes the claim unless `holds`.
pub fn require<S: Into<String>>(
    holds: bool,
    otherwise: impl FnOnce() -> S,
) -> Result<(), Unconfirmed> {
    if holds { Ok(()) } else { Err(Unconfirmed::Refuted(otherwise().into())) }
}

/// Refutes the claim unless the result is of a kind that the puzzle asks for.
pub fn require_asked(is_asked: bool) -> Result<(), Unconfirmed> {
    if is_asked { Ok(()) } else { Err(Unconfirmed::another_question()) }
}
