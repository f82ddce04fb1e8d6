//! The plain count of all proofs in at most three weighings.
//!
//! A proof gives its coins different patterns, so it is a set of patterns and an outcome that
//! exactly one labelling produces. Take every such pair, up to reordering the weighings and
//! swapping pans. Most have no labelling, since some sum of the weighings is too large even with
//! the weights in their best order, or have two that random swaps find. The rest are searched in full.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::bits::members;
use munchhausen_core::run::{Rng, Run, Stop, units};

use super::labellings::{Board, small_sums};
use crate::weighing::Weighing;

const MOST_MULTIPLIER: i64 = 3;
const MOST_SCORE: i64 = 3 * MOST_MULTIPLIER;
/// Swaps come in turns of so many. Most outcomes that have two labellings show them in the first.
const SWAPS: [usize; 2] = [500, 10_000];

/// A pattern or an outcome, with 0 in the weighings that are not made.
type Signs = [i64; 3];

/// Ends early once it has `enough`, and then gives that.
pub fn count(coins: u32, weighings: u32, enough: u64, run: &Run) -> Result<u64, Stop> {
    let rows = weighings as usize;
    let signs = |index: i64| {
        [1, 3, 9].map(|place| if place < 3_i64.pow(weighings) { index / place % 3 - 1 } else { 0 })
    };
    let all: Vec<Signs> = (0..3_i64.pow(weighings)).map(signs).collect();
    let symmetries = symmetries(&all, rows);
    let sums = small_sums(rows, MOST_MULTIPLIER);
    let image = |symmetry: &[usize], set: u32| {
        members(set.into()).map(|index| 1 << symmetry[index]).sum::<u32>()
    };
    let (low_bits, high_bits) = (all.len() / 2, all.len() - all.len() / 2);
    let lows_of_size =
        |size: u32| Vec::from_iter((0..1_u32 << low_bits).filter(|low| low.count_ones() == size));
    let lows: Vec<Vec<u32>> = (0..=coins).map(lows_of_size).collect();
    let proofs_of = |set: u32| {
        run.check()?;
        let patterns: Vec<Signs> =
            (0..all.len()).filter(|i| set >> i & 1 == 1).map(|i| all[i]).collect();
        let own: Vec<_> =
            symmetries.iter().filter(|symmetry| image(symmetry, set) == set).collect();
        let (mut proofs, impossible) = (0, impossible_outcomes(&patterns, &all, &sums));
        let is_open = |&i: &usize| impossible >> i & 1 == 0 && own.iter().all(|it| it[i] >= i);
        for outcome in (0..all.len()).filter(is_open) {
            proofs += u64::from(is_proof(&patterns, all[outcome], rows, &sums, run)?);
        }
        Ok(proofs)
    };
    let unit = |unit: u64| {
        // Multiplying mixes the units, so that the pace of the first tells how long all will take.
        let high = (unit as u32).wrapping_mul(0x9e37_79b9) % (1 << high_bits);
        let fitting = coins.checked_sub(high.count_ones()).map(|size| &lows[size as usize]);
        let sets = fitting.into_iter().flatten().map(|low| high << low_bits | low);
        sets.filter(|&set| symmetries.iter().all(|it| image(it, set) >= set)).map(proofs_of).sum()
    };
    let mut found = 0;
    units::in_order(
        run,
        "trying every set of patterns",
        0..1 << high_bits,
        unit,
        |_, proofs: u64| {
            found += proofs;
            if found < enough { Continue(()) } else { Break(()) }
        },
    )?;
    Ok(found.min(enough))
}

/// A bit for each outcome under which a sum of the weighings must be less than it can be.
fn impossible_outcomes(patterns: &[Signs], outcomes: &[Signs], sums: &[Vec<i64>]) -> u32 {
    let mut impossible = 0;
    for multipliers in sums {
        let dot = |signs: &Signs| signs.iter().zip(multipliers).map(|(a, b)| a * b).sum::<i64>();
        let mut coins_by_score = [0; 2 * MOST_SCORE as usize + 1];
        patterns.iter().for_each(|signs| coins_by_score[(MOST_SCORE - dot(signs)) as usize] += 1);
        // The lightest weights go to the highest scores.
        let (mut least, mut used) = (0, 0);
        for (coins, score) in coins_by_score.into_iter().zip((-MOST_SCORE..=MOST_SCORE).rev()) {
            least += score * (coins * used + coins * (coins + 1) / 2);
            used += coins;
        }
        for (index, outcome) in outcomes.iter().enumerate().take_while(|_| least > -MOST_SCORE) {
            let is_capped = outcome.iter().zip(multipliers).all(|(sign, times)| sign * times <= 0);
            impossible |= u32::from(is_capped && least > dot(outcome)) << index;
        }
    }
    impossible
}

/// Whether at most three true weighings leave no other labelling.
pub fn proves(weighings: &[Weighing], coins: u32, run: &Run) -> Result<bool, Stop> {
    let signs =
        |sign: &dyn Fn(&Weighing) -> i64| [0, 1, 2].map(|row| weighings.get(row).map_or(0, sign));
    let patterns = Vec::from_iter((1..=coins).map(|coin| signs(&|weighing| weighing.side(coin))));
    let outcome = signs(&|weighing| weighing.row_sum().signum());
    let rows = weighings.len();
    Ok(BTreeSet::from_iter(&patterns).len() == patterns.len()
        && is_proof(&patterns, outcome, rows, &small_sums(rows, MOST_MULTIPLIER), run)?)
}

/// Where each reordering of the weighings, with each swapping of pans, takes each pattern.
fn symmetries(all: &[Signs], rows: usize) -> Vec<Vec<usize>> {
    let orders = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];
    let moved = |order: [usize; 3], swapped: usize| {
        let image = |signs: &Signs| {
            [0, 1, 2].map(|row| signs[order[row]] * if swapped >> row & 1 == 1 { -1 } else { 1 })
        };
        all.iter().map(|signs| all.iter().position(|other| *other == image(signs))).collect()
    };
    orders
        .into_iter()
        .flat_map(|order| (0..1 << rows).filter_map(move |swapped| moved(order, swapped)))
        .collect()
}

fn is_proof(
    patterns: &[Signs],
    outcome: Signs,
    rows: usize,
    sums: &[Vec<i64>],
    run: &Run,
) -> Result<bool, Stop> {
    // Turn each weighing so that its left pan is the lighter.
    let turned = |signs: &Signs| {
        [0, 1, 2].map(|row| if outcome[row] > 0 { -signs[row] } else { signs[row] })
    };
    let patterns: Vec<Signs> = patterns.iter().map(turned).collect();
    let balanced = outcome.map(|sign| sign == 0);
    if swaps_find_two(&patterns, balanced, SWAPS[0]) {
        return Ok(false);
    }
    let board = Board {
        groups: vec![0; patterns.len()],
        weights: (1..=patterns.len() as i64).collect(),
        patterns: patterns.iter().map(|signs| signs[..rows].to_vec()).collect(),
        fixed: vec![0; rows],
        balanced: balanced[..rows].to_vec(),
    };
    let is_small = |sum: &&Vec<i64>| sum.iter().all(|times| times.abs() <= 1);
    if sums.iter().filter(is_small).any(|sum| board.is_indivisible(sum))
        || swaps_find_two(&patterns, balanced, SWAPS[1])
    {
        return Ok(false);
    }
    let mut labellings = 0;
    board.search(sums, run, |_| {
        labellings += 1;
        labellings == 2
    })?;
    Ok(labellings == 1)
}

fn swaps_find_two(patterns: &[Signs], balanced: [bool; 3], swaps: usize) -> bool {
    let miss = |sums: Signs| {
        (0..3).map(|r| if balanced[r] { sums[r].abs() } else { (sums[r] + 1).max(0) }).sum::<i64>()
    };
    // Coins in the order of their weights. A swap of near ones changes the sums little.
    let (mut rng, mut order, mut first) = (Rng::new(0, 0), patterns.to_vec(), None);
    rng.shuffle(&mut order);
    let mut sums =
        [0, 1, 2].map(|row| order.iter().zip(1..).map(|(signs, w)| signs[row] * w).sum());
    let mut missed = miss(sums);
    for _ in 0..swaps {
        let (a, dice) = (rng.below(order.len()), rng.next());
        let b = a + 1 + (dice & dice >> 8 & 7) as usize;
        let Some(heavier) = order.get(b) else { continue };
        let next: Signs =
            [0, 1, 2].map(|row| sums[row] + (b - a) as i64 * (order[a][row] - heavier[row]));
        // Each further gram of loss halves the chance.
        if miss(next) <= missed + i64::from((dice >> 16).trailing_zeros()) {
            order.swap(a, b);
            (sums, missed) = (next, miss(next));
            if missed == 0 && *first.get_or_insert_with(|| order.clone()) != order {
                return true;
            }
        }
    }
    false
}
