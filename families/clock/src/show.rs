//! The answer in words.

use dashu_base::Abs;
use dashu_int::IBig;
use dashu_ratio::RBig;
use munchhausen_core::family::Case;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::{Clock, Outcome, Puzzle, Question, TWELVE_HOURS, Time, Times, check, fraction};

/// "3:16:16 and 256/719". On a twelve-hour dial the first hour is 12.
pub(super) fn on_the_dial(puzzle: &Puzzle, seconds: &Real) -> String {
    let (whole, rest) = fraction(seconds).split_at_point();
    let mut hours: IBig = &whole / 3600;
    if hours.is_zero() && puzzle.period_seconds == Real::of(TWELVE_HOURS) {
        hours = 12.into();
    }
    let time = format!("{hours}:{:02}:{:02}", &whole / 60_u8 % 60_u8, &whole % 60_u8);
    if rest.is_zero() { time } else { format!("{time} and {rest}") }
}

fn how_often(count: impl ToString) -> String {
    match count.to_string().as_str() {
        "1" => "once".into(),
        "2" => "twice".into(),
        count => format!("{count} times"),
    }
}

fn duration(seconds: &RBig) -> String {
    let units = [(3600, "hour"), (60, "minute")];
    let mut amounts = units.iter().map(|&(length, unit)| (seconds / RBig::from(length), unit));
    let (amount, unit) =
        amounts.find(|(amount, _)| amount.is_int()).unwrap_or((seconds.clone(), "second"));
    counted(amount, unit)
}

/// The hands as a subject, and the period as what may follow the verb.
fn hands(puzzle: &Puzzle) -> (String, String) {
    let period = duration(&fraction(&puzzle.period_seconds));
    match puzzle.hands.iter().map(|hand| puzzle.name_of(hand)).collect::<Option<Vec<_>>>() {
        Some(names) => (format!("The {} hands", listed(names)), format!(" in {period}")),
        None => (format!("Hands of {} turns in {period}", listed(&puzzle.hands)), String::new()),
    }
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    let often = format!("How often in {}", duration(&fraction(&puzzle.period_seconds)));
    let asked = match (puzzle.question, &puzzle.angle) {
        (_, Some(angle)) => {
            format!("{often} are they {} apart, and when?", counted(angle, "degree"))
        }
        (Question::Closest, _) => {
            "When just two coincide, how close can the third be, and when?".into()
        }
        (Question::Swaps, _) => format!("{often} would swapping them give a true time?"),
        _ if puzzle.hands.len() == 2 => format!("{often} do they meet, and when?"),
        _ => format!("{often} do they all meet, and when?"),
    };
    format!("{} start together at the top. {asked}", hands(puzzle).0)
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    report.line(
        "The hands move smoothly. The start counts, and the same moment at the end does not.",
    );
    report
}

pub(super) fn headline(puzzle: &Puzzle, found: &Times) -> String {
    let ((hands, period), times) = (hands(puzzle), how_often(&found.count));
    match (&found.degrees, puzzle.question, &puzzle.angle) {
        (Some(degrees), ..) => {
            format!("{hands} come within {}, when just two coincide", counted(degrees, "degree"))
        }
        (.., Some(angle)) => {
            format!("{hands} are {} apart {times}{period}", counted(angle, "degree"))
        }
        (_, Question::Swaps, _) => format!("{hands} can be swapped {times}{period}"),
        _ => format!("{hands} meet {times}{period}"),
    }
}

pub(super) fn called(puzzle: &Puzzle, hand: &Big) -> String {
    let by_turns = || format!("hand of {}", counted(hand, "turn"));
    puzzle.name_of(hand).map_or_else(by_turns, |name| format!("{name} hand"))
}

/// What there is to see at a time, beyond a meeting.
pub(super) fn remark(puzzle: &Puzzle, time: &Time) -> Option<String> {
    match (&time.swapped, puzzle.question) {
        (Some(swapped), _) if *swapped == time.seconds => Some("the hands meet".into()),
        (Some(swapped), _) => Some(format!("swapped, {}", on_the_dial(puzzle, swapped))),
        (None, Question::Closest) => {
            let (odd, ahead) = check::odd_hand(&puzzle.places(&time.seconds))?;
            let side = match ahead {
                _ if ahead == RBig::from(180) => "opposite",
                _ if ahead > RBig::ZERO => "ahead of",
                _ => "behind",
            };
            Some(format!("the {} is {side} the others", called(puzzle, &puzzle.hands[odd])))
        }
        (None, _) => None,
    }
}

pub(super) fn answer(case: &Case<Clock>) -> Report {
    let puzzle = &*case.puzzle;
    let (Outcome::Solved(found), Ok(divisor)) = (&case.outcome, check::divisor(case)) else {
        return Report::new("The list of times is not complete.");
    };
    let mut report = Report::new(headline(puzzle, found) + ".");
    if !puzzle.all {
        let times: Vec<_> = found.times.iter().map(|at| on_the_dial(puzzle, &at.seconds)).collect();
        let width = times.iter().map(String::len).max().unwrap_or(0);
        report.block(times.iter().zip(&found.times).map(|(text, time)| {
            format!("{text:width$}  {}", remark(puzzle, time).unwrap_or_default())
        }));
        if found.count.0 > times.len().into() {
            let (shown, count) = (times.len(), &found.count);
            report.paragraph(format!(
                "These are the first {shown} of {count}; --all lists them all."
            ));
        }
    }
    report.paragraph(reason(puzzle, found, &divisor));
    report
}

fn reason(puzzle: &Puzzle, Times { count, degrees, .. }: &Times, divisor: &IBig) -> String {
    let rates = puzzle.rates();
    let every = || {
        let step = &puzzle.period_seconds / Real::of(count.0.clone().max(IBig::ONE));
        format!("once every {}", duration(&fraction(&step)))
    };
    match (degrees, puzzle.question) {
        (Some(degrees), _) => {
            let widest = check::widest_gain(puzzle);
            format!(
                "No angle is less. The hands' turns differ by multiples of {divisor}, so when two \
                 that differ by d meet, the third is a multiple of {divisor}/d of a turn away.\n\
                 The largest d is {widest}, and 360 × {divisor}/{widest} = {degrees}. That happens \
                 {}; the mirror image of such a time is one too.",
                how_often(count)
            )
        }
        (_, Question::Angle) => format!(
            "One hand gains a whole turn on the other {}. While it gains a turn, it is at this angle {}.",
            how_often(divisor),
            if count.0 == *divisor { "once" } else { "twice: once ahead, and once behind" }
        ),
        (_, Question::Swaps) => {
            let (a, b) = (&rates[0] / divisor, &rates[1] / divisor);
            let meetings = (&rates[0] - &rates[1]).abs();
            format!(
                "Hands at x and y turns show a true time just when {b}·x and {a}·y differ by a \
                 whole number.\nSwapped at the share t of the period, they do so just when \
                 {count}·t is whole: {}.\nThe hands meet at {meetings} of these, and stand apart \
                 at {}.",
                every(),
                &count.0 - &meetings
            )
        }
        _ => format!(
            "In one period the first hand is passed {} by the {}, at even intervals.\nThe \
             greatest common divisor is {divisor}, so all are together {}.",
            match &rates[..] {
                [rate] => how_often(rate.clone().abs()),
                _ => listed(rates.iter().map(|rate| rate.clone().abs())) + " times",
            },
            if rates.len() == 1 { "other" } else { "others" },
            every()
        ),
    }
}
