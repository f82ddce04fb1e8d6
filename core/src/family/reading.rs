//! What a family makes of its fields.

use super::{Case, Family};
use crate::Error;
use crate::input::Source;
use crate::layout::{Layout, Row};
use crate::picture::Scene;

pub struct Reading<F: Family> {
    pub(crate) asked: Asked<F>,
    /// Each file that the family's own options ask for.
    pub(crate) saves: Vec<(String, Contents<F>)>,
}

pub(crate) enum Asked<F: Family> {
    One(F::Puzzle),
    Table(Rows<F>),
}

type Contents<F> = FromCase<F, Option<Vec<u8>>>;
type FromCase<F, T> = Box<dyn Fn(&Case<F>) -> T + Send + Sync>;

/// A table with columns of the family's own. Any other comes from a range, with no code here.
pub struct Rows<F: Family> {
    /// The number that the first row is known by.
    pub first: usize,
    pub puzzles: Vec<F::Puzzle>,
    pub layout: Layout,
    /// It never sees a case that gave up: the table ends there.
    pub row: FromCase<F, Row>,
    pub plot: fn(&[&Case<F>]) -> Scene,
}

/// How a line is read that is a bare puzzle, under the options that were given for them all.
pub struct Lines<F: Family> {
    /// What a line opens with that is to be passed over.
    pub comments: &'static [char],
    pub read: ReadLine<F>,
}

type ReadLine<F> = Box<dyn Fn(&Source) -> Result<<F as Family>::Puzzle, Error> + Send + Sync>;

impl<F: Family> Reading<F> {
    pub fn of(puzzle: F::Puzzle) -> Self {
        Self { asked: Asked::One(puzzle), saves: Vec::new() }
    }

    pub fn table(rows: Rows<F>) -> Self {
        Self { asked: Asked::Table(rows), saves: Vec::new() }
    }

    /// `contents` is `None` where the answer has nothing to save.
    pub fn saving(
        mut self,
        path: Option<String>,
        contents: impl Fn(&Case<F>) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        if let Some(path) = path {
            self.saves.push((path, Box::new(contents)));
        }
        self
    }
}
