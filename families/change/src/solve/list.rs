//! Lists every payment, those with most of the largest coin first.
//!
//! A depth-first search takes one handful at a time, each of a smaller coin than the last. It
//! turns back where the remaining coins share a divisor that the rest of the amount lacks.

use dashu_base::Gcd;
use munchhausen_core::Run;
use munchhausen_core::family::Sink;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::super::{Handful, Payment, show};

struct Lister<'a, 'sink> {
    coins: &'a [u64],
    /// The common divisor of each coin and all smaller ones.
    divisors: Vec<u64>,
    payment: Payment,
    listed: u64,
    steps: u64,
    run: &'a Run,
    sink: &'a mut Sink<'sink>,
}

/// Returns how many there are.
pub(super) fn all(amount: u64, coins: &[u64], run: &Run, sink: &mut Sink<'_>) -> Result<u64, Stop> {
    sink.begin();
    let divisors = coins.iter().scan(0, |divisor: &mut u64, &coin| {
        *divisor = coin.gcd(*divisor);
        Some(*divisor)
    });
    let divisors = divisors.collect();
    let mut lister = Lister { coins, divisors, payment: vec![], listed: 0, steps: 0, run, sink };
    lister.pay(amount, coins.len())?;
    Ok(lister.listed)
}

impl Lister<'_, '_> {
    /// Pays `amount` in every way with the smallest `kinds` of coin.
    fn pay(&mut self, amount: u64, kinds: usize) -> Result<(), Stop> {
        self.run.poll(self.steps)?;
        self.steps += 1;
        if amount == 0 {
            self.listed += 1;
            self.sink.emit(&show::spelled(&self.payment), || &self.payment);
        }
        for kind in (0..self.coins[..kinds].partition_point(|&coin| coin <= amount)).rev() {
            if !amount.is_multiple_of(self.divisors[kind]) {
                break;
            }
            let coin = self.coins[kind];
            let most = amount / coin;
            let least = if kind == 0 { most } else { 1 };
            for count in (least..=most).rev() {
                self.payment.push(Handful { coin, count: Big::of(count) });
                self.pay(amount - count * coin, kind)?;
                self.payment.pop();
            }
        }
        Ok(())
    }
}
