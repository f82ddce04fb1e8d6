//! The plain method for one sum: try the digits of the heaviest unknown first, and turn back when
//! the others could not make up the rest even if each were 0 or the highest digit.

use std::ops::{Add, Mul, Sub};

use dashu_base::{Abs, BitTest};
use dashu_int::IBig;
use munchhausen_core::claim::Unconfirmed;
use munchhausen_core::run::{Reservation, Run};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxHashMap;

use super::{Interruption, Trial};
use crate::rules::{Comparison, Digits, Expr, Relation, Rules, TooLarge};

/// Its share of two hash tables, which may be half empty.
const BYTES_PER_BRANCH: u64 = 320;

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

/// The weight of each unknown, the heaviest first, and what they must add up to.
fn weights(
    rules: &Rules,
    relation: &Relation,
    run: &Run,
) -> Result<(Vec<(usize, IBig)>, IBig), Unconfirmed> {
    // A weight is what changes when its unknown goes from 0 to 1.
    let excess = |digits: &[u8]| -> Result<IBig, TooLarge> {
        let side = |expr| rules.integer(expr, digits, &IBig::ZERO)?.ok_or(TooLarge);
        Ok(side(&relation.left)? - side(&relation.right)?)
    };
    let mut digits = vec![0; rules.unknowns.len()];
    let constant = excess(&digits)?;
    let mut weights = Vec::new();
    for unknown in 0..digits.len() {
        run.check()?;
        digits[unknown] = 1;
        weights.push((unknown, excess(&digits)? - &constant));
        digits[unknown] = 0;
    }
    weights.thin_sort_by_key(|(_, weight)| -weight.clone().abs());

    Ok((weights, -constant))
}

pub fn search(trial: &mut Trial, relation: &Relation) -> Result<(), Interruption> {
    let (weights, target) = weights(trial.rules, relation, trial.run)?;
    let top = trial.rules.base - 1;
    if weights[0].1.bit_len().max(target.bit_len()) < 100 {
        let small = |big: &IBig| i128::try_from(big).expect("it has under 100 bits");
        descend(trial, &levels(&weights, top, small), small(&target), Digits::NONE)
    } else {
        descend(trial, &levels(&weights, top, IBig::clone), target, Digits::NONE)
    }
}

/// The number of solutions, if the puzzle is such a sum. The same search goes an unknown at a time,
/// and merges the branches that have the same rest and have used the same digits.
pub fn tally(rules: &Rules, run: &Run) -> Result<Option<IBig>, Unconfirmed> {
    let ([relation], None, None) = (&rules.relations[..], &rules.stock, &rules.obstacle) else {
        return Ok(None);
    };
    if !applies(rules, relation) {
        return Ok(None);
    }
    let (weights, target) = weights(rules, relation, run)?;
    let (mut layer, mut memory) = (FxHashMap::default(), Reservation::default());
    layer.insert((target, Digits::NONE, Digits::NONE), IBig::ONE);
    for (done, level) in (0..).zip(levels(&weights, rules.base - 1, IBig::clone)) {
        run.progress("merging the branches", done, Some(weights.len() as u64));
        let unknown = &rules.unknowns[level.unknown];
        for (step, ((rest, letters, dots), ways)) in (0..).zip(std::mem::take(&mut layer)) {
            run.poll_costly(step, 16)?;
            memory.grow_to(layer.len() as u64 * BYTES_PER_BRANCH, run)?;
            for digit in unknown.digits {
                let (rest, own) = (&rest - &level.weight * digit, Digits::one(digit));
                let (letters, dots) = match unknown.is_letter() {
                    true if letters.contains(digit) => continue,
                    true => (letters | own, dots),
                    false => (letters, if rules.dots_differ { dots | own } else { dots }),
                };
                if level.least <= rest && rest <= level.most && (letters & dots).is_empty() {
                    *layer.entry((rest, letters, dots)).or_default() += &ways;
                }
            }
        }
    }
    Ok(Some(layer.into_values().sum()))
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
