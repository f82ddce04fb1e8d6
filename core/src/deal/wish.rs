//! What is asked of a deal, whatever the family, and its share for each of the puzzles.

use std::ops::RangeInclusive;

use crate::dealing::{Aim, Grade, Level};
use crate::input::{number, plain_signs};
use crate::math::{Real, evaluate};

const MOST_PUZZLES: usize = 1000;

#[derive(clap::Args)]
pub(super) struct Wish {
    /// How many puzzles
    #[arg(short = 'n', long = "number", value_name = "N", default_value = "10")]
    #[arg(value_parser = count, global = true)]
    pub count: usize,
    /// How hard a person would find them [default: some of each]
    #[arg(long, global = true, ignore_case = true)]
    level: Option<Level>,
    /// The headline value, or a range of them such as 6..8, over which the puzzles are spread
    #[arg(long, value_name = "A..B", value_parser = values, global = true)]
    value: Option<RangeInclusive<Real>>,
}

fn count(word: &str) -> Result<usize, String> {
    match number::integer(word)? {
        count @ 1..=MOST_PUZZLES => Ok(count),
        0 => Err("it must be at least 1".into()),
        _ => Err(format!("it is past the limit of {MOST_PUZZLES}")),
    }
}

fn values(word: &str) -> Result<RangeInclusive<Real>, String> {
    let word = plain_signs(word);
    let (first, last) = word.split_once("..").unwrap_or((&word, &word));
    match (evaluate(first), evaluate(last)) {
        (Some(first), Some(last)) if first > last => Err("a range runs upwards, as in 6..8".into()),
        (Some(first), Some(last)) if !first.is_negative() => Ok(first..=last),
        _ => Err("expected a value such as 7 or 1/2, or a range such as 6..8".into()),
    }
}

impl Wish {
    pub fn aim(&self) -> Aim {
        let whole = |value: &RangeInclusive<Real>| {
            value.start().to_f64().floor() as u64..=value.end().to_f64().ceil() as u64
        };
        Aim { level: self.level, value: self.value.as_ref().map(whole) }
    }

    /// The part of the range, or else the level, that falls to one of the puzzles.
    pub fn share(&self, place: usize) -> Aim {
        let (count, place) = (self.count as u128, place as u128);
        match self.aim() {
            Aim { level, value: Some(value) } => {
                let length = u128::from(value.end() - value.start()) + 1;
                let [from, to] = [place, place + 1].map(|edge| length * edge / count);
                let [from, to] = [from, to.saturating_sub(1).max(from)];
                Aim { level, value: Some(value.start() + from as u64..=value.start() + to as u64) }
            }
            Aim { level: None, .. } => {
                let third = (2 * place + 1) * 3 / (2 * count);
                Aim { level: Some(Level::ALL[third as usize]), value: None }
            }
            aim => aim,
        }
    }

    /// How far a puzzle is from that share. `None` if it is not what was asked for at all.
    pub fn miss(&self, place: usize, grade: Grade, value: &str) -> Option<u64> {
        if self.level.is_some_and(|level| level != grade.level) {
            return None;
        }
        let share = self.share(place);
        let (Some(wanted), Some(part)) = (&self.value, share.value) else {
            return share.level.map(|level| (level as u64).abs_diff(grade.level as u64));
        };
        let value = evaluate(value).filter(|value| wanted.contains(value))?.to_f64();
        Some((value - value.clamp(*part.start() as f64, *part.end() as f64)).abs() as u64)
    }
}
