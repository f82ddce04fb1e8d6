//! From argument words to a request, as the command reads them.

use std::time::Duration;

use clap::{Arg, ArgAction, Command};
use munchhausen_core::catalog::Catalog;
use munchhausen_core::command::{CommandLine, Refusal, misuse};
use munchhausen_core::error::Place;
use munchhausen_core::field;
use munchhausen_core::input::number::integer;
use munchhausen_core::request::Request;
use munchhausen_core::{Error, Run};
use serde::Serialize;

use crate::host;

/// Bad input, with what the page needs to put it beside its field.
#[derive(Serialize)]
pub struct Problem(Box<Parts>);

#[derive(Serialize)]
struct Parts {
    message: String,
    help: Option<String>,
    field: Option<String>,
    /// The line that is at fault: before, at and after the place.
    excerpt: Option<[String; 3]>,
    line: Option<usize>,
    /// Whether something has yet to be filled in.
    incomplete: bool,
    /// A picture of what has been given so far.
    page: Option<String>,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let place = error.place();
        let parts = |Place { excerpt, span, .. }: &Place| {
            [&excerpt[..span.start], &excerpt[span.clone()], &excerpt[span.end..]].map(String::from)
        };
        Self(Box::new(Parts {
            message: error.to_string(),
            help: error.help().map(String::from),
            field: error.field().map(String::from),
            excerpt: place.map(parts),
            line: place.map(|place| place.line),
            incomplete: error.is_missing(),
            page: None,
        }))
    }
}

fn refused(catalog: &Catalog, refusal: Refusal, words: &[String]) -> Problem {
    let mut problem = match refusal {
        Refusal::Input(error) => return error.into(),
        Refusal::Usage(usage) => Problem::from(misuse(&usage, catalog, command(catalog), words)),
    };
    // Any other advice repeats the field's own help, or is about a terminal.
    problem.0.help.take_if(|help| !help.starts_with("did you mean"));
    problem
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.strip_suffix('s').unwrap_or(word).parse().ok();
    seconds.and_then(|s| Duration::try_from_secs_f64(s).ok()).ok_or("expected a number of seconds")
}

/// The families, with those of the shared options that mean something in a page.
pub fn command(catalog: &Catalog) -> Command {
    let option = |name, help| Arg::new(name).long(name).help(help).global(true);
    let time_limit = option("time-limit", "Stop after this many seconds").value_parser(seconds);
    let seed = option("seed", "Seed the random choices").value_parser(integer::<u64>);
    let mut shared = vec![
        time_limit.add(field::fraction("Time limit", "10").tabulates(false)),
        seed.add(field::integer("Seed", "1").tabulates(false)),
    ];
    if catalog.families().any(|family| family.explains()) {
        shared.push(
            option("explain", "Give the reasoning step by step, for a pupil")
                .action(ArgAction::SetTrue),
        );
    }
    catalog.command(&[]).mut_subcommands(|family| family.args(&shared))
}

pub fn request(catalog: &'static Catalog, words: &[String]) -> Result<(Request, Run), Problem> {
    let line = CommandLine::parse(catalog, command(catalog), words);
    let line = line.map_err(|refusal| refused(catalog, refusal, words))?;
    let mut run = host::run().with_one_fresh_seed();
    if let Some(&limit) = line.matches.get_one("time-limit") {
        run = run.with_time_limit(limit);
    }
    if let Some(&seed) = line.matches.get_one("seed") {
        run = run.with_seed(seed);
    }
    if let Ok(Some(true)) = line.matches.try_get_one("explain") {
        run = run.with_explanations();
    }
    let request = line.request(&run).map_err(|error| {
        let mut problem = Problem::from(error);
        problem.0.page = line.unfinished_page(&run);
        problem
    })?;
    Ok((request, run))
}
