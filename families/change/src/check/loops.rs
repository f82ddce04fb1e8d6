//! For a few large coins: tries each number of all but the two smallest, from the most down.
//! The payments in those two lie evenly along a line, and the first of them is found by an inverse.

use dashu_base::ExtendedGcd;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

const MOST_COINS: usize = 8;

pub(super) struct Loops<'a> {
    /// The two smallest over their common divisor, and the inverse of the first modulo the second.
    pair: (u128, u128, u128),
    divisor: u128,
    larger: &'a [u64],
    smaller_than: &'a [u64],
    steps_left: u64,
    run: &'a Run,
}

impl<'a> Loops<'a> {
    /// Its answers are `None` after `steps`.
    pub fn new(coins: &'a [u64], steps: u64, run: &'a Run) -> Option<Self> {
        let (&[a, b, ref larger @ ..], ..=MOST_COINS) = (coins, coins.len()) else { return None };
        let (divisor, inverse, _) = a.gcd_ext(b);
        let (a, b) = (a / divisor, b / divisor);
        let pair = (a.into(), b.into(), inverse.rem_euclid(b as i64) as u128);
        Some(Self {
            pair,
            divisor: divisor.into(),
            larger,
            smaller_than: &coins[1..],
            steps_left: steps,
            run,
        })
    }

    /// How many payments the two smallest make, and the fewest coins in one.
    fn line(&self, amount: u128) -> Option<(u128, u128)> {
        let ((a, b, inverse), units) = (self.pair, amount / self.divisor);
        let of_a = units % b * inverse % b;
        let of_b = units.checked_sub(of_a * a).filter(|_| amount.is_multiple_of(self.divisor))? / b;
        Some((of_b / a + 1, of_a + of_b))
    }

    fn step(&mut self) -> Result<bool, Stop> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.run.poll(self.steps_left).map(|()| self.steps_left > 0)
    }

    pub fn ways(&mut self, amount: u64) -> Result<Option<u128>, Stop> {
        self.ways_in(amount.into(), self.larger.len())
    }

    fn ways_in(&mut self, amount: u128, kinds: usize) -> Result<Option<u128>, Stop> {
        let Some(kind) = kinds.checked_sub(1) else {
            return Ok(self.step()?.then(|| self.line(amount).map_or(0, |line| line.0)));
        };
        let (coin, mut ways) = (u128::from(self.larger[kind]), 0);
        for count in 0..=amount / coin {
            let Some(more) = self.ways_in(amount - count * coin, kind)? else { return Ok(None) };
            ways += more;
        }
        Ok(Some(ways))
    }

    /// Whether the amount can be paid in fewer coins than `limit`.
    pub fn pays_in_under(&mut self, limit: u128, amount: u128) -> Result<Option<bool>, Stop> {
        self.pays_in(limit, amount, self.larger.len())
    }

    fn pays_in(&mut self, limit: u128, amount: u128, kinds: usize) -> Result<Option<bool>, Stop> {
        let Some(kind) = kinds.checked_sub(1) else {
            return Ok(self.step()?.then(|| self.line(amount).is_some_and(|line| line.1 < limit)));
        };
        let (coin, next) = (u128::from(self.larger[kind]), u128::from(self.smaller_than[kind]));
        for count in (0..=amount / coin).rev() {
            let rest = amount - count * coin;
            if count + rest.div_ceil(next) >= limit {
                break;
            }
            let pays = self.pays_in(limit - count, rest, kind)?;
            if pays != Some(false) {
                return Ok(pays);
            }
        }
        Ok(Some(false))
    }
}

/// Rødseth's formula for three coins, a step of its continued fraction at a time.
pub(super) fn largest_unpayable([a, b, c]: [u64; 3], run: &Run) -> Result<i128, Stop> {
    let (divisor, _, inverse) = a.gcd_ext(b);
    let [a, b, c, divisor] = [a / divisor, b / divisor, c, divisor].map(i128::from);
    let (mut last, mut next) = ((a, 0), ((c * i128::from(inverse)).rem_euclid(a), 1));
    for step in 0.. {
        if b * next.0 <= c * next.1 {
            break;
        }
        run.poll(step)?;
        let quotient = (last.0 + next.0 - 1) / next.0;
        (last, next) = (next, (quotient * next.0 - last.0, quotient * next.1 - last.1));
    }
    let reduced = b * (last.0 - 1) + c * (next.1 - 1) - (b * next.0).min(c * last.1) - a;
    Ok(divisor * reduced + (divisor - 1) * c)
}
