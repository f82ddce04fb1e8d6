//! Placing the heavy coins, by the method of conditional expectations.
//!
//! Had the coins of a stretch been dealt to its patterns at random, their expected row sums would
//! have a closed form. So walk the patterns from the worst up, and give each the heaviest coin left
//! or skip it, whichever brings the expected final sums nearer 0. The error then stays within a
//! few times the weight of the coin in hand. One pass; a few vector operations a pattern.

use std::ops::Range;

use multiversion::multiversion;
use munchhausen_core::run::{Run, Stop};

use super::order::{MOST_ROWS, Order, Pattern};

/// How much more the scored sum counts than the other directions, each on its own scale.
const PRIORITY: f64 = 5.0;
/// Keeps that scale from vanishing where the scores are level.
const LEAST_STEP: f64 = 1e-5;
/// Errors of more than this many coins pull no harder.
const CALM: f64 = 3.0;

pub type Sums = [f64; MOST_ROWS];

/// Consecutive patterns that are set aside for consecutive coins.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub positions: Range<usize>,
    /// The number of lighter coins.
    pub below: usize,
    pub coins: usize,
}

/// The first patterns of a stretch, as far as expectations need them.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    length: f64,
    total: Sums,
    /// Each pattern times its index.
    moment: Sums,
}

impl Prefix {
    #[inline(always)]
    pub fn push(&mut self, sides: &Sums) {
        for (row, side) in sides.iter().enumerate() {
            self.total[row] += side;
            self.moment[row] += self.length * side;
        }
        self.length += 1.0;
    }

    #[inline(always)]
    fn pop(&mut self, sides: &Sums) {
        self.length -= 1.0;
        for (row, side) in sides.iter().enumerate() {
            self.total[row] -= side;
            self.moment[row] -= self.length * side;
        }
    }

    /// The mean row sums of the `coins` coins after the first `below`, dealt here at random.
    #[inline(always)]
    pub fn expected(&self, below: usize, coins: f64) -> Sums {
        let per_pair = (self.length * (self.length - 1.0)).max(1.0).recip();
        let first = coins * (below as f64 + 1.0) * self.length.max(1.0).recip();
        let later = coins * (coins - 1.0) * per_pair;
        std::array::from_fn(|row| first * self.total[row] + later * self.moment[row])
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn prefix_of(patterns: &[Pattern]) -> Prefix {
    let mut prefix = Prefix::default();
    for pattern in patterns {
        prefix.push(&pattern.sides());
    }
    prefix
}

/// Fills `chosen` for the coins of `stretch`, and returns their row sums. `others` is what the
/// lighter coins are expected to add.
#[multiversion(targets("x86_64+avx2"))]
pub fn steer(
    order: &Order,
    stretch: &Stretch,
    others: &Sums,
    chosen: &mut [Pattern],
    run: &Run,
) -> Result<Sums, Stop> {
    let mut axis = [0.0; MOST_ROWS];
    axis.iter_mut()
        .zip(&order.multipliers)
        .for_each(|(part, &multiplier)| *part = multiplier as f64);
    let length = product(&axis, &axis).sqrt();
    let axis = axis.map(|part| part / length);
    let patterns = &order.patterns[stretch.positions.clone()];
    let mut prefix = prefix_of(patterns);
    let mut sums = [0.0; MOST_ROWS];
    let mut coins = stretch.coins;
    for (position, &pattern) in patterns.iter().enumerate().rev() {
        if coins == 0 {
            break;
        }
        run.poll(position as u64)?;
        let sides: Sums = pattern.sides();
        prefix.pop(&sides);
        let weight = (stretch.below + coins) as f64;
        let skipped = prefix.expected(stretch.below, coins as f64);
        let taken = prefix.expected(stretch.below, coins as f64 - 1.0);
        let step: Sums = std::array::from_fn(|row| taken[row] + weight * sides[row] - skipped[row]);
        let error: Sums =
            std::array::from_fn(|row| sums[row] + others[row] + skipped[row] + 0.5 * step[row]);
        // A step changes the scored sum far less than the rest, so that is judged on its own scale.
        let along = product(&step, &axis);
        let stretching = PRIORITY / (along * along / (weight * weight) + LEAST_STEP);
        // However large the other errors, they must not use up the skips that it will need.
        let urgency = (CALM * weight / product(&error, &error).sqrt()).min(1.0);
        let gain = urgency * product(&step, &error) + stretching * along * product(&error, &axis);
        if coins > position || gain < 0.0 {
            for row in 0..MOST_ROWS {
                sums[row] += weight * sides[row];
            }
            coins -= 1;
            chosen[stretch.below + coins] = pattern;
        }
    }
    Ok(sums)
}

/// A dot product in four lanes, which the compiler may not arrange by itself.
#[inline(always)]
fn product(left: &Sums, right: &Sums) -> f64 {
    let mut lanes = [0.0; 4];
    for row in 0..MOST_ROWS {
        lanes[row % 4] += left[row] * right[row];
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}
