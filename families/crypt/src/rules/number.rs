//! Exact arithmetic on integers and fractions.
//!
//! A power such as `9^9^9^9` cannot be written out. It is kept as a sign and bounds on its
//! logarithm, which settle nearly every comparison; where they do not, the result is `TooLarge`,
//! never a guess.

use std::cmp::Ordering;

use dashu_base::{BitTest, EstimatedLog2, RemEuclid, Signed, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

#[derive(Clone, Debug)]
pub enum Number {
    Whole(IBig),
    /// Never a whole number.
    Fraction(RBig),
    Rough(Rough),
}

/// A number other than 0, of which only the sign and the size are known.
#[derive(Clone, Copy, Debug)]
pub struct Rough {
    negative: bool,
    /// Known to be an integer.
    whole: bool,
    /// Bounds on the binary logarithm of the absolute value.
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// Division by 0, `%` of a fraction, or a root that is not rational.
    Undefined,
    TooLarge,
}

pub type Reckoned = Result<Number, NoValue>;

impl Rough {
    /// Whether its size is certainly below 1 or above `limit`.
    pub fn is_outside(self, limit: &IBig) -> bool {
        self.high < 0.0 || self.low > limit.bit_len() as f64
    }

    /// Widens the bounds by far more than rounding can have narrowed them.
    fn number(negative: bool, whole: bool, low: f64, high: f64) -> Number {
        let (low, high) = (low.min(1e300), high.max(-1e300));
        let (low, high) = (low - low.abs() * 1e-9 - 1e-9, high + high.abs() * 1e-9 + 1e-9);
        Number::Rough(Rough { negative, whole, low, high })
    }
}

impl From<RBig> for Number {
    fn from(ratio: RBig) -> Self {
        match ratio.denominator().is_one() {
            true => Number::Whole(ratio.into_parts().0),
            false => Number::Fraction(ratio),
        }
    }
}

impl Number {
    fn is_zero(&self) -> bool {
        matches!(self, Number::Whole(whole) if whole.is_zero())
    }

    fn ratio(&self) -> Option<RBig> {
        match self {
            Number::Whole(whole) => Some(whole.clone().into()),
            Number::Fraction(ratio) => Some(ratio.clone()),
            Number::Rough(_) => None,
        }
    }

    /// The sign and size of a number other than 0.
    fn rough(&self) -> Rough {
        let (negative, whole, (low, high)) = match self {
            Number::Whole(whole) => (whole.is_negative(), true, whole.log2_bounds()),
            Number::Fraction(ratio) => (ratio.is_negative(), false, ratio.log2_bounds()),
            Number::Rough(rough) => return *rough,
        };
        let (low, high) = (f64::from(low), f64::from(high));
        let margin = 1e-6 * (1.0 + high.abs());
        Rough { negative, whole, low: low - margin, high: high + margin }
    }

    pub fn negated(self) -> Number {
        match self {
            Number::Whole(whole) => Number::Whole(-whole),
            Number::Fraction(ratio) => Number::Fraction(-ratio),
            Number::Rough(rough) => Number::Rough(Rough { negative: !rough.negative, ..rough }),
        }
    }

    pub fn plus(self, other: Number) -> Reckoned {
        if let (Number::Whole(a), Number::Whole(b)) = (&self, &other) {
            return Ok(Number::Whole(a + b));
        }
        if self.is_zero() || other.is_zero() {
            return Ok(if self.is_zero() { other } else { self });
        }
        if let (Some(a), Some(b)) = (self.ratio(), other.ratio()) {
            return Ok((a + b).into());
        }
        let (a, b) = (self.rough(), other.rough());
        let (large, small) = if a.low > b.low { (a, b) } else { (b, a) };
        let whole = a.whole && b.whole;
        if a.negative == b.negative {
            Ok(Rough::number(a.negative, whole, large.low, a.high.max(b.high) + 1.0))
        } else if large.low > small.high + 1.0 {
            Ok(Rough::number(large.negative, whole, large.low - 1.0, large.high))
        } else {
            Err(NoValue::TooLarge)
        }
    }

    pub fn times(self, other: Number) -> Number {
        if let (Number::Whole(a), Number::Whole(b)) = (&self, &other) {
            return Number::Whole(a * b);
        }
        if self.is_zero() || other.is_zero() {
            return Number::Whole(IBig::ZERO);
        }
        if let (Some(a), Some(b)) = (self.ratio(), other.ratio()) {
            return (a * b).into();
        }
        let (a, b) = (self.rough(), other.rough());
        Rough::number(a.negative != b.negative, a.whole && b.whole, a.low + b.low, a.high + b.high)
    }

    pub fn over(self, other: Number) -> Reckoned {
        if other.is_zero() {
            return Err(NoValue::Undefined);
        }
        Ok(match (self, other) {
            (Number::Whole(a), Number::Whole(b)) => RBig::from_parts_signed(a, b).into(),
            (a, Number::Whole(b)) => a.times(RBig::from_parts_signed(IBig::ONE, b).into()),
            (a, Number::Fraction(b)) => a.times((RBig::ONE / b).into()),
            (a, Number::Rough(b)) => a.times(Rough::number(b.negative, false, -b.high, -b.low)),
        })
    }

    pub fn modulo(&self, modulus: &Number) -> Reckoned {
        match (self, modulus) {
            _ if modulus.is_zero() => Err(NoValue::Undefined),
            (Number::Fraction(_), _) | (_, Number::Fraction(_)) => Err(NoValue::Undefined),
            (Number::Whole(a), Number::Whole(b)) => Ok(Number::Whole(a.rem_euclid(b).into())),
            _ => {
                let (a, b) = (self.rough(), modulus.rough());
                let is_smaller = self.is_zero() || a.whole && !a.negative && a.high < b.low;
                if b.whole && is_smaller { Ok(self.clone()) } else { Err(NoValue::TooLarge) }
            }
        }
    }

    /// The power, written out if it has at most about `bits` bits.
    pub fn power(self, exponent: Number, bits: u32) -> Reckoned {
        if exponent.is_zero() || matches!(&self, Number::Whole(base) if base.is_one()) {
            return Ok(Number::Whole(IBig::ONE));
        }
        if exponent.rough().negative {
            return Number::Whole(IBig::ONE).over(self)?.power(exponent.negated(), bits);
        }
        if self.is_zero() {
            return Ok(self);
        }
        let (base, size) = (self.rough(), exponent.rough());
        let is_odd = match exponent {
            Number::Fraction(ratio) => {
                let (top, degree) = ratio.into_parts();
                return self.root(&degree)?.power(Number::Whole(top), bits);
            }
            Number::Whole(exponent) => {
                if matches!(&self, Number::Whole(base) if *base == IBig::NEG_ONE) {
                    return Ok(if exponent.bit(0) { self } else { self.negated() });
                }
                if let (Some(ratio), Ok(small)) = (self.ratio(), u32::try_from(&exponent)) {
                    let (top, bottom) = ratio.into_parts();
                    let length = top.bit_len().max(bottom.bit_len()) as u64;
                    if length * u64::from(small) <= u64::from(bits) {
                        let small = small as usize;
                        return Ok(RBig::from_parts(top.pow(small), bottom.pow(small)).into());
                    }
                }
                exponent.bit(0)
            }
            Number::Rough(_) if size.whole && !base.negative => false,
            Number::Rough(_) => return Err(NoValue::TooLarge),
        };
        let (least, most) = (size.low.min(1000.0).exp2(), size.high.exp2());
        let low = base.low * if base.low > 0.0 { least } else { most };
        let high = base.high * if base.high > 0.0 { most } else { least };
        Ok(Rough::number(base.negative && is_odd, base.whole, low, high))
    }

    /// The real root of a number other than 0, if it is rational.
    fn root(&self, degree: &UBig) -> Reckoned {
        let (top, bottom) = self.ratio().ok_or(NoValue::TooLarge)?.into_parts();
        if top.is_negative() && !degree.bit(0) {
            return Err(NoValue::Undefined);
        }
        let root = |whole: UBig| match usize::try_from(degree) {
            _ if whole.is_one() => Ok(whole),
            Ok(degree) if degree < whole.bit_len() => Some(whole.nth_root(degree))
                .filter(|root| root.pow(degree) == whole)
                .ok_or(NoValue::Undefined),
            _ => Err(NoValue::Undefined),
        };
        let sign = top.sign();
        Ok(RBig::from_parts(sign * root(top.unsigned_abs())?, root(bottom)?).into())
    }

    pub fn compare(self, other: Number) -> Result<Ordering, NoValue> {
        if let (Number::Whole(a), Number::Whole(b)) = (&self, &other) {
            return Ok(a.cmp(b));
        }
        let difference = self.plus(other.negated())?;
        Ok(match difference.is_zero() {
            true => Ordering::Equal,
            false if difference.rough().negative => Ordering::Less,
            false => Ordering::Greater,
        })
    }
}
