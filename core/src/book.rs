//! A family's named puzzles, which are compiled in from its `book.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A puzzle of the book, never its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry {
    /// The name of its family.
    #[serde(skip_deserializing)]
    pub family: &'static str,
    /// Unique within the family only.
    #[serde(skip_deserializing)]
    pub name: String,
    /// Its heading.
    pub title: String,
    /// Whose puzzle it is.
    pub credit: String,
    /// The puzzle in words.
    pub statement: String,
    /// The words that follow the family's name.
    pub args: Vec<String>,
    /// A puzzle file, which stands as the last of the positional words.
    pub text: Option<String>,
}

impl Entry {
    /// The command that solves it.
    pub fn command(&self) -> String {
        format!("baron {} {}", self.family, self.name)
    }
}

/// By name.
pub fn entries(family: &'static str, book: &str) -> Vec<Entry> {
    let entries: BTreeMap<String, Entry> = toml::from_str(book).expect("a test reads every book");
    entries.into_iter().map(|(name, entry)| Entry { family, name, ..entry }).collect()
}
