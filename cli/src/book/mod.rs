//! `baron book`: lists the named puzzles, states one, or writes them as a gallery.

mod gallery;

use clap::{Args, Command};
use munchhausen_core::book::Entry;
use munchhausen_core::catalog::Catalog;
use munchhausen_core::layout::Style;
use munchhausen_core::{Error, Puzzle, Run};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{Limits, Printing};

const LINE_WIDTH: usize = 80;

const EXAMPLES: &str = "\
Examples:
  baron book                         # all the puzzles, by family
  baron book dads                    # state one, with the command that solves it
  baron book tiles loyd              # where two families have the name
  baron book jugs --html worksheets  # a gallery of one family, in worksheets/index.html";

#[derive(Args)]
pub struct Browsing {
    /// A puzzle's name, a family, or a family and then a name [default: the whole book]
    #[arg(value_name = "NAME", num_args = 0..=2, action = clap::ArgAction::Set)]
    words: Vec<String>,
    /// Write a gallery into this folder: pictures, hidden answers, and worksheets to print
    #[arg(long, value_name = "DIR", conflicts_with_all = ["quiet", "json"], help_heading = "Output")]
    html: Option<String>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    limits: Limits,
}

pub fn command() -> Command {
    let with_html = |arg: clap::Arg| arg.requires("html");
    Browsing::augment_args(Command::new("book"))
        .about("List the named puzzles, state one, or write a gallery of them")
        .after_help(EXAMPLES)
        .mut_arg("quiet", |arg| arg.help("Print the family and the name alone"))
        .mut_arg("time_limit", with_html)
        .mut_arg("memory_limit", with_html)
        .mut_arg("threads", with_html)
}

pub fn run(options: &Browsing, host: &Host) -> Result<Exit, Error> {
    let entries = host.catalog.search(&options.words)?;
    if let Some(folder) = &options.html {
        return gallery::write(&entries, folder, &options.limits, host);
    }
    let is_named = options.words.last().is_some_and(|word| *word == entries[0].name);
    let lines: Vec<String> = match options.printing.style() {
        Style::Quiet => entries.iter().map(|it| format!("{} {}", it.family, it.name)).collect(),
        Style::Json => entries.iter().copied().map(json).collect(),
        Style::Words if is_named => {
            vec![
                entries
                    .iter()
                    .map(|entry| page(host.catalog, entry))
                    .collect::<Result<Vec<_>, _>>()?
                    .join("\n\n\n"),
            ]
        }
        Style::Words => contents(host.catalog, &entries),
    };
    lines.iter().for_each(|line| host.terminal.print(line));
    Ok(Exit::Answered)
}

/// The title, the credit and the statement.
pub fn introduction(entry: &Entry) -> String {
    let [credit, statement] = [&entry.credit, &entry.statement].map(|text| filled(text));
    format!("{}\n{credit}\n\n{statement}", entry.title)
}

fn filled(text: &str) -> String {
    textwrap::fill(text, LINE_WIDTH)
}

pub fn puzzle(catalog: &'static Catalog, entry: &Entry) -> Result<Puzzle, Error> {
    catalog.request(vec![entry.family.into(), entry.name.clone()], &Run::new())?.into_puzzle()
}

fn page(catalog: &'static Catalog, entry: &Entry) -> Result<String, Error> {
    let (introduction, puzzle) = (introduction(entry), puzzle(catalog, entry)?.text());
    Ok(format!("{introduction}\n\n{puzzle}\nTo solve it:\n\n  {}", entry.command()))
}

/// The line that stands for a family in the help.
fn about(catalog: &Catalog, family: &str) -> String {
    catalog.form(family).map(|form| form.about).unwrap_or_default()
}

fn contents(catalog: &Catalog, entries: &[&Entry]) -> Vec<String> {
    let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for chapter in entries.chunk_by(|one, other| one.family == other.family) {
        lines.push(format!("{}: {}", chapter[0].family, about(catalog, chapter[0].family)));
        lines.extend(
            chapter.iter().map(|entry| format!("  {:width$}  {}", entry.name, entry.title)),
        );
        lines.push(String::new());
    }
    lines.push("`baron book NAME` states a puzzle, and `baron FAMILY NAME` solves it.".into());
    lines
}

fn json(entry: &Entry) -> String {
    let Entry { family, name, title, credit, statement, .. } = entry;
    let fields = serde_json::json!({
        "family": family, "name": name, "title": title, "credit": credit,
        "statement": statement, "command": entry.command(),
    });
    fields.to_string()
}
