//! Reading through the caller's [`Files`](crate::run::Files), never past a stated size.

use std::io::{self, BufReader, Read};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::source::unreadable;
use super::{Source, spreadsheet};
use crate::error::InField;
use crate::{Error, Run};

fn title(name: &str) -> &str {
    if name == "-" { "standard input" } else { name }
}

/// Gives `read` the file. One that is too large is refused unread, if its size is known.
fn read_within<T>(
    name: &str,
    most_megabytes: u64,
    run: &Run,
    read: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
) -> Result<T, Error> {
    let most = most_megabytes << 20;
    if run.files().size(name).is_none_or(|size| size <= most) {
        let file = run.files().open(name).map_err(|cause| unreadable(title(name), &cause))?;
        let mut file = file.take(most + 1);
        let contents = read(&mut file);
        if file.limit() > 0 {
            return contents;
        }
    }
    Err(Error::past_limit(&format!("the size of {}", title(name)), format!("{most_megabytes} MB")))
}

pub fn read_bytes(name: &str, most_megabytes: u64, run: &Run) -> Result<Vec<u8>, Error> {
    read_within(name, most_megabytes, run, |file| {
        let mut bytes = Vec::new();
        let room = bytes.try_reserve_exact(run.files().size(name).unwrap_or(0) as usize);
        let read = room.map_err(io::Error::from).and_then(|()| file.read_to_end(&mut bytes));
        read.map_err(|cause| unreadable(title(name), &cause))?;
        Ok(bytes)
    })
}

/// The text of a file, or of standard input for `-`.
pub fn read_text(name: &str, most_megabytes: u64, run: &Run) -> Result<Source, Error> {
    let decode = |file: &mut dyn Read| Source::decode(title(name), BufReader::new(file));
    read_within(name, most_megabytes, run, decode).map(Source::tidied)
}

/// What a word on the command line stands for: standard input, a book entry's text, a file, a
/// missing file if it has one of the `extensions`, or else the text itself, called `what`.
pub fn text_or_file(
    word: &str,
    what: &str,
    extensions: &[&str],
    most_megabytes: u64,
    run: &Run,
) -> Result<Source, Error> {
    if word == "-" || run.files().is_file(word) || has_extension(word, extensions) {
        let source = read_text(word, most_megabytes, run)?;
        spreadsheet::refuse_errors(&source).map(|()| source)
    } else {
        Ok(Source::typed(what, word))
    }
}

/// [`text_or_file`], for the value of the option `--name`.
pub fn option_text_or_file(
    word: &str,
    name: &'static str,
    extensions: &[&str],
    most_megabytes: u64,
    run: &Run,
) -> Result<Source, Error> {
    let source = text_or_file(word, &format!("--{name}"), extensions, most_megabytes, run);
    source.map(|source| source.of_field(name)).in_field(name)
}

/// Whether a file's name has a stem, and one of these after it.
pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, ending)| {
        !stem.is_empty() && extensions.iter().any(|known| known.eq_ignore_ascii_case(ending))
    })
}

/// An input too large to store in an answer. Only the hash identifies it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct StoredFile {
    /// Where it was when the puzzle was read.
    pub name: String,
    /// The BLAKE3 hash of its bytes, in hexadecimal.
    pub blake3: String,
    /// Whether it is a list of words in which `ı` is a letter of its own, and not read as `i`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) dotless_i: bool,
    #[serde(skip)]
    bytes: Option<Arc<Vec<u8>>>,
}

impl StoredFile {
    pub fn read(name: &str, most_megabytes: u64, run: &Run) -> Result<Self, Error> {
        let bytes = read_bytes(name, most_megabytes, run)?;
        let blake3 = blake3::hash(&bytes).to_string();
        Ok(Self { name: name.to_owned(), blake3, dotless_i: false, bytes: Some(Arc::new(bytes)) })
    }

    /// The bytes as first read or, in a saved answer, from a file that has the same hash.
    pub fn bytes(&self, most_megabytes: u64, run: &Run) -> Result<Arc<Vec<u8>>, Error> {
        // A saved answer's name is not the user's own word, so it must be a plain file.
        let stored = Some(&self.name).filter(|name| run.files().is_regular_file(name));
        let found = || {
            let mut candidates = run.inputs().iter().chain(stored);
            candidates.find_map(|name| {
                let file = Self::read(name, most_megabytes, run).ok()?;
                file.bytes.filter(|_| file.blake3 == self.blake3)
            })
        };
        self.bytes.clone().or_else(found).ok_or_else(|| {
            Error::new(format!("{} is missing or has changed", title(&self.name)))
                .with_help("give the original with --input FILE")
        })
    }

    pub fn title(&self) -> &str {
        title(&self.name)
    }

    pub fn text(&self, most_megabytes: u64, run: &Run) -> Result<Source, Error> {
        Source::decode(title(&self.name), &self.bytes(most_megabytes, run)?[..])
    }
}

impl PartialEq for StoredFile {
    fn eq(&self, other: &Self) -> bool {
        self.blake3 == other.blake3
    }
}

impl std::fmt::Debug for StoredFile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} ({})", self.name, self.blake3)
    }
}
