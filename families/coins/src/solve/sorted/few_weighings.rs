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
    let mut task = Task { coins, gates: [(0, 0); 4] };
    let (steps, meetings) = if rows <= FEW_ROWS { (300, 40) } else { (60, 1) };
    let mut orders = promising_orders(task, rows, steps, rng, run)?;
    if rows > FEW_ROWS {
        let mut room = Room::random(coins, rng);
        // Each annealing suits the order to the room so far, which may then pay for more.
        for _ in 0..2 {
            if orders.first().is_some_and(|best| room.widen(best)) {
                task = room.task();
                orders = promising_orders(task, rows, steps, rng, run)?;
            }
        }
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

/// Free patterns among the light coins. Its ranges did best in trials on 535 to 545 coins.
#[derive(Clone, Copy)]
struct Room {
    coins: usize,
    /// The heaviest gate, and the patterns free below it. Each next gate is half as heavy.
    light: usize,
    skips: f64,
    /// The share of those that lie below the next gate too.
    share: f64,
    /// The logarithm of the number of proofs that must be left.
    reserve: f64,
}

impl Room {
    const MOST_SKIPS: f64 = 14.0;

    fn random(coins: usize, rng: &mut Rng) -> Self {
        let light = (coins as f64 * (0.45 + 0.3 * rng.fraction())) as usize;
        let (share, reserve) = (0.68 + 0.15 * rng.fraction(), 7.0 + 8.0 * rng.fraction());
        Self { coins, light, skips: 0.0, share, reserve }
    }

    fn task(self) -> Task {
        let mut skips = self.skips / self.share;
        let gate = |halvings| {
            skips *= self.share;
            (self.light >> halvings, skips.round() as usize)
        };
        Task { coins: self.coins, gates: std::array::from_fn(gate) }
    }

    /// Spends what proofs the order can spare, and tells whether there were any.
    fn widen(&mut self, Candidate { order, estimate: known }: &Candidate) -> bool {
        let (before, mut tilt) = (self.task().gates, known.tilt);
        while self.skips < Self::MOST_SKIPS {
            let wider = Self { skips: self.skips + 0.25, ..*self };
            let task = wider.task();
            if task.gates != self.task().gates {
                let fits = self.coins + task.skips() <= order.patterns.len();
                match fits.then(|| estimate(order, task, TARGET_VARIANCE, tilt, self.reserve)) {
                    Some(Some(left)) if left.log_proofs > self.reserve => tilt = left.tilt,
                    _ => break,
                }
            }
            *self = wider;
        }
        self.task().gates != before
    }
}
