//! The fewest coins and the largest unpayable amount, by working up through the amounts.

use std::collections::BTreeSet;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::table;

const UNPAYABLE: u64 = u64::MAX;
const BYTES_PER_WAITING_AMOUNT: u64 = 40;

/// The usual table, of which only the last `largest` entries are kept, since they decide the next.
/// Once all of them are one coin more than those before, that goes on for ever.
pub(super) fn fewest(amount: &UBig, coins: &[u64], run: &Run) -> Result<Option<UBig>, Stop> {
    let largest = coins.last().copied().unwrap_or(1);
    let (mut window, _memory) = table(largest, UNPAYABLE, run)?;
    window[0] = 0;
    let slot = |amount: u64| (amount % largest) as usize;
    let last = u64::try_from(amount).unwrap_or(u64::MAX);
    let (mut reached, mut streak) = (0, 0);
    while reached < last && streak < largest {
        run.poll_costly(reached, coins.len())?;
        reached += 1;
        let before =
            coins.iter().filter_map(|&coin| Some(window[slot(reached.checked_sub(coin)?)]));
        let best = before.min().unwrap_or(UNPAYABLE).saturating_add(1);
        let replaced = std::mem::replace(&mut window[slot(reached)], best);
        streak = if best == replaced.saturating_add(1) { streak + 1 } else { 0 };
    }
    let best = window[slot(amount % largest)];
    Ok((best != UNPAYABLE).then(|| (amount - reached + (largest - 1)) / largest + best))
}

/// Meets the payable amounts in rising order, and goes on only from the first with each remainder.
/// The coins have no common divisor, and none is 1.
pub(super) fn largest_unpayable(coins: &[u64], run: &Run) -> Result<u128, Stop> {
    let smallest = u128::from(coins[0]);
    let slot = |amount: u128| (amount % smallest) as usize;
    let (mut least, _memory) = table(coins[0], u128::MAX, run)?;
    let _waiting = run.reserve(coins[0] * BYTES_PER_WAITING_AMOUNT)?;
    least[0] = 0;
    let (mut waiting, mut last) = (BTreeSet::from([0]), 0);
    while let Some(amount) = waiting.pop_first() {
        run.check()?;
        last = amount;
        for next in coins.iter().map(|&coin| amount + u128::from(coin)) {
            if next < least[slot(next)] {
                waiting.remove(&std::mem::replace(&mut least[slot(next)], next));
                waiting.insert(next);
            }
        }
    }
    Ok(last - smallest)
}
