//! `baron man`: a manual page for each command, made from its help.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use munchhausen_core::Error;

use crate::exit::Exit;
use crate::host::Host;

const EXAMPLES: &str = "\
Examples:
  baron man --dir man1            # every page, for a folder such as ~/.local/share/man/man1
  baron man fold > baron-fold.1   # one page; read it with: man ./baron-fold.1";

#[derive(Args)]
pub struct Manual {
    /// The command whose page to print, such as fold or coins prove [default: baron itself]
    #[arg(value_name = "COMMAND")]
    words: Vec<String>,
    /// Write every page into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "words")]
    dir: Option<PathBuf>,
}

pub fn command() -> Command {
    Manual::augment_args(Command::new("man")).about("Write the manual pages").after_help(EXAMPLES)
}

pub fn run(options: &Manual, baron: Command, host: &Host) -> Result<Exit, Error> {
    let mut baron = baron.disable_help_subcommand(true);
    baron.build();
    if let Some(folder) = &options.dir {
        let place = folder.to_string_lossy();
        host.disk.make_folder(&place)?;
        let commands = with_descendants(&baron);
        for command in &commands {
            let file = folder.join(Man::new((*command).clone()).get_filename());
            host.disk.write(&file.to_string_lossy(), page(command).as_bytes())?;
        }
        host.terminal.print(&format!("Wrote {} pages in {place}.", commands.len()));
    } else {
        let command = options.words.iter().try_fold(&baron, |parent, word| {
            parent
                .find_subcommand(word)
                .ok_or_else(|| Error::new(format!("{} has no command `{word}`", parent.get_name())))
        })?;
        host.terminal.print(&page(command));
    }
    Ok(Exit::Answered)
}

fn with_descendants(command: &Command) -> Vec<&Command> {
    let shown = command.get_subcommands().filter(|command| !command.is_hide_set());
    std::iter::once(command).chain(shown.flat_map(with_descendants)).collect()
}

fn page(command: &Command) -> String {
    let mut page = Vec::new();
    write_page(command, &mut page).expect("writing to memory does not fail");
    String::from_utf8_lossy(&page).into()
}

fn write_page(command: &Command, page: &mut dyn Write) -> io::Result<()> {
    let title = command.get_display_name().unwrap_or(command.get_name()).to_uppercase();
    // clap's own usage is shorter than a list of every option, and shows their values.
    let usage = command.clone().render_usage().to_string().replacen("Usage:", "", 1);
    let man = Man::new(command.clone().override_usage(usage))
        .title(title)
        // An empty date would shift the other fields.
        .date("\"\"")
        .source(concat!("baron ", env!("CARGO_PKG_VERSION")))
        .manual("User Commands");
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    if command.get_long_about().is_some() {
        man.render_description_section(page)?;
    }
    man.render_options_section(page)?;
    if command.has_subcommands() {
        man.render_subcommands_section(page)?;
    }
    let mut rest = notes(&command.get_after_help().map(ToString::to_string).unwrap_or_default());
    if command.get_name() != "baron" {
        rest.control("SH", ["SEE ALSO"]).control("BR", ["baron", "(1)"]);
    }
    rest.to_writer(page)
}

/// A paragraph that opens with a heading becomes a section, and indented lines stay as they are.
fn notes(text: &str) -> Roff {
    let (mut roff, mut is_in_notes) = (Roff::new(), false);
    for paragraph in text.split_terminator("\n\n") {
        let headed = paragraph.split_once(":\n  ").filter(|(heading, _)| !heading.contains('\n'));
        let body = match headed {
            Some((heading, _)) => {
                roff.control("SH", [heading.to_uppercase().as_str()]);
                &paragraph[heading.len() + 2..]
            }
            None if is_in_notes => {
                roff.control("PP", []);
                paragraph
            }
            None => {
                roff.control("SH", ["NOTES"]);
                paragraph
            }
        };
        is_in_notes = headed.is_none();
        if body.lines().any(|line| line.starts_with("  ")) {
            let lines = body.lines().map(|line| line.strip_prefix("  ").unwrap_or(line));
            roff.control("nf", [])
                .text([roman(Vec::from_iter(lines).join("\n"))])
                .control("fi", []);
        } else {
            roff.text([roman(body)]);
        }
    }
    roff
}
