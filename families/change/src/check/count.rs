//! The number of payments, by the cheaper of two textbook methods.
//!
//! With k coins, the counts for amounts that are a common multiple of the coins apart lie on a
//! polynomial of degree below k, so the usual table is needed for only k of them. Where that
//! multiple is large, the counts' linear recurrence is advanced by repeated squaring instead.

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::super::table;

/// The count, and the name of the method.
pub(super) fn ways(amount: &UBig, coins: &[u64], run: &Run) -> Result<(IBig, &'static str), Stop> {
    if coins.is_empty() {
        return Ok((u8::from(amount.is_zero()).into(), "having no coin small enough"));
    }
    // Past the amount, the period's exact value no longer matters.
    let period = coins.iter().fold(UBig::ONE, |period, &coin| {
        if period > *amount { period } else { &period * (coin / coin.gcd(&period % coin)) }
    });
    let last = (amount % &period + &period * (coins.len() - 1)).min(amount.clone());
    let order: u64 = coins.iter().sum();
    if &last * coins.len() > UBig::from(order).sqr() * amount.bit_len() * 4u8 {
        return Ok((by_recurrence(amount, coins, run)?, "the linear recurrence"));
    }
    let stride = u64::try_from(&period).unwrap_or(u64::MAX);
    let mut counts = tabulate(u64::try_from(&last).unwrap_or(u64::MAX), stride, coins, run)?;
    if last == *amount {
        return Ok((counts.pop().unwrap_or_default(), "a table of all smaller amounts"));
    }
    Ok((extrapolate(counts, (amount / period).into(), run)?, "a polynomial through a table"))
}

/// The counts for `last` and for every `stride`-th amount below it, in rising order. The ways with
/// a coin are those without it, and those for the amount that is one such coin less.
fn tabulate(last: u64, stride: u64, coins: &[u64], run: &Run) -> Result<Vec<IBig>, Stop> {
    let (largest, smaller) = (coins[coins.len() - 1], &coins[..coins.len() - 1]);
    let rings = smaller.iter().map(|&coin| table(coin.min(last - coin + 1), UBig::ZERO, run));
    let mut rings = rings.collect::<Result<Vec<_>, _>>()?;
    let entries: u64 = rings.iter().map(|(ring, _)| ring.len() as u64).sum();
    let mut digits = Vec::new();
    let (mut with_largest, mut counts) = (UBig::ZERO, Vec::new());
    for amount in 0..=last {
        run.poll_costly(amount, coins.len())?;
        let mut ways = UBig::from(amount == 0);
        for ((ring, _), coin) in rings.iter_mut().zip(smaller) {
            // A ring has no slot for a count that will never be read again.
            if let Some(slot) = ring.get_mut((amount % coin) as usize) {
                ways += &*slot;
                slot.clone_from(&ways);
            }
        }
        while digits.len() < ways.bit_len() / 64 {
            digits.push(run.reserve(entries * 8)?);
        }
        if (last - amount).is_multiple_of(largest) {
            with_largest += ways;
        }
        if (last - amount).is_multiple_of(stride) {
            counts.push(with_largest.clone().into());
        }
    }
    Ok(counts)
}

/// Newton's formula for the polynomial that has `values` at 0, 1, 2, ….
fn extrapolate(mut values: Vec<IBig>, at: IBig, run: &Run) -> Result<IBig, Stop> {
    let (mut sum, mut binomial) = (IBig::ZERO, IBig::ONE);
    for degree in 0..values.len() {
        run.check()?;
        sum += &values[0] * &binomial;
        binomial = binomial * (&at - degree) / (degree + 1);
        values = values.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
    }
    Ok(sum)
}

/// The counts obey the recurrence whose polynomial is ∏(x^coin - 1). So x^amount, reduced by that
/// polynomial, says how to combine the first few counts into the one that is wanted.
fn by_recurrence(amount: &UBig, coins: &[u64], run: &Run) -> Result<IBig, Stop> {
    let order: u64 = coins.iter().sum();
    let (mut modulus, _memory) = table(order + 1, IBig::ZERO, run)?;
    let (mut first_counts, _more) = table(order, IBig::ZERO, run)?;
    let order = first_counts.len();
    (modulus[0], first_counts[0]) = (IBig::ONE, IBig::ONE);
    for coin in coins.iter().map(|&coin| coin as usize) {
        run.check()?;
        for power in (0..=order).rev() {
            let shifted = power.checked_sub(coin).map_or(IBig::ZERO, |low| modulus[low].clone());
            modulus[power] = shifted - &modulus[power];
        }
        for amount in coin..order {
            first_counts[amount] = &first_counts[amount] + &first_counts[amount - coin];
        }
    }

    let mut power = vec![IBig::ONE];
    for bit in (0..amount.bit_len()).rev() {
        let bytes = power.iter().map(|term| term.bit_len() as u64 / 8).max().unwrap_or(0);
        let _digits = run.reserve(5 * bytes * order as u64)?;
        let (mut square, _terms) = table(2 * power.len() as u64, IBig::ZERO, run)?;
        for (degree, term) in power.iter().enumerate() {
            add_multiple(&mut square[degree + usize::from(amount.bit(bit))..], term, &power, run)?;
        }
        for degree in (order..square.len()).rev() {
            let excess = -&square[degree];
            add_multiple(&mut square[degree - order..], &excess, &modulus, run)?;
        }
        square.truncate(order);
        power = square;
    }
    Ok(power.iter().zip(&first_counts).map(|(weight, count)| weight * count).sum())
}

fn add_multiple(sums: &mut [IBig], factor: &IBig, terms: &[IBig], run: &Run) -> Result<(), Stop> {
    run.check()?;
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
    Ok(())
}
