//! The English words that ship with the library. `data/README.md` says where they are from.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::{Error, Run};

/// Stored answers know the list by this name, so its words must never change.
pub const LIST: &str = "scowl-70-v1";

struct Data {
    /// What follows the list's name in the file's.
    #[cfg(target_family = "wasm")]
    ending: &'static str,
    #[cfg(any(test, target_family = "wasm"))]
    blake3: &'static str,
    #[cfg(not(target_family = "wasm"))]
    text: &'static str,
}

macro_rules! data {
    ($ending:literal, $blake3:literal) => {
        Data {
            #[cfg(target_family = "wasm")]
            ending: $ending,
            #[cfg(any(test, target_family = "wasm"))]
            blake3: $blake3,
            #[cfg(not(target_family = "wasm"))]
            text: include_str!(concat!("../data/scowl-70-v1", $ending)),
        }
    };
}

static WORDS: Data =
    data!(".txt", "850810ae27c67ea1a69c5461a4a8371331822b782f8bbbae616af15a5876ecbf");
static NAMES: Data =
    data!("-names.txt", "b4da88d41d726425ecfd253e036abdbda454ab660f526c7b472e53bc2da22a3e");

/// Stored answers may rest on this too.
const OFFENSIVE: &str = include_str!("../data/offensive-v1.txt");

impl Data {
    #[cfg(not(target_family = "wasm"))]
    fn text(&self, _: &Run) -> Result<Cow<'static, str>, Error> {
        Ok(self.text.into())
    }

    /// A page should not have to download it until it is needed, so there it is one of the files.
    #[cfg(target_family = "wasm")]
    fn text(&self, run: &Run) -> Result<Cow<'static, str>, Error> {
        use crate::input::{StoredFile, word_list::MOST_MEGABYTES};
        let file = StoredFile::read(&format!("{LIST}{}", self.ending), MOST_MEGABYTES, run)?;
        if file.blake3 != self.blake3 {
            return Err(Error::new(format!("{} is not the list that ships", file.name)));
        }
        Ok(file.text(MOST_MEGABYTES, run)?.text().to_owned().into())
    }
}

/// The words that are wanted, in capitals, each after its level in SCOWL: 10 for the commonest, up
/// to 70.
pub fn words(wanted: &dyn Fn(u32, &str) -> bool, run: &Run) -> Result<Vec<(u32, String)>, Error> {
    let (mut level, mut words) = (0, Vec::new());
    for line in WORDS.text(run)?.lines() {
        match line.parse() {
            Ok(next_level) => level = next_level,
            Err(_) if wanted(level, line) => words.push((level, line.to_owned())),
            Err(_) => {}
        }
    }
    Ok(words)
}

/// The wanted ones of those words that are always written with a capital, such as PARIS.
pub fn names(wanted: &dyn Fn(&str) -> bool, run: &Run) -> Result<BTreeSet<String>, Error> {
    Ok(NAMES.text(run)?.lines().filter(|name| wanted(name)).map(String::from).collect())
}

/// Whether a word in capitals is an obscenity or a slur, in any of its senses.
pub fn is_offensive(word: &str) -> bool {
    static ALL: LazyLock<BTreeSet<&str>> = LazyLock::new(|| OFFENSIVE.split_whitespace().collect());
    ALL.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::word_list::normal_word;

    #[test]
    fn the_lists_never_change() {
        let offensive =
            (OFFENSIVE, "edb65b86a0dcaf8e02bcf19133ed90e4b059a07b8ecf2f84150b5f125042ae1c");
        for (text, blake3) in [(WORDS.text, WORDS.blake3), (NAMES.text, NAMES.blake3), offensive] {
            assert_eq!(blake3::hash(text.as_bytes()).to_string(), blake3);
        }
    }

    #[test]
    fn each_word_is_there_once_in_its_normal_spelling() {
        let run = Run::new();
        let listed = words(&|_, _| true, &run).unwrap();
        let all = BTreeSet::from_iter(listed.iter().map(|(_, word)| word.clone()));
        assert!(all.iter().all(|word| normal_word(word).as_ref() == Some(word)));
        assert_eq!((listed.len(), all.len()), (130_221, 130_221));
        let names = names(&|_| true, &run).unwrap();
        assert!(names.is_subset(&all) && names.contains("PARIS") && !names.contains("BILL"));
    }
}
