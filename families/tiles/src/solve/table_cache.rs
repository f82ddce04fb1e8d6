//! Decides when larger pattern tables are worth building, and keeps them for the run.
//!
//! Nobody knows beforehand how hard a board is. So the search starts with no tables, and builds
//! larger ones once it has done, or is about to do, about as much work as they cost. An easy board
//! then pays for nothing, and a hard one for little more than the right tables.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use munchhausen_core::run::{Run, Stop};

use super::patterns::{Patterns, Plan};
use super::position::Position;
use super::shapes::MOST_TILES;

const SMALLEST_GROUP: usize = 3;
/// A node takes as long as three entries; and tables usually save more than the next round.
const ENTRIES_PER_NODE: u64 = 6;
/// Up to this cost, the work on earlier boards counts in full. For a longer build it counts for
/// less, since few boards may be left, and not at all if the build could use up a time limit.
const MOST_SHARED_COST: u64 = 30_000_000;
const ENTRIES_PER_EARLIER_NODE: u64 = 2;

/// By width, height and the blank's home.
type Shelves = BTreeMap<[usize; 3], Slot>;

#[derive(Default)]
struct Slot {
    patterns: Option<Arc<Patterns>>,
    /// Nodes searched on all boards since a build last failed.
    nodes: u64,
    building: bool,
}

/// One search's access to the tables for its kind of board.
pub(super) struct TableCache<'a> {
    start: &'a Position,
    run: &'a Run,
    /// Groups of this size and above did not fit in memory.
    too_large: usize,
}

impl<'a> TableCache<'a> {
    pub fn new(start: &'a Position, run: &'a Run) -> Self {
        Self { start, run, too_large: MOST_TILES + 1 }
    }

    pub fn record(&self, nodes: u64) -> Result<(), Stop> {
        self.with_slot(|slot| slot.nodes += nodes)
    }

    /// The best tables for a search that will soon have looked at `nodes` nodes. It never waits
    /// for another search's build.
    pub fn patterns(&mut self, nodes: u64) -> Result<Option<Arc<Patterns>>, Stop> {
        let (current, all_nodes) = self.with_slot(|slot| (slot.patterns.clone(), slot.nodes))?;
        let smallest = current.as_ref().map_or(SMALLEST_GROUP, |patterns| patterns.size + 1);
        for size in (smallest..self.too_large).rev() {
            let Some(plan) = Plan::new(self.start.grid, self.start.blank_home(), size) else {
                continue;
            };
            let worth = match plan.cost() {
                ..=MOST_SHARED_COST => (nodes + all_nodes) * ENTRIES_PER_NODE,
                _ if self.run.has_time_limit() => nodes * ENTRIES_PER_NODE,
                _ => (nodes * ENTRIES_PER_NODE).max(all_nodes * ENTRIES_PER_EARLIER_NODE),
            };
            if worth < plan.cost() {
                continue;
            }
            if self.with_slot(|slot| std::mem::replace(&mut slot.building, true))? {
                break;
            }
            let built = self.build(&plan).map(Arc::new);
            self.with_slot(|slot| {
                slot.building = false;
                match &built {
                    Ok(patterns) => slot.patterns = Some(Arc::clone(patterns)),
                    Err(_) => slot.nodes = 0,
                }
            })?;
            match built {
                Ok(patterns) => return Ok(Some(patterns)),
                Err(Stop::Memory) => self.too_large = size,
                Err(stop) => return self.run.check().and(Err(stop)),
            }
        }
        Ok(current)
    }

    /// A lack of memory only means smaller tables, so it is kept out of the run's own record.
    fn build(&self, plan: &Plan) -> Result<Patterns, Stop> {
        let trial = self.run.started();
        plan.build(&trial).or_else(|stop| {
            let key = self.key();
            let drop_others = |shelves: &mut Shelves| {
                let others = shelves.iter_mut().filter(|(other, _)| **other != key);
                others.filter_map(|(_, slot)| slot.patterns.take()).count()
            };
            if stop == Stop::Memory && self.with_shelves(drop_others)? > 0 {
                return plan.build(&trial);
            }
            Err(stop)
        })
    }

    fn key(&self) -> [usize; 3] {
        [self.start.grid.width, self.start.grid.height, self.start.blank_home()]
    }

    fn with_slot<T>(&self, act: impl FnOnce(&mut Slot) -> T) -> Result<T, Stop> {
        self.with_shelves(|shelves| act(shelves.entry(self.key()).or_default()))
    }

    fn with_shelves<T>(&self, act: impl FnOnce(&mut Shelves) -> T) -> Result<T, Stop> {
        let shelves = self.run.table("tiles shelves", || Ok(Mutex::new(Shelves::new())))?;
        let mut shelves = shelves.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(act(&mut shelves))
    }
}
