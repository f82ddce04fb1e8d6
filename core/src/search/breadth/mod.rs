//! Breadth-first search over packed states, a layer at a time. It knows no puzzle.
//!
//! Where every move can be undone, a neighbour of layer `d` lies in layer `d - 1`, `d` or
//! `d + 1`, so two old layers are enough to tell which states are new. Layers are plain arrays,
//! cut into shards by hash. All threads first expand the frontier into one bucket a shard; then
//! each shard passes through a hash set small enough to stay in the cache. Nothing is locked.
//!
//! A search costs one hash probe a move, and memory for about six layers. The order of states
//! within a layer depends on the threads, so whatever picks a state picks the least.

mod expand;
mod layer;
mod path;
mod routes;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use crate::run::{Run, Stop};
use expand::Expander;
pub use layer::Layer;
pub use routes::Routes;

/// A packed state. The smaller it is, the faster the search.
pub trait State: Copy + Ord + Hash + Send + Sync {}
impl<T: Copy + Ord + Hash + Send + Sync> State for T {}

/// A graph in which every move costs one.
pub trait Space: Sync {
    type State: State;
    /// Whether every move can be undone by one move. If not, every state met stays in memory.
    const REVERSIBLE: bool;
    /// No state has more moves than this. It sizes the batches of work.
    fn most_moves(&self) -> usize;
    /// Calls `reach` once for each move of each state.
    fn expand(&self, states: &[Self::State], reach: impl FnMut(Self::State));
    /// How many numbers `slot` gives, if any. Once a search with one-way moves has met a fair share
    /// of them, it keeps a bit for each.
    fn slots(&self) -> Option<usize> {
        None
    }
    /// A number that no other state has.
    fn slot(&self, _: &Self::State) -> usize {
        0
    }
}

/// Which old layers a search keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// None: the search can measure and count.
    Nothing,
    /// Enough for [`Search::path_to`].
    Waypoints,
    /// All, for [`Routes`].
    Everything,
}

/// Until a search has met this many states, every layer is a waypoint.
const FEW_STATES: u64 = if cfg!(test) { 50 } else { 1 << 18 };
/// The most moves between two waypoints.
const LONGEST_GAP: usize = 12;
/// Fast growth brings the next waypoint nearer, since it makes a gap dear to cross again.
const GROWTH_BETWEEN_WAYPOINTS: usize = 16;

pub struct Search<'a, S: Space> {
    space: &'a S,
    run: &'a Run,
    keep: Keep,
    /// Old layers with their depths, shallowest first.
    kept: Vec<(usize, Layer<S::State>)>,
    previous: Option<Layer<S::State>>,
    frontier: Layer<S::State>,
    depth: usize,
    visited: u64,
    expander: Expander<S::State>,
}

impl<'a, S: Space> Search<'a, S> {
    /// A search whose frontier is `starts`, which may hold repeats.
    pub fn new(
        space: &'a S,
        mut starts: Vec<S::State>,
        keep: Keep,
        run: &'a Run,
    ) -> Result<Self, Stop> {
        starts.sort_unstable();
        starts.dedup();
        let frontier = Layer::new(vec![starts], run)?;
        Ok(Self {
            space,
            run,
            keep,
            kept: Vec::new(),
            previous: None,
            visited: frontier.len() as u64,
            frontier,
            depth: 0,
            expander: Expander::default(),
        })
    }

    /// The states exactly [`Self::depth`] moves from the nearest start.
    pub fn frontier(&self) -> &Layer<S::State> {
        &self.frontier
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The number of states in all layers so far.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Goes one move deeper. Returns false, and keeps the last layer, when no state is new.
    pub fn advance(&mut self) -> Result<bool, Stop> {
        if S::REVERSIBLE {
            let shards = self.frontier.fitting_shards();
            self.frontier.reshard(shards, self.run)?;
            if let Some(previous) = &mut self.previous {
                previous.reshard(shards, self.run)?;
            }
        }
        let next = self.expander.next_layer(
            self.space,
            self.previous.as_ref(),
            &self.frontier,
            self.run,
        )?;
        if next.len() == 0 {
            return Ok(false);
        }
        self.visited += next.len() as u64;
        let expanded = std::mem::replace(&mut self.frontier, next);
        if let Some(old) = self.previous.replace(expanded)
            && self.is_worth_keeping(self.depth - 1, &old)
        {
            self.kept.push((self.depth - 1, old));
        }
        self.depth += 1;
        Ok(true)
    }

    fn is_worth_keeping(&self, depth: usize, layer: &Layer<S::State>) -> bool {
        match (self.keep, self.kept.last()) {
            (Keep::Nothing, _) => false,
            (Keep::Waypoints, Some((last_depth, last))) if S::REVERSIBLE => {
                self.visited <= FEW_STATES
                    || depth - last_depth >= LONGEST_GAP
                    || layer.len() / GROWTH_BETWEEN_WAYPOINTS >= last.len()
            }
            _ => true,
        }
    }

    /// The layers in memory before the frontier, with their depths, deepest first.
    fn layers_behind(&self) -> impl Iterator<Item = (usize, &Layer<S::State>)> {
        let previous = self.previous.iter().map(|layer| (self.depth - 1, layer));
        previous.chain(self.kept.iter().rev().map(|(depth, layer)| (*depth, layer)))
    }
}
