//! The puzzle file: headings, the start, a blank line, the goal. On one line, `/` parts the rows
//! and `//` stands for the blank line.

use std::ops::Range;

use munchhausen_core::Error;
use munchhausen_core::input::{Source, plain_sign};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;

use super::super::MOST_CELLS;
use super::super::rules::{Board, Cell};
use super::super::setup::{EMPTY, Point, Setup};
use super::draft::{Draft, refuse_filled_gaps, uncommented};

/// Rows of cells, each cell with the bytes that it was typed as.
pub(super) struct Grid {
    source: Source,
    cells: Vec<Vec<(char, Range<usize>)>>,
}

impl Grid {
    /// `rows` are slices of the source. Spaces between cells mean nothing.
    pub(super) fn new(source: &Source, rows: &[&str]) -> Result<Self, Error> {
        let mut grid = Self { source: source.clone(), cells: Vec::new() };
        let mut count = 0;
        for row in rows {
            let offset = row.as_ptr().addr() - source.text().as_ptr().addr();
            let mut cells: Vec<(char, Range<usize>)> = Vec::new();
            for (at, typed) in row.char_indices().filter(|&(_, c)| !plain_sign(c).is_whitespace()) {
                let bytes = offset + at..offset + at + typed.len_utf8();
                // An accent typed after its letter makes one cell with it.
                if let Some((last, its_bytes)) = cells.last_mut()
                    && let Some(accented) =
                        compose(*last, typed).filter(|_| its_bytes.end == bytes.start)
                {
                    (*last, its_bytes.end) = (accented, bytes.end);
                } else if typed == '…' {
                    cells.extend(std::iter::repeat_n((EMPTY, bytes), 3));
                } else {
                    cells.push((cell_sign(typed), bytes));
                }
                if count + cells.len() > MOST_CELLS {
                    return Err(Error::past_limit("the number of cells", MOST_CELLS));
                }
            }
            count += cells.len();
            grid.cells.push(cells);
        }
        Ok(grid)
    }

    /// The one grid of a text.
    pub(super) fn only(source: &Source) -> Result<Self, Error> {
        match blocks_of_rows(source.text().lines()).as_slice() {
            [] => Err(Error::new(format!("{} is empty", source.name()))),
            [rows] => Self::new(source, rows),
            [_, more, ..] => Err(source.error_in(more[0], "a row of the goal is empty")),
        }
    }

    pub(super) fn rows(&self) -> Vec<String> {
        self.cells.iter().map(|row| row.iter().map(|cell| cell.0).collect()).collect()
    }

    /// The same cells in rows of `width`.
    pub(super) fn folded(self, width: usize) -> Self {
        Self { cells: self.cells.concat().chunks(width).map(<[_]>::to_vec).collect(), ..self }
    }

    pub(super) fn error_at(&self, (x, y): Point, message: &str) -> Error {
        match self.cells.get(y as usize).and_then(|row| row.get(x as usize)) {
            Some((_, bytes)) => self.source.error(bytes.clone(), message),
            None => Error::new(message),
        }
    }
}

/// Letters stay as they are, since two that look alike may be two pieces.
fn cell_sign(typed: char) -> char {
    match typed {
        '·' | '・' | '。' => EMPTY,
        _ if typed.is_alphanumeric() => {
            let mut composed = typed.nfc();
            composed.next().filter(|_| composed.next().is_none()).unwrap_or(typed)
        }
        _ if plain_sign(typed) == '*' => typed,
        _ => plain_sign(typed),
    }
}

/// The runs of rows between blank lines. A line that is only a comment parts nothing.
fn blocks_of_rows<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let is_slash = |c| plain_sign(c) == '/';
    let mut rows = Vec::new();
    for line in lines.filter(|line| line.trim().is_empty() || !uncommented(line).is_empty()) {
        let line = uncommented(line);
        // Two words that both hold rows are a start and a goal.
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        let has_rows = |word: &&str| word.trim_matches(is_slash).contains(is_slash);
        match words[..] {
            [start, goal] if words.iter().all(has_rows) && !start.ends_with(is_slash) => {
                rows.extend(start.split(is_slash).chain([""]).chain(goal.split(is_slash)));
            }
            _ => rows.extend(line.strip_suffix(is_slash).unwrap_or(line).split(is_slash)),
        }
    }
    let is_blank = |row: &&str| row.chars().all(|c| plain_sign(c).is_whitespace());
    rows.split(is_blank).filter(|block| !block.is_empty()).map(<[_]>::to_vec).collect()
}

/// The sets in a list such as `CDE`, `C D E` or `CDE, FG`.
pub(super) fn alike(list: &str) -> Vec<String> {
    let list: String = list.nfc().collect();
    let words = list.split(|c: char| c.is_whitespace() || matches!(plain_sign(c), ',' | ';'));
    let words: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
    if words.iter().all(|word| word.chars().count() == 1) { vec![words.concat()] } else { words }
}

pub(super) fn read(source: &Source) -> Result<Draft, Error> {
    let mut draft = Draft::default();
    let mut lines = Vec::new();
    for line in source.text().lines() {
        let Some((key, _)) = uncommented(line).split_once([':', '：']) else {
            lines.extend(Some(line).filter(|_| !lines.is_empty() || !uncommented(line).is_empty()));
            continue;
        };
        let (key, value) = (key.trim(), line.split_once([':', '：']).unwrap_or_default().1);
        if key.eq_ignore_ascii_case("alike") {
            draft.setup.alike.extend(alike(uncommented(value)));
        } else if !draft.heading(source, key, value)? {
            return Err(source
                .error_in(key, "this heading is unknown")
                .with_help("lines before the board may be `title:`, `metric:` or `alike:`"));
        }
        if !lines.is_empty() {
            return Err(source.error_in(key, "this heading must come before the board"));
        }
    }
    let blocks = blocks_of_rows(lines.into_iter());
    if let Some(third) = blocks.get(2) {
        return Err(source
            .error_in(third[0], "there is a third grid after the start and the goal")
            .with_help(
                "leave no blank line between the rows of a grid; for many puzzles use --each",
            ));
    }
    let mut grids = blocks.iter().map(|rows| Grid::new(source, rows));
    (draft.start, draft.goal) = (grids.next().transpose()?, grids.next().transpose()?);
    draft.setup.start = draft.start.as_ref().map(Grid::rows).unwrap_or_default();
    draft.start.iter().try_for_each(|grid| refuse_filled_gaps(grid, &draft.setup.start))?;
    draft.setup.goal = draft.goal.as_ref().map(Grid::rows);
    Ok(draft)
}

pub(super) fn write(board: &Board, start: &[Cell]) -> String {
    let Setup { start, goal, .. } = Setup::of(board, start);
    let listed = board.groups.iter().filter(|g| g.names.len() > 1 && !g.targets.is_empty());
    let headings = listed.map(|group| format!("alike: {}", String::from_iter(&group.names)));
    let lines = headings.chain(start).chain([String::new()]).chain(goal.unwrap_or_default());
    lines.map(|line| line + "\n").collect()
}
