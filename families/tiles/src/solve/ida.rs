//! One round of iterative-deepening A*, on all cores.
//!
//! A round looks at every path that a lower bound cannot rule out for a solution of a given
//! length. The paths are cut at a shallow depth, and each prefix is one unit of work. Units are
//! in the order of their moves and the lowest success wins, so the path found is the first in
//! that order, whatever the bound, the number of units or the number of threads.
//! Memory is linear in the length; time is exponential in what the bound misses.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::run::{Run, Stop, units};

/// Smaller units cost more to start than they save.
const NODES_PER_UNIT: u64 = 8_000;
const MOST_UNITS: u64 = 2_048;
const LONGEST_PREFIX: usize = 64;

/// Hears what a walk finds, and may end it.
pub(super) trait Visitor {
    /// A path has reached the depth asked for.
    fn path(&mut self, moves: &[u8]) -> ControlFlow<()>;
    /// So many more nodes were looked at. Called every few thousand.
    fn worked(&mut self, nodes: u64) -> ControlFlow<()>;
}

/// The paths from a start, pruned by a lower bound that is zero only at a goal.
pub(super) trait Tree: Sync {
    /// The bound at the start.
    fn lower_bound(&self) -> usize;

    /// Visits, in the order of their moves, the paths of `depth` moves that begin with `prefix`
    /// and may still reach a goal within `length` moves. A prefix comes from an earlier walk.
    fn walk(
        &self,
        prefix: &[u8],
        depth: usize,
        length: usize,
        visitor: &mut dyn Visitor,
    ) -> ControlFlow<()>;
}

/// The search for solutions of exactly `length` moves, when none is shorter.
pub(super) struct Round<'a> {
    tree: &'a dyn Tree,
    length: usize,
    run: &'a Run,
    nodes: AtomicU64,
}

impl<'a> Round<'a> {
    pub fn new(tree: &'a dyn Tree, length: usize, run: &'a Run) -> Self {
        Self { tree, length, run, nodes: AtomicU64::new(0) }
    }

    /// The nodes looked at so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The first solution. `expected_nodes` only sets how finely the work is cut.
    pub fn first(&self, expected_nodes: u64) -> Result<Option<Vec<u8>>, Stop> {
        let prefixes = self.prefixes(expected_nodes)?;
        let winner = AtomicU64::new(u64::MAX);
        let found =
            units::first_success(self.run, &self.task(), 0..prefixes.len() as u64, |unit| {
                let mut solution = None;
                let overtaken = || winner.load(Relaxed) < unit;
                self.walk(&prefixes[unit as usize], self.length, overtaken, |moves| {
                    winner.fetch_min(unit, Relaxed);
                    solution = Some(moves.to_vec());
                    ControlFlow::Break(())
                })?;
                Ok(solution)
            })?;
        Ok(found.map(|(_, moves)| moves))
    }

    /// The first solution, if one thread finds it in about `most_nodes` nodes.
    pub fn first_within(&self, most_nodes: u64) -> Result<Option<Vec<u8>>, Stop> {
        let mut solution = None;
        self.walk(
            &[],
            self.length,
            || self.nodes() > most_nodes,
            |moves| {
                solution = Some(moves.to_vec());
                ControlFlow::Break(())
            },
        )?;
        Ok(solution)
    }

    /// The number of solutions. They are met one by one, so 64 bits hold it.
    pub fn count(&self, expected_nodes: u64) -> Result<u64, Stop> {
        let prefixes = self.prefixes(expected_nodes)?;
        let count_unit = |unit| {
            let mut count = 0;
            self.walk(
                &prefixes[unit as usize],
                self.length,
                || false,
                |_| {
                    count += 1;
                    ControlFlow::Continue(())
                },
            )?;
            Ok(count)
        };
        let mut total = 0;
        units::in_order(
            self.run,
            &self.task(),
            0..prefixes.len() as u64,
            count_unit,
            |_, count| {
                total += count;
                ControlFlow::Continue(())
            },
        )?;
        Ok(total)
    }

    /// Hands over every solution in order, on one thread.
    pub fn each(&self, found: impl FnMut(&[u8]) -> ControlFlow<()>) -> Result<(), Stop> {
        self.walk(&[], self.length, || false, found)
    }

    fn task(&self) -> String {
        format!("trying {} moves", self.length)
    }

    fn prefixes(&self, expected_nodes: u64) -> Result<Vec<Vec<u8>>, Stop> {
        self.run.progress(&self.task(), 0, None);
        let wanted = (expected_nodes / NODES_PER_UNIT).min(MOST_UNITS) as usize;
        let mut prefixes = vec![Vec::new()];
        for depth in (2..=self.length.min(LONGEST_PREFIX)).step_by(2) {
            if prefixes.len() >= wanted {
                break;
            }
            for prefix in std::mem::take(&mut prefixes) {
                self.walk(
                    &prefix,
                    depth,
                    || false,
                    |moves| {
                        prefixes.push(moves.to_vec());
                        ControlFlow::Continue(())
                    },
                )?;
            }
        }
        Ok(prefixes)
    }

    fn walk(
        &self,
        prefix: &[u8],
        depth: usize,
        abandon: impl Fn() -> bool,
        found: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        self.run.check()?;
        let mut watch = Watch { round: self, abandon, found, status: Ok(()) };
        if !(watch.abandon)() {
            let _ = self.tree.walk(prefix, depth, self.length, &mut watch);
        }
        watch.status
    }
}

struct Watch<'a, Abandon, Found> {
    round: &'a Round<'a>,
    abandon: Abandon,
    found: Found,
    status: Result<(), Stop>,
}

impl<Abandon, Found> Visitor for Watch<'_, Abandon, Found>
where
    Abandon: Fn() -> bool,
    Found: FnMut(&[u8]) -> ControlFlow<()>,
{
    fn path(&mut self, moves: &[u8]) -> ControlFlow<()> {
        (self.found)(moves)
    }

    fn worked(&mut self, nodes: u64) -> ControlFlow<()> {
        self.round.nodes.fetch_add(nodes, Relaxed);
        self.status = self.round.run.check();
        if self.status.is_err() || (self.abandon)() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
