//! The ways in which an edge list parts its fields.

use csv::{Position, StringRecord};
use munchhausen_core::Error;
use munchhausen_core::input::{Source, spreadsheet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How many rows are looked at to tell a list's syntax and its header.
pub(crate) const OPENING_ROWS: usize = 10;
const MOST_ATTRIBUTES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MazeSyntax")]
pub(crate) enum Syntax {
    Commas,
    Semicolons,
    Tabs,
    Spaces,
    /// `1 2 {'weight': 79}`, as networkx writes it.
    Attributes,
    /// `a 1 2 79`, as in the DIMACS shortest-path challenge.
    Dimacs,
}

pub(super) type Rows<'a> = Box<dyn FnMut(&mut StringRecord) -> Result<bool, Error> + 'a>;

impl Syntax {
    /// That of a list which is no spreadsheet's.
    pub fn of_spaced(text: &str) -> Option<Self> {
        if dimacs_arcs(text).is_some() {
            return Some(Self::Dimacs);
        }
        let opening = Vec::from_iter(uncommented(text).take(OPENING_ROWS));
        let first = opening.first()?;
        if first.ends_with('}') && words(first).nth(2).is_some_and(|it| it.starts_with('{')) {
            return Some(Self::Attributes);
        }
        let is_parted = |line: &&str| {
            words(line).nth(1).is_some()
                && !line.contains(['#', '█', '|', '\t'])
                && words(line).all(|it| it.starts_with('(') || !it.contains([',', ';']))
        };
        opening.iter().all(is_parted).then_some(Self::Spaces)
    }

    pub fn of_sheet(text: &str) -> Result<Self, Error> {
        Ok(match spreadsheet::separator(text)? {
            b';' => Self::Semicolons,
            b'\t' => Self::Tabs,
            _ => Self::Commas,
        })
    }

    /// What reads the next row that has content, and says if there was one. `titles` give each
    /// attribute its column.
    pub(super) fn rows<'a>(self, source: &'a Source, titles: &'a [String]) -> Rows<'a> {
        let separator = match self {
            Self::Commas => b',',
            Self::Semicolons => b';',
            Self::Tabs => b'\t',
            _ => return self.spaced_rows(source, titles),
        };
        let mut reader = spreadsheet::rows(source.text(), separator);
        Box::new(move |row| {
            while reader.read_record(row).map_err(|cause| Error::new(cause.to_string()))? {
                if is_content(row) {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }

    fn spaced_rows<'a>(self, source: &'a Source, titles: &'a [String]) -> Rows<'a> {
        let is_remark = move |line: &str| self == Self::Dimacs && line.starts_with(['c', 'p']);
        let mut lines = uncommented(source.text()).filter(move |line| !is_remark(line));
        Box::new(move |row| {
            let Some(line) = lines.next() else { return Ok(false) };
            let (mut words, mut position) = (words(line), Position::new());
            position.set_byte((line.as_ptr().addr() - source.text().as_ptr().addr()) as u64);
            row.clear();
            row.set_position(Some(position));
            if self == Self::Dimacs && words.next() != Some("a") {
                return Err(source.error_in(line, "a line of a DIMACS graph opens with c, p or a"));
            }
            if self == Self::Attributes {
                row.extend(words.by_ref().take(2));
                let given = words.next().and_then(attributes).ok_or_else(|| {
                    source.error_in(line, "this row does not end in {…}, as the first does")
                })?;
                let value = |title| given.iter().find(|it| it.0 == title).map_or("", |it| it.1);
                row.extend(titles.iter().skip(2).map(value));
            }
            row.extend(words.map(unquoted));
            Ok(true)
        })
    }
}

/// The number of arcs that the line `p sp NODES ARCS` promises.
pub(super) fn dimacs_arcs(text: &str) -> Option<usize> {
    let problem = uncommented(text).find(|line| !line.starts_with('c'))?;
    match Vec::from_iter(problem.split_whitespace().take(5))[..] {
        ["p", "sp", _, arcs] => arcs.parse().ok(),
        _ => None,
    }
}

/// The two ends, and every attribute that any edge has.
pub(super) fn attribute_titles(text: &str) -> Result<Vec<String>, Error> {
    let mut titles = vec![String::from("from"), String::from("to")];
    for (key, _) in uncommented(text).filter_map(|it| attributes(words(it).nth(2)?)).flatten() {
        if !titles[2..].iter().any(|title| title == key) {
            titles.push(key.into());
        }
        if titles.len() > MOST_ATTRIBUTES + 2 {
            return Err(Error::past_limit("the number of attributes", MOST_ATTRIBUTES));
        }
    }
    Ok(titles)
}

fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Neither an empty row, nor a comment, nor a spreadsheet's `sep=;`.
fn is_content(row: &StringRecord) -> bool {
    let mut fields = row.iter().map(str::trim).filter(|field| !field.is_empty());
    match (fields.next(), fields.next()) {
        (Some(first), None) => !first.starts_with('#') && !first.starts_with("sep="),
        (Some(first), Some(_)) => !first.starts_with("# "),
        (None, _) => false,
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    parts(line, char::is_whitespace)
}

/// What the marks part, where they stand in no brackets and no quotes.
fn parts(text: &str, is_mark: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut last) = (0_usize, None, ' ');
    let parts = text.split(move |sign| {
        match (quote, sign) {
            (Some(open), _) => quote = quote.filter(|_| open != sign),
            (None, '"' | '\'') if !last.is_alphanumeric() => quote = Some(sign),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = sign;
        depth == 0 && quote.is_none() && is_mark(sign)
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

fn unquoted(word: &str) -> &str {
    let within = |mark| word.strip_prefix(mark)?.strip_suffix(mark);
    within('\'').or_else(|| within('"')).unwrap_or(word)
}

/// The keys and values of a dictionary as Python prints it, NumPy's `np.float64(7.5)` too.
fn attributes(word: &str) -> Option<Vec<(&str, &str)>> {
    let items = parts(word.strip_prefix('{')?.strip_suffix('}')?, |sign| sign == ',');
    items
        .map(|item| {
            let mut sides = parts(item, |sign| sign == ':');
            let (key, value) = (sides.next()?, sides.next()?);
            let wrapped = value.strip_prefix("np.").and_then(|it| it.split(['(', ')']).nth(1));
            Some((unquoted(key), unquoted(wrapped.unwrap_or(value))))
        })
        .collect()
}
