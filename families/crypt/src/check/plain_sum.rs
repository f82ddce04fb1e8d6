//! The plain method for one sum: try the digits of the heaviest unknown first, and turn back when
//! the others could not make up the rest even if each were 0 or the highest digit.

use std::ops::{Add, Mul, Sub};

use dashu_base::{Abs, BitTest};
use dashu_int::IBig;
use munchhausen_core::sort::ThinSort;

use super::{Interruption, Trial};
use crate::rules::{Comparison, Digits, Expr, Relation, Rules, TooLarge};

trait Integer:
    Clone + Ord + From<u8> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}
impl Integer for i128 {}
impl Integer for IBig {}

struct Level<N> {
    unknown: usize,
    weight: N,
    /// The least and the most that the later unknowns can add.
    least: N,
    most: N,
}

/// Whether `relation` is an equation that only adds and subtracts.
pub fn applies(rules: &Rules, relation: &Relation) -> bool {
    fn only_adds(expr: &Expr) -> bool {
        match expr {
            Expr::Word(_) => true,
            Expr::Sum(terms) => terms.iter().all(|(_, term)| only_adds(term)),
            Expr::Apply(..) => false,
        }
    }
    !rules.unknowns.is_empty()
        && relation.comparison == Comparison::Equal
        && only_adds(&relation.left)
        && only_adds(&relation.right)
}

pub fn search(trial: &mut Trial, relation: &Relation) -> Result<(), Interruption> {
    // A weight is what changes when its unknown goes from 0 to 1.
    let excess = |digits: &[u8]| -> Result<IBig, TooLarge> {
        let side = |expr| trial.rules.integer(expr, digits, &IBig::ZERO)?.ok_or(TooLarge);
        Ok(side(&relation.left)? - side(&relation.right)?)
    };
    let mut digits = trial.digits.clone();
    let constant = excess(&digits)?;
    let mut weights = Vec::new();
    for unknown in 0..digits.len() {
        trial.run.check()?;
        digits[unknown] = 1;
        weights.push((unknown, excess(&digits)? - &constant));
        digits[unknown] = 0;
    }
    weights.thin_sort_by_key(|(_, weight)| -weight.clone().abs());

    let top = trial.rules.base - 1;
    if weights[0].1.bit_len().max(constant.bit_len()) < 100 {
        let small = |big: &IBig| i128::try_from(big).expect("it has under 100 bits");
        descend(trial, &levels(&weights, top, small), small(&-constant), Digits::NONE)
    } else {
        descend(trial, &levels(&weights, top, IBig::clone), -constant, Digits::NONE)
    }
}

fn levels<N: Integer>(
    weights: &[(usize, IBig)],
    top: u8,
    convert: impl Fn(&IBig) -> N,
) -> Vec<Level<N>> {
    let (mut least, mut most) = (N::from(0), N::from(0));
    let mut levels = Vec::new();
    for (unknown, weight) in weights.iter().rev() {
        let weight = convert(weight);
        let extreme = weight.clone() * N::from(top);
        levels.push(Level { unknown: *unknown, weight, least: least.clone(), most: most.clone() });
        (least, most) = (least + extreme.clone().min(N::from(0)), most + extreme.max(N::from(0)));
    }
    levels.reverse();
    levels
}

fn descend<N: Integer>(
    trial: &mut Trial,
    levels: &[Level<N>],
    rest: N,
    taken: Digits,
) -> Result<(), Interruption> {
    trial.step(1 << 10)?;
    let Some((level, later)) = levels.split_first() else { return trial.finish() };
    for (digit, taken) in trial.choices(level.unknown, taken) {
        let rest = rest.clone() - level.weight.clone() * N::from(digit);
        if level.least <= rest && rest <= level.most {
            trial.digits[level.unknown] = digit;
            descend(trial, later, rest, taken)?;
        }
    }
    Ok(())
}
