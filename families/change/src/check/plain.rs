//! The fewest coins and the largest unpayable amount, by working up through the amounts.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::{Reservation, Stop};
use rustc_hash::FxHashMap;

use super::super::table;

const UNPAYABLE: u64 = u64::MAX;
const BYTES_PER_WAITING_AMOUNT: u64 = 40;

/// A table is filled where it ends within about so many steps.
const MOST_TABLE_STEPS: u128 = 1 << 30;

pub(super) fn fewest(amount: &UBig, coins: &[u64], run: &Run) -> Result<Option<UBig>, Stop> {
    let largest = u128::from(coins.last().copied().unwrap_or(1));
    let entries = u128::try_from(amount).unwrap_or(u128::MAX).min(largest * largest);
    if entries.saturating_mul(coins.len() as u128) <= MOST_TABLE_STEPS {
        by_table(amount, coins, run)
    } else {
        by_shortfall(amount, coins, run)
    }
}

/// A payment has as many coins as the largest would need for the amount and the *shortfall* of its
/// smaller ones. So meet the shortfalls in rising order, each with the fewest coins that make it,
/// until one fits. A remainder is worth meeting again only with less of the amount used.
fn by_shortfall(amount: &UBig, coins: &[u64], run: &Run) -> Result<Option<UBig>, Stop> {
    let (largest, smaller) = (coins[coins.len() - 1], &coins[..coins.len() - 1]);
    let (wanted, most) = (amount % largest, u128::try_from(amount).unwrap_or(u128::MAX));
    // Fewer smaller coins than there are remainders will do, so a large amount is never used up.
    let is_ample = most / u128::from(largest) >= largest.into();
    let (mut waiting, mut memory) = (BTreeMap::from([(0_u128, 0_u64)]), Reservation::default());
    let mut least_used = FxHashMap::<u64, u128>::default();
    let used = |shortfall: u128, count: u64| u128::from(count) * u128::from(largest) - shortfall;
    let mut steps = 0;
    while let Some((shortfall, count)) = waiting.pop_first() {
        run.poll_costly(steps, smaller.len())?;
        steps += 1;
        let paid = used(shortfall, count);
        let remainder = (paid % u128::from(largest)) as u64;
        if remainder == wanted {
            return Ok(Some((amount + shortfall) / largest));
        }
        let is_idle = |known: &u128| is_ample || *known <= paid;
        if least_used.get(&remainder).is_some_and(is_idle) {
            continue;
        }
        least_used.insert(remainder, paid);
        memory.grow_to(
            2 * (waiting.len() + least_used.len()) as u64 * BYTES_PER_WAITING_AMOUNT,
            run,
        )?;
        for &coin in smaller.iter().take_while(|&&coin| paid + u128::from(coin) <= most) {
            if !least_used.get(&((remainder + coin) % largest)).is_some_and(is_idle) {
                let fewest =
                    waiting.entry(shortfall + u128::from(largest - coin)).or_insert(u64::MAX);
                *fewest = (count + 1).min(*fewest);
            }
        }
    }
    Ok(None)
}

/// The usual table, of which only the last `largest` entries are kept, since they decide the next.
/// Once all of them are one coin more than those before, that goes on for ever.
fn by_table(amount: &UBig, coins: &[u64], run: &Run) -> Result<Option<UBig>, Stop> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortfalls_agree_with_the_table() {
        let run = Run::new();
        for coins in [&[7][..], &[1, 10, 11], &[6, 9, 20], &[4, 17, 18, 23], &[2, 3, 19, 22]] {
            for amount in (0..700_u32).map(UBig::from) {
                let found = by_shortfall(&amount, coins, &run);
                assert_eq!(found, by_table(&amount, coins, &run), "{amount} in {coins:?}");
            }
        }
    }
}
