//! The certificate: steps that each split the coins into finer groups.
//!
//! A group is a set of coins that is known to hold exactly the weights on its labels, in some
//! order. At first all coins are one group, and a coin alone in its group is proved. Both rules are
//! sound whatever a step says, so a wrong step can only fail to split.

use munchhausen_core::run::{Run, Stop};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::weighing::Weighing;

/// Keeps every score within an `i64`, and every multiplier exact in any reader of JSON.
pub const MOST_SCORE: i64 = 1 << 53;

/// Weighings are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[schemars(rename = "CoinsStep")]
pub enum Step {
    /// Add up weighings, each as (weighing, multiplier), and apply the rearrangement inequality.
    Sort { multipliers: Vec<(u32, i64)> },
    /// Each of these weighings in turn has one unknown, and fixes it.
    Pin { weighings: Vec<u32> },
}

impl Step {
    pub fn sort(multipliers: impl IntoIterator<Item = (u32, i64)>) -> Self {
        Self::Sort { multipliers: multipliers.into_iter().filter(|term| term.1 != 0).collect() }
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    coins: u32,
    grams: u64,
}

impl Tally {
    fn add(&mut self, coin: u32) {
        self.coins += 1;
        self.grams += u64::from(coin);
    }
}

pub struct Knowledge<'a> {
    weighings: &'a [Weighing],
    row_sums: Vec<i64>,
    /// Whether a weighing's row sum is known exactly, and not only to be negative.
    exact: Vec<bool>,
    /// Indexed by coin.
    group: Vec<u32>,
    groups: Vec<Tally>,
}

impl<'a> Knowledge<'a> {
    /// What the lists of a sorting step take.
    pub const BYTES_PER_COIN: u64 = 40;

    /// The weighings must be free of faults.
    pub fn new(coins: u32, weighings: &'a [Weighing]) -> Self {
        let grams = u64::from(coins) * (u64::from(coins) + 1) / 2;
        Self {
            weighings,
            row_sums: weighings.iter().map(Weighing::row_sum).collect(),
            exact: weighings.iter().map(|weighing| weighing.balanced).collect(),
            group: vec![0; coins as usize + 1],
            groups: vec![Tally { coins, grams }],
        }
    }

    pub fn coins(&self) -> u32 {
        self.group.len() as u32 - 1
    }

    pub fn group_of(&self, coin: u32) -> u32 {
        self.group[coin as usize]
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    pub fn is_pinned(&self, coin: u32) -> bool {
        self.groups[self.group_of(coin) as usize].coins == 1
    }

    /// Whether that coin is proved or, with none, all of them.
    pub fn proves(&self, coin: Option<u32>) -> bool {
        coin.map_or(self.groups.len() == self.coins() as usize, |coin| self.is_pinned(coin))
    }

    pub fn is_exact(&self, weighing: usize) -> bool {
        self.exact[weighing]
    }

    /// Whether the weighing is exact, or as near to a balance as it can be.
    pub fn is_tight(&self, weighing: usize) -> bool {
        self.row_sums[weighing] >= -1
    }

    /// The coins that are not proved, group by group, each group's in rising order.
    pub fn open_coins(&self) -> Vec<u32> {
        let mut open: Vec<u32> = (1..=self.coins()).filter(|&coin| !self.is_pinned(coin)).collect();
        open.sort_by_key(|&coin| self.group_of(coin));
        open
    }

    /// Whether the step taught anything.
    pub fn apply(&mut self, step: &Step, run: &Run) -> Result<bool, Stop> {
        run.check()?;
        match step {
            Step::Sort { multipliers } => Ok(self.sort(multipliers)),
            Step::Pin { weighings } => weighings.iter().try_fold(true, |all, &weighing| {
                run.check().map(|()| self.pin(weighing).is_some() && all)
            }),
        }
    }

    /// How often the sum of the weighings counts each coin from 0, if the multipliers are allowed.
    pub fn scores(&self, multipliers: &[(u32, i64)]) -> Option<Vec<i64>> {
        let mut scores = vec![0; self.group.len() + 1];
        let mut size: i64 = 0;
        let mut previous = None;
        for &(index, multiplier) in multipliers {
            let weighing = self.weighings.get(index as usize)?;
            size = size.checked_add(multiplier.checked_abs()?).filter(|&size| size < MOST_SCORE)?;
            // A negative multiple would turn an inequality round.
            if previous.replace(index) >= Some(index)
                || (multiplier < 0 && !self.exact[index as usize])
            {
                return None;
            }
            for (pan, side) in weighing.pans() {
                for &(first, last) in pan.runs() {
                    scores[first as usize] += side * multiplier;
                    scores[last as usize + 1] -= side * multiplier;
                }
            }
        }
        (1..scores.len()).for_each(|coin| scores[coin] += scores[coin - 1]);
        Some(scores)
    }

    /// The outcomes cap the sum of score times weight. Its least value has, in each group, the
    /// lighter weights on the higher scores. The gap between the two is the slack, and whatever
    /// would raise the sum by more than that is ruled out.
    pub fn sort(&mut self, multipliers: &[(u32, i64)]) -> bool {
        let Some(scores) = self.scores(multipliers) else { return false };
        let score = |coin: u32| i128::from(scores[coin as usize]);
        let weights = self.open_coins();
        let mut ranked = weights.clone();
        ranked.sort_by_key(|&coin| (self.group_of(coin), -scores[coin as usize]));

        let unused = |&(index, multiplier): &(u32, i64)| {
            let gap =
                if self.exact[index as usize] { 0 } else { -1 - self.row_sums[index as usize] };
            i128::from(multiplier) * i128::from(gap)
        };
        let excess =
            |(&coin, &weight): (&u32, &u32)| score(coin) * (i128::from(coin) - i128::from(weight));
        let slack = multipliers.iter().map(unused).sum::<i128>()
            + ranked.iter().zip(&weights).map(excess).sum::<i128>();

        let mut taught = false;
        for &(index, _) in multipliers.iter().filter(|term| i128::from(term.1) > slack) {
            taught |= !std::mem::replace(&mut self.exact[index as usize], true);
        }
        let mut start = 0;
        for next in 1..ranked.len() {
            let fall = score(ranked[next - 1]) - score(ranked[next]);
            if self.group_of(ranked[next - 1]) != self.group_of(ranked[next]) {
                start = next;
            } else if fall * i128::from(weights[next] - weights[next - 1]) > slack {
                self.part(&ranked[start..next]);
                (start, taught) = (next, true);
            }
        }
        taught
    }

    /// If every group lies wholly on one side of an exact weighing, but for one coin, then the
    /// weighing is an equation in that coin's weight alone. Returns the coin.
    pub fn pin(&mut self, weighing: u32) -> Option<u32> {
        let index = weighing as usize;
        let weighing = self.weighings.get(index).filter(|_| self.exact[index])?;
        let mut on_pans: FxHashMap<u32, [Tally; 2]> = FxHashMap::default();
        for (side, pan) in [&weighing.left, &weighing.right].into_iter().enumerate() {
            for coin in pan.iter().filter(|&coin| !self.is_pinned(coin)) {
                on_pans.entry(self.group_of(coin)).or_default()[side].add(coin);
            }
        }
        let mut unknown = None;
        for (group, [left, right]) in on_pans {
            let Tally { coins, grams } = self.groups[group as usize];
            let off = Tally {
                coins: coins - left.coins - right.coins,
                grams: grams - left.grams - right.grams,
            };
            let parts = [left, right, off];
            let most = parts.iter().map(|part| part.coins).max()?;
            if most + 1 == coins && unknown.is_none() {
                unknown = parts.iter().find(|part| part.coins == 1).map(|part| part.grams as u32);
            } else if most < coins {
                return None;
            }
        }
        unknown.inspect(|&coin| self.part(&[coin]))
    }

    /// Makes a new group of some coins of one group.
    fn part(&mut self, coins: &[u32]) {
        let mut part = Tally::default();
        let whole = self.group_of(coins[0]) as usize;
        for &coin in coins {
            part.add(coin);
            self.group[coin as usize] = self.groups.len() as u32;
        }
        self.groups[whole].coins -= part.coins;
        self.groups[whole].grams -= part.grams;
        self.groups.push(part);
    }
}
