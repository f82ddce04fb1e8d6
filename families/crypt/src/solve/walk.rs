//! What the two searches have in common: how one is driven, counted and stopped.

use dashu_int::UBig;
use munchhausen_core::run::{Run, Stop};

use crate::rules::{Digits, TooLarge};

/// The digits that each unknown may take in one part of a search. Empty for the whole of it.
pub type Part = Vec<Digits>;

/// A search is split into about this many parts, if it proves long.
pub const PARTS: usize = 256;

pub trait Search: Sync {
    /// How many nodes to try before it pays to `prepare`.
    fn patience(&self) -> u64;

    /// Plans a long search, and splits it into parts that hold each solution once.
    fn prepare(&mut self, run: &Run) -> Result<Vec<Part>, Halt>;

    /// Counts the solutions without meeting each, if it can do so quickly and in `most_steps`.
    fn abundance(&self, most_steps: f64, run: &Run) -> Result<Option<Abundance>, Stop>;

    /// Gives `walk` every solution in `part`, always in the same order.
    fn explore(&self, part: &[Digits], walk: &mut Walk) -> Result<(), Halt>;
}

/// How many solutions there are, and any that were seen on the way.
#[derive(Default)]
pub struct Abundance {
    pub count: UBig,
    pub solutions: Vec<Vec<u8>>,
}

/// Why a search ended early.
#[derive(Debug)]
pub enum Halt {
    Stop(Stop),
    TooLarge(TooLarge),
    /// No more solutions are wanted.
    Enough,
    /// The work is to be done again later, or not at all.
    Postponed,
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Halt::Stop(stop)
    }
}

impl From<TooLarge> for Halt {
    fn from(too_large: TooLarge) -> Self {
        Halt::TooLarge(too_large)
    }
}

type Visitor<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Halt>;

/// One pass over one part of a search.
pub struct Walk<'a> {
    pub run: &'a Run,
    pub nodes: u64,
    pub count: UBig,
    /// How many of the first solutions `visit` must see; the rest may just be counted.
    pub wanted: u64,
    visit: Visitor<'a>,
    /// Asked now and then, with the number of nodes so far, whether to go on.
    proceed: &'a dyn Fn(u64) -> bool,
}

impl<'a> Walk<'a> {
    pub fn new(
        run: &'a Run,
        wanted: u64,
        visit: Visitor<'a>,
        proceed: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Walk { run, nodes: 0, count: UBig::ZERO, wanted, visit, proceed }
    }

    /// Counts nodes, and looks at the limits once in `period` of them, a power of two.
    #[inline(always)]
    pub fn nodes(&mut self, count: u64, period: u64) -> Result<(), Halt> {
        let before = self.nodes;
        self.nodes += count;
        if before ^ self.nodes >= period { self.pause() } else { Ok(()) }
    }

    #[cold]
    fn pause(&self) -> Result<(), Halt> {
        self.run.check()?;
        if (self.proceed)(self.nodes) { Ok(()) } else { Err(Halt::Postponed) }
    }

    pub fn solution(&mut self, digits: &[u8]) -> Result<(), Halt> {
        self.count += UBig::ONE;
        if self.wanted == 0 {
            return Ok(());
        }
        self.wanted -= 1;
        (self.visit)(digits)
    }
}
