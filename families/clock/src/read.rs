//! From what is typed to a puzzle.

use munchhausen_core::input::{Several, Source, number, plain_sign, plain_signs};
use munchhausen_core::math::{Big, Real, evaluate, objection};
use munchhausen_core::{Error, field};

use super::{NAMED_HANDS, Puzzle, Question, TWELVE_HOURS, fraction};

const UNITS: [(&[&str], u32); 4] = [
    (&["d", "day", "days"], 86_400),
    (&["h", "hr", "hrs", "hour", "hours"], 3600),
    (&["m", "min", "mins", "minute", "minutes"], 60),
    (&["s", "sec", "secs", "second", "seconds"], 1),
];

/// Find when a clock's hands meet, make an angle, or can be swapped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron clock                                 # when do all three hands meet?
  baron clock --hands hour,minute             # just those two
  baron clock --angle 90                      # when are they at right angles?
  baron clock --closest                       # the nearest miss of the three
  baron clock --swaps                         # when can they be swapped?
  baron clock --hands 1,24,1440 --period 24h  # a dial of 24 hours")]
pub(crate) struct Args {
    /// The hands: hour, minute and second, or each one's turns in a period, negative if it runs
    /// backwards
    #[arg(long, value_name = "LIST")]
    #[arg(add = field::list("Hands", "hour,minute").default("all three or, where two are needed, hour,minute"))]
    hands: Option<String>,
    /// The length of the period, as 24h, 90m or 23h56m4s; a bare number is hours
    #[arg(long, value_name = "TIME", value_parser = seconds, add = field::text("Period", "24h").default("12h"))]
    period: Option<Real>,
    /// With three hands: the least angle, other than 0, of one from two that coincide
    #[arg(long, conflicts_with = "count")]
    closest: bool,
    /// With two hands: count the times at which swapping them gives a true time
    #[arg(long)]
    swaps: bool,
    /// With two hands: count the times at which they are this many degrees apart
    #[arg(long, value_name = "DEGREES", value_parser = degrees, add = field::fraction("Angle", "90"))]
    angle: Option<Real>,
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

fn degrees(word: &str) -> Result<Real, String> {
    let word = plain_signs(word.trim()).to_lowercase();
    let number = ["°", "deg", "degrees"].iter().find_map(|unit| word.strip_suffix(unit));
    evaluate(number.unwrap_or(&word))
        .ok_or_else(|| objection(&word, "expected degrees, such as 90 or 22.5"))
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
    let period_seconds = args.period.clone().unwrap_or(Real::of(TWELVE_HOURS));
    let usual = if args.swaps || args.angle.is_some() { "1,12" } else { "1,12,720" };
    let source = Source::option("hands", args.hands.as_deref().unwrap_or(usual));
    let hand = |word: &str| {
        let name = word.to_lowercase();
        let Some((_, turns)) =
            NAMED_HANDS.iter().find(|(own, _)| *own == name.trim_end_matches('s'))
        else {
            let fault = |cause| format!("a hand is hour, minute, second, or its turns: {cause}");
            return number::integer::<i128>(word)
                .map(Big::of)
                .map_err(|it| source.error_in(word, fault(it)));
        };
        let turns = fraction(&(Real::of(*turns) * &period_seconds / Real::of(TWELVE_HOURS)));
        let unfit = || {
            source.error_in(
                word,
                format!("this hand makes {turns} turns in the period, and not a whole number"),
            )
        };
        turns.is_int().then(|| Big(turns.floor())).ok_or_else(unfit)
    };
    let parts = source.text().split(|c| plain_sign(c) == ',');
    // An empty part is kept, so that it gets its error.
    let words = parts
        .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some(part)));
    let question = match args {
        Args { closest: true, .. } => Question::Closest,
        Args { swaps: true, .. } => Question::Swaps,
        Args { angle: Some(_), .. } => Question::Angle,
        _ => Question::Meetings,
    };
    Ok(Puzzle {
        hands: words.map(hand).collect::<Result<_, _>>()?,
        period_seconds,
        question,
        angle: args.angle,
        all: args.several.all,
    })
}
