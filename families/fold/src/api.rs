//! What `munchhausen::fold` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fold, Outcome, Question};

/// What is counted. All but `Labelled` are for strips alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "FoldKind")]
#[non_exhaustive]
pub enum Kind {
    /// Foldings of numbered cells (for strips, OEIS A000136).
    Labelled,
    /// Shapes: either end may come first, and the pile may be turned over (A001011).
    Blank,
    /// Shapes of a strip that is printed on one face.
    OneSided,
    /// Foldings that stay the same when turned over and numbered from the other end (A001010).
    Symmetric,
    /// Foldings with stamp 1 on top (A000682).
    SemiMeanders,
    /// Closed meanders with twice as many crossings as the strip has stamps (A005315).
    Meanders,
}

pub fn count(sides: &[u32], kind: Kind) -> Result<Puzzle, Error> {
    puzzle(sides, Question::Count { kind })
}

pub fn order(sides: &[u32], order: &[u32]) -> Result<Puzzle, Error> {
    puzzle(sides, Question::Order { order: order.to_vec() })
}

fn puzzle(sides: &[u32], question: Question) -> Result<Puzzle, Error> {
    Puzzle::of::<Fold>(super::Puzzle { sides: sides.to_vec(), question })
}

pub fn foldings(answer: &Answer) -> Option<u128> {
    match &answer.case::<Fold>()?.outcome {
        Outcome::Count { count, .. } => count.to(),
        _ => None,
    }
}

pub fn crossing(answer: &Answer) -> Option<[[u32; 2]; 2]> {
    match answer.case::<Fold>()?.outcome {
        Outcome::Crossing { creases } => Some(creases),
        _ => None,
    }
}
