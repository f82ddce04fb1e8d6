//! Placing the light coins so that the row sums come out exactly.
//!
//! The lightest coins are given many patterns each, so their choices outnumber the sums that they
//! can make. A beam search takes the coins from heavy to light, and keeps the partial placings that
//! a bell curve expects to have the most completions. It costs the beam's width times the number
//! of patterns set aside, whatever the number of coins.

use multiversion::multiversion;
use munchhausen_core::math::dot;
use munchhausen_core::run::{Run, Stop};

use super::order::{MOST_ROWS, Order, Pattern};
use super::spread::{Spread, TARGET, TARGET_VARIANCE};
use super::steer::{Prefix, Stretch, Sums};

/// A coin looks at this many times the mean gap between the coins of its stretch.
const REACH: usize = 5;
/// Partial placings further than this many standard deviations from the target are hopeless.
const HOPELESS: f64 = 12.0;

const FULL_WIDTH_COINS: f64 = 8.0;
/// The weight of the room left. At its true 1, the beam hoards room until its stretch has ended.
const THRIFT: f64 = 0.4;

/// What is known in advance about placing one coin.
struct Level {
    stretch: Stretch,
    /// The expected sums of the lighter stretches.
    lighter: Sums,
    /// The spread of all the lighter coins.
    spread: Spread<MOST_ROWS>,
}

pub struct Finisher<'a> {
    order: &'a Order,
    /// The level at index `t` places the coin that weighs `t + 1`.
    levels: Vec<Level>,
    /// For each position, the patterns of its stretch that come before it.
    prefixes: Vec<Prefix>,
    /// What the light coins add to the row sums on average.
    pub expected: Sums,
}

#[derive(Clone, Copy)]
struct Placing {
    sums: Sums,
    position: usize,
}

#[derive(Clone, Copy)]
struct Choice {
    cost: f32,
    parent: u32,
    position: u32,
}

impl<'a> Finisher<'a> {
    pub fn new(order: &'a Order, stretches: &[Stretch]) -> Self {
        let rows = order.rows();
        let (mut levels, mut prefixes) = (Vec::new(), Vec::new());
        let mut expected = [0.0; MOST_ROWS];
        let mut covariance = [[0.0; MOST_ROWS]; MOST_ROWS];
        for stretch in stretches {
            let density = stretch.coins as f64 / stretch.positions.len() as f64;
            let mut prefix = Prefix::default();
            for (index, pattern) in order.patterns[stretch.positions.clone()].iter().enumerate() {
                if levels.len() - stretch.below <= index * stretch.coins / stretch.positions.len() {
                    let spread = Spread::new(rows, TARGET_VARIANCE, |a, b| covariance[a][b]);
                    levels.push(Level { stretch: stretch.clone(), lighter: expected, spread });
                }
                // The expected sums are a martingale, so the variances of its steps add up.
                let coins = (density * (index + 1) as f64).max(1.0);
                let sides: Sums = pattern.sides();
                let skipped = prefix.expected(stretch.below, coins);
                let taken = prefix.expected(stretch.below, coins - 1.0);
                let weight = if index == 0 { 0.0 } else { stretch.below as f64 + coins };
                let step: Sums = std::array::from_fn(|r| weight * sides[r] + taken[r] - skipped[r]);
                for a in 0..rows {
                    for b in 0..=a {
                        covariance[a][b] += density * (1.0 - density) * step[a] * step[b];
                    }
                }
                prefixes.push(prefix);
                prefix.push(&sides);
            }
            expected = plus(&expected, 1.0, &prefix.expected(stretch.below, stretch.coins as f64));
        }
        Self { order, levels, prefixes, expected }
    }

    /// Fills the start of `chosen`, if the light coins can cancel `heavy`, the others' row sums.
    pub fn finish(
        &self,
        heavy: Sums,
        width: usize,
        chosen: &mut [Pattern],
        run: &Run,
    ) -> Result<bool, Stop> {
        let Some(top) = self.levels.last() else { return Ok(false) };
        let error = top.spread.whiten(&plus(&heavy, 1.0, &self.expected));
        if dot(&error, &error) > HOPELESS * HOPELESS {
            return Ok(false);
        }
        let mut beam = vec![Placing { sums: heavy, position: usize::MAX }];
        let mut history = Vec::new();
        for coin in (1..=self.levels.len()).rev() {
            run.check()?;
            // Heavier coins have more chances left, and get by with a narrower beam.
            let narrowing = (coin as f64 / FULL_WIDTH_COINS).max(1.0);
            let choices = self.best_choices(&beam, coin, (width as f64 / narrowing) as usize + 1);
            let place = |choice: &Choice| {
                let (parent, position) = (&beam[choice.parent as usize], choice.position as usize);
                let sides = self.order.patterns[position].sides();
                Placing { sums: plus(&parent.sums, coin as f64, &sides), position }
            };
            beam = choices.iter().map(place).collect();
            history.push(choices);
        }
        let is_exact =
            |placing: &Placing| placing.sums.iter().all(|&sum| sum == 0.0 || sum == -1.0);
        let Some(mut index) = beam.iter().position(is_exact) else { return Ok(false) };
        for (choices, pattern) in history.iter().rev().zip(chosen) {
            *pattern = self.order.patterns[choices[index].position as usize];
            index = choices[index].parent as usize;
        }
        Ok(true)
    }

    /// The `width` best ways to add `coin` to a placing of the beam, the best first.
    fn best_choices(&self, beam: &[Placing], coin: usize, width: usize) -> Vec<Choice> {
        let Level { stretch, lighter, spread } = &self.levels[coin - 1];
        let rows = self.order.rows();
        let left = coin - 1 - stretch.below;
        let reach = REACH * stretch.positions.len().div_ceil(stretch.coins);
        let options = |placing: &Placing| {
            let end = placing.position.min(stretch.positions.end);
            end.saturating_sub(reach).max(stretch.positions.start + left)..end
        };
        let first = beam.iter().map(|placing| options(placing).start).min().unwrap_or(0);
        let end = beam.iter().map(|placing| options(placing).end).max().unwrap_or(0);

        // Measuring from one placing keeps the numbers small enough for single precision.
        let origin = beam[0].sums;
        let base = plus(&origin, 1.0, lighter).map(|sum| sum - TARGET);
        let mut shifts = vec![Vec::new(); rows];
        let mut costs = Vec::new();
        let mut log_ways = 0.0;
        for position in first..end {
            let rest = self.prefixes[position].expected(stretch.below, left as f64);
            let own = plus(&rest, coin as f64, &self.order.patterns[position].sides());
            let shift = spread.whiten(&plus(&base, 1.0, &own));
            shifts.iter_mut().zip(shift).for_each(|(row, part)| row.push(part as f32));
            costs.push((0.5 * dot(&shift, &shift) - THRIFT * log_ways) as f32);
            let room = (position + 1 - stretch.positions.start) as f64;
            log_ways += libm::log(room / (room - left as f64));
        }

        let mut best = Best { choices: Vec::new(), width, bar: f32::INFINITY };
        let mut scratch = Vec::new();
        for (parent, placing) in beam.iter().enumerate() {
            let white = spread.whiten(&plus(&placing.sums, -1.0, &origin));
            let span = options(placing);
            scratch.clear();
            scratch.extend(&costs[span.start - first..span.end - first]);
            add_products(&mut scratch, &white, &shifts, span.start - first);
            let own = 0.5 * dot(&white, &white) as f32;
            for (position, cost) in span.zip(&scratch) {
                best.offer(Choice {
                    cost: cost + own,
                    parent: parent as u32,
                    position: position as u32,
                });
            }
        }
        best.sorted()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_products(costs: &mut [f32], white: &Sums, shifts: &[Vec<f32>], offset: usize) {
    for (&factor, shifts) in white.iter().zip(shifts) {
        for (cost, shift) in costs.iter_mut().zip(&shifts[offset..]) {
            *cost += factor as f32 * shift;
        }
    }
}

fn plus(sums: &Sums, times: f64, more: &Sums) -> Sums {
    std::array::from_fn(|row| sums[row] + times * more[row])
}

/// The cheapest of the choices offered.
struct Best {
    choices: Vec<Choice>,
    width: usize,
    bar: f32,
}

impl Best {
    fn rank(a: &Choice, b: &Choice) -> std::cmp::Ordering {
        a.cost.total_cmp(&b.cost).then((a.parent, a.position).cmp(&(b.parent, b.position)))
    }

    #[inline]
    fn offer(&mut self, choice: Choice) {
        if choice.cost < self.bar {
            self.choices.push(choice);
            if self.choices.len() == 2 * self.width {
                self.bar = self.choices.select_nth_unstable_by(self.width, Self::rank).1.cost;
                self.choices.truncate(self.width);
            }
        }
    }

    fn sorted(mut self) -> Vec<Choice> {
        self.choices.sort_unstable_by(Self::rank);
        self.choices.truncate(self.width);
        self.choices
    }
}
