//! `baron sheet`.

use clap::{ArgGroup, Args, Command};
use munchhausen_core::Error;
use munchhausen_core::command::Line;
use munchhausen_core::input::read_text;
use munchhausen_core::sheet::{Layout, Paper};
use munchhausen_core::text::{counted, listed, printable};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::Limits;
use crate::values::per_page;

const MOST_MEGABYTES: u64 = 16;
const EXAMPLES: &str = "\
Examples:
  baron deal jugs -n 8 > jugs.txt
  baron sheet jugs.txt --html sheet.html --key key.html  # open them in a browser, and print
  baron deal maze -n 2 | baron sheet - --html mazes.html --per-page 1 --paper letter";

#[derive(Args)]
#[command(group = ArgGroup::new("pages").args(["html", "key"]).multiple(true).required(true))]
pub struct Printing {
    /// A puzzle on each line, as the words that follow `baron`; - is standard input
    file: String,
    /// Write the pupils' sheet
    #[arg(long, value_name = "FILE")]
    html: Option<String>,
    /// Write the answers
    #[arg(long, value_name = "FILE")]
    key: Option<String>,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value_t = Layout::default().title)]
    title: String,
    /// How many puzzles a page has, from 1 to 12
    #[arg(long, value_name = "N", value_parser = per_page, default_value_t = Layout::default().per_page)]
    per_page: usize,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Give each answer's reasoning in the key
    #[arg(long, requires = "key")]
    explain: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn command() -> Command {
    Printing::augment_args(Command::new("sheet"))
        .about("Lay out puzzles as a worksheet to print, with its key")
        .after_help(EXAMPLES)
}

pub fn run(options: Printing, host: &Host) -> Result<Exit, Error> {
    let Printing { file, html, key, title, per_page, paper, explain, limits } = options;
    let (layout, run) = (Layout { title, per_page, paper }, host.run(&limits));
    let run = if explain { run.with_explanations() } else { run };
    let lines = host.catalog.lines_in(&read_text(&file, MOST_MEGABYTES, &run)?, &run)?;
    let inputs = lines.iter().flat_map(|line| line.files.clone()).chain([file]);
    let outputs = Vec::from_iter(html.iter().chain(&key));
    host.disk.admit(&outputs, &Vec::from_iter(inputs))?;

    let run = host.catch_interrupts(run);
    let solved = |(number, line): (usize, &Line)| {
        let help = format!("puzzle {number} has no answer for the key, so nothing was written");
        line.solved(&run).map_err(|error| error.with_help(help))
    };
    if let Some(key) = &key {
        let answers = (1..).zip(&lines).map(solved).collect::<Result<Vec<_>, _>>()?;
        host.disk.write(key, layout.key(&answers).as_bytes())?;
    }
    if let Some(html) = &html {
        let exercises = Vec::from_iter(lines.iter().map(Line::exercise));
        host.disk.write(html, layout.sheet(&exercises).as_bytes())?;
    }
    let (puzzles, files) = (counted(lines.len(), "puzzle"), listed(outputs));
    host.terminal.print(&printable(&format!("Wrote {puzzles}. Print {files} from a browser.")));
    Ok(Exit::Answered)
}
