//! Looking for a rival near the true labelling: move one coin, then repair the outcomes by swaps.
//! It finds most rivals in microseconds, and proves nothing when it fails.

use munchhausen_core::run::Rng;

use super::exhaust::System;

/// Swaps tried from each start, for each coin.
const SWAPS_PER_COIN: usize = 30;
const MOST_SWAPS: usize = 20_000;

/// Each coin's weight in a labelling with the right outcomes that moves `coin`, after at most one
/// start. The coins of `system` must be in the order of their own weights.
pub fn rival(system: &System, coin: usize, budget: &mut i64, rng: &mut Rng) -> Option<Vec<i64>> {
    let (count, rows) = (system.weights.len(), system.fixed.len());
    let mut sums = system.fixed.clone();
    for (other, weight) in system.weights.iter().enumerate() {
        sums.iter_mut()
            .zip(system.pattern(other))
            .for_each(|(sum, &side)| *sum += i64::from(side) * weight);
    }
    *budget -= (count * rows) as i64;
    // Which coin holds each weight.
    let mut holders: Vec<usize> = (0..count).collect();
    let (mut next, mut missed) = (sums.clone(), i64::MAX);
    for _ in 0..(SWAPS_PER_COIN * count).min(MOST_SWAPS) {
        *budget -= rows as i64 + 8;
        let one = if missed == i64::MAX { coin } else { rng.below(count) };
        let reach = [1, 2, 4, count][rng.below(4)];
        let other = (one + rng.below(2 * reach + 1)).wrapping_sub(reach);
        if other == one || system.groups.get(other) != Some(&system.groups[one]) {
            continue;
        }
        if [(one, other), (other, one)]
            .iter()
            .any(|&(from, to)| to == coin && holders[from] == coin)
        {
            continue;
        }
        let gain = system.weights[other] - system.weights[one];
        let (up, down) = (system.pattern(holders[one]), system.pattern(holders[other]));
        let mut miss = 0;
        for row in 0..rows {
            next[row] = sums[row] + gain * i64::from(up[row] - down[row]);
            miss += if system.balanced[row] { next[row].abs() } else { (next[row] + 1).max(0) };
        }
        if miss <= missed || (miss <= missed + 2 && rng.below(32) == 0) {
            holders.swap(one, other);
            std::mem::swap(&mut sums, &mut next);
            missed = miss;
        }
        if missed == 0 {
            let mut weights = vec![0; count];
            holders
                .iter()
                .zip(&system.weights)
                .for_each(|(&holder, &weight)| weights[holder] = weight);
            return Some(weights);
        }
    }
    None
}
