//! Edge lists in CSV: `from,to[,length]`, with or without a header.

use csv::StringRecord;
use dashu_int::UBig;
use munchhausen_core::Error;
use munchhausen_core::input::spreadsheet::{self, filled, rows};
use munchhausen_core::input::{Allowance, Source};
use rustc_hash::FxHashMap;

use super::super::labyrinth::{Ends, Labyrinth, Plan};
use super::super::network::{Edge, Network, plain_name};
use super::decimal::{self, Length};

/// How far down a header is looked for.
pub(super) const MOST_TITLE_ROWS: usize = 10;
const MOST_EDGES: usize = 20_000_000;
/// What an edge and a node cost in the list and in the network, besides the name.
const EDGE_BYTES: usize = 56;
const NODE_BYTES: usize = 110;
const END_TITLES: [[&str; 2]; 9] = [
    ["from", "to"],
    ["source", "target"],
    ["source", "destination"],
    ["origin", "destination"],
    ["src", "dst"],
    ["src", "dest"],
    ["node1", "node2"],
    ["fromnode", "tonode"],
    ["fromid", "toid"],
];
const LENGTH_TITLES: [&str; 6] = ["length", "distance", "weight", "cost", "dist", "time"];

/// Which fields of a row hold what.
#[derive(Clone, Copy)]
struct Columns {
    ends: [usize; 2],
    length: Option<usize>,
    /// A row with anything in a later field is refused.
    count: usize,
}

const UNTITLED: Columns = Columns { ends: [0, 1], length: Some(2), count: 3 };

struct List<'a> {
    source: &'a Source,
    delimiter: u8,
    nodes: FxHashMap<String, u32>,
    edges: Vec<Edge>,
    /// For each edge, the decimal places of its length.
    decimals: Vec<u8>,
    /// The point or comma that the lengths have used so far.
    decimal_mark: Option<char>,
}

pub(super) fn read(
    source: &Source,
    directed: bool,
    allowance: &mut Allowance<'_>,
) -> Result<Labyrinth, Error> {
    let delimiter = spreadsheet::separator(source.text())?;
    let (nodes, edges, decimals) = Default::default();
    let mut list = List { source, delimiter, nodes, edges, decimals, decimal_mark: None };
    let mut reader = rows(source.text(), delimiter);
    let opening: Vec<StringRecord> =
        reader.records().flatten().filter(is_content).take(MOST_TITLE_ROWS).collect();
    let header = opening.iter().enumerate().find_map(|(at, row)| {
        // Below other edges, a bare `source,target` is an edge too.
        let is_below_titles = opening[..at].iter().all(|above| filled(above) < 2);
        titles(row).filter(|_| is_below_titles || filled(row) > 2).map(|found| (at + 1, found))
    });
    // With other titles, the first row is a header unless its words turn out to be nodes.
    let other_header = opening.first().filter(|row| {
        header.is_none()
            && row.get(2).is_some_and(|title| title.trim().starts_with(char::is_alphabetic))
    });
    let (skipped, columns) = match (header, other_header) {
        (Some(header), _) => header,
        (None, Some(row)) => (1, Columns { count: row.len(), ..UNTITLED }),
        (None, None) => (0, UNTITLED),
    };
    opening[skipped..].iter().try_for_each(|row| list.add(row, columns))?;
    let mut row = StringRecord::new();
    while reader.read_record(&mut row).map_err(|cause| Error::new(cause.to_string()))? {
        if is_content(&row) {
            let known = list.nodes.len();
            list.add(&row, columns)?;
            let new_nodes = list.nodes.len() - known;
            allowance.spend(EDGE_BYTES + new_nodes * (NODE_BYTES + row.as_slice().len()))?;
        }
    }
    if let Some(row) = other_header {
        let is_node = |name| list.nodes.contains_key(&plain_name(name));
        let has_length_title = LENGTH_TITLES.iter().any(|known| title(&row[2]).starts_with(known));
        if !has_length_title && (list.edges.is_empty() || row.iter().take(2).any(is_node)) {
            list.add(row, columns)?;
        }
    }
    if list.edges.is_empty() {
        return Err(Error::new(format!("{} holds no edges", source.name())));
    }
    Ok(Labyrinth { plan: Plan::Network(list.into_network(directed)), ends: Ends::default() })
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

fn title(field: &str) -> String {
    field.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The columns, if this row is a header whose titles are known.
fn titles(row: &StringRecord) -> Option<Columns> {
    let titles: Vec<String> = row.iter().map(title).collect();
    let column = |name| titles.iter().position(|title| title == name);
    let ends = END_TITLES.iter().find_map(|[from, to]| Some([column(from)?, column(to)?]))?;
    let others = || (0..titles.len()).filter(|at| !ends.contains(at) && !titles[*at].is_empty());
    let named = |name| others().find(|&at| titles[at].starts_with(name));
    let third = (ends[0].max(ends[1]) == 1).then_some(2);
    let length = LENGTH_TITLES.iter().find_map(named).or(third).or_else(|| others().next_back());
    let is_edge =
        length.and_then(|at| row.get(at)).is_some_and(|word| decimal::read(word.trim()).is_ok());
    (!is_edge).then_some(Columns { ends, length, count: titles.len().max(3) })
}

impl List<'_> {
    fn add(&mut self, row: &StringRecord, columns: Columns) -> Result<(), Error> {
        if self.edges.len() == MOST_EDGES {
            return Err(Error::past_limit("the number of edges", MOST_EDGES));
        }
        let field = |at: usize| row.get(at).unwrap_or_default().trim();
        if let Some(extra) = (columns.count..row.len()).map(field).find(|word| !word.is_empty()) {
            let message = format!("this row has more than {} fields", columns.count);
            return Err(self.error(row, extra, message).with_help(
                "write from,to,length, with a decimal point; quote a name that holds a comma",
            ));
        }
        let [from, to] = columns.ends.map(field);
        if from.contains('\n') || to.contains('\n') {
            return Err(self.error(row, "\"", "a quotation mark is not closed on its line".into()));
        }
        if from.is_empty() || to.is_empty() {
            let error = self.error(row, "", "an edge needs two nodes".into());
            return Err(error.with_help("write from,to or from,to,length"));
        }
        let length = match columns.length.map_or("", field) {
            "" => Length { digits: UBig::ONE, decimals: 0 },
            word => self
                .length(word)
                .map_err(|reason| self.error(row, word, format!("the length `{word}` {reason}")))?,
        };
        let (from, to) = (self.node(from), self.node(to));
        self.edges.push(Edge { from, to, length: length.digits });
        self.decimals.push(length.decimals as u8);
        Ok(())
    }

    fn length(&mut self, word: &str) -> Result<Length, String> {
        let length = decimal::read(word)?;
        let Some(mark) = word.chars().find(|sign| matches!(sign, '.' | ',')) else {
            return Ok(length);
        };
        if mark == ',' && self.delimiter != b';' && decimal::may_part_thousands(word, mark) {
            return Err("is ambiguous: write a decimal point, and no mark between thousands".into());
        }
        if *self.decimal_mark.get_or_insert(mark) != mark {
            return Err("is ambiguous: the lengths mix decimal points and decimal commas".into());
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

    fn into_network(mut self, directed: bool) -> Network {
        let finest = self.decimals.iter().copied().max().unwrap_or(0);
        let powers: Vec<UBig> = (0..=finest).map(|n| UBig::from(10_u8).pow(n.into())).collect();
        for (edge, decimals) in self.edges.iter_mut().zip(self.decimals) {
            edge.length *= &powers[usize::from(finest - decimals)];
        }
        let mut names = vec![String::new(); self.nodes.len()];
        self.nodes.into_iter().for_each(|(name, node)| names[node as usize] = name);
        Network::new(names, self.edges, finest.into(), directed)
    }
}
