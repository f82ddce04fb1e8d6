//! A real number: an exact fraction for as long as that is possible, and 154 decimal places once
//! something irrational has entered. Two inexact numbers are equal if their first 77 places are.
//! Only integers are used, so the results are the same on every machine.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

use dashu_base::{BitTest, SquareRoot, SquareRootRem, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

pub(super) const FRACTION_BITS: usize = 512;
/// The lower half of the bits is left to rounding errors.
pub(super) const NOISE_BITS: usize = FRACTION_BITS / 2;

#[derive(Clone, Debug)]
pub enum Real {
    Exact(RBig),
    /// In units of 2^-`FRACTION_BITS`.
    Inexact(IBig),
}

impl Real {
    pub const ZERO: Self = Self::Exact(RBig::ZERO);
    pub const ONE: Self = Self::Exact(RBig::ONE);

    pub fn of(number: impl Into<IBig>) -> Self {
        Self::Exact(RBig::from(number.into()))
    }

    pub fn ratio(numerator: usize, denominator: usize) -> Self {
        Self::Exact(RBig::from_parts(numerator.into(), denominator.into()))
    }

    pub fn exact(&self) -> Option<&RBig> {
        match self {
            Self::Exact(fraction) => Some(fraction),
            Self::Inexact(_) => None,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.exact().is_some()
    }

    pub fn to_inexact(&self) -> Self {
        Self::Inexact(self.units())
    }

    pub(super) fn units(&self) -> IBig {
        match self {
            Self::Exact(exact) => (exact.numerator() << FRACTION_BITS) / exact.denominator(),
            Self::Inexact(units) => units.clone(),
        }
    }

    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Exact(fraction) => fraction.to_f64().value(),
            Self::Inexact(units) => {
                RBig::from_parts(units.clone(), UBig::ONE << FRACTION_BITS).to_f64().value()
            }
        }
    }

    /// How it compares with zero.
    pub fn sign(&self) -> Ordering {
        match self {
            Self::Exact(fraction) => fraction.numerator().cmp(&IBig::ZERO),
            Self::Inexact(units) if units.bit_len() <= NOISE_BITS => Ordering::Equal,
            Self::Inexact(units) => units.cmp(&IBig::ZERO),
        }
    }

    pub fn is_zero(&self) -> bool {
        self.sign().is_eq()
    }

    pub fn is_positive(&self) -> bool {
        self.sign().is_gt()
    }

    pub fn is_negative(&self) -> bool {
        self.sign().is_lt()
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The square root of its magnitude, exact if that is a fraction.
    pub fn sqrt(&self) -> Self {
        if let Self::Exact(fraction) = self {
            let (top, top_rest) = fraction.numerator().unsigned_abs().sqrt_rem();
            let (bottom, bottom_rest) = fraction.denominator().sqrt_rem();
            if top_rest.is_zero() && bottom_rest.is_zero() {
                return Self::Exact(RBig::from_parts(top.into(), bottom));
            }
        }
        Self::Inexact((self.units().unsigned_abs() << FRACTION_BITS).sqrt().into())
    }

    /// The cosine and sine of this share of a full turn, which is at most a few turns.
    pub fn cos_sin_of_turn(&self) -> [Self; 2] {
        let pi = Self::of(16) * arctan_of_inverse(5) - Self::of(4) * arctan_of_inverse(239);
        let angle = self * Self::of(2) * pi;
        let mut sums = [Self::ZERO.to_inexact(), Self::ZERO.to_inexact()];
        let mut term = Self::ONE.to_inexact();
        for power in 0_usize.. {
            let sum = &mut sums[power % 2];
            *sum = if power % 4 < 2 { &*sum + &term } else { &*sum - &term };
            term = term * &angle / Self::of(power + 1);
            if term.units().is_zero() {
                break;
            }
        }
        sums
    }
}

fn arctan_of_inverse(number: i32) -> Real {
    let mut power = (IBig::ONE << FRACTION_BITS) / number;
    let (mut sum, mut odd) = (IBig::ZERO, 1);
    while !power.is_zero() {
        sum += &power / odd;
        power /= -number * number;
        odd += 2;
    }
    Real::Inexact(sum)
}

/// Implements an operator for every mix of values and references.
macro_rules! operator {
    ($operator:ident, $method:ident, $($operands:pat => $units:expr),+) => {
        impl $operator<&Real> for &Real {
            type Output = Real;
            fn $method(self, other: &Real) -> Real {
                match (self, other) {
                    (Real::Exact(a), Real::Exact(b)) => Real::Exact(a.$method(b)),
                    $($operands => Real::Inexact($units),)+
                }
            }
        }
        operator!($operator, $method: Real, Real);
        operator!($operator, $method: Real, &Real);
        operator!($operator, $method: &Real, Real);
    };
    ($operator:ident, $method:ident: $left:ty, $right:ty) => {
        impl $operator<$right> for $left {
            type Output = Real;
            fn $method(self, other: $right) -> Real {
                <&Real as $operator<&Real>>::$method(&self, &other)
            }
        }
    };
}

operator!(Add, add, (Real::Inexact(a), Real::Inexact(b)) => a + b, (a, b) => a.units() + b.units());
operator!(Sub, sub, (Real::Inexact(a), Real::Inexact(b)) => a - b, (a, b) => a.units() - b.units());
operator!(Mul, mul,
    (Real::Inexact(a), Real::Inexact(b)) => (a * b) >> FRACTION_BITS,
    (Real::Inexact(a), Real::Exact(b)) | (Real::Exact(b), Real::Inexact(a)) => {
        a * b.numerator() / b.denominator()
    }
);
operator!(Div, div,
    (Real::Inexact(a), Real::Exact(b)) => a * b.denominator() / b.numerator(),
    (a, Real::Inexact(b)) => (a.units() << FRACTION_BITS) / b
);

impl Neg for &Real {
    type Output = Real;
    fn neg(self) -> Real {
        match self {
            Real::Exact(fraction) => Real::Exact(-fraction),
            Real::Inexact(units) => Real::Inexact(-units),
        }
    }
}

impl Neg for Real {
    type Output = Self;
    fn neg(self) -> Self {
        -&self
    }
}

impl Sum for Real {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.reduce(|sum, term| sum + term).unwrap_or(Self::ZERO)
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Exact(a), Self::Exact(b)) => a.cmp(b),
            _ => (self - other).sign(),
        }
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_are_exact_where_they_can_be() {
        assert_eq!(Real::ratio(9, 4).sqrt().exact(), Real::ratio(3, 2).exact());
        let root = Real::of(2).sqrt();
        assert!(!root.is_exact());
        assert_eq!(&root * &root, Real::of(2));
        assert!(&root * &root < Real::of(2) + Real::ONE / Real::of(IBig::from(10).pow(70)));
    }

    #[test]
    fn knows_the_angles_of_the_pentagon_and_the_hexagon() {
        let [cos, _] = Real::ratio(1, 5).cos_sin_of_turn();
        assert_eq!(cos, (Real::of(5).sqrt() - Real::ONE) / Real::of(4));
        let expected = [Real::ratio(1, 2), -Real::ratio(3, 4).sqrt()];
        assert_eq!(Real::ratio(5, 6).cos_sin_of_turn(), expected);
        assert_eq!((-Real::ratio(1, 6)).cos_sin_of_turn(), expected);
    }
}
