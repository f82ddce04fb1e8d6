//! From what is typed to a puzzle.

use munchhausen_core::input::{Several, Source, number, plain_sign, plain_signs};
use munchhausen_core::math::{Big, Real, evaluate, objection};
use munchhausen_core::{Error, field};

use super::{Puzzle, Question, TWELVE_HOURS};

const UNITS: [(&[&str], u32); 4] = [
    (&["d", "day", "days"], 86_400),
    (&["h", "hr", "hrs", "hour", "hours"], 3600),
    (&["m", "min", "mins", "minute", "minutes"], 60),
    (&["s", "sec", "secs", "second", "seconds"], 1),
];

/// Find when a clock's hands meet, come closest, or can be swapped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron clock                                 # when do all three hands meet?
  baron clock --hands 1,12                    # the hour hand and the minute hand
  baron clock --closest                       # the nearest miss of the three
  baron clock --hands 1,12 --swaps            # when can the two be swapped?
  baron clock --hands 1,24,1440 --period 24h  # a dial of 24 hours")]
pub(crate) struct Args {
    /// Each hand's turns in one period; negative for a hand that runs backwards
    #[arg(long, value_name = "LIST", default_value = "1,12,720", add = field::list("Hands", "1,12"))]
    hands: String,
    /// The length of the period, as 24h, 90m or 23h56m4s; a bare number is hours
    #[arg(long, value_name = "TIME", value_parser = seconds, add = field::text("Period", "24h").default("12h"))]
    period: Option<Real>,
    /// With three hands: the least angle, other than 0, of one from two that coincide
    #[arg(long, conflicts_with = "count")]
    closest: bool,
    /// With two hands: count the times at which swapping them gives a true time
    #[arg(long)]
    swaps: bool,
    #[command(flatten)]
    several: Several,
}

fn seconds(word: &str) -> Result<Real, String> {
    let word = plain_signs(word).to_lowercase();
    let hours = evaluate(&word).map(|hours| hours * Real::of(3600));
    hours
        .or_else(|| with_units(&word))
        .ok_or_else(|| objection(&word, "expected a time, such as 24h, 90m or 23h56m4s"))
}

fn with_units(text: &str) -> Option<Real> {
    let (amount, rest) = text.split_at(text.find(char::is_alphabetic)?);
    let (unit, rest) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
    let (_, length) = UNITS.iter().find(|(names, _)| names.contains(&unit))?;
    // No unit comes twice, which also bounds the recursion.
    let is_last = rest.trim().is_empty();
    let is_repeated = rest.split(|c: char| !c.is_alphabetic()).any(|later| later == unit);
    let later = if is_last { Real::ZERO } else { (!is_repeated).then(|| with_units(rest))?? };
    Some(evaluate(amount)? * Real::of(*length) + later)
}

pub(super) fn puzzle(args: Args) -> Result<Puzzle, Error> {
    let source = Source::option("hands", &args.hands);
    let hand = |word: &str| match number::integer::<i128>(word) {
        Ok(turns) => Ok(Big::of(turns)),
        Err(cause) => Err(source.error_in(word, format!("a hand's turns: {cause}"))),
    };
    let parts = source.text().split(|c| plain_sign(c) == ',');
    // An empty part is kept, so that it gets its error.
    let words = parts
        .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some(part)));
    let question = match args {
        Args { closest: true, .. } => Question::Closest,
        Args { swaps: true, .. } => Question::Swaps,
        _ => Question::Meetings,
    };
    Ok(Puzzle {
        hands: words.map(hand).collect::<Result<_, _>>()?,
        period_seconds: args.period.unwrap_or(Real::of(TWELVE_HOURS)),
        question,
        all: args.several.all,
    })
}
