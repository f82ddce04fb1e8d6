//! A long multiplication with as few of its digits shown as leave it the only one of its shape.
//!
//! Each other multiplication of that shape differs from it in some places, and one of those must be
//! shown. The fewest places that meet all these sets are found by deepening.

use munchhausen_core::bits::members;
use munchhausen_core::dealing::Level;
use munchhausen_core::run::Rng;

/// The two factors, a row of working for each digit of the second, and the product.
fn rows(first: u64, second: u64) -> impl Iterator<Item = u64> + Clone {
    let digits = (0..length(second)).map(move |place| second / 10_u64.pow(place) % 10);
    [first, second]
        .into_iter()
        .chain(digits.map(move |digit| first * digit))
        .chain([first * second])
}

fn length(number: u64) -> u32 {
    number.checked_ilog10().map_or(0, |log| log + 1)
}

/// A bit for each place in which the two differ, row by row from the units. `None` for another shape.
fn differences(own: &[u64], other: impl Iterator<Item = u64>) -> Option<u64> {
    let (mut places, mut next) = (0, 0);
    for (mut own, mut other) in own.iter().copied().zip(other) {
        if length(own) != length(other) {
            return None;
        }
        while own > 0 {
            places |= u64::from(own % 10 != other % 10) << next;
            (own, other, next) = (own / 10, other / 10, next + 1);
        }
    }
    Some(places)
}

/// At most so many places, of which each set has one.
fn meeting(sets: &[u64], most: u32) -> Option<u64> {
    let Some(&smallest) = sets.iter().min_by_key(|set| set.count_ones()) else { return Some(0) };
    let fewer = most.checked_sub(1)?;
    members(smallest).map(|place| 1 << place).find_map(|place| {
        let unmet = Vec::from_iter(sets.iter().copied().filter(|set| set & place == 0));
        Some(meeting(&unmet, fewer)? | place)
    })
}

/// Its drawing, on one line.
pub(super) fn draw(level: Level, rng: &mut Rng) -> Option<String> {
    let numbers = |digits: u32| 10_u64.pow(digits - 1)..=10_u64.pow(digits) - 1;
    let (firsts, seconds) = (numbers(level.pick([2, 2 + rng.below(2) as u32, 3])), numbers(2));
    let (first, second) = (rng.within(firsts.clone()), rng.within(seconds.clone()));
    let own = Some(Vec::from_iter(rows(first, second))).filter(|rows| !rows.contains(&0))?;
    let others = firsts.flat_map(|first| seconds.clone().map(move |second| rows(first, second)));
    let sets =
        Vec::from_iter(others.filter_map(|other| differences(&own, other)).filter(|&set| set != 0));
    let mut shown = (0..).find_map(|most| meeting(&sets, most))?;

    let width = length(first * second) as usize;
    let mut row = |number: &u64| {
        let digits =
            Vec::from_iter(number.to_string().into_bytes().into_iter().rev().map(|digit| {
                let is_shown = shown & 1 == 1;
                shown >>= 1;
                if is_shown { char::from(digit) } else { '.' }
            }));
        String::from_iter(digits.into_iter().rev())
    };
    let [first, second, units, tens, product] =
        <[String; 5]>::try_from(Vec::from_iter(own.iter().map(&mut row))).ok()?;
    if !first.contains('.') && !second.contains('.') {
        return None;
    }
    let rule = "-".repeat(width);
    let rows =
        [first, format!("x {second}"), rule.clone(), units, format!("{tens} "), rule, product];
    let drawn = rows.map(|row| format!("{row:>0$}", width + 1).trim_end().to_owned());
    Some(drawn.join("/"))
}
