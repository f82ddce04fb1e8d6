//! A file of puzzles, one a line, each solved with its own limits.

#[cfg(feature = "solve")]
mod lanes;

use crate::input::{Source, spreadsheet};
use crate::{Error, Puzzle};
#[cfg(feature = "solve")]
pub use lanes::Told;

pub struct Each {
    file: Source,
    comments: &'static [char],
    read: Box<ReadLine>,
}

/// A line's puzzle, and the seed if the line has its own.
type ReadLine = dyn Fn(&Source) -> Result<(Puzzle, Option<u64>), Error> + Send + Sync;

impl Each {
    /// One puzzle for each line of `file` that is neither blank nor opens with one of `comments`.
    pub(crate) fn new(
        file: Source,
        comments: &'static [char],
        read: Box<ReadLine>,
    ) -> Result<Self, Error> {
        let each = Self { file, comments, read };
        if each.lines().next().is_none() {
            return Err(Error::new(format!("{} holds no puzzle", each.file.name())));
        }
        Ok(each)
    }

    /// Each line, with its puzzle.
    pub fn puzzles(&self) -> impl Iterator<Item = (String, Result<Puzzle, Error>)> {
        let puzzle = |line| Ok(self.puzzle_in(&self.file.typed_line(line))?.0);
        self.lines().map(move |line| (line.0.to_owned(), puzzle(line)))
    }

    /// The lines that hold a puzzle, with their numbers. A file may have millions.
    fn lines(&self) -> impl Iterator<Item = (&str, usize)> + Send {
        let is_comment =
            |line: &str| line.starts_with(self.comments) && !spreadsheet::opens_with_error(line);
        self.file.filled_lines().filter(move |(line, _)| !is_comment(line))
    }

    fn puzzle_in(&self, line: &Source) -> Result<(Puzzle, Option<u64>), Error> {
        spreadsheet::refuse_errors(line)?;
        (self.read)(line).map_err(|error| line.claim(error))
    }
}
