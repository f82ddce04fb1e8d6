//! `baron deal`.

use clap::{Args, Command};
use munchhausen_core::catalog::Catalog;
use munchhausen_core::command::CommandLine;
use munchhausen_core::input::number::integer;
use munchhausen_core::{Error, Run};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{self, Limits};

#[derive(Args)]
struct Conditions {
    /// Deal the same puzzles as before with this seed
    #[arg(long, value_name = "N", value_parser = integer::<u64>)]
    seed: Option<u64>,
    #[command(flatten)]
    limits: Limits,
}

pub fn command(catalog: &Catalog) -> Command {
    let shared = Conditions::augment_args(Command::new("shared"));
    catalog.deal_command().args(shared.get_arguments().map(|arg| arg.clone().global(true)))
}

pub fn run(line: &CommandLine, host: &Host) -> Result<Exit, Error> {
    let Conditions { seed, limits } = options::from(line);
    let run = seed.into_iter().fold(host.run(&limits), Run::with_seed);
    let deal = host.catalog.deal(&line.matches, &host.catch_interrupts(run))?;
    deal.lines().for_each(|line| host.terminal.print(&line));
    deal.shortfall.iter().for_each(|shortfall| host.terminal.warn(shortfall));
    Ok(if deal.shortfall.is_some() { Exit::GaveUp } else { Exit::Answered })
}
