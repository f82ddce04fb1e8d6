//! The given rows, and what they force on the rest of the grid.

use std::collections::BTreeSet;

use munchhausen_core::Error;
use munchhausen_core::input::word_list::normal_word;

use super::Puzzle;
use super::layout::Layout;
use super::lexicon::{BLANK, letters_of};

/// A row in its one spelling, or `None` if it holds anything but letters and blanks.
pub(super) fn normal_row(row: &str) -> Option<String> {
    let part = |part: &str| if part.is_empty() { Some(String::new()) } else { normal_word(part) };
    Some(row.split(BLANK).map(part).collect::<Option<Vec<_>>>()?.join(BLANK))
}

pub(super) fn validate(puzzle: &Puzzle) -> Result<(), Error> {
    let shape = puzzle.shape;
    if puzzle.given.len() > shape.layers()
        || puzzle.given.iter().any(|layer| layer.len() > shape.height())
    {
        return Err(Error::new(format!("more rows are given than {} has", shape.with_article())));
    }
    let fits = |row: &String| {
        letters_of(row).count() == shape.width() && normal_row(row).as_ref() == Some(row)
    };
    match puzzle.given.iter().flatten().find(|row| !fits(row)) {
        Some(row) => {
            Err(Error::new(format!("`{row}` is not a row of {} capitals or dots", shape.width())))
        }
        None => Ok(()),
    }
}

/// A given letter, and where it was written.
#[derive(Clone, Copy)]
struct Written<'a> {
    letter: &'a str,
    row: &'a str,
    position: usize,
}

pub(super) struct Given<'a> {
    puzzle: &'a Puzzle,
    pub layout: Layout,
    cells: Vec<Option<Written<'a>>>,
    /// The first two different letters that were written in one cell.
    clash: Option<[Written<'a>; 2]>,
}

impl<'a> Given<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let layout = Layout::of(puzzle.shape);
        let (mut cells, mut clash) = (vec![None; layout.crossings.len()], None);
        for (layer, slots) in puzzle.given.iter().zip(layout.rows.chunks(puzzle.shape.height())) {
            for (row, &slot) in layer.iter().zip(slots) {
                for (position, letter) in
                    letters_of(row).enumerate().filter(|&(_, letter)| letter != BLANK)
                {
                    let written = Written { letter, row, position };
                    let first = *cells[layout.slots[slot][position]].get_or_insert(written);
                    if first.letter != letter {
                        clash.get_or_insert([first, written]);
                    }
                }
            }
        }
        Self { puzzle, layout, cells, clash }
    }

    pub fn letter(&self, cell: usize) -> Option<&'a str> {
        self.cells[cell].map(|written| written.letter)
    }

    /// Whether every cell is given, so that there is only a grid to check.
    pub fn is_complete(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// What is known of each slot. Where letters clash, the first one written stands.
    pub fn patterns(&self) -> Vec<String> {
        let pattern = |cells: &Vec<usize>| {
            cells.iter().map(|&cell| self.letter(cell).unwrap_or(BLANK)).collect()
        };
        self.layout.slots.iter().map(pattern).collect()
    }

    /// What is known of each row.
    pub fn rows(&self) -> Vec<String> {
        let patterns = self.patterns();
        self.layout.rows.iter().map(|&slot| patterns[slot].clone()).collect()
    }

    /// The patterns that some word must fit, each once: the rows as given, then what they force.
    pub fn demands(&self) -> Vec<String> {
        let forced = if self.clash.is_none() { self.patterns() } else { Vec::new() };
        let mut seen = BTreeSet::new();
        let demands = self.puzzle.given.iter().flatten().cloned().chain(forced);
        demands.filter(|pattern| seen.insert(pattern.clone())).collect()
    }

    /// Why the given rows fit no grid, whatever the list.
    pub fn contradiction(&self) -> Option<String> {
        if let Some(clash) = self.clash {
            let [first, second] = clash.map(|Written { letter, row, position }| {
                format!("letter {} of {row} ({letter})", position + 1)
            });
            return Some(format!("{first} and {second} would have to be the same"));
        }
        let mut seen = BTreeSet::new();
        let mut words = self.patterns().into_iter().filter(|pattern| !pattern.contains(BLANK));
        let repeated = words.find(|word| self.puzzle.distinct && !seen.insert(word.clone()))?;
        Some(format!("{repeated} would be used twice"))
    }
}
