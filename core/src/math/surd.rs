//! The square root of a fraction, written as in `2*sqrt(10)/5`.
//!
//! Taking the squares out of a number is as hard as factoring it, so the effort is bounded. The
//! value is always exact. Its radicand is certainly square-free below 2^48; a larger one could
//! keep the square of a prime that Pollard's rho has missed, which is one of ten digits or so.

use std::fmt;

use dashu_base::{BitTest, Gcd, SquareRootRem, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

const TRIAL_BITS: usize = 16;
/// Rho takes this many steps on a number of up to 256 bits, and fewer on a longer one.
const RHO_STEPS: usize = 1 << 17;
const STEPS_PER_GCD: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surd {
    factor: RBig,
    radicand: UBig,
}

impl Surd {
    /// The root of the magnitude of `square`. `suspects` may share large factors with it.
    pub fn root(square: &RBig, suspects: &[UBig]) -> Self {
        let (top, top_rest) = split(square.numerator().unsigned_abs(), suspects);
        let (bottom, bottom_rest) = split(square.denominator().clone(), suspects);
        let factor = RBig::from_parts(top.into(), bottom * &bottom_rest);
        Self { factor, radicand: top_rest * bottom_rest }
    }

    pub fn times(self, factor: &RBig) -> Self {
        Self { factor: self.factor * factor, ..self }
    }
}

/// (root, rest) such that the number is root² × rest.
fn split(mut rest: UBig, suspects: &[UBig]) -> (UBig, UBig) {
    if rest.is_zero() {
        return (UBig::ZERO, UBig::ONE);
    }
    let mut root = UBig::ONE;
    for suspect in suspects {
        loop {
            let shared = (&rest).gcd(suspect);
            let twice = (&rest / &shared).gcd(shared);
            if twice.is_one() {
                break;
            }
            rest /= twice.sqr();
            root *= twice;
        }
    }
    let mut small = UBig::ONE;
    for divisor in 2..1_u64 << TRIAL_BITS {
        if UBig::from(divisor.pow(3)) > rest {
            break;
        }
        while &rest % (divisor * divisor) == 0 {
            rest /= divisor * divisor;
            root *= divisor;
        }
        if &rest % divisor == 0 {
            rest /= divisor;
            small *= divisor;
        }
    }
    let (large_root, large_rest) = split_large(rest);
    (root * large_root, small * large_rest)
}

/// The same for what trial division has left.
fn split_large(number: UBig) -> (UBig, UBig) {
    let (root, remainder) = number.sqrt_rem();
    if remainder.is_zero() {
        return (root, UBig::ONE);
    }
    // Below the cube of the trial bound it has at most two primes, and they differ.
    let Some(divisor) = (number.bit_len() > 3 * TRIAL_BITS).then(|| rho(&number)).flatten() else {
        return (UBig::ONE, number);
    };
    let (first_root, first) = split_large(number / &divisor);
    let (second_root, second) = split_large(divisor);
    let shared = (&first).gcd(&second);
    (first_root * second_root * &shared, first * second / shared.sqr())
}

/// A proper divisor, by Pollard's rho with Brent's cycle finding.
fn rho(number: &UBig) -> Option<UBig> {
    let (mut hare, mut tortoise, mut product) = (UBig::from(2_u8), UBig::ONE, UBig::ONE);
    for step in 1..=RHO_STEPS / number.bit_len().div_ceil(256).pow(2) {
        hare = (hare.sqr() + 1_u8) % number;
        let gap = if hare > tortoise { &hare - &tortoise } else { &tortoise - &hare };
        product = product * gap % number;
        if step.is_power_of_two() {
            tortoise = hare.clone();
        }
        if step % STEPS_PER_GCD == 0 || number.bit_len() <= 64 {
            let divisor = (&product).gcd(number);
            if !divisor.is_one() {
                return (divisor != *number).then_some(divisor);
            }
        }
    }
    None
}

impl fmt::Display for Surd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.radicand.is_one() {
            return self.factor.fmt(formatter);
        }
        if !self.factor.numerator().is_one() {
            write!(formatter, "{}*", self.factor.numerator())?;
        }
        write!(formatter, "sqrt({})", self.radicand)?;
        if !self.factor.is_int() {
            write!(formatter, "/{}", self.factor.denominator())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root(square: &str) -> String {
        Surd::root(&square.parse().unwrap(), &[]).to_string()
    }

    #[test]
    fn is_reduced_and_has_no_factor_of_one() {
        let roots = ["8/5", "2", "1/2", "9/4", "12", "0", "1"].map(root);
        assert_eq!(roots, ["2*sqrt(10)/5", "sqrt(2)", "sqrt(2)/2", "3/2", "2*sqrt(3)", "0", "1"]);
    }

    #[test]
    fn small_radicands_are_square_free() {
        for number in 1..3000_u32 {
            let root = (1..=number.isqrt()).rfind(|root| number % (root * root) == 0).unwrap();
            assert_eq!(split(number.into(), &[]), (root.into(), (number / root / root).into()));
        }
    }

    #[test]
    fn finds_large_squares() {
        let (prime, mersenne) = (UBig::from(998_244_353_u32), (UBig::ONE << 89) - 1_u8);
        assert_eq!(split(prime.sqr() * &mersenne, &[]), (prime, mersenne.clone()));
        let other = (UBig::ONE << 107) - 1_u8;
        let suspects = [&mersenne * 3_u8];
        assert_eq!(split(mersenne.sqr() * &other, &suspects), (mersenne, other));
    }
}
