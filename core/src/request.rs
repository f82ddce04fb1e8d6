//! What is asked for: one puzzle, a table of them, or a file of them.

use crate::each::Each;
use crate::family::{Asked, Family, Reading};
use crate::table::Table;
use crate::{Answer, Error, Puzzle};

pub struct Request {
    pub job: Job,
    /// Files that a family's own options ask for.
    pub saves: Vec<Save>,
}

pub enum Job {
    One(Puzzle),
    Table(Table),
    Each(Each),
}

pub struct Save {
    pub path: String,
    /// `None` where the answer has nothing to save.
    pub contents: Box<Contents>,
}

type Contents = dyn Fn(&Answer) -> Option<Vec<u8>> + Send + Sync;

impl Request {
    pub(crate) fn of<F: Family>(Reading { asked, saves }: Reading<F>) -> Result<Self, Error> {
        let job = match asked {
            Asked::One(puzzle) => Job::One(Puzzle::of::<F>(puzzle)?),
            Asked::Table(rows) => Job::Table(Table::of(rows)?),
        };
        let saves = saves.into_iter().map(|(path, contents)| Save {
            path,
            contents: Box::new(move |answer| answer.case().and_then(&contents)),
        });
        Ok(Self { job, saves: saves.collect() })
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Error> {
        match self.job {
            Job::One(puzzle) => Ok(puzzle),
            _ => Err(Error::new("these words ask for several puzzles, not one")),
        }
    }
}
