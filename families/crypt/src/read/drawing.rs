//! Sums, long multiplications and long divisions, as they are drawn in books.

use std::collections::BTreeSet;

use super::rows::{Row, is_rule};
use super::typed::{lines, plain};
use crate::rules::parse::Mistake;
use crate::statement::{self, Division, Partial, Statement, Step, Term, is_zeros};

const BRACKETS: [char; 4] = [')', '|', '│', '⟌'];
/// Each is a multiplication sign in some drawings, and a digit in others.
const DOUBTFUL_SIGNS: [char; 5] = ['x', 'X', '*', 'х', '·'];

/// Several lines are a drawing if one is a rule, or if none compares anything.
pub fn is_drawing(text: &str) -> bool {
    let compares = |line: &str| line.chars().any(|character| "=<>≠≤≥".contains(plain(character)));
    lines(text).nth(1).is_some()
        && (lines(text).any(|(_, line)| is_rule(line))
            || !lines(text).any(|(_, line)| compares(line)))
}

pub fn read(text: &str) -> Result<Statement, Mistake> {
    let lines: Vec<(usize, &str)> = lines(text).collect();
    let blocks: Vec<Vec<Row>> =
        (lines.split(|(_, line)| is_rule(line)).filter(|block| !block.is_empty()))
            .map(|block| block.iter().map(|&(start, line)| Row::new(start, line)).collect())
            .collect();
    if blocks.is_empty() {
        return Err(Mistake {
            message: "this drawing has only rules, and no numbers".into(),
            at: 0,
        });
    }
    let has_bracket = |row: &Row| row.marks.iter().any(|mark| BRACKETS.contains(&mark.character));
    match blocks.iter().flatten().position(has_bracket) {
        Some(index) => division(blocks.concat(), index).map(Statement::Division),
        None => columns(blocks),
    }
}

/// `rows[index]` has the divisor and the dividend.
fn division(mut rows: Vec<Row>, index: usize) -> Result<Division, Mistake> {
    let mut working = rows.split_off(index + 1);
    let mut divisor = rows.remove(index);
    let mut dividend = divisor.split_off(&BRACKETS).unwrap_or_else(|| divisor.clone());
    rows.extend(dividend.split_off(&['(', '|', '│']));
    let [quotient] = &rows[..] else {
        let message = "a division has one quotient: in the row over the dividend, or after it as in 12)345(28";
        return Err(rows.first().unwrap_or(&divisor).mistake(message));
    };
    let mut division = Division {
        quotient: quotient.word()?,
        divisor: divisor.word()?,
        dividend: dividend.word()?,
        rows: Vec::new(),
    };
    for row in &mut working {
        row.take_sign(&['-']);
        division.rows.push(statement::Row {
            word: row.word()?,
            place: row.place_in(&dividend).map_or(u32::MAX, |place| place as u32),
        });
    }
    match division.misplaced_row(quotient.marks.len(), dividend.marks.len()) {
        Some((index, message)) => Err(working[index].mistake(message)),
        None => Ok(division),
    }
}

/// Each block but the first starts with the result of the one above, or is its partial products.
fn columns(blocks: Vec<Vec<Row>>) -> Result<Statement, Mistake> {
    let characters = blocks.iter().flatten().flat_map(|row| &row.marks).map(|mark| mark.character);
    let small_letters: BTreeSet<char> = characters.filter(|letter| letter.is_lowercase()).collect();
    let mut blocks = blocks.into_iter().peekable();
    let mut block = blocks.next().unwrap_or_default();
    block[0].take_sign(&['+']);
    let trailing_times = block[0].take_sign(&['×']).is_some();
    let first = block[0].word()?;
    let mut steps = Vec::new();
    while block.len() > 1 || steps.is_empty() || blocks.peek().is_some() {
        let last = &block[block.len() - 1];
        let Some(mut below) = blocks.next() else {
            return Err(last.mistake(
                "a rule such as ----- and a result must follow this row; an equation needs `=`",
            ));
        };
        if block.len() == 1 {
            return Err(last
                .mistake("nothing is added to this row or multiplied by it before the next rule"));
        }
        let product = blocks.peek().map(|next| &next[0]).filter(|_| are_partials(&below));
        let is_product = match &mut block[..] {
            [above, row] => {
                trailing_times && steps.is_empty()
                    || take_times(above, row, &below, product, &small_letters)?
            }
            _ => false,
        };
        if is_product {
            let partials = match product {
                Some(product) => partials(&block[0], &block[1], &mut below, product)?,
                None => Vec::new(),
            };
            if !partials.is_empty() {
                below = blocks.next().unwrap_or_default();
            }
            steps.push(Step::Multiply {
                multiplier: block[1].word()?,
                partials,
                product: result(&mut below[0])?,
            });
        } else {
            let term = |row: &mut Row| {
                Ok(Term { subtracted: row.take_sign(&['+', '-']) == Some('-'), word: row.word()? })
            };
            let terms = block[1..].iter_mut().map(term).collect::<Result<_, Mistake>>()?;
            steps.push(Step::Add { terms, total: result(&mut below[0])? });
        }
        block = below;
    }
    Ok(Statement::Columns { first, steps })
}

fn result(row: &mut Row) -> Result<String, Mistake> {
    row.take_sign(&['=']);
    row.word()
}

/// Rather than a result with more added to it, as a sign and a straight right edge would show.
fn are_partials(block: &[Row]) -> bool {
    let has =
        |sign: char| block.iter().flat_map(|row| &row.marks).any(|mark| mark.character == sign);
    let has_times = block.iter().any(|row| {
        row.is_spaced(0) != row.is_spaced(1)
            && row.marks.len() > 2
            && DOUBTFUL_SIGNS.contains(&row.marks[0].character)
    });
    let is_staggered = block.iter().any(|row| row.place_in(&block[0]) != Some(0));
    let is_padded = || {
        block
            .iter()
            .enumerate()
            .skip(1)
            .all(|(place, row)| ends_in(row, place, |figure| figure == '0'))
    };
    !has('-') && !has('×') && !has_times && (!has('+') || is_staggered || is_padded())
}

fn ends_in(row: &Row, places: usize, fits: impl Fn(char) -> bool) -> bool {
    row.marks.len() > places && row.marks.iter().rev().take(places).all(|mark| fits(mark.character))
}

/// Whether `row` multiplies the row `above`; if so, it loses its sign. `product` is known if the
/// rows `below` may be partial products.
fn take_times(
    above: &Row,
    row: &mut Row,
    below: &[Row],
    product: Option<&Row>,
    small_letters: &BTreeSet<char>,
) -> Result<bool, Mistake> {
    if row.take_sign(&['×']).is_some() {
        return Ok(true);
    }
    if row.marks.iter().any(|mark| matches!(mark.character, '+' | '-')) {
        return Ok(false);
    }
    let Some(first) = row
        .marks
        .first()
        .map(|mark| mark.character)
        .filter(|first| DOUBTFUL_SIGNS.contains(first) && row.marks.len() > 1)
    else {
        return Ok(product.is_some());
    };
    let stands_apart =
        row.marks[1].follows_space && row.is_spaced(1).or(above.is_spaced(0)) == Some(false);
    let is_lone_small_letter = small_letters.iter().eq([&first])
        && above.marks.iter().chain(&row.marks[1..]).all(|mark| mark.character != first);
    let is_sign = match product {
        _ if stands_apart || is_lone_small_letter => true,
        // It is a digit only if the partial products need that many.
        Some(product) => {
            below.len() < row.marks.len()
                && below
                    .iter()
                    .all(|partial| partial.place_in(product) != Some(row.marks.len() - 1))
        }
        None => {
            return Err(row.mistake(format!(
                "this {first} may be a sign or a digit; write × for a product, or + for a sum"
            )));
        }
    };
    if is_sign {
        row.marks.remove(0);
    }
    Ok(true)
}

fn partials(
    multiplicand: &Row,
    multiplier: &Row,
    rows: &mut [Row],
    product: &Row,
) -> Result<Vec<Partial>, Mistake> {
    let digits = multiplier.marks.len();
    rows.iter_mut().for_each(|row| _ = row.take_sign(&['+']));
    let words = rows.iter().map(Row::word).collect::<Result<Vec<_>, _>>()?;
    let drawn: Vec<usize> = rows
        .iter()
        .filter_map(|row| row.place_in(product))
        .filter(|&place| place < digits)
        .collect();
    let is_staggered = drawn.len() == rows.len()
        && (drawn.is_sorted_by(|a, b| a < b) || drawn.is_sorted_by(|a, b| a > b));
    if !is_staggered && rows.len() != digits {
        return Err(rows[0].mistake(format!(
            "there are {} partial products for a multiplier of {digits} digits; each must end under its own digit",
            rows.len()
        )));
    }
    let mut padded = false;
    if !is_staggered && drawn == vec![0; digits] {
        let all_end_in = |fits: fn(char) -> bool| {
            (0..digits).all(|place| is_zeros(&words[place]) || ends_in(&rows[place], place, fits))
        };
        let is_too_long = rows.iter().any(|row| row.marks.len() > multiplicand.marks.len() + 1);
        let is_long_enough =
            (0..digits).all(|place| rows[place].marks.len() >= multiplicand.marks.len() + place);
        padded = is_too_long || all_end_in(|figure| figure == '0');
        if !padded && is_long_enough && all_end_in(|figure| !matches!(figure, '1'..='9')) {
            return Err(rows[1].mistake("this partial product may or may not end in a filling 0; shift it left, or write the 0"));
        }
    }
    let place = |index: usize| if is_staggered { drawn[index] } else { index };
    Ok(words
        .into_iter()
        .enumerate()
        .map(|(index, word)| Partial { word, place: place(index) as u32, padded })
        .collect())
}
