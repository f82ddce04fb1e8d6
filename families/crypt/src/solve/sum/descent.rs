//! The search of a sum one node at a time, for numbers of any length.
//!
//! With many hidden digits, or letters that occur once, the same rest recurs, so the number of completions of each is
//! remembered, and counting takes time linear in the length of the words.

use dashu_int::UBig;
use munchhausen_core::run::Reservation;
use rustc_hash::FxHashMap;

use super::Sum;
use crate::rules::Digits;
use crate::solve::walk::{Halt, Walk};
use crate::solve::whole::Whole;

/// The most rests to remember, and how many to reserve memory for at a time.
const MEMO_LIMIT: usize = 1 << 21;
const MEMO_STEP: usize = 1 << 10;

pub fn descend<N: Whole>(sum: &Sum<N>, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
    if sum.levels.is_empty() && sum.target != N::ZERO {
        return Ok(());
    }
    let digits = vec![0; sum.levels.len()];
    let letters_end =
        sum.levels.iter().rposition(|level| level.addend.is_letter).map_or(0, |last| last + 1);
    let mut descent = Descent {
        sum,
        part,
        walk,
        digits,
        letters_end,
        memo: FxHashMap::default(),
        memory: Vec::new(),
    };
    descent.enter(0, sum.target.clone(), Taken::default())
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Taken {
    by_letters: Digits,
    /// Only while some letter to come must differ from them.
    by_dots: Digits,
}

struct Descent<'s, 'w, N> {
    sum: &'s Sum<'s, N>,
    part: &'s [Digits],
    walk: &'s mut Walk<'w>,
    digits: Vec<u8>,
    /// The depth after the last letter.
    letters_end: usize,
    /// How many completions a depth, a rest and the digits taken have.
    memo: FxHashMap<(usize, N, Taken), UBig>,
    memory: Vec<Reservation>,
}

impl<N: Whole> Descent<'_, '_, N> {
    /// Looks at a node without a call, since most have no children.
    #[inline(always)]
    fn enter(&mut self, depth: usize, rest: N, taken: Taken) -> Result<(), Halt> {
        self.walk.nodes(1, 1 << 9)?;
        if depth == self.sum.tail.depth && !self.sum.tail.passes(&rest) {
            return Ok(());
        }
        let Some(level) = self.sum.levels.get(depth) else {
            return self.sum.leaf(&self.digits, self.walk);
        };
        let barred = match level.addend.is_letter {
            true => taken.by_dots,
            false if self.sum.dots_differ => taken.by_letters,
            false => Digits::NONE,
        };
        match level.choices(&rest, taken.by_letters) - barred {
            Digits::NONE => Ok(()),
            choices if self.sum.remembers && self.sum.may_recur(depth) => {
                self.recall(depth, rest, taken, choices)
            }
            choices => self.branch(depth, &rest, taken, choices),
        }
    }

    #[inline(never)]
    fn branch(
        &mut self,
        depth: usize,
        rest: &N,
        taken: Taken,
        choices: Digits,
    ) -> Result<(), Halt> {
        let level = &self.sum.levels[depth];
        let unknown = level.addend.unknown;
        for digit in self.part.get(unknown).map_or(choices, |&allowed| choices & allowed) {
            self.digits[unknown] = digit;
            let by_dots = match self.sum.dots_differ && depth + 1 < self.letters_end {
                true if level.addend.is_letter => taken.by_dots,
                true => taken.by_dots | Digits::one(digit),
                false => Digits::NONE,
            };
            let taken = Taken { by_letters: level.taking(taken.by_letters, digit), by_dots };
            self.enter(depth + 1, level.after(rest, digit), taken)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn recall(&mut self, depth: usize, rest: N, taken: Taken, choices: Digits) -> Result<(), Halt> {
        let key = (depth, rest, taken);
        if let Some(completions) =
            self.memo.get(&key).filter(|count| count.is_zero() || self.walk.wanted == 0)
        {
            self.walk.count += completions;
            return Ok(());
        }
        let before = self.walk.count.clone();
        self.branch(depth, &key.1, taken, choices)?;
        if self.memo.len() < MEMO_LIMIT {
            if self.memo.len() == self.memory.len() * MEMO_STEP {
                // A hash table may be half empty, and a count has a digit for each unknown.
                let entry = 2 * size_of::<((usize, N, Taken), UBig)>() as u64
                    + self.sum.levels[0].most.bytes();
                self.memory.push(
                    self.walk.run.reserve((entry + self.digits.len() as u64) * MEMO_STEP as u64)?,
                );
            }
            self.memo.insert(key, &self.walk.count - before);
        }
        Ok(())
    }
}
