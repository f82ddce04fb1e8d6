//! Reasons for a no that need no search. For a pair there are no others.

use munchhausen_core::math::{Big, gcd};

use super::super::Reason;
use super::super::rules::{Goal, Rules, total};

pub(super) fn find(rules: &Rules) -> Option<Reason> {
    let (wanted, is_list) = match rules.goal.as_ref()? {
        Goal::Amount(amount) => (std::slice::from_ref(amount), false),
        Goal::Contents(contents) => (&contents[..], true),
        Goal::Equal => return None,
    };
    let largest = [rules.largest()];
    let mut with_room = wanted.iter().zip(if is_list { &rules.capacities[..] } else { &largest });
    let of_capacities = rules.capacities.iter().copied().fold(0, gcd);
    let of_all = rules.start.iter().copied().fold(of_capacities, gcd);
    let remainder = |amounts: &[u64]| total(amounts) % u128::from(of_capacities);
    let start = &rules.start[..];

    if with_room.clone().any(|(held, room)| held > room) {
        Some(Reason::TooLarge)
    } else if !rules.tap && total(wanted) > total(start) {
        Some(Reason::TooLittle)
    } else if is_list && !rules.drain && total(wanted) < total(start) {
        Some(Reason::TooMuch)
    } else if wanted.iter().any(|amount| amount % of_all != 0) {
        Some(Reason::Divisor { divisor: Big::of(of_all) })
    } else if is_list && wanted != start && with_room.all(|(held, room)| (1..*room).contains(held))
    {
        Some(Reason::NoneFullOrEmpty)
    } else if rules.is_pair()
        && ![&[], &start[..1], &start[1..], start].map(remainder).contains(&remainder(wanted))
    {
        Some(Reason::Remainder { divisor: Big::of(of_capacities) })
    } else {
        None
    }
}
