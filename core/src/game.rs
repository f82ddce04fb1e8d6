//! Playing a puzzle by hand. Moves travel as text.

use crate::view::View;
use crate::{Error, Run};

/// A puzzle in play.
pub trait Game {
    /// Makes a move, written as a view or advice gives it. After an error nothing has changed.
    fn play(&mut self, text: &str) -> Result<(), Error>;

    fn view(&self, run: &Run) -> Result<View, Error>;

    /// Asks the solver, within the run's limits. `None` if the goal is out of reach.
    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error>;
}

/// `None` in a family that cannot be played, and an error for a puzzle that cannot.
pub type NewGame<'a> = Option<Result<Box<dyn Game + 'a>, Error>>;

/// What is known of the fewest moves that are left.
#[derive(Debug, PartialEq, Eq)]
pub struct Advice {
    pub least: u64,
    pub most: Option<u64>,
    /// The first moves, or all, of a way to the goal in `most`.
    pub line: Vec<String>,
}

impl Advice {
    pub fn found(least: u64, line: Vec<String>) -> Self {
        Self { least, most: Some(line.len() as u64), line }
    }

    pub fn shortest(line: Vec<String>) -> Self {
        Self::found(line.len() as u64, line)
    }

    pub fn at_least(least: u64) -> Self {
        Self { least, most: None, line: Vec::new() }
    }
}

pub fn no_such_move(text: &str) -> Error {
    Error::new(format!("`{text}` is not a move that can be made here"))
}
