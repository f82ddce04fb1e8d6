//! From a word on the command line to a maze, in whichever format it is written.

mod drawing;
mod edges;
mod format_1;
mod map;
mod matrix;
pub(super) mod picture;
mod text;

use std::sync::Arc;

use munchhausen_core::input::spreadsheet::GridInCells;
use munchhausen_core::input::{
    Allowance, Source, StoredFile, has_extension, plain_sign, unless_stopped,
};
use munchhausen_core::text::printable;
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board;
use super::grid::Grid;
use super::labyrinth::{Ends, Labyrinth, Plan};
use super::puzzle::{MOST_MEGABYTES, Rules, Stored};
use edges::{Columns, List, Syntax};
use picture::{Colour, Pixels, Sighting};

const EXTENSIONS: [&str; 8] = ["txt", "maze", "map", "csv", "tsv", "edgelist", "edges", "gr"];
pub(super) const PICTURES: [&str; 10] =
    ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "heic", "avif"];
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
    Matrix,
}

/// The choices that were made in reading a maze, so that it is always read alike.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "MazeReading")]
pub(super) enum Choices {
    Edges(Columns),
    Picture(Sighting),
    /// A limit came before the picture had been looked at.
    Unmade,
}

/// A maze as an answer will store it and, unless a limit came first, as it was read, with any ends
/// that it marks.
pub(super) type FirstReading<S = Stored> = (S, Option<Choices>, Option<Labyrinth>);

/// `length` is what the user said of an edge list's columns.
pub(super) fn word(
    word: &str,
    rules: &Rules,
    length: Option<&str>,
    run: &Run,
    allowance: &mut Allowance<'_>,
) -> Result<FirstReading, Error> {
    let names_picture = has_extension(word, &PICTURES);
    if word != "-"
        && !run.files().is_file(word)
        && !has_extension(word, &EXTENSIONS)
        && !names_picture
    {
        return typed(word, rules, length, allowance);
    }
    let file = StoredFile::read(word, MOST_MEGABYTES, run)?;
    let bytes = file.bytes(MOST_MEGABYTES, run)?;
    if names_picture || picture::format(&bytes).is_some() {
        Format::Picture.refuse_length(length)?;
        return first_sight(file, &bytes, rules, allowance);
    }
    let source = file.text(MOST_MEGABYTES, run)?.tidied();
    let (format, source) = match grid_in_sheet(&source) {
        Some(grid) => (Format::Grid, grid),
        None if has_extension(word, &["map"]) && map::is_header(source.text()) => {
            (Format::Map, source)
        }
        None => match Format::of(source.text(), rules) {
            Format::Matrix => (Format::Matrix, source),
            _ if has_extension(word, &["csv", "tsv"]) => (Format::Edges, source),
            format => (format, source),
        },
    };
    let (stored, choices, labyrinth) = format.first_reading(&source, rules, length, allowance)?;
    let is_small = bytes.len() <= MOST_STORED;
    Ok((if is_small { stored() } else { Stored::File { format, file } }, choices, labyrinth))
}

fn first_sight(
    file: StoredFile,
    bytes: &Arc<Vec<u8>>,
    rules: &Rules,
    allowance: &mut Allowance<'_>,
) -> Result<FirstReading, Error> {
    let format = Format::Picture;
    let Some((sighting, grid)) =
        unless_stopped(picture::survey(file.title(), bytes, rules, allowance))?
    else {
        return Ok((Stored::File { format, file }, Some(Choices::Unmade), None));
    };
    let stored = if grid.cell_count() as usize <= MOST_STORED {
        Stored::Text { format, lines: board::lines(&grid, &Ends::default(), |_| None) }
    } else {
        Stored::File { format, file }
    };
    let labyrinth = sighting.apply(grid, rules)?;
    Ok((stored, Some(Choices::Picture(sighting)), Some(labyrinth)))
}

/// A text grid with a sign to a cell. With a wall and three columns, it is no edge list.
fn grid_in_sheet(source: &Source) -> Option<Source> {
    let is_cell = |cell: &str| cell.parse().ok().and_then(text::cell).is_some();
    let sheet = GridInCells { is_cell, blank: ".", gap: "", has_empty_rows: false };
    (Format::of(source.text(), &Rules::default()) == Format::Edges)
        .then(|| sheet.rewritten(source))?
        .filter(|grid| {
            let is_wall = |sign| text::cell(sign) == Some(text::Cell::Wall);
            let is_row = |row: &str| row.chars().nth(2).is_some() && text::is_row(row);
            grid.text().contains(is_wall) && grid.text().split_whitespace().all(is_row)
        })
}

/// What is allowed, but probably not what was meant.
pub(super) fn doubt(labyrinth: &Labyrinth) -> Option<String> {
    let Plan::Network(network) = &labyrinth.plan else { return None };
    let [first, second] = network.look_alikes()?;
    Some(printable(&format!("`{first}` and `{second}` are taken as two different nodes.")))
}

/// The maze itself. On one line, `/` parts its rows, and every space in a grid is a cell.
fn typed(
    word: &str,
    rules: &Rules,
    length: Option<&str>,
    allowance: &mut Allowance<'_>,
) -> Result<FirstReading, Error> {
    let is_one_line = !word.contains('\n');
    let mut text = if is_one_line { word.replace('/', "\n") } else { word.to_owned() };
    let format = Format::of(&text, rules);
    if format == Format::Grid && is_one_line {
        text = text.trim_end_matches('\n').replace(' ', ".");
    }
    let source = Source::typed("the maze", &text);
    let may_be_size =
        word.starts_with(|sign: char| sign.is_ascii_digit()) && format == Format::Grid;
    let (stored, choices, labyrinth) =
        format.first_reading(&source, rules, length, allowance).map_err(|error| {
            if may_be_size {
                error.with_help("to make a maze of this size, add --make")
            } else {
                error
            }
        })?;
    Ok((stored(), choices, labyrinth))
}

impl Format {
    fn of(text: &str, rules: &Rules) -> Self {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().unwrap_or_default();
        let has_fields = |line: &str| line.contains([',', ';', '\t']);
        if matrix::is_matrix(text, rules.from.iter().chain(&rules.to).any(|it| it.contains(','))) {
            Self::Matrix
        } else if has_fields(first) {
            Self::Edges
        } else if map::is_header(first) {
            Self::Map
        } else if !text::is_row(first)
            && (rules.from.is_some() || lines.clone().next().is_some())
            && Syntax::of_spaced(text).is_some()
            && !first.starts_with('+')
            && !first.contains("--")
        {
            Self::Edges
        } else if first.chars().next().is_some_and(|sign| drawing::is_post(plain_sign(sign)))
            && (first.contains('-')
                || !first.contains(|sign: char| sign.is_alphabetic() && sign != 'o'))
        {
            Self::Drawing
        } else if !text::is_row(first) && lines.take(edges::OPENING_ROWS).any(has_fields) {
            Self::Edges
        } else {
            Self::Grid
        }
    }

    pub fn refuse_length(self, length: Option<&str>) -> Result<(), Error> {
        if length.is_none() || self == Self::Edges {
            return Ok(());
        }
        Err(Error::new("--length is for an edge list, and this is a maze of cells")
            .in_field("length"))
    }

    /// The text is copied for the answer only if that is called for.
    fn first_reading(
        self,
        source: &Source,
        rules: &Rules,
        length: Option<&str>,
        allowance: &mut Allowance<'_>,
    ) -> Result<FirstReading<impl Fn() -> Stored>, Error> {
        self.refuse_length(length)?;
        let columns = (self == Self::Edges).then(|| Columns::choose(source, length)).transpose()?;
        let choices = columns.map(Choices::Edges);
        let labyrinth = unless_stopped(self.text(source, choices.as_ref(), rules, allowance))?;
        let lines = || source.text().lines().map(String::from).collect();
        Ok((move || Stored::Text { format: self, lines: lines() }, choices, labyrinth))
    }

    pub fn text(
        self,
        source: &Source,
        choices: Option<&Choices>,
        rules: &Rules,
        allowance: &mut Allowance<'_>,
    ) -> Result<Labyrinth, Error> {
        if source.text().trim().is_empty() {
            return Err(Error::new(format!("{} is empty", source.name())));
        }
        // The file is held as bytes and as text.
        allowance.spend(2 * source.text().len())?;
        match (self, choices) {
            (Self::Grid, None) => text::read(source, allowance),
            (Self::Drawing, None) => drawing::read(source, allowance),
            (Self::Map, None) => map::read(source, allowance),
            (Self::Matrix, None) => matrix::read(source, allowance),
            (Self::Picture, Some(Choices::Picture(sighting))) => {
                sighting.apply(text::grid(source, allowance)?.0, rules)
            }
            (Self::Picture, None) => {
                Ok(format_1::from_top_to_bottom(text::grid(source, allowance)?.0))
            }
            (Self::Edges, Some(Choices::Edges(columns))) => {
                Ok(List::read(source, columns, allowance)?
                    .settled()?
                    .into_labyrinth(rules.directed))
            }
            (Self::Edges, None) => Ok(List::read(source, &format_1::columns(source)?, allowance)?
                .into_labyrinth(rules.directed)),
            _ => Err(misfit()),
        }
    }

    /// Choices that are still unmade are made now.
    pub fn file(
        self,
        name: &str,
        bytes: &Arc<Vec<u8>>,
        choices: Option<&mut Choices>,
        rules: &Rules,
        allowance: &mut Allowance<'_>,
    ) -> Result<Labyrinth, Error> {
        if self != Self::Picture {
            let source = Source::decode(name, &bytes[..])?.tidied();
            let grid = (self == Self::Grid).then(|| grid_in_sheet(&source)).flatten();
            return self.text(&grid.unwrap_or(source), choices.as_deref(), rules, allowance);
        }
        let mut grid = |is_open: &dyn Fn(Colour) -> bool| {
            let grid = Pixels::open(name, bytes, allowance)?.grid(allowance, is_open)?;
            Ok(Grid { picture: Some(bytes.clone()), ..grid })
        };
        match choices {
            Some(Choices::Picture(sighting)) => {
                sighting.apply(grid(&|it| sighting.is_open(it))?, rules)
            }
            Some(choices @ Choices::Unmade) => {
                let (sighting, grid) = picture::survey(name, bytes, rules, allowance)?;
                let labyrinth = sighting.apply(grid, rules);
                *choices = Choices::Picture(sighting);
                labyrinth
            }
            Some(Choices::Edges(_)) => Err(misfit()),
            None => grid(&format_1::is_open).map(format_1::from_top_to_bottom),
        }
    }
}

fn misfit() -> Error {
    Error::new("the stored reading does not fit the maze")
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
