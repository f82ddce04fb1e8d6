//! Narrowing: what the digits allow bounds each quantity, each quantity bounds those it is made
//! of, and the bounds on a word rule out digits from its left. Nothing is ever removed that some
//! solution needs, so narrowing may stop at any point.

use std::collections::VecDeque;

use super::System;
use super::quantity::Id;
use super::span::Span;
use crate::rules::Digits;
use crate::solve::whole::Whole;

/// Bounds can creep towards each other a unit at a time, so narrowing stops after this many
/// looks at each quantity, on average.
const LOOKS: usize = 40;

/// There is no solution here.
pub struct DeadEnd;

pub type Narrowed = Result<(), DeadEnd>;

/// What is still possible at one node of the search.
#[derive(Clone)]
pub struct State<N> {
    pub digits: Vec<Digits>,
    pub spans: Vec<Span<N>>,
    /// For each equation, how far its residues have been used.
    pub sifted: Vec<usize>,
    /// Whether narrowing ran to its end.
    pub settled: bool,
}

impl<N: Whole> State<N> {
    /// Without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.digits.copy_from_slice(&other.digits);
        self.spans.clone_from_slice(&other.spans);
        self.sifted.copy_from_slice(&other.sifted);
        self.settled = other.settled;
    }
}

pub struct Narrower<'a, N> {
    pub system: &'a System<'a, N>,
    queue: VecDeque<Id>,
    is_queued: Vec<bool>,
    /// Unknowns that have just got their digit.
    fixed: Vec<usize>,
    residues: Vec<u64>,
}

impl<'a, N: Whole> Narrower<'a, N> {
    pub fn new(system: &'a System<'a, N>) -> Self {
        let size = system.quantities.len();
        Narrower {
            system,
            queue: VecDeque::new(),
            is_queued: vec![false; size],
            fixed: Vec::new(),
            residues: vec![0; size],
        }
    }

    /// Narrows a state in which anything may have changed.
    pub fn start(&mut self, state: &mut State<N>) -> Narrowed {
        self.clear();
        self.fixed
            .extend((0..state.digits.len()).filter(|&unknown| !state.digits[unknown].is_open()));
        state.settled = false;
        self.settle(state)
    }

    pub fn assign(&mut self, state: &mut State<N>, unknown: usize, digit: u8) -> Narrowed {
        self.clear();
        self.restrict(state, unknown, Digits::one(digit))?;
        self.settle(state)
    }

    fn clear(&mut self) {
        self.fixed.clear();
        self.queue.drain(..).for_each(|id| self.is_queued[id] = false);
    }

    fn settle(&mut self, state: &mut State<N>) -> Narrowed {
        if !state.settled {
            (0..state.spans.len()).for_each(|id| self.enqueue(id));
        }
        for _ in 0..LOOKS * state.spans.len() + 1 {
            self.share_out_digits(state)?;
            if self.queue.is_empty() {
                self.sift(state)?;
            }
            match self.queue.pop_front() {
                Some(id) => {
                    self.is_queued[id] = false;
                    self.revise(state, id)?;
                }
                None if self.fixed.is_empty() => {
                    state.settled = true;
                    return Ok(());
                }
                None => {}
            }
        }
        state.settled = false;
        self.share_out_digits(state)
    }

    fn enqueue(&mut self, id: Id) {
        if !std::mem::replace(&mut self.is_queued[id], true) {
            self.queue.push_back(id);
        }
    }

    #[inline]
    pub fn restrict(&mut self, state: &mut State<N>, unknown: usize, allowed: Digits) -> Narrowed {
        let (before, after) = (state.digits[unknown], state.digits[unknown] & allowed);
        if after == before {
            return Ok(());
        }
        if after.is_empty() {
            return Err(DeadEnd);
        }
        state.digits[unknown] = after;
        if !after.is_open() {
            self.fixed.push(unknown);
        }
        if (after.least(), after.most()) != (before.least(), before.most()) {
            self.system.words_with[unknown].iter().for_each(|&word| self.enqueue(word));
        }
        Ok(())
    }

    /// Applies the rules on which unknowns may share a digit.
    #[inline]
    fn share_out_digits(&mut self, state: &mut State<N>) -> Narrowed {
        let rules = self.system.rules;
        while let Some(unknown) = self.fixed.pop() {
            let digit = state.digits[unknown];
            let others = Digits::below(rules.base) - digit;
            for &rival in &self.system.rivals[unknown] {
                self.restrict(state, rival, others)?;
            }
            let Some(stock) = &rules.stock else { continue };
            let holders =
                rules.unknowns.iter().zip(&state.digits).filter(|&(_, &digits)| digits == digit);
            let used = holders.map(|(holder, _)| holder.places).sum();
            // There are as many places as digits, so to overdraw none is to use them all.
            let left = stock[usize::from(digit.least())].checked_sub(used).ok_or(DeadEnd)?;
            for (other, about) in rules.unknowns.iter().enumerate() {
                if about.places > left && state.digits[other].is_open() {
                    self.restrict(state, other, others)?;
                }
            }
        }
        Ok(())
    }

    /// Uses the residues of the first equation that has news, since bounds are cheaper.
    fn sift(&mut self, state: &mut State<N>) -> Narrowed {
        for (index, equation) in self.system.equations.iter().enumerate() {
            if let Some((unknown, allowed)) =
                equation.sift(&state.digits, &mut state.sifted[index], &mut self.residues)?
            {
                self.restrict(state, unknown, allowed)?;
                if !self.queue.is_empty() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Bounds `id`, and queues what it is a part of, except `from`. Says whether that was news.
    #[inline]
    pub fn bound(
        &mut self,
        state: &mut State<N>,
        id: Id,
        bounds: Span<N>,
        from: Id,
    ) -> Result<bool, DeadEnd> {
        let span = &mut state.spans[id];
        if bounds.covers(span) {
            return Ok(false);
        }
        if bounds.low > span.low {
            span.low = bounds.low;
        }
        if bounds.high < span.high {
            span.high = bounds.high;
        }
        if self.system.limits[id].not_zero {
            if span.low == N::ZERO {
                span.low = N::ONE;
            }
            if span.high == N::ZERO {
                span.high = -N::ONE;
            }
        }
        if span.low > span.high {
            return Err(DeadEnd);
        }
        self.system.users[id].iter().for_each(|&user| self.enqueue(user));
        if id != from {
            self.enqueue(id);
        }
        Ok(true)
    }
}
