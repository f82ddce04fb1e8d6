//! Small pieces of prose and of aligned text.

use unicode_width::UnicodeWidthStr;

pub struct Column {
    pub width: usize,
    pub right: bool,
}

pub fn aligned(cells: &[impl AsRef<str>], columns: &[Column]) -> String {
    let cells = cells.iter().zip(columns).map(|(cell, column)| {
        let cell = cell.as_ref();
        let padding = " ".repeat(column.width.saturating_sub(cell.width()));
        if column.right { padding + cell } else { format!("{cell}{padding}") }
    });
    joined(cells, "  ").trim_end().to_owned()
}

/// With spaces after it, up to `width` columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// "1 coin", "2 coins".
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Whether a character could steer a terminal, turn the text round it, or break a picture's XML.
pub(crate) fn is_unfit(sign: char) -> bool {
    let is_direction = matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (sign.is_control() && sign != '\n' && sign != '\t')
        || is_direction
        || matches!(sign, '\u{fffe}' | '\u{ffff}')
}

/// Users' text, with an escape such as `\u{1b}` for each character that is unfit to show.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_unfit) {
        let fit = piece.trim_end_matches(is_unfit);
        shown += fit;
        shown.extend(piece[fit.len()..].escape_unicode());
    }
    shown
}

/// Words as one line that a shell splits into them again, with no more quotes than it needs.
pub fn shell_line(words: &[String]) -> String {
    let is_plain = |sign: char| sign.is_alphanumeric() || "+,-./:=@_%".contains(sign);
    let written = |word: &String| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.clone(),
        false => format!("'{}'", word.replace('\'', "'\\''")),
    };
    joined(words.iter().map(written), " ")
}
