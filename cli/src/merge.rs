//! `baron merge`.

use clap::Args;
use munchhausen_core::Error;
use munchhausen_core::long::Merger;

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{Limits, Pictures, Printing};
use crate::present::Presenter;

const EXAMPLES: &str = "\
Examples:
  baron fold 4x4 --shard 1/2 --json > 1.json
  baron fold 4x4 --shard 2/2 --json > 2.json
  baron merge 1.json 2.json";

#[derive(Args)]
pub struct Merging {
    /// Every shard of one run, saved with --shard and --json; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<String>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    pictures: Pictures,
    #[command(flatten)]
    limits: Limits,
}

pub fn command() -> clap::Command {
    Merging::augment_args(clap::Command::new("merge"))
        .about("Join shards into the answer that one run would give")
        .after_help(EXAMPLES)
}

pub fn run(options: &Merging, host: &Host) -> Result<Exit, Error> {
    let run = host.run(&options.limits);
    host.disk.admit(&Vec::from_iter(options.pictures.names()), &options.files)?;
    let merger = Merger::open(host.catalog, &options.files, &run)?;
    let run = host.catch_interrupts(run);
    let presenter = Presenter {
        style: options.printing.style(),
        pictures: &options.pictures,
        against: None,
        host,
    };
    match merger.table()? {
        Some(table) => {
            presenter.table(&table, &run, &mut |row, sink| merger.answer(row, &run, sink))
        }
        None => presenter.one(&[], |sink| merger.answer(0, &run, sink)),
    }
}
