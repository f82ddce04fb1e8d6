//! Judges the reason given for a no.

use munchhausen_core::Run;
use munchhausen_core::claim::{Confirmed, Judged, require};
use munchhausen_core::math::Big;
use munchhausen_core::sort::ThinSort;
use munchhausen_core::text::counted;

use super::super::rules::{Goal, Rules, stored, total};
use super::super::{LISTED_STATES, Reason};
use super::plain::flood;

pub(super) fn check(rules: &Rules, goal: &Goal, reason: &Reason, run: &Run) -> Judged {
    let Rules { capacities, start, .. } = rules;
    let (amount, list) = match goal {
        Goal::Amount(amount) => (Some(*amount), None),
        Goal::Contents(contents) => (None, Some(contents)),
        Goal::Equal => (None, None),
    };
    let wanted: Vec<u64> = amount.into_iter().chain(list.into_iter().flatten().copied()).collect();
    let with_room = || list.into_iter().flatten().zip(capacities);
    let divides = |divisor: &Big, amounts: &[u64]| {
        divisor.to().filter(|&d: &u64| d > 0 && amounts.iter().all(|amount| amount % d == 0))
    };
    let (holds, statement) = match reason {
        Reason::ClosedSet { count, states } => return closed_set(rules, goal, count, states, run),
        Reason::TooLarge => (
            amount > Some(rules.largest()) || with_room().any(|(held, room)| held > room),
            "what is wanted does not fit",
        ),
        Reason::TooLittle => {
            (!rules.tap && total(&wanted) > total(start), "without a tap there is too little")
        }
        Reason::TooMuch => (
            !rules.drain && list.is_some() && total(&wanted) < total(start),
            "without a drain there is too much",
        ),
        Reason::Divisor { divisor } => (
            divides(divisor, capacities).and(divides(divisor, start)).is_some()
                && divides(divisor, &wanted).is_none(),
            "the divisor divides the capacities and the start, but not the goal",
        ),
        Reason::NoneFullOrEmpty => (
            list.is_some_and(|list| list != start)
                && with_room().all(|(&held, &room)| held != 0 && held != room),
            "the goal is not the start, and has no vessel full or empty",
        ),
        Reason::Remainder { divisor } => (
            divides(divisor, capacities).filter(|_| rules.is_pair()).is_some_and(|divisor| {
                let kept = [0, start[0], start[1], start[0] + start[1]];
                kept.iter().all(|kept| kept % divisor != wanted.iter().sum::<u64>() % divisor)
            }),
            "the goal leaves a remainder that no total can have",
        ),
    };
    require(holds, || format!("it is not true that {statement}"))?;
    Ok(Confirmed::Verified(statement.into()))
}

fn closed_set(rules: &Rules, goal: &Goal, count: &Big, states: &[Vec<Big>], run: &Run) -> Judged {
    let (mut size, mut listed, mut meets_goal) = (0, Vec::new(), false);
    flood(rules, u64::MAX, run, &mut |layer| {
        size += layer.len();
        for (contents, _) in layer {
            meets_goal |= goal.is_met(contents);
            listed.extend((size <= LISTED_STATES).then(|| stored(contents)));
        }
        !meets_goal && Big::of(size) <= *count
    })?;
    require(!meets_goal, || "the goal can be reached")?;
    listed.retain(|_| size <= LISTED_STATES);
    listed.thin_sort_by(Ord::cmp);
    require(*count == Big::of(size) && states == listed, || "other states can be reached")?;
    Ok(Confirmed::Recomputed(format!(
        "a plain search closes on {}, none the goal",
        counted(size, "state")
    )))
}
