//! Any system of relations, as a network of integer quantities with bounds.
//!
//! Every expression becomes a fraction of two linear forms in the quantities, and a relation is
//! cross-multiplied into a bound on one quantity. Equal quantities are built once.

use dashu_base::{BitTest, Signed};
use dashu_int::IBig;
use munchhausen_core::run::{Run, Stop};
use rustc_hash::FxHashMap;

use super::form::{Form, Fraction};
use super::quantity::{ANY, Id, Limits, NOT_NEGATIVE, NOT_ZERO, POSITIVE, Quantity, ZERO};
use crate::rules::{Comparison, Expr, Operator, Place, Rules, Sign};
use crate::solve::whole::Whole;

/// A power of numerals is worked out at once if it has at most this many bits.
const FOLDED_POWER_BITS: usize = 1 << 16;

#[derive(Default)]
pub struct Network {
    pub quantities: Vec<Quantity<IBig>>,
    pub limits: Vec<Limits>,
    /// For each quantity, about how many bits it may have. A power with an unknown exponent, and
    /// a free quantity, count for little: they matter only up to the size of the others.
    pub bits: Vec<f64>,
    ids: FxHashMap<Quantity<IBig>, Id>,
    base: u8,
}

impl Network {
    pub fn new(rules: &Rules, run: &Run) -> Result<Network, Stop> {
        let mut network = Network { base: rules.base, ..Network::default() };
        for relation in &rules.relations {
            let (left, right) = (
                network.fraction(rules, &relation.left, run)?,
                network.fraction(rules, &relation.right, run)?,
            );
            let (left, right, limits) = match relation.comparison {
                Comparison::Equal => (left, right, ZERO),
                Comparison::Unequal => (left, right, NOT_ZERO),
                Comparison::Greater => (left, right, POSITIVE),
                Comparison::AtLeast => (left, right, NOT_NEGATIVE),
                Comparison::Less => (right, left, POSITIVE),
                Comparison::AtMost => (right, left, NOT_NEGATIVE),
            };
            let (mut top, bottoms) = network.cross(left, Sign::Minus, right);
            // The sign of a fraction is that of its top times its bottom.
            for bottom in bottoms.iter().filter(|_| limits.not_negative && !limits.not_positive) {
                if !network.is_not_negative(bottom) {
                    top = network.times(&top, bottom);
                }
            }
            let top = network.by_digits(top);
            network.require(&top, limits);
        }
        Ok(network)
    }

    fn fraction(&mut self, rules: &Rules, expr: &Expr, run: &Run) -> Result<Fraction, Stop> {
        run.check()?;
        Ok(match expr {
            Expr::Word(word) if rules.word(*word).iter().all(|place| place.unknown().is_none()) => {
                Form::constant(rules.word_value(*word, &[])).into()
            }
            Expr::Word(word) => {
                Form::of(self.intern(Quantity::Word(rules.word(*word).to_vec()))).into()
            }
            Expr::Sum(terms) => {
                terms.iter().try_fold(Form::default().into(), |sum, (sign, term)| {
                    let term = self.fraction(rules, term, run)?;
                    let (top, [first, second]) = self.cross(sum, *sign, term);
                    Ok(Fraction { top, bottom: self.times(&first, &second) })
                })?
            }
            Expr::Apply(operator, sides) => {
                let (a, b) =
                    (self.fraction(rules, &sides[0], run)?, self.fraction(rules, &sides[1], run)?);
                match operator {
                    Operator::Times => Fraction {
                        top: self.times(&a.top, &b.top),
                        bottom: self.times(&a.bottom, &b.bottom),
                    },
                    Operator::Over => {
                        self.require(&b.top, NOT_ZERO);
                        Fraction {
                            top: self.times(&a.top, &b.bottom),
                            bottom: self.times(&a.bottom, &b.top),
                        }
                    }
                    Operator::Modulo => self.remainder(a, b).into(),
                    Operator::Power => self.power_of_fractions(&a, &b),
                }
            }
        })
    }

    /// The top of `a + b` or `a - b`, and two factors of its bottom.
    fn cross(&mut self, a: Fraction, sign: Sign, b: Fraction) -> (Form, [Form; 2]) {
        let sign = if sign == Sign::Plus { IBig::ONE } else { IBig::NEG_ONE };
        if a.bottom == b.bottom {
            return (a.top.plus(&sign, &b.top), [a.bottom, Form::constant(IBig::ONE)]);
        }
        let top = self.times(&a.top, &b.bottom).plus(&sign, &self.times(&b.top, &a.bottom));
        (top, [a.bottom, b.bottom])
    }

    fn times(&mut self, a: &Form, b: &Form) -> Form {
        if a.terms.is_empty() || b.terms.is_empty() {
            let (constant, other) = if a.terms.is_empty() { (a, b) } else { (b, a) };
            return Form::default().plus(&constant.constant, other);
        }
        if a == b {
            return self.power(a, &Form::constant(2.into()));
        }
        let (a, b) = (self.id(a), self.id(b));
        Form::of(self.intern(Quantity::Product(a.min(b), a.max(b))))
    }

    /// `a = quotient * modulus + remainder`, with `0 <= remainder < |modulus|`.
    fn remainder(&mut self, a: Fraction, modulus: Fraction) -> Form {
        let (a, modulus) = (self.integer(a), self.integer(modulus));
        let quotient = self.free(if self.is_not_negative(&a) && self.is_not_negative(&modulus) {
            NOT_NEGATIVE
        } else {
            ANY
        });
        let remainder = self.free(NOT_NEGATIVE);
        let multiple = self.times(&quotient, &modulus);
        self.require(&a.minus(&multiple).minus(&remainder), ZERO);
        let room = match self.is_not_negative(&modulus) {
            true => modulus.minus(&remainder),
            false => self.times(&modulus, &modulus).minus(&self.times(&remainder, &remainder)),
        };
        self.require(&room, POSITIVE);
        remainder
    }

    fn integer(&mut self, fraction: Fraction) -> Form {
        if fraction.bottom.is_one() {
            return fraction.top;
        }
        let integer = self.free(ANY);
        let top = self.times(&integer, &fraction.bottom);
        self.require(&top.minus(&fraction.top), ZERO);
        integer
    }

    fn power_of_fractions(&mut self, base: &Fraction, exponent: &Fraction) -> Fraction {
        if exponent.bottom.is_one() {
            // Of the exponent and its opposite, one counts as 0.
            let (up, down) = (&exponent.top, &Form::default().minus(&exponent.top));
            let mut side = |over: &Form, under: &Form| match self.is_not_negative(up) {
                true => self.power(over, up),
                false => {
                    let (over, under) = (self.power(over, up), self.power(under, down));
                    self.times(&over, &under)
                }
            };
            let (top, bottom) = (side(&base.top, &base.bottom), side(&base.bottom, &base.top));
            self.require(&bottom, NOT_ZERO);
            return Fraction { top, bottom };
        }
        if base.bottom.is_one()
            && [&base.top, &exponent.top, &exponent.bottom]
                .iter()
                .all(|form| self.is_not_negative(form))
        {
            let root = self.free(NOT_NEGATIVE);
            let difference =
                self.power(&root, &exponent.bottom).minus(&self.power(&base.top, &exponent.top));
            self.require(&difference, ZERO);
            return root.into();
        }
        // Any other root is left to the exact test of each assignment.
        Fraction { top: self.free(ANY), bottom: self.free(POSITIVE) }
    }

    fn power(&mut self, base: &Form, exponent: &Form) -> Form {
        if base.is_one() || exponent.is_one() {
            return base.clone();
        }
        if base.terms.is_empty() && exponent.terms.is_empty() {
            let exponent = usize::from(exponent.constant.clone().max(IBig::ZERO).at_most(u16::MAX));
            if exponent < u16::MAX.into()
                && base.constant.bit_len().saturating_mul(exponent) <= FOLDED_POWER_BITS
            {
                return Form::constant(base.constant.pow(exponent));
            }
        }
        let power = Quantity::Power(self.id(base), self.id(exponent));
        Form::of(self.intern(power))
    }

    /// Where words of a sum share a letter, bounds on its digits are tighter than bounds on them.
    fn by_digits(&mut self, form: Form) -> Form {
        let words: Vec<(Id, Vec<Place>)> = (form.terms.keys())
            .filter_map(|&id| match &self.quantities[id] {
                Quantity::Word(places) => Some((id, places.clone())),
                _ => None,
            })
            .collect();
        let mut unknowns: Vec<usize> = words
            .iter()
            .flat_map(|(_, places)| places)
            .filter_map(|place| place.unknown())
            .collect();
        unknowns.sort_unstable();
        if words.len() < 2 || unknowns.windows(2).all(|pair| pair[0] != pair[1]) {
            return form;
        }
        words.into_iter().fold(form, |mut form, (id, places)| {
            let mut worth = form.terms.remove(&id).unwrap_or_default();
            for place in places.into_iter().rev() {
                let digit = match place {
                    Place::Written(digit) => Form::constant(digit.into()),
                    Place::Unknown(_) => Form::of(self.intern(Quantity::Word(vec![place]))),
                };
                form = form.plus(&worth, &digit);
                worth *= self.base;
            }
            form
        })
    }

    fn is_not_negative(&self, form: &Form) -> bool {
        !form.constant.is_negative()
            && form
                .terms
                .iter()
                .all(|(&id, weight)| weight.is_positive() && self.limits[id].not_negative)
    }

    fn require(&mut self, form: &Form, required: Limits) {
        let id = self.id(form);
        let limits = &mut self.limits[id];
        limits.not_negative |= required.not_negative;
        limits.not_positive |= required.not_positive;
        limits.not_zero |= required.not_zero;
    }

    fn free(&mut self, limits: Limits) -> Form {
        let form = Form::of(self.intern(Quantity::Free(self.quantities.len())));
        self.require(&form, limits);
        form
    }

    fn id(&mut self, form: &Form) -> Id {
        let terms: Vec<(IBig, Id)> =
            form.terms.iter().map(|(&id, weight)| (weight.clone(), id)).collect();
        match &terms[..] {
            [(weight, id)] if weight.is_one() && form.constant.is_zero() => *id,
            _ => {
                let id = self.intern(Quantity::Sum { terms, constant: form.constant.clone() });
                self.limits[id].not_negative |= self.is_not_negative(form);
                id
            }
        }
    }

    fn intern(&mut self, quantity: Quantity<IBig>) -> Id {
        if let Some(&id) = self.ids.get(&quantity) {
            return id;
        }
        let size = |number: &IBig| (number.magnitude() + IBig::ONE).log2();
        let (not_negative, bits) = match quantity {
            Quantity::Word(ref places) => (true, places.len() as f64 * i64::from(self.base).log2()),
            Quantity::Sum { ref terms, ref constant } => {
                let largest = terms
                    .iter()
                    .map(|(weight, id)| size(weight) + self.bits[*id])
                    .fold(size(constant), f64::max);
                (false, largest + (terms.len() as i64 + 1).log2())
            }
            Quantity::Product(a, b) => (
                self.limits[a].not_negative && self.limits[b].not_negative,
                self.bits[a] + self.bits[b],
            ),
            Quantity::Power(base, exponent) => {
                let times = match &self.quantities[exponent] {
                    Quantity::Sum { terms, constant } if terms.is_empty() => {
                        constant.clone().max(IBig::ONE).at_most(64)
                    }
                    _ => 1,
                };
                (self.limits[base].not_negative, self.bits[base] * f64::from(times))
            }
            Quantity::Free(_) => (false, 0.0),
        };
        self.limits.push(Limits { not_negative, ..ANY });
        self.bits.push(bits);
        self.quantities.push(quantity.clone());
        self.ids.insert(quantity, self.quantities.len() - 1);
        self.quantities.len() - 1
    }
}
