//! Recognises a puzzle that is best solved as a sum, and finds its weights.

use dashu_int::IBig;

use super::{Addend, Sum, Weight};
use crate::rules::{Comparison, Expr, Operator, Place, Relation, Rules, Sign};
use crate::solve::walk::Search;
use crate::solve::whole::Whole;

/// Where there are further rules, the sum may have about this many solutions to try by them.
const FEW_SOLUTIONS_BITS: f64 = 13.0;

/// A word, and what it is multiplied by once everything is on the left side.
type Multiple = (usize, IBig);

pub fn for_rules(rules: &Rules) -> Option<Box<dyn Search + '_>> {
    rules.relations.iter().find_map(|relation| {
        let multiples = multiples(rules, relation)?;
        let size = |factor: &IBig| u128::try_from(factor.magnitude()).unwrap_or(u128::MAX);
        let words = multiples.iter().map(|(word, factor)| (rules.word(*word).len(), size(factor)));
        match Width::of(rules.base, words) {
            Width::Single => weigh::<i64>(rules, &multiples),
            Width::Double => weigh::<i128>(rules, &multiples),
            Width::Big => weigh::<IBig>(rules, &multiples),
        }
    })
}

/// The type of integer that the search of a sum needs.
pub enum Width {
    Single,
    Double,
    Big,
}

impl Width {
    /// From the length of each word and the size of its factor.
    pub fn of(base: u8, words: impl Iterator<Item = (usize, u128)>) -> Width {
        let limit = |(places, factor)| {
            u128::from(base).saturating_pow(places as u32).saturating_mul(factor)
        };
        match words.map(limit).fold(1, u128::saturating_add).ilog2() {
            ..62 => Width::Single,
            62..126 => Width::Double,
            _ => Width::Big,
        }
    }
}

fn multiples(rules: &Rules, relation: &Relation) -> Option<Vec<Multiple>> {
    let mut multiples = Vec::with_capacity(8);
    let is_sum = relation.comparison == Comparison::Equal
        && collect(rules, &relation.left, IBig::ONE, &mut multiples)
        && collect(rules, &relation.right, IBig::NEG_ONE, &mut multiples);
    is_sum.then_some(multiples)
}

/// Whether `expr` is linear.
fn collect(rules: &Rules, expr: &Expr, factor: IBig, multiples: &mut Vec<Multiple>) -> bool {
    let numeral = |expr: &Expr| match *expr {
        Expr::Word(word) if rules.word(word).iter().all(|place| place.unknown().is_none()) => {
            Some(rules.word_value(word, &[]))
        }
        _ => None,
    };
    match expr {
        Expr::Word(word) => {
            multiples.push((*word, factor));
            true
        }
        Expr::Sum(terms) => terms.iter().all(|(sign, term)| {
            collect(
                rules,
                term,
                if *sign == Sign::Minus { -&factor } else { factor.clone() },
                multiples,
            )
        }),
        Expr::Apply(Operator::Times, sides) => match (numeral(&sides[0]), numeral(&sides[1])) {
            (Some(numeral), _) => collect(rules, &sides[1], factor * numeral, multiples),
            (_, Some(numeral)) => collect(rules, &sides[0], factor * numeral, multiples),
            _ => false,
        },
        Expr::Apply(..) => false,
    }
}

fn weigh<'a, N: Weight + 'a>(
    rules: &'a Rules,
    multiples: &[Multiple],
) -> Option<Box<dyn Search + 'a>> {
    let mut addends: Vec<Addend<N>> = (rules.unknowns.iter().enumerate())
        .map(|(unknown, about)| Addend {
            unknown,
            weight: N::ZERO,
            digits: about.digits,
            is_letter: about.is_letter(),
        })
        .collect();
    let mut target = N::ZERO;
    for (word, factor) in multiples {
        let mut worth = N::from_big(factor);
        for &place in rules.word(*word).iter().rev() {
            match place {
                Place::Written(digit) => target = target - &(N::from(digit) * &worth),
                Place::Unknown(unknown) => {
                    addends[unknown].weight = worth.clone() + &addends[unknown].weight
                }
            }
            worth = worth * &N::from(rules.base);
        }
    }
    let has_dots = addends.iter().any(|addend| !addend.is_letter);
    let dots_differ = rules.dots_differ && has_dots;
    let says_more = rules.relations.len() > 1 || rules.stock.is_some();
    let mut sum = Sum::new(addends, target, rules.base);
    if says_more || dots_differ {
        match sum.remembers || sum.solutions_log2() > FEW_SOLUTIONS_BITS {
            false => sum.further = Some(rules),
            true if says_more => return None,
            true => (sum.remembers, sum.dots_differ) = (true, true),
        }
    }
    Some(Box::new(sum))
}

impl<N: Whole> Sum<'_, N> {
    /// A guess: the assignments there are, over the totals that they are spread across.
    pub(super) fn solutions_log2(&self) -> f64 {
        let heaviest = self.levels.first().map_or(N::ZERO, |level| level.addend.weight.magnitude());
        libm::log2(self.totals(&self.levels))
            - (heaviest + &N::ONE).log2()
            - i64::from(self.base).log2()
    }
}
