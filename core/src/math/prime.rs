//! Arithmetic modulo a prime that is drawn afresh, so that no answer can be made to suit it.
//!
//! A false number passes for the true one only if the prime divides their difference. Of the 5·10^16
//! primes of 62 bits, at most 55,000 divide a difference of a million digits. Of the 5·10^7 primes
//! of 31 bits, at most eight divide one of 256 bits.

use std::hash::{BuildHasher, RandomState};

use dashu_int::IBig;

use super::Big;

#[derive(Clone, Copy)]
pub struct Prime(pub u64);

impl Prime {
    /// For numbers of up to a million digits, and what to say of it.
    pub fn large() -> (Self, &'static str) {
        (Self::random(62), "modulo a random prime, which lets one error in 10^11 pass")
    }

    /// For numbers below 2^256. The sum of two remainders fits a `u32`.
    pub fn small() -> (Self, &'static str) {
        (Self::random(31), "modulo a random prime, which lets one error in 10^6 pass")
    }

    fn random(bits: u32) -> Self {
        let (dice, now) = (RandomState::new(), web_time::SystemTime::now());
        let odd = |turn: u64| Self(dice.hash_one((now, turn)) >> (64 - bits) | 1 << (bits - 1) | 1);
        (0..).map(odd).find(|number| number.is_prime()).expect("primes abound")
    }

    /// Miller and Rabin's test. With these bases it is exact for odd numbers from 39 to 2^64.
    fn is_prime(self) -> bool {
        let (last, twos) = (self.0 - 1, (self.0 - 1).trailing_zeros());
        [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].into_iter().all(|base| {
            let root = self.power(base, last >> twos);
            let squares = std::iter::successors(Some(root), |&it| Some(self.times(it, it)));
            root == 1 || squares.take(twos as usize).any(|square| square == last)
        })
    }

    pub fn of(self, Big(number): &Big) -> u64 {
        (number % IBig::from(self.0) + self.0) % self.0
    }

    #[inline]
    pub fn plus(self, one: u64, other: u64) -> u64 {
        (one + other).min((one + other).wrapping_sub(self.0))
    }

    #[inline]
    pub fn minus(self, one: u64, other: u64) -> u64 {
        self.plus(one, self.0 - other)
    }

    #[inline]
    pub fn times(self, one: u64, other: u64) -> u64 {
        (u128::from(one) * u128::from(other) % u128::from(self.0)) as u64
    }

    pub fn power(self, base: u64, exponent: u64) -> u64 {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, |power, bit| {
            self.times(self.times(power, power), if exponent >> bit & 1 == 1 { base } else { 1 })
        })
    }

    pub fn inverse(self, number: u64) -> u64 {
        self.power(number, self.0 - 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_agrees_with_trial_division() {
        // The last two pass the test for many of its bases.
        for number in (39..3000).step_by(2).chain([3_215_031_751, 3_825_123_056_546_413_051]) {
            let is_prime = (3..=u64::isqrt(number)).all(|factor| number % factor != 0);
            assert_eq!(Prime(number).is_prime(), is_prime, "{number}");
        }
    }

    #[test]
    fn each_draw_is_new() {
        let [one, other] = [(); 2].map(|()| Prime::large().0);
        assert!(one.0 != other.0 && one.0.ilog2() == 61);
        assert_eq!(one.times(one.of(&Big::of(-7)), one.inverse(7)), one.0 - 1);
    }
}
