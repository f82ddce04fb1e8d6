//! An answer in words: lines and tables, as plain text.

use unicode_width::UnicodeWidthStr;

use crate::text::{Column, aligned, joined, padded, printable};

#[derive(Clone, Debug, Default)]
pub struct Report {
    text: String,
    /// The lines that are in no block, and that hold for a picture too.
    prose: Vec<String>,
    gist: Option<String>,
}

impl Report {
    /// Opens with the answer itself, in a sentence.
    pub fn new(headline: impl AsRef<str>) -> Self {
        let mut report = Self::default();
        report.line(headline);
        report
    }

    pub fn line(&mut self, line: impl AsRef<str>) -> &mut Self {
        self.prose.push(printable(line.as_ref()));
        self.aside(line)
    }

    /// A line that a picture or a worksheet leaves out, such as a legend of the text's own signs.
    pub fn aside(&mut self, line: impl AsRef<str>) -> &mut Self {
        self.text.push_str(printable(line.as_ref()).trim_end());
        self.text.push('\n');
        self
    }

    /// A line with a blank one before it.
    pub fn paragraph(&mut self, line: impl AsRef<str>) -> &mut Self {
        self.gap().line(line)
    }

    /// Indented lines set apart from the prose: a board, a list of moves.
    pub fn block(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        self.gap();
        for line in lines {
            self.aside(format!("  {}", line.as_ref()));
        }
        self
    }

    /// A block of columns. Those that hold only numbers are set to the right.
    pub fn table(&mut self, titles: &[&str], rows: &[Vec<String>]) -> &mut Self {
        let columns: Vec<Column> = (0..titles.len())
            .map(|index| {
                let cells = || rows.iter().filter_map(|row| row.get(index));
                let widest = cells().map(|cell| cell.width()).max().unwrap_or(0);
                let numeric = cells().all(|cell| !cell.contains(char::is_alphabetic));
                Column { width: widest.max(titles[index].width()), right: numeric }
            })
            .collect();
        let body = rows.iter().map(|row| aligned(row, &columns));
        self.block(std::iter::once(aligned(titles, &columns)).chain(body))
    }

    /// A block of `panels` side by side, each `pitch` wide. They have equally many lines.
    pub fn abreast(&mut self, panels: &[Vec<String>], pitch: usize) -> &mut Self {
        let line = |at: usize| joined(panels.iter().map(|panel| padded(&panel[at], pitch)), "");
        self.block((0..panels.first().map_or(0, Vec::len)).map(line))
    }

    pub fn gap(&mut self) -> &mut Self {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
        self
    }

    /// The solution in brief, for the key to a worksheet. It is no part of the text.
    pub fn sum_up(&mut self, gist: impl AsRef<str>) -> &mut Self {
        self.gist = Some(printable(gist.as_ref()));
        self
    }

    pub fn gist(&self) -> Option<&str> {
        self.gist.as_deref()
    }

    pub fn prose(&self) -> &[String] {
        &self.prose
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
