//! `baron completions`: a script that teaches a shell the commands, options and book names.

use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;
use munchhausen_core::catalog::Catalog;
use munchhausen_core::field::Traits;

use crate::exit::Exit;
use crate::host::Host;

const EXAMPLES: &str = "\
Examples:
  baron completions bash > baron        # for ~/.local/share/bash-completion/completions
  baron completions zsh > _baron        # for a folder in $fpath
  baron completions fish > baron.fish   # for ~/.config/fish/completions";

#[derive(Args)]
pub struct Completions {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn command() -> Command {
    Completions::augment_args(Command::new("completions"))
        .about("Print the script that completes baron's words in a shell")
        .after_help(EXAMPLES)
}

pub fn run(options: &Completions, baron: Command, host: &Host) -> Exit {
    let mut baron = hinted(baron);
    // Only bash goes on to file names when none of the offered words fits.
    if options.shell == Shell::Bash {
        baron = baron.mut_subcommands(|family| with_book_names(host.catalog, family));
    }
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut baron, "baron", &mut script);
    let script = String::from_utf8_lossy(&script);
    // With two colons, zsh would offer no option once a puzzle has been typed.
    host.terminal.print(&if options.shell == Shell::Zsh {
        script.replace("\n'*::", "\n'*:")
    } else {
        script.into()
    });
    Exit::Answered
}

/// Without a hint, a shell offers file names for a number.
fn hinted(command: Command) -> Command {
    let hint = |arg: Arg| {
        let (traits, name) = (arg.get::<Traits>(), arg.get_value_names().and_then(<[_]>::first));
        let hint = match (traits, name.map(|name| name.as_str())) {
            (_, Some("FILE")) => ValueHint::FilePath,
            (_, Some("DIR")) => ValueHint::DirPath,
            (Some(Traits { or_file: false, .. }), _) | (_, Some("N" | "TIME" | "SIZE"))
                if !arg.is_positional() =>
            {
                ValueHint::Other
            }
            _ => return arg,
        };
        if arg.get_action().takes_values() { arg.value_hint(hint) } else { arg }
    };
    command.mut_args(hint).mut_subcommands(hinted)
}

fn with_book_names(catalog: &Catalog, family: Command) -> Command {
    let names = catalog.entries().filter(|entry| entry.family == family.get_name());
    let names = Vec::from_iter(names.map(|entry| entry.name.as_str()));
    if names.is_empty() {
        return family;
    }
    let first = family.get_positionals().next().map(|arg| arg.get_id().clone());
    match first {
        Some(first) => family.mut_args(|arg| {
            if *arg.get_id() == first { arg.value_parser(names.clone()) } else { arg }
        }),
        None => family.arg(Arg::new("book name").value_parser(names)),
    }
}
