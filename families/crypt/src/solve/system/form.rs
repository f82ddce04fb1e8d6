//! Linear forms in the quantities of a network, and fractions of two of them.

use std::collections::BTreeMap;

use dashu_int::IBig;

use super::quantity::Id;

#[derive(Clone, Default, PartialEq)]
pub struct Form {
    pub terms: BTreeMap<Id, IBig>,
    pub constant: IBig,
}

pub struct Fraction {
    pub top: Form,
    pub bottom: Form,
}

impl Form {
    pub fn constant(constant: IBig) -> Form {
        Form { terms: BTreeMap::new(), constant }
    }

    pub fn of(id: Id) -> Form {
        Form { terms: BTreeMap::from([(id, IBig::ONE)]), constant: IBig::ZERO }
    }

    pub fn is_one(&self) -> bool {
        self.terms.is_empty() && self.constant.is_one()
    }

    /// Adds `factor` times `other`.
    pub fn plus(mut self, factor: &IBig, other: &Form) -> Form {
        for (&id, weight) in &other.terms {
            let sum = self.terms.remove(&id).unwrap_or_default() + factor * weight;
            self.terms.extend((!sum.is_zero()).then_some((id, sum)));
        }
        self.constant += factor * &other.constant;
        self
    }

    pub fn minus(self, other: &Form) -> Form {
        self.plus(&IBig::NEG_ONE, other)
    }
}

impl From<Form> for Fraction {
    fn from(top: Form) -> Self {
        Fraction { top, bottom: Form::constant(IBig::ONE) }
    }
}
