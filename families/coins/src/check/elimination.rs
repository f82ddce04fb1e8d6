//! Where nearly as many weighings balance as there are coins: solve them as linear equations, and
//! try every weight for the few coins that they leave free.
//!
//! The arithmetic is modulo a prime. That loses no labelling, and each that it finds is weighed.

use munchhausen_core::math::Prime;
use munchhausen_core::run::{Run, Stop};

use super::labellings::Board;

const PRIME: u64 = (1 << 31) - 1;
const MOST_FREE: usize = 8;
const MOST_COINS: usize = 512;

pub struct Elimination<'a> {
    board: &'a Board,
    free: Vec<usize>,
    /// A coin, and its weight as so many times each free coin's, plus a constant.
    bound: Vec<(usize, Vec<u64>, u64)>,
}

impl<'a> Elimination<'a> {
    pub fn new(board: &'a Board, run: &Run) -> Result<Option<Self>, Stop> {
        let (prime, coins) = (Prime(PRIME), board.weights.len());
        let balanced = Vec::from_iter((0..board.fixed.len()).filter(|&row| board.balanced[row]));
        if coins > MOST_COINS.min(balanced.len() + 1 + MOST_FREE) || 2 * balanced.len() < coins {
            return Ok(None);
        }
        let equation = |&row: &usize| {
            Vec::from_iter(
                board.patterns.iter().map(|pattern| pattern[row]).chain([board.fixed[row]]),
            )
        };
        let total = [vec![1; coins], vec![-board.weights.iter().sum::<i64>()]].concat();
        let reduced =
            |row: Vec<i64>| row.iter().map(|part| part.rem_euclid(PRIME as i64) as u64).collect();
        let mut rows: Vec<Vec<u64>> =
            balanced.iter().map(equation).chain([total]).map(reduced).collect();
        let (mut pivots, mut free) = (Vec::new(), Vec::new());
        for coin in 0..coins {
            run.check()?;
            let Some(found) = (pivots.len()..rows.len()).find(|&row| rows[row][coin] != 0) else {
                free.push(coin);
                continue;
            };
            let taken = rows.remove(found);
            let scale = prime.inverse(PRIME - taken[coin]);
            let pivot = Vec::from_iter(taken.iter().map(|&part| prime.times(part, scale)));
            for row in &mut rows {
                let times = row[coin];
                row.iter_mut()
                    .zip(&pivot)
                    .for_each(|(own, part)| *own = (*own + times * part) % PRIME);
            }
            rows.insert(pivots.len(), pivot);
            pivots.push(coin);
        }
        let solved = |(coin, row): (usize, &Vec<u64>)| {
            (coin, free.iter().map(|&free| row[free]).collect(), row[coins])
        };
        let bound = pivots.into_iter().zip(&rows).map(solved).collect();
        Ok((free.len() <= MOST_FREE).then_some(Self { board, free, bound }))
    }

    /// Hands `is_last` each labelling with the right outcomes, until it says so.
    pub fn search(&self, run: &Run, is_last: &mut dyn FnMut(&[i64]) -> bool) -> Result<bool, Stop> {
        self.extend(&mut Vec::new(), run, is_last)
    }

    fn extend(
        &self,
        chosen: &mut Vec<u64>,
        run: &Run,
        is_last: &mut dyn FnMut(&[i64]) -> bool,
    ) -> Result<bool, Stop> {
        let Board { weights, groups, .. } = self.board;
        let Some(&coin) = self.free.get(chosen.len()) else {
            return Ok(self.labelling(chosen).is_some_and(|weights| is_last(&weights)));
        };
        if chosen.len() + 2 == self.free.len() {
            run.check()?;
        }
        for slot in (0..weights.len()).filter(|&slot| groups[slot] == groups[coin]) {
            if chosen.is_empty() {
                run.progress("trying the free coins", slot as u64, Some(weights.len() as u64));
            }
            if !chosen.contains(&(weights[slot] as u64)) {
                chosen.push(weights[slot] as u64);
                if self.extend(chosen, run, is_last)? {
                    return Ok(true);
                }
                chosen.pop();
            }
        }
        Ok(false)
    }

    fn labelling(&self, chosen: &[u64]) -> Option<Vec<i64>> {
        let Board { patterns, groups, weights, fixed, balanced } = self.board;
        let weight = |(coin, times, constant): &(usize, Vec<u64>, u64)| {
            (
                *coin,
                times
                    .iter()
                    .zip(chosen)
                    .fold(*constant, |sum, (times, weight)| sum + times * weight)
                    % PRIME,
            )
        };
        let bound = || self.bound.iter().map(weight);
        if !bound().all(|(_, weight)| {
            weight <= crate::MOST_COINS.into() && weights.contains(&(weight as i64))
        }) {
            return None;
        }
        let mut given = vec![0; weights.len()];
        bound()
            .chain(self.free.iter().copied().zip(chosen.iter().copied()))
            .for_each(|(coin, weight)| given[coin] = weight as i64);
        let is_held =
            |(weight, group)| given.iter().zip(groups).any(|held| held == (weight, group));
        let holds = |row: usize| {
            let sum = fixed[row]
                + patterns
                    .iter()
                    .zip(&given)
                    .map(|(pattern, weight)| pattern[row] * weight)
                    .sum::<i64>();
            if balanced[row] { sum == 0 } else { sum < 0 }
        };
        (weights.iter().zip(groups).all(is_held) && (0..fixed.len()).all(holds)).then_some(given)
    }
}
