//! What an expression is worth, and whether a relation holds, once every unknown has a digit.

use dashu_base::{BitTest, RemEuclid, UnsignedAbs};
use dashu_int::fast_div::ConstDivisor;
use dashu_int::{IBig, UBig};
use munchhausen_core::Error;

use super::Rules;
use super::expr::{Expr, Operator, Relation, Sign};
use super::number::{NoValue, Number, Reckoned};

/// The most bits that a puzzle's powers are ever written out to; each has an equal share.
const MAX_POWER_BITS: u32 = 1 << 21;
/// Most comparisons are settled without writing out a power longer than this.
const SHORT_POWER_BITS: u32 = 1 << 10;

/// A power's remainder is found without the power, if exponent and modulus are at most this long.
const MAX_MODULAR_BITS: usize = 1 << 12;

/// Two numbers are too long to write out, and too close to tell apart otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl From<TooLarge> for Error {
    fn from(_: TooLarge) -> Self {
        Error::past_limit(
            "the length of the powers to be written out",
            format!("{MAX_POWER_BITS} bits"),
        )
    }
}

impl Rules {
    /// Whether every relation holds. One that fails settles it, even if another is too large.
    pub fn relations_hold(&self, digits: &[u8]) -> Result<bool, TooLarge> {
        let mut verdict = Ok(true);
        for relation in &self.relations {
            match self.holds(relation, digits) {
                Ok(true) => {}
                Ok(false) => return Ok(false),
                Err(TooLarge) => verdict = Err(TooLarge),
            }
        }
        verdict
    }

    pub fn holds(&self, relation: &Relation, digits: &[u8]) -> Result<bool, TooLarge> {
        for bits in self.precisions() {
            let reckoning = Reckoning { rules: self, digits, bits };
            let order = match (reckoning.value(&relation.left), reckoning.value(&relation.right)) {
                (Ok(left), Ok(right)) => left.compare(right),
                (Err(NoValue::Undefined), _) | (_, Err(NoValue::Undefined)) => return Ok(false),
                _ => continue,
            };
            if let Ok(order) = order {
                return Ok(relation.comparison.accepts(order));
            }
        }
        Err(TooLarge)
    }

    /// The value of `expr` if it is an integer. One that is clearly past `limit` may be left out.
    pub fn integer(
        &self,
        expr: &Expr,
        digits: &[u8],
        limit: &IBig,
    ) -> Result<Option<IBig>, TooLarge> {
        for bits in self.precisions() {
            match (Reckoning { rules: self, digits, bits }).value(expr) {
                Ok(Number::Whole(whole)) => return Ok(Some(whole)),
                Ok(Number::Fraction(_)) | Err(NoValue::Undefined) => return Ok(None),
                Ok(Number::Rough(rough)) if rough.is_outside(limit) => return Ok(None),
                _ => {}
            }
        }
        Err(TooLarge)
    }

    fn precisions(&self) -> [u32; 2] {
        [SHORT_POWER_BITS, SHORT_POWER_BITS.max(MAX_POWER_BITS / self.powers.max(1))]
    }

    pub fn word_value(&self, word: usize, digits: &[u8]) -> IBig {
        let base = u64::from(self.base);
        // Twelve digits fit a machine word in every base.
        self.word(word).chunks(12).fold(IBig::ZERO, |value, chunk| {
            let low =
                chunk.iter().fold(0, |low, place| low * base + u64::from(place.digit(digits)));
            if value.is_zero() { low.into() } else { value * base.pow(chunk.len() as u32) + low }
        })
    }
}

struct Reckoning<'a> {
    rules: &'a Rules,
    digits: &'a [u8],
    bits: u32,
}

impl Reckoning<'_> {
    fn value(&self, expr: &Expr) -> Reckoned {
        match expr {
            Expr::Word(word) => Ok(Number::Whole(self.rules.word_value(*word, self.digits))),
            Expr::Sum(terms) => {
                terms.iter().try_fold(Number::Whole(IBig::ZERO), |sum, (sign, term)| {
                    let term = self.value(term)?;
                    sum.plus(if *sign == Sign::Minus { term.negated() } else { term })
                })
            }
            Expr::Apply(operator, sides) => {
                let (left, right) = (self.value(&sides[0]), self.value(&sides[1])?);
                match (operator, left, right) {
                    (
                        Operator::Modulo,
                        Ok(Number::Rough(_)) | Err(NoValue::TooLarge),
                        Number::Whole(modulus),
                    ) => {
                        if modulus.is_zero() {
                            return Err(NoValue::Undefined);
                        }
                        Ok(Number::Whole(self.residue(&sides[0], &modulus.unsigned_abs())?.into()))
                    }
                    (Operator::Modulo, left, right) => left?.modulo(&right),
                    (Operator::Times, left, right) => Ok(left?.times(right)),
                    (Operator::Over, left, right) => left?.over(right),
                    (Operator::Power, left, right) => left?.power(right, self.bits),
                }
            }
        }
    }

    /// The remainder of an integer that is too long to write out, from those of its parts.
    fn residue(&self, expr: &Expr, modulus: &UBig) -> Result<UBig, NoValue> {
        let whole = |expr| match self.value(expr)? {
            Number::Whole(whole) => Ok(whole),
            _ => Err(NoValue::TooLarge),
        };
        let value: IBig = match expr {
            Expr::Sum(terms) => terms.iter().try_fold(IBig::ZERO, |sum, (sign, term)| {
                let term = self.residue(term, modulus)?;
                Ok(if *sign == Sign::Minus { sum - term } else { sum + term })
            })?,
            Expr::Apply(Operator::Times, sides) => {
                (self.residue(&sides[0], modulus)? * self.residue(&sides[1], modulus)?).into()
            }
            Expr::Apply(Operator::Power, sides) => {
                let exponent = UBig::try_from(whole(&sides[1])?).map_err(|_| NoValue::TooLarge)?;
                if exponent.bit_len().max(modulus.bit_len()) > MAX_MODULAR_BITS {
                    return Err(NoValue::TooLarge);
                }
                let base = self.residue(&sides[0], modulus)?;
                match modulus.is_one() {
                    true => IBig::ZERO,
                    false => ConstDivisor::new(modulus.clone())
                        .reduce(base)
                        .pow(&exponent)
                        .residue()
                        .into(),
                }
            }
            _ => whole(expr)?,
        };
        Ok(value.rem_euclid(IBig::from(modulus.clone())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples;
    use crate::{Options, Statement};
    use munchhausen_core::run::Rng;

    #[test]
    fn what_rough_sizes_settle_is_what_exact_numbers_say() {
        let mut settled = 0;
        for seed in 0..20_000 {
            let rng = &mut Rng::new(1, seed);
            let text = samples::relation(
                rng,
                &["0", "1", "2", "3", "7", "12"],
                &["+", "-", "*", "/", "%", "^", "^", "^"],
            );
            let rules =
                Rules::new(&Statement::Equations(text.clone()), &Options::default()).unwrap();
            let order = |bits| {
                let (reckoning, relation) =
                    (Reckoning { rules: &rules, digits: &[], bits }, &rules.relations[0]);
                reckoning.value(&relation.left)?.compare(reckoning.value(&relation.right)?)
            };
            let (rough, exact) = (order(0), order(1 << 12));
            if rough != Err(NoValue::TooLarge) && exact != Err(NoValue::TooLarge) {
                assert_eq!(rough, exact, "{text}");
                settled += usize::from(exact.is_ok() && text.contains('^'));
            }
        }
        assert!(settled > 2_000, "{settled}");
    }
}
