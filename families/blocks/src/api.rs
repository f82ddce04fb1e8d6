//! What `munchhausen::blocks` offers, and documents.

pub use super::Metric;
use munchhausen_core::input::Source;
use munchhausen_core::{Answer, Error, Puzzle, Run};

use super::read::Reader;
use super::{Blocks, Outcome};

pub fn puzzle(start: &str, goal: &str, metric: Metric) -> Result<Puzzle, Error> {
    let goal = Some(Source::typed("the goal", goal));
    read(&Reader { goal, metric: Some(metric), ..Reader::default() }, start)
}

pub fn rush(board: &str, metric: Metric) -> Result<Puzzle, Error> {
    read(&Reader { rush: true, metric: Some(metric), ..Reader::default() }, board)
}

fn read(reader: &Reader, board: &str) -> Result<Puzzle, Error> {
    Puzzle::of::<Blocks>(reader.puzzle(&Source::typed("the board", board), &Run::new())?)
}

pub fn moves(answer: &Answer) -> Option<&[String]> {
    match &answer.case::<Blocks>()?.outcome {
        Outcome::Solution { moves, .. } => Some(moves),
        _ => None,
    }
}
