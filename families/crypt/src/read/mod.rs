//! From the command line to a puzzle.

mod drawing;
mod equations;
mod rows;
mod typed;

use std::collections::BTreeMap;

use munchhausen_core::error::InField;
use munchhausen_core::family::{Lines, Reading};
use munchhausen_core::input::{self, Several, Source, number, plain_sign, plain_signs};
use munchhausen_core::{Error, Run, field};

use super::letters::{capitals, is_letter};
use super::rules::digit;
use super::rules::parse::Mistake;
use super::{Crypt, List, Options, Puzzle, Question, Statement, Subject};

const PUZZLE_MEGABYTES: u64 = 1;

const EXAMPLES: &str = "Examples:
  baron crypt SEND+MORE=MONEY                       # solve it, and say whether that is unique
  baron crypt SEND+MORE=MONEY --explain             # column by column, as a pupil would
  baron crypt TWO+TWO=FOUR --all                    # every solution
  baron crypt \"AB*C=DE; DE+FG=HI\" --only 123456789  # two equations, and no 0
  baron crypt SEND+MORE=MONEY --base 16 --count     # how many solutions in another base?
  baron crypt to,go,out,send,more,money --make      # the sums that these words make
  baron crypt berwick                               # a long division, from the book

Letters stand for different digits, and `.` or `?` for any digit. Equations and comparisons may \
use `+ - * / % ^ ( ) = < <= > >= !=`, and `;` joins them. A file may instead hold a sum, a long \
multiplication or a long division as it is drawn in books. On one line, `/` parts its rows.";

/// Solve, count and compose cryptarithms, such as SEND+MORE=MONEY
#[derive(Clone, Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle; to make puzzles, a list of words
    #[arg(required = true, add = field::text("Puzzle", "SEND+MORE=MONEY").or_file())]
    puzzle: Option<String>,
    /// The base, from 2 to 36; numerals are in it, and digits above 9 print as A to Z
    #[arg(long, value_name = "N", default_value = "10", value_parser = number::integer::<u32>)]
    #[arg(add = field::integer("Base", "16"))]
    base: u32,
    /// Let a number of two or more places start with 0
    #[arg(long)]
    leading_zero: bool,
    /// The only digits for letters and dots, as in 2357
    #[arg(long, value_name = "DIGITS", add = field::text("Only these digits", "2357"))]
    only: Option<String>,
    /// The exact stock of digits for every place written, as in 00112233445566778899
    #[arg(long = "use", value_name = "DIGITS")]
    #[arg(add = field::text("Stock of digits", "0011255566789").only(&["solve"]))]
    stock: Option<String>,
    /// Keep the dots from any letter's digit
    #[arg(long, add = field::flag().only(&["solve"]))]
    dots_differ: bool,
    /// Fix a letter, as in S=9; repeat it, or part several with commas
    #[arg(long, value_name = "LETTER=DIGIT", value_delimiter = ',')]
    #[arg(add = field::text("Given letters", "S=9").only(&["solve"]))]
    given: Vec<String>,
    #[command(flatten)]
    several: Several,
    /// List the sums of words from the list, equal to another, that have exactly one solution
    #[arg(long)]
    make: bool,
    /// How many words each sum adds; a word may repeat
    #[arg(long, value_name = "K", value_parser = number::integer::<u32>)]
    #[arg(add = field::integer("Terms", "3").only(&["make"]).default("2"))]
    terms: Option<u32>,
}

pub fn reading(args: Args, run: &Run) -> Result<Reading<Crypt>, Error> {
    let (options, question) = (options(&args)?, question(&args));
    let word = args.puzzle.as_deref().unwrap_or_default();
    let subject = if args.make {
        Subject::Make { list: List::read(word, run)?, terms: args.terms.unwrap_or(2) }
    } else {
        let source = input::text_or_file(word, "the puzzle", &["txt"], PUZZLE_MEGABYTES, run)?;
        Subject::Solve(statement(&source, options.base)?)
    };
    Ok(Reading::of(Puzzle { subject, options, question }))
}

pub fn lines(args: Args, _: &Run) -> Result<Lines<Crypt>, Error> {
    if args.make {
        return Err(Error::new("--make cannot be used with --each").in_field("each"));
    }
    let (options, question) = (options(&args)?, question(&args));
    let read = move |line: &Source| {
        let subject = Subject::Solve(statement(line, options.base)?);
        Ok(Puzzle { subject, options: options.clone(), question })
    };
    Ok(Lines { comments: &['#'], read: Box::new(read) })
}

fn question(args: &Args) -> Question {
    let one = if args.make { Question::All } else { Question::One };
    args.several.choose(one, Question::Count, Question::All)
}

pub fn statement(source: &Source, base: u8) -> Result<Statement, Error> {
    let rows = Vec::from_iter(source.text().split('/'));
    // No equation has a rule between two signs of division.
    if rows.len() > 1
        && source.is_typed()
        && !source.text().contains('\n')
        && rows.iter().any(|row| row.trim().len() > 1 && row.trim().bytes().all(|it| it == b'-'))
    {
        return statement(&source.with_text(rows.join("\n")), base);
    }
    let text = source.text();
    let statement = match drawing::is_drawing(text) {
        true => drawing::read(text),
        false => equations::read(text).map(Statement::Equations),
    };
    let statement = statement.map_err(|Mistake { message, at }| {
        let length = text[at..].chars().next().map_or(0, char::len_utf8);
        source.error(at..at + length, message)
    })?;
    let is_too_high = |figure: char| figure.is_ascii_digit() && digit(figure, base).is_none();
    match typed::lines(text).find_map(|(_, line)| line.matches(is_too_high).next()) {
        Some(figure) => Err(source
            .error_in(figure, format!("{figure} is not a digit in base {base}"))
            .with_help("numerals, exponents too, are written in the puzzle's base")),
        None => Ok(statement),
    }
}

fn options(args: &Args) -> Result<Options, Error> {
    let figures = |typed: &String| {
        typed
            .chars()
            .map(plain_sign)
            .filter(|mark| !matches!(mark, ',' | ' '))
            .collect::<String>()
            .to_ascii_uppercase()
    };
    let mut options = Options {
        base: args.base.try_into().unwrap_or(u8::MAX),
        leading_zero: args.leading_zero,
        only: args.only.as_ref().map(figures),
        stock: args.stock.as_ref().map(figures),
        dots_differ: args.dots_differ,
        given: BTreeMap::new(),
    };
    options.allowed_digits()?;
    options.stock_digits()?;
    for given in &args.given {
        let (letter, digit) = read_given(given, options.base).in_field("given")?;
        if options.given.insert(letter.clone(), digit).is_some_and(|earlier| earlier != digit) {
            return Err(Error::new(format!("--given gives {letter} two different digits"))
                .in_field("given"));
        }
    }
    Ok(options)
}

/// A digit above 9 may be a letter or a decimal number: as a numeral, 10 could never be a digit.
fn read_given(given: &str, base: u8) -> Result<(String, u8), Error> {
    let plain = plain_signs(given);
    let (letter, value) = (plain
        .split_once('=')
        .map(|(letter, value)| (capitals(letter.trim()), value.trim())))
    .filter(|(letter, _)| is_letter(letter))
    .ok_or_else(|| {
        Error::new(format!("--given takes a letter and its digit, as in S=9, not `{given}`"))
    })?;
    let figure = value.parse().ok().and_then(|figure| digit(figure, base));
    match figure.or(value.parse().ok().filter(|&digit| digit < base)) {
        Some(digit) => Ok((letter, digit)),
        None => {
            Err(Error::new(format!("--given has `{value}`, which is not a digit in base {base}")))
        }
    }
}
