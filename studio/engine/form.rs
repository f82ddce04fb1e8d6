//! The family's part of the book, and its form.

use munchhausen_core::book::Entry;
use munchhausen_core::catalog::{AnyFamily, Catalog};
use munchhausen_core::form::Form;
use munchhausen_core::{Error, Run};
use serde_json::{Value, json};

use crate::line::{self, Problem};

/// Options of the examples that choose an output, and how many words each takes up.
const OUTPUTS: [(&str, usize); 6] =
    [("--svg", 2), ("--html", 2), ("--png", 2), ("--save", 2), ("--json", 1), ("-q", 1)];

fn family(catalog: &Catalog) -> &'static dyn AnyFamily {
    catalog.families().next().expect("an engine has a family")
}

/// The build asks for this, so that the page needs no engine for the book.
pub fn catalogue(catalog: &'static Catalog) -> Result<Value, Problem> {
    let family = family(catalog);
    let figure = |entry: &Entry| {
        let words = vec![entry.family.into(), entry.name.clone()];
        Ok::<_, Error>(catalog.request(words, &Run::new())?.into_puzzle()?.figure())
    };
    Ok(json!({
        "name": family.name(),
        "about": catalog.form(family.name())?.about,
        "deals": family.dealer().is_some(),
        "entries": family.book(),
        "figures": family.book().iter().map(figure).collect::<Result<Value, _>>()?,
    }))
}

pub fn of(catalog: &'static Catalog) -> Value {
    let (family, mut commands) = (family(catalog), line::command(catalog));
    commands.build();
    let command = commands.find_subcommand(family.name()).expect("each family has its command");
    let help = |command: &clap::Command| command.get_after_help().map(ToString::to_string);
    let helps =
        Vec::from_iter(std::iter::once(command).chain(command.get_subcommands()).filter_map(help));
    let paragraphs = helps.iter().flat_map(|help| help.split_terminator("\n\n"));
    let (examples, notes): (Vec<_>, Vec<_>) =
        paragraphs.partition(|it| it.starts_with("Examples:"));
    let Form { questions, mut fields, .. } = Form::of(family, command);
    // More words than a link can hold stand for any number.
    fields.iter_mut().for_each(|field| field.arity = field.arity.min(1 << 30));
    let mut examples = Vec::from_iter(
        examples.into_iter().flat_map(str::lines).filter_map(|it| example(catalog, it)),
    );
    let mut seen = std::collections::BTreeSet::new();
    examples.retain(|(words, _)| seen.insert(words.clone()));
    json!({ "questions": questions, "fields": fields, "notes": notes, "examples": examples })
}

/// The words of a line of help and its comment, if it is an example that works in a page.
fn example(catalog: &'static Catalog, line: &str) -> Option<(Vec<String>, String)> {
    let line = line.trim().strip_prefix("baron ")?;
    let (command, comment) = line.split_once("  # ").unwrap_or((line, ""));
    let mut words = shlex::split(command)?;
    let length = words.len();
    for (option, length) in OUTPUTS {
        if let Some(at) = words.iter().position(|word| word == option) {
            words.drain(at..words.len().min(at + length));
        }
    }
    // The comment may be about the output that has gone.
    let comment = if words.len() == length && !comment.contains("exit") { comment } else { "" };
    line::request(catalog, &words).is_ok().then(|| (words, comment.into()))
}
