//! Finding two labellings with one outcome, for at most 27 coins in three weighings.
//!
//! Each move takes a coin at random, tries its swaps with all the others at once in vector lanes,
//! and makes the one that comes nearest to the outcome. A move costs about 20 ns.

use multiversion::multiversion;
use munchhausen_core::run::Rng;

const LANES: usize = 32;
const MOVES: usize = 600;

type Lanes = [i16; LANES];

pub struct Wanderer {
    coins: usize,
    /// For each weighing, each coin's side.
    sides: [Lanes; 3],
    weights: Lanes,
    sums: [i16; 3],
    rng: Rng,
}

impl Wanderer {
    pub fn new(patterns: &[[i32; 3]], seed: u64) -> Self {
        let coins = patterns.len();
        let mut rng = Rng::new(seed, 0);
        let mut weights: Lanes = std::array::from_fn(|coin| coin as i16 + 1);
        rng.shuffle(&mut weights[..coins]);
        let side =
            |row: usize, coin: usize| patterns.get(coin).map_or(0, |signs| signs[row] as i16);
        let sides: [Lanes; 3] =
            std::array::from_fn(|row| std::array::from_fn(|coin| side(row, coin)));
        let sums =
            sides.map(|sides| sides.iter().zip(weights).map(|(side, weight)| side * weight).sum());
        Self { coins, sides, weights, sums, rng }
    }

    /// Whether it comes upon two labellings whose row sums have these signs.
    pub fn finds_two(&mut self, outcome: [i32; 3]) -> bool {
        finds_two(self, outcome)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn finds_two(wanderer: &mut Wanderer, outcome: [i32; 3]) -> bool {
    let Wanderer { coins, sides, weights, sums, rng } = wanderer;
    let lowest = outcome.map(|sign| if sign < 0 { -999 } else { sign as i16 });
    let highest = outcome.map(|sign| if sign > 0 { 999 } else { sign as i16 });
    let miss = |row: usize, sum: i16| {
        sum.wrapping_sub(sum.max(lowest[row]).min(highest[row])).unsigned_abs()
    };
    let mut missed: u16 = (0..3).map(|row| miss(row, sums[row])).sum();
    let mut first = None;
    for _ in 0..MOVES {
        let dice = rng.next();
        let coin = ((dice & 0xffff) as usize * *coins) >> 16;
        let (shuffle, leeway) = ((dice >> 16) as u16 % LANES as u16, 1 + (dice >> 62) as u16);
        // The miss goes in the high bits, and the lane, scrambled to break ties, in the low ones.
        let mut best = u16::MAX;
        for other in 0..LANES {
            let gain = weights[other].wrapping_sub(weights[coin]);
            let mut total = 0_u16;
            for row in 0..3 {
                let change = gain.wrapping_mul(sides[row][coin].wrapping_sub(sides[row][other]));
                total = total.wrapping_add(miss(row, sums[row].wrapping_add(change)));
            }
            let is_swap = (other as i16) < *coins as i16 && gain != 0;
            best = best.min(if is_swap { total << 5 | (other as u16 ^ shuffle) } else { u16::MAX });
        }
        if best >> 5 > missed + leeway {
            continue;
        }
        let other = usize::from((best ^ shuffle) % LANES as u16);
        let gain = weights[other] - weights[coin];
        (0..3).for_each(|row| sums[row] += gain * (sides[row][coin] - sides[row][other]));
        weights.swap(coin, other);
        missed = best >> 5;
        if missed == 0 && *first.get_or_insert(*weights) != *weights {
            return true;
        }
    }
    false
}
