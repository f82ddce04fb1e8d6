//! The weighings that each `Method` stands for: the constructions of Khovanova and Lewis. Stored
//! answers are checked against them, so they cannot change.
//!
//! A chain of ⌈log2 n⌉ weighings proves the *helpers*, the powers of 2 and n, which can make any
//! weight up to n. Each later weighing puts a light part of every open group on the left and a
//! heavy part on the right, with helpers to make up the difference. Only the lightest and the
//! heaviest coins can balance, so every group is split. A round costs time in proportion to n.

use std::ops::Range;

use munchhausen_core::run::{Run, Stop};

use super::Method;
use super::coin_set::CoinSet;
use super::weighing::Weighing;

pub const BYTES_PER_COIN: u64 = 160;

/// The opening chain, and the rounds that follow it.
pub fn weighings(method: Method, coins: u32, run: &Run) -> Result<[Vec<Weighing>; 2], Stop> {
    if method == Method::Chain || coins == 1 {
        let link = |coin: u32| Weighing::of(CoinSet::of([coin]), CoinSet::of([coin + 1]));
        return Ok([(1..coins).map(link).collect(), Vec::new()]);
    }
    let (rest, mut rounds) = (Rest::new(coins), Vec::new());
    let mut groups = Vec::from_iter(Some(0..rest.coins.len()).filter(|all| all.len() > 1));
    while !groups.is_empty() {
        run.check()?;
        let cuts =
            if method == Method::Halving { rest.halves(&groups) } else { rest.thirds(&groups) };
        rounds.push(rest.weighing(&cuts));
        groups = cuts.iter().flat_map(Cut::parts).filter(|part| part.len() > 1).collect();
    }
    Ok([helper_weighings(coins), rounds])
}

/// 1<2, 1+2<4, 1+2+4<8, and so on, and then the powers of 2 that make n-1, against n.
fn helper_weighings(coins: u32) -> Vec<Weighing> {
    let heavy = (1..=(coins - 1).ilog2()).map(|power| 1 << power).chain([coins]);
    heavy.map(|coin| Weighing::of(CoinSet::of(bits(coin - 1)), CoinSet::of([coin]))).collect()
}

fn bits(number: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).map(|power| 1 << power).filter(move |bit| number & bit != 0)
}

/// A group, as indices into the coins that are no helpers, with the sizes of its two outer parts.
struct Cut {
    group: Range<usize>,
    light: usize,
    heavy: usize,
}

impl Cut {
    fn parts(&self) -> [Range<usize>; 3] {
        let Range { start, end } = self.group;
        [start..start + self.light, start + self.light..end - self.heavy, end - self.heavy..end]
    }
}

/// The coins that are no helpers.
struct Rest {
    heaviest: u32,
    coins: Vec<u32>,
    /// The weight of the coins before each index.
    totals: Vec<i64>,
}

impl Rest {
    fn new(heaviest: u32) -> Self {
        let coins: Vec<u32> = (1..heaviest).filter(|coin| !coin.is_power_of_two()).collect();
        let mut totals = vec![0];
        coins.iter().for_each(|&coin| totals.push(totals[totals.len() - 1] + i64::from(coin)));
        Self { heaviest, coins, totals }
    }

    /// Left minus right.
    fn excess(&self, cut: &Cut) -> i64 {
        let [light, _, heavy] =
            cut.parts().map(|part| self.totals[part.end] - self.totals[part.start]);
        light - heavy
    }

    /// Each group's lighter half against just enough of the heaviest other coins.
    fn halves(&self, groups: &[Range<usize>]) -> Vec<Cut> {
        let halved =
            |group: &Range<usize>| Cut { group: group.clone(), light: group.len() / 2, heavy: 0 };
        let mut cuts: Vec<Cut> = groups.iter().map(halved).collect();
        let mut excess: i64 = cuts.iter().map(|cut| self.excess(cut)).sum();
        for cut in cuts.iter_mut().rev() {
            while excess > 0 && cut.light + cut.heavy < cut.group.len() {
                cut.heavy += 1;
                excess -= i64::from(self.coins[cut.group.end - cut.heavy]);
            }
        }
        cuts
    }

    /// Parts no larger than they must be for the pans to come within n of each other.
    fn thirds(&self, groups: &[Range<usize>]) -> Vec<Cut> {
        let reach = i64::from(self.heaviest);
        let leftmost = |cap: usize| {
            groups.iter().map(move |group| Cut {
                group: group.clone(),
                light: cap.min(group.len()),
                heavy: group.len().saturating_sub(2 * cap),
            })
        };
        let excess_at = |cap: usize| leftmost(cap).map(|cut| self.excess(&cut)).sum::<i64>();
        let largest = groups.iter().map(Range::len).max().unwrap_or(0);
        let caps: Vec<usize> = (largest.div_ceil(3)..largest).collect();
        let cap = caps[caps.partition_point(|&cap| excess_at(cap) < -reach)];

        // From the heaviest left pan that the cap allows, move one coin at a time: no step jumps
        // over the band that the helpers can make up.
        let mut excess = excess_at(cap);
        let mut cuts: Vec<Cut> = leftmost(cap).collect();
        for cut in &mut cuts {
            let size = cut.group.len();
            while excess > reach {
                let before = self.excess(cut);
                if cut.heavy < cap && cut.light + cut.heavy < size {
                    cut.heavy += 1;
                } else if cut.light > size.saturating_sub(2 * cap) {
                    cut.light -= 1;
                } else {
                    break;
                }
                excess += self.excess(cut) - before;
            }
        }
        cuts
    }

    fn weighing(&self, cuts: &[Cut]) -> Weighing {
        let excess: i64 = cuts.iter().map(|cut| self.excess(cut)).sum();
        let pan = |part: usize, missing: i64| {
            let helpers: Vec<u32> = match missing.max(0) as u32 {
                missing if missing == self.heaviest => vec![missing],
                missing => bits(missing).collect(),
            };
            let mut inside = vec![false; self.heaviest as usize];
            let own = cuts.iter().flat_map(|cut| &self.coins[cut.parts()[part].clone()]);
            own.chain(&helpers).for_each(|&coin| inside[coin as usize - 1] = true);
            CoinSet::from_flags(inside.into_iter())
        };
        Weighing { left: pan(0, -excess), right: pan(2, excess), balanced: true }
    }
}
