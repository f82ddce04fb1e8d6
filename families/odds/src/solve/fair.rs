//! Fair coins. The first player's heads and the second's tails are one throw of all the coins, so
//! the ties are one binomial coefficient, and the losses are the sum of those before it.
//!
//! That sum is taken from the end of the row or, by symmetry, from its middle, whichever is nearer.

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

/// How many numbers of the full length are alive during the last products.
const LONG_NUMBERS: u64 = 16;

pub(super) fn ties_and_losses(more: u32, fewer: u32, run: &Run) -> Result<(IBig, IBig), Stop> {
    let (all, to_middle) = (more + fewer, (more - fewer).div_ceil(2));
    let bits = u64::from(all) + u64::from(fewer.min(to_middle)) * u64::from((all | 1).ilog2() + 1);
    let _memory = run.reserve(u64::from(all) + bits / 8 * LONG_NUMBERS)?;
    let ties = product(&prime_powers(all, fewer), run)?;
    let losses = if fewer <= to_middle {
        let Series { sum, bottom, .. } = Series::of(all, 0, fewer, run)?;
        sum / bottom
    } else {
        let Series { sum, next, bottom } = Series::of(all, fewer, fewer + to_middle, run)?;
        let between = (2_u8 * sum + next * u8::from(all.is_multiple_of(2))) * &ties / bottom;
        ((UBig::ONE << all as usize) - between) / 2_u8
    };
    Ok((ties.into(), losses.into()))
}

/// The factors of C(all, chosen), by Legendre's formula, packed into words.
fn prime_powers(all: u32, chosen: u32) -> Vec<u64> {
    let (mut is_struck, mut words) = (vec![false; all as usize + 1], vec![1_u64]);
    for prime in 2..=all {
        if is_struck[prime as usize] || prime > 2 && prime.is_multiple_of(2) {
            continue;
        }
        let multiples = (prime.saturating_mul(prime)..=all).step_by(2 * prime as usize);
        multiples.for_each(|multiple| is_struck[multiple as usize] = true);
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        let carries =
            powers.take_while(|&power| power <= all).filter(|power| chosen % power > all % power);
        let (factor, last) = (u64::from(prime).pow(carries.count() as u32), words.len() - 1);
        match words[last].checked_mul(factor) {
            Some(word) => words[last] = word,
            None => words.push(factor),
        }
    }
    words
}

fn product(words: &[u64], run: &Run) -> Result<UBig, Stop> {
    if words.len() <= 16 {
        return Ok(words.iter().map(|&word| UBig::from(word)).product());
    }
    run.check()?;
    let (early, late) = words.split_at(words.len() / 2);
    let (early, late) = rayon::join(|| product(early, run), || product(late, run));
    Ok(early? * late?)
}

/// Over `bottom`, and in units of the first: the sum of a run of coefficients, and the one after it.
struct Series {
    sum: UBig,
    next: UBig,
    bottom: UBig,
}

impl Series {
    fn of(all: u32, from: u32, to: u32, run: &Run) -> Result<Self, Stop> {
        if to - from <= 32 {
            let none = Self { sum: UBig::ZERO, next: UBig::ONE, bottom: UBig::ONE };
            return Ok((from..to).fold(none, |Self { sum, next, bottom }, j| Self {
                sum: (sum + &next) * (j + 1),
                next: next * (all - j),
                bottom: bottom * (j + 1),
            }));
        }
        let middle = from.midpoint(to);
        let (early, late) =
            rayon::join(|| Self::of(all, from, middle, run), || Self::of(all, middle, to, run));
        let (early, late) = (early?, late?);
        run.check()?;
        Ok(Self {
            sum: early.sum * &late.bottom + &early.next * late.sum,
            next: early.next * late.next,
            bottom: early.bottom * late.bottom,
        })
    }
}
