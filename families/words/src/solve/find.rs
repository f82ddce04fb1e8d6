//! Finds one grid, of words as common as may be.
//!
//! The commonest words are tried alone, then with the next tier, and so on. Each tier's search is
//! several times the one before, so the failures add little. The first tier that has a grid is
//! searched a little longer for a better one. All budgets count work, never time, so the same grid
//! comes out on any machine. Only the last tier, which has every word, can prove that there is none.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::run::units::in_order;
use munchhausen_core::run::{Run, Stop};

use super::super::lexicon::WordId;
use super::problem::{Problem, repeats, transposed};
use super::visit::{Goal, Halt, Visitor, unless_stopped};

/// With a grid in hand, the search ends once it has done this much work.
const WORK_FOR_A_BETTER_GRID: u64 = 1_000_000;
/// A tier short of the last is left after this much work, which takes a second or so.
const WORK_FOR_A_TIER: u64 = 200_000_000;
/// A list with more ranks than this has them grouped into tiers.
const MOST_PLAIN_TIERS: usize = 8;

/// A grid, ordered so that the one to show first is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rated {
    /// The rank of the rarest word, and the sum of all ranks.
    rarity: (u32, u64),
    repeats: usize,
    pub words: Vec<WordId>,
}

impl Rated {
    pub fn new(problem: &Problem, words: Vec<WordId>) -> Self {
        Self { rarity: rarity(problem, &words), repeats: repeats(&words), words }
    }
}

fn rarity(problem: &Problem, words: &[WordId]) -> (u32, u64) {
    problem
        .ranks(words)
        .fold((0, 0), |(rarest, sum), rank| (rarest.max(rank), sum + u64::from(rank)))
}

pub(super) fn commonest(problem: &Problem, run: &Run) -> Result<Option<Vec<WordId>>, Stop> {
    for rarest in early_tiers(problem) {
        let tier = problem.up_to_rank(rarest);
        if tier.pools.iter().all(|pool| !pool.is_empty())
            && let Some(words) = search(&tier, WORK_FOR_A_TIER, run)?
        {
            return Ok(Some(words));
        }
    }
    search(problem, u64::MAX, run)
}

/// The highest rank in each tier but the last.
fn early_tiers(problem: &Problem) -> Vec<u32> {
    let lexicon = problem.lexicon;
    let mut ends: Vec<_> = lexicon
        .words()
        .skip(1)
        .filter(|&word| lexicon.rank(word - 1) < lexicon.rank(word))
        .collect();
    if ends.len() >= MOST_PLAIN_TIERS {
        ends.dedup_by(|later, kept| *later < *kept + *kept / 2);
    }
    ends.into_iter().map(|end| lexicon.rank(end - 1)).collect()
}

/// The best grid so far, and the work that it took.
#[derive(Default)]
struct Progress {
    best: Option<Rated>,
    work: u64,
}

impl Progress {
    fn consider(&mut self, grid: Rated) {
        if self.best.as_ref().is_none_or(|best| grid < *best) {
            self.best = Some(grid);
        }
    }

    fn is_enough(&self, budget: u64) -> bool {
        self.work >= if self.best.is_some() { WORK_FOR_A_BETTER_GRID } else { budget }
    }
}

struct Finder<'a> {
    problem: &'a Problem<'a>,
    progress: Progress,
    budget: u64,
    /// Set once earlier units have settled the matter, so that this one's result is not wanted.
    settled: &'a AtomicBool,
}

impl Visitor for Finder<'_> {
    fn grid(&mut self, words: &[WordId], mirrored: bool) -> Result<(), Halt> {
        let may_win = |best: &Rated| rarity(self.problem, words) <= best.rarity;
        if self.progress.best.as_ref().is_none_or(may_win) && self.problem.allows(words) {
            self.progress.consider(Rated::new(self.problem, words.to_vec()));
            if mirrored {
                self.progress.consider(Rated::new(self.problem, transposed(words)));
            }
        }
        Ok(())
    }

    fn pause(&mut self, work: u64) -> Result<(), Halt> {
        self.progress.work += work;
        if self.progress.is_enough(self.budget) || self.settled.load(Relaxed) {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    }
}

fn search(problem: &Problem, budget: u64, run: &Run) -> Result<Option<Vec<WordId>>, Stop> {
    let method = super::method(problem, Goal::One, run)?;
    let settled = AtomicBool::new(false);
    let attempt = |unit| {
        let mut finder =
            Finder { problem, progress: Progress::default(), budget, settled: &settled };
        unless_stopped(method.search(unit as usize, run, &mut finder)).map(|()| finder.progress)
    };
    let mut total = Progress::default();
    in_order(run, "searching", 0..method.units() as u64, attempt, |_, unit| {
        total.work += unit.work;
        unit.best.into_iter().for_each(|grid| total.consider(grid));
        if !total.is_enough(budget) {
            return ControlFlow::Continue(());
        }
        settled.store(true, Relaxed);
        ControlFlow::Break(())
    })?;
    Ok(total.best.map(|grid| grid.words))
}
