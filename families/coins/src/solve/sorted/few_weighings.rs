//! One attempt at a proof in at most six weighings, however tight: anneal the multipliers, then
//! meet in the middle on the best orders.

use munchhausen_core::run::{Rng, Run, Stop};

use super::Sorted;
use super::anneal::{Candidate, promising_orders};
use super::meet::meet;
use super::spread::TARGET_VARIANCE;
use super::tilt::{Task, estimate};

/// Up to this many weighings a meeting takes a millisecond, and many orders are tried.
const FEW_ROWS: usize = 4;
/// Orders that promise fewer proofs than this, as a logarithm, are not worth a meeting.
const HOPELESS: f64 = -12.0;
/// Orders that promise this much less than the best, as a logarithm, are tried as readily.
const AS_GOOD: f64 = 1.5;

pub fn attempt(
    coins: usize,
    rows: usize,
    width: usize,
    rng: &mut Rng,
    run: &Run,
) -> Result<Option<Sorted>, Stop> {
    let mut task = Task { coins, light: 0, skips: 0 };
    let (steps, meetings) = if rows <= FEW_ROWS { (300, 40) } else { (60, 1) };
    let mut orders = promising_orders(task, rows, steps, rng, run)?;
    if let Some(best) = orders.first().filter(|_| rows > FEW_ROWS) {
        task = with_room(task, best, rng);
        if task.skips > 0 {
            orders = promising_orders(task, rows, steps, rng, run)?;
        }
    }
    if rows > FEW_ROWS {
        // Annealing keeps ending at the same few orders, and a second look there finds nothing new.
        let bar = orders.first().map_or(0.0, |best| best.estimate.log_proofs - AS_GOOD);
        let good = orders.partition_point(|order| order.estimate.log_proofs > bar);
        rng.shuffle(&mut orders[..good]);
    }
    for order in orders.iter().filter(|order| order.estimate.log_proofs > HOPELESS).take(meetings) {
        if let Some(proof) = meet(order, task, width, run)? {
            return Ok(Some(proof));
        }
    }
    Ok(None)
}

/// Spends what proofs the order can spare on free patterns among the light coins.
fn with_room(
    mut task: Task,
    Candidate { order, estimate: known }: &Candidate,
    rng: &mut Rng,
) -> Task {
    const MOST_SKIPS: usize = 12;
    let reserve = (known.log_proofs * (0.15 + 0.4 * rng.fraction())).clamp(3.0, 12.0);
    task.light = (task.coins as f64 * (0.2 + 0.3 * rng.fraction())) as usize;
    let mut tilt = known.tilt;
    while task.skips < MOST_SKIPS && task.coins + task.skips < order.patterns.len() {
        let roomier = Task { skips: task.skips + 1, ..task };
        match estimate(order, roomier, TARGET_VARIANCE, tilt, reserve) {
            Some(left) if left.log_proofs > reserve => (task, tilt) = (roomier, left.tilt),
            _ => break,
        }
    }
    task
}
