//! One attempt at a proof for many coins: steer the heavy ones, then finish with the light ones.
//! It takes time in proportion to 3^K, and nearly always succeeds up to a fill of 0.72.

use munchhausen_core::run::{Rng, Run, Stop};

use super::finish::Finisher;
use super::order::Order;
use super::steer::{Stretch, steer};
use super::{FULL, Sorted};

/// The heaviest coin of each light stretch, and its share of the patterns left free among them.
const LIGHT: [(usize, f64); 4] = [(8, 0.4), (24, 0.24), (72, 0.18), (216, 0.18)];

pub fn attempt(
    coins: usize,
    rows: usize,
    width: usize,
    rng: &mut Rng,
    run: &Run,
) -> Result<Option<Sorted>, Stop> {
    let patterns = 3_u64.pow(rows as u32);
    let _memory = run.reserve(patterns * Order::BYTES_PER_PATTERN + 4 * coins as u64)?;
    // Large, so that few scores tie. Evenly spread, since scores that bunch bias the row sums.
    let least = 4.0 * 5_u64.pow(rows as u32) as f64;
    let spacing = (1.1 + 1.9 * rng.fraction()) / rows as f64;
    let multiplier = |row: usize| (least * (1.0 + spacing * (row as f64 + rng.fraction()))) as i64;
    let order = Order::new((0..rows).rev().map(multiplier).collect());
    run.check()?;

    let spare = (FULL * patterns as f64 - coins as f64).max(0.0);
    let wanted = 16.0 * libm::exp(0.37 * rows as f64);
    let light = light_stretches(coins, wanted.min(spare * (0.3 + 0.45 * rng.fraction())));
    let (start, below) =
        light.last().map_or((0, 0), |last| (last.positions.end, last.below + last.coins));
    let heavy = Stretch { positions: start..order.patterns.len(), below, coins: coins - below };
    if heavy.positions.len() < heavy.coins {
        return Ok(None);
    }
    let finisher = Finisher::new(&order, &light);
    let mut chosen = vec![order.patterns[0]; coins];
    let sums = steer(&order, &heavy, &finisher.expected, &mut chosen, run)?;
    let exact = finisher.finish(sums, width, &mut chosen, run)?;
    Ok(exact.then(|| Sorted { multipliers: order.multipliers.clone(), patterns: chosen }))
}

fn light_stretches(coins: usize, free: f64) -> Vec<Stretch> {
    let (mut start, mut below) = (0, 0);
    let stretch = |(top, share): (usize, f64)| {
        let end = start + top - below + (free * share) as usize;
        let stretch = Stretch { positions: start..end, below, coins: top - below };
        (start, below) = (end, top);
        stretch
    };
    LIGHT.into_iter().filter(|(top, _)| 2 * top <= coins).map(stretch).collect()
}
