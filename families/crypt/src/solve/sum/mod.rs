//! Sums: one linear equation in the digits.
//!
//! **Idea.** Adding up a letter's place values gives its *weight*, and the puzzle becomes
//! `Σ weight × digit = target`. The unknowns are taken from the heaviest down, which is column by
//! column from the left. Each may take only the digits that leave a rest which the later ones can
//! still reach (the bounds), and which is a multiple of their weights' greatest common divisor
//! (the residues). A long search moves the right-hand columns forward, so that the residues cut
//! sooner, and tabulates what the last few unknowns can add up to; see `plan`.
//!
//! **Why it is right.** A digit is dropped only if no digits at all for the later unknowns could
//! complete it, and after the last unknown the bounds are 0 and 0.
//!
//! **Cost.** Each column divides the nodes by the base and each unknown multiplies them by the
//! digits left: a thousand or two nodes for a decimal sum. `sweep` visits them where machine words
//! suffice, and `descent` otherwise.

mod descent;
mod plan;
mod sweep;
mod table;
mod weights;

use std::hash::BuildHasher;

use dashu_int::IBig;
use munchhausen_core::run::{Reservation, Run, Stop};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxBuildHasher;

use super::walk::{Abundance, Halt, Part, Search, Walk};
use super::whole::{Whole, digits_between};
use crate::rules::{Digits, Rules};
pub use weights::{Width, for_rules};

/// With more hidden digits than this, it pays to remember rests.
const FEW_DOTS: usize = 4;
/// So it does with about this many solutions, where most letters share their column with others.
const ABUNDANT_BITS: f64 = 23.0;
/// The largest step that gets a table of the digits that clear each residue, at first and in a plan.
const SMALL_STEP: u16 = 1 << 7;
const LARGE_STEP: u16 = 1 << 12;

#[derive(Clone)]
pub struct Addend<N> {
    pub unknown: usize,
    pub weight: N,
    pub digits: Digits,
    pub is_letter: bool,
}

#[derive(Clone)]
struct Level<N> {
    addend: Addend<N>,
    /// The least and the most that the later addends can add up to.
    least: N,
    most: N,
    /// What they are all multiples of, where this addend is not.
    step: Option<N>,
    /// For each residue of the rest modulo `step`, the digits that clear it. May be empty.
    clearing: Vec<Digits>,
}

pub struct Sum<'a, N> {
    levels: Vec<Level<N>>,
    target: N,
    base: u8,
    /// Rules that say more than the equation, by which each of its solutions is then tried.
    further: Option<&'a Rules>,
    remembers: bool,
    /// Whether the search itself keeps the dots from the letters' digits.
    dots_differ: bool,
    tail: Tail,
}

/// A filter that passes every total of the addends from `depth` on, and few other numbers.
struct Tail {
    depth: usize,
    bits: Vec<u64>,
    _memory: Option<Reservation>,
}

impl Tail {
    fn slot(&self, total: &impl Whole) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(total) as u32;
        ((hash >> 6) as usize & (self.bits.len() - 1), 1 << (hash & 63))
    }

    fn passes(&self, total: &impl Whole) -> bool {
        let (word, bit) = self.slot(total);
        self.bits[word] & bit != 0
    }
}

impl<'a, N: Whole> Sum<'a, N> {
    /// The addends are one for each unknown, and `N` holds twice the most that they can add up to.
    pub fn new(mut addends: Vec<Addend<N>>, target: N, base: u8) -> Self {
        addends.thin_sort_by_key(|addend| -addend.weight.magnitude());
        let remembers = addends.iter().filter(|addend| !addend.is_letter).count() > FEW_DOTS;
        let tail = Tail { depth: usize::MAX, bits: Vec::new(), _memory: None };
        let mut levels = levels(addends);
        levels.iter_mut().for_each(|level| level.tabulate_residues(SMALL_STEP));
        Sum { levels, target, base, further: None, remembers, dots_differ: false, tail }
    }

    /// Within a column of letters, a rest and the digits taken seldom come twice.
    fn may_recur(&self, depth: usize) -> bool {
        let Some([last, next]) = self.levels[..=depth].last_chunk() else { return false };
        !(last.addend.is_letter
            && next.addend.is_letter
            && last.addend.weight.magnitude() == next.addend.weight.magnitude())
    }

    /// The digits satisfy the equation.
    fn leaf(&self, digits: &[u8], walk: &mut Walk) -> Result<(), Halt> {
        match self.further {
            Some(rules) if rules.misuse(digits).is_some() || !rules.relations_hold(digits)? => {
                Ok(())
            }
            _ => walk.solution(digits),
        }
    }
}

fn levels<N: Whole>(addends: Vec<Addend<N>>) -> Vec<Level<N>> {
    let (mut least, mut most, mut divisor) = (N::ZERO, N::ZERO, N::ZERO);
    let mut levels = Vec::with_capacity(addends.len());
    for (depth, addend) in addends.into_iter().enumerate().rev() {
        let [low, high] = [addend.digits.least(), addend.digits.most()]
            .map(|digit| N::from(digit) * &addend.weight);
        let (low, high) = if low < high { (low, high) } else { (high, low) };
        let common =
            if divisor == N::ONE { N::ONE } else { addend.weight.magnitude().gcd(divisor.clone()) };
        let step = (divisor > N::ONE && (divisor != common || depth == 0)).then_some(divisor);
        levels.push(Level {
            addend,
            least: least.clone(),
            most: most.clone(),
            step,
            clearing: Vec::new(),
        });
        (least, most, divisor) = (least + &low, most + &high, common);
    }
    levels.reverse();
    levels
}

impl<N: Whole> Level<N> {
    /// The digits that leave the later addends a rest that they may reach.
    #[inline(always)]
    fn choices(&self, rest: &N, taken: Digits) -> Digits {
        let Addend { weight, digits, is_letter, .. } = &self.addend;
        let free = if *is_letter { *digits - taken } else { *digits };
        let (low, high) = (rest.clone() - &self.most, rest.clone() - &self.least);
        let bounded = match weight.cmp(&N::ZERO) {
            std::cmp::Ordering::Greater => free & digits_between(low, weight, high),
            std::cmp::Ordering::Less => free & digits_between(-high, &-weight.clone(), -low),
            std::cmp::Ordering::Equal if low <= N::ZERO && N::ZERO <= high => free,
            std::cmp::Ordering::Equal => Digits::NONE,
        };
        match &self.step {
            None => bounded,
            Some(step) if self.clearing.is_empty() => {
                bounded.filter(|&digit| self.after(rest, digit) % step == N::ZERO).collect()
            }
            Some(step) => bounded & self.clearing[usize::from(rest.modulo(step).at_most(u16::MAX))],
        }
    }

    #[inline(always)]
    fn after(&self, rest: &N, digit: u8) -> N {
        rest.clone() - &(N::from(digit) * &self.addend.weight)
    }

    #[inline(always)]
    fn taking(&self, taken: Digits, digit: u8) -> Digits {
        if self.addend.is_letter { taken | Digits::one(digit) } else { taken }
    }
}

impl<N: Weight> Search for Sum<'_, N> {
    fn patience(&self) -> u64 {
        1 << 16
    }

    fn prepare(&mut self, run: &Run) -> Result<Vec<Part>, Halt> {
        let columns = (0..self.levels.len()).filter(|&depth| self.may_recur(depth)).count() + 1;
        self.remembers |= self.further.is_none()
            && 2 * columns < self.levels.len()
            && self.solutions_log2() > ABUNDANT_BITS;
        if self.remembers {
            // Each part would have to remember the same rests anew.
            return Ok(vec![Part::new()]);
        }
        self.plan(run)?;
        Ok(self.parts())
    }

    fn abundance(&self, most_steps: f64, run: &Run) -> Result<Option<Abundance>, Stop> {
        if self.further.is_some() { Ok(None) } else { N::abundance(self, most_steps, run) }
    }

    fn explore(&self, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
        N::explore(self, part, walk)
    }
}

/// An integer that sums are searched in.
pub trait Weight: Whole {
    fn explore(sum: &Sum<Self>, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
        descent::descend(sum, part, walk)
    }

    fn abundance(_: &Sum<Self>, _: f64, _: &Run) -> Result<Option<Abundance>, Stop> {
        Ok(None)
    }
}

impl Weight for i64 {
    fn abundance(sum: &Sum<i64>, most_steps: f64, run: &Run) -> Result<Option<Abundance>, Stop> {
        table::count(sum, most_steps, run)
    }

    fn explore(sum: &Sum<i64>, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
        match sum.levels.first() {
            Some(first) if first.addend.weight != 0 && !sum.remembers => {
                sweep::sweep(sum, part, walk)
            }
            _ => descent::descend(sum, part, walk),
        }
    }
}

impl Weight for i128 {}
impl Weight for IBig {}
