//! The plain count of all proofs in at most three weighings.
//!
//! A proof gives its coins different patterns, so it is a set of patterns and an outcome that
//! exactly one labelling produces. Take every such pair, up to reordering the weighings and
//! swapping pans. Random swaps show most to have two labellings; the rest are searched in full.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::run::{Rng, Run, Stop};
use rayon::prelude::*;

use super::labellings::{Board, small_sums};
use crate::weighing::Weighing;

const SWAPS: usize = 20_000;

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
    let sums = small_sums(rows, 3);
    let image = |symmetry: &[usize], set: u32| {
        (0..all.len()).map(|index| (set >> index & 1) << symmetry[index]).sum::<u32>()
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
        let mut proofs = 0;
        for outcome in (0..all.len()).filter(|&i| own.iter().all(|symmetry| symmetry[i] >= i)) {
            proofs += u64::from(is_proof(&patterns, all[outcome], rows, &sums, run)?);
        }
        Ok(proofs)
    };
    let sets = (0..1_u32 << high_bits).into_par_iter().flat_map_iter(|high| {
        let fitting = coins.checked_sub(high.count_ones()).map(|size| &lows[size as usize]);
        fitting.into_iter().flatten().map(move |low| high << low_bits | low)
    });
    let found = AtomicU64::new(0);
    sets.take_any_while(|_| found.load(Relaxed) < enough)
        .filter(|&set| symmetries.iter().all(|symmetry| image(symmetry, set) >= set))
        .try_for_each(|set| proofs_of(set).map(|proofs| _ = found.fetch_add(proofs, Relaxed)))?;
    Ok(found.into_inner().min(enough))
}

/// Whether at most three true weighings leave no other labelling.
pub fn proves(weighings: &[Weighing], coins: u32, run: &Run) -> Result<bool, Stop> {
    let signs =
        |sign: &dyn Fn(&Weighing) -> i64| [0, 1, 2].map(|row| weighings.get(row).map_or(0, sign));
    let patterns = Vec::from_iter((1..=coins).map(|coin| signs(&|weighing| weighing.side(coin))));
    let outcome = signs(&|weighing| weighing.row_sum().signum());
    let rows = weighings.len();
    Ok(BTreeSet::from_iter(&patterns).len() == patterns.len()
        && is_proof(&patterns, outcome, rows, &small_sums(rows, 3), run)?)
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
    if swaps_find_two(&patterns, balanced) {
        return Ok(false);
    }
    let board = Board {
        groups: vec![0; patterns.len()],
        weights: (1..=patterns.len() as i64).collect(),
        patterns: patterns.iter().map(|signs| signs[..rows].to_vec()).collect(),
        fixed: vec![0; rows],
        balanced: balanced[..rows].to_vec(),
    };
    let mut labellings = 0;
    board.search(sums, run, |_| {
        labellings += 1;
        labellings == 2
    })?;
    Ok(labellings == 1)
}

fn swaps_find_two(patterns: &[Signs], balanced: [bool; 3]) -> bool {
    let miss = |sums: Signs| {
        (0..3).map(|r| if balanced[r] { sums[r].abs() } else { (sums[r] + 1).max(0) }).sum::<i64>()
    };
    let mut rng = Rng::new(0, 0);
    let mut weights: Vec<i64> = (1..=patterns.len() as i64).collect();
    rng.shuffle(&mut weights);
    let mut sums =
        [0, 1, 2].map(|row| patterns.iter().zip(&weights).map(|(signs, w)| signs[row] * w).sum());
    let mut first = None;
    for _ in 0..SWAPS {
        let (a, b) = (rng.below(weights.len()), rng.below(weights.len()));
        let gain = weights[b] - weights[a];
        let next: Signs =
            [0, 1, 2].map(|row| sums[row] + gain * (patterns[a][row] - patterns[b][row]));
        if miss(next) <= miss(sums) || (miss(next) <= miss(sums) + 3 && rng.below(4) == 0) {
            weights.swap(a, b);
            sums = next;
            if miss(sums) == 0 && *first.get_or_insert_with(|| weights.clone()) != weights {
                return true;
            }
        }
    }
    false
}
