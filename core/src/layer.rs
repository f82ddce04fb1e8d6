//! One layer of a checker's breadth-first search, in a hash table. No solver uses it.

use std::hash::Hash;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use crate::run::{Reservation, Run, Stop, parallel};

const STATES_PER_TASK: usize = 512;
/// The moves of so many tasks are held at once.
const TASKS_PER_ROUND: usize = 64;

/// States, each with the number of ways to it.
pub struct Layer<State> {
    pub ways: FxHashMap<State, UBig>,
    memory: Reservation,
}

/// Hands on each state that one move leads to, and that is wanted.
pub type Moves<'a, State> = dyn Fn(&State, &mut dyn FnMut(State)) + Sync + 'a;

impl<State: Eq + Hash + Send + Sync> Layer<State> {
    pub fn of(starts: impl IntoIterator<Item = State>) -> Self {
        let ways = starts.into_iter().map(|start| (start, UBig::ONE)).collect();
        Self { ways, memory: Reservation::default() }
    }

    #[inline]
    pub fn has(&self, state: &State) -> bool {
        self.ways.contains_key(state)
    }

    /// The moves are made on all threads.
    pub fn next(&self, moves: &Moves<'_, State>, run: &Run) -> Result<Self, Stop> {
        let (states, mut next) = (Vec::from_iter(&self.ways), Self::of([]));
        for round in states.chunks(STATES_PER_TASK * TASKS_PER_ROUND) {
            let parts = parallel::map(round.chunks(STATES_PER_TASK), |task| {
                let mut reached = Vec::new();
                for &(state, ways) in task {
                    moves(state, &mut |after| reached.push((after, ways)));
                }
                run.check().map(|()| reached)
            });
            for part in parts {
                let part = part?;
                // While a table grows it is there twice, and the larger is half empty.
                let entries = 3 * (next.ways.len() + part.len());
                next.memory.grow_to((entries * size_of::<(State, UBig)>()) as u64, run)?;
                part.into_iter()
                    .for_each(|(after, ways)| *next.ways.entry(after).or_default() += ways);
            }
        }
        Ok(next)
    }
}
