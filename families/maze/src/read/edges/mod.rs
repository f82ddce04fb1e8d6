//! Edge lists: a row for each edge, with its two nodes and perhaps its length.

mod columns;
pub(super) mod length;
mod rows;
mod titles;

use csv::StringRecord;
use dashu_int::UBig;
use munchhausen_core::Error;
use munchhausen_core::input::{Allowance, Source};
use rustc_hash::FxHashMap;

use crate::labyrinth::{Ends, Labyrinth, Plan};
use crate::network::{Edge, Network, plain_name};
pub(crate) use columns::{Columns, opening};
use length::Length;
pub(crate) use rows::{OPENING_ROWS, Syntax};

const MOST_EDGES: usize = 20_000_000;
/// What an edge and a node cost in the list and in the network, besides the name.
const EDGE_BYTES: usize = 64;
const NODE_BYTES: usize = 110;

pub(super) struct List<'a> {
    source: &'a Source,
    columns: &'a Columns,
    nodes: FxHashMap<String, u32>,
    edges: Vec<Edge>,
    /// For each edge, the decimal places of its length.
    decimals: Vec<u8>,
    /// The point or comma that the lengths have used so far, and whether one showed it to be decimal.
    mark: Option<(char, bool)>,
    /// The first row with a mark that may part thousands, and the first with no length.
    doubtful: Option<StringRecord>,
    blank: Option<StringRecord>,
    has_lengths: bool,
}

impl<'a> List<'a> {
    pub fn read(
        source: &'a Source,
        columns: &'a Columns,
        allowance: &mut Allowance<'_>,
    ) -> Result<Self, Error> {
        let (nodes, edges, decimals, mark, doubtful, blank, has_lengths) = Default::default();
        let mut list =
            Self { source, columns, nodes, edges, decimals, mark, doubtful, blank, has_lengths };
        let (mut next, mut row) =
            (columns.syntax.rows(source, &columns.titles), StringRecord::new());
        let mut above = columns.header_rows;
        while next(&mut row)? {
            if above > 0 {
                above -= 1;
                continue;
            }
            let known = list.nodes.len();
            list.add(&row)?;
            let new_nodes = list.nodes.len() - known;
            allowance.spend(EDGE_BYTES + new_nodes * (NODE_BYTES + row.as_slice().len()))?;
        }
        if list.edges.is_empty() {
            return Err(Error::new(format!("{} holds no edges", source.name())));
        }
        Ok(list)
    }

    /// Refuses what only the whole list shows to be ambiguous.
    pub fn settled(self) -> Result<Self, Error> {
        let columns = self.columns;
        if let Some(row) = self.blank.as_ref().filter(|_| self.has_lengths) {
            let error = self.error(row, "", "this edge has no length, and others have".into());
            return Err(
                error.with_help("fill it in, or give --length none to count each edge as 1")
            );
        }
        if let (Some(row), Some((_, false))) = (&self.doubtful, self.mark) {
            let word = field(row, columns.length);
            let message = format!("the length `{word}` is ambiguous: its mark may part thousands");
            let (whole, fraction) = (word.replace(['.', ','], ""), format!("{word}0"));
            return Err(self
                .error(row, word, message)
                .with_help(format!("write {whole}, or {fraction}")));
        }
        let [from, to] = columns.ends.map(|at| columns.title(at));
        let is_sure = titles::ends(&columns.titles).is_some_and(|(_, is_sure)| is_sure);
        if !is_sure && [from, to].iter().any(|title| self.nodes.contains_key(&plain_name(title))) {
            let length = columns.length.map_or("", |at| columns.title(at));
            let message =
                format!("the first row, `{from}` to `{to}`, names a node, so it may be no header");
            return Err(Error::new(message)
                .with_help(format!("write a number for `{length}`, or the titles from and to")));
        }
        match rows::dimacs_arcs(self.source.text()).filter(|_| columns.syntax == Syntax::Dimacs) {
            Some(arcs) if arcs != self.edges.len() => Err(Error::new(format!(
                "{} promises {arcs} arcs, and holds {}",
                self.source.name(),
                self.edges.len()
            ))),
            _ => Ok(self),
        }
    }

    fn add(&mut self, row: &StringRecord) -> Result<(), Error> {
        if self.edges.len() == MOST_EDGES {
            return Err(Error::past_limit("the number of edges", MOST_EDGES));
        }
        let columns = self.columns;
        let count = match (columns.titles.len(), columns.length) {
            (0, Some(2)) => 3,
            (0, _) => usize::MAX,
            (titles, length) => titles.max(length.map_or(0, |at| at.saturating_add(1))),
        };
        if let Some(extra) = row.iter().skip(count).map(str::trim).find(|word| !word.is_empty()) {
            return Err(self
                .error(row, extra, format!("this row has more than {count} fields"))
                .with_help(
                    "write from,to,length, with a decimal point; quote a name that holds a comma",
                ));
        }
        let [from, to] = columns.ends.map(|at| field(row, Some(at)));
        if from.contains('\n') || to.contains('\n') {
            return Err(self.error(row, "\"", "a quotation mark is not closed on its line".into()));
        }
        if from.is_empty() || to.is_empty() {
            let error = self.error(row, "", "an edge needs two nodes".into());
            return Err(error.with_help("write from,to or from,to,length"));
        }
        let length = self.length(row)?;
        let is_one_way = match (columns.direction, field(row, columns.direction)) {
            (None, _) => columns.syntax == Syntax::Dimacs,
            (Some(at), word) => titles::is_one_way(columns.title(at), word).ok_or_else(|| {
                self.error(
                    row,
                    word,
                    format!("{} does not say if this edge is one-way", columns.name(at)),
                )
            })?,
        };
        let (from, to) = (self.node(from), self.node(to));
        self.edges.push(Edge { from, to, length: length.digits, is_one_way });
        self.decimals.push(length.decimals as u8);
        Ok(())
    }

    fn length(&mut self, row: &StringRecord) -> Result<Length, Error> {
        let word = field(row, self.columns.length);
        if word.is_empty() {
            self.blank.get_or_insert_with(|| row.clone());
            return Ok(Length { digits: UBig::ONE, decimals: 0 });
        }
        let length = length::read(word).map_err(|reason| {
            let error = self.error(row, word, format!("the length `{word}` {reason}"));
            if self.edges.is_empty()
                && self.columns.titles.is_empty()
                && word.starts_with(char::is_alphabetic)
            {
                return error.with_help(format!(
                    "if this row is a header, give --length \"{word}\" or --length none"
                ));
            }
            error
        })?;
        self.has_lengths = true;
        let Some(mark) = word.chars().find(|sign| matches!(sign, '.' | ',')) else {
            return Ok(length);
        };
        // Where the comma is the decimal mark, spreadsheets part their cells by semicolons or tabs.
        let is_local =
            mark == ',' || matches!(self.columns.syntax, Syntax::Semicolons | Syntax::Tabs);
        let is_doubtful = is_local && length::may_part_thousands(word, mark);
        let (first, is_decimal) = self.mark.get_or_insert((mark, false));
        *is_decimal |= !is_doubtful;
        if *first != mark {
            let message = "is ambiguous: the lengths mix decimal points and decimal commas";
            return Err(self.error(row, word, format!("the length `{word}` {message}")));
        }
        if is_doubtful {
            self.doubtful.get_or_insert_with(|| row.clone());
        }
        Ok(length)
    }

    fn node(&mut self, name: &str) -> u32 {
        if let Some(&node) = self.nodes.get(name) {
            return node;
        }
        let next = self.nodes.len() as u32;
        let name = if name.is_ascii() { name.to_owned() } else { plain_name(name) };
        *self.nodes.entry(name).or_insert(next)
    }

    /// Points at the last `word` in the row's line, or else at all of the line.
    fn error(&self, row: &StringRecord, word: &str, message: String) -> Error {
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let rest = self.source.text().get(start..).unwrap_or_default();
        let line = rest.lines().find(|line| !line.is_empty()).unwrap_or(rest);
        let found = line.rfind(word).filter(|_| !word.is_empty());
        self.source.error_in(found.map_or(line, |at| &line[at..at + word.len()]), message)
    }

    pub fn into_labyrinth(mut self, is_directed: bool) -> Labyrinth {
        let finest = self.decimals.iter().copied().max().unwrap_or(0);
        let powers: Vec<UBig> = (0..=finest).map(|n| UBig::from(10_u8).pow(n.into())).collect();
        for (edge, decimals) in self.edges.iter_mut().zip(self.decimals) {
            edge.length *= &powers[usize::from(finest - decimals)];
            edge.is_one_way |= is_directed;
        }
        let mut names = vec![String::new(); self.nodes.len()];
        self.nodes.into_iter().for_each(|(name, node)| names[node as usize] = name);
        let network = Network::new(names, self.edges, finest.into(), self.has_lengths);
        Labyrinth { plan: Plan::Network(network), ends: Ends::default() }
    }
}

fn field(row: &StringRecord, column: Option<usize>) -> &str {
    column.and_then(|at| row.get(at)).unwrap_or_default().trim()
}
