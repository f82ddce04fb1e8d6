//! Equations and comparisons, as trees over numbered words.

use std::cmp::Ordering;

#[derive(Clone, Debug)]
pub enum Expr {
    /// An index into `Rules::words`.
    Word(usize),
    /// Flat, so that a sum of thousands of terms is not a tree that deep.
    Sum(Vec<(Sign, Expr)>),
    Apply(Operator, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Times,
    Over,
    Modulo,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug)]
pub struct Relation {
    pub left: Expr,
    pub comparison: Comparison,
    pub right: Expr,
}

impl Expr {
    pub fn apply(self, operator: Operator, right: Expr) -> Expr {
        Expr::Apply(operator, Box::new([self, right]))
    }

    pub fn join(self, sign: Sign, right: Expr) -> Expr {
        Expr::Sum(vec![(Sign::Plus, self), (sign, right)])
    }

    pub fn is(self, comparison: Comparison, right: Expr) -> Relation {
        Relation { left: self, comparison, right }
    }

    pub fn for_each_word(&self, visit: &mut impl FnMut(usize)) {
        match self {
            Expr::Word(word) => visit(*word),
            Expr::Sum(terms) => terms.iter().for_each(|(_, term)| term.for_each_word(visit)),
            Expr::Apply(_, sides) => sides.iter().for_each(|side| side.for_each_word(visit)),
        }
    }
}

impl Comparison {
    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Comparison::Equal => order.is_eq(),
            Comparison::Unequal => order.is_ne(),
            Comparison::Less => order.is_lt(),
            Comparison::AtMost => order.is_le(),
            Comparison::Greater => order.is_gt(),
            Comparison::AtLeast => order.is_ge(),
        }
    }
}
