//! Searching for proofs that one sorting step certifies.
//!
//! Fix a multiplier for each weighing and sort all 3^K patterns by score. Any n of them, given to
//! the coins in that order, have falling scores. What remains is to choose them so that every row
//! sums to 0 or -1. This file deals out the attempts; `crowd` and `frontier` make them.

mod anneal;
mod beam;
mod few_weighings;
mod finish;
mod guide;
mod many_coins;
mod meet;
mod order;
mod spread;
mod steer;
mod tilt;

use munchhausen_core::run::{Run, Stop, long};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::multipliers;
use crate::Demonstration;
use crate::coin_set::CoinSet;
use crate::knowledge::Step;
use crate::weighing::Weighing;
use order::{MOST_ROWS, Pattern};

/// The fill, n/3^K, beyond which even the best-scoring patterns leave the heavy coins too low.
const FULL: f64 = 0.76;
/// The fill up to which the first few attempts succeed.
const ROOMY: f64 = 0.7;
/// The steps that an effort of 1 allows. A step is about a nanosecond's work.
const STEPS: f64 = 1.4e10;
/// Above this many coins, nobody reads the multipliers, and they are left as large as they come.
const READABLE: usize = 2000;

#[derive(Clone, Serialize, Deserialize)]
struct Sorted {
    multipliers: Vec<i64>,
    /// One for each coin, from the lightest.
    patterns: Vec<Pattern>,
}

#[derive(Clone, Copy)]
enum Attempt {
    Crowd { width: usize },
    Frontier { width: usize },
}

/// A search for a proof of `coins` coins in `rows` weighings.
#[derive(Clone, Copy)]
pub struct Search {
    coins: usize,
    rows: usize,
}

impl Search {
    pub fn new(coins: u32, rows: u32) -> Self {
        Self { coins: coins as usize, rows: rows as usize }
    }

    fn patterns(self) -> f64 {
        3_u64.pow(self.rows as u32) as f64
    }

    fn fill(self) -> f64 {
        self.coins as f64 / self.patterns()
    }

    pub fn is_roomy(self) -> bool {
        self.fill() <= ROOMY
    }

    pub fn is_hopeless(self) -> bool {
        self.fill() > FULL || self.rows > MOST_ROWS
    }

    /// Attempts get wider as they go on: two beams that meet try the square of their width.
    fn attempt(self, unit: u64) -> Attempt {
        let crowds = match self.rows {
            ..=4 => return Attempt::Frontier { width: 20_000 },
            5 if self.fill() > 0.69 => 0,
            6 if self.fill() > 0.735 => 0,
            5 | 6 => 64,
            _ => u64::MAX,
        };
        match unit.checked_sub(crowds) {
            None => Attempt::Crowd { width: 400 << (unit / 8).min(3) },
            Some(later) => Attempt::Frontier { width: 160_000 << (later / 2).min(3) },
        }
    }

    fn steps(self, unit: u64) -> f64 {
        match self.attempt(unit) {
            Attempt::Crowd { width } => 100.0 * self.patterns() + 2e4 * width as f64,
            Attempt::Frontier { .. } if self.rows <= 4 => 6e5 * self.patterns(),
            Attempt::Frontier { width } => self.patterns() * (6e5 + 4.0 * width as f64),
        }
    }

    /// Makes the attempts that `effort` pays for.
    pub fn run(self, effort: f64, run: &Run) -> Result<Option<Demonstration>, Stop> {
        if self.is_hopeless() {
            return Ok(None);
        }
        let mut left = effort * STEPS;
        let affordable = |&unit: &u64| {
            left -= self.steps(unit);
            left >= 0.0
        };
        let attempts = (0..).take_while(affordable).count() as u64;
        self.first_success(Some(attempts), 0, &run.with_ledger(None))
    }

    /// Goes on until an attempt succeeds. `lower_bound` is kept for whoever merges the shards.
    pub fn hunt(self, lower_bound: u32, run: &Run) -> Result<Option<Demonstration>, Stop> {
        if self.rows > MOST_ROWS { Ok(None) } else { self.first_success(None, lower_bound, run) }
    }

    fn first_success(
        self,
        attempts: Option<u64>,
        lower_bound: u32,
        run: &Run,
    ) -> Result<Option<Demonstration>, Stop> {
        let attempt = |unit: u64, hunt: &mut Hunt| {
            let (coins, rows, rng) = (self.coins, self.rows, &mut run.rng(unit));
            let sorted = match self.attempt(unit) {
                Attempt::Crowd { width } => many_coins::attempt(coins, rows, width, rng, run)?,
                Attempt::Frontier { width } => {
                    few_weighings::attempt(coins, rows, width, rng, run)?
                }
            };
            hunt.success = sorted.map(|sorted| (unit, sorted));
            Ok(())
        };
        let task = format!("attempts at {} coins in {} weighings", self.coins, self.rows);
        let none = Hunt { lower_bound, success: None };
        let search = long::Search::open(run, "coins-attempts-1", attempts, none)?;
        // The first attempt usually succeeds, so others beside it would only take memory.
        let (hunt, ending) = search.gather_after(self.is_roomy().into(), &task, attempt, |_, _| ());
        ending.and_then(|()| hunt.demonstration(run))
    }
}

/// What some attempts found.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hunt {
    pub lower_bound: u32,
    /// The first attempt that succeeded, by its number.
    success: Option<(u64, Sorted)>,
}

impl long::Tally for Hunt {
    fn absorb(&mut self, other: Self) {
        let successes = self.success.take().into_iter().chain(other.success);
        self.success = successes.min_by_key(|&(unit, _)| unit);
    }

    fn is_decided(&self) -> bool {
        self.success.is_some()
    }
}

impl Hunt {
    pub fn demonstration(self, run: &Run) -> Result<Option<Demonstration>, Stop> {
        self.success.map(|(_, sorted)| sorted.demonstration(run)).transpose()
    }
}

impl Sorted {
    fn demonstration(self, run: &Run) -> Result<Demonstration, Stop> {
        let (coins, rows) = (self.patterns.len(), self.multipliers.len());
        let _memory = run.reserve(5 * (coins * rows) as u64)?;
        let pan = |row: usize, side: i32| {
            CoinSet::from_flags(self.patterns.iter().map(|pattern| pattern.side(row) == side))
        };
        let weighings =
            (0..rows).into_par_iter().map(|row| Weighing::of(pan(row, 1), pan(row, -1)));
        let weighings: Vec<Weighing> = weighings.collect();
        let smaller = (coins <= READABLE).then(|| multipliers::smallest(coins as u32, &weighings));
        let multipliers = smaller.flatten().unwrap_or(self.multipliers);
        Ok(Demonstration::new(weighings, vec![Step::sort((0..).zip(multipliers))]))
    }
}
