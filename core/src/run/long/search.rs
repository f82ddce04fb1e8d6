//! A solver's view of a long run: the units that are left to it, and the tally of those done.

use std::io::{self, Read};
use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Bulk, Ledger, Progress, Shard};
use crate::Error;
use crate::json::to_raw_json;
use crate::run::{Run, Stop, units};

/// What some units found. It is stored, so its fields stay as they are.
pub trait Tally: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Adds what other units found. The answer must not depend on the order of adding.
    fn absorb(&mut self, other: Self);

    /// Whether later units can change nothing, as once a hunt has succeeded.
    fn is_decided(&self) -> bool {
        false
    }
}

/// The stored tallies of all the shards of one search.
pub struct Tallies<'a>(pub Vec<&'a Progress>);

impl Tallies<'_> {
    pub fn total<T: Tally>(&self) -> Result<T, Error> {
        let mut tallies = self.0.iter().map(|progress| {
            serde_json::from_str::<T>(progress.tally.get())
                .map_err(|cause| Error::new(format!("a shard's tally is malformed: {cause}")))
        });
        let mut total =
            tallies.next().ok_or_else(|| Error::new("no shard has begun its search"))??;
        for tally in tallies {
            total.absorb(tally?);
        }
        Ok(total)
    }
}

pub struct Search<'a, T> {
    run: &'a Run,
    method: &'static str,
    units: Option<u64>,
    blank: T,
    done: u64,
    /// What `done` is in the ledger, if the search is there.
    recorded: Option<u64>,
    finished: bool,
    pub tally: T,
}

impl<'a, T: Tally> Search<'a, T> {
    /// A search of so many units, or an endless one, from where the checkpoint left off. `blank`
    /// is the tally of no unit. Units that are numbered in a new way need a new `method`.
    pub fn open(
        run: &'a Run,
        method: &'static str,
        units: Option<u64>,
        blank: T,
    ) -> Result<Self, Stop> {
        let tally = blank.clone();
        let fresh =
            Self { run, method, units, blank, done: 0, recorded: None, finished: false, tally };
        let Some(stored) = run.ledger().and_then(Ledger::entry).and_then(|entry| entry.search)
        else {
            return Ok(fresh);
        };
        if (stored.method.as_str(), stored.units) != (method, units) {
            return Err(fresh.refuse("is from a release that divides this search in another way"));
        }
        let Progress { done, finished, tally, .. } = stored;
        match serde_json::from_str(tally.get()) {
            Ok(tally) => Ok(Self { done, recorded: Some(done), finished, tally, ..fresh }),
            Err(cause) => Err(fresh.refuse(&format!("is damaged: {cause}"))),
        }
    }

    pub fn shard(&self) -> Shard {
        self.run.ledger().and_then(|ledger| ledger.identity.part).unwrap_or(Shard::WHOLE)
    }

    pub fn done(&self) -> u64 {
        self.done
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How many units `gather` has left to do.
    pub fn left(&self) -> u64 {
        if self.finished { 0 } else { self.rounds().saturating_sub(self.done) }
    }

    /// Does the units that are left. `work` adds one unit's finds to a blank tally. `seen` is shown
    /// the tally so far and each addition to it, in order; the first is what the checkpoint held.
    ///
    /// After a [`Stop`], the tally includes what the first stopped unit had found.
    pub fn gather(
        self,
        task: &str,
        work: impl Fn(u64, &mut T) -> Result<(), Stop> + Sync,
        seen: impl FnMut(&T, &T) + Send,
    ) -> (T, Result<(), Stop>) {
        self.gather_after(0, task, work, seen)
    }

    /// As `gather`, but no other unit starts until the first `alone` are done.
    pub fn gather_after(
        mut self,
        alone: u64,
        task: &str,
        work: impl Fn(u64, &mut T) -> Result<(), Stop> + Sync,
        mut seen: impl FnMut(&T, &T) + Send,
    ) -> (T, Result<(), Stop>) {
        seen(&self.blank, &self.tally);
        let (run, shard, blank) = (self.run, self.shard(), self.blank.clone());
        let unit = |round| {
            let mut found = blank.clone();
            let ending = work(shard.unit(round), &mut found);
            Ok((found, ending))
        };
        let (mut ending, mut unfinished) = (Ok(()), None);
        for end in [alone.min(self.rounds()), self.rounds()] {
            if self.finished || ending.is_err() || self.done >= end {
                continue;
            }
            let rounds = self.done..end;
            let dealt = units::in_order(run, task, rounds, unit, |_, (found, unit_ending)| {
                seen(&self.tally, &found);
                if unit_ending.is_err() {
                    (ending, unfinished) = (unit_ending, Some(found));
                    return Break(());
                }
                self.tally.absorb(found);
                self.finished = self.tally.is_decided();
                self.advance(&());
                if self.finished { Break(()) } else { Continue(()) }
            });
            ending = ending.and(dealt);
        }
        let (mut tally, ending) = self.end(ending, &());
        unfinished.into_iter().for_each(|found| tally.absorb(found));
        (tally, ending)
    }

    /// For a solver that takes its own steps: one more is done, and `bulk` is the state after it.
    pub fn advance(&mut self, bulk: &dyn Bulk) {
        self.done += 1;
        if let Some(ledger) = self.run.ledger().filter(|ledger| ledger.is_due(bulk)) {
            self.record(ledger);
            ledger.save(bulk, self.run);
        }
    }

    /// The state that the last run saved, if it had done anything.
    pub fn read_bulk<B>(
        &self,
        read: impl FnOnce(&mut dyn Read) -> io::Result<Result<B, Stop>>,
    ) -> Result<Option<B>, Stop> {
        let Some(ledger) = self.run.ledger().filter(|_| self.done > 0) else { return Ok(None) };
        let bulk = ledger.read_bulk(read);
        bulk.map_err(|cause| self.refuse(&format!("cannot be read: {cause}")))?.map(Some)
    }

    /// A shard that has done its part has still not finished the search, and ends with a [`Stop`].
    pub fn end(mut self, ending: Result<(), Stop>, bulk: &dyn Bulk) -> (T, Result<(), Stop>) {
        let Some(ledger) = self.run.ledger() else { return (self.tally, ending) };
        let has_news = self.recorded != Some(self.done) || self.finished != ending.is_ok();
        self.finished = ending.is_ok();
        if has_news {
            self.record(ledger);
        }
        if ending.is_err() {
            ledger.save(bulk, self.run);
        }
        let is_whole = ledger.identity.part.is_none() || self.tally.is_decided();
        (self.tally, ending.and(if is_whole { Ok(()) } else { Err(Stop::Shard) }))
    }

    fn rounds(&self) -> u64 {
        self.units.map_or(u64::MAX, |units| self.shard().share_of(units))
    }

    fn record(&mut self, ledger: &Ledger) {
        self.recorded = Some(self.done);
        ledger.record(Progress {
            method: self.method.into(),
            units: self.units,
            done: self.done,
            finished: self.finished,
            tally: to_raw_json(&self.tally),
        });
    }

    fn refuse(&self, cause: &str) -> Stop {
        self.run.ledger().inspect(|ledger| ledger.refuse(cause));
        Stop::Cancelled
    }
}
