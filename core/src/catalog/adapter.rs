//! Any [`Family`] with its types erased, so that the rest of the program needs to know none.

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use clap::{ArgMatches, Args, Command, FromArgMatches};
#[cfg(not(target_family = "wasm"))]
use schemars::{Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::book::{self, Entry};
use crate::erased::{AnyCase, Parts, Valid};
use crate::family::{Family, Lines};
use crate::input::Source;
use crate::json::without_place;
use crate::picture::Scene;
use crate::request::Request;
use crate::{Error, Puzzle, Run};

/// A family's [`Lines`]: how its comments open, and its reader.
pub type AnyLines = (&'static [char], Box<dyn Fn(&Source) -> Result<Puzzle, Error> + Send + Sync>);

pub trait AnyFamily: Sync {
    fn name(&self) -> &'static str;
    fn book(&self) -> &[Entry];
    fn questions(&self) -> &'static [(&'static str, &'static str)];
    /// Its own fields, as it declares them.
    fn fields(&self) -> Command;
    fn read(&self, matches: &ArgMatches, run: &Run) -> Result<Request, Error>;
    fn lines(&self, matches: &ArgMatches, run: &Run) -> Option<Result<AnyLines, Error>>;
    fn draw_unfinished(&self, matches: &ArgMatches, run: &Run) -> Option<Scene>;
    fn comments(&self) -> &'static [char];
    fn load_puzzle(&self, puzzle: &RawValue) -> Result<Puzzle, Error>;
    fn load(&self, parts: Parts<&RawValue>) -> Result<Arc<dyn AnyCase>, Error>;
    /// A page has no use for them, and would have to download them.
    #[cfg(not(target_family = "wasm"))]
    fn schemas(&self, generator: &mut SchemaGenerator) -> Parts<Schema>;
    /// Which of its questions take shards and a checkpoint, if any do.
    #[cfg(feature = "solve")]
    fn long_questions(&self) -> Option<&'static str>;
    #[cfg(feature = "solve")]
    fn dealer(&self) -> Option<crate::family::Dealer>;
    #[cfg(feature = "solve")]
    fn explains(&self) -> bool;

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.book().iter().find(|entry| entry.name == name)
    }
}

/// Each family holds its own in a static, so that its serde and clap code is compiled in its crate.
pub struct Adapter<F> {
    book: OnceLock<Vec<Entry>>,
    family: PhantomData<fn() -> F>,
}

impl<F> Adapter<F> {
    #[expect(clippy::new_without_default, reason = "it is made only in statics")]
    pub const fn new() -> Self {
        Self { book: OnceLock::new(), family: PhantomData }
    }
}

impl<F: Family> AnyFamily for Adapter<F> {
    fn name(&self) -> &'static str {
        F::NAME
    }

    fn book(&self) -> &[Entry] {
        self.book.get_or_init(|| book::entries(F::NAME, F::BOOK))
    }

    fn questions(&self) -> &'static [(&'static str, &'static str)] {
        F::QUESTIONS
    }

    fn fields(&self) -> Command {
        F::Args::augment_args(Command::new(F::NAME))
    }

    fn read(&self, matches: &ArgMatches, run: &Run) -> Result<Request, Error> {
        Request::of(F::read(args::<F>(matches)?, run)?)
    }

    fn lines(&self, matches: &ArgMatches, run: &Run) -> Option<Result<AnyLines, Error>> {
        let erased = |Lines { comments, read }: Lines<F>| -> AnyLines {
            (comments, Box::new(move |line| read(line).and_then(Puzzle::of::<F>)))
        };
        F::LINES.map(|lines| lines(args::<F>(matches)?, run).map(erased))
    }

    fn draw_unfinished(&self, matches: &ArgMatches, run: &Run) -> Option<Scene> {
        F::draw_unfinished(args::<F>(matches).ok()?, run)
    }

    fn comments(&self) -> &'static [char] {
        F::COMMENTS
    }

    fn load_puzzle(&self, puzzle: &RawValue) -> Result<Puzzle, Error> {
        Puzzle::of::<F>(parse_part("puzzle", puzzle)?)
    }

    fn load(&self, parts: Parts<&RawValue>) -> Result<Arc<dyn AnyCase>, Error> {
        let puzzle = Valid::<F>::new(parse_part("puzzle", parts.puzzle)?)?;
        Ok(puzzle.with(parse_part("result", parts.result)?, parse_part("proof", parts.proof)?))
    }

    #[cfg(not(target_family = "wasm"))]
    fn schemas(&self, generator: &mut SchemaGenerator) -> Parts<Schema> {
        Parts {
            puzzle: generator.subschema_for::<F::Puzzle>(),
            result: generator.subschema_for::<F::Outcome>(),
            proof: generator.subschema_for::<F::Proof>(),
        }
    }

    #[cfg(feature = "solve")]
    fn long_questions(&self) -> Option<&'static str> {
        F::LONG.map(|long| long.questions)
    }

    #[cfg(feature = "solve")]
    fn dealer(&self) -> Option<crate::family::Dealer> {
        F::DEALER
    }

    #[cfg(feature = "solve")]
    fn explains(&self) -> bool {
        F::EXPLAIN.is_some()
    }
}

fn args<F: Family>(matches: &ArgMatches) -> Result<F::Args, Error> {
    F::Args::from_arg_matches(matches).map_err(|cause| Error::new(cause.to_string()))
}

fn parse_part<T: DeserializeOwned>(name: &str, json: &RawValue) -> Result<T, Error> {
    serde_json::from_str(json.get()).map_err(|cause| {
        Error::new(format!("the answer's `{name}` is malformed: {}", without_place(&cause)))
    })
}
