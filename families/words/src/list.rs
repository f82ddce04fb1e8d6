//! Where the words come from: the list that ships, or a user's file.

use std::collections::BTreeSet;

use munchhausen_core::english::{self, LIST as SHIPPED};
use munchhausen_core::input::StoredFile;
use munchhausen_core::input::word_list::{self, normal_word};
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::given::Given;
use super::lexicon::{Lexicon, letters_of};

const MOST_ADDED: usize = 10_000;
/// The last level of SCOWL's small dictionary.
const RAREST_COMMON: u32 = 35;

/// The words that are left out of the list. One that is added, or given in full, stays.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsNarrowing")]
pub(super) struct Narrowing {
    /// All but the common words of the list that ships.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub common: bool,
    /// Its proper names.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_names: bool,
    /// Obscenities and slurs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inoffensive: bool,
    /// These, in capitals, even if they are given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without: Vec<String>,
}

impl Narrowing {
    fn apply(
        &self,
        entries: &mut Vec<(u32, String)>,
        puzzle: &Puzzle,
        fits: &dyn Fn(&str) -> bool,
        run: &Run,
    ) -> Result<(), Error> {
        let is_common = |level, word: &str| level <= RAREST_COMMON && fits(word);
        let common = self.common.then(|| english::words(&is_common, run)).transpose()?;
        let common = common.map(|words| BTreeSet::from_iter(words.into_iter().map(|it| it.1)));
        let names = if self.no_names { english::names(fits, run)? } else { BTreeSet::new() };
        let (given, without) = (Given::new(puzzle).demands(), BTreeSet::from_iter(&self.without));
        entries.retain(|(_, word)| {
            let is_unwanted = common.as_ref().is_some_and(|common| !common.contains(word))
                || names.contains(word)
                || (self.inoffensive && english::is_offensive(word));
            (!is_unwanted || given.contains(word)) && !without.contains(word)
        });
        Ok(())
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "WordsList")]
pub(super) enum List {
    /// The name of a list inside `baron`.
    Shipped(String),
    File(StoredFile),
}

pub(super) fn validate(puzzle: &Puzzle) -> Result<(), Error> {
    for (words, what) in [(&puzzle.also, "added"), (&puzzle.narrowing.without, "left out")] {
        if words.len() > MOST_ADDED {
            return Err(Error::past_limit(
                &format!("the number of words that are {what}"),
                MOST_ADDED,
            ));
        }
        if let Some(word) = words.iter().find(|&word| normal_word(word).as_ref() != Some(word)) {
            return Err(Error::new(format!(
                "`{word}`, which is {what}, is not a word in capitals"
            )));
        }
    }
    match puzzle.narrowing.without.iter().find(|word| puzzle.also.contains(word)) {
        Some(word) => {
            Err(Error::new(format!("{word} is both added and left out")).in_field("without"))
        }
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

    /// The words that could fill a slot. An added word ranks with the commonest.
    pub fn load(&self, puzzle: &Puzzle, run: &Run) -> Result<Lexicon, Error> {
        let (lengths, added) = ([puzzle.shape.width(), puzzle.shape.height()], &puzzle.also);
        let fits = |word: &str| {
            lengths.contains(&if word.is_ascii() { word.len() } else { letters_of(word).count() })
        };
        let (mut entries, skipped) = match self {
            Self::Shipped(name) if name == SHIPPED => {
                (english::words(&|_, word| fits(word), run)?, 0)
            }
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
        puzzle.narrowing.apply(&mut entries, puzzle, &fits, run)?;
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

/// How far each score falls short of the best. A word without one ranks with the worst.
fn ranks(scores: &[Option<i32>]) -> impl Iterator<Item = u32> {
    let scored = || scores.iter().flatten().copied();
    let (worst, best) = (scored().min().unwrap_or(0), scored().max().unwrap_or(0));
    scores.iter().map(move |score| best.abs_diff(score.unwrap_or(worst)))
}
