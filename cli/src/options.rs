//! The options that every family shares.

use std::time::Duration;

use clap::{Args, Command, FromArgMatches};
use munchhausen_core::catalog::Catalog;
use munchhausen_core::command::CommandLine;
use munchhausen_core::input::number::integer;
use munchhausen_core::layout::Style;
use munchhausen_core::run::long::Shard;

use crate::values::{bytes, duration, shard, threads};

const LONG_RUNS: &str = "Long runs";

/// `baron` with its families, each with the options that they share.
pub fn families(catalog: &Catalog, words: &[String]) -> Command {
    let shared = |family: Command| {
        // `augment_args` would replace the family's own description with the struct's.
        let own = Shared::augment_args(Command::new("shared"));
        let args = own.get_arguments().zip(1000..);
        let known = catalog.family(family.get_name()).ok();
        let has_long_runs = known.is_some_and(|it| it.long_questions().is_some());
        let explains = known.is_some_and(|it| it.explains());
        family.args(args.map(|(arg, order)| {
            let is_idle = (!has_long_runs && arg.get_help_heading() == Some(LONG_RUNS))
                || (!explains && arg.get_id() == "explain");
            arg.clone().global(true).display_order(order).hide(is_idle)
        }))
    };
    catalog.command(words).mut_subcommands(shared)
}

pub fn from<T: FromArgMatches>(line: &CommandLine) -> T {
    T::from_arg_matches(&line.matches).expect("the command was built from the same type")
}

#[derive(Args)]
pub struct Shared {
    #[command(flatten)]
    pub printing: Printing,
    #[command(flatten)]
    pub pictures: Pictures,
    /// Give the puzzle alone, in words or as the picture, for a handout
    #[arg(long, conflicts_with_all = ["quiet", "json"], help_heading = "Output")]
    pub question: bool,
    /// Give the reasoning step by step, for a pupil, in the words and in the pictures
    #[arg(long, conflicts_with = "question", help_heading = "Output")]
    pub explain: bool,
    /// Compare the table that a range gives with this b-file, and name the first difference
    #[arg(long, value_name = "FILE", help_heading = "Several puzzles")]
    #[arg(conflicts_with_all = ["question", "svg", "html", "shard"])]
    pub against: Option<String>,
    #[command(flatten)]
    pub limits: Limits,
    /// Seed the random choices
    #[arg(long, value_name = "N", value_parser = integer::<u64>, help_heading = "Limits")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub long: Long,
}

#[derive(Args)]
pub struct Long {
    /// Save the work here as it goes, and resume from here if the file exists
    #[arg(long, value_name = "FILE", conflicts_with = "question", help_heading = LONG_RUNS)]
    pub checkpoint: Option<String>,
    /// Save this often [default: every minute, or less often if saving is slow]
    #[arg(long, value_name = "TIME", value_parser = duration, requires = "checkpoint", help_heading = LONG_RUNS)]
    pub checkpoint_every: Option<Duration>,
    /// Do one fixed part of the work, such as 3/16; `baron merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = shard, conflicts_with_all = ["question", "svg", "html"], help_heading = LONG_RUNS)]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub struct Pictures {
    /// Draw a picture
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub svg: Option<String>,
    /// Write a self-contained page that steps through the solution
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub html: Option<String>,
}

impl Pictures {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.svg.iter().chain(&self.html)
    }
}

#[derive(Args)]
pub struct Printing {
    /// Print the headline value alone
    #[arg(short, long, conflicts_with = "json", help_heading = "Output")]
    quiet: bool,
    /// Print everything, as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl Printing {
    pub fn style(&self) -> Style {
        match (self.quiet, self.json) {
            (true, _) => Style::Quiet,
            (_, true) => Style::Json,
            _ => Style::Words,
        }
    }
}

#[derive(Args)]
pub struct Limits {
    /// Stop after this long, such as 10s or 2h
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    pub time_limit: Option<Duration>,
    /// Stop rather than use more, such as 500M or 2G [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, help_heading = "Limits")]
    pub memory_limit: Option<u64>,
    /// Work on this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads, help_heading = "Limits")]
    pub threads: Option<usize>,
}
