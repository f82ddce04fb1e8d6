//! The plain method: try every digit for every unknown.
//!
//! It saves work in two evident ways only. A relation is tested as soon as its unknowns have
//! digits, and a word that stands alone on one side of an equation is read off from the other
//! side. It costs one exact evaluation for each assignment of the rest: up to 10! for ten letters.

use dashu_base::DivRem;
use dashu_int::{IBig, UBig};
use munchhausen_core::claim::Unconfirmed;
use munchhausen_core::run::{Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::{Interruption, Trial, plain_sum};
use crate::rules::{Comparison, Digits, Expr, Place, Relation, Rules};

/// Gives `visit` every solution, until it returns false.
pub fn solutions(
    rules: &Rules,
    run: &Run,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Unconfirmed> {
    let mut trial = Trial { rules, run, digits: vec![0; rules.unknowns.len()], steps: 0, visit };
    let outcome = match &rules.relations[..] {
        _ if rules.obstacle.is_some() => Ok(()),
        [relation] if plain_sum::applies(rules, relation) => {
            plain_sum::search(&mut trial, relation)
        }
        _ => follow(&mut trial, &plan(rules, run)?, Digits::NONE),
    };
    match outcome {
        Ok(()) | Err(Interruption::Enough) => Ok(()),
        Err(Interruption::Unable(reason)) => Err(reason),
    }
}

enum Step<'a> {
    Try(usize),
    /// `is_new` says of each place whether this is where its unknown gets a digit.
    ReadOff {
        word: usize,
        from: &'a Expr,
        limit: IBig,
        is_new: Vec<bool>,
    },
    Test(&'a Relation),
}

/// The word that stands alone on one side of an equation, and the other side.
fn lone_words(relation: &Relation) -> impl Iterator<Item = (usize, &Expr)> {
    [(&relation.right, &relation.left), (&relation.left, &relation.right)].into_iter().filter_map(
        |sides| match sides {
            (Expr::Word(word), other) if relation.comparison == Comparison::Equal => {
                Some((*word, other))
            }
            _ => None,
        },
    )
}

fn plan<'a>(rules: &'a Rules, run: &Run) -> Result<Vec<Step<'a>>, Stop> {
    let mut known = vec![false; rules.unknowns.len()];
    let first_open = |expr: &Expr, known: &[bool]| {
        let mut first = None;
        expr.for_each_word(&mut |word| {
            first = first.or_else(|| {
                rules
                    .word(word)
                    .iter()
                    .filter_map(|place| place.unknown())
                    .find(|&unknown| !known[unknown])
            });
        });
        first
    };
    let mut pending: Vec<&Relation> = rules.relations.iter().collect();
    pending.thin_sort_by_key(|relation| relation.comparison != Comparison::Equal);
    let mut steps = Vec::new();
    loop {
        run.check()?;
        let is_ready = |relation: &mut &Relation| {
            first_open(&relation.left, &known).or(first_open(&relation.right, &known)).is_none()
        };
        steps.extend(pending.extract_if(.., is_ready).map(Step::Test));
        let readable = pending.iter().enumerate().find_map(|(index, relation)| {
            lone_words(relation)
                .find(|(_, from)| first_open(from, &known).is_none())
                .map(|lone| (index, lone))
        });
        if let Some((index, (word, from))) = readable {
            let mut learn = |unknown: usize| !std::mem::replace(&mut known[unknown], true);
            let is_new: Vec<bool> = rules
                .word(word)
                .iter()
                .rev()
                .map(|place| place.unknown().is_some_and(&mut learn))
                .collect();
            steps.push(Step::ReadOff {
                word,
                from,
                limit: IBig::from(rules.base).pow(is_new.len()),
                is_new,
            });
            pending.remove(index);
            continue;
        }
        let wanted = pending.first().and_then(|relation| match lone_words(relation).next() {
            Some((_, from)) => first_open(from, &known),
            None => first_open(&relation.left, &known).or(first_open(&relation.right, &known)),
        });
        let Some(unknown) = wanted.or_else(|| known.iter().position(|&is_known| !is_known)) else {
            return Ok(steps);
        };
        known[unknown] = true;
        steps.push(Step::Try(unknown));
    }
}

/// `taken` has the digits of the letters so far.
fn follow(trial: &mut Trial, steps: &[Step], mut taken: Digits) -> Result<(), Interruption> {
    let rules = trial.rules;
    for (index, step) in steps.iter().enumerate() {
        trial.step(1 << 4)?;
        match step {
            Step::Try(unknown) => {
                for (digit, taken) in trial.choices(*unknown, taken) {
                    trial.digits[*unknown] = digit;
                    follow(trial, &steps[index + 1..], taken)?;
                }
                return Ok(());
            }
            Step::Test(relation) if rules.holds(relation, &trial.digits)? => {}
            Step::Test(_) => return Ok(()),
            Step::ReadOff { word, from, limit, is_new } => {
                let value =
                    rules.integer(from, &trial.digits, limit)?.filter(|value| value < limit);
                let Some(mut value) = value.and_then(|value| UBig::try_from(value).ok()) else {
                    return Ok(());
                };
                for (&place, &is_new) in rules.word(*word).iter().rev().zip(is_new) {
                    let digit;
                    (value, digit) = value.div_rem(rules.base);
                    match place {
                        Place::Unknown(unknown) if is_new => {
                            let Some(choice) =
                                trial.choices(unknown, taken).find(|choice| choice.0 == digit)
                            else {
                                return Ok(());
                            };
                            (trial.digits[unknown], taken) = choice;
                        }
                        _ if place.digit(&trial.digits) == digit => {}
                        _ => return Ok(()),
                    }
                }
            }
        }
    }
    trial.finish()
}
