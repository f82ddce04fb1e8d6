//! From a word on the command line to a maze, in whichever format it is written.

mod decimal;
mod drawing;
mod edges;
mod map;
mod picture;
mod text;

use munchhausen_core::input::spreadsheet::GridInCells;
use munchhausen_core::input::{
    Allowance, Source, StoredFile, has_extension, plain_sign, unless_stopped,
};
use munchhausen_core::text::printable;
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board;
use super::labyrinth::{Ends, Labyrinth, Plan};
use super::puzzle::{MOST_MEGABYTES, Rules, Stored};

const EXTENSIONS: [&str; 6] = ["txt", "maze", "png", "map", "csv", "tsv"];
const OTHER_PICTURES: [&str; 7] = ["jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"];
/// An answer holds a maze of up to this many bytes or pixels, and only the hash of a larger one.
const MOST_STORED: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MazeFormat")]
pub(super) enum Format {
    Grid,
    Drawing,
    Picture,
    Map,
    Edges,
}

/// The maze as an answer will store it and, unless a limit came first, as it was read, with any
/// ends that it marks.
pub(super) fn word(
    word: &str,
    rules: &Rules,
    run: &Run,
    allowance: &mut Allowance<'_>,
) -> Result<(Stored, Option<Labyrinth>), Error> {
    if has_extension(word, &OTHER_PICTURES) {
        return Err(Error::new(format!("{word} is not a PNG picture")).with_help("save it as PNG"));
    }
    if word != "-" && !run.files().is_file(word) && !has_extension(word, &EXTENSIONS) {
        return typed(word, rules, allowance);
    }
    let file = StoredFile::read(word, MOST_MEGABYTES, run)?;
    let bytes = file.bytes(MOST_MEGABYTES, run)?;
    if bytes.starts_with(b"\x89PNG") || has_extension(word, &["png"]) {
        let format = Format::Picture;
        let labyrinth = unless_stopped(format.file(word, &bytes, rules, allowance))?;
        let stored = match labyrinth.as_ref().and_then(Labyrinth::as_grid) {
            Some((grid, _)) if grid.cell_count() as usize <= MOST_STORED => {
                Stored::Text { format, lines: board::lines(grid, &Ends::default(), |_| None) }
            }
            _ => Stored::File { format, file },
        };
        return Ok((stored, labyrinth));
    }
    let source = file.text(MOST_MEGABYTES, run)?.tidied();
    let (format, source) = match grid_in_sheet(&source) {
        Some(grid) => (Format::Grid, grid),
        None if has_extension(word, &["csv", "tsv"]) => (Format::Edges, source),
        None if has_extension(word, &["map"]) && map::is_header(source.text()) => {
            (Format::Map, source)
        }
        None => (Format::of(source.text()), source),
    };
    let labyrinth = unless_stopped(format.text(&source, rules, allowance))?;
    let is_small = bytes.len() <= MOST_STORED;
    Ok((if is_small { format.stored(&source) } else { Stored::File { format, file } }, labyrinth))
}

/// A text grid with a sign to a cell. With a wall and three columns, it is no edge list.
fn grid_in_sheet(source: &Source) -> Option<Source> {
    let is_cell = |cell: &str| cell.parse().ok().and_then(text::cell).is_some();
    let sheet = GridInCells { is_cell, blank: ".", gap: "", has_empty_rows: false };
    (Format::of(source.text()) == Format::Edges).then(|| sheet.rewritten(source))?.filter(|grid| {
        let is_wall = |sign| text::cell(sign) == Some(text::Cell::Wall);
        let is_row = |row: &str| row.chars().nth(2).is_some() && text::is_row(row);
        grid.text().contains(is_wall) && grid.text().split_whitespace().all(is_row)
    })
}

/// What is allowed, but probably not what was meant.
pub(super) fn doubt(labyrinth: &Labyrinth, format: Format) -> Option<String> {
    match &labyrinth.plan {
        Plan::Grid(grid) => (format == Format::Picture && picture::has_margin(grid))
            .then(|| "The picture has a light margin all round, which a route may follow.".into()),
        Plan::Network(network) => network.look_alikes().map(|[first, second]| {
            printable(&format!("`{first}` and `{second}` are taken as two different nodes."))
        }),
    }
}

/// The maze itself. On one line, `/` parts its rows, and every space in a grid is a cell.
fn typed(
    word: &str,
    rules: &Rules,
    allowance: &mut Allowance<'_>,
) -> Result<(Stored, Option<Labyrinth>), Error> {
    let is_one_line = !word.contains('\n');
    let mut text = if is_one_line { word.replace('/', "\n") } else { word.to_owned() };
    let format = Format::of(&text);
    if format == Format::Grid && is_one_line {
        text = text.trim_end_matches('\n').replace(' ', ".");
    }
    let source = Source::typed("the maze", &text);
    let labyrinth = unless_stopped(format.text(&source, rules, allowance)).map_err(|error| {
        if word.starts_with(|sign: char| sign.is_ascii_digit()) && format == Format::Grid {
            error.with_help("to make a maze of this size, add --make")
        } else {
            error
        }
    })?;
    Ok((format.stored(&source), labyrinth))
}

impl Format {
    fn of(text: &str) -> Self {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().unwrap_or_default();
        let has_fields = |line: &str| line.contains([',', ';', '\t']);
        if has_fields(first) {
            Self::Edges
        } else if map::is_header(first) {
            Self::Map
        } else if first.chars().next().is_some_and(|sign| drawing::is_post(plain_sign(sign)))
            && (first.contains('-')
                || !first.contains(|sign: char| sign.is_alphabetic() && sign != 'o'))
        {
            Self::Drawing
        } else if !text::is_row(first) && lines.take(edges::MOST_TITLE_ROWS).any(has_fields) {
            Self::Edges
        } else {
            Self::Grid
        }
    }

    fn stored(self, source: &Source) -> Stored {
        Stored::Text { format: self, lines: source.text().lines().map(String::from).collect() }
    }

    pub fn text(
        self,
        source: &Source,
        rules: &Rules,
        allowance: &mut Allowance<'_>,
    ) -> Result<Labyrinth, Error> {
        if source.text().trim().is_empty() {
            return Err(Error::new(format!("{} is empty", source.name())));
        }
        // The file is held as bytes and as text.
        allowance.spend(2 * source.text().len())?;
        match self {
            Self::Grid => text::read(source, allowance),
            Self::Drawing => drawing::read(source, allowance),
            Self::Picture => text::read(source, allowance).map(picture::with_openings),
            Self::Map => map::read(source, allowance),
            Self::Edges => edges::read(source, rules.directed, allowance),
        }
    }

    pub fn file(
        self,
        name: &str,
        bytes: &[u8],
        rules: &Rules,
        allowance: &mut Allowance<'_>,
    ) -> Result<Labyrinth, Error> {
        if self == Self::Picture {
            return picture::read(name, bytes, allowance).map(picture::with_openings);
        }
        let source = Source::decode(name, bytes)?.tidied();
        let grid = (self == Self::Grid).then(|| grid_in_sheet(&source)).flatten();
        self.text(&grid.unwrap_or(source), rules, allowance)
    }
}

/// The runs of lines between the blank ones.
fn floors<'a>(
    text: &'a str,
    is_blank: impl Fn(&str) -> bool,
    allowance: &mut Allowance<'_>,
) -> Result<Vec<Vec<&'a str>>, Error> {
    let mut floors: Vec<Vec<&str>> = Vec::new();
    let mut follows_blank = true;
    for line in text.lines() {
        if is_blank(line) {
            follows_blank = true;
            continue;
        }
        allowance.spend(if follows_blank { 8 } else { 1 } * size_of::<&str>())?;
        match floors.last_mut().filter(|_| !follows_blank) {
            Some(floor) => floor.push(line),
            None => floors.push(vec![line]),
        }
        follows_blank = false;
    }
    Ok(floors)
}

/// Each character of a line, as the slice that an error can point at and as its plain sign.
fn signs(line: &str) -> impl Iterator<Item = (&str, char)> {
    line.char_indices().map(|(at, sign)| {
        (&line[at..at + sign.len_utf8()], if sign == '·' { '.' } else { plain_sign(sign) })
    })
}

impl Ends {
    fn mark_start(&mut self, place: u32, source: &Source, mark: &str) -> Result<(), Error> {
        if !self.starts.is_empty() {
            return Err(source.error_in(mark, "the maze has a second start, S"));
        }
        self.starts.push(place);
        Ok(())
    }
}
