//! The hands of a clock: when they meet, come closest, or can be swapped.
//!
//! All *hands* start at the top of the dial, and each makes a whole number of *turns* in one
//! *period*. Times are in seconds from the start; the end of the period is the next one's start.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;

use dashu_base::BitTest;
use dashu_int::IBig;
use dashu_ratio::RBig;
use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
use munchhausen_core::math::{Big, Real};
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::sort::ThinSort;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_HANDS: usize = 100;
const MOST_TURNS: i64 = 10_i64.pow(18);
const MOST_PERIOD_BITS: usize = 128;
/// Stored answers have exactly this many times if there are more, so it cannot change.
const MOST_LISTED: usize = 1000;
const TWELVE_HOURS: u32 = 12 * 3600;
/// Each with its turns in twelve hours.
const NAMED_HANDS: [(&str, u32); 3] = [("hour", 1), ("minute", 12), ("second", 720)];

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Clock> = Adapter::new();

struct Clock;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ClockPuzzle")]
pub(crate) struct Puzzle {
    /// Each hand's turns in a period; negative for one that runs backwards.
    hands: Vec<Big>,
    period_seconds: Real,
    question: Question,
    /// For `angle`, in degrees.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    angle: Option<Real>,
    /// Whether every time is streamed before the answer.
    all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ClockQuestion")]
enum Question {
    /// The times at which all hands coincide.
    Meetings,
    /// The least angle, other than 0, of one hand from two that coincide.
    Closest,
    /// The times at which the two hands, swapped, show a true time.
    Swaps,
    /// The times at which the two hands make a given angle, either way round.
    Angle,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ClockOutcome")]
pub(crate) enum Outcome {
    Solved(Times),
    GaveUp,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ClockTimes")]
pub(crate) struct Times {
    /// How many times in one period answer the question.
    count: Big,
    /// The first thousand of them.
    times: Vec<Time>,
    /// For `closest`, the least angle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    degrees: Option<Real>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ClockTime")]
struct Time {
    seconds: Real,
    /// For `swaps`, a time that the swapped hands show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    swapped: Option<Real>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ClockProof")]
pub(crate) struct Proof {
    /// These multiples of the rates add up to their greatest common divisor. The rates are the
    /// turns that each later hand gains on the first or, for `swaps`, the two hands' own turns.
    multipliers: Vec<Big>,
}

impl Puzzle {
    /// See [`Proof`].
    fn rates(&self) -> Vec<IBig> {
        let turns = self.hands.iter().map(|hand| hand.0.clone());
        match self.question {
            Question::Swaps => turns.collect(),
            _ => turns.skip(1).map(|turns| turns - &self.hands[0].0).collect(),
        }
    }

    fn sorted_turns(&self) -> Vec<IBig> {
        let mut turns: Vec<IBig> = self.hands.iter().map(|hand| hand.0.clone()).collect();
        turns.thin_sort_by(Ord::cmp);
        turns
    }

    /// Where a hand that goes as fast as a real clock's is called after it.
    fn name_of(&self, hand: &Big) -> Option<&'static str> {
        let turns = Real::of(hand.0.clone()) * Real::of(TWELVE_HOURS) / &self.period_seconds;
        NAMED_HANDS.iter().find(|(_, own)| turns == Real::of(*own)).map(|(name, _)| *name)
    }

    /// Where each hand points, in turns from 0 up to 1.
    fn places(&self, seconds: &Real) -> Vec<RBig> {
        let share = fraction(&(seconds / &self.period_seconds));
        self.hands.iter().map(|hand| within_a_turn(&share * &hand.0)).collect()
    }
}

/// For a number that is known to be exact.
fn fraction(number: &Real) -> RBig {
    number.exact().cloned().unwrap_or_default()
}

fn within_a_turn(turns: RBig) -> RBig {
    &turns - turns.floor()
}

fn validate_hands(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.hands.len() > MOST_HANDS {
        return Err(Error::past_limit("the number of hands", MOST_HANDS));
    }
    let is_usable = |turns: i64| (-MOST_TURNS..=MOST_TURNS).contains(&turns);
    if !puzzle.hands.iter().all(|hand| hand.to().is_some_and(is_usable)) {
        return Err(Error::past_limit("a hand's number of turns", "10^18"));
    }
    let fault = match (puzzle.question, &puzzle.sorted_turns()[..]) {
        (Question::Closest, [a, b, c]) if a == b || b == c => {
            "two hands never part, so the third comes as close as you like: there is no least angle"
        }
        (Question::Swaps, [a, b]) if a == b || *a == -b => {
            "hands of the same speed can be swapped at any time, so there is nothing to count"
        }
        (Question::Angle, [a, b]) if a == b => "hands that make the same turns never part",
        (Question::Closest, [_, _, _]) | (Question::Swaps | Question::Angle, [_, _]) => {
            return Ok(());
        }
        (Question::Angle, _) => "--angle needs exactly two hands, such as hour,minute",
        (Question::Closest, _) => "--closest needs exactly three hands, such as 1,12,720",
        (Question::Swaps, _) => "--swaps needs exactly two hands, such as 1,12",
        (Question::Meetings, [] | [_]) => "a meeting needs at least two hands, such as 1,12",
        (Question::Meetings, [slowest, .., fastest]) if slowest == fastest => {
            "hands that all make the same turns are always together, so there is nothing to count"
        }
        (Question::Meetings, _) => return Ok(()),
    };
    Err(Error::new(fault))
}

impl Family for Clock {
    const NAME: &str = "clock";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] =
        &[("meetings", "meetings"), ("closest", "degrees"), ("swaps", "swaps"), ("angle", "times")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        let Some(period) = puzzle.period_seconds.exact().filter(|period| **period > RBig::ZERO)
        else {
            return Err(
                Error::new("the period must be a fraction or a decimal above 0").in_field("period")
            );
        };
        if period.numerator().bit_len().max(period.denominator().bit_len()) > MOST_PERIOD_BITS {
            let limit = format!("{MOST_PERIOD_BITS} bits above and below the line");
            return Err(Error::past_limit("the period, as a fraction of seconds,", limit)
                .in_field("period"));
        }
        let is_angle = |degrees: &Real| {
            degrees.exact().is_some_and(|it| it.denominator().bit_len() <= MOST_PERIOD_BITS)
                && (Real::ZERO..=Real::of(180)).contains(degrees)
        };
        match (puzzle.question == Question::Angle, &puzzle.angle) {
            (true, Some(degrees)) if is_angle(degrees) => validate_hands(puzzle),
            (false, None) => validate_hands(puzzle),
            _ => Err(Error::new("the angle must be a fraction or a decimal from 0 to 180 degrees")
                .in_field("angle")),
        }
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved(Times { degrees: Some(degrees), .. }) => Verdict::solved(degrees),
            Outcome::Solved(Times { count, .. }) => Verdict::solved(count),
            Outcome::GaveUp => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match (outcome, puzzle.question) {
            (Outcome::GaveUp, _) => Vec::new(),
            (_, Question::Closest) => vec![Claim::Valid, Claim::Optimal, Claim::Count],
            _ => vec![Claim::Valid, Claim::Count],
        }
    }

    fn check(claim: Claim, case: &Case<Self>, _: &Run) -> Judged {
        check::judge(claim, case)
    }

    fn listing<'a>(case: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        check::listing(case)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        draw::answer(case)
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        Ok(solve::answer(puzzle, run, sink))
    }
}
