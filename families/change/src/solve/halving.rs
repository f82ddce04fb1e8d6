//! Counts the payments by halving the generating function.
//!
//! The count is the coefficient of x^amount in P(x) / ∏(1 - x^coin), with P = 1 at first.
//! Multiplying above and below by 1 + x^coin for each odd coin leaves only even powers below. Then
//! only the terms of P with the amount's parity matter, and every exponent can be halved.
//! P never grows past the sum of the coins or the amount, so each binary digit of the amount costs
//! about coins × that many additions.

use dashu_base::BitTest;
use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::table;

pub(super) fn count(mut amount: UBig, mut coins: Vec<u64>, run: &Run) -> Result<UBig, Stop> {
    let halvings = amount.bit_len() as u64;
    let mut numerator = vec![UBig::ONE];
    for done in 0..halvings {
        let highest_power = u64::try_from(&amount).unwrap_or(u64::MAX);
        coins.retain(|&coin| coin <= highest_power);
        let odd_coins = || coins.iter().copied().filter(|coin| coin % 2 == 1);
        let degree = odd_coins().fold(numerator.len() as u64, u64::saturating_add);
        let length = degree.min(highest_power.saturating_add(1));

        let bits = numerator.iter().map(UBig::bit_len).max().unwrap_or(0) + odd_coins().count();
        let _digits = run.reserve(length.saturating_mul(bits as u64 / 8))?;
        let (mut product, _terms) = table(length, UBig::ZERO, run)?;
        let mut used = numerator.len();
        product.iter_mut().zip(numerator).for_each(|(term, old)| *term = old);
        for coin in odd_coins() {
            run.progress("halving the amount", done, Some(halvings));
            used = product.len().min(used + coin as usize);
            multiply(&mut product[..used], coin as usize, run)?;
        }

        numerator = product.into_iter().skip(usize::from(amount.bit(0))).step_by(2).collect();
        coins.iter_mut().filter(|coin| **coin % 2 == 0).for_each(|coin| *coin /= 2);
        amount >>= 1;
    }
    Ok(numerator.into_iter().next().unwrap_or_default())
}

/// Multiplies by 1 + x^coin, and drops the terms that do not fit.
fn multiply(terms: &mut [UBig], coin: usize, run: &Run) -> Result<(), Stop> {
    for power in (coin..terms.len()).rev() {
        run.poll((power - coin) as u64)?;
        let (lower, higher) = terms.split_at_mut(power);
        higher[0] += &lower[power - coin];
    }
    Ok(())
}
