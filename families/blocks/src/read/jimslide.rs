//! The files of Jim Leonard's solver Jimslide (js2): one `command: values` a line.

use std::collections::{BTreeMap, BTreeSet};

use munchhausen_core::Error;
use munchhausen_core::input::{Source, plain_sign};
use winnow::Parser;
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, eof, opt, preceded, repeat, separated_pair, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, rest, take_while};

use super::super::rules::{Board, Cell};
use super::super::setup::{EMPTY, Point, VACANT, WALL};
use super::super::{MOST_CELLS, MOST_PIECES};
use super::draft::Draft;

/// Each command, and an example of its values.
const COMMANDS: [(&str, &str); 10] = [
    ("xsize", "4"),
    ("ysize", "5"),
    ("wall", "(3,4)"),
    ("hwall", "1 (3,5)"),
    ("vwall", "8 (1,3)"),
    ("piece", "1 (0,0) (1,0)"),
    ("put", "1 (3,0) 'T'"),
    ("win", "1 (1,3)"),
    ("lockx", "1"),
    ("locky", "1"),
];
/// These say how Jimslide searches and prints, not what the puzzle is.
const SETTINGS: &str = "bigmem smallmem numthreads diskthreads cachepercent bigstorage \
    numworkfiles useletters uselabels hexprint nograph winonly noconcurrent cutoff directed \
    checkfulltree";

pub(super) fn is_jimslide(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split_once(':')).map(|(key, _)| key.trim());
    keys.any(|key| COMMANDS.iter().any(|(command, _)| command.eq_ignore_ascii_case(key)))
}

/// What follows a colon: perhaps a number, some pairs, perhaps a label, then only a remark.
fn values(text: &str) -> Option<(Option<i32>, Vec<Point>, Option<char>)> {
    fn integer(input: &mut &str) -> Result<i32, EmptyError> {
        let digits = (opt(one_of(['+', '-'])), digit1).take();
        delimited(space0, digits.parse_to::<i16>(), space0).map(i32::from).parse_next(input)
    }
    let plain = |c: char| if c.is_alphanumeric() { c } else { plain_sign(c) };
    let text: String = without_remark(text).chars().map(plain).collect();
    let pair = preceded(space0, delimited('(', separated_pair(integer, ',', integer), ')'));
    let quote = || one_of(['\'', '‘', '’']);
    let label = preceded(space0, delimited(quote(), any, quote()));
    let end = (take_while(0.., [' ', '\t', ';']), alt((eof, preceded(one_of(['!', '#']), rest))));
    terminated((opt(integer), repeat(0.., pair), opt(label)), end).parse(text.as_str()).ok()
}

/// js2 passes over words after the values. With a pair among them, they may be mistyped values.
fn without_remark(text: &str) -> &str {
    let opens = |&(at, first): &(usize, char)| {
        (first.is_alphabetic() || first == '/') && text[..at].ends_with([' ', '\t', ';', ')'])
    };
    let (values, remark) =
        text.split_at(text.char_indices().find(opens).map_or(text.len(), |it| it.0));
    let has_pair = remark.split('(').skip(1).any(|inside| inside.starts_with(char::is_numeric));
    if has_pair { text } else { values }
}

/// A `put` or a `win`.
struct Placing<'a> {
    line: &'a str,
    kind: i32,
    at: Point,
    label: Option<char>,
}

#[derive(Default)]
struct Commands<'a> {
    width: Option<i32>,
    height: Option<i32>,
    /// Each wall's line and its two corners.
    walls: Vec<(&'a str, Point, Point)>,
    shapes: BTreeMap<i32, BTreeSet<Point>>,
    puts: Vec<Placing<'a>>,
    wins: Vec<Placing<'a>>,
    locked_x: BTreeSet<i32>,
    locked_y: BTreeSet<i32>,
}

impl<'a> Commands<'a> {
    fn take(&mut self, line: &'a str, key: &str, text: &str) -> Result<(), String> {
        let Some((_, example)) = COMMANDS.iter().find(|(command, _)| *command == key) else {
            return match key {
                "xstep" | "ystep" => Err(format!("`{key}` is not supported: remove the line")),
                _ if SETTINGS.split(' ').any(|setting| setting == key) => Ok(()),
                _ => Err("this is not a Jimslide command".into()),
            };
        };
        let misspelt = || format!("`{key}` is written as in `{key}: {example}`");
        let (number, pairs, label) = values(text).ok_or_else(misspelt)?;
        match (key, number, pairs.as_slice(), label) {
            ("xsize", Some(width @ 1..), [], None) => self.width = Some(width),
            ("ysize", Some(height @ 1..), [], None) => self.height = Some(height),
            ("wall", None, &[at], None) => self.walls.push((line, at, at)),
            ("hwall", Some(y), &[(a, b)], None) => {
                self.walls.push((line, (a.min(b), y), (a.max(b), y)))
            }
            ("vwall", Some(x), &[(a, b)], None) => {
                self.walls.push((line, (x, a.min(b)), (x, a.max(b))))
            }
            ("piece", Some(0), ..) => return Err("type 0 stands for an empty cell".into()),
            ("piece", Some(kind), [_, ..], None) => {
                if self.shapes.insert(kind, pairs.into_iter().collect()).is_some() {
                    return Err(format!("type {kind} is defined twice"));
                }
            }
            ("put", Some(kind), &[at], _) => self.puts.push(Placing { line, kind, at, label }),
            ("win", Some(kind), &[at], None) => self.wins.push(Placing { line, kind, at, label }),
            ("lockx", Some(kind), [], None) => _ = self.locked_x.insert(kind),
            ("locky", Some(kind), [], None) => _ = self.locked_y.insert(kind),
            _ => return Err(misspelt()),
        }
        Ok(())
    }

    /// Each piece keeps its label if that is a letter or digit that no earlier piece has.
    fn names(&self) -> Vec<char> {
        let labels: Vec<char> = self.puts.iter().filter_map(|put| put.label).collect();
        let letters = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain('À'..);
        let mut spare = letters.filter(|name| name.is_alphanumeric() && !labels.contains(name));
        let mut names = Vec::new();
        for put in &self.puts {
            let own = put.label.filter(|label| label.is_alphanumeric() && !names.contains(label));
            names.extend(own.or_else(|| spare.next()));
        }
        names
    }

    fn place(&self, canvas: &mut Canvas, placing: &Placing, name: char) -> Result<(), String> {
        let Placing { kind, at: (x, y), .. } = placing;
        let shape = self.shapes.get(kind).ok_or(format!("no `piece` line defines type {kind}"))?;
        shape.iter().try_for_each(|(dx, dy)| canvas.paint((x + dx, y + dy), name))
    }
}

#[derive(Clone)]
struct Canvas(Vec<Vec<char>>);

impl Canvas {
    fn paint(&mut self, (x, y): Point, sign: char) -> Result<(), String> {
        let row = usize::try_from(y).ok().and_then(|y| self.0.get_mut(y));
        match usize::try_from(x).ok().zip(row).and_then(|(x, row)| row.get_mut(x)) {
            None => Err(format!("({x},{y}) is outside the board")),
            Some(cell) if *cell == EMPTY || *cell == sign => {
                *cell = sign;
                Ok(())
            }
            Some(&mut WALL) => Err(format!("({x},{y}) is a wall")),
            Some(_) => Err(format!("this overlaps another at ({x},{y})")),
        }
    }

    fn rows(&self) -> Vec<String> {
        self.0.iter().map(String::from_iter).collect()
    }
}

pub(super) fn read(source: &Source) -> Result<Draft, Error> {
    let mut draft = Draft { has_types: true, ..Draft::default() };
    let mut file = Commands::default();
    let lines = source.text().lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with(['!', '#'])) {
        let (key, text) = line.split_once(':').unwrap_or((line, ""));
        if !draft.heading(source, key.trim(), text)? {
            let taken = file.take(line, &key.trim().to_ascii_lowercase(), text);
            taken.map_err(|message| source.error_in(line, message))?;
        }
    }
    let size =
        |side: Option<i32>, key| side.ok_or_else(|| Error::new(format!("`{key}:` is missing")));
    let (width, height) =
        (size(file.width, "xsize")? as usize, size(file.height, "ysize")? as usize);
    if width * height > MOST_CELLS {
        return Err(Error::past_limit("the number of cells", MOST_CELLS));
    }
    if file.puts.len() > MOST_PIECES {
        return Err(Error::past_limit("the number of pieces", MOST_PIECES));
    }

    let mut start = Canvas(vec![vec![EMPTY; width]; height]);
    for &(line, (left, top), (right, bottom)) in &file.walls {
        let mut points = (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y)));
        points
            .try_for_each(|at| start.paint(at, WALL))
            .map_err(|why| source.error_in(line, why))?;
    }
    let mut goal = start.clone();
    let mut of_kind = BTreeMap::<i32, String>::new();
    for (put, name) in file.puts.iter().zip(file.names()) {
        file.place(&mut start, put, name).map_err(|why| source.error_in(put.line, why))?;
        of_kind.entry(put.kind).or_default().push(name);
        draft.setup.locked_x.extend(file.locked_x.get(&put.kind).map(|_| name));
        draft.setup.locked_y.extend(file.locked_y.get(&put.kind).map(|_| name));
    }
    draft.setup.start = start.rows();
    draft.setup.alike = of_kind.values().cloned().collect();

    let mut seen = BTreeSet::new();
    for win in file.wins.iter().filter(|win| seen.insert((win.kind, win.at))) {
        let unused = of_kind.get_mut(&win.kind).filter(|names| !names.is_empty());
        let placed = match (win.kind, unused) {
            (0, _) => goal.paint(win.at, VACANT).map(|()| draft.setup.vacant.push(win.at)),
            (_, Some(names)) => file.place(&mut goal, win, names.remove(0)),
            (kind, None) => Err(format!("the goal wants more pieces of type {kind} than are put")),
        };
        placed.map_err(|why| source.error_in(win.line, why))?;
    }
    let rows = goal.rows().iter().map(|row| row.replace(VACANT, &EMPTY.to_string())).collect();
    draft.setup.goal = Some(rows).filter(|_| !file.wins.is_empty());
    Ok(draft)
}

pub(super) fn write(board: &Board, start: &[Cell]) -> String {
    let pair = |(x, y): Point| format!("({x},{y})");
    let at = |cell: Cell| pair(board.point(cell));
    let mut lines = vec![format!("xsize: {}", board.width), format!("ysize: {}", board.height)];
    let walls = (0..).zip(&board.walls).filter(|(_, wall)| **wall);
    lines.extend(walls.map(|(cell, _)| format!("wall: {}", at(cell))));
    for ((group, anchors), kind) in board.by_group(start).zip(1..) {
        let cells: Vec<String> = group.shape.offsets.iter().copied().map(pair).collect();
        lines.push(format!("piece: {kind} {}", cells.join(" ")));
        lines.extend(group.shape.locked_x.then(|| format!("lockx: {kind}")));
        lines.extend(group.shape.locked_y.then(|| format!("locky: {kind}")));
        let pieces = group.names.iter().zip(anchors);
        lines.extend(pieces.map(|(name, &anchor)| format!("put: {kind} {} '{name}'", at(anchor))));
        lines.extend(group.targets.iter().map(|&target| format!("win: {kind} {}", at(target))));
    }
    lines.extend(board.vacant.iter().map(|&cell| format!("win: 0 {}", at(cell))));
    lines.join("\n") + "\n"
}
