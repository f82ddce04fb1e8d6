//! A range in place of a whole number, which asks for a table: a row for each number in it.

use std::ops::Range;
use std::sync::Arc;

use clap::Command;

use super::arguments::Arguments;
use super::parser::Parser;
use super::plot::plot;
use crate::bfile::is_open;
use crate::field::{self, Kind, Traits, typed_name};
use crate::input::{number, plain_sign, plain_signs};
use crate::layout::{Layout, Row};
use crate::table::Table;
use crate::{Answer, Error, Run};

const MOST_ROWS: usize = 100_000;

#[derive(Clone)]
pub(super) struct Ranges {
    arguments: Arguments,
    /// The last varies fastest.
    axes: Vec<Axis>,
}

#[derive(Clone)]
struct Axis {
    field: String,
    /// Which of the arguments' values holds it, and in which bytes.
    value: usize,
    span: Range<usize>,
    first: i128,
    length: usize,
}

/// The parts of a size, a list, a fraction or a throw of dice.
fn parts(word: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_gap = |sign| {
        matches!(
            plain_sign(sign),
            'x' | 'X' | '*' | 'd' | 'D' | ',' | ';' | '/' | ' ' | '<' | '=' | '>'
        )
    };
    word.split(is_gap).filter(|part| !part.is_empty())
}

/// The two ends of `A..B`, or a number twice.
fn ends(part: &str) -> Option<(i128, i128)> {
    let part = plain_signs(part);
    let (first, last) = part.split_once("..").unwrap_or((&part, &part));
    number::integer(first).ok().zip(number::integer(last).ok())
}

impl Ranges {
    /// `None` if the arguments ask for no table of this kind.
    pub fn find(family: &Command, arguments: &Arguments) -> Result<Option<Self>, Error> {
        let (mut axes, mut numbers) = (Vec::new(), Vec::new());
        for (value, (arg, word)) in arguments.values(family).into_iter().enumerate() {
            let Some(arg) = arg.filter(|arg| Traits::of(arg).tabulates) else { continue };
            // Where a file's name or a grid may stand, only a plain size has ranges.
            let is_size = || word.text.split(['x', 'X', '×']).all(|part| ends(part).is_some());
            if Traits::of(arg).or_file && !is_size() {
                continue;
            }
            let field = field::name(arg);
            for (part, (first, last)) in parts(&word.text).filter_map(|it| Some((it, ends(it)?))) {
                if first > last {
                    return Err(Error::new("a range runs upwards, as in 1..20").in_field(field));
                }
                let start = part.as_ptr().addr() - word.text.as_ptr().addr();
                let length =
                    usize::try_from(last.abs_diff(first)).unwrap_or(MOST_ROWS).saturating_add(1);
                let axis = Axis {
                    field: field.into(),
                    value,
                    span: start..start + part.len(),
                    first,
                    length,
                };
                if plain_signs(part).contains("..") { &mut axes } else { &mut numbers }.push(axis);
            }
        }
        let has_forms =
            arguments.command(family).get_arguments().any(|arg| Traits::of(arg).tabulates);
        let form = ["--csv", "--bfile"].into_iter().find(|form| arguments.option(form).is_some());
        if let Some(form) = form.filter(|_| axes.is_empty() && has_forms) {
            // One row, if it is clear which number it is for.
            let only = numbers.last().filter(|last| numbers[0].value == last.value);
            let missing = || {
                Error::new(format!("{form} prints a table, and there is no range"))
                    .with_help("put a range such as 1..12 in place of a number")
                    .in_field(&form[2..])
            };
            axes.push(only.ok_or_else(missing)?.clone());
        }
        let ranges = Self { arguments: arguments.clone(), axes };
        match ranges.axes.last() {
            Some(axis) if ranges.rows() > MOST_ROWS => {
                Err(Error::past_limit("the number of rows", MOST_ROWS).in_field(&axis.field))
            }
            last => Ok(last.is_some().then_some(ranges)),
        }
    }

    fn rows(&self) -> usize {
        self.axes.iter().fold(1, |rows, axis| axis.length.saturating_mul(rows))
    }

    /// The arguments of one row.
    pub fn row(&self, mut row: usize) -> Arguments {
        let mut arguments = self.arguments.clone();
        for axis in self.axes.iter().rev() {
            let number = axis.first + (row % axis.length) as i128;
            row /= axis.length;
            if let Some(word) = arguments.values_mut().nth(axis.value) {
                word.text.replace_range(axis.span.clone(), &number.to_string());
            }
        }
        arguments
    }

    /// The first axis of each value that varies.
    fn columns(&self) -> impl Iterator<Item = &Axis> {
        self.axes.chunk_by(|one, other| one.value == other.value).map(|axes| &axes[0])
    }

    /// A row is known by the number that varies or, where several do, by their whole values.
    fn labels(&self, row: usize) -> Vec<String> {
        if let [axis] = &self.axes[..] {
            return vec![(axis.first + row as i128).to_string()];
        }
        let values = Vec::from_iter(self.row(row).values_mut().map(|word| word.text.clone()));
        self.columns().map(|axis| values[axis.value].clone()).collect()
    }

    pub fn table(&self, parser: &Arc<Parser>, run: &Run) -> Result<Table, Error> {
        let (_, noun) = parser.question(&self.arguments)?;
        let has = |option| self.arguments.option(option).is_some();
        let noun = if has("--count") { "count" } else { noun };
        let mut given = self.arguments.fields(&parser.command).into_iter();
        if let Some(arg) =
            given.find(|arg| field::name(arg) == "all" || Traits::of(arg).kind == Kind::FileToWrite)
        {
            let message = format!("{} needs one puzzle, not a range", typed_name(arg));
            return Err(Error::new(message).in_field(field::name(arg)));
        }
        let is_bfile = has("--bfile");
        if is_bfile && self.axes.len() > 1 {
            return Err(
                Error::new("a b-file has one index, so --bfile takes one range").in_field("bfile")
            );
        }

        let (ranges, own) = (self.clone(), parser.clone());
        let run = parser.run_for_many(&self.arguments, run)?;
        let puzzle = move |row| own.parse_and_read(&ranges.row(row), &run)?.into_puzzle();
        let mut titles = match self.axes.len() {
            1 => vec!["n".to_owned()],
            _ => self.columns().map(|axis| axis.field.clone()).collect(),
        };
        titles.push(noun.into());
        let layout = match () {
            _ if is_bfile => Layout::BFile,
            _ if has("--csv") => Layout::Csv(titles),
            _ => {
                let last = self.rows() - 1;
                let labels = self.labels(0).into_iter().zip(self.labels(last));
                let widths = labels.map(|(first, last)| first.len().max(last.len()));
                let value = puzzle(last).map_or(0, |puzzle| puzzle.0.value_width());
                Layout::Columns(titles.into_iter().zip(widths.chain([value])).collect())
            }
        };
        let ranges = self.clone();
        let row = move |row, answer: &Answer| {
            let (labels, value) = (ranges.labels(row), answer.value());
            let digits = value.strip_prefix('-').unwrap_or(value);
            if is_bfile && !digits.bytes().all(|digit| digit.is_ascii_digit()) {
                let index = &labels[0];
                return Row::End(format!(
                    "The b-file stops here: for {index} the value is {value}, which is no integer."
                ));
            }
            if is_bfile && is_open(answer) {
                return Row::End(format!(
                    "The b-file stops here: the term for {} is not proved.",
                    labels[0]
                ));
            }
            Row::Cells([labels, vec![value.into()]].concat())
        };
        let (family, axis) = (parser.family.name(), self.axes[0].clone());
        let title = format!("{family}: {noun} by {}", axis.field);
        let plot =
            move |answers: &[Answer]| plot(&title, &axis.field, axis.first as f64, noun, answers);
        let ranges = self.clone();
        Ok(Table {
            rows: self.rows(),
            puzzle: Box::new(puzzle),
            label: Box::new(move |row| ranges.labels(row).join(" ")),
            layout,
            row: Box::new(row),
            plot: if self.axes.len() == 1 { Some(Box::new(plot)) } else { None },
            words: None,
            command: Vec::new(),
        })
    }
}
