//! `baron check`.

use clap::{Args, Command};
use munchhausen_core::check::{Check, Standing, check};
use munchhausen_core::layout::Style;
use munchhausen_core::saved::Entry;
use munchhausen_core::{Error, Run};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{Limits, Printing};
use crate::present::print_unanswered;

const EXAMPLES: &str = "\
Examples:
  baron blocks dads --json > dads.json
  baron check dads.json                     # each claim, and how it was judged
  baron chain 23 --json | baron check - -q  # confirmed, refuted, not-checked or gave-up";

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
    let (style, mut entries) = (options.printing.style(), Vec::new());
    for name in &options.files {
        entries.extend(host.catalog.entries_saved_in(name, &run).inspect_err(|error| {
            if error.is_stop() {
                print_unanswered(host, style, "standing", &Standing::NotChecked.to_string(), error);
            }
        })?);
    }
    let run = host.catch_interrupts(run);
    let (mut worst, mut has_bad_line) = (Standing::Confirmed, false);
    for entry in &entries {
        match entry {
            _ if host.terminal.is_pipe_closed() => worst = worst.max(Standing::NotChecked),
            Entry::Answer(answer) => {
                let check = check(answer, &run);
                worst = worst.max(if check.gave_up() {
                    Standing::NotChecked
                } else {
                    check.standing()
                });
                host.terminal.print(&report(&check, style));
            }
            Entry::Refusal(error) | Entry::Foreign(_, error) | Entry::Unreadable(error) => {
                has_bad_line = true;
                print_unanswered(host, style, "standing", "error", error);
                host.terminal.complain(error);
            }
        }
    }
    Ok(if has_bad_line && worst != Standing::Refuted {
        Exit::BadInput
    } else {
        Exit::of_standing(worst)
    })
}

/// What a run knew when it gave up may all be true, and still be no answer.
fn report(check: &Check, style: Style) -> String {
    let standing = if check.gave_up() { "gave-up".into() } else { check.standing().to_string() };
    match style {
        Style::Words => check.text(),
        Style::Quiet => standing,
        Style::Json => {
            let field = |standing| format!("\"standing\":\"{standing}\"");
            check.json().replacen(&field(check.standing().to_string()), &field(standing), 1)
        }
    }
}
