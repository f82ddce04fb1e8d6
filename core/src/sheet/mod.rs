//! Worksheets: numbered puzzles on pages, and their key.

mod exercise;

use askama::Template;

use crate::catalog::Catalog;
use crate::command::Line;
use crate::input::{Source, spreadsheet};
use crate::text::printable;
use crate::{Error, Run};
pub use exercise::{Exercise, Solved};

pub const STYLE: &str = include_str!("sheet.css");
pub const MOST_PER_PAGE: usize = 12;
const MOST_PUZZLES: usize = 1000;

/// The size of the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub title: String,
    /// From 1 to [`MOST_PER_PAGE`].
    pub per_page: usize,
    pub paper: Paper,
}

#[derive(Template)]
#[template(path = "document.html")]
struct Document<'a> {
    title: &'a str,
    paper: &'a str,
    /// From the templates below, which have escaped it.
    body: String,
}

#[derive(Template)]
#[template(path = "pages.html")]
struct Pages<'a> {
    title: &'a str,
    pages: Vec<&'a [Exercise]>,
    per_page: usize,
    columns: usize,
    is_numbered: bool,
}

#[derive(Template)]
#[template(path = "key.html")]
struct Key<'a> {
    title: &'a str,
    answers: &'a [Solved],
}

impl Default for Layout {
    fn default() -> Self {
        Self { title: "Puzzles".into(), per_page: 4, paper: Paper::default() }
    }
}

impl Layout {
    pub fn sheet(&self, exercises: &[Exercise]) -> String {
        let (title, per_page) = (&printable(&self.title), self.per_page.clamp(1, MOST_PER_PAGE));
        let columns = [4, 9].partition_point(|&least| least <= per_page) + 1;
        let pages = exercises.chunks(per_page).collect();
        self.document(title, Pages { title, pages, per_page, columns, is_numbered: true })
    }

    pub fn key(&self, answers: &[Solved]) -> String {
        let title = &format!("{}: answers", printable(&self.title));
        self.document(title, Key { title, answers })
    }

    fn document(&self, title: &str, body: impl ToString) -> String {
        let paper = match self.paper {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        };
        Document { title, paper, body: body.to_string() }.to_string()
    }
}

impl Exercise {
    /// A worksheet of its own, to stand in a document that has [`STYLE`].
    pub fn page(&self) -> String {
        let pages = vec![std::slice::from_ref(self)];
        Pages { title: "", pages, per_page: 1, columns: 1, is_numbered: false }.to_string()
    }
}

impl Catalog {
    /// The puzzles of a file that has the words of one on each line, and comments after `#`.
    pub fn lines_in(&'static self, file: &Source, run: &Run) -> Result<Vec<Line>, Error> {
        let is_comment = |line: &str| line.starts_with('#') && !spreadsheet::opens_with_error(line);
        let lines = || file.filled_lines().filter(|(line, _)| !is_comment(line));
        match lines().count() {
            0 => Err(Error::new(format!("{} holds no puzzle", file.name()))
                .with_help("`baron deal` prints such lines, as in `jugs 5 3 --want 4`")),
            1..=MOST_PUZZLES => {
                let run = &run.with_one_fresh_seed();
                let read = |line| {
                    let line = file.typed_line(line);
                    spreadsheet::refuse_errors(&line)?;
                    // An error may point into a part of the line, and then lacks its number.
                    let placed = |error| line.point(error, line.text());
                    self.line(line.text(), run).map_err(placed)
                };
                lines().map(read).collect()
            }
            _ => Err(Error::past_limit("the number of puzzles", MOST_PUZZLES)),
        }
    }
}
