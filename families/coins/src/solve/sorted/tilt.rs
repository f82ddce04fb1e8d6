//! How many proofs an order of the patterns should hold.
//!
//! Give each way of choosing n patterns the weight exp(tilt · row sums), and find the tilt at which
//! the mean sums lie on the target. There a bell curve fits, and its peak estimates the number of
//! exact hits. A dynamic programme over (patterns passed, coins placed) gives the total weight, the
//! mean and the covariance, which is all that Newton's method needs. It costs n(3^K - n)K^2 a pass.

use std::ops::RangeInclusive;

use multiversion::multiversion;
use munchhausen_core::math::dot;

use super::order::{Order, Pattern};
use super::spread::{Spread, TARGET};

pub const ROWS: usize = 6;
pub type Vector = [f64; ROWS];

/// The weight of a forbidden choice. A true 0 would make ratios of 0 over 0, and one for each
/// gate must not multiply to 0.
const NEVER: f64 = 1e-40;

/// What is to be placed. Free patterns among the light coins cost proofs, but make those that remain
/// far easier to find, most of all if there are some at each scale of weight.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub coins: usize,
    /// Some coins, each with the fewest patterns that are left free below it.
    pub gates: [(usize, usize); 4],
}

impl Task {
    pub fn skips(&self) -> usize {
        self.gates[0].1
    }

    pub fn forbids(&self, weight: usize, position: usize) -> bool {
        self.gates.iter().any(|&(coin, skips)| weight == coin && position + 1 < coin + skips)
    }
}

/// Which end of the order a walk starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Light,
    Heavy,
}

impl End {
    pub fn position(self, order: &Order, step: usize) -> usize {
        if self == Self::Light { step } else { order.patterns.len() - 1 - step }
    }

    pub fn pattern(self, order: &Order, step: usize) -> Pattern {
        order.patterns[self.position(order, step)]
    }

    /// The weight of the coin that is placed as number `count`, from 1.
    pub fn weight(self, coins: usize, count: usize) -> usize {
        if self == Self::Light { count } else { coins + 1 - count }
    }
}

/// One row of the dynamic programme, indexed by the number of coins placed. It keeps ratios of
/// neighbouring total weights, which need no logarithms and stay within range.
pub struct Walk<'a> {
    order: &'a Order,
    task: Task,
    end: End,
    tilt: Vector,
    passed: usize,
    /// The total weight with this many coins, over that with one fewer.
    ratio: Vec<f64>,
    /// The total weight now, over that one pattern and one coin ago.
    pub growth: Vec<f64>,
    /// The share of the total weight in which the last pattern has no coin.
    skip: Vec<f64>,
    weights: Vec<f64>,
    gaps: Vec<Vec<f64>>,
    /// The means, then the lower triangle of the covariance; and the same a pattern ago.
    moments: Vec<Vec<f64>>,
    earlier: Vec<Vec<f64>>,
}

impl<'a> Walk<'a> {
    pub fn new(order: &'a Order, task: Task, end: End, tilt: Vector) -> Self {
        let (rows, coins) = (order.rows(), task.coins);
        let zeros = vec![0.0; coins + 1];
        let moments = vec![zeros.clone(); rows + rows * (rows + 1) / 2];
        Self {
            order,
            task,
            end,
            tilt,
            passed: 0,
            ratio: zeros.clone(),
            growth: zeros.clone(),
            skip: vec![1.0; coins + 1],
            weights: (0..=coins).map(|count| end.weight(coins, count) as f64).collect(),
            gaps: vec![zeros; rows],
            earlier: moments.clone(),
            moments,
        }
    }

    /// The numbers of coins that can have been placed by now.
    pub fn counts(&self) -> RangeInclusive<usize> {
        let holes = self.order.patterns.len() - self.task.coins;
        self.passed.saturating_sub(holes)..=self.passed.min(self.task.coins)
    }

    pub fn advance(&mut self) {
        advance(self);
    }

    pub fn mean(&self, count: usize) -> Vector {
        std::array::from_fn(
            |row| if row < self.order.rows() { self.moments[row][count] } else { 0.0 },
        )
    }

    pub fn spread(&self, count: usize, ridge: f64) -> Spread<ROWS> {
        let rows = self.order.rows();
        Spread::new(rows, ridge, |a, b| self.moments[rows + a * (a + 1) / 2 + b][count])
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn advance(walk: &mut Walk<'_>) {
    let rows = walk.order.rows();
    let sides: Vector = walk.end.pattern(walk.order, walk.passed).sides();
    let position = walk.end.position(walk.order, walk.passed);
    walk.passed += 1;
    let (first, end) = (*walk.counts().start().max(&1), walk.counts().end() + 1);
    let (now, before, length) = (first..end, first - 1..end - 1, end - first);

    let slope = dot(&walk.tilt, &sides);
    let step = libm::exp(if walk.end == End::Light { slope } else { -slope });
    let mut factor = libm::exp(slope * walk.weights[first]);
    for count in now.clone() {
        let forbidden = walk.task.forbids(walk.end.weight(walk.task.coins, count), position);
        walk.growth[count] = walk.ratio[count] + if forbidden { factor * NEVER } else { factor };
        factor *= step;
    }
    let (growth, ratio) = (&walk.growth[now.clone()], &mut walk.ratio[now.clone()]);
    for ((skip, ratio), growth) in walk.skip[now.clone()].iter_mut().zip(&*ratio).zip(growth) {
        *skip = ratio / growth;
    }
    for ((ratio, skip), growth) in ratio.iter_mut().zip(&walk.skip[before.clone()]).zip(growth) {
        *ratio = growth * skip;
    }

    std::mem::swap(&mut walk.moments, &mut walk.earlier);
    let (skip, weights) = (&walk.skip[now.clone()], &walk.weights[now.clone()]);
    let mut pairs = walk.moments.iter_mut().zip(&walk.earlier);
    for (row, (new, old)) in pairs.by_ref().take(rows).enumerate() {
        let (new, gap) = (&mut new[now.clone()], &mut walk.gaps[row][now.clone()]);
        let (skipped, taken) = (&old[now.clone()], &old[before.clone()]);
        for i in 0..length {
            let taken = taken[i] + weights[i] * sides[row];
            gap[i] = skipped[i] - taken;
            new[i] = taken + skip[i] * gap[i];
        }
    }
    let triangle = (0..rows).flat_map(|a| (0..=a).map(move |b| (a, b)));
    for ((a, b), (new, old)) in triangle.zip(pairs) {
        let (gap_a, gap_b) = (&walk.gaps[a][now.clone()], &walk.gaps[b][now.clone()]);
        let (new, skipped, taken) =
            (&mut new[now.clone()], &old[now.clone()], &old[before.clone()]);
        for i in 0..length {
            let between = (1.0 - skip[i]) * gap_a[i] * gap_b[i];
            new[i] = taken[i] + skip[i] * (skipped[i] - taken[i] + between);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub tilt: Vector,
    /// The natural logarithm of the expected number of proofs.
    pub log_proofs: f64,
}

/// The function that Newton's method minimises, at one tilt.
struct Probe {
    tilt: Vector,
    height: f64,
    gradient: Vector,
    spread: Spread<ROWS>,
}

fn probe(order: &Order, task: Task, ridge: f64, tilt: Vector) -> Probe {
    let coins = task.coins;
    let mut walk = Walk::new(order, task, End::Light, tilt);
    let mut log_weight = 0.0;
    for passed in 1..=order.patterns.len() {
        walk.advance();
        log_weight +=
            libm::log(if passed <= coins { walk.growth[passed] } else { walk.skip[coins].recip() });
    }
    let mean = walk.mean(coins);
    let height = log_weight - TARGET * tilt.iter().sum::<f64>() + 0.5 * ridge * dot(&tilt, &tilt);
    let gradient = std::array::from_fn(|row| mean[row] - TARGET + ridge * tilt[row]);
    Probe { tilt, height, gradient, spread: walk.spread(coins, ridge) }
}

/// Starts from `guess`, takes the target to have the variance `ridge`, and gives up once the
/// estimate is sure to fall below `floor`.
pub fn estimate(
    order: &Order,
    task: Task,
    ridge: f64,
    guess: Vector,
    floor: f64,
) -> Option<Estimate> {
    const MOST_PROBES: usize = 40;
    const CLOSE_ENOUGH: f64 = 0.1;
    let mut best = probe(order, task, ridge, guess);
    let mut stride = 1.0;
    for _ in 0..MOST_PROBES {
        let step = best.spread.divide(&best.gradient);
        let decrement = dot(&step, &best.gradient);
        let log_volume = best.spread.log_volume();
        // The volume shrinks as the tilt grows, but by less than the height falls.
        if !decrement.is_finite() || best.height - log_volume < floor - 1.0 {
            return None;
        }
        if decrement < CLOSE_ENOUGH {
            let log_proofs = best.height - 0.5 * decrement - log_volume;
            return Some(Estimate { tilt: best.tilt, log_proofs });
        }
        let next =
            probe(order, task, ridge, std::array::from_fn(|r| best.tilt[r] - stride * step[r]));
        if next.height < best.height {
            (best, stride) = (next, (2.0 * stride).min(1.0));
        } else {
            stride /= 4.0;
        }
    }
    None
}
