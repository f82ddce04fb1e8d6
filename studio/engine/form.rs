//! The book, and each family's form.

use clap::Command;
use munchhausen::{CATALOG, Field, Form};
use serde_json::{Value, json};

use crate::line::{self, Problem};

/// Options of the examples that choose an output, and how many words each takes up.
const OUTPUTS: [(&str, usize); 4] = [("--svg", 2), ("--html", 2), ("--json", 1), ("-q", 1)];

pub fn catalogue() -> Value {
    let family = |command: &Command| {
        let name = command.get_name();
        let entries = Vec::from_iter(CATALOG.entries().filter(|entry| entry.family == name));
        json!({ "name": name, "about": text(command.get_about()), "entries": entries })
    };
    CATALOG.command(&[]).get_subcommands().map(family).collect()
}

pub fn of(name: &str) -> Result<Value, Problem> {
    let family = CATALOG.family(name)?;
    let mut commands = line::command(&[name.to_owned()]);
    commands.build();
    let command = commands.find_subcommand(name).expect("each family has its command");
    let form = Form::of(family, command);
    let own_verb = |own: &Command| verb(own, form.fields_of(own.get_name()));
    let verbs = match command.has_subcommands() {
        true => command.get_subcommands().map(own_verb).collect(),
        false => vec![verb(command, form.fields.iter())],
    };
    let help = text(command.get_after_help());
    Ok(json!({
        "verbs": verbs,
        "hasVerbs": command.has_subcommands(),
        "examples": Value::from_iter(help.lines().filter_map(|line| example(name, line))),
    }))
}

fn text(styled: Option<&clap::builder::StyledStr>) -> String {
    styled.map(ToString::to_string).unwrap_or_default()
}

fn verb<'a>(command: &Command, fields: impl Iterator<Item = &'a Field>) -> Value {
    let after = text(command.get_after_help());
    let notes = after.split_terminator("\n\n").filter(|part| !part.starts_with("Examples:"));
    json!({
        "name": command.get_name(),
        "about": text(command.get_about()),
        "notes": Value::from_iter(notes),
        "fields": Value::from_iter(fields.map(field)),
    })
}

fn field(field: &Field) -> Value {
    json!({
        "id": field.name,
        "option": (!field.is_positional).then(|| format!("--{}", field.name)),
        "kind": field.kind,
        "label": field.label,
        "help": field.help,
        "example": field.example,
        "orFile": field.or_file,
        // More words than a link can hold stand for any number.
        "arity": field.arity.min(1 << 30),
        "repeats": field.repeats,
        "choices": field.choices,
        "default": field.default,
    })
}

/// The words of a line of help, if it is an example that works in a page.
fn example(family: &str, line: &str) -> Option<Vec<String>> {
    let mut words = shlex::split(line.trim().strip_prefix("baron ")?.split("  ").next()?)?;
    for (option, length) in OUTPUTS {
        if let Some(at) = words.iter().position(|word| word == option) {
            words.drain(at..words.len().min(at + length));
        }
    }
    (words.first()? == family && line::request(words.clone()).is_ok()).then_some(words)
}
