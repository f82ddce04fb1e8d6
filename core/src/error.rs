//! What went wrong, and where in the input.

use std::fmt;
use std::ops::Range;

use crate::text::printable;

/// How much of a long message is kept at each end.
const KEPT_BYTES: usize = 200;

/// Bad input or, if [`Error::is_fault`], a fault in the solver.
#[derive(Clone, Debug)]
pub struct Error {
    message: String,
    help: Option<String>,
    place: Option<Box<Place>>,
    field: Option<Box<str>>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    BadInput,
    /// Something that is needed has not been given.
    Missing,
    Stop,
    Fault,
}

/// Why work ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit was reached.
    Time,
    /// The memory limit was reached.
    Memory,
    /// The run was cancelled.
    Cancelled,
    /// The rest of the work is in other shards.
    Shard,
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Time => "the time limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::Cancelled => "the run was interrupted",
            Self::Shard => "the rest of the work is in other shards",
        })
    }
}

/// The part of a line of input that an error is about.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file's name, or what the typed text is.
    pub name: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line, cut down to the neighbourhood of the error.
    pub excerpt: String,
    /// The offending bytes of `excerpt`.
    pub span: Range<usize>,
}

#[doc(hidden)]
impl Error {
    pub fn new(message: impl AsRef<str>) -> Self {
        let message = printable(&shortened(message.as_ref()));
        Self { message, help: None, place: None, field: None, kind: Kind::BadInput }
    }

    /// A limit of the run came while an input was being read.
    pub fn stop(reason: Stop) -> Self {
        Self { kind: Kind::Stop, ..Self::new(reason.to_string()) }
    }

    pub fn is_stop(&self) -> bool {
        self.kind == Kind::Stop
    }

    /// Input past a stated limit, as in "the number of coins is past the limit of 10".
    pub fn past_limit(what: &str, limit: impl fmt::Display) -> Self {
        Self::new(format!("{what} is past the limit of {limit}"))
    }

    pub fn missing(message: impl AsRef<str>) -> Self {
        Self { kind: Kind::Missing, ..Self::new(message) }
    }

    pub fn is_missing(&self) -> bool {
        self.kind == Kind::Missing
    }

    pub fn fault(message: impl AsRef<str>) -> Self {
        Self { kind: Kind::Fault, ..Self::new(message) }
    }

    pub fn with_help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// Blames a field, unless one is blamed already.
    pub fn in_field(self, name: &str) -> Self {
        Self { field: self.field.or_else(|| Some(name.into())), ..self }
    }
}

impl Error {
    /// The name of the field that is at fault, as its family's form has it.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// What the user might do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The line and column of the input at which it went wrong, both counted from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().map(|place| (place.line, place.column))
    }

    /// Whether the input was good and the solver failed, as when the checker rejects its witness.
    pub fn is_fault(&self) -> bool {
        self.kind == Kind::Fault
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// [`Error::in_field`], for a result.
pub trait InField {
    fn in_field(self, name: &str) -> Self;
}

impl<T> InField for Result<T, Error> {
    fn in_field(self, name: &str) -> Self {
        self.map_err(|error| error.in_field(name))
    }
}

/// A message may quote the user's text, which may be megabytes long. Its reason comes at one end.
fn shortened(message: &str) -> String {
    let is_one_long_line = message.lines().any(|line| line.len() > 3 * KEPT_BYTES);
    if !is_one_long_line && message.len() < 100 * KEPT_BYTES {
        return message.to_owned();
    }
    let start = &message[..message.floor_char_boundary(KEPT_BYTES)];
    format!("{start}…{}", &message[message.ceil_char_boundary(message.len() - KEPT_BYTES)..])
}
