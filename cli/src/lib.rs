//! The `baron` command: the terminal, signals and exit codes. It knows no family, and promises
//! nothing as a library.

mod book;
mod check;
mod completions;
mod deal;
mod diagnostic;
mod exit;
mod help;
mod host;
mod jobs;
mod man;
mod merge;
mod options;
mod present;
mod sheet;
mod signals;
mod solve;
mod terminal;
pub mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Command;
use munchhausen_core::Error;
use munchhausen_core::catalog::Catalog;
use munchhausen_core::command::{CommandLine, Refusal, misuse};
use munchhausen_core::machine::Disk;

use exit::Exit;
pub use host::Host;
pub use terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  baron book                             # the named puzzles
  baron blocks dads --html dads.html     # solve one, and write a page that plays the moves
  baron coins prove 60 --json > 60.json  # save an answer
  baron check 60.json                    # check it, without trusting the solver
  baron deal jugs -n 8                   # make puzzles, for `baron sheet` to lay out
  baron jugs --help                      # a family's own examples and options

Exit codes: 0 answered, 1 the answer is no, 2 bad input, 3 gave up at a limit.";

/// Runs the command as this process, which `program` starts, and gives its exit code.
pub fn main(catalog: &'static Catalog, program: PathBuf, words: Vec<OsString>) -> u8 {
    run(
        &Host { catalog, terminal: Terminal::open(), disk: Disk::new(), program: Some(program) },
        words,
    )
}

/// `words` come without the program's name.
pub fn run(host: &Host, words: Vec<OsString>) -> u8 {
    let outcomes = [dispatch(host, words), host.terminal.close().map(|()| Exit::Answered)];
    let exits = outcomes.map(|outcome| {
        outcome.unwrap_or_else(|error| {
            host.terminal.complain(&error);
            Exit::of_error(&error)
        })
    });
    exits[0].max(exits[1]).code()
}

fn command(catalog: &Catalog, words: &[String]) -> Command {
    // A family's own command starts sooner without the options of every dealer.
    let is_family = words.first().is_some_and(|name| catalog.family(name).is_ok());
    options::families(catalog, words)
        .about("An exact puzzle solver that shows its answers and proves them")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .arg_required_else_help(true)
        .max_term_width(100)
        .subcommands((!is_family).then(|| deal::command(catalog)))
        .subcommands([sheet::command(), book::command(), check::command(), merge::command()])
        .subcommand(Command::new("schema").about("Print the JSON Schema of an answer"))
        .subcommands([jobs::command(), completions::command(), man::command()])
}

fn dispatch(host: &Host, words: Vec<OsString>) -> Result<Exit, Error> {
    let words = words.into_iter().map(OsString::into_string).collect::<Result<Vec<_>, _>>();
    let words = words
        .map_err(|word| Error::new(format!("the argument {} is not UTF-8 text", word.display())))?;
    let catalog = host.catalog;
    let documented = |words: &[String]| help::documented(catalog, command(catalog, words));
    let line = match CommandLine::parse(catalog, command(catalog, &words), &words) {
        Ok(line) => line,
        Err(Refusal::Input(error)) => return Err(error),
        // Arranging the help only now keeps it out of every start.
        Err(Refusal::Usage(usage)) => {
            let exit = help::print_if_called_for(host, documented(&words), &words);
            return exit.ok_or_else(|| misuse(&usage, catalog, documented(&words), &words));
        }
    };
    match line.name.as_str() {
        "book" => book::run(&options::from(&line), host),
        "check" => check::run(&options::from(&line), host),
        "deal" => deal::run(&line, host),
        "sheet" => sheet::run(options::from(&line), host),
        "merge" => merge::run(&options::from(&line), host),
        "completions" => Ok(completions::run(&options::from(&line), documented(&[]), host)),
        "jobs" => jobs::run(&options::from(&line), host),
        "man" => man::run(&options::from(&line), documented(&[]), host),
        "schema" => {
            host.terminal.print(&munchhausen_core::schema::schema(catalog));
            Ok(Exit::Answered)
        }
        _ => solve::run(&line, &options::from(&line), host),
    }
}
