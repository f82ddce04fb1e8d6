//! The rules: a weighing, and what it means for another labelling to give the same outcomes.

use std::collections::BTreeMap;
use std::fmt;

use munchhausen_core::run::{Run, Stop};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::coin_set::CoinSet;

/// The lighter pan is always the left one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CoinsWeighing")]
pub struct Weighing {
    pub left: CoinSet,
    pub right: CoinSet,
    /// Otherwise the left pan is lighter.
    pub balanced: bool,
}

/// Another labelling, as (coin, the weight it would have) for each coin that it changes.
pub type Rival = Vec<(u32, u32)>;

impl Weighing {
    /// Two pans, with the outcome that the labelled coins give.
    pub fn of(one: CoinSet, other: CoinSet) -> Self {
        let difference = one.grams() - other.grams();
        let (left, right) = if difference > 0 { (other, one) } else { (one, other) };
        Self { left, right, balanced: difference == 0 }
    }

    /// Left minus right, for the labelled coins.
    pub fn row_sum(&self) -> i64 {
        self.left.grams() - self.right.grams()
    }

    /// 1 for the left pan, -1 for the right, 0 for neither.
    pub fn side(&self, coin: u32) -> i64 {
        i64::from(self.left.contains(coin)) - i64::from(self.right.contains(coin))
    }

    pub fn pans(&self) -> [(&CoinSet, i64); 2] {
        [(&self.left, 1), (&self.right, -1)]
    }

    pub fn allows(&self, row_sum: i64) -> bool {
        if self.balanced { row_sum == 0 } else { row_sum < 0 }
    }

    /// Why this cannot be seen with `coins` rightly labelled coins.
    pub fn fault(&self, coins: u32) -> Option<String> {
        let heaviest = self.left.last().max(self.right.last());
        let (left, right) = (self.left.grams(), self.right.grams());
        if heaviest > coins {
            Some(format!("there is no coin {heaviest} among {coins}"))
        } else if self.left.is_empty() || self.right.is_empty() {
            Some("a pan is empty".into())
        } else if let Some(coin) = self.left.shared_with(&self.right) {
            Some(format!("coin {coin} is on both pans"))
        } else {
            (!self.allows(left - right))
                .then(|| format!("it is false: the pans weigh {left} and {right} grams"))
        }
    }

    pub fn sign(&self) -> char {
        if self.balanced { '=' } else { '<' }
    }

    /// With ranges, and at most `most` terms a pan.
    pub fn written(&self, most: usize) -> String {
        let pan = |pan: &CoinSet| pan.written("+", 6, most);
        format!("{} {} {}", pan(&self.left), self.sign(), pan(&self.right))
    }
}

/// Every coin spelt out.
impl fmt::Display for Weighing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pan = |pan: &CoinSet| pan.written("+", u32::MAX, usize::MAX);
        write!(formatter, "{} {} {}", pan(&self.left), self.sign(), pan(&self.right))
    }
}

/// Whether `rival` only passes weights around among the coins, and gives the same outcomes.
pub fn is_rival(rival: &Rival, coins: u32, weighings: &[Weighing]) -> bool {
    let changes: BTreeMap<u32, u32> = rival.iter().copied().collect();
    let mut weights: Vec<u32> = rival.iter().map(|change| change.1).collect();
    weights.sort_unstable();
    let shift = |weighing: &Weighing| -> i64 {
        let gain = |&(coin, weight): &(u32, u32)| {
            weighing.side(coin) * (i64::from(weight) - i64::from(coin))
        };
        rival.iter().map(gain).sum()
    };
    weights.iter().eq(changes.keys())
        && rival.iter().all(|&(coin, weight)| coin != weight && (1..=coins).contains(&coin))
        && weighings.iter().all(|weighing| weighing.allows(weighing.row_sum() + shift(weighing)))
}

/// For each coin from 0, another that lies with it in every weighing, or else itself.
/// Such twins can always change places.
pub fn twins(coins: u32, weighings: &[Weighing], run: &Run) -> Result<Vec<u32>, Stop> {
    let mut kinds = vec![0_u64; coins as usize + 1];
    let mut count = 0;
    for (pan, _) in weighings.iter().flat_map(Weighing::pans) {
        run.check()?;
        let mut parted = rustc_hash::FxHashMap::default();
        for coin in pan.iter() {
            let fresh = count + parted.len() as u64 + 1;
            kinds[coin as usize] = *parted.entry(kinds[coin as usize]).or_insert(fresh);
        }
        count += parted.len() as u64;
    }
    let mut twins: Vec<u32> = (0..=coins).collect();
    let mut firsts = rustc_hash::FxHashMap::default();
    for coin in 1..=coins {
        let first = *firsts.entry(kinds[coin as usize]).or_insert(coin);
        twins[coin as usize] = first;
        if twins[first as usize] == first {
            twins[first as usize] = coin;
        }
    }
    Ok(twins)
}

pub fn first_fault(weighings: &[Weighing], coins: u32) -> Option<String> {
    let named = |(number, weighing): (u32, &Weighing)| {
        Some(format!("weighing {number}: {}", weighing.fault(coins)?))
    };
    (1..).zip(weighings).find_map(named)
}
