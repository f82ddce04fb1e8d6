//! The plain method: try every labelling, heaviest weight first.
//!
//! A branch is cut only when some sum of the weighings is too large even with the remaining
//! weights in their best order, which the rearrangement inequality gives, or has the wrong remainder
//! whatever the order. Exponential in general.

use munchhausen_core::run::{Run, Stop};

use super::super::knowledge::Knowledge;
use super::super::weighing::Weighing;
use super::elimination::Elimination;

/// Coins that must take the given weights among themselves, each within its group.
pub struct Board {
    /// For each coin, its side in each weighing.
    pub patterns: Vec<Vec<i64>>,
    /// The coins' groups. Those of one group stand together.
    pub groups: Vec<u32>,
    /// Rising within each group.
    pub weights: Vec<i64>,
    /// What the other coins add to each row sum.
    pub fixed: Vec<i64>,
    /// Otherwise a row sum is negative.
    pub balanced: Vec<bool>,
}

/// A sum of weighings: with these scores, the coins may total at most `cap`.
struct Inequality {
    scores: Vec<i64>,
    /// The coins by group, then by falling score.
    ranking: Vec<usize>,
    cap: i64,
}

impl Board {
    fn inequality(&self, multipliers: &[i64]) -> Option<Inequality> {
        let dot = |vector: &[i64]| vector.iter().zip(multipliers).map(|(a, b)| a * b).sum::<i64>();
        let tipped = || multipliers.iter().zip(&self.balanced).filter(|(_, balanced)| !**balanced);
        tipped().all(|(&multiplier, _)| multiplier >= 0).then(|| {
            let scores: Vec<i64> = self.patterns.iter().map(|pattern| dot(pattern)).collect();
            let mut ranking: Vec<usize> = (0..scores.len()).collect();
            ranking.sort_by_key(|&coin| (self.groups[coin], -scores[coin]));
            let cap = -tipped().map(|(multiplier, _)| multiplier).sum::<i64>() - dot(&self.fixed);
            Inequality { scores, ranking, cap }
        })
    }

    /// Whether a sum of balanced weighings is odd for every labelling, or never a multiple of 3.
    pub fn is_indivisible(&self, multipliers: &[i64]) -> bool {
        let dot = |vector: &[i64]| vector.iter().zip(multipliers).map(|(a, b)| a * b).sum::<i64>();
        let scores = || self.patterns.iter().map(|pattern| dot(pattern));
        let is_stuck = |modulus: i64| {
            let total =
                || scores().zip(&self.weights).map(|(score, weight)| score * weight).sum::<i64>();
            scores().zip(scores().skip(1)).all(|(one, next)| (one - next) % modulus == 0)
                && (total() + dot(&self.fixed)) % modulus != 0
        };
        multipliers.iter().zip(&self.balanced).all(|(&times, &balanced)| balanced || times == 0)
            && (is_stuck(2) || is_stuck(3))
    }

    /// Hands `is_last` each labelling with the right outcomes, as each coin's weight, until it
    /// says so. `sums` must hold each weighing alone, with either sign.
    pub fn search(
        &self,
        sums: &[Vec<i64>],
        run: &Run,
        mut is_last: impl FnMut(&[i64]) -> bool,
    ) -> Result<(), Stop> {
        let mut inequalities = Vec::new();
        for multipliers in sums {
            run.check()?;
            if self.is_indivisible(multipliers) {
                return Ok(());
            }
            inequalities.extend(self.inequality(multipliers));
        }
        let count = self.weights.len();
        let mut given = vec![0; count];
        // The coins that hold the last weights of the list.
        let mut holders: Vec<usize> = Vec::new();
        let mut from = 0;
        loop {
            run.check()?;
            let broken = || inequalities.iter().position(|sum| self.least(sum, &given) > sum.cap);
            let next = match (from == 0).then(broken).flatten() {
                Some(index) => {
                    inequalities.swap(index, index / 2);
                    None
                }
                None if holders.len() == count && is_last(&given) => return Ok(()),
                None => (count - holders.len()).checked_sub(1).and_then(|slot| {
                    let fits =
                        |&coin: &usize| given[coin] == 0 && self.groups[coin] == self.groups[slot];
                    (from..count).find(fits).map(|coin| (coin, self.weights[slot]))
                }),
            };
            if let Some((coin, weight)) = next {
                holders.push(coin);
                (given[coin], from) = (weight, 0);
            } else if let Some(coin) = holders.pop() {
                (given[coin], from) = (0, coin + 1);
            } else {
                return Ok(());
            }
        }
    }

    fn least(&self, sum: &Inequality, given: &[i64]) -> i64 {
        let mut free = self.weights.iter();
        let mut weight = |coin: usize| match given[coin] {
            0 => *free.next().expect("each coin left has a weight left"),
            weight => weight,
        };
        sum.ranking.iter().map(|&coin| sum.scores[coin] * weight(coin)).sum()
    }
}

/// Every choice of multipliers up to `most` in size that has no common factor.
pub fn small_sums(rows: usize, most: i64) -> Vec<Vec<i64>> {
    let extended = |sums: Vec<Vec<i64>>, _| {
        sums.iter()
            .flat_map(|sum| (-most..=most).map(move |next| [&sum[..], &[next]].concat()))
            .collect()
    };
    let mut sums = (0..rows).fold(vec![Vec::new()], extended);
    sums.retain(|sum| (2..=most.max(2)).all(|factor| sum.iter().any(|part| part % factor != 0)));
    sums
}

/// One of `coins`, which are in rising order, that some labelling with the same outcomes moves.
pub fn moved_coin(
    knowledge: &Knowledge<'_>,
    weighings: &[Weighing],
    coins: &[u32],
    run: &Run,
) -> Result<Option<u32>, Stop> {
    let open = knowledge.open_coins();
    let rows = weighings.len();
    let _memory = run.reserve(8 * (open.len() + rows) as u64 * (5 * rows as u64 + 1500))?;
    let sums = match rows {
        ..=3 => small_sums(rows, 4),
        4 => small_sums(rows, 2),
        5 | 6 => small_sums(rows, 1),
        _ => {
            let alone = |row: usize, sign: i64| {
                (0..rows).map(|other| sign * i64::from(other == row)).collect()
            };
            (0..rows).flat_map(|row| [alone(row, 1), alone(row, -1)]).collect()
        }
    };
    // One coin may be held at another weight; the others then share the rest.
    let board = |held: Option<(u32, u32)>| {
        let free = || open.iter().copied().filter(|&coin| held.is_none_or(|held| held.0 != coin));
        let weights = open.iter().filter(|&&weight| held.is_none_or(|held| held.1 != weight));
        let fixed = |weighing: &Weighing| {
            let free: i64 = open.iter().map(|&coin| weighing.side(coin) * i64::from(coin)).sum();
            weighing.row_sum() - free
                + held.map_or(0, |(coin, weight)| weighing.side(coin) * i64::from(weight))
        };
        Board {
            patterns: free()
                .map(|coin| weighings.iter().map(|weighing| weighing.side(coin)).collect())
                .collect(),
            groups: free().map(|coin| knowledge.group_of(coin)).collect(),
            weights: weights.map(|&weight| weight.into()).collect(),
            fixed: weighings.iter().map(fixed).collect(),
            balanced: weighings.iter().map(|weighing| weighing.balanced).collect(),
        }
    };
    let mut moved = None;
    let mut moves_one = |weights: &[i64]| {
        let is_moved = |&(coin, &weight): &(&u32, &i64)| {
            i64::from(*coin) != weight && coins.binary_search(coin).is_ok()
        };
        moved = open.iter().zip(weights).find(is_moved).map(|pair| *pair.0);
        moved.is_some()
    };
    let whole = board(None);
    if let Some(elimination) = Elimination::new(&whole, run)? {
        return elimination.search(run, &mut moves_one).map(|_| moved);
    } else if coins.len() == open.len() {
        return whole.search(&sums, run, moves_one).map(|()| moved);
    }
    for &coin in coins {
        let is_other = |&&weight: &&u32| {
            weight != coin && knowledge.group_of(weight) == knowledge.group_of(coin)
        };
        for &weight in open.iter().filter(is_other) {
            board(Some((coin, weight))).search(&sums, run, |_| moved.replace(coin).is_none())?;
            if moved.is_some() {
                return Ok(moved);
            }
        }
    }
    Ok(None)
}
