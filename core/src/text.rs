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

/// Keeps users' text from steering a terminal or breaking a picture's XML.
pub fn printable(text: &str) -> String {
    let unfit = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.replace(unfit, "\u{fffd}")
}
