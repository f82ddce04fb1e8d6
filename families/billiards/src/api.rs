//! What `munchhausen::billiards` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};

use super::{Billiards, Ending, Outcome, Question, read};

pub fn closed_paths(table: &str, equal: bool) -> Result<Puzzle, Error> {
    let (table, question) = (read::outline(table)?, Question::Count { equal });
    Puzzle::of::<Billiards>(super::Puzzle::new(table, question))
}

pub fn shoot(table: &str, point: &str, direction: &str, bounces: u32) -> Result<Puzzle, Error> {
    let question = Question::Shot { ball: read::ball(point, direction)?, bounces };
    Puzzle::of::<Billiards>(super::Puzzle::new(read::outline(table)?, question))
}

/// A closed path. Its numbers are text: fractions, surds, or `~` and 12 digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// The faces in the order struck, counted from 1.
    pub faces: Vec<u32>,
    /// Where each is struck.
    pub points: Vec<Vec<String>>,
    /// The length of one lap.
    pub length: String,
}

pub fn paths(answer: &Answer) -> Option<Vec<Path>> {
    let Outcome::Paths(found) = &answer.case::<Billiards>()?.outcome else { return None };
    let typed = |path: &super::Path| Path {
        faces: path.bounces.iter().map(|bounce| bounce.face).collect(),
        points: path.bounces.iter().map(|bounce| bounce.point.clone()).collect(),
        length: path.length.clone(),
    };
    Some(found.paths.iter().map(typed).collect())
}

pub fn period(answer: &Answer) -> Option<u32> {
    match &answer.case::<Billiards>()?.outcome {
        Outcome::Shot(shot) if shot.ending == Ending::Repeats => Some(shot.count),
        _ => None,
    }
}
