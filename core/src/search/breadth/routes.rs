//! All shortest paths at once.
//!
//! Walking back from the ends, a state lies on a shortest path if one of its moves leads to such
//! a state of the next layer, and its number of ways on is the sum of theirs. Only these states
//! get a number, and they are usually a sliver of the search.

use dashu_int::UBig;
use rustc_hash::{FxHashMap, FxHashSet};

use super::layer::bytes_of;
use super::{Keep, Search, Space, State};
use crate::run::{Reservation, Stop};

pub struct Routes<T> {
    /// At each depth, the states on shortest paths, each with its number of ways to an end.
    ways: Vec<FxHashMap<T, UBig>>,
    _memory: Vec<Reservation>,
}

impl<T: State> Routes<T> {
    /// The shortest paths to those states of the frontier that are ends. The search must have
    /// kept everything. Two moves between the same two states make two paths.
    pub fn new<S: Space<State = T>>(
        search: &Search<S>,
        is_end: impl Fn(&T) -> bool,
    ) -> Result<Self, Stop> {
        assert!(search.keep == Keep::Everything, "routes need every layer");
        let Search { space, run, .. } = search;
        let room_for = |states: usize| run.reserve(2 * bytes_of::<(T, UBig)>(states));
        let ends = search.frontier.iter().filter(|state| is_end(state));
        let mut ways = vec![ends.map(|end| (*end, UBig::ONE)).collect::<FxHashMap<_, _>>()];
        let mut memory = vec![room_for(ways[0].len())?];
        for (_, layer) in search.layers_behind() {
            let ahead = &ways[ways.len() - 1];
            let mut near = FxHashSet::default();
            let mut near_memory = Vec::new();
            for state in ahead.keys().filter(|_| S::REVERSIBLE) {
                run.check()?;
                let before = near.capacity();
                space.expand(&[*state], |neighbour| _ = near.insert(neighbour));
                if near.capacity() > before {
                    near_memory.push(run.reserve(bytes_of::<T>(near.capacity() - before))?);
                }
            }
            let candidates = || layer.iter().filter(|state| !S::REVERSIBLE || near.contains(state));
            memory.push(room_for(candidates().count())?);
            let mut here = FxHashMap::default();
            for state in candidates() {
                run.check()?;
                let mut sum = UBig::ZERO;
                space.expand(&[*state], |next| sum += ahead.get(&next).unwrap_or(&UBig::ZERO));
                if sum != UBig::ZERO {
                    here.insert(*state, sum);
                }
            }
            ways.push(here);
        }
        ways.reverse();
        Ok(Self { ways, _memory: memory })
    }

    /// The number of shortest paths, from all starts together.
    pub fn count(&self) -> UBig {
        self.ways[0].values().sum()
    }

    /// Whether some shortest path is at `state` after `depth` moves.
    pub fn passes(&self, depth: usize, state: &T) -> bool {
        self.ways.get(depth).is_some_and(|states| states.contains_key(state))
    }
}
