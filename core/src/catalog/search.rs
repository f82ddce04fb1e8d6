//! Finding puzzles in the book, also by a name that is mistyped.

use super::{AnyFamily, Catalog};
use crate::book::Entry;
use crate::{Error, near};

impl Catalog {
    /// Every entry, by family and then by name.
    pub fn entries(&self) -> impl Iterator<Item = &'static Entry> + use<> {
        self.families().flat_map(AnyFamily::book)
    }

    /// The entries that words such as `dads`, `blocks` or `tiles loyd` ask for: at least one. No
    /// words ask for them all.
    pub fn search(&self, words: &[String]) -> Result<Vec<&'static Entry>, Error> {
        let is_asked = |entry: &&Entry| match words {
            [] => true,
            [word] => word == entry.family || *word == entry.name,
            _ => words == [entry.family, &entry.name],
        };
        let found = Vec::from_iter(self.entries().filter(is_asked));
        let Some(word) = words.last().filter(|_| found.is_empty()) else { return Ok(found) };
        let family = near::nearest(&words[0], self.names());
        let own = family.map(|family| self.near_miss(family, word)).filter(|own| !own.is_empty());
        let meant = own.unwrap_or_else(|| self.nearly_named(word));
        let advice = match family {
            Some(family) if words.len() == 1 => format!("did you mean `baron book {family}`?"),
            _ if meant.is_empty() => "`baron book` lists the puzzles".into(),
            _ => suggestion(&meant, |entry| format!("baron book {} {}", entry.family, entry.name)),
        };
        Err(not_in_book(&words.join(" ")).with_help(advice))
    }

    /// The entries that `word` may be meant for: the likeliest of `family`, or else those of other
    /// families that have just that name.
    pub(crate) fn near_miss(&self, family: &str, word: &str) -> Vec<&'static Entry> {
        let own = || self.entries().filter(|entry| entry.family == family);
        match near::nearest(word, own().map(|entry| &*entry.name)) {
            Some(name) => own().filter(|entry| entry.name == name).collect(),
            None => self.entries().filter(|entry| entry.name == word).collect(),
        }
    }

    /// The entries, of any family, that have the name most like `word`.
    pub(crate) fn nearly_named(&self, word: &str) -> Vec<&'static Entry> {
        let name = near::nearest(word, self.entries().map(|entry| &*entry.name));
        self.entries().filter(|entry| Some(&*entry.name) == name).collect()
    }
}

pub(crate) fn not_in_book(name: &str) -> Error {
    Error::new(format!("the book has no puzzle called `{name}`"))
}

pub(crate) fn suggestion(entries: &[&Entry], words: impl Fn(&Entry) -> String) -> String {
    let choices = Vec::from_iter(entries.iter().map(|entry| format!("`{}`", words(entry))));
    format!("did you mean {}?", choices.join(" or "))
}
