//! What a spreadsheet adds when it saves text: quotes round the cells, separators that pad every
//! row to one length, a line that names the separator, and its own error values.

use std::ops::Range;

use csv::StringRecord;

use super::Source;
use crate::Error;
use crate::text::joined;

const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// The reader keeps a word for each cell of a row, however empty.
const MOST_SEPARATORS: usize = 1_000_000;
const ERRORS: [&str; 10] =
    ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!", "SPILL!", "CALC!", "ERROR!"];

/// The rows of a text, which may differ in length. Blank lines are passed over.
pub fn rows(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The one that parts the most of the first rows. A comma comes last, as it may be a decimal mark.
pub fn separator(text: &str) -> Result<u8, Error> {
    refuse_long_rows(text)?;
    let parted = |&separator: &u8| {
        let first = rows(text, separator).into_records().take(100).flatten();
        first.filter(|row| filled(row) > 1).count()
    };
    Ok([b',', b'\t', b';'].into_iter().max_by_key(parted).unwrap_or(b','))
}

/// How many cells of a row hold something.
pub fn filled(row: &StringRecord) -> usize {
    cells(row).filter(|cell| !cell.is_empty()).count()
}

fn cells(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().map(|cell| unquoted(cell.trim()).trim())
}

fn refuse_long_rows(text: &str) -> Result<(), Error> {
    let mut long_lines = text.lines().filter(|line| line.len() > MOST_SEPARATORS);
    match long_lines.any(|line| line.matches(SEPARATORS).nth(MOST_SEPARATORS).is_some()) {
        true => Err(Error::past_limit("the number of separators in a row", MOST_SEPARATORS)),
        false => Ok(()),
    }
}

/// A line without the empty cells at its ends and, if one cell is left, without its quotes.
pub fn unpadded(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let mut line = line.trim_matches(is_padding);
    while let Some(rest) = line.strip_prefix("\"\"").or_else(|| line.strip_suffix("\"\"")) {
        line = rest.trim_matches(is_padding);
    }
    unquoted(line).trim()
}

fn unquoted(cell: &str) -> &str {
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

/// Excel's `sep=;`, or the line with which PowerShell's `Export-Csv` opens.
pub(super) fn is_preamble(line: &str) -> bool {
    let separator = unquoted(line).strip_prefix("sep=");
    separator.is_some_and(|rest| rest.len() == 1 && rest.starts_with(SEPARATORS))
        || line.starts_with("#TYPE System.")
}

/// Whether the text opens with a cell such as `#N/A`, which is no comment.
pub fn opens_with_error(text: &str) -> bool {
    error_at_start(text).is_some()
}

fn error_at_start(text: &str) -> Option<&str> {
    let name = text.strip_prefix('#')?;
    let after = ERRORS.iter().find_map(|error| name.strip_prefix(error))?;
    let ends_cell = after.chars().next().is_none_or(|c| is_border(c) || c == ' ');
    ends_cell.then(|| &text[..text.len() - after.len()])
}

fn is_border(sign: char) -> bool {
    SEPARATORS.contains(&sign) || matches!(sign, '"' | '\n')
}

/// Where `#` opens a comment, a cell such as `#N/A` would silently take its row with it.
pub fn refuse_errors(source: &Source) -> Result<(), Error> {
    let text = source.text();
    let opens_cell = |&at: &usize| text[..at].chars().next_back().is_none_or(is_border);
    let mut cells = text.match_indices('#').map(|(at, _)| at).filter(opens_cell);
    match cells.find_map(|at| error_at_start(&text[at..])) {
        Some(cell) => Err(source.error_in(cell, format!("{cell} is a spreadsheet's error value"))),
        None => Ok(()),
    }
}

/// How a family's grid lies in a sheet, a cell to a cell.
pub struct GridInCells {
    /// Whether this can be the contents of one cell of the grid.
    pub is_cell: fn(&str) -> bool,
    /// What the family writes for an empty one.
    pub blank: &'static str,
    /// What it writes between two.
    pub gap: &'static str,
    /// Whether an empty row between others is a row of blanks, and not a blank line.
    pub has_empty_rows: bool,
}

impl GridInCells {
    /// The text in the family's own writing, whether or not it is a sheet.
    pub fn read(&self, source: Source) -> Source {
        self.rewritten(&source).unwrap_or(source)
    }

    /// The file in the family's own writing, line for line, if it is such a sheet. Its rows are then
    /// equally long, and each holds cells of the grid or else one cell of text.
    pub fn rewritten(&self, source: &Source) -> Option<Source> {
        let text = source.text();
        if source.is_typed() || refuse_long_rows(text).is_err() {
            return None;
        }
        let (separator, columns) = SEPARATORS.into_iter().find_map(|separator| {
            let is_used = text.contains(separator) || (separator == ',' && text.contains('"'));
            Some((separator as u8, is_used.then(|| self.columns(text, separator as u8))??))
        })?;
        let (mut rewritten, mut end) = (String::new(), 0);
        for row in rows(text, separator).into_records().flatten() {
            let skipped = text.as_bytes().get(row.position()?.byte() as usize..)?.iter().copied();
            rewritten.extend(skipped.take_while(|&byte| byte == b'\n').map(char::from));
            if let Some(words) = cells(&row).find(|cell| self.is_text(cell)) {
                rewritten += words;
            } else if filled(&row) > 0 || (self.has_empty_rows && end > 0) {
                let row = cells(&row).take(columns.end).skip(columns.start);
                rewritten +=
                    &joined(row.map(|it| if it.is_empty() { self.blank } else { it }), self.gap);
            }
            rewritten.push('\n');
            if filled(&row) > 0 {
                end = rewritten.len();
            }
        }
        rewritten.truncate(end);
        Some(source.with_text(rewritten))
    }

    /// From the first column that holds a cell of the grid to the last, if the text is a sheet.
    fn columns(&self, text: &str, separator: u8) -> Option<Range<usize>> {
        let (mut width, mut first, mut end) = (None, usize::MAX, 0);
        let is_blank = |row: &StringRecord| row.len() == 1 && filled(row) == 0;
        for row in rows(text, separator).into_records().flatten().filter(|row| !is_blank(row)) {
            let has_text = cells(&row).any(|cell| self.is_text(cell));
            let is_uneven = *width.get_or_insert(row.len()) != row.len();
            if is_uneven || (has_text && filled(&row) > 1) || row.as_slice().contains('\n') {
                return None;
            }
            for (column, _) in cells(&row).enumerate().filter(|(_, it)| !has_text && !it.is_empty())
            {
                (first, end) = (first.min(column), end.max(column + 1));
            }
        }
        Some(first.min(end)..end)
    }

    fn is_text(&self, cell: &str) -> bool {
        !cell.is_empty() && !(self.is_cell)(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> Option<String> {
        let is_cell = |cell: &str| cell.len() == 1;
        let grid = GridInCells { is_cell, blank: ".", gap: "", has_empty_rows: false };
        let source = Source::decode("f", text.as_bytes()).unwrap();
        grid.rewritten(&source).map(|source| source.text().to_owned())
    }

    #[test]
    fn takes_off_padding_and_quotes() {
        for line in ["A, B", ",A, B,,", "\"A, B\";;", "\"\",\" A, B\",\"\"", "\tA, B\t"] {
            assert_eq!(unpadded(line), "A, B");
        }
        assert_eq!(unpadded("\"A\",\"B\""), "\"A\",\"B\"");
        assert_eq!(unpadded("\"\";\"\""), "");
    }

    #[test]
    fn writes_a_grid_line_for_line() {
        let sheet = ";;;\n\"a; title\";;;\n;A;;\n;;\"B\";\n;;;\n;C;D;\n;;;\n";
        assert_eq!(rewritten(sheet).unwrap(), "\na; title\nA.\n.B\n\nCD\n");
    }

    #[test]
    fn leaves_other_text_alone() {
        for text in ["AB\nCD", "A,B\nC", "AB,C\nD,E"] {
            assert_eq!(rewritten(text), None);
        }
    }
}
