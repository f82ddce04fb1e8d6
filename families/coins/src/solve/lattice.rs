//! Searching all labellings where many weighings balance, and so are linear equations.
//!
//! The changes of weight that keep them, and each group's total, form a lattice. Every labelling is
//! equally far from giving each coin its group's mean. So reduce the lattice's basis (Lenstra, Lenstra
//! and Lovász), and try each of its points within that distance. The basis is exact; lengths are in
//! floating point, with a margin far above their rounding.

use munchhausen_core::math::dot;
use munchhausen_core::run::{Run, Stop};

use super::exhaust::System;

const MOST_COINS: usize = 128;
const MOST_ENTRY: f64 = 1e12;
/// On a squared distance.
const MARGIN: f64 = 0.5;

pub struct Lattice {
    /// Each coin's change of weight, and then what that does to each equation, times a penalty.
    /// All are whole numbers, which a double holds exactly.
    basis: Vec<Vec<f64>>,
    /// Gram and Schmidt's coefficients for each vector, and last for the way to the means.
    shares: Vec<Vec<f64>>,
    /// The squared length of what each vector adds to the span of those before it.
    heights: Vec<f64>,
}

impl Lattice {
    /// About how many steps it takes to make one; `None` if too few weighings balance.
    pub fn cost(system: &System) -> Option<i64> {
        let (coins, equations) =
            (system.weights.len(), system.balanced.iter().filter(|&&it| it).count());
        (coins <= MOST_COINS && 3 * equations >= coins).then(|| (coins as i64).pow(4))
    }

    /// `None` if its numbers grow too large to trust.
    pub fn new(system: &System, run: &Run) -> Result<Option<Self>, Stop> {
        let coins = system.weights.len();
        let group_of = |coin: usize| {
            (0..coins).filter(move |&other| system.groups[other] == system.groups[coin])
        };
        let to_mean = |coin| {
            group_of(coin)
                .map(|other| (system.weights[other] - system.weights[coin]) as f64)
                .sum::<f64>()
                / group_of(coin).count() as f64
        };
        let to_means = Vec::from_iter((0..coins).map(to_mean));
        let penalty = (2.0 * dot(&to_means, &to_means).sqrt()).ceil() + 1.0;
        let vector = |coin: usize| {
            let own = (0..coins).map(|other| f64::from(other == coin));
            let totals = system
                .groups
                .chunk_by(u32::eq)
                .map(|group| f64::from(group[0] == system.groups[coin]));
            let sides = system
                .pattern(coin)
                .iter()
                .zip(&system.balanced)
                .filter(|(_, balanced)| **balanced);
            own.chain(totals.chain(sides.map(|(&side, _)| side.into())).map(|part| part * penalty))
                .collect()
        };
        let mut lattice = Self {
            basis: (0..coins).map(vector).collect(),
            shares: vec![Vec::new(); coins + 1],
            heights: vec![0.0; coins],
        };
        let is_reduced = lattice.reduce(run)?;
        lattice.shares[coins] = lattice.shares_of(&to_means, coins);
        Ok(is_reduced.then_some(lattice))
    }

    fn shares_of(&self, vector: &[f64], earlier: usize) -> Vec<f64> {
        let mut products: Vec<f64> = Vec::with_capacity(earlier);
        for (other, shares) in self.basis[..earlier].iter().zip(&self.shares) {
            products.push(dot(vector, other) - dot(&products, shares));
        }
        products.iter().zip(&self.heights).map(|(product, height)| product / height).collect()
    }

    fn reduce(&mut self, run: &Run) -> Result<bool, Stop> {
        let mut at = 0;
        for step in 0..self.basis.len().pow(3) as u64 * 64 {
            run.poll_costly(step, 1 << 8)?;
            let Some(vector) = self.basis.get(at) else { return Ok(true) };
            let (mut shares, mut vector) = (self.shares_of(vector, at), vector.clone());
            if shares.iter().any(|share| share.abs() > 0.51) {
                for earlier in (0..at).rev() {
                    let times = shares[earlier].round();
                    vector
                        .iter_mut()
                        .zip(&self.basis[earlier])
                        .for_each(|(own, part)| *own -= times * part);
                    shares
                        .iter_mut()
                        .zip(&self.shares[earlier])
                        .for_each(|(own, part)| *own -= times * part);
                    if !vector.iter().all(|part| part.abs() < MOST_ENTRY) {
                        return Ok(false);
                    }
                }
                self.basis[at] = vector;
                continue;
            }
            let within = |(share, height): (&f64, &f64)| share * share * height;
            self.heights[at] =
                dot(&vector, &vector) - shares.iter().zip(&self.heights).map(within).sum::<f64>();
            let is_too_low = shares.last().is_some_and(|share| {
                self.heights[at] < (0.99 - share * share) * self.heights[at - 1]
            });
            self.shares[at] = shares;
            if is_too_low {
                self.basis.swap(at - 1, at);
                at -= 1;
            } else {
                at += 1;
            }
        }
        Ok(false)
    }

    /// As [`System::search`], but coins with one pattern are given every order.
    pub fn search(
        &self,
        system: &System,
        budget: &mut i64,
        run: &Run,
        mut is_last: impl FnMut(&[i64]) -> bool,
    ) -> Result<bool, Stop> {
        let coins = self.heights.len();
        let centre = &self.shares[coins];
        let room =
            centre.iter().zip(&self.heights).map(|(share, height)| share * share * height).sum();
        let mut visit = |times: &[f64]| {
            let change = |coin: usize| {
                times
                    .iter()
                    .zip(&self.basis)
                    .map(|(times, vector)| times * vector[coin])
                    .sum::<f64>()
            };
            let weights = (0..coins).map(|coin| system.weights[coin] + change(coin) as i64);
            let weights =
                Vec::from_iter(weights.take_while(|weight| system.weights.contains(weight)));
            weights.len() == coins && system.allows(&weights) && is_last(&weights)
        };
        let mut points = Points {
            lattice: self,
            times: vec![0.0; coins],
            centres: vec![centre.clone(); coins + 1],
            budget,
            run,
            visit: &mut visit,
        };
        points.within(coins, room)?;
        Ok(*budget >= 0)
    }
}

struct Points<'a> {
    lattice: &'a Lattice,
    /// How often each vector is taken.
    times: Vec<f64>,
    /// With so many vectors left to choose, how often each would best be taken.
    centres: Vec<Vec<f64>>,
    budget: &'a mut i64,
    run: &'a Run,
    visit: &'a mut dyn FnMut(&[f64]) -> bool,
}

impl Points<'_> {
    /// Whether the search is over. `room` is the squared distance that is left.
    fn within(&mut self, left: usize, room: f64) -> Result<bool, Stop> {
        let Some(at) = left.checked_sub(1) else {
            return Ok(room < MARGIN && (self.visit)(&self.times));
        };
        *self.budget -= 16;
        self.run.poll(*self.budget as u64 / 16)?;
        let (centre, height) = (self.centres[left][at], self.lattice.heights[at]);
        let reach = ((room + MARGIN) / height).sqrt();
        for times in
            ((centre - reach).ceil() as i64..=(centre + reach).floor() as i64).map(|it| it as f64)
        {
            let (below, above) = self.centres.split_at_mut(left);
            let moved = above[0]
                .iter()
                .zip(&self.lattice.shares[at])
                .map(|(centre, share)| centre - times * share);
            below[at].iter_mut().zip(moved).for_each(|(own, moved)| *own = moved);
            self.times[at] = times;
            if *self.budget < 0 || self.within(at, room - (times - centre).powi(2) * height)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use munchhausen_core::run::Rng;

    use super::*;

    #[test]
    fn it_finds_the_labellings_that_the_plain_search_finds() {
        let (run, mut with_rivals) = (Run::new(), 0);
        for seed in 0..60 {
            let (mut rng, rows) = (Rng::new(seed, 0), 5);
            let mut patterns = Vec::from_iter(0..3_i32.pow(rows));
            rng.shuffle(&mut patterns);
            let sides =
                |&code: &i32| (0..rows).map(move |row| (code / 3_i32.pow(row) % 3 - 1) as i8);
            let sides = Vec::from_iter(patterns[..9].iter().flat_map(sides));
            let sum = |row| {
                sides
                    .iter()
                    .skip(row)
                    .step_by(rows as usize)
                    .zip(1..)
                    .map(|(&side, weight)| i64::from(side) * weight)
                    .sum::<i64>()
            };
            let system = System {
                fixed: (0..rows as usize).map(|row| -sum(row) - i64::from(row > 2) * 3).collect(),
                balanced: (0..rows).map(|row| row <= 2).collect(),
                groups: (0..9).map(|coin| u32::from(coin < seed % 4)).rev().collect(),
                weights: (1..=9).collect(),
                sides,
            };
            let (mut plain, mut own, mut budget) = (BTreeSet::new(), BTreeSet::new(), i64::MAX);
            system.search(&mut budget, &run, |weights| !plain.insert(weights.to_vec())).unwrap();
            let lattice = Lattice::new(&system, &run).unwrap().unwrap();
            lattice
                .search(&system, &mut budget, &run, |weights| !own.insert(weights.to_vec()))
                .unwrap();
            assert_eq!(own, plain, "{seed}");
            with_rivals += usize::from(own.len() > 1);
        }
        assert!(with_rivals > 20, "{with_rivals}");
    }
}
