//! Which column of an edge list holds what. The first rows decide, or the user does.

use csv::StringRecord;
use munchhausen_core::Error;
use munchhausen_core::input::Source;
use munchhausen_core::input::spreadsheet::filled;
use munchhausen_core::text::listed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rows::{OPENING_ROWS, Syntax, attribute_titles};
use super::{length, titles};

/// Under the bare title `time`, a value with more digits may be a year or a timestamp.
const MOST_DIGITS_OF_DURATION: usize = 3;

/// How an edge list was read. Columns count from 0.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeColumns")]
pub(crate) struct Columns {
    pub syntax: Syntax,
    /// How many rows stand above the edges, besides comments and empty ones.
    pub header_rows: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub titles: Vec<String>,
    pub ends: [usize; 2],
    /// Without it, every edge has length 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// The one that says which edges lead one way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub direction: Option<usize>,
}

pub(crate) fn opening(
    source: &Source,
    syntax: Syntax,
    titles: &[String],
) -> Result<Vec<StringRecord>, Error> {
    let (mut next, mut row, mut rows) =
        (syntax.rows(source, titles), StringRecord::new(), Vec::new());
    while rows.len() < 2 * OPENING_ROWS && next(&mut row)? {
        rows.push(row.clone());
    }
    Ok(rows)
}

fn cells(row: &StringRecord) -> Vec<String> {
    row.iter().map(|cell| cell.trim().to_owned()).collect()
}

impl Columns {
    /// `chosen` is what the user gave as `--length`.
    pub fn choose(source: &Source, chosen: Option<&str>) -> Result<Self, Error> {
        let text = source.text();
        let syntax = Syntax::of_spaced(text).map_or_else(|| Syntax::of_sheet(text), Ok)?;
        let titles =
            if syntax == Syntax::Attributes { attribute_titles(text)? } else { Vec::new() };
        let rows = opening(source, syntax, &titles)?;
        let mut columns =
            Self { syntax, header_rows: 0, titles, ends: [0, 1], length: None, direction: None };
        if !matches!(syntax, Syntax::Attributes | Syntax::Dimacs) {
            columns.find_header(&rows, chosen);
        }
        let edges = &rows[columns.header_rows..];
        let width = edges.iter().map(StringRecord::len).fold(columns.titles.len(), usize::max);
        columns.direction = (0..columns.titles.len()).find(|&at| {
            values(edges, at).any(|value| titles::is_one_way(&columns.titles[at], value).is_some())
        });
        columns.length = match chosen {
            Some(word) => columns.named(word, width).map_err(|error| error.in_field("length"))?,
            None if columns.titles.is_empty() => Some(2),
            None => columns.only_length(edges, width)?,
        };
        Ok(columns)
    }

    fn find_header(&mut self, rows: &[StringRecord], chosen: Option<&str>) {
        let header = rows.iter().take(OPENING_ROWS).enumerate().find_map(|(at, row)| {
            let titles = cells(row);
            let is_first = rows[..at].iter().all(|above| filled(above) < 2);
            let has_number = titles.iter().any(|title| length::read(title).is_ok());
            let is_length = |title: &String| {
                titles::is_length(title) || chosen.is_some_and(|it| is_same(it, title))
            };
            let ends = match titles::ends(&titles) {
                // Below other edges, a bare `source,target` is an edge too.
                Some((ends, true)) if is_first || (filled(row) > 2 && !has_number) => ends,
                _ if !is_first || has_number || titles.len() < 3 => return None,
                Some((ends, _)) if filled(row) > 2 && ends != [0, 1] => ends,
                _ => {
                    let mut own = (0..titles.len())
                        .filter(|&at| !titles[at].is_empty() && !is_length(&titles[at]));
                    let is_indexed = titles[0].is_empty()
                        || (titles::is_name(&titles[0]) && own.clone().count() > 2);
                    let skipped = usize::from(is_indexed && !titles[0].is_empty());
                    (is_indexed || titles.iter().any(is_length))
                        .then_some([own.nth(skipped)?, own.next()?])?
                }
            };
            let is_edge =
                ends == [0, 1] && titles.get(2).is_some_and(|it| length::read(it).is_ok());
            (!is_edge).then_some((at + 1, titles, ends))
        });
        if let Some(header) = header {
            (self.header_rows, self.titles, self.ends) = header;
        }
    }

    /// By its title, or by its number from 1.
    fn named(&self, word: &str, width: usize) -> Result<Option<usize>, Error> {
        let titled = self.titles.iter().position(|title| title == word);
        let titled = titled.or_else(|| self.titles.iter().position(|title| is_same(title, word)));
        let numbered =
            word.parse().ok().filter(|it| (1..=width).contains(it)).map(|it: usize| it - 1);
        match titled.or(numbered) {
            _ if word.eq_ignore_ascii_case("none") => Ok(None),
            Some(at) if !self.ends.contains(&at) => Ok(Some(at)),
            Some(_) => Err(Error::new(format!("the column `{word}` holds nodes, not lengths"))),
            None => {
                let others = (0..width).filter(|at| !self.ends.contains(at));
                Err(Error::new(format!("the edge list has no column `{word}`"))
                    .with_help(self.offer(others)))
            }
        }
    }

    fn only_length(&self, edges: &[StringRecord], width: usize) -> Result<Option<usize>, Error> {
        let is_index = |at: usize| self.title(at).is_empty() && at < self.ends[0];
        let is_unused =
            |at| titles::plain(self.title(at)).is_empty() && values(edges, at).next().is_none();
        let others = Vec::from_iter((0..width).filter(|&at| {
            let is_known = self.ends.contains(&at) || self.direction == Some(at);
            !is_known && !is_index(at) && !is_unused(at) && !titles::is_name(self.title(at))
        }));
        let is_moment = |at| {
            let is_long =
                |it: &str| it.split(['.', ',']).any(|it| it.len() > MOST_DIGITS_OF_DURATION);
            titles::plain(self.title(at)) == "time" && values(edges, at).any(is_long)
        };
        let is_length = |&at: &usize| titles::is_length(self.title(at)) && !is_moment(at);
        let lengths = Vec::from_iter(others.iter().copied().filter(is_length));
        let names =
            |columns: &[usize]| listed(columns.iter().take(OPENING_ROWS).map(|&at| self.name(at)));
        let (message, offered) = match (&lengths[..], &others[..]) {
            (&[only], _) => return Ok(Some(only)),
            (_, []) => return Ok(None),
            ([], _) => (
                format!("no title names a length, but the edge list has {}", names(&others)),
                &others,
            ),
            _ => (format!("{} could each be the length", names(&lengths)), &lengths),
        };
        Err(Error::new(message).with_help(self.offer(offered.iter().copied())).in_field("length"))
    }

    fn offer(&self, columns: impl Iterator<Item = usize>) -> String {
        let word = |at: usize| match self.title(at) {
            "" => (at + 1).to_string(),
            title if title.contains(|sign: char| !sign.is_alphanumeric() && sign != '_') => {
                format!("\"{title}\"")
            }
            title => title.into(),
        };
        let offers: String =
            columns.take(OPENING_ROWS).map(|at| format!("--length {}, ", word(at))).collect();
        format!(
            "give {offers}{}--length none to count each edge as 1",
            if offers.is_empty() { "" } else { "or " }
        )
    }

    pub fn title(&self, at: usize) -> &str {
        self.titles.get(at).map_or("", String::as_str)
    }

    pub fn name(&self, at: usize) -> String {
        match self.title(at) {
            "" => format!("column {}", at.saturating_add(1)),
            title => format!("the column `{title}`"),
        }
    }

    /// The choices that were made, where there were any.
    pub fn words(&self, has_lengths: bool) -> Vec<String> {
        let length = match self.length.filter(|_| has_lengths) {
            Some(at) if at != 2 || !self.titles.is_empty() => {
                Some(format!("The lengths are {}.", self.name(at)))
            }
            Some(_) => None,
            None => Some("Each edge has length 1.".into()),
        };
        let direction = match self.direction {
            Some(at) => Some(format!("Edges lead one way where {} says so.", self.name(at))),
            None => (self.syntax == Syntax::Dimacs).then(|| "DIMACS arcs lead one way.".into()),
        };
        let [from, to] = self.ends.map(|at| self.name(at));
        let ends = (self.ends != [0, 1]).then(|| format!("An edge joins {from} to {to}."));
        [ends, length, direction].into_iter().flatten().collect()
    }
}

fn values(edges: &[StringRecord], at: usize) -> impl Iterator<Item = &str> {
    edges.iter().filter_map(move |row| row.get(at)).map(str::trim).filter(|it| !it.is_empty())
}

fn is_same(one: &str, other: &str) -> bool {
    !titles::plain(one).is_empty() && titles::plain(one) == titles::plain(other)
}
