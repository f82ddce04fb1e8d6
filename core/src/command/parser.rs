//! One family's command, built once, and what is done with its sorted words.

use std::sync::Mutex;

use clap::{Arg, ArgMatches, Command};

use super::arguments::{Arguments, Word};
use super::misuse::misuse;
use crate::book::Entry;
use crate::catalog::{AnyFamily, Catalog};
use crate::field::{self, Traits, typed_name};
use crate::form::{asked_by, described, questions_of};
use crate::input::read_bytes;
use crate::request::Request;
use crate::run::lock;
use crate::text::joined;
use crate::{Error, Run};

/// A pipe is held whole, so that each puzzle can read it.
const MOST_PIPED_MEGABYTES: u64 = 256;

pub(super) struct Parser {
    pub catalog: &'static Catalog,
    pub family: &'static dyn AnyFamily,
    /// The family's, built, with the options of whoever called.
    pub command: Command,
    /// `baron` with this family alone, for the rows of a table and the lines of a file.
    baron: Mutex<Option<Command>>,
}

impl Parser {
    pub fn new(
        catalog: &'static Catalog,
        family: &'static dyn AnyFamily,
        mut command: Command,
    ) -> Self {
        command.build();
        Self { catalog, family, command, baron: Mutex::default() }
    }

    /// Sorts the words, and puts a book entry's in place of its name.
    pub fn sort(&self, words: &[String]) -> (Arguments, Option<&'static Entry>) {
        let mut sorted = Arguments::sort(&self.command, words);
        let name = sorted.positional.first();
        let Some(entry) = name.and_then(|name| self.family.entry(&name.text)) else {
            return (sorted, None);
        };
        sorted.positional.remove(0);
        let mut own = Arguments::sort(&self.command, &entry.args);
        own.positional
            .extend(entry.text.as_ref().map(|_| Word { text: entry.name.clone(), place: None }));
        own.values_mut().for_each(|word| word.place = None);
        (sorted.over(own, self.family, &self.command), Some(entry))
    }

    /// The question that is asked, and what its value is. Refuses a field of another question.
    pub fn question(&self, arguments: &Arguments) -> Result<(&'static str, &'static str), Error> {
        let (family, given) = (self.family, arguments.fields(&self.command));
        let asker = given.iter().find_map(|arg| asked_by(family, arg));
        let name = arguments.verb.as_deref().or(asker);
        let usual = family.questions()[0];
        let mut questions = family.questions().iter().copied();
        let (asked, value) = questions.find(|known| Some(known.0) == name).unwrap_or(usual);
        let Some(stray) = given.iter().find(|arg| !questions_of(family, arg).contains(&asked))
        else {
            return Ok((asked, value));
        };
        let own = questions_of(family, stray);
        let fault = match asked_by(family, stray).is_some() || own.contains(&usual.0) {
            true => format!("cannot be used with --{asked}"),
            false => format!("needs --{}", joined(own, " or --")),
        };
        Err(Error::new(format!("{} {fault}", typed_name(stray))).in_field(field::name(stray)))
    }

    /// `matches` are what clap made of `arguments`.
    pub fn read(
        &self,
        arguments: &Arguments,
        matches: &ArgMatches,
        run: &Run,
    ) -> Result<Request, Error> {
        let (question, _) = self.question(arguments)?;
        self.family.read(matches, run).map_err(|error| {
            let has_value = |arg: &&Arg| arg.get_action().takes_values();
            let mut fields = described(arguments.command(&self.command)).filter(has_value);
            let first = fields.find(|arg| questions_of(self.family, arg).contains(&question));
            let first = first.filter(|_| !error.is_stop() && !error.is_fault());
            first.into_iter().map(field::name).fold(error, Error::in_field)
        })
    }

    /// For arguments that hold only the family's own fields.
    pub fn parse_and_read(&self, arguments: &Arguments, run: &Run) -> Result<Request, Error> {
        let mut words = vec!["baron".into(), self.family.name().into()];
        words.extend(arguments.for_clap(&self.command));
        let baron = || self.catalog.command(&words[1..]);
        let parsed = lock(&self.baron).get_or_insert_with(baron).try_get_matches_from_mut(&words);
        let matches = parsed.map_err(|usage| misuse(&usage, self.catalog, baron(), &words[1..]))?;
        self.read(arguments, matches.subcommand().map_or(&matches, |(_, own)| own), run)
    }

    /// The values that name a file to be read, with their fields.
    pub fn files<'a>(&'a self, arguments: &'a Arguments, run: &Run) -> Vec<(&'a Arg, &'a Word)> {
        let values = arguments.values(&self.command).into_iter();
        let is_file = |(arg, word): &(&Arg, &Word)| {
            Traits::of(arg).may_read_file()
                && word.place.is_some()
                && (word.text == "-" || run.files().is_file(&word.text))
        };
        values.filter_map(|(arg, word)| Some((arg?, word))).filter(is_file).collect()
    }

    /// The run in which many puzzles are read from these arguments.
    pub fn run_for_many(&self, arguments: &Arguments, run: &Run) -> Result<Run, Error> {
        let mut pipes = self.files(arguments, run);
        pipes.retain(|(_, word)| !run.files().is_regular_file(&word.text));
        pipes.into_iter().try_fold(run.with_one_fresh_seed(), |run, (arg, word)| {
            let bytes = read_bytes(&word.text, MOST_PIPED_MEGABYTES, &run);
            Ok(run.with_file(&word.text, bytes.map_err(|error| error.in_field(field::name(arg)))?))
        })
    }
}

/// The run in which an entry's name is a file that holds its text.
pub(super) fn with_entry(run: &Run, entry: Option<&Entry>) -> Run {
    match entry {
        Some(Entry { name, text: Some(text), .. }) => run.with_file(name, &**text),
        _ => run.clone(),
    }
}
