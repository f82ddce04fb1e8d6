//! No proof in four weighings, where the coins take all but at most five of the 81 patterns.
//!
//! Suppose that a set of patterns has two labellings in which all four weighings balance. Swapping
//! two coins tips each as their patterns differ, and 81 pairs of patterns differ in each way, of which
//! five patterns can spoil only 80. So every outcome has two labellings. It remains to find those
//! balanced ones: for sets that lack one pattern fewer, up to symmetry, and then without each other.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::run::{Rng, Run, Stop, units};

use crate::theory::PATTERNS_OF_FOUR;

const MOST_PASSES: usize = 10_000;

type Pattern = [i8; 4];

/// False if the search gave up on some set.
pub fn all_balance_twice(coins: u32, run: &Run) -> Result<bool, Stop> {
    let all = Vec::from_iter(
        (0..PATTERNS_OF_FOUR as i8).map(|code| [1, 3, 9, 27].map(|unit| code / unit % 3 - 1)),
    );
    let mut classes = BTreeSet::from([Vec::new()]);
    for _ in coins + 1..PATTERNS_OF_FOUR {
        for missing in std::mem::take(&mut classes) {
            run.check()?;
            let others = all.iter().filter(|pattern| !missing.contains(*pattern));
            classes.extend(others.map(|&pattern| tidied([&missing[..], &[pattern]].concat())));
        }
    }
    let (classes, mut are_all_found) = (Vec::from_iter(classes), true);
    let settle = |class: u64| {
        let mut coins_by_weight =
            Vec::from_iter(all.iter().copied().filter(|it| !classes[class as usize].contains(it)));
        if coins == PATTERNS_OF_FOUR {
            return Ok(balances_twice(&mut coins_by_weight));
        }
        // Each set starts from the labelling of the one before, with one pattern exchanged.
        let (each, mut left_out) = (coins_by_weight.clone(), coins_by_weight.remove(0));
        Ok(each.into_iter().all(|pattern| {
            coins_by_weight
                .iter_mut()
                .filter(|own| **own == pattern)
                .for_each(|own| std::mem::swap(own, &mut left_out));
            balances_twice(&mut coins_by_weight)
        }))
    };
    units::in_order(
        run,
        "balancing the sets of patterns",
        0..classes.len() as u64,
        settle,
        |_, are_found| {
            are_all_found = are_found;
            if are_found { Continue(()) } else { Break(()) }
        },
    )?;
    Ok(are_all_found)
}

/// An image of the set that most of its images share: in each order of its patterns, turn each
/// weighing to its lesser side and sort the weighings, and take the least result.
fn tidied(set: Vec<Pattern>) -> Vec<Pattern> {
    let longer = |orders: Vec<Vec<Pattern>>, &pattern: &Pattern| {
        let inserted = |order: &Vec<Pattern>| {
            Vec::from_iter(
                (0..=order.len()).map(|at| [&order[..at], &[pattern], &order[at..]].concat()),
            )
        };
        orders.iter().flat_map(inserted).collect()
    };
    let weighings = |order: Vec<Pattern>| {
        let weighing = |row: usize, sign: i8| -> [i8; 4] {
            std::array::from_fn(|at| order.get(at).map_or(0, |pattern| sign * pattern[row]))
        };
        let mut weighings = [0, 1, 2, 3].map(|row| weighing(row, 1).min(weighing(row, -1)));
        weighings.sort_unstable();
        weighings
    };
    let least = set
        .iter()
        .fold(vec![Vec::new()], longer)
        .into_iter()
        .map(weighings)
        .min()
        .unwrap_or_default();
    (0..set.len()).map(|at| least.map(|weighing| weighing[at])).collect()
}

/// Passes over the coins, and makes each swap that leaves the weighings near a balance, or nearer.
fn balances_twice(by_weight: &mut [Pattern]) -> bool {
    let sum = |row: usize| {
        by_weight
            .iter()
            .zip(1..)
            .map(|(pattern, weight)| i32::from(pattern[row]) * weight)
            .sum::<i32>()
    };
    let (mut sums, mut first) = ([0, 1, 2, 3].map(sum), None);
    let miss = |sums: [i32; 4]| sums.iter().map(|sum| sum.abs()).sum::<i32>();
    let mut rng = Rng::new(0, 0);
    for _ in 0..MOST_PASSES {
        let gap = 1 + rng.below((miss(sums) as usize / 2).clamp(1, by_weight.len() / 2));
        for light in (rng.below(3)..by_weight.len() - gap).step_by(3) {
            let (up, down) = (by_weight[light], by_weight[light + gap]);
            let next =
                [0, 1, 2, 3].map(|row| sums[row] + gap as i32 * i32::from(up[row] - down[row]));
            if miss(next) <= miss(sums).max(4) {
                by_weight.swap(light, light + gap);
                sums = next;
                if sums == [0; 4] && first.get_or_insert_with(|| by_weight.to_vec()) != by_weight {
                    return true;
                }
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_that_cannot_balance_are_not_passed() {
        let mut one_sided =
            Vec::from_iter((0..27).map(|code| [1, code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1]));
        assert!(!balances_twice(&mut one_sided));
    }
}
