//! Sets the hands to each listed time and looks at them. That no time is missing follows from the
//! multipliers: a sum of multiples of the rates that divides them all is their greatest divisor.

use dashu_base::{Abs, BitTest};
use dashu_int::IBig;
use dashu_ratio::RBig;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Real;

use super::{
    Clock, MOST_LISTED, Outcome, Puzzle, Question, Time, Times, fraction, show, within_a_turn,
};

/// Far more than any true time needs. A forged one is refused before it costs anything.
const MOST_BITS: usize = 1024;

pub(super) fn judge(claim: Claim, case: &Case<Clock>) -> Judged {
    let Outcome::Solved(found) = &case.outcome else {
        return Err(Unconfirmed::another_question());
    };
    let (puzzle, divisor) = (&*case.puzzle, divisor(case)?);
    let reason = match claim {
        Claim::Valid => replay(puzzle, found)?,
        Claim::Optimal => {
            // At a meeting of two hands whose turns differ by d, the third is a multiple of g/d of
            // a turn away.
            let least = Real::of(360 * divisor) / Real::of(widest_gain(puzzle));
            require(found.degrees.as_ref() == Some(&least), || {
                format!("the least angle is {least} degrees")
            })?;
            format!("no meeting of two hands leaves the third nearer than {least} degrees")
        }
        _ => count(puzzle, found, divisor)?,
    };
    Ok(Confirmed::Verified(reason))
}

/// The greatest common divisor of the rates, as the proof shows it.
pub(super) fn divisor(case: &Case<Clock>) -> Result<IBig, Unconfirmed> {
    let (rates, multipliers) = (case.puzzle.rates(), &case.proof.multipliers);
    let sum: IBig = rates.iter().zip(multipliers).map(|(rate, times)| rate * &times.0).sum();
    let divides = sum > IBig::ZERO && rates.iter().all(|rate| (rate % &sum).is_zero());
    require(
        divides && rates.len() == multipliers.len(),
        || "the multipliers do not give a common divisor of the rates",
    )?;
    Ok(sum)
}

pub(super) fn widest_gain(puzzle: &Puzzle) -> IBig {
    let turns = puzzle.sorted_turns();
    &turns[turns.len() - 1] - &turns[0]
}

/// If just two of three hands coincide: the third, and the degrees by which it is clockwise of them.
pub(super) fn odd_hand(places: &[RBig]) -> Option<(usize, RBig)> {
    let pair = |odd: usize| (&places[(odd + 1) % 3], &places[(odd + 2) % 3]);
    let odd = (0..3).find(|&odd| pair(odd).0 == pair(odd).1 && *pair(odd).0 != places[odd])?;
    let ahead = within_a_turn(&places[odd] - pair(odd).0) * RBig::from(360);
    Some((odd, if ahead > RBig::from(180) { ahead - RBig::from(360) } else { ahead }))
}

fn is_in_period(puzzle: &Puzzle, seconds: &Real) -> bool {
    seconds.exact().is_some_and(|exact| exact.denominator().bit_len() <= MOST_BITS)
        && !seconds.is_negative()
        && *seconds < puzzle.period_seconds
}

fn replay(puzzle: &Puzzle, Times { count, times, degrees }: &Times) -> Result<String, Unconfirmed> {
    let listed = count.0.clone().min(MOST_LISTED.into());
    require(
        !times.is_empty() && listed == times.len().into(),
        || "the list of times is not as long as the count says",
    )?;
    require(
        degrees.is_some() == (puzzle.question == Question::Closest),
        || "an angle belongs to the closest approach, and only to that",
    )?;
    for (index, time) in times.iter().enumerate() {
        let name = format!("time {}", index + 1);
        set_hands(puzzle, time, degrees.as_ref(), &name)?;
        let is_later = index == 0 || times[index - 1].seconds < time.seconds;
        require(is_later, || format!("{name} is not later than the one before it"))?;
    }
    Ok("the hands stand as claimed at every listed time".into())
}

/// `degrees` is the least angle, where that is asked for and known.
fn set_hands(
    puzzle: &Puzzle,
    Time { seconds, swapped }: &Time,
    degrees: Option<&Real>,
    name: &str,
) -> Result<(), Unconfirmed> {
    let in_period = swapped.iter().chain([seconds]).all(|time| is_in_period(puzzle, time));
    require(in_period, || format!("{name} is not an exact time within the period"))?;
    let places = puzzle.places(seconds);
    let holds = match (puzzle.question, swapped) {
        (Question::Meetings, None) => places.iter().all(|place| *place == places[0]),
        (Question::Closest, None) => odd_hand(&places)
            .is_some_and(|(_, ahead)| degrees.is_none_or(|it| it.exact() == Some(&ahead.abs()))),
        (Question::Angle, None) => {
            let apart = (&places[0] - &places[1]).abs() * RBig::from(360);
            let apart = apart.clone().min(RBig::from(360) - apart);
            puzzle.angle.as_ref().and_then(Real::exact) == Some(&apart)
        }
        (Question::Swaps, Some(swapped)) => puzzle.places(swapped).iter().rev().eq(&places),
        _ => false,
    };
    require(holds, || format!("at {name}, the hands are not as the answer says"))
}

fn count(puzzle: &Puzzle, found: &Times, divisor: IBig) -> Result<String, Unconfirmed> {
    // The period falls into equal parts with the same number of times in each.
    let (parts, in_each) = match (puzzle.question, &puzzle.rates()[..]) {
        (Question::Swaps, [a, b]) => ((a * a - b * b).abs() / &divisor, 1),
        // The third hand is once ahead and once behind, which at 180 degrees are the same.
        (Question::Closest, _) if widest_gain(puzzle) != &divisor * 2 => (divisor.clone(), 2),
        // Between two meetings, one hand is once so far ahead and once so far behind.
        _ if puzzle.angle.as_ref().is_some_and(|it| !it.is_zero() && *it != Real::of(180)) => {
            (divisor.clone(), 2)
        }
        _ => (divisor.clone(), 1_usize),
    };
    let count = &parts * in_each;
    require(found.count.0 == count, || format!("there are {count} such times"))?;
    for (index, time) in found.times.iter().enumerate() {
        let part = (fraction(&(&time.seconds / &puzzle.period_seconds)) * &parts).floor();
        require(part == (index / in_each).into(), || "the list skips a time")?;
    }
    Ok(format!("the multipliers give the divisor {divisor}, and that gives the count {count}"))
}

pub(super) fn listing(case: &Case<Clock>) -> Option<Listing<'_>> {
    let puzzle = &*case.puzzle;
    let found = if let Outcome::Solved(found) = &case.outcome { Some(found) } else { None };
    let replay = move |time: Time| {
        let degrees = found.and_then(|found| found.degrees.as_ref());
        set_hands(puzzle, &time, degrees, "this time")?;
        Ok(Replayed::known_by(show::on_the_dial(puzzle, &time.seconds), &time.seconds))
    };
    puzzle.all.then(|| Listing::of(found.map(|found| found.count.clone()), replay))
}
