//! A statement set out in rows and columns, for the terminal and for the picture alike.

use unicode_width::UnicodeWidthStr;

use crate::rules::parse::is_sign;
use crate::statement::{Division, Partial, Statement, Step, Term, places};

/// Equations are broken into rows of up to this many cells, before a sign if there is one.
const EQUATION_COLUMNS: usize = 32;

#[derive(Default)]
pub struct Grid {
    pub lines: Vec<Line>,
    pub columns: usize,
    /// Whether it is set out as arithmetic on paper, not as running text.
    pub is_layout: bool,
}

pub enum Line {
    Cells(Vec<Cell>),
    /// A rule under these columns.
    Rule(std::ops::Range<usize>),
}

pub struct Cell {
    pub column: usize,
    pub text: String,
    pub is_sign: bool,
}

fn length(word: &str) -> usize {
    places(word).count()
}

/// The cells of a word that ends just before the column `end`.
fn cells(word: &str, end: usize) -> Vec<Cell> {
    (end - length(word)..)
        .zip(places(word))
        .map(|(column, place)| Cell { column, text: place.into(), is_sign: false })
        .collect()
}

fn sign(text: &str, column: usize) -> Cell {
    Cell { column, text: text.into(), is_sign: true }
}

/// An equation such as `SEND+MORE=MONEY`, as the sum in columns that it is.
fn as_sum(text: &str) -> Option<(&str, Step)> {
    let (left, total) = text.split_once('=')?;
    let (first, rest) = left.split_at(left.find(['+', '-'])?);
    let terms: Vec<Term> = (rest.matches(['+', '-']).zip(rest.split(['+', '-']).skip(1)))
        .map(|(sign, word)| Term { word: word.into(), subtracted: sign == "-" })
        .collect();
    let is_word = |word: &str| !word.is_empty() && !word.contains(is_sign);
    let is_sum = is_word(first) && is_word(total) && terms.iter().all(|term| is_word(&term.word));
    is_sum.then(|| (first, Step::Add { terms, total: total.into() }))
}

impl Grid {
    pub fn new(statement: &Statement) -> Grid {
        let mut grid = Grid { is_layout: true, ..Grid::default() };
        match statement {
            Statement::Equations(text) => match as_sum(text) {
                Some((first, step)) => grid.set_columns(first, &[step]),
                None => grid.set_equations(text),
            },
            Statement::Columns { first, steps } => grid.set_columns(first, steps),
            Statement::Division(division) => grid.set_division(division),
        }
        grid.columns = grid.cells().map(|cell| cell.column + 1).max().unwrap_or(0);
        grid
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.lines.iter().flat_map(|line| match line {
            Line::Cells(cells) => &cells[..],
            Line::Rule(_) => &[],
        })
    }

    fn set_equations(&mut self, text: &str) {
        self.is_layout = false;
        for equation in text.split(';') {
            let equation =
                equation.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠").replace('*', "×");
            let marks: Vec<&str> = places(&equation).collect();
            let is_sign =
                |mark: &str| mark.starts_with(|first| is_sign(first) || "≤≥≠×".contains(first));
            let mut rest = &marks[..];
            while !rest.is_empty() {
                let before_sign = || {
                    (1..=EQUATION_COLUMNS)
                        .rfind(|&end| is_sign(rest[end]))
                        .unwrap_or(EQUATION_COLUMNS)
                };
                let row;
                (row, rest) = rest.split_at(if rest.len() > EQUATION_COLUMNS {
                    before_sign()
                } else {
                    rest.len()
                });
                let cells = row.iter().enumerate().map(|(column, &mark)| Cell {
                    column,
                    text: mark.into(),
                    is_sign: is_sign(mark),
                });
                self.lines.push(Line::Cells(cells.collect()));
            }
        }
    }

    fn set_columns(&mut self, first: &str, steps: &[Step]) {
        // Each row's sign, word and shift to the left; none for a rule.
        let mut rows = vec![Some(("", first, 0))];
        for step in steps {
            match step {
                Step::Add { terms, .. } => {
                    rows.extend(terms.iter().map(|term| {
                        Some((if term.subtracted { "-" } else { "+" }, term.word.as_str(), 0))
                    }));
                }
                Step::Multiply { multiplier, partials, .. } => {
                    rows.push(Some(("×", multiplier, 0)));
                    rows.extend(partials.first().map(|_| None));
                    let shift = |partial: &Partial| {
                        if partial.padded { 0 } else { partial.place as usize }
                    };
                    rows.extend(
                        partials
                            .iter()
                            .map(|partial| Some(("", partial.word.as_str(), shift(partial)))),
                    );
                }
            }
            rows.extend([None, Some(("", step.result(), 0))]);
        }
        let end = 1 + rows
            .iter()
            .flatten()
            .map(|&(_, word, shift)| length(word) + shift)
            .max()
            .unwrap_or(0);
        self.lines.extend(rows.into_iter().map(|row| {
            match row {
                Some((mark, word, shift)) => Line::Cells(
                    (!mark.is_empty())
                        .then(|| sign(mark, 0))
                        .into_iter()
                        .chain(cells(word, end - shift))
                        .collect(),
                ),
                None => Line::Rule(0..end),
            }
        }));
    }

    fn set_division(&mut self, Division { quotient, divisor, dividend, rows }: &Division) {
        let reaches = rows.iter().map(|row| length(&row.word) + row.place as usize);
        let end =
            reaches.fold(length(quotient), usize::max).max(length(divisor) + 1 + length(dividend));
        let bracket = end - length(dividend) - 1;
        let head = cells(divisor, bracket)
            .into_iter()
            .chain([sign(")", bracket)])
            .chain(cells(dividend, end));
        self.lines.extend([
            Line::Cells(cells(quotient, end)),
            Line::Rule(bracket..end),
            Line::Cells(head.collect()),
        ]);
        for (index, row) in rows.iter().enumerate() {
            let end = end - row.place as usize;
            self.lines.push(Line::Cells(cells(&row.word, end)));
            if index % 2 == 0 {
                let above = index
                    .checked_sub(1)
                    .map_or(end - bracket - 1, |above| length(&rows[above].word));
                self.lines.push(Line::Rule(end - above.max(length(&row.word))..end));
            }
        }
    }

    /// The width of its widest cell in a terminal.
    pub fn cell_width(&self) -> usize {
        self.cells().map(|cell| cell.text.width()).max().unwrap_or(1)
    }

    /// Its lines, with `pitch` terminal columns to a cell, all of one width.
    pub fn text(&self, pitch: usize, cell_width: usize) -> Vec<String> {
        let width = self.columns * pitch;
        let line = |line: &Line| {
            let mut text = String::new();
            let mut put = |piece: &str, start: usize| {
                text += &format!("{}{piece}", " ".repeat(start.saturating_sub(text.width())))
            };
            match line {
                Line::Cells(cells) => cells.iter().for_each(|cell| {
                    put(
                        &cell.text,
                        cell.column * pitch + cell_width.saturating_sub(cell.text.width()),
                    )
                }),
                Line::Rule(columns) => put(
                    &"-".repeat((columns.len() - 1) * pitch + cell_width),
                    columns.start * pitch,
                ),
            }
            put("", width);
            text
        };
        self.lines.iter().map(line).collect()
    }
}
