//! The shortest solution, by iterative-deepening A* (Korf, 1985).
//!
//! Each round rules out one length or finds a solution of it. Every solution's length has the
//! parity of the lower bound, so the next round tries two more. The tables may change between
//! rounds; the solution found does not depend on them.

use munchhausen_core::family::Stats;
use munchhausen_core::run::{Run, Stop};

use super::conflicts::Conflicts;
use super::ida::{Round, Tree};
use super::patterns::Located;
use super::position::Position;
use super::repeats::Repeats;
use super::table_cache::TableCache;
use super::{Bounds, batches, quick};

/// About how much larger a round is than the one before.
const GROWTH: u64 = 6;
/// A search this long first finds some solution, to have one if it must give up.
const NODES_WORTH_A_FALLBACK: u64 = 20_000_000;
/// Without tables, this many nodes pay for trying one more run of moves.
const NODES_PER_RUN: u64 = 200;
/// Past both of these, a search rarely ends.
const DAUNTING_CELLS: usize = 25;
const DAUNTING_DISTANCE: usize = 120;

pub(super) struct Search<'a> {
    start: &'a Position,
    run: &'a Run,
    cache: TableCache<'a>,
    located: Option<Located<'a>>,
    suits_quick: bool,
    nodes: u64,
    /// The size of the next round, as far as it can be told.
    expected: u64,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Position, suits_quick: bool, run: &'a Run) -> Self {
        let cache = TableCache::new(start, run);
        Self { start, run, cache, located: None, suits_quick, nodes: 0, expected: 0 }
    }

    /// The first of the shortest solutions of a board that can be solved.
    pub fn first(&mut self, bounds: &mut Bounds) -> Result<Vec<u8>, Stop> {
        let grid = self.start.grid;
        if self.suits_quick
            && !grid.is_line()
            && grid.cells() > DAUNTING_CELLS
            && bounds.at_least > DAUNTING_DISTANCE
        {
            self.run.notice("The shortest solution may be out of reach on this board; --quick finds a short one.");
        }
        loop {
            if self.suits_quick && self.expected > NODES_WORTH_A_FALLBACK && bounds.best.is_none() {
                // The search goes on without it if memory is short, and meets any other limit itself.
                let _ = quick::solve(self.start, bounds, &self.run.started());
            }
            let patterns = self.cache.patterns(self.nodes + self.expected)?;
            if let Some(larger) = patterns.filter(|patterns| patterns.size != self.largest_group())
            {
                self.located = Some(Located::new(self.start, larger));
            }
            let learnt;
            let repeats = match &self.located {
                Some(located) => &located.patterns.repeats,
                None => {
                    learnt = Repeats::learn(grid, self.expected / NODES_PER_RUN, self.run);
                    &learnt
                }
            };
            let tree = self.tree(repeats);
            bounds.at_least = bounds.at_least.max(tree.lower_bound());
            let round = Round::new(&*tree, bounds.at_least, self.run);
            let found = round.first(self.expected);
            let nodes = round.nodes();
            drop(tree);
            self.nodes += nodes;
            self.cache.record(nodes)?;
            if let Some(moves) = found? {
                return Ok(moves);
            }
            self.expected = nodes * GROWTH;
            bounds.at_least += 2;
        }
    }

    /// Runs the round that found a solution again, over a tree that keeps every solution.
    pub fn last_round<T>(&mut self, length: usize, work: impl FnOnce(&Round<'_>, u64) -> T) -> T {
        let reversals = Repeats::learn(self.start.grid, 0, self.run);
        let tree = self.tree(&reversals);
        let round = Round::new(&*tree, length, self.run);
        let result = work(&round, self.expected.max(self.nodes));
        let nodes = round.nodes();
        drop(tree);
        self.nodes += nodes;
        result
    }

    fn tree<'t>(&'t self, repeats: &'t Repeats) -> Box<dyn Tree + 't> {
        match &self.located {
            Some(located) => batches::tree(located, repeats),
            None => Box::new(Conflicts::new(self.start, repeats)),
        }
    }

    fn largest_group(&self) -> usize {
        self.located.as_ref().map_or(0, |located| located.patterns.size)
    }

    pub fn stats(&self) -> Stats {
        match self.nodes {
            0 => Stats::default(),
            nodes => {
                Stats::default().with("nodes", nodes).with("largest_group", self.largest_group())
            }
        }
    }
}
