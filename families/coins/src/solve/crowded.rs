//! Rules out a proof in four weighings for coins that take all but a few of the 81 patterns.
//!
//! It is enough that each such set of patterns has two labellings in which every weighing balances.
//! Swapping two coins then gives each weighing the sign of the difference of their patterns. Any
//! outcome is that of 81 pairs of patterns, and a missing pattern spoils at most 16. So some swap,
//! made in both labellings, gives that outcome twice.

use std::collections::BTreeSet;

use munchhausen_core::run::{Rng, Run, Stop, units};

use crate::theory::PATTERNS_OF_FOUR;

const SETS_PER_UNIT: usize = 256;
const MOST_SWAPS: usize = 1_000_000;
/// Within this squared distance of a balance, the swaps wander freely.
const NEAR: i32 = 4;

type Sides = [i32; 4];

fn sides(pattern: usize) -> Sides {
    [1, 3, 9, 27].map(|place| (pattern / place % 3) as i32 - 1)
}

/// Whether it found two balanced labellings for every set of patterns.
pub fn has_no_proof(coins: u32, run: &Run) -> Result<bool, Stop> {
    let (sets, mut are_all_found) = (missing_sets(PATTERNS_OF_FOUR - coins, run)?, true);
    let settle = |unit: u64| {
        let mut rng = Rng::new(0, unit);
        Ok(sets
            .chunks(SETS_PER_UNIT)
            .nth(unit as usize)
            .into_iter()
            .flatten()
            .all(|&set| balances_twice(set, &mut rng)))
    };
    let count = sets.len().div_ceil(SETS_PER_UNIT) as u64;
    units::in_order(run, "ruling out four weighings", 0..count, settle, |_, are_found| {
        are_all_found &= are_found;
        std::ops::ControlFlow::Continue(())
    })?;
    Ok(are_all_found)
}

/// One from each class of sets that reordering the weighings and swapping pans make alike.
fn missing_sets(size: u32, run: &Run) -> Result<Vec<u128>, Stop> {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3_usize));
    let orders = orders.filter(|order| (0..4).all(|row| order.contains(&row)));
    let symmetries =
        Vec::from_iter(orders.flat_map(|order| (0..16).map(move |flips| (order, flips))));
    let images_of = |pattern: usize| {
        let image = |&(order, flips): &([usize; 4], usize)| {
            let digit = |row: usize| {
                1 + sides(pattern)[order[row]] * if flips >> row & 1 == 1 { -1 } else { 1 }
            };
            1_u128 << (0..4).fold(0, |image, row| 3 * image + digit(row))
        };
        Vec::from_iter(symmetries.iter().map(image))
    };
    let images = Vec::from_iter((0..PATTERNS_OF_FOUR as usize).map(images_of));
    let mut sets = BTreeSet::from([0_u128]);
    for _ in 0..size {
        for set in std::mem::take(&mut sets) {
            run.check()?;
            let (held, others): (Vec<_>, Vec<_>) =
                (0..).zip(&images).partition(|(pattern, _)| set >> pattern & 1 == 1);
            let own = Vec::from_iter(
                (0..symmetries.len())
                    .map(|at| held.iter().map(|(_, images)| images[at]).sum::<u128>()),
            );
            sets.extend(others.iter().filter_map(|(_, added)| {
                own.iter().zip(*added).map(|(own, added)| own | added).min()
            }));
        }
    }
    Ok(Vec::from_iter(sets))
}

fn balances_twice(missing: u128, rng: &mut Rng) -> bool {
    let present = (0..PATTERNS_OF_FOUR as usize).filter(|pattern| missing >> pattern & 1 == 0);
    let mut by_weight = Vec::from_iter(present.map(sides));
    rng.shuffle(&mut by_weight);
    let mut sums: Sides = std::array::from_fn(|row| {
        by_weight.iter().zip(1..).map(|(sides, weight)| sides[row] * weight).sum()
    });
    let miss = |sums: Sides| sums.iter().map(|sum| sum * sum).sum::<i32>();
    let mut first = None;
    for _ in 0..MOST_SWAPS {
        let gap = 1 + rng.below((miss(sums).isqrt() as usize / 2).clamp(1, by_weight.len() - 1));
        let light = rng.below(by_weight.len() - gap);
        let (up, down) = (by_weight[light], by_weight[light + gap]);
        let next = std::array::from_fn(|row| sums[row] + gap as i32 * (up[row] - down[row]));
        if miss(next) <= miss(sums).max(NEAR) {
            by_weight.swap(light, light + gap);
            sums = next;
            if sums == [0; 4] && *first.get_or_insert_with(|| by_weight.clone()) != by_weight {
                return true;
            }
        }
    }
    false
}
