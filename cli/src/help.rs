//! The look of the help: commands in groups, and each one's examples first.

use clap::builder::styling::{Style, Styles};
use clap::error::ErrorKind::{
    DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, DisplayVersion,
};
use clap::{Arg, Command};
use munchhausen_core::catalog::{AnyFamily, Catalog};
use munchhausen_core::command::{CommandLine, Refusal};
use munchhausen_core::field::Traits;
use munchhausen_core::text::joined;

use crate::exit::Exit;
use crate::host::Host;

const STYLES: Styles = Styles::styled();
const HEADING: Style = *STYLES.get_header();
const LITERAL: Style = *STYLES.get_literal();

/// The commands that are no family. Any that is not named here joins the last group.
const GROUPS: [(&str, &[&str]); 4] = [
    ("Setting puzzles", &["deal", "sheet"]),
    ("The book, and saved answers", &["book", "check", "schema"]),
    ("Long runs", &["jobs", "merge"]),
    ("Other commands", &[]),
];

/// Prints the help or the version, if that is what words that clap has refused call for.
pub fn print_if_called_for(host: &Host, baron: Command, words: &[String]) -> Option<Exit> {
    let Err(Refusal::Usage(usage)) =
        CommandLine::parse(host.catalog, arranged(host.catalog, baron), words)
    else {
        return None;
    };
    let is_help = matches!(
        usage.kind(),
        DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand | DisplayVersion
    );
    is_help.then(|| {
        host.terminal.show_help(&usage.render(), usage.use_stderr());
        if usage.use_stderr() { Exit::BadInput } else { Exit::Answered }
    })
}

/// Adds to each family's own words what a terminal's user must know: files, the book, defaults.
pub fn documented(catalog: &Catalog, baron: Command) -> Command {
    baron.mut_subcommands(|command| {
        let Ok(family) = catalog.family(command.get_name()) else { return command };
        let names = joined(family.book().iter().map(|entry| &entry.name), ", ");
        let notes =
            command.get_after_help().map(|notes| format!("{notes}\n\n")).unwrap_or_default();
        let notes = format!("{notes}In the book (see `baron book {}`): {names}", family.name());
        with_fields_documented(family, command.after_help(notes))
    })
}

fn with_fields_documented(family: &dyn AnyFamily, command: Command) -> Command {
    let first = command.get_positionals().next().map(|arg| arg.get_id().clone());
    let is_in_book = family.name() == command.get_name();
    let documented = |arg: Arg| {
        let (Some(traits), Some(help)) = (arg.get::<Traits>(), arg.get_help()) else { return arg };
        let mut help = help.to_string();
        let usual = family.questions()[0].0;
        if let Some(only) = traits.only.filter(|only| !only.contains(&usual)) {
            help = format!(
                "With --{}: {}{}",
                only.join(" or --"),
                help[..1].to_lowercase(),
                &help[1..]
            );
        }
        help += match (traits.or_file, is_in_book && first.as_ref() == Some(arg.get_id())) {
            (true, true) => ". Or a file, a name in the book, or - for standard input",
            (true, false) => ". Or a file, or - for standard input",
            (false, true) => ". Or a name in the book",
            (false, false) => "",
        };
        help.extend(traits.default.map(|default| format!(" [default: {default}]")));
        arg.help(help)
    };
    command.mut_args(documented).mut_subcommands(|verb| with_fields_documented(family, verb))
}

fn arranged(catalog: &Catalog, baron: Command) -> Command {
    let commands = groups(catalog, &baron);
    let baron = baron.mut_subcommands(examples_first);
    with_layout(baron, &format!("{commands}{HEADING}Options:{HEADING:#}\n{{options}}"))
}

fn examples_first(command: Command) -> Command {
    let command = command.arg_required_else_help(true).mut_subcommands(examples_first);
    with_layout(command, "{all-args}")
}

/// Moves the examples from the notes into the template, where no command is broken across lines.
fn with_layout(command: Command, body: &str) -> Command {
    let notes = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let (examples, notes): (Vec<&str>, Vec<&str>) =
        notes.split_terminator("\n\n").partition(|paragraph| paragraph.starts_with("Examples:"));
    let examples: String = examples.into_iter().map(|lines| headed(lines) + "\n\n").collect();
    let notes: Vec<String> = notes.into_iter().map(headed).collect();
    let after = if notes.is_empty() { "" } else { "{after-help}" };
    let template = format!("{{about}}\n\n{examples}{{usage-heading}} {{usage}}\n\n{body}{after}");
    command.help_template(template).after_help(notes.join("\n\n"))
}

/// Sets off a paragraph's first line, if that is a heading.
fn headed(paragraph: &str) -> String {
    match paragraph.split_once(":\n  ") {
        Some((heading, rest)) if !heading.contains('\n') => {
            format!("{HEADING}{heading}:{HEADING:#}\n  {rest}")
        }
        _ => paragraph.to_owned(),
    }
}

fn groups(catalog: &Catalog, baron: &Command) -> String {
    let mut groups = catalog.groups();
    groups.extend(GROUPS.map(|(heading, names)| (heading, names.to_vec())));
    let names: Vec<&str> = baron.get_subcommands().map(Command::get_name).collect();
    let is_placed = |name: &&str| groups.iter().any(|(_, members)| members.contains(name));
    let others: Vec<&str> = names.iter().copied().filter(|name| !is_placed(name)).collect();
    groups.last_mut().expect("there are groups").1.extend(others);

    let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let line = |name: &str| {
        let about = baron.find_subcommand(name)?.get_about()?;
        Some(format!("  {LITERAL}{name:width$}{LITERAL:#}  {about}\n"))
    };
    let group = |(heading, members): (&str, Vec<&str>)| {
        let lines: String = members.into_iter().filter_map(line).collect();
        (!lines.is_empty()).then(|| format!("{HEADING}{heading}:{HEADING:#}\n{lines}\n"))
    };
    groups.into_iter().filter_map(group).collect()
}
