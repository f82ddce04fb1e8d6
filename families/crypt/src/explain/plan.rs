//! Finding a line of reasoning: the rules as far as they go, and then a guess that is ruled out.

use munchhausen_core::run::{Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::clues::Clues;
use super::deduce::{Knowledge, Rule};
use crate::rules::Digits;

/// So many of the quantities with the fewest options are looked into, for the best guess.
const CANDIDATES: usize = 4;

#[derive(Clone)]
pub enum Move {
    Apply(Rule),
    /// Supposing this digit leads, by these moves, to an absurdity.
    RuleOut {
        quantity: usize,
        digit: u8,
        moves: Vec<Move>,
    },
    /// Other solutions have other digits here.
    Choose {
        quantity: usize,
        digit: u8,
    },
}

pub enum Failure {
    TooManyGuesses,
    /// What was to be ruled out is part of a solution.
    Solvable,
    Stop(Stop),
}

pub struct Planner<'a> {
    pub clues: &'a Clues<'a>,
    pub guesses_left: u64,
    pub run: &'a Run,
}

impl Move {
    /// `None` if it teaches nothing.
    pub fn after(&self, known: &Knowledge, clues: &Clues) -> Option<Knowledge> {
        let change = match *self {
            Self::Apply(rule) => return known.after(rule, clues),
            Self::RuleOut { quantity, digit, .. } => {
                (quantity, known.options[quantity] - Digits::one(digit))
            }
            Self::Choose { quantity, digit } => (quantity, Digits::one(digit)),
        };
        Some(known.narrowed(&[change], clues))
    }
}

/// The number of guesses, and the most that are in force at once.
pub fn guesses(moves: &[Move]) -> (u64, u64) {
    moves.iter().fold((0, 0), |(count, depth), step| match step {
        Move::RuleOut { moves, .. } => {
            let (inner, deeper) = guesses(moves);
            (count + 1 + inner, depth.max(1 + deeper))
        }
        _ => (count, depth),
    })
}

pub fn supposing(known: &Knowledge, quantity: usize, digit: u8, clues: &Clues) -> Knowledge {
    known.narrowed(&[(quantity, Digits::one(digit))], clues)
}

impl Planner<'_> {
    /// The moves to `solution`, which has the carries too, or else to an absurdity.
    pub fn plan(
        &mut self,
        mut known: Knowledge,
        solution: Option<&[u8]>,
    ) -> Result<Vec<Move>, Failure> {
        let (clues, mut moves) = (self.clues, Vec::new());
        loop {
            self.run.check().map_err(Failure::Stop)?;
            known = self.deduce(known, &mut moves);
            if known.is_absurd || (solution.is_some() && known.is_solved(clues)) {
                return Ok(moves);
            } else if self.guesses_left == 0 && !known.is_solved(clues) {
                return Err(Failure::TooManyGuesses);
            }
            let (quantity, digit) = self.best_guess(&known, solution).ok_or(Failure::Solvable)?;
            self.guesses_left = self.guesses_left.saturating_sub(1);
            let step = match (self.plan(supposing(&known, quantity, digit, clues), None), solution)
            {
                (Err(Failure::Solvable), Some(solution)) => {
                    Move::Choose { quantity, digit: solution[quantity] }
                }
                (refutation, _) => Move::RuleOut { quantity, digit, moves: refutation? },
            };
            known = step.after(&known, clues).unwrap_or(known);
            moves.push(step);
        }
    }

    fn deduce(&self, mut known: Knowledge, moves: &mut Vec<Move>) -> Knowledge {
        while let Some((rule, next)) =
            (!known.is_absurd).then(|| known.next_step(self.clues)).flatten()
        {
            moves.push(Move::Apply(rule));
            known = next;
        }
        known
    }

    /// Of the quantity whose wrong digits leave the least to be done, the one that is soonest refuted.
    fn best_guess(&self, known: &Knowledge, solution: Option<&[u8]>) -> Option<(usize, u8)> {
        let mut open =
            Vec::from_iter((0..known.options.len()).filter(|&it| known.options[it].is_open()));
        open.thin_sort_by_key(|&it| {
            (it >= self.clues.rules.unknowns.len(), known.options[it].size())
        });
        let carries = open.iter().copied().filter(|&it| it >= self.clues.rules.unknowns.len());
        let candidates = open.iter().copied().take(CANDIDATES).chain(carries.take(CANDIDATES));
        let rated = |quantity: usize| {
            let wrong = known.options[quantity]
                .filter(|&digit| solution.is_none_or(|it| it[quantity] != digit));
            let tried = |digit| {
                let mut moves = Vec::new();
                let end = self.deduce(supposing(known, quantity, digit, self.clues), &mut moves);
                let left =
                    end.options.iter().map(|options| options.size().max(1).ilog2()).sum::<u32>();
                (if end.is_absurd { 1 } else { 2 + u64::from(left).pow(2) / 8 }, moves.len(), digit)
            };
            let outcomes = Vec::from_iter(wrong.map(tried));
            Some((outcomes.iter().map(|it| it.0).sum::<u64>(), quantity, outcomes.iter().min()?.2))
        };
        candidates.filter_map(rated).min().map(|(_, quantity, digit)| (quantity, digit))
    }
}

/// Leaves out each rule that the end can do without.
pub fn pruned(known: &Knowledge, mut moves: Vec<Move>, clues: &Clues) -> Vec<Move> {
    // A guess is refuted from what is known before it, so that must not change.
    let start =
        moves.iter().rposition(|step| !matches!(step, Move::Apply(_))).map_or(0, |at| at + 1);
    let (mut now, mut last) = (known.clone(), moves.split_off(start));
    for step in &mut moves {
        if let Move::RuleOut { quantity, digit, moves } = step {
            *moves =
                pruned(&supposing(&now, *quantity, *digit, clues), std::mem::take(moves), clues);
        }
        now = step.after(&now, clues).unwrap_or(now);
    }
    let end = |steps: &[Move]| {
        let end = steps.iter().try_fold(now.clone(), |now, step| {
            (!now.is_absurd).then(|| step.after(&now, clues))?
        });
        end.map(|end| (end.is_absurd, end.is_solved(clues)))
    };
    let ending = end(&last);
    for at in (0..last.len()).rev() {
        let shorter = [&last[..at], &last[at + 1..]].concat();
        if end(&shorter) == ending {
            last = shorter;
        }
    }
    [moves, last].concat()
}
