//! What a cryptarithm says, as it is stored.
//!
//! A *word* is a number as the puzzle writes it. Each of its *places* holds a written digit, a
//! capital letter with any accents, or a `.` for a hidden digit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use super::rules::parse;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CryptStatement")]
pub enum Statement {
    /// Equations and comparisons joined by `;`, in ASCII signs and without spaces.
    Equations(String),
    /// Sums and long multiplications, each working on the result of the one above.
    Columns {
        first: String,
        steps: Vec<Step>,
    },
    Division(Division),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CryptStep")]
pub enum Step {
    Add {
        terms: Vec<Term>,
        total: String,
    },
    /// Either no partial products are drawn, or a digit of the multiplier that has none is 0.
    Multiply {
        multiplier: String,
        partials: Vec<Partial>,
        product: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptTerm")]
pub struct Term {
    pub word: String,
    pub subtracted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptPartial")]
pub struct Partial {
    pub word: String,
    /// The place of the multiplier's digit; the units are 0.
    pub place: u32,
    /// Whether the row is filled out with zeros as far as the units.
    pub padded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptDivision")]
pub struct Division {
    pub quotient: String,
    pub divisor: String,
    pub dividend: String,
    /// By turns a multiple of the divisor, and what is left with the digits brought down.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptRow")]
pub struct Row {
    pub word: String,
    /// The place of the dividend under which the row ends; the units are 0.
    pub place: u32,
}

impl Statement {
    /// Every word that is written, from left to right and from top to bottom.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Statement::Equations(text) => parse::words(text).collect(),
            Statement::Columns { first, steps } => {
                let mut words = vec![first.as_str()];
                for step in steps {
                    match step {
                        Step::Add { terms, .. } => {
                            words.extend(terms.iter().map(|term| term.word.as_str()))
                        }
                        Step::Multiply { multiplier, partials, .. } => {
                            words.push(multiplier);
                            words.extend(partials.iter().map(|partial| partial.word.as_str()));
                        }
                    }
                    words.push(step.result());
                }
                words
            }
            Statement::Division(Division { quotient, divisor, dividend, rows }) => {
                [quotient, divisor, dividend]
                    .into_iter()
                    .chain(rows.iter().map(|row| &row.word))
                    .map(String::as_str)
                    .collect()
            }
        }
    }

    /// The same statement with each word changed, in the order of `words`.
    pub fn rewritten(&self, mut change: impl FnMut(&str) -> String) -> Statement {
        let mut statement = self.clone();
        let mut rewrite = |word: &mut String| *word = change(word);
        match &mut statement {
            Statement::Equations(text) => {
                let mut rewritten = String::with_capacity(text.len());
                for piece in text.split_inclusive(parse::is_sign) {
                    let (word, sign) = piece.split_at(piece.trim_end_matches(parse::is_sign).len());
                    if !word.is_empty() {
                        rewritten += &change(word);
                    }
                    rewritten += sign;
                }
                *text = rewritten;
            }
            Statement::Columns { first, steps } => {
                rewrite(first);
                for step in steps {
                    match step {
                        Step::Add { terms, total } => {
                            terms.iter_mut().for_each(|term| rewrite(&mut term.word));
                            rewrite(total);
                        }
                        Step::Multiply { multiplier, partials, product } => {
                            rewrite(multiplier);
                            partials.iter_mut().for_each(|partial| rewrite(&mut partial.word));
                            rewrite(product);
                        }
                    }
                }
            }
            Statement::Division(Division { quotient, divisor, dividend, rows }) => {
                [quotient, divisor, dividend].into_iter().for_each(&mut rewrite);
                rows.iter_mut().for_each(|row| rewrite(&mut row.word));
            }
        }
        statement
    }

    /// The statement on one line, without its working.
    pub fn line(&self) -> String {
        match self {
            Statement::Equations(text) => text.clone(),
            Statement::Columns { first, steps } => {
                let mut above = first.as_str();
                let equations = steps.iter().map(|step| {
                    let operation: String = match step {
                        Step::Add { terms, .. } => terms
                            .iter()
                            .flat_map(|term| [if term.subtracted { "-" } else { "+" }, &term.word])
                            .collect(),
                        Step::Multiply { multiplier, .. } => format!("*{multiplier}"),
                    };
                    format!(
                        "{}{operation}={}",
                        std::mem::replace(&mut above, step.result()),
                        step.result()
                    )
                });
                equations.collect::<Vec<_>>().join(";")
            }
            Statement::Division(division) => {
                let Division { quotient, divisor, dividend, .. } = division;
                match division.remainder().filter(|remainder| !is_zeros(remainder)) {
                    Some(remainder) => {
                        format!("{dividend}/{divisor}={quotient}+{remainder}/{divisor}")
                    }
                    None => format!("{dividend}/{divisor}={quotient}"),
                }
            }
        }
    }
}

impl Step {
    pub fn result(&self) -> &str {
        match self {
            Step::Add { total: result, .. } | Step::Multiply { product: result, .. } => result,
        }
    }
}

impl Division {
    /// The remainder, if it is drawn.
    pub fn remainder(&self) -> Option<&str> {
        let last =
            self.rows.last().filter(|row| self.rows.len().is_multiple_of(2) && row.place == 0)?;
        Some(&last.word)
    }
}

/// The places of a word, from the left.
pub fn places(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut starts = word.char_indices();
        starts.next()?;
        let end = starts.find(|&(_, next)| !is_accent(next)).map_or(word.len(), |(end, _)| end);
        let place;
        (place, word) = word.split_at(end);
        Some(place)
    })
}

pub fn is_accent(character: char) -> bool {
    !character.is_ascii() && is_combining_mark(character)
}

pub fn is_zeros(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'0')
}
