//! Making puzzles, and laying them out to print.

use munchhausen_core::command::Line;
pub use munchhausen_core::deal::Deal;
use munchhausen_core::input::Source;
use munchhausen_core::sheet::Layout;
pub use munchhausen_core::sheet::Paper;

use crate::{CATALOG, Error, Run};

/// Deals as `baron deal` does from these words. The seed and the limits are the run's.
///
/// ```
/// use munchhausen::{Run, Sheet, deal};
///
/// let run = Run::new().with_seed(1);
/// let dealt = deal(["jugs", "-n", "6", "--level", "easy"], &run)?;
/// assert_eq!((dealt.puzzles.len(), &dealt.shortfall), (6, &None));
///
/// let sheet = Sheet::new(dealt.lines(), &run)?.with_title("Jugs");
/// assert!(sheet.html().contains("<svg") && sheet.key(&run)?.contains("the fewest possible"));
/// # Ok::<(), munchhausen::Error>(())
/// ```
pub fn deal(words: impl IntoIterator<Item = impl Into<String>>, run: &Run) -> Result<Deal, Error> {
    CATALOG.deal_words(&Vec::from_iter(words.into_iter().map(Into::into)), run)
}

/// A worksheet, as `baron sheet` lays it out.
pub struct Sheet {
    lines: Vec<Line>,
    layout: Layout,
}

impl Sheet {
    /// Each line is a puzzle, as the words that follow `baron`.
    pub fn new(lines: impl IntoIterator<Item = impl AsRef<str>>, run: &Run) -> Result<Self, Error> {
        let text = String::from_iter(lines.into_iter().map(|line| format!("{}\n", line.as_ref())));
        let lines = CATALOG.lines_in(&Source::typed("the list", &text), run)?;
        Ok(Self { lines, layout: Layout::default() })
    }

    /// The heading of each page.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.layout.title = title.into();
        self
    }

    /// So many puzzles on a page, from 1 to 12.
    pub fn with_per_page(mut self, puzzles: usize) -> Self {
        self.layout.per_page = puzzles;
        self
    }

    /// It is A4 otherwise.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.layout.paper = paper;
        self
    }

    /// The pupils' pages.
    pub fn html(&self) -> String {
        self.layout.sheet(&Vec::from_iter(self.lines.iter().map(Line::exercise)))
    }

    /// The answers. It is an error if the solver gives up on one.
    pub fn key(&self, run: &Run) -> Result<String, Error> {
        let answers = self.lines.iter().map(|line| line.solved(run));
        Ok(self.layout.key(&answers.collect::<Result<Vec<_>, _>>()?))
    }
}
