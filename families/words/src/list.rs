//! Where the words come from: the list that ships, or a user's file.

use std::collections::BTreeSet;

use munchhausen_core::input::StoredFile;
use munchhausen_core::input::word_list::{self, normal_word};
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::lexicon::{Lexicon, letters_of};

/// Stored answers know the list by this name, so its words must never change.
pub(super) const SHIPPED: &str = "scowl-70-v1";
#[cfg(any(test, target_family = "wasm"))]
const SHIPPED_BLAKE3: &str = "850810ae27c67ea1a69c5461a4a8371331822b782f8bbbae616af15a5876ecbf";

const MOST_ADDED: usize = 10_000;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "WordsList")]
pub(super) enum List {
    /// The name of a list inside `baron`.
    Shipped(String),
    File(StoredFile),
}

pub(super) fn validate(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.also.len() > MOST_ADDED {
        return Err(Error::past_limit("the number of added words", MOST_ADDED));
    }
    match puzzle.also.iter().find(|&word| normal_word(word).as_ref() != Some(word)) {
        Some(word) => Err(Error::new(format!("the added word `{word}` is not a word in capitals"))),
        None => Ok(()),
    }
}

impl List {
    pub fn named(name: &str, run: &Run) -> Result<Self, Error> {
        if name == SHIPPED {
            return Ok(Self::Shipped(name.into()));
        }
        word_list::open(name, run).map(Self::File)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Shipped(name) => name,
            Self::File(file) if file.name == "-" => "standard input",
            Self::File(file) => &file.name,
        }
    }

    /// The words of these lengths. An added word ranks with the commonest.
    pub fn load(&self, lengths: [usize; 2], added: &[String], run: &Run) -> Result<Lexicon, Error> {
        let fits = |word: &str| {
            lengths.contains(&if word.is_ascii() { word.len() } else { letters_of(word).count() })
        };
        let (mut entries, skipped) = match self {
            Self::Shipped(name) if name == SHIPPED => (shipped_words(fits, run)?, 0),
            Self::Shipped(name) => {
                return Err(Error::new(format!("this release has no list called {name}")));
            }
            Self::File(file) => {
                let list = word_list::read(file, run)?;
                if list.words.is_empty() && added.is_empty() {
                    return Err(Error::new(format!("{} holds no words", self.name())).with_help(
                        "a list has one word a line, in letters only, or lines such as `word;50`",
                    ));
                }
                if let Some(line) = list.first_skipped {
                    run.notice(&format!(
                        "{}: {}, first on line {line}.",
                        self.name(),
                        skipping(list.skipped as u64)
                    ));
                }
                let ranked = ranks(&list.scores).zip(list.words);
                (ranked.filter(|(_, word)| fits(word)).collect(), list.skipped as u64)
            }
        };
        let added: BTreeSet<_> = added.iter().filter(|word| fits(word)).collect();
        let commonest = entries.iter().map(|&(rank, _)| rank).min().unwrap_or(0);
        entries.retain(|(_, word)| !added.contains(word));
        entries.extend(added.into_iter().map(|word| (commonest, word.clone())));
        Ok(Lexicon::new(entries, skipped))
    }
}

pub(super) fn skipping(entries: u64) -> String {
    format!(
        "skipped {entries} {} with a non-letter",
        if entries == 1 { "entry" } else { "entries" }
    )
}

#[cfg(not(target_family = "wasm"))]
fn shipped_text(_: &Run) -> Result<&'static str, Error> {
    Ok(include_str!("../data/scowl-70-v1.txt"))
}

/// A page should not have to download the list until it is needed, so there it is one of the files.
#[cfg(target_family = "wasm")]
fn shipped_text(run: &Run) -> Result<String, Error> {
    let file = StoredFile::read(&format!("{SHIPPED}.txt"), word_list::MOST_MEGABYTES, run)?;
    if file.blake3 != SHIPPED_BLAKE3 {
        return Err(Error::new(format!("{} is not the list that ships", file.name)));
    }
    Ok(file.text(word_list::MOST_MEGABYTES, run)?.text().to_owned())
}

/// A line of digits gives the SCOWL level of the words after it.
fn shipped_words(wanted: impl Fn(&str) -> bool, run: &Run) -> Result<Vec<(u32, String)>, Error> {
    let (mut level, mut words) = (0, Vec::new());
    for line in shipped_text(run)?.lines() {
        match line.parse() {
            Ok(next_level) => level = next_level,
            Err(_) if wanted(line) => words.push((level, line.to_owned())),
            Err(_) => {}
        }
    }
    Ok(words)
}

/// How far each score falls short of the best. A word without one ranks with the worst.
fn ranks(scores: &[Option<i32>]) -> impl Iterator<Item = u32> {
    let scored = || scores.iter().flatten().copied();
    let (worst, best) = (scored().min().unwrap_or(0), scored().max().unwrap_or(0));
    scores.iter().map(move |score| best.abs_diff(score.unwrap_or(worst)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_list_never_changes() {
        let text = shipped_text(&Run::new()).unwrap();
        assert_eq!(blake3::hash(text.as_bytes()).to_string(), SHIPPED_BLAKE3);
    }

    #[test]
    fn the_shipped_list_has_each_word_once_in_its_normal_spelling() {
        let ranked = shipped_words(|_| true, &Run::new()).unwrap();
        let words: Vec<_> = ranked.into_iter().map(|(_, word)| word).collect();
        assert!(words.iter().all(|word| normal_word(word).as_ref() == Some(word)));
        assert_eq!((words.len(), BTreeSet::from_iter(&words).len()), (130_221, 130_221));
    }
}
