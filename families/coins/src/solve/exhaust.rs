//! Searching all labellings, heaviest weight first.
//!
//! The row sums that the remaining coins can reach fill a polytope, whose corners come from
//! sorting. A branch ends when a *cut*, a sum of the weighings, separates it from the outcomes.
//! Cuts are found by walking through the polytope towards the outcomes (Gilbert's method), are
//! confirmed in integers, and are kept for other branches. Exponential at worst.

use munchhausen_core::run::{Run, Stop};

const MOST_LEARNT: usize = 24;
/// With fewer coins left, looking for a new cut costs more than it saves.
const WORTH_A_CUT: usize = 7;

/// Coins that must take the given weights among themselves, each within its group.
#[derive(Clone)]
pub struct System {
    /// Each coin's side in each weighing, coin after coin.
    pub sides: Vec<i8>,
    /// Each coin's group, which is also that of the weight with its index. Groups stand together.
    pub groups: Vec<u32>,
    /// Rising within each group.
    pub weights: Vec<i64>,
    /// What the other coins add to each row sum.
    pub fixed: Vec<i64>,
    /// Otherwise a row sum is negative.
    pub balanced: Vec<bool>,
}

struct Cut {
    /// Each coin with its score: by group, then by falling score.
    ranking: Vec<(usize, i64)>,
    /// The most that scores times weights may add up to.
    cap: i64,
}

impl System {
    pub fn pattern(&self, coin: usize) -> &[i8] {
        &self.sides[coin * self.fixed.len()..][..self.fixed.len()]
    }

    /// Whether these weights, one for each coin, are a labelling with the right outcomes.
    pub fn allows(&self, weights: &[i64]) -> bool {
        let mut held = Vec::from_iter(self.groups.iter().zip(weights));
        let mut own = Vec::from_iter(self.groups.iter().zip(&self.weights));
        [&mut held, &mut own].into_iter().for_each(|list| list.sort_unstable());
        let holds = |(row, fixed): (usize, &i64)| {
            let sides = (0..weights.len()).map(|coin| i64::from(self.pattern(coin)[row]));
            let sum = fixed + sides.zip(weights).map(|(side, weight)| side * weight).sum::<i64>();
            if self.balanced[row] { sum == 0 } else { sum < 0 }
        };
        held == own && self.fixed.iter().enumerate().all(holds)
    }

    /// The other coins, once `coin` has the weight at index `slot`.
    pub fn holding(&self, coin: usize, slot: usize) -> Self {
        let mut rest = self.clone();
        let (weight, rows) = (rest.weights.remove(slot), self.fixed.len());
        rest.groups.remove(coin);
        let sides = rest.sides.drain(coin * rows..(coin + 1) * rows);
        rest.fixed.iter_mut().zip(sides).for_each(|(sum, side)| *sum += i64::from(side) * weight);
        rest
    }

    /// Hands `is_last` the labellings with the right outcomes, as each coin's weight, until it says
    /// so. Coins with one pattern are given only one order. Returns whether `budget` lasted.
    pub fn search(
        &self,
        budget: &mut i64,
        run: &Run,
        mut is_last: impl FnMut(&[i64]) -> bool,
    ) -> Result<bool, Stop> {
        let (count, rows) = (self.weights.len(), self.fixed.len());
        let _memory = run.reserve(16 * (count * (2 * rows + MOST_LEARNT)) as u64)?;
        let mut search = Labelling {
            system: self,
            cuts: Vec::new(),
            learnt: Vec::new(),
            given: vec![0; count],
            work: 0,
        };
        for (row, sign) in (0..rows).flat_map(|row| [(row, 1), (row, -1)]) {
            if sign > 0 || self.balanced[row] {
                search.cuts.push(self.cut(&[(row, sign)]));
            }
        }
        let twins = self.next_twins();
        // The coins that hold the last weights of the list, and the first coin not to try next.
        let (mut holders, mut end) = (Vec::new(), count);
        for node in 0_u64.. {
            run.poll_costly(node, count.max(16))?;
            *budget -= std::mem::take(&mut search.work) + count as i64;
            if *budget < 0 {
                return Ok(false);
            }
            let free = count - holders.len();
            let is_dead = end == count && search.is_cut_off(free);
            if !is_dead && free == 0 && is_last(&search.given) {
                break;
            }
            let given = &mut search.given;
            let is_next = |&coin: &usize| {
                given[coin] == 0
                    && self.groups[coin] == self.groups[free - 1]
                    && twins[coin].is_none_or(|twin| given[twin] != 0)
            };
            if let Some(coin) =
                (!is_dead && free > 0).then(|| (0..end).rev().find(is_next)).flatten()
            {
                holders.push(coin);
                (given[coin], end) = (self.weights[free - 1], count);
            } else if let Some(coin) = holders.pop() {
                (given[coin], end) = (0, coin);
            } else {
                break;
            }
        }
        Ok(true)
    }

    /// For each coin, the next with the same group and pattern.
    fn next_twins(&self) -> Vec<Option<usize>> {
        let mut later = rustc_hash::FxHashMap::default();
        let coins = (0..self.weights.len()).rev();
        let mut twins: Vec<_> =
            coins.map(|coin| later.insert((self.groups[coin], self.pattern(coin)), coin)).collect();
        twins.reverse();
        twins
    }

    /// Multipliers of weighings that tip must be positive.
    fn cut(&self, multipliers: &[(usize, i64)]) -> Cut {
        let score = |coin: usize| {
            multipliers.iter().map(|&(row, times)| times * i64::from(self.pattern(coin)[row])).sum()
        };
        let mut ranking: Vec<(usize, i64)> =
            (0..self.weights.len()).map(|coin| (coin, score(coin))).collect();
        ranking.sort_unstable_by_key(|&(coin, score)| (self.groups[coin], -score));
        let most = |&(row, times): &(usize, i64)| {
            times * (-i64::from(!self.balanced[row]) - self.fixed[row])
        };
        Cut { ranking, cap: multipliers.iter().map(most).sum() }
    }
}

struct Labelling<'a> {
    system: &'a System,
    /// Each weighing alone. These also judge the finished labellings.
    cuts: Vec<Cut>,
    /// The most recently useful first.
    learnt: Vec<Cut>,
    /// Each coin's weight, or 0.
    given: Vec<i64>,
    work: i64,
}

impl Labelling<'_> {
    fn is_cut_off(&mut self, free: usize) -> bool {
        self.work += (self.given.len() * (self.cuts.len() + self.learnt.len())) as i64;
        if let Some(index) = self.learnt.iter().position(|cut| self.separates(cut)) {
            self.learnt[..=index].rotate_right(1);
            return true;
        }
        if self.cuts.iter().any(|cut| self.separates(cut)) {
            return true;
        }
        let patience = if free == self.given.len() { 100 } else { 8 };
        let found = (free >= WORTH_A_CUT).then(|| self.new_cut(patience)).flatten();
        found
            .map(|cut| {
                self.learnt.truncate(MOST_LEARNT - 1);
                self.learnt.insert(0, cut);
            })
            .is_some()
    }

    /// Whether even the best order of the free weights, which are the first of the list, fails.
    fn separates(&self, cut: &Cut) -> bool {
        let (mut least, mut free) = (0, 0);
        for &(coin, score) in &cut.ranking {
            let is_free = self.given[coin] == 0;
            least += score * if is_free { self.system.weights[free] } else { self.given[coin] };
            free += usize::from(is_free);
        }
        least > cut.cap
    }

    fn new_cut(&mut self, patience: usize) -> Option<Cut> {
        let system = self.system;
        let add = |sums: &mut [f64], coin: usize, weight: i64| {
            sums.iter_mut()
                .zip(system.pattern(coin))
                .for_each(|(sum, &side)| *sum += f64::from(side) * weight as f64);
        };
        // Sums are measured from the edge of what the outcomes allow.
        let edge = |(&fixed, &balanced): (&i64, &bool)| (fixed + i64::from(!balanced)) as f64;
        let mut placed: Vec<f64> = system.fixed.iter().zip(&system.balanced).map(edge).collect();
        let mut free: Vec<(usize, f64)> = Vec::new();
        for (coin, &weight) in self.given.iter().enumerate() {
            if weight == 0 { free.push((coin, 0.0)) } else { add(&mut placed, coin, weight) }
        }
        let corner_of = |free: &[(usize, f64)]| {
            let mut sums = placed.clone();
            free.iter()
                .zip(&system.weights)
                .for_each(|(&(coin, _), &weight)| add(&mut sums, coin, weight));
            sums
        };
        let mut point = corner_of(&free);
        for _ in 0..patience {
            self.work += (free.len() * (2 * placed.len() + 16)) as i64;
            let beyond =
                |(&sum, &balanced): (&f64, &bool)| if balanced { sum } else { sum.max(0.0) };
            let miss: Vec<f64> = point.iter().zip(&system.balanced).map(beyond).collect();
            let along = |vector: &[f64]| vector.iter().zip(&miss).map(|(a, b)| a * b).sum::<f64>();
            if along(&miss) < 1e-3 {
                return None;
            }
            for (coin, score) in &mut free {
                *score = system
                    .pattern(*coin)
                    .iter()
                    .zip(&miss)
                    .map(|(&side, miss)| f64::from(side) * miss)
                    .sum();
            }
            free.sort_by(|a, b| {
                system.groups[a.0].cmp(&system.groups[b.0]).then(b.1.total_cmp(&a.1))
            });
            let corner = corner_of(&free);
            if along(&corner) > 0.0 {
                let scale = 1000.0 / miss.iter().map(|part| part.abs()).sum::<f64>();
                let multipliers: Vec<_> =
                    miss.iter().map(|part| (part * scale).round() as i64).enumerate().collect();
                return Some(system.cut(&multipliers)).filter(|cut| self.separates(cut));
            }
            let stride: Vec<f64> = point.iter().zip(&corner).map(|(from, to)| to - from).collect();
            let share =
                (-along(&stride) / stride.iter().map(|part| part * part).sum::<f64>()).min(1.0);
            point.iter_mut().zip(&stride).for_each(|(sum, part)| *sum += share * part);
        }
        None
    }
}
