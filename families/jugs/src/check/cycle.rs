//! Distances in a pair of any size.
//!
//! The states with a jug full or empty lie on cycles, one for each remainder of the total by the
//! capacities' common divisor. The two ways round run along a cycle in its two directions. Any
//! other step leads to a corner, where each jug is full or empty, and every corner is within two
//! steps of the start. So a plain search of three steps, and then distance along the cycle, give
//! every shortest route.

use std::collections::BTreeSet;

use dashu_base::ExtendedGcd;
use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::LISTED_AMOUNTS;
use super::super::rules::{Goal, Rules};
use super::plain::{arrivals, flood};
use super::{Reach, Shortest};

/// A pair with a larger jug is not searched.
const LARGEST_SEARCHED_PAIR: u64 = 20_000;
const SEARCHED_STEPS: usize = 3;

pub(super) struct Cycles {
    capacities: [u64; 2],
    divisor: u64,
    /// A round adds the first capacity to the total, modulo both. So many come back to the start,
    /// and so many add the divisor.
    period: u64,
    rounds_per_divisor: u64,
    near: Vec<Vec<([u64; 2], UBig)>>,
}

impl Cycles {
    pub fn if_large(rules: &Rules, run: &Run) -> Result<Option<Self>, Stop> {
        let is_large = rules.is_pair() && rules.largest() > LARGEST_SEARCHED_PAIR;
        is_large.then(|| Self::new(rules, run)).transpose()
    }

    fn new(rules: &Rules, run: &Run) -> Result<Self, Stop> {
        let mut near = Vec::new();
        flood(rules, SEARCHED_STEPS as u64 + 1, run, &mut |layer| {
            near.push(layer.map(|(held, routes)| ([held[0], held[1]], routes.clone())).collect());
            true
        })?;
        near.resize(SEARCHED_STEPS + 1, Vec::new());
        let (a, b) = (rules.capacities[0], rules.capacities[1]);
        let (divisor, times, _) = a.gcd_ext(a + b);
        let period = (a + b) / divisor;
        let rounds_per_divisor = times.rem_euclid(period as i64) as u64;
        Ok(Self { capacities: [a, b], divisor, period, rounds_per_divisor, near })
    }

    /// The cycle that a state is on, and how far along it is when the first jug is the source.
    fn place(&self, [x, y]: [u64; 2]) -> Option<(u64, u64)> {
        let [a, b] = self.capacities;
        let (before_pour, after_pour) = (x == a || y == 0, x == 0 || y == b);
        let cycle = (x + y) % self.divisor;
        (x <= a && y <= b && before_pour != after_pour).then_some(())?;
        let rounds = u128::from((x + y) / self.divisor) * u128::from(self.rounds_per_divisor);
        Some((cycle, 2 * (rounds % u128::from(self.period)) as u64 + u64::from(after_pour)))
    }

    /// The steps to each goal state on the same cycle, forwards and backwards.
    fn distances(&self, from: [u64; 2], goal: &Goal) -> Vec<[u64; 2]> {
        let [a, b] = self.capacities;
        let ends = match *goal {
            Goal::Amount(held) => BTreeSet::from([[held, 0], [held, b], [0, held], [a, held]]),
            Goal::Contents(ref contents) => BTreeSet::from([[contents[0], contents[1]]]),
            Goal::Equal => BTreeSet::from([[a.min(b); 2]]),
        };
        let length = 2 * self.period;
        let distance = |end| {
            let ((cycle, here), (its_cycle, there)) = (self.place(from)?, self.place(end)?);
            (cycle == its_cycle)
                .then(|| [(length + there - here) % length, (length + here - there) % length])
        };
        ends.into_iter().filter_map(distance).collect()
    }

    pub fn shortest(&self, goal: &Goal) -> Shortest {
        let near = (0..).zip(&self.near).find_map(|(depth, layer)| {
            Some((depth, arrivals(layer.iter().map(|(held, routes)| (&held[..], routes)), goal)?))
        });
        near.or_else(|| {
            let mut rides: Vec<(u64, &UBig)> = Vec::new();
            for (contents, routes) in &self.near[SEARCHED_STEPS] {
                let distances = self.distances(*contents, goal).concat();
                rides.extend(distances.into_iter().map(|steps| (steps, routes)));
            }
            let fewest = rides.iter().map(|ride| ride.0).min()?;
            let routes = rides.iter().filter(|ride| ride.0 == fewest).map(|ride| ride.1).sum();
            Some((SEARCHED_STEPS as u64 + fewest, routes))
        })
    }

    /// The steps from empty jugs until the goal is first met, with vessel `from` as the source.
    pub fn way_round(&self, goal: &Goal, from: u32) -> Option<u64> {
        let from = from as usize;
        let (source, target) = (self.capacities[from - 1], self.capacities[2 - from]);
        if matches!(*goal, Goal::Amount(amount) if amount == target && amount != source) {
            return Some(2 * target.div_ceil(source));
        }
        let mut filled = [0; 2];
        filled[from - 1] = source;
        let steps = self.distances(filled, goal).iter().map(|both| both[from - 1]).min();
        steps.or(goal.is_met(&self.capacities).then_some(1)).map(|steps| 1 + steps)
    }

    /// A cycle holds every amount that leaves its remainder, and no other but the capacities.
    pub fn reach(&self) -> Reach {
        let totals = self.near[1..].iter().flatten().map(|(held, _)| held[0] + held[1]);
        let cycles: BTreeSet<u64> = totals.map(|total| total % self.divisor).chain([0]).collect();
        let largest = self.capacities[0].max(self.capacities[1]);
        let amounts = (0..=largest / self.divisor)
            .flat_map(|times| cycles.iter().map(move |cycle| times * self.divisor + cycle))
            .filter(|amount| (1..=largest).contains(amount))
            .filter_map(|amount| Some((amount, self.shortest(&Goal::Amount(amount))?.0)));
        (largest / self.divisor * cycles.len() as u64, amounts.take(LISTED_AMOUNTS).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::super::plain;
    use super::*;

    #[test]
    fn agrees_with_the_plain_search_on_every_small_pair() {
        let run = Run::new();
        let states = |a, b| (0..=a).flat_map(move |x| (0..=b).map(move |y| vec![x, y]));
        for [a, b] in [[1, 1], [1, 4], [2, 2], [5, 3], [4, 6], [4, 8], [9, 6], [7, 8]] {
            for start in states(a, b) {
                let rules = Rules {
                    capacities: vec![a, b],
                    start,
                    tap: true,
                    drain: true,
                    goal: None,
                    unit: None,
                };
                let cycles = Cycles::new(&rules, &run).unwrap();
                assert_eq!(cycles.reach(), plain::reach(&rules, u64::MAX, &run).unwrap());
                let goals = states(a, b).map(Goal::Contents).chain((0..11).map(Goal::Amount));
                for goal in goals.chain([Goal::Equal]) {
                    let searched = plain::shortest(&rules, &goal, u64::MAX, &run).unwrap();
                    assert_eq!(cycles.shortest(&goal), searched, "{rules:?} {goal:?}");
                    if rules.start == [0, 0] && !goal.is_met(&rules.start) {
                        let stepped = [1, 2].map(|from| plain::way_round(&rules, &goal, from));
                        assert_eq!([1, 2].map(|from| cycles.way_round(&goal, from)), stepped);
                    }
                }
            }
        }
    }
}
