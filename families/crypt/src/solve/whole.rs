//! The integers that a search computes with: machine words where they suffice, else big ones.

use std::hash::Hash;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use dashu_base::BitTest;
use dashu_int::IBig;

use crate::rules::Digits;

pub trait Whole:
    Clone
    + Ord
    + Hash
    + Send
    + Sync
    + From<u8>
    + Into<IBig>
    + Neg<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
    + for<'a> Rem<&'a Self, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    /// The caller has chosen a type that `big` fits.
    fn from_big(big: &IBig) -> Self;

    /// A number that is not negative, or `limit` if that is less.
    fn at_most(&self, limit: u16) -> u16;

    /// The binary logarithm of a positive number, nearly, and the same on every machine.
    fn log2(&self) -> f64;

    /// The memory that it takes.
    fn bytes(&self) -> u64;

    fn magnitude(&self) -> Self {
        if *self < Self::ZERO { -self.clone() } else { self.clone() }
    }

    /// Rounds down; `divisor` is positive.
    fn floor_div(self, divisor: &Self) -> Self {
        if self < Self::ZERO { (self + &Self::ONE) / divisor - &Self::ONE } else { self / divisor }
    }

    /// Rounds up; `divisor` is positive.
    fn ceil_div(self, divisor: &Self) -> Self {
        -(-self).floor_div(divisor)
    }

    /// Never negative; `modulus` is positive.
    fn modulo(&self, modulus: &Self) -> Self {
        let rest = self.clone() % modulus;
        if rest < Self::ZERO { rest + modulus } else { rest }
    }

    /// Of two numbers that are not negative.
    fn gcd(self, other: Self) -> Self;
}

macro_rules! machine_whole {
    ($($type:ty),*) => {$(
        impl Whole for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            fn from_big(big: &IBig) -> Self {
                big.try_into().expect("the type was chosen to fit")
            }

            fn at_most(&self, limit: u16) -> u16 {
                Self::min(*self, limit.into()) as u16
            }

            fn log2(&self) -> f64 {
                libm::log2(*self as f64)
            }

            fn bytes(&self) -> u64 {
                size_of::<Self>() as u64
            }

            fn gcd(self, other: Self) -> Self {
                munchhausen_core::math::gcd(self, other)
            }
        }
    )*};
}

machine_whole!(i64, i128);

impl Whole for IBig {
    const ZERO: Self = IBig::ZERO;
    const ONE: Self = IBig::ONE;

    fn from_big(big: &IBig) -> Self {
        big.clone()
    }

    fn at_most(&self, limit: u16) -> u16 {
        u16::try_from(self).map_or(limit, |small| small.min(limit))
    }

    fn log2(&self) -> f64 {
        let dropped = self.bit_len().saturating_sub(60);
        dropped as f64 + i64::from_big(&(self >> dropped)).log2()
    }

    fn bytes(&self) -> u64 {
        size_of::<Self>() as u64 + self.bit_len() as u64 / 8
    }

    fn gcd(self, other: Self) -> Self {
        if self.is_zero() { other } else { dashu_base::Gcd::gcd(self, other).into() }
    }
}

/// The digits `x` below 36 with `low <= weight * x <= high`; `weight` is positive.
#[inline(always)]
pub fn digits_between<N: Whole>(low: N, weight: &N, high: N) -> Digits {
    // One weight is added to each side so that the divisions, which round towards 0, may be of
    // numbers that are not negative.
    let start = (low.max(N::ZERO) + weight - &N::ONE) / weight;
    let end = (high + weight).max(N::ZERO) / weight;
    Digits::below(end.at_most(36) as u8) - Digits::below(start.at_most(36) as u8)
}
