//! What clap does not know of a field. A family says it beside the rest, as in
//! `#[arg(long, add = field::integer("Pairs", "5"))]`: its type, its label and an example.
//!
//! The doc comment is the help, so it must suit a terminal, a page and a program alike. Each of
//! those adds its own words on files, the book and defaults.

use clap::Arg;
use clap::builder::ArgExt;
use serde::Serialize;

/// The type of a field's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A whole number.
    Integer,
    /// A number such as `1/3` or `0.25`.
    Fraction,
    /// Sides, such as `4x3`.
    Size,
    /// Numbers with commas between them.
    List,
    /// Rows of cells.
    Grid,
    /// A notation of the family's own.
    Text,
    /// One of a few names.
    Choice,
    /// Given or not.
    Flag,
    /// The name of a file that is read.
    FileToRead,
    /// The name of a file that is written.
    FileToWrite,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub kind: Kind,
    pub label: &'static str,
    pub example: &'static str,
    /// In words, where clap has no default value.
    pub default: Option<&'static str>,
    /// Whether the value may also name a file that holds it.
    pub or_file: bool,
    /// Whether a range in place of a whole number asks for a table.
    pub tabulates: bool,
    /// The questions that it belongs to, if not all.
    pub only: Option<&'static [&'static str]>,
}

impl ArgExt for Traits {}

fn of(kind: Kind, label: &'static str, example: &'static str) -> Traits {
    let tabulates = matches!(kind, Kind::Integer | Kind::Fraction | Kind::Size | Kind::List);
    Traits { kind, label, example, default: None, or_file: false, tabulates, only: None }
}

macro_rules! constructors {
    ($($name:ident: $kind:ident,)*) => {$(
        pub fn $name(label: &'static str, example: &'static str) -> Traits {
            of(Kind::$kind, label, example)
        }
    )*};
}

constructors! {
    integer: Integer,
    fraction: Fraction,
    size: Size,
    list: List,
    grid: Grid,
    text: Text,
    choice: Choice,
    file_to_read: FileToRead,
    file_to_write: FileToWrite,
}

/// A flag that belongs to every question needs no description.
pub fn flag() -> Traits {
    of(Kind::Flag, "", "")
}

impl Traits {
    pub fn of(arg: &Arg) -> Self {
        arg.get().copied().unwrap_or_else(flag)
    }

    pub fn only(self, questions: &'static [&'static str]) -> Self {
        Self { only: Some(questions), ..self }
    }

    pub fn default(self, words: &'static str) -> Self {
        Self { default: Some(words), ..self }
    }

    pub fn or_file(self) -> Self {
        Self { or_file: true, ..self }
    }

    pub fn tabulates(self, tabulates: bool) -> Self {
        Self { tabulates, ..self }
    }

    pub fn may_read_file(&self) -> bool {
        self.or_file || self.kind == Kind::FileToRead
    }
}

/// What errors and programs call a field.
pub fn name(arg: &Arg) -> &str {
    arg.get_long().unwrap_or(arg.get_id().as_str())
}

/// What a terminal calls it: `--goal`, or `BOARD`.
pub fn typed_name(arg: &Arg) -> String {
    match (arg.get_long(), arg.get_value_names()) {
        (Some(long), _) => format!("--{long}"),
        (None, Some([value, ..])) => value.to_string(),
        (None, _) => name(arg).to_uppercase(),
    }
}
