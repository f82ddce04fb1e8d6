//! From words, as they follow `baron`, to a request.

mod arguments;
mod each_line;
mod line;
mod misuse;
mod parser;
mod plot;
mod ranges;

use clap::{Arg, ArgAction, Command};

use crate::catalog::{AnyFamily, Catalog};
use crate::field::{self, Traits};
use crate::form::Form;
use crate::request::Request;
use crate::{Error, Run};
pub use each_line::Line;
pub use line::{CommandLine, Refusal};
pub use misuse::misuse;

const SEVERAL: &str = "Several puzzles";
/// The id of the one positional word of a family whose own fields are all options.
const BOOK_NAME: &str = "book name";

impl Catalog {
    /// `baron` with a subcommand for each family, and none of a run's options. If `words` open with
    /// a family, it is the only one: building them all takes longer than most puzzles.
    pub fn command(&self, words: &[String]) -> Command {
        let named = words.first().and_then(|name| self.family(name).ok());
        let families = named.map_or_else(|| self.families().collect(), |family| vec![family]);
        let baron = Command::new("baron").subcommand_required(true);
        baron.subcommands(families.into_iter().map(family_command))
    }

    pub fn form(&self, family: &str) -> Result<Form, Error> {
        let family = self.family(family)?;
        let mut command = family_command(family);
        command.build();
        Ok(Form::of(family, &command))
    }

    pub fn request(&'static self, words: Vec<String>, run: &Run) -> Result<Request, Error> {
        self.parse(words)?.request(run)
    }

    pub fn parse(&'static self, words: Vec<String>) -> Result<CommandLine, Error> {
        CommandLine::parse(self, self.command(&words), &words).map_err(|refusal| match refusal {
            Refusal::Usage(usage) => misuse(&usage, self, self.command(&words), &words),
            Refusal::Input(error) => error,
        })
    }
}

/// A family's own fields, and those that follow from them.
fn family_command(family: &dyn AnyFamily) -> Command {
    let each = Arg::new("each").long("each").value_name("FILE").global(true).help_heading(SEVERAL);
    let each =
        each.help("Solve one puzzle for each line of the file, under the options given here");
    let command = with_table_forms(family.fields()).mut_subcommands(with_table_forms);
    let command = command.arg(each.add(field::file_to_read("Puzzles, one a line", "puzzles.txt")));
    if command.has_subcommands() || command.get_positionals().next().is_some() {
        return command;
    }
    // A name that is in the book has given way to its entry's words before clap sees it.
    let first = command.get_arguments().find(|arg| !Traits::of(arg).example.is_empty());
    let example =
        first.map(|arg| format!("{} {}", field::typed_name(arg), Traits::of(arg).example));
    let advice =
        format!("Any other puzzle is given by options, as in {}", example.unwrap_or_default());
    let refuse = |_: &str| Err::<String, _>("the book has no such puzzle");
    command.arg(
        Arg::new(BOOK_NAME)
            .value_name("NAME")
            .help(format!("A name in the book. {advice}"))
            .value_parser(refuse),
    )
}

fn with_table_forms(command: Command) -> Command {
    if !command.get_arguments().any(|arg| Traits::of(arg).tabulates) {
        return command;
    }
    let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue).help_heading(SEVERAL);
    command.args([
        flag("csv").help("Print as CSV the table that a range gives, such as 1..12 for a number"),
        flag("bfile").help("Print that table as an OEIS b-file").conflicts_with("csv"),
    ])
}
