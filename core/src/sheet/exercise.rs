//! One puzzle as a worksheet shows it, and its answer as the key does.

use serde::{Deserialize, Serialize};

use crate::book::Entry;
use crate::command::Line;
use crate::{Answer, Error, Puzzle, Run};

/// A key is compact, so a longer table or list is cut short.
const MOST_LINES_IN_KEY: usize = 14;
const LONGEST_GIST: usize = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// From the book.
    pub(super) title: Option<String>,
    pub(super) credit: Option<String>,
    /// The task, and then the rules.
    pub(super) statement: Vec<String>,
    /// SVG that its library has escaped.
    pub(super) figure: Option<String>,
    /// The boards and tables of a puzzle that has no picture.
    pub(super) block: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solved {
    pub(super) headline: String,
    pub(super) gist: Option<String>,
    pub(super) figure: Option<String>,
    pub(super) block: Option<String>,
}

/// The runs of indented lines.
fn blocks(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let blocks = text.split("\n\n").map(|part| part.lines().filter_map(|it| it.strip_prefix("  ")));
    blocks.map(Vec::from_iter).filter(|lines| !lines.is_empty())
}

impl Exercise {
    pub fn of(puzzle: &Puzzle, entry: Option<&Entry>) -> Self {
        let (report, figure) = (puzzle.0.show(), puzzle.figure());
        let mut statement = report.prose().to_vec();
        if let Some(entry) = entry {
            statement.splice(..statement.len().min(1), [entry.statement.clone()]);
        }
        let text = report.into_text();
        let block = Vec::from_iter(blocks(&text).map(|lines| lines.join("\n"))).join("\n\n");
        Self {
            title: entry.map(|entry| entry.title.clone()),
            credit: entry.map(|entry| entry.credit.clone()),
            statement,
            block: Some(block).filter(|block| figure.is_none() && !block.is_empty()),
            figure,
        }
    }
}

impl Solved {
    /// The headline, and the first there is of the family's gist, its picture and its first table.
    /// An explanation is given whole.
    fn of(answer: &Answer, is_whole: bool) -> Self {
        let report = answer.report();
        let gist = report.gist().filter(|_| !is_whole).map(|gist| match gist.len() {
            ..=LONGEST_GIST => gist.to_owned(),
            _ => format!("{}… (abridged)", &gist[..gist.floor_char_boundary(LONGEST_GIST)]),
        });
        let text = report.into_text();
        let (headline, rest) = text.split_once('\n').unwrap_or((&text, ""));
        let scene = (gist.is_none() && !is_whole).then(|| answer.scene()).flatten();
        let figure = scene.filter(|scene| scene.is_one_picture()).map(|scene| scene.figure());
        let abridged = |mut lines: Vec<&str>| {
            if lines.len() > MOST_LINES_IN_KEY {
                lines.splice(MOST_LINES_IN_KEY.., ["(abridged)"]);
            }
            lines.join("\n")
        };
        let block = match is_whole {
            true => Some(rest.trim_matches('\n').to_owned()),
            false => {
                blocks(rest).next().filter(|_| gist.is_none() && figure.is_none()).map(abridged)
            }
        };
        Self { headline: headline.into(), gist, figure, block }
    }
}

impl Line {
    pub fn exercise(&self) -> Exercise {
        Exercise::of(&self.puzzle, self.entry)
    }

    /// Giving up is an error here, since a key must have every answer.
    pub fn solved(&self, run: &Run) -> Result<Solved, Error> {
        let run = self.seed.into_iter().fold(run.clone(), Run::with_seed);
        let answer = crate::puzzle::solve(&self.puzzle, &run)?;
        answer
            .stop()
            .map_or_else(|| Ok(Solved::of(&answer, run.explains())), |it| Err(Error::stop(it)))
    }
}
