//! A whole command line: its parse, and the request that it makes.

use std::sync::Arc;

use clap::builder::Resettable;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};

use super::arguments::Arguments;
use super::each_line;
use super::parser::{Parser, with_entry};
use super::ranges::Ranges;
use crate::book::Entry;
use crate::catalog::{AnyFamily, Catalog, not_in_book, suggestion};
use crate::field::{Kind, Traits};
use crate::request::{Job, Request};
use crate::table::Table;
use crate::{Error, Run};

/// Why words gave no command line.
pub enum Refusal {
    /// Misuse, or a call for help, in clap's words.
    Usage(clap::Error),
    Input(Error),
}

pub struct CommandLine {
    /// The family, or one of the caller's own subcommands.
    pub name: String,
    pub matches: ArgMatches,
    pub entry: Option<&'static Entry>,
    asked: Option<Asked>,
}

/// What is asked of a family.
struct Asked {
    parser: Arc<Parser>,
    /// Without the caller's own options, which are global.
    arguments: Arguments,
    ranges: Option<Ranges>,
}

impl CommandLine {
    /// `baron` is the catalog's command, with whatever the caller adds. `words` follow its name.
    pub fn parse(
        catalog: &'static Catalog,
        mut baron: Command,
        words: &[String],
    ) -> Result<Self, Refusal> {
        let family = words.first().and_then(|name| catalog.family(name).ok());
        let Some((family, command)) =
            family.and_then(|it| Some((it, baron.find_subcommand(it.name())?)))
        else {
            let (name, matches) = subcommand(baron, words).map_err(Refusal::Usage)?;
            return Ok(Self { name, matches, entry: None, asked: None });
        };
        let parser = Parser::new(catalog, family, command.clone());
        let (given, entry) = parser.sort(&words[1..]);
        if given.option("--each").is_some() {
            baron = baron.mut_subcommand(family.name(), without_requirements);
        }
        let ranges = Ranges::find(&parser.command, &given).map_err(Refusal::Input)?;
        let first = ranges.as_ref().map_or(given.clone(), |ranges| ranges.row(0));
        let words = [&words[..1], &first.for_clap(&parser.command)].concat();
        let (name, matches) = subcommand(baron, &words).map_err(|usage| {
            let word = unnamed(&given, entry).filter(|word| is_about(word, &usage));
            match word.and_then(|word| Some((word, meant(&parser, word)?))) {
                Some((word, advice)) => Refusal::Input(not_in_book(word).with_help(advice)),
                None => Refusal::Usage(usage),
            }
        })?;
        let arguments = given.keeping(&parser.command, |arg| !arg.is_global_set());
        let ranges = Ranges::find(&parser.command, &arguments).map_err(Refusal::Input)?;
        let asked = Some(Asked { parser: parser.into(), arguments, ranges });
        Ok(Self { name, matches, entry, asked })
    }

    pub fn family(&self) -> Result<&'static dyn AnyFamily, Error> {
        Ok(self.asked()?.parser.family)
    }

    pub fn request(&self, run: &Run) -> Result<Request, Error> {
        let Asked { parser, arguments, ranges } = self.asked()?;
        let run = &with_entry(run, self.entry);
        let many = |job| Request { job, saves: Vec::new() };
        if let Some(file) = self.matches.get_one::<String>("each") {
            let each =
                each_line::each(parser, arguments, ranges.is_some(), &self.matches, file, run);
            return each.map(Job::Each).map(many);
        }
        if let Some(ranges) = ranges {
            let table = ranges.table(parser, run)?;
            // With both ends within the limits, the rows between them are too, as a rule.
            [0, table.rows - 1].into_iter().try_for_each(|row| (table.puzzle)(row).map(drop))?;
            return Ok(many(Job::Table(Table {
                words: self.table_words(),
                command: self.words(),
                ..table
            })));
        }
        let mut request = parser.read(arguments, &self.matches, run).map_err(|error| {
            let word = unnamed(arguments, self.entry).filter(|word| !run.files().is_file(word));
            let Some(advice) = word.and_then(|word| meant(parser, word)) else { return error };
            let own = error.help().map(|help| format!("{help}\nor ")).unwrap_or_default();
            error.with_help(own + &advice)
        })?;
        if let Job::Table(table) = &mut request.job {
            (table.words, table.command) = (self.table_words(), self.words());
        }
        Ok(request)
    }

    /// A picture of words that make no puzzle yet, as a page.
    pub fn unfinished_page(&self, run: &Run) -> Option<String> {
        let scene =
            self.family().ok()?.draw_unfinished(&self.matches, &with_entry(run, self.entry))?;
        Some(crate::picture::page(Some(&scene), ""))
    }

    /// The table that the words lay out, whether or not its puzzles can be read from them.
    pub fn layout(&self, run: &Run) -> Result<Option<Table>, Error> {
        let Asked { parser, ranges, .. } = self.asked()?;
        match ranges {
            Some(ranges) => Ok(Some(Table { command: self.words(), ..ranges.table(parser, run)? })),
            None => {
                Ok(if let Job::Table(table) = self.request(run)?.job { Some(table) } else { None })
            }
        }
    }

    /// Each file that the puzzle reads, and which of the parsed words ends with its name.
    pub fn files_read(&self, run: &Run) -> Vec<(usize, String)> {
        let Some(Asked { parser, arguments, .. }) = &self.asked else { return Vec::new() };
        let files = parser.files(arguments, run).into_iter();
        files.filter_map(|(_, word)| Some((word.place? + 1, word.text.clone()))).collect()
    }

    fn asked(&self) -> Result<&Asked, Error> {
        self.asked.as_ref().ok_or_else(|| Error::new(format!("`{}` is not a family", self.name)))
    }

    fn words(&self) -> Vec<String> {
        let own =
            self.asked.iter().flat_map(|asked| asked.arguments.for_clap(&asked.parser.command));
        std::iter::once(self.name.clone()).chain(own).collect()
    }

    /// No file has a bearing on a table's layout, so the options that name one are left out.
    fn table_words(&self) -> Option<Vec<String>> {
        let Asked { parser, arguments, .. } = self.asked.as_ref()?;
        let kept =
            arguments.keeping(&parser.command, |arg| Traits::of(arg).kind != Kind::FileToRead);
        Some([vec![self.name.clone()], kept.for_clap(&parser.command)].concat())
    }
}

fn subcommand(baron: Command, words: &[String]) -> Result<(String, ArgMatches), clap::Error> {
    let typed = std::iter::once("baron").chain(words.iter().map(String::as_str));
    Ok(baron.try_get_matches_from(typed)?.remove_subcommand().expect("a subcommand is required"))
}

/// Beside `--each`, the lines give what is needed.
fn without_requirements(command: Command) -> Command {
    command
        .subcommand_required(false)
        .mut_args(|arg| arg.required(false).required_unless_present(Resettable::Reset))
        .mut_subcommands(without_requirements)
}

/// The word that stands for the puzzle, if it is no name in the book.
fn unnamed<'a>(arguments: &'a Arguments, entry: Option<&Entry>) -> Option<&'a str> {
    arguments.positional.first().filter(|_| entry.is_none()).map(|word| &*word.text)
}

/// Whether clap may have refused the line because of this word, the puzzle's.
fn is_about(word: &str, usage: &clap::Error) -> bool {
    match usage.kind() {
        ErrorKind::InvalidSubcommand | ErrorKind::MissingRequiredArgument => true,
        ErrorKind::ValueValidation => {
            usage.get(ContextKind::InvalidValue).is_some_and(|value| value.to_string() == word)
        }
        _ => false,
    }
}

/// The book's entries that a word may be a slip for.
fn meant(parser: &Parser, word: &str) -> Option<String> {
    let family = parser.family.name();
    let entries = parser.catalog.near_miss(family, word);
    let words =
        |entry: &Entry| if entry.family == family { entry.name.clone() } else { entry.command() };
    (!entries.is_empty()).then(|| suggestion(&entries, words))
}
