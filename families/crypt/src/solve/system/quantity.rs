//! The integer quantities that a network is made of.

use crate::rules::Place;

/// An index into `Network::quantities`; a quantity is made of earlier ones.
pub type Id = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity<N> {
    Word(Vec<Place>),
    Sum {
        terms: Vec<(N, Id)>,
        constant: N,
    },
    Product(Id, Id),
    /// A negative exponent counts as 0.
    Power(Id, Id),
    /// A quotient, a remainder or a root: known only through the bounds that it appears in.
    Free(Id),
}

/// What is required of a quantity, or known of it beforehand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub not_negative: bool,
    pub not_positive: bool,
    pub not_zero: bool,
}

pub const ANY: Limits = Limits { not_negative: false, not_positive: false, not_zero: false };
pub const NOT_NEGATIVE: Limits = Limits { not_negative: true, ..ANY };
pub const NOT_ZERO: Limits = Limits { not_zero: true, ..ANY };
pub const POSITIVE: Limits = Limits { not_zero: true, ..NOT_NEGATIVE };
pub const ZERO: Limits = Limits { not_positive: true, ..NOT_NEGATIVE };

impl<N> Quantity<N> {
    pub fn inputs(&self) -> Vec<Id> {
        match *self {
            Quantity::Word(_) | Quantity::Free(_) => Vec::new(),
            Quantity::Sum { ref terms, .. } => terms.iter().map(|&(_, id)| id).collect(),
            Quantity::Product(left, right) | Quantity::Power(left, right) => vec![left, right],
        }
    }
}
