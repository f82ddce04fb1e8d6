//! A board as it is typed: rows of numbers, before its size is settled.

use munchhausen_core::Error;
use munchhausen_core::input::number::integer;
use munchhausen_core::input::{Source, plain_sign};
use munchhausen_core::text::counted;

use super::{MOST_CELLS, rules};

pub(super) const COMMENT: [char; 2] = ['#', '!'];
const HOW_TO_TYPE: &str = "part the tiles with spaces or commas, and write the blank as 0, _ or .";

/// Each of the numbers from 0 up, once.
pub(super) struct Rows {
    pub tiles: Vec<u16>,
    /// The width and the height, unless it is a flat list.
    pub size: Option<(u32, u32)>,
    /// Whether the list runs downwards, one number a row.
    pub is_column: bool,
}

/// Quotes and brackets come with boards that are pasted from spreadsheets and programs.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() || " ,;|\"'[({".contains(plain_sign(c));
    text.split(parts).filter(|word| !word.is_empty())
}

/// A comment starts a word, so that a spreadsheet's `#N/A` among commas is not taken for one.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    &line[..line.match_indices(COMMENT).map(|(at, _)| at).find(starts_word).unwrap_or(line.len())]
}

fn row_texts(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(without_comment);
    let rows = lines.flat_map(|line| line.split(|c| "/])}".contains(plain_sign(c))));
    let rows = rows.flat_map(|row| {
        // A semicolon parts cells in `1;2;3`, and rows in `1 2; 3 0`.
        let parts_rows = row.split(';').any(|part| words(part).nth(1).is_some());
        row.split(move |c| parts_rows && c == ';')
    });
    rows.filter(|row| words(row).next().is_some()).map(str::trim)
}

/// Nothing if the word is not a tile. Numbers too large for any board come out as the largest.
fn number(word: &str) -> Option<u16> {
    if word == "." || word.chars().all(|c| plain_sign(c) == '_') {
        return Some(0);
    }
    let digits = word.chars().try_fold(0_u16, |number, c| {
        Some(number.saturating_mul(10).saturating_add(plain_sign(c).to_digit(10)? as u16))
    });
    digits.or_else(|| integer(word).ok())
}

fn shortened(word: &str) -> String {
    word.char_indices().nth(20).map_or(word.into(), |(end, _)| format!("{}…", &word[..end]))
}

/// Whether these are a small board's digits, with nothing between them: no board has such tiles.
pub(super) fn is_run_together(words: &[&str]) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || matches!(c, '_' | '.');
    let length: usize = words.iter().map(|word| word.len()).sum();
    (4..=10).contains(&length)
        && words.iter().all(|word| word.len() == words[0].len() && word.chars().all(is_cell))
        && words[0].len() > 1
        && words.iter().any(|word| number(word).is_none_or(|tile| usize::from(tile) >= words.len()))
}

/// Whether a first row only gives the size of the rest. As tiles, its numbers would come twice.
fn is_size(first: &[&str], rest: &[(&str, Vec<&str>)]) -> bool {
    let side = |word: &&str| number(word).map(usize::from).filter(|&side| side > 1);
    let shape = (rest.len(), rest.first().map_or(0, |(_, cells)| cells.len()));
    match first.iter().map(side).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[side]) => [(side, side), (1, side * side)].contains(&shape),
        Some(&[one, other]) => [(one, other), (other, one)].contains(&shape),
        _ => false,
    }
}

/// Each row's text and cells.
fn cells_by_row(text: &str) -> Vec<(&str, Vec<&str>)> {
    let mut rows: Vec<(_, Vec<_>)> =
        row_texts(text).map(|row| (row, words(row).collect())).collect();
    let all: Vec<&str> = rows.iter().flat_map(|(_, words)| words).copied().collect();
    if is_run_together(&all) {
        return all.into_iter().map(|word| (word, word.matches(|_| true).collect())).collect();
    }
    if rows.split_first().is_some_and(|(first, rest)| is_size(&first.1, rest)) {
        rows.remove(0);
    }
    rows
}

impl Rows {
    pub fn read(source: &Source) -> Result<Self, Error> {
        let mut cells = Vec::new();
        let mut rows = Vec::new();
        for (row, words) in cells_by_row(source.text()) {
            let before = cells.len();
            for word in words {
                let not_a_tile = || {
                    let message = format!("`{}` is not the number of a tile", shortened(word));
                    source.error_in(word, message).with_help(HOW_TO_TYPE)
                };
                cells.push((number(word).ok_or_else(not_a_tile)?, word));
                if cells.len() > MOST_CELLS {
                    return Err(rules::too_many_cells());
                }
            }
            rows.push((cells.len() - before, row));
        }
        let Some(&(width, _)) = rows.first() else {
            return Err(Error::new(format!("{} holds no tiles", source.name())));
        };
        if let Some(index) = rows.iter().position(|&(length, _)| length != width) {
            let (length, row) = rows[index];
            let message =
                format!("row {} has {}, but row 1 has {width}", index + 1, counted(length, "cell"));
            return Err(source.error_in(row, message).with_help(HOW_TO_TYPE));
        }
        require_each_once(source, &cells, width)?;
        Ok(Self {
            tiles: cells.iter().map(|&(tile, _)| tile).collect(),
            size: (rows.len() > 1).then_some((width as u32, rows.len() as u32)),
            is_column: width == 1,
        })
    }
}

fn require_each_once(source: &Source, cells: &[(u16, &str)], width: usize) -> Result<(), Error> {
    let name = |tile| if tile == 0 { "the blank".into() } else { format!("tile {tile}") };
    let help = || {
        let has_blank = |row: &[(u16, &str)]| row.iter().any(|&(tile, _)| tile == 0);
        let is_absent = |tile: &u16| cells.iter().all(|(other, _)| other != tile);
        match (0..cells.len() as u16).find(is_absent) {
            _ if cells.len() > width && cells.chunks(width).all(has_blank) => {
                "for a file with one board a line, use --each".into()
            }
            Some(0) | None => format!("the blank is missing: {HOW_TO_TYPE}"),
            Some(tile) => format!("tile {tile} is missing"),
        }
    };
    let mut seen = vec![false; cells.len()];
    for &(tile, word) in cells {
        let message = match seen.get_mut(usize::from(tile)) {
            Some(seen @ false) => {
                *seen = true;
                continue;
            }
            Some(true) => format!("{} appears twice", name(tile)),
            None => format!(
                "a board of {} has no tile {}",
                counted(cells.len(), "cell"),
                shortened(word)
            ),
        };
        return Err(source.error_in(word, message).with_help(help()));
    }
    Ok(())
}
