//! Any question of any family, asked by its fields.

use munchhausen_core::request::Job;

use crate::{CATALOG, Error, Form, Puzzle, Run};

/// The names of the families.
pub fn families() -> impl Iterator<Item = &'static str> {
    CATALOG.names()
}

/// A family's questions and their fields.
pub fn form(family: &str) -> Result<Form, Error> {
    CATALOG.form(family)
}

/// A question of a family's [`form`], and the values of its fields.
///
/// ```
/// use munchhausen::{Ask, Run, solve};
///
/// let run = Run::new();
/// let ask = Ask::new("blocks", "positions").with("puzzle", "AB./...").with("metric", "step");
/// assert_eq!(solve(&ask.puzzle(&run)?, &run)?.value(), "15");
///
/// let error = Ask::new("jugs", "want").with("capacities", "5 3").with("want", "x").puzzle(&run);
/// assert_eq!(error.unwrap_err().field(), Some("want"));
/// # Ok::<(), munchhausen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ask {
    family: String,
    question: String,
    values: Vec<(String, String)>,
}

impl Ask {
    /// With no field given yet.
    pub fn new(family: &str, question: &str) -> Self {
        Self { family: family.into(), question: question.into(), values: Vec::new() }
    }

    /// Gives a field a value, as it would be typed, or a flag `true`. A field that takes several
    /// values is given once for each.
    pub fn with(mut self, field: &str, value: impl ToString) -> Self {
        self.values.push((field.into(), value.to_string()));
        self
    }

    /// The words that ask the command the same.
    pub fn words(&self) -> Result<Vec<String>, Error> {
        form(&self.family)?.words(&self.question, &self.values)
    }

    /// The one puzzle that is asked for.
    pub fn puzzle(&self, run: &Run) -> Result<Puzzle, Error> {
        Puzzle::from_words(self.words()?, run)
    }

    /// The table that is asked for, by a range in place of a number or by the field `each`.
    pub fn table(&self, run: &Run) -> Result<Table, Error> {
        Table::from_words(self.words()?, run)
    }
}

/// The puzzles of a range, or of the lines of a file.
///
/// ```
/// use munchhausen::{Ask, Run, solve};
///
/// let (run, mut terms) = (Run::new(), Vec::new());
/// for row in Ask::new("fold", "count").with("size", "3..5").table(&run)?.rows() {
///     let (label, puzzle) = row?;
///     terms.push(format!("{label}: {}", solve(&puzzle, &run)?.value()));
/// }
/// assert_eq!(terms, ["3: 6", "4: 16", "5: 50"]);
/// # Ok::<(), munchhausen::Error>(())
/// ```
pub struct Table(Job);

impl Table {
    /// The table that `baron` would read from these words, such as `["place", "1..12"]`.
    pub fn from_words(
        words: impl IntoIterator<Item = impl Into<String>>,
        run: &Run,
    ) -> Result<Self, Error> {
        Ok(Self(CATALOG.request(words.into_iter().map(Into::into).collect(), run)?.job))
    }

    /// Each puzzle, read when its turn comes, with its number in the range or its line of the file.
    /// Where nothing varies there is one row, with an empty label.
    pub fn rows(&self) -> impl Iterator<Item = Result<(String, Puzzle), Error>> {
        let rows: Box<dyn Iterator<Item = _>> = match &self.0 {
            Job::One(puzzle) => Box::new(std::iter::once((String::new(), Ok(puzzle.clone())))),
            Job::Table(table) => Box::new(table.labels().zip(table.puzzles())),
            Job::Each(each) => Box::new(each.puzzles()),
        };
        rows.map(|(label, puzzle)| Ok((label, Puzzle(puzzle?))))
    }
}
