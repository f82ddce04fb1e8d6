//! clap's complaints as errors like any other, with their field, and a suggestion where there is one.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use crate::book::Entry;
use crate::catalog::{Catalog, suggestion};
use crate::field::{self, typed_name};
use crate::text::listed;
use crate::{Error, near};

/// What is wrong with `words`, which `baron` has refused with `usage`.
pub fn misuse(
    usage: &clap::Error,
    catalog: &Catalog,
    mut baron: Command,
    words: &[String],
) -> Error {
    baron.build();
    let (mut command, mut path) = (&baron, "baron".to_owned());
    for word in words.iter().skip_while(|word| *word == "help") {
        let Some(inner) = command.find_subcommand(word) else { break };
        (command, path) = (inner, format!("{path} {word}"));
    }
    let told = |kind| match usage.get(kind) {
        Some(ContextValue::Strings(several)) => several.first().cloned(),
        one => one.map(ToString::to_string),
    };
    let (shown, value) = (told(ContextKind::InvalidArg), told(ContextKind::InvalidValue));
    // clap writes a positional word in square brackets or in angle brackets, as it sees fit.
    let bare = |shown: &str| shown.replace(['<', '>', '[', ']', '.'], "");
    let arg = command
        .get_arguments()
        .find(|arg| Some(bare(&arg.to_string())) == shown.as_deref().map(bare));
    let error = match (usage.kind(), arg, usage.source()) {
        (ErrorKind::InvalidSubcommand, ..) => unknown_command(
            &told(ContextKind::InvalidSubcommand).unwrap_or_default(),
            catalog,
            command,
            &path,
        ),
        (ErrorKind::UnknownArgument, ..) => {
            unknown_word(&shown.unwrap_or_default(), words, command, &path)
        }
        (ErrorKind::MissingRequiredArgument, Some(arg), _) => {
            Error::missing(format!("`{path}` needs {}", typed_name(arg)))
        }
        (ErrorKind::ValueValidation, Some(arg), Some(cause)) => Error::new(format!(
            "invalid value `{}` for {}: {cause}",
            value.unwrap_or_default(),
            typed_name(arg)
        )),
        _ => {
            let text = usage.to_string();
            let opening =
                text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            Error::new(opening.trim().replace('\'', "`"))
        }
    };
    let meaning = || arg.and_then(|arg| Some(format!("{}: {}", typed_name(arg), arg.get_help()?)));
    let advice = (error.help().map(String::from))
        .or_else(|| told(ContextKind::SuggestedValue).map(did_you_mean))
        .or_else(meaning)
        .unwrap_or_else(|| format!("see `{path} --help`"));
    arg.into_iter().map(field::name).fold(error.with_help(advice), Error::in_field)
}

fn unknown_command(word: &str, catalog: &Catalog, command: &Command, path: &str) -> Error {
    let names = || command.get_subcommands().map(Command::get_name);
    let slip = near::nearest(word, names()).map(|name| did_you_mean(format!("{path} {name}")));
    if path != "baron" {
        let advice = slip.unwrap_or_else(|| format!("its commands are {}", listed(names())));
        return Error::new(format!("`{path}` has no command `{word}`")).with_help(advice);
    }
    let entries = catalog.nearly_named(word);
    let is_exact = entries.first().is_some_and(|entry| entry.name == word);
    Error::new(format!("`{word}` is not a family or a command")).with_help(match slip {
        Some(slip) if !is_exact => slip,
        _ if !entries.is_empty() => suggestion(&entries, Entry::command),
        _ => "`baron --help` lists the families, and `baron book` the named puzzles".into(),
    })
}

fn unknown_word(word: &str, words: &[String], command: &Command, path: &str) -> Error {
    if !word.starts_with('-') {
        return Error::new(format!("`{word}` is one word too many"))
            .with_help("put quotes round a puzzle or a value that has spaces in it");
    }
    // clap reads `-json` as `-j`, `-s` and so on.
    let typed = words.iter().find(|typed| word.len() == 2 && typed.starts_with(word));
    let word = typed.map_or(word, String::as_str);
    let error = Error::new(format!("`{path}` has no option `{word}`"));
    if path == "baron" {
        return error.with_help("options come after the family, as in `baron blocks dads -q`");
    }
    let longs = command.get_arguments().filter(|arg| !arg.is_hide_set()).filter_map(Arg::get_long);
    let slip = near::nearest(word.trim_start_matches('-'), longs);
    slip.map(|long| did_you_mean(format!("--{long}"))).into_iter().fold(error, Error::with_help)
}

fn did_you_mean(words: String) -> String {
    format!("did you mean `{words}`?")
}
