//! The number of payments modulo a prime, by adding up in columns.
//!
//! Write how many there are of each coin in binary. In each column a coin is then taken once or not
//! at all, and with the carry they must give the amount's digit. A carry stays below the sum of the
//! coins, and below what is left of the amount.

use dashu_base::BitTest;
use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::math::Prime;
use munchhausen_core::run::Stop;

use super::super::table;

pub(super) fn ways(amount: &UBig, coins: &[u64], prime: Prime, run: &Run) -> Result<u64, Stop> {
    let (mut by_carry, columns) = (vec![1], amount.bit_len());
    for column in 0..columns {
        run.progress("adding up in columns", column as u64, Some(columns as u64));
        let room = u64::try_from((amount >> column) + 1_u8).unwrap_or(u64::MAX);
        let fitting = || coins.iter().copied().filter(|&coin| coin < room);
        let most = fitting().fold(by_carry.len() as u64, u64::saturating_add).min(room);
        let (mut by_sum, _memory) = table(most, 0, run)?;
        let mut length = by_carry.len();
        by_sum[..length].copy_from_slice(&by_carry);
        for coin in fitting().map(|coin| coin as usize) {
            run.check()?;
            length = by_sum.len().min(length + coin);
            for sum in (coin..length).rev() {
                by_sum[sum] = prime.plus(by_sum[sum], by_sum[sum - coin]);
            }
        }
        by_carry = by_sum.into_iter().skip(amount.bit(column).into()).step_by(2).collect();
    }
    Ok(by_carry.first().copied().unwrap_or(0))
}
