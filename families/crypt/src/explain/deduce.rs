//! The rules of reasoning. Each strikes out digits by looking at one clue, and is sound by itself.

use std::collections::BTreeSet;

use super::clues::{Clues, Content, Equation, Term};
use crate::rules::Digits;

/// A person would try no more combinations than this, mostly by skipping them in runs.
const MOST_TRIALS: u64 = 400;

/// From the simplest.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// A quantity has one option left.
    Leftover(usize),
    /// There are as many letters as digits, and only one letter can have this digit.
    OnlyLetter(u8),
    /// The rest hold the number of a clue.
    Bounds(usize),
    Parity(usize),
    Trial(usize),
}

#[derive(Clone, PartialEq)]
pub struct Knowledge {
    pub options: Vec<Digits>,
    /// Whether its one digit has been said, and taken from the other letters.
    pub is_settled: Vec<bool>,
    pub is_absurd: bool,
}

impl Knowledge {
    pub fn at_first(clues: &Clues) -> Self {
        Self {
            options: clues.options.clone(),
            is_settled: vec![false; clues.options.len()],
            is_absurd: false,
        }
    }

    pub fn digit(&self, quantity: usize) -> Option<u8> {
        self.is_settled[quantity].then(|| self.options[quantity].least())
    }

    pub fn is_solved(&self, clues: &Clues) -> bool {
        !self.is_absurd && self.is_settled[..clues.rules.unknowns.len()].iter().all(|&it| it)
    }

    /// With some quantities held to fewer options.
    pub fn narrowed(&self, changes: &[(usize, Digits)], clues: &Clues) -> Self {
        let mut next = self.clone();
        for &(quantity, options) in changes {
            let options = options & next.options[quantity];
            next.options[quantity] = options;
            next.is_settled[quantity] = options.size() == 1;
            let rivals =
                (0..clues.rules.unknowns.len()).filter(|&it| it != quantity && clues.is_letter(it));
            for rival in rivals.filter(|_| options.size() == 1 && clues.is_letter(quantity)) {
                next.options[rival] = next.options[rival] - options;
            }
        }
        next.is_absurd |= next.options.iter().any(|options| options.is_empty());
        next
    }

    /// The options that the rule leaves, for each quantity that it tells something new of. `None` if
    /// the clue cannot hold at all.
    pub fn findings(&self, rule: Rule, clues: &Clues) -> Option<Vec<(usize, Digits)>> {
        let found = match rule {
            Rule::Leftover(it) if self.is_settled[it] || self.options[it].is_open() => Vec::new(),
            Rule::Leftover(quantity) => return Some(vec![(quantity, self.options[quantity])]),
            Rule::OnlyLetter(digit) => {
                let letters = (0..clues.rules.unknowns.len()).filter(|&it| clues.is_letter(it));
                let is_full = letters.clone().count() == usize::from(clues.rules.base);
                match Vec::from_iter(letters.filter(|&it| self.options[it].contains(digit)))[..] {
                    [] if is_full => return None,
                    [letter] if is_full => vec![(letter, Digits::one(digit))],
                    _ => Vec::new(),
                }
            }
            Rule::Bounds(clue) | Rule::Parity(clue) => {
                let Some(equation) = self.equation(clue, clues) else { return Some(Vec::new()) };
                let allows = |held| match rule {
                    Rule::Bounds(_) => self.is_within_bounds(&equation, held),
                    _ => self.has_parity(&equation, held),
                };
                let left = |it: usize| {
                    (it, self.options[it].filter(|&digit| allows(Some((it, digit)))).collect())
                };
                allows(None).then(|| equation.quantities().into_iter().map(left).collect())?
            }
            Rule::Trial(clue) => self.by_trial(clue, clues)?,
        };
        let is_possible = found.iter().all(|(_, options)| !Digits::is_empty(*options));
        is_possible.then(|| {
            found.into_iter().filter(|&(it, options)| options != self.options[it]).collect()
        })
    }

    /// `None` if the rule teaches nothing.
    pub fn after(&self, rule: Rule, clues: &Clues) -> Option<Self> {
        match self.findings(rule, clues) {
            None => Some(Self { is_absurd: true, ..self.clone() }),
            Some(changes) => (!changes.is_empty()).then(|| self.narrowed(&changes, clues)),
        }
    }

    /// The simplest rule that teaches something. One that fixes a digit goes before its like.
    pub fn next_step(&self, clues: &Clues) -> Option<(Rule, Self)> {
        let tiers: [(usize, fn(_) -> _); 5] = [
            (self.options.len(), Rule::Leftover),
            (clues.clues.len(), Rule::Bounds),
            (clues.clues.len(), Rule::Parity),
            (clues.rules.base.into(), |digit| Rule::OnlyLetter(digit as u8)),
            (clues.clues.len(), Rule::Trial),
        ];
        tiers.into_iter().find_map(|(count, rule)| {
            let mut lesser = None;
            for step in
                (0..count).map(rule).filter_map(|rule| Some((rule, self.after(rule, clues)?)))
            {
                if step.1.is_absurd || step.1.is_settled != self.is_settled {
                    return Some(step);
                }
                lesser.get_or_insert(step);
            }
            lesser
        })
    }

    pub fn equation(&self, clue: usize, clues: &Clues) -> Option<Equation> {
        let Content::Equation(equation) = &clues.clues[clue].content else { return None };
        Some(equation.given(|quantity| self.digit(quantity)))
    }

    /// Those of a term's two factors, with one quantity perhaps `held` to a digit.
    fn factors(&self, term: &Term, held: Option<(usize, u8)>) -> [Digits; 2] {
        term.factors.map(|factor| match (factor, held) {
            (None, _) => Digits::one(1),
            (Some(quantity), Some((same, digit))) if quantity == same => Digits::one(digit),
            (Some(quantity), _) => self.options[quantity],
        })
    }

    fn is_within_bounds(&self, equation: &Equation, held: Option<(usize, u8)>) -> bool {
        let (least, most) = equation.0.iter().fold((0, 0), |(least, most), term| {
            let [a, b] = self.factors(term, held);
            let ends = [Digits::least, Digits::most]
                .map(|end| term.times * i64::from(end(a)) * i64::from(end(b)));
            (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]))
        });
        least <= 0 && most >= 0
    }

    fn has_parity(&self, equation: &Equation, held: Option<(usize, u8)>) -> bool {
        let are_all = |mut options: Digits, rest| options.all(|digit| digit % 2 == rest);
        let is_odd = |term: &Term| match self.factors(term, held) {
            [a, b] if term.times % 2 == 0 || are_all(a, 0) || are_all(b, 0) => Some(false),
            [a, b] => (are_all(a, 1) && are_all(b, 1)).then_some(true),
        };
        equation.0.iter().try_fold(false, |sum, term| Some(sum ^ is_odd(term)?)) != Some(true)
    }

    fn by_trial(&self, clue: usize, clues: &Clues) -> Option<Vec<(usize, Digits)>> {
        let clue = &clues.clues[clue];
        let open =
            Vec::from_iter(clue.quantities.iter().copied().filter(|&it| !self.is_settled[it]));
        if open.iter().fold(1, |all: u64, &it| all.saturating_mul(self.options[it].size().into()))
            > MOST_TRIALS
        {
            return Some(Vec::new());
        }
        let unknowns = clues.rules.unknowns.len();
        let holds = |digits: &[u8]| match &clue.content {
            Content::Equation(equation) => equation.value(digits) == 0,
            Content::Relation(relation) => {
                clues.rules.holds(relation, &digits[..unknowns]).unwrap_or(true)
            }
            Content::Digits => clues.rules.misuse(&digits[..unknowns]).is_none(),
        };
        let mut digits = Vec::from_iter(self.options.iter().map(|options| options.least()));
        let (mut fitting, mut has_fit) =
            (Vec::from_iter(open.iter().map(|&it| (it, Digits::NONE))), false);
        self.try_all(&open, Digits::NONE, &mut digits, clues, &mut |digits| {
            if holds(digits) {
                has_fit = true;
                fitting
                    .iter_mut()
                    .for_each(|(it, options)| *options = *options | Digits::one(digits[*it]));
            }
        });
        has_fit.then_some(fitting)
    }

    fn try_all(
        &self,
        open: &[usize],
        taken: Digits,
        digits: &mut [u8],
        clues: &Clues,
        visit: &mut dyn FnMut(&[u8]),
    ) {
        let [quantity, ref rest @ ..] = *open else { return visit(digits) };
        let is_letter = clues.is_letter(quantity);
        for digit in self.options[quantity] - if is_letter { taken } else { Digits::NONE } {
            digits[quantity] = digit;
            self.try_all(
                rest,
                if is_letter { taken | Digits::one(digit) } else { taken },
                digits,
                clues,
                visit,
            );
        }
    }

    /// Whether listing all the sums that a column can have agrees with an argument by size or parity.
    pub fn bears_out(&self, rule: Rule, clues: &Clues) -> bool {
        let (Rule::Bounds(clue) | Rule::Parity(clue)) = rule else { return true };
        let Some(equation) = self.equation(clue, clues) else { return false };
        let can_hold = |held| {
            let sums = equation.0.iter().fold(BTreeSet::from([0]), |sums, term| {
                let [a, b] = self.factors(term, held);
                let values = BTreeSet::from_iter(
                    a.flat_map(|a| b.map(move |b| i64::from(a) * i64::from(b))),
                );
                sums.iter()
                    .flat_map(|sum| values.iter().map(move |it| sum + term.times * it))
                    .collect()
            });
            sums.contains(&0)
        };
        match self.findings(rule, clues) {
            Some(found) => found.iter().all(|&(it, left)| {
                (self.options[it] - left).all(|digit| !can_hold(Some((it, digit))))
            }),
            None => {
                !can_hold(None)
                    || equation.quantities().into_iter().any(|it| {
                        self.options[it].clone().all(|digit| !can_hold(Some((it, digit))))
                    })
            }
        }
    }
}
