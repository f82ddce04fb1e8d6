//! A few coins of any size: tries each number of the largest, down to three coins, which need no
//! search. A table would have an entry for each unit of a coin's value.

use dashu_base::BitTest;
use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::super::{Handful, Payment};
use super::{halving, partitions, three};

/// With more coins than this, the tables are the better way.
const FEW: usize = 8;
/// About how many steps in a table take as long as settling three coins.
const STEPS_FOR_THREE: f64 = 300.0;

/// By halving, unless another way is quicker.
pub(super) fn count(amount: UBig, coins: &[u64], run: &Run) -> Result<IBig, Stop> {
    let coins = &coins[..coins.partition_point(|&coin| amount >= coin.into())];
    match coins {
        _ if amount == coins.len().into() => partitions::count(coins.len(), run).map(IBig::from),
        [_, _] | [_, _, _] => Ok(three::count(&amount, coins)),
        [smaller @ .., largest] if by_loops(&amount, coins) < by_halving(&amount, coins) => (0
            ..=u64::try_from(&amount / *largest).unwrap_or(u64::MAX))
            .try_fold(IBig::ZERO, |sum, taken| {
                run.poll_costly(taken, 64)?;
                Ok(sum + count(&amount - UBig::from(taken) * *largest, smaller, run)?)
            }),
        _ => halving::count(amount, coins.to_vec(), run).map(IBig::from),
    }
}

fn by_halving(amount: &UBig, coins: &[u64]) -> f64 {
    let sum: f64 = coins.iter().map(|&coin| coin as f64).sum();
    sum.min(amount.to_f64().value()) * (coins.len() * amount.bit_len()) as f64
}

/// The steps if the largest coins, as many as is best, are taken in loops.
fn by_loops(amount: &UBig, coins: &[u64]) -> f64 {
    let (mut rounds, mut least) = (1.0, f64::INFINITY);
    for left in (3..coins.len()).rev().take(FEW) {
        rounds *= amount.to_f64().value() / coins[left] as f64 + 1.0;
        least = least.min(
            rounds * if left == 3 { STEPS_FOR_THREE } else { by_halving(amount, &coins[..left]) },
        );
    }
    least
}

/// The payment in the fewest coins, if there is one. `None` once a table would have been quicker.
pub(super) fn fewest(
    amount: &UBig,
    coins: &[u64],
    run: &Run,
) -> Result<Option<Option<Payment>>, Stop> {
    let (Some(&largest), ..=FEW) = (coins.last(), coins.len()) else { return Ok(None) };
    // The best payment has fewer smaller coins than there are remainders on division by the largest.
    let sure = (amount / largest).max(largest.into()) - largest;
    let rest = i128::try_from(amount - &sure * largest).expect("it is about a coin squared");
    // A coin may stand for two or three.
    let padding = std::iter::repeat_n(&coins[0], 3_usize.saturating_sub(coins.len()));
    let values = Vec::from_iter(padding.chain(coins).map(|&coin| i128::from(coin)));
    let mut search =
        Fewest { counts: vec![0; values.len()], best: None, steps_left: 1 + largest / 4, run };
    if !search.pay(rest, &values, 0)? {
        return Ok(None);
    }
    let handful = |counts: &[i128], coin: u64| {
        let own = values.iter().zip(counts).filter(|(value, _)| **value == coin.into());
        let count = IBig::from(own.map(|(_, count)| count).sum::<i128>());
        Handful { coin, count: Big(count + &sure * u8::from(coin == largest)) }
    };
    Ok(Some(search.best.map(|(_, counts)| {
        let handfuls = coins.iter().rev().map(|&coin| handful(&counts, coin));
        handfuls.filter(|handful| !handful.count.0.is_zero()).collect()
    })))
}

struct Fewest<'a> {
    counts: Vec<i128>,
    best: Option<(i128, Vec<i128>)>,
    steps_left: u64,
    run: &'a Run,
}

impl Fewest<'_> {
    /// Whether the steps lasted.
    fn pay(&mut self, amount: i128, coins: &[i128], used: i128) -> Result<bool, Stop> {
        let is_better =
            |best: &Option<(i128, _)>, used: i128| best.as_ref().is_none_or(|best| used < best.0);
        if let &[a, b, c] = coins {
            if let Some(counts) = three::fewest(amount, [a, b, c])
                && let used = used + counts.iter().sum::<i128>()
                && is_better(&self.best, used)
            {
                self.counts[..3].copy_from_slice(&counts);
                self.best = Some((used, self.counts.clone()));
            }
            return Ok(true);
        }
        let (smaller, coin) = (&coins[..coins.len() - 1], coins[coins.len() - 1]);
        let next = smaller[smaller.len() - 1];
        let divisor = smaller.iter().copied().fold(0, munchhausen_core::math::gcd);
        let Some((least, step)) = three::solving(coin, amount, divisor) else { return Ok(true) };
        for turn in (0..=(amount / coin - least).div_euclid(step)).rev() {
            let (count, rest) = (least + turn * step, amount - (least + turn * step) * coin);
            if !is_better(&self.best, used + count + (rest + next - 1) / next) {
                break;
            }
            self.run.poll_costly(self.steps_left, 64)?;
            self.counts[smaller.len()] = count;
            self.steps_left = self.steps_left.saturating_sub(1);
            if self.steps_left == 0 || !self.pay(rest, smaller, used + count)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
