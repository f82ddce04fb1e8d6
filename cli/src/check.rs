//! `baron check`.

use clap::{Args, Command};
use munchhausen_core::check::{Standing, check};
use munchhausen_core::layout::Style;
use munchhausen_core::{Error, Run};
use serde_json::json;

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{Limits, Printing};

const EXAMPLES: &str = "\
Examples:
  baron blocks dads --json > dads.json
  baron check dads.json                     # each claim, and how it was judged
  baron chain 23 --json | baron check - -q  # confirmed, refuted or not-checked";

#[derive(Args)]
pub struct Checking {
    /// Answers saved with --json; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<String>,
    /// An input of the puzzle that has moved since it was solved
    #[arg(long, value_name = "FILE")]
    input: Vec<String>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    limits: Limits,
}

pub fn command() -> Command {
    Checking::augment_args(Command::new("check"))
        .about("Check saved answers, without trusting the solver")
        .after_help(EXAMPLES)
        .mut_arg("time_limit", |arg| arg.default_value("10s"))
}

pub fn run(options: &Checking, host: &Host) -> Result<Exit, Error> {
    let run = options.input.iter().fold(host.run(&options.limits), Run::with_input);
    let mut answers = Vec::new();
    for name in &options.files {
        let saved = host.catalog.answers_saved_in(name, &run).inspect_err(|error| {
            let standing = Standing::NotChecked;
            match options.printing.style() {
                Style::Quiet if error.is_stop() => host.terminal.print(&standing.to_string()),
                Style::Json if error.is_stop() => host.terminal.print(
                    &json!({ "standing": standing, "error": error.to_string() }).to_string(),
                ),
                _ => {}
            }
        });
        answers.extend(saved?);
    }
    let run = host.catch_interrupts(run);
    let mut worst = Standing::Confirmed;
    for answer in &answers {
        let check = check(answer, &run);
        worst = worst.max(check.standing());
        host.terminal.print(&match options.printing.style() {
            Style::Words => check.text(),
            Style::Quiet => check.standing().to_string(),
            Style::Json => check.json(),
        });
    }
    Ok(Exit::of_standing(worst))
}
