//! Annealing the multipliers on the estimated number of proofs.

use munchhausen_core::run::{Rng, Run, Stop};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxHashMap;

use super::order::{Order, Pattern};
use super::spread::TARGET_VARIANCE;
use super::tilt::{Estimate, ROWS, Task, estimate};

const SCALE: f64 = 1e6;
const TEMPERATURE: f64 = 0.4;

#[derive(Clone)]
pub struct Candidate {
    pub order: Order,
    pub estimate: Estimate,
}

/// The different orders met in `steps` steps, the most promising first.
pub fn promising_orders(
    task: Task,
    rows: usize,
    steps: usize,
    rng: &mut Rng,
    run: &Run,
) -> Result<Vec<Candidate>, Stop> {
    // Near the limit most orders hold no proof at all. A blurred target still ranks them.
    let blurred = (task.coins as f64 * 0.1).powi(2).max(TARGET_VARIANCE);
    let rough = anneal(task, rows, blurred, None, steps / 2, rng, run)?;
    match rough.into_iter().next() {
        Some(start) => {
            anneal(task, rows, TARGET_VARIANCE, Some(start), steps - steps / 2, rng, run)
        }
        None => Ok(Vec::new()),
    }
}

fn anneal(
    task: Task,
    rows: usize,
    ridge: f64,
    mut current: Option<Candidate>,
    steps: usize,
    rng: &mut Rng,
    run: &Run,
) -> Result<Vec<Candidate>, Stop> {
    let restarts = if current.is_none() { steps.div_ceil(3) } else { 0 };
    let mut height = f64::NEG_INFINITY;
    let mut seen: FxHashMap<Vec<Pattern>, Option<Estimate>> = FxHashMap::default();
    let mut found = Vec::new();
    for step in 0..steps {
        run.check()?;
        let order = Order::new(match &current {
            Some(start) if step == 0 => start.order.multipliers.clone(),
            Some(current) if step >= restarts => nudged(&current.order.multipliers, rng),
            _ => fresh(rows, rng),
        });
        if order.patterns.len() < task.coins + task.skips() {
            continue;
        }
        let bar = height + TEMPERATURE * libm::log(rng.fraction());
        let guess = current.as_ref().map_or([0.0; ROWS], |current| current.estimate.tilt);
        let estimate = *seen.entry(order.patterns.clone()).or_insert_with(|| {
            let estimate = estimate(&order, task, ridge, guess, (bar - 1.0).max(-300.0));
            found.extend(estimate.map(|estimate| Candidate { order: order.clone(), estimate }));
            estimate
        });
        if let Some(estimate) = estimate.filter(|estimate| estimate.log_proofs > bar) {
            height = estimate.log_proofs;
            current = Some(Candidate { order, estimate });
        }
    }
    found.thin_sort_by(|a, b| b.estimate.log_proofs.total_cmp(&a.estimate.log_proofs));
    Ok(found)
}

fn fresh(rows: usize, rng: &mut Rng) -> Vec<i64> {
    let range = 0.3 + 2.0 * rng.fraction();
    normalised((0..rows).map(|_| 1.0 + range * rng.fraction()).collect())
}

fn nudged(multipliers: &[i64], rng: &mut Rng) -> Vec<i64> {
    let size = SCALE * libm::pow(10.0, -2.5 + 2.0 * rng.fraction());
    normalised(
        multipliers.iter().map(|&m| (m as f64 + size * (rng.fraction() - 0.5)).abs()).collect(),
    )
}

/// Scaling and reordering the multipliers change nothing that matters.
fn normalised(mut multipliers: Vec<f64>) -> Vec<i64> {
    multipliers.thin_sort_by(|a, b| b.total_cmp(a));
    multipliers.iter().map(|m| (SCALE * m / multipliers[0]) as i64 + 1).collect()
}
