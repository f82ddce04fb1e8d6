//! The largest amount that cannot be paid, by Böcker and Lipták's round robin.
//!
//! For each remainder on division by the smallest coin, keep the least amount that can be paid:
//! all larger ones with that remainder follow by adding the smallest coin. A further coin links
//! the remainders in cycles, and two laps of a cycle carry its best entry all the way round.
//! That is coins × smallest steps. Two or three coins need only a formula.

use dashu_base::Gcd;
use munchhausen_core::Run;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::super::{MOST_REMAINDERS_SHOWN, Outcome, Payment, Proof, common_divisor, table};
use super::{gathered, three};

pub(super) fn outcome(coins: &[u64], proof: &mut Proof, run: &Run) -> Result<Outcome, Stop> {
    let smallest = coins[0];
    if smallest == 1 || common_divisor(coins) > 1 {
        return Ok(Outcome::Impossible);
    }
    let is_shown = smallest <= MOST_REMAINDERS_SHOWN;
    if let (&[a, b] | &[a, b, _], false) = (coins, is_shown) {
        let largest = three::frobenius([a, b, coins[coins.len() - 1]].map(i128::from));
        return Ok(Outcome::Unpayable { largest: Big::of(largest) });
    }

    let (mut least, _memory) = table(smallest, u128::MAX, run)?;
    least[0] = 0;
    for (done, &coin) in (0..).zip(&coins[1..]) {
        run.progress("adding coins", done, Some(coins.len() as u64 - 1));
        add_coin(&mut least, coin, run)?;
    }
    if is_shown {
        proof.least_payments = least.iter().map(|&amount| payment(amount, &least, coins)).collect();
    }
    let last_to_start = least.into_iter().max().unwrap_or_default();
    Ok(Outcome::Unpayable { largest: Big::of(last_to_start - u128::from(smallest)) })
}

fn add_coin(least: &mut [u128], coin: u64, run: &Run) -> Result<(), Stop> {
    let remainders = least.len();
    let stride = (coin % remainders as u64) as usize;
    let cycles = remainders.gcd(stride);
    let mut steps = 0usize;
    for start in 0..cycles {
        let (mut remainder, mut amount) = (start, u128::MAX);
        for _ in 0..2 * (remainders / cycles) {
            run.poll(steps as u64)?;
            steps += 1;
            remainder += stride;
            remainder -= if remainder >= remainders { remainders } else { 0 };
            amount = amount.saturating_add(coin.into()).min(least[remainder]);
            least[remainder] = amount;
        }
    }
    Ok(())
}

/// A least amount without one of its coins is again a least amount, which leads back to 0.
fn payment(mut amount: u128, least: &[u128], coins: &[u64]) -> Payment {
    let is_least = |amount: u128| least[(amount % least.len() as u128) as usize] == amount;
    let mut used = Vec::new();
    for &coin in coins.iter().rev() {
        while let Some(rest) = amount.checked_sub(coin.into()).filter(|&rest| is_least(rest)) {
            used.push(coin);
            amount = rest;
        }
    }
    gathered(used)
}
