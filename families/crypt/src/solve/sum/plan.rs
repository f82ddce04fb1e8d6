//! Planning a long sum: the order of the unknowns, tables for the residues and for the last few
//! unknowns, and the split into parts. A plan changes the time taken, never the solutions.

use munchhausen_core::run::Run;
use munchhausen_core::sort::ThinSort;

use super::{Addend, LARGE_STEP, Level, Sum, Tail, levels};
use crate::rules::Digits;
use crate::solve::walk::{Halt, PARTS, Part};
use crate::solve::whole::Whole;

/// The most totals in the filter of the tail; at 16 bits each it still fits a core's cache.
const MAX_TAIL_TOTALS: f64 = 600_000.0;

impl<N: Whole> Sum<'_, N> {
    pub(super) fn plan(&mut self, run: &Run) -> Result<(), Halt> {
        let by_weight: Vec<Addend<N>> =
            self.levels.iter().map(|level| level.addend.clone()).collect();
        let mut least_work = self.work(&self.levels).1;
        let mut modulus = N::ONE;
        for _ in 0..3 {
            modulus = modulus * &N::from(self.base);
            for start in 0..by_weight.len() {
                run.check()?;
                // From `start` on, those that appear in the last columns go first.
                let mut order = by_weight.clone();
                order[start..]
                    .thin_sort_by_key(|addend| addend.weight.clone() % &modulus == N::ZERO);
                let levels = levels(order);
                let (_, work) = self.work(&levels);
                if work < least_work {
                    (least_work, self.levels) = (work, levels);
                }
            }
        }
        self.levels.iter_mut().for_each(|level| level.tabulate_residues(LARGE_STEP));
        self.tabulate_tail(self.work(&self.levels).0, run)
    }

    /// The best depth for the tail to start at, and a guess at the nodes of the search with it.
    fn work(&self, levels: &[Level<N>]) -> (usize, f64) {
        let (mut assignments, mut letters, mut heaviest, mut step) = (1.0, 0.0, N::ONE, N::ONE);
        let (mut nodes, mut best) = (1.0, (levels.len(), f64::INFINITY));
        for (depth, level) in levels.iter().enumerate() {
            assignments *= self.choices(&level.addend, &mut letters);
            heaviest = heaviest.max(level.addend.weight.magnitude());
            step = level.step.clone().unwrap_or(step);
            // The rests so far are spread over about `base * heaviest`; those within bounds live on.
            let width = level.most.clone() - &level.least + &N::ONE;
            let spread = f64::from(self.base) * libm::exp2(heaviest.log2() - width.log2());
            nodes += assignments / (1.0 + spread) * libm::exp2(-step.log2());
            let totals = self.totals(&levels[depth + 1..]);
            if totals <= MAX_TAIL_TOTALS && nodes + totals < best.1 {
                best = (depth + 1, nodes + totals);
            }
        }
        best
    }

    /// About how many digits an addend may take, after `letters` letters.
    fn choices(&self, addend: &Addend<N>, letters: &mut f64) -> f64 {
        let share = if addend.is_letter { 1.0 - *letters / f64::from(self.base) } else { 1.0 };
        *letters += f64::from(addend.is_letter);
        f64::from(addend.digits.size()) * share
    }

    /// About how many ways there are to give digits to some addends.
    pub(super) fn totals(&self, tail: &[Level<N>]) -> f64 {
        let mut letters = 0.0;
        tail.iter().map(|level| self.choices(&level.addend, &mut letters)).product()
    }

    fn tabulate_tail(&mut self, depth: usize, run: &Run) -> Result<(), Halt> {
        let words = (self.totals(&self.levels[depth..]) as usize / 8).next_power_of_two();
        let memory = run.reserve(8 * words as u64)?;
        self.tail = Tail { depth, bits: vec![0; words], _memory: Some(memory) };
        self.tail.admit(&self.levels[depth..], N::ZERO, Digits::NONE, run)
    }

    /// Splits on the first unknowns, in the order of the search.
    pub(super) fn parts(&self) -> Vec<Part> {
        let whole = vec![Digits::below(self.base); self.levels.len()];
        let mut nodes = vec![(whole, self.target.clone(), Digits::NONE)];
        for level in &self.levels {
            if nodes.len() >= PARTS {
                break;
            }
            let children = nodes.iter().flat_map(|(part, rest, taken)| {
                level.choices(rest, *taken).map(move |digit| {
                    let mut part = part.clone();
                    part[level.addend.unknown] = Digits::one(digit);
                    (part, level.after(rest, digit), level.taking(*taken, digit))
                })
            });
            nodes = children.collect();
        }
        nodes.into_iter().map(|(part, ..)| part).collect()
    }
}

impl<N: Whole> Level<N> {
    pub(super) fn tabulate_residues(&mut self, largest: u16) {
        let Some(step) = self.step.as_ref().filter(|step| step.at_most(u16::MAX) <= largest) else {
            return;
        };
        self.clearing = vec![Digits::NONE; step.at_most(u16::MAX).into()];
        for digit in self.addend.digits {
            let residue =
                usize::from((N::from(digit) * &self.addend.weight).modulo(step).at_most(u16::MAX));
            self.clearing[residue] = self.clearing[residue] | Digits::one(digit);
        }
    }
}

impl Tail {
    fn admit<N: Whole>(
        &mut self,
        levels: &[Level<N>],
        total: N,
        taken: Digits,
        run: &Run,
    ) -> Result<(), Halt> {
        let Some((level, later)) = levels.split_first() else {
            let (word, bit) = self.slot(&total);
            self.bits[word] |= bit;
            return Ok(());
        };
        if later.len() >= 2 {
            run.check()?;
        }
        let Addend { weight, digits, is_letter, .. } = &level.addend;
        for digit in if *is_letter { *digits - taken } else { *digits } {
            self.admit(later, N::from(digit) * weight + &total, level.taking(taken, digit), run)?;
        }
        Ok(())
    }
}
