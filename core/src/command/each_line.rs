//! `--each`: a line is a bare puzzle, in a family that has those, or else the family's words.

use std::sync::Arc;

use clap::{Arg, ArgMatches};

use super::arguments::Arguments;
use super::parser::{Parser, with_entry};
use super::ranges::Ranges;
use crate::book::Entry;
use crate::catalog::{AnyFamily, Catalog};
use crate::each::Each;
use crate::error::InField;
use crate::field::{self, Kind, Traits, typed_name};
use crate::input::{Source, number, read_text};
use crate::{Error, Puzzle, Run, near};

/// Fogleman's whole database of Rush Hour is a little over 100 MB.
const MOST_MEGABYTES: u64 = 256;

/// What a line of words asks.
pub struct Line {
    pub puzzle: Puzzle,
    pub seed: Option<u64>,
    /// If the line is a name in the book, and no more.
    pub entry: Option<&'static Entry>,
    /// Those that it reads.
    pub files: Vec<String>,
}

impl Line {
    fn seeded(self) -> (Puzzle, Option<u64>) {
        (self.puzzle, self.seed)
    }
}

impl Catalog {
    /// Reads the words that follow `baron`, of any family, as a shell would split them.
    pub fn line(&'static self, line: &str, run: &Run) -> Result<Line, Error> {
        let mut words = line.split_whitespace().skip_while(|word| *word == "baron");
        let opening = words.next().unwrap_or_default();
        let family = self.family(opening).map_err(|_| {
            let meant = near::nearest(opening, self.names());
            Error::new(format!("`{opening}` is not a family")).with_help(meant.map_or_else(
                || "a line is the words that follow `baron`, as in `jugs 5 3 --want 4`".into(),
                |name| format!("did you mean `{name}`?"),
            ))
        })?;
        // After `--`, a family's name that stands alone is not taken for its puzzle.
        let line = if words.next().is_none() { &format!("{line} --") } else { line };
        in_words(&for_lines(self, family), line, &Arguments::default(), run)
    }
}

/// `given` are the options on the command line, which hold for every line.
pub(super) fn each(
    parser: &Parser,
    given: &Arguments,
    has_ranges: bool,
    matches: &ArgMatches,
    file: &str,
    run: &Run,
) -> Result<Each, Error> {
    parser.question(given)?;
    if let Some(arg) =
        given.fields(&parser.command).into_iter().find(|arg| arg.is_positional() || writes(arg))
    {
        let message = format!("{} cannot be used with --each", typed_name(arg));
        return Err(Error::new(message).in_field(field::name(arg)));
    }
    if has_ranges {
        return Err(
            Error::new("--each cannot be used with a range, --csv or --bfile").in_field("each")
        );
    }
    if file == "-" && parser.files(given, run).iter().any(|(_, word)| word.text == "-") {
        return Err(Error::new("standard input can hold the lines or an option, but not both")
            .in_field("each"));
    }
    let (given, run) = (given.clone(), parser.run_for_many(given, run)?);
    let bare = parser.family.lines(matches, &run).transpose()?;
    let file = read_text(file, MOST_MEGABYTES, &run).in_field("each")?;
    let comments = bare.as_ref().map_or(parser.family.comments(), |(comments, _)| comments);
    let parser = Arc::new(for_lines(parser.catalog, parser.family));
    let read = move |line: &Source| match bare.as_ref().map(|(_, read)| read(line)) {
        Some(Ok(puzzle)) => Ok((puzzle, None)),
        Some(Err(as_bare)) if !is_meant_as_words(&parser, line.text()) => {
            in_words(&parser, line.text(), &given, &run).map(Line::seeded).map_err(|_| as_bare)
        }
        _ => in_words(&parser, line.text(), &given, &run).map(Line::seeded),
    };
    Each::new(file, comments, Box::new(read)).in_field("each")
}

/// A line may carry its own seed, and no other of a run's options.
fn for_lines(catalog: &'static Catalog, family: &'static dyn AnyFamily) -> Parser {
    let seed = Arg::new("seed").long("seed").global(true);
    Parser::new(catalog, family, super::family_command(family).arg(seed))
}

fn writes(arg: &Arg) -> bool {
    Traits::of(arg).kind == Kind::FileToWrite
}

/// Decides only which error is shown for a line that can be read in neither way.
fn is_meant_as_words(parser: &Parser, line: &str) -> bool {
    line.starts_with(parser.family.name()) || line.starts_with(['"', '\'']) || line.contains(" --")
}

fn in_words(parser: &Parser, line: &str, given: &Arguments, run: &Run) -> Result<Line, Error> {
    let words = shlex::split(line).ok_or_else(|| Error::new("a quotation mark is not closed"))?;
    // To a shell, a maze that opens with a wall is a comment.
    let words = if words.is_empty() { vec![line.to_owned()] } else { words };
    let mut words = &words[..];
    for opening in ["baron", parser.family.name()] {
        // Alone, the name may be a puzzle: `words` is a first row.
        if words.len() > 1 && words[0] == opening {
            words = &words[1..];
        }
    }
    let (mut own, entry) = parser.sort(words);
    let seed = own.option("--seed").map(|values| values.first().map_or("", |word| &word.text));
    let seed = seed
        .map(number::integer)
        .transpose()
        .map_err(|cause| Error::new(format!("--seed: {cause}")))?;
    own.options.retain(|(option, _)| option != "--seed");
    if let Some(arg) =
        own.fields(&parser.command).into_iter().find(|arg| arg.is_global_set() || writes(arg))
    {
        return Err(Error::new(format!("a line cannot have {}", typed_name(arg))));
    }
    let files = Vec::from_iter(parser.files(&own, run).iter().map(|(_, word)| word.text.clone()));
    if files.iter().any(|name| name == "-") {
        return Err(Error::new("a line cannot read standard input"));
    }
    let entry_alone = entry.filter(|_| words.len() == 1);
    let arguments = given.clone().over(own, parser.family, &parser.command);
    if Ranges::find(&parser.command, &arguments)?.is_some() {
        return Err(Error::new("a line holds one puzzle, and this asks for a table"));
    }
    let run = seed.into_iter().fold(with_entry(run, entry), Run::with_seed);
    let puzzle = parser.parse_and_read(&arguments, &run)?.into_puzzle()?;
    Ok(Line { puzzle, seed, entry: entry_alone, files })
}
