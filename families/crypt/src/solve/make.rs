//! `--make`: gathers the composer's sums, and lists them as they come.

use std::sync::{Arc, OnceLock};

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;
use munchhausen_core::run::long::{Search, Tallies, Tally};
use munchhausen_core::run::{Reservation, Stop};
use munchhausen_core::{Error, Run};
use serde::{Deserialize, Serialize};

use super::compose::Composer;
use crate::list::Composed;
use crate::{Crypt, Outcome, Puzzle, Question};

/// The sums of some units.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Made {
    count: u64,
    tried: u64,
    /// Empty if only their number is wanted.
    sums: Vec<Composed>,
    #[serde(skip)]
    memory: Vec<Arc<Reservation>>,
}

impl Tally for Made {
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.tried += other.tried;
        self.sums.extend(other.sums);
        self.memory.extend(other.memory);
    }
}

pub fn make(
    words: &[String],
    terms: usize,
    puzzle: &Puzzle,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Found<Crypt>, Error> {
    let composer = Composer::new(words, terms, &puzzle.options, run)?;
    let failure = OnceLock::new();
    let work = |unit, made: &mut Made| {
        let finds = composer.unit(unit, puzzle.question == Question::All)?;
        let sums = finds.sums.iter().map(|(chosen, digits)| composer.composed(chosen, digits));
        let sums = sums.collect::<Result<_, _>>().map_err(|error| {
            failure.get_or_init(|| error);
            Stop::Cancelled
        })?;
        let memory = finds.memory.into_iter().map(Arc::new).collect();
        *made = Made { count: finds.count, tried: finds.tried, sums, memory };
        Ok(())
    };
    let units = Some((words.len() as u64).pow(2));
    let (made, ending) = match Search::open(run, "crypt-sums-1", units, Made::default()) {
        Ok(search) => search.gather("composing", work, |_, new| new.list(sink)),
        Err(stop) => (Made::default(), Err(stop)),
    };
    failure.into_inner().map_or(Ok(made.found(ending.is_ok())), Err)
}

pub fn merge(
    puzzle: &Puzzle,
    tallies: &Tallies,
    sink: &mut Sink<'_>,
) -> Result<Found<Crypt>, Error> {
    let mut made: Made = tallies.total()?;
    made.sums.sort_by(|one, other| (&one.total, &one.terms).cmp(&(&other.total, &other.terms)));
    if puzzle.question == Question::All {
        sink.begin();
    }
    made.list(sink);
    Ok(made.found(true))
}

impl Made {
    fn list(&self, sink: &mut Sink<'_>) {
        self.sums.iter().for_each(|sum| sink.emit(&sum.statement().line(), || sum));
    }

    fn found(self, finished: bool) -> Found<Crypt> {
        let outcome = Outcome::Made { count: Big::of(self.count), sums: self.sums, finished };
        Found { outcome, proof: (), stats: Stats::default().with("sums_tried", self.tried) }
    }
}
