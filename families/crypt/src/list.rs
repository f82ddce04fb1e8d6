//! A composer's list of words, and the sums that are made from it.

use std::collections::BTreeSet;

use munchhausen_core::input::{StoredFile, unless_stopped, word_list};
use munchhausen_core::text::counted;
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::letters::{capitals, is_letter};
use super::solution::Solution;
use super::statement::{Statement, places};
use super::{Puzzle, Question};

/// A longer list is stored as its file's name and hash.
const MAX_STORED_WORDS: usize = 1_000;
const MAX_TERMS: u32 = 100;
const MAX_WORD_LETTERS: usize = 500;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "CryptList")]
pub enum List {
    /// In capitals, sorted, each once.
    Words(Vec<String>),
    File(StoredFile),
}

/// A sum with exactly one solution. Its terms are in the list's order, and a term may repeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptComposed")]
pub struct Composed {
    pub terms: Vec<String>,
    pub total: String,
    pub solution: Solution,
}

impl Composed {
    pub fn statement(&self) -> Statement {
        sum(&self.terms, &self.total)
    }
}

pub fn sum(terms: &[impl std::borrow::Borrow<str>], total: &str) -> Statement {
    Statement::Equations(format!("{}={total}", terms.join("+")))
}

impl List {
    /// From a file, or else from several words that are typed in its place.
    pub fn read(name: &str, run: &Run) -> Result<List, Error> {
        let typed = name.split(|sign: char| sign == ',' || sign.is_whitespace());
        let typed = BTreeSet::from_iter(typed.filter(|word| !word.is_empty()).map(capitals));
        let are_words = typed.iter().all(|word| places(word).all(is_letter));
        if typed.len() > 1 && are_words && !run.files().is_file(name) {
            return Ok(List::Words(Vec::from_iter(typed)));
        }
        let file = word_list::open(name, run)?;
        let Some((words, skipped)) = unless_stopped(entries(&file, &run.for_first_reading()))?
        else {
            return Ok(List::File(file));
        };
        if words.is_empty() {
            return Err(Error::new(format!("{} holds no words", file.title()))
                .with_help("put one word on each line"));
        }
        if skipped > 0 {
            run.notice(&format!(
                "Skipped {} with something other than letters.",
                counted(skipped, "line")
            ));
        }
        Ok(if words.len() <= MAX_STORED_WORDS { List::Words(words) } else { List::File(file) })
    }

    pub fn words(&self, run: &Run) -> Result<Vec<String>, Error> {
        match self {
            List::Words(words) => Ok(words.clone()),
            List::File(file) => Ok(entries(file, run)?.0),
        }
    }
}

/// The words, spelled as a cryptarithm spells them, and how many entries were left out.
fn entries(file: &StoredFile, run: &Run) -> Result<(Vec<String>, usize), Error> {
    let list = word_list::read(file, run)?;
    let mut words: Vec<String> = list.words.iter().map(|word| capitals(word)).collect();
    words.retain(|word| places(word).all(is_letter));
    let skipped = list.skipped + list.words.len() - words.len();
    words.sort_unstable();
    words.dedup();
    validate_words(&words)?;
    Ok((words, skipped))
}

fn validate_words(words: &[String]) -> Result<(), Error> {
    if words.iter().any(|word| places(word).count() > MAX_WORD_LETTERS) {
        return Err(Error::past_limit("a word of the list", format!("{MAX_WORD_LETTERS} letters")));
    }
    let is_word = |word: &String| !word.is_empty() && places(word).all(is_letter);
    match words.iter().all(is_word) && words.is_sorted_by(|a, b| a < b) {
        true => Ok(()),
        false => Err(Error::new("the list must hold words in capitals, sorted, each once")),
    }
}

pub fn validate(
    list: &List,
    terms: u32,
    Puzzle { options, question, .. }: &Puzzle,
) -> Result<(), Error> {
    options.allowed_digits()?;
    if terms < 2 {
        return Err(Error::new("--terms must be at least 2").in_field("terms"));
    }
    if terms > MAX_TERMS {
        return Err(Error::past_limit("--terms", MAX_TERMS).in_field("terms"));
    }
    if options.stock.is_some()
        || options.dots_differ
        || !options.given.is_empty()
        || *question == Question::One
    {
        return Err(Error::new(
            "--make lists or counts sums, and takes no --use, --dots-differ or --given",
        ));
    }
    match list {
        List::Words(words) => validate_words(words),
        List::File(_) => Ok(()),
    }
}
