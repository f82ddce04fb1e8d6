//! From what is typed to a puzzle.

use munchhausen_core::error::InField;
use munchhausen_core::input::number::integer;
use munchhausen_core::input::{Several, Source, plain_sign};
use munchhausen_core::math::Big;
use munchhausen_core::{Error, field};

use super::{Puzzle, Question, Want, unit};

const EXAMPLES: &str = "\
Examples:
  baron jugs 11 7 --want 2 --html two.html    # both ways round, on Tweedie's table
  baron jugs 5 3 --want 4 --unit pints        # so that no jug is taken for an amount
  baron jugs 8 5 3 --closed --want 4,4,0      # halve a full vessel
  baron jugs 10 5 3 --no-tap --want equal     # drink some, and share out the rest
  baron jugs 12 9 7 --closed --reach          # every amount that can be measured
  baron jugs 10^18 999999999989 --want 12345  # at once, as a rule";

/// Measure an amount by pouring between jugs, in the fewest steps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// What each vessel holds
    #[arg(value_name = "CAPACITY", required = true, add = field::list("Capacities", "5 3"))]
    capacities: Vec<String>,
    /// An amount in any vessel, a list such as 4,4,0 for all of them, or `equal`
    #[arg(long, visible_alias = "goal", value_name = "GOAL", required_unless_present = "reach")]
    #[arg(add = field::list("Wanted", "4"))]
    want: Option<String>,
    /// List every amount that can be measured, with its steps; the value is their number
    #[arg(long)]
    reach: bool,
    #[command(flatten)]
    plumbing: Plumbing,
    /// What each vessel has in it at first, such as 3,0,2
    #[arg(long, value_name = "LIST", add = field::list("At first", "5,0"))]
    start: Option<String>,
    /// With two open jugs, go the way round that fills the one of this capacity first
    #[arg(long, value_name = "CAPACITY", value_parser = integer::<u64>, conflicts_with_all = ["count", "all"])]
    #[arg(add = field::integer("Fill first", "3").only(&["want"]))]
    first: Option<u64>,
    /// What the amounts are in, such as pints or ml
    #[arg(long, value_name = "NAME", add = field::text("Unit", "pints"))]
    unit: Option<String>,
    #[command(flatten)]
    several: Several,
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Plumbing {
    /// Nothing can be filled, and the first vessel starts full
    #[arg(long)]
    pub no_tap: bool,
    /// Nothing can be emptied, except into another vessel
    #[arg(long)]
    pub no_drain: bool,
    /// There is neither a tap nor a drain
    #[arg(long)]
    pub closed: bool,
}

pub(super) fn puzzle(args: &Args) -> Result<Puzzle, Error> {
    let capacities = capacities(&args.capacities.join(" "))?;
    let Plumbing { no_tap, no_drain, closed } = args.plumbing;
    let (tap, drain) = (!no_tap && !closed, !no_drain && !closed);
    let start = match &args.start {
        Some(list) => numbers("--start", list).in_field("start")?,
        None => usual_start(&capacities, tap),
    };
    let Several { count, all } = args.several;
    let question = match (args.want.as_deref().map(want).transpose().in_field("want")?, args.first)
    {
        (None, _) => Question::Reach { all },
        (Some(want), Some(capacity)) => {
            let index = capacities.iter().position(|held| *held == Big::of(capacity));
            let unknown = || {
                Error::new(format!(
                    "--first names a jug by its capacity, and none holds {capacity}"
                ))
            };
            Question::WayRound {
                want,
                first: index.ok_or_else(unknown).in_field("first")? as u32 + 1,
            }
        }
        (Some(want), None) if count || all => Question::Count { want, all },
        (Some(want), None) => Question::Fewest { want },
    };
    let unit = args.unit.as_deref().map(|unit| unit::singular(unit.trim()).to_owned());
    Ok(Puzzle { capacities, start, tap, drain, question, unit })
}

pub(super) fn usual_start(capacities: &[Big], tap: bool) -> Vec<Big> {
    let held =
        |(index, full): (usize, &Big)| if index == 0 && !tap { full.clone() } else { Big::of(0) };
    capacities.iter().enumerate().map(held).collect()
}

/// `8 5 3` or `8,5,3`; but in `1,000 7` the comma may be part of a number.
pub(super) fn capacities(text: &str) -> Result<Vec<Big>, Error> {
    let source = Source::typed("the capacities", text);
    let words: Vec<&str> = source.text().split_whitespace().collect();
    match words.iter().find(|word| words.len() > 1 && word.trim_matches(',').contains(',')) {
        Some(word) => Err(source
            .error_in(word, "this could be one capacity or several")
            .with_help("put spaces between capacities, and write a thousand as 1000 or 1_000")),
        None => numbers(source.name(), text),
    }
}

fn want(text: &str) -> Result<Want, Error> {
    if text.trim().eq_ignore_ascii_case("equal") {
        return Ok(Want::Equal);
    }
    let help = "--want takes an amount, a list such as 4,4,0, or `equal`";
    let contents = numbers("--want", text)
        .map_err(|error| if error.help().is_some() { error } else { error.with_help(help) })?;
    Ok(match <[Big; 1]>::try_from(contents) {
        Ok([amount]) => Want::Amount { amount },
        Err(contents) => Want::Contents { contents },
    })
}

fn numbers(name: &str, text: &str) -> Result<Vec<Big>, Error> {
    let source = Source::typed(name, text);
    let number = |word: &str| {
        let word = word.trim();
        if word.len() > 1 && word.starts_with('0') && text.contains(',') {
            let message = "a comma parts two amounts, and this one starts with 0";
            return Err(source
                .error_in(word, message)
                .with_help("write a thousand as 1000 or 1_000"));
        }
        let fault = |cause| source.error_in(word, format!("bad amount in {name}: {cause}"));
        integer::<u64>(word).map(Big::of).map_err(fault)
    };
    let list = source.text().trim().trim_end_matches(',');
    let parts = list.split(|letter| matches!(plain_sign(letter), ',' | ';'));
    let words = parts.flat_map(|part| match part.trim() {
        "" => vec![part],
        _ => part.split_whitespace().collect(),
    });
    words.map(number).collect()
}
