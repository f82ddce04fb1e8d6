//! Text that remembers where it came from, so that an error can point into it.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use super::decode::{Decoded, decode};
use super::spreadsheet;
use crate::Error;
use crate::error::Place;
use crate::text::printable;

/// Characters shown on each side of an error, and the most that are marked.
const EXCERPT_REACH: usize = 36;

#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    text: Arc<String>,
    first_line: usize,
    typed: bool,
    /// The field that its errors blame.
    field: Option<&'static str>,
}

impl Source {
    /// Text from the command line. `name` says what it is: "the board", "--goal".
    pub fn typed(name: &str, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.into(), text: text.into(), first_line: 1, typed: true, field: None }
    }

    /// The value of the option `--name`.
    pub fn option(name: &'static str, text: &str) -> Self {
        Self::typed(&format!("--{name}"), text).of_field(name)
    }

    pub fn of_field(self, name: &'static str) -> Self {
        Self { field: Some(name), ..self }
    }

    /// A file's bytes: UTF-8, or UTF-16 with a byte-order mark. Every line end becomes `\n`.
    pub fn decode(name: &str, bytes: impl BufRead) -> Result<Self, Error> {
        let Decoded { text, is_whole } = decode(bytes).map_err(|cause| unreadable(name, &cause))?;
        let end = text.len();
        let source =
            Self { name: name.into(), text: text.into(), first_line: 1, typed: false, field: None };
        if is_whole {
            return Ok(source);
        }
        Err(source
            .error(end..end, format!("{name} is not UTF-8 text"))
            .with_help("save it again as plain text or CSV, with the encoding UTF-8"))
    }

    /// Without what is no part of the contents: a spreadsheet's first line, the byte-order marks of
    /// files that were joined, and the Ctrl-Z with which Windows' `copy` ends them.
    pub fn tidied(self) -> Self {
        let mut text = Arc::unwrap_or_clone(self.text);
        if let Some(first) = text.lines().next().filter(|line| spreadsheet::is_preamble(line)) {
            text.drain(..first.len());
        }
        if text.contains("\n\u{feff}") {
            text = text.replace("\n\u{feff}", "\n");
        }
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Self { text: text.into(), ..self }
    }

    /// Another text under the same name.
    pub fn with_text(&self, text: String) -> Self {
        Self { text: text.into(), name: self.name.clone(), ..*self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this is the puzzle itself, where `/` may part rows, and not a file's contents.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// Each line with something on it and its number, without a spreadsheet's padding.
    pub fn filled_lines(&self) -> impl Iterator<Item = (&str, usize)> {
        let lines = self.text.lines().map(spreadsheet::unpadded).zip(self.first_line..);
        lines.filter(|(line, _)| !line.is_empty())
    }

    /// One of those, as typed text whose errors carry the file's line number.
    pub fn typed_line(&self, (line, first_line): (&str, usize)) -> Self {
        Self { first_line, typed: true, ..self.with_text(line.into()) }
    }

    /// An error that points at `part`, a slice of [`Source::text`].
    pub fn error_in(&self, part: &str, message: impl AsRef<str>) -> Error {
        self.point(Error::new(message), part)
    }

    /// Makes an error point at `part`, a slice of [`Source::text`].
    pub fn point(&self, error: Error, part: &str) -> Error {
        match part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()) {
            Some(start) if start <= self.text.len() => {
                self.located(error, start..start + part.len())
            }
            _ => error,
        }
    }

    /// Makes an error that points nowhere point at the whole of this text.
    pub fn claim(&self, error: Error) -> Error {
        match error.place() {
            Some(_) => error,
            None => self.located(error, 0..self.text.len()),
        }
    }

    /// An error that points at these bytes of [`Source::text`].
    pub fn error(&self, span: Range<usize>, message: impl AsRef<str>) -> Error {
        self.located(Error::new(message), span)
    }

    fn located(&self, error: Error, span: Range<usize>) -> Error {
        self.field.into_iter().fold(error.at(self.place(span)), Error::in_field)
    }

    fn place(&self, span: Range<usize>) -> Place {
        let (before, rest) = self.text.split_at(self.text.floor_char_boundary(span.start));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, tail) = rest.split_at(rest.floor_char_boundary(span.len()));

        let column = lead.chars().count();
        let near: String = lead.chars().skip(column.saturating_sub(EXCERPT_REACH)).collect();
        let mut excerpt = printable(&near);
        if column > EXCERPT_REACH {
            excerpt.insert(0, '…');
        }
        let start = excerpt.len();
        excerpt += &clipped(marked, 2 * EXCERPT_REACH);
        let span = start..excerpt.len();
        excerpt += &clipped(tail, EXCERPT_REACH);

        let line = self.first_line + before.matches('\n').count();
        let name = printable(&self.name);
        Place { name, line, column: column + 1, excerpt, span }
    }
}

pub(super) fn unreadable(name: &str, cause: &std::io::Error) -> Error {
    Error::new(format!("cannot read {name}: {cause}"))
}

fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

pub fn plain_signs(text: &str) -> String {
    text.chars().map(plain_sign).collect()
}

/// The ASCII character that a typographer's sign stands for; any other is left as it is.
pub fn plain_sign(sign: char) -> char {
    match sign {
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' => '*',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '÷' | '∕' | '⁄' => '/',
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        // The full-width forms that East Asian keyboards type.
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
        _ => sign,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_what_windows_saves() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Source::decode("f", &utf16[..]).unwrap().text(), "é\nb");
        assert_eq!(Source::decode("f", &b"\xef\xbb\xbfa\rb"[..]).unwrap().text(), "a\nb");
    }

    #[test]
    fn points_at_a_byte_that_is_not_utf8() {
        let error = Source::decode("f", &b"ab\nc\xe9d"[..]).unwrap_err();
        assert_eq!(error.position(), Some((2, 2)));
    }

    #[test]
    fn cuts_a_long_line_around_the_error() {
        let source = Source::typed("t", &format!("{}X{}", "é".repeat(500), "b".repeat(500)));
        let error = source.error_in(&source.text()[1000..1001], "no");
        let place = error.place().unwrap();
        assert_eq!((place.column, &place.excerpt[place.span.clone()]), (501, "X"));
        assert!(place.excerpt.chars().count() < 80);
    }
}
