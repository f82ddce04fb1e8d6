//! What a long run has done so far: the contents of its checkpoint, and in the end of its shard.

use std::io::{self, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::checkpoint::Checkpoint;
use super::{Bulk, Checkpointing, Shard};
use crate::{Error, Run};

/// Whose work a checkpoint or a shard is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    /// For people; only the hash identifies the puzzle.
    pub title: String,
    /// The hash of the puzzle, or of all the puzzles of a table.
    pub puzzles: String,
    pub seed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<Shard>,
}

/// The work on one puzzle: a search that may be unfinished, or else a whole result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// Its place in a table, from 0.
    pub row: u64,
    pub puzzle: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub search: Option<Progress>,
    /// The answer's `result` and `proof`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settled: Option<[Box<RawValue>; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    /// Names one way to number the units and to store their tally, for good.
    pub method: String,
    /// Those of all shards together; `None` in an endless hunt.
    pub units: Option<u64>,
    /// How many of this shard's units, from its first, are in the tally.
    pub done: u64,
    pub finished: bool,
    pub tally: Box<RawValue>,
}

/// Brings a checkpoint's identity up to date, from its entries.
type Migrate<'a> = &'a dyn Fn(&mut Identity, &[Entry]);

pub struct Ledger {
    pub identity: Identity,
    state: Mutex<State>,
}

struct State {
    checkpoint: Option<Checkpoint>,
    /// In rising order of row.
    entries: Vec<Entry>,
    /// The entry that is being worked on, as it is before any work.
    current: Option<Entry>,
    has_news: bool,
    last_save_failed: bool,
    refusal: Option<Error>,
}

impl Identity {
    /// How work done for `self` is foreign to `other`, if it is, whatever their shards.
    pub fn difference(&self, other: &Self) -> Option<String> {
        if self.puzzles != other.puzzles {
            Some(match self.title == other.title {
                true => "is from another puzzle, with other options or another input".into(),
                false => format!("is from another puzzle ({})", self.title),
            })
        } else if self.seed != other.seed {
            Some(format!("is from a run with --seed {}, not {}", self.seed, other.seed))
        } else {
            None
        }
    }
}

impl Ledger {
    /// Takes up the checkpoint if there is one, and otherwise starts it.
    pub fn open(
        identity: Identity,
        checkpointing: Option<Checkpointing>,
        migrate: Migrate<'_>,
    ) -> Result<Self, Error> {
        let mut checkpoint = checkpointing.map(Checkpoint::new);
        let entries = checkpoint.as_mut().map(|checkpoint| take_up(checkpoint, &identity, migrate));
        let state = State {
            entries: entries.transpose()?.unwrap_or_default(),
            checkpoint,
            current: None,
            has_news: false,
            last_save_failed: false,
            refusal: None,
        };
        Ok(Self { identity, state: Mutex::new(state) })
    }

    /// Makes this the row that is worked on, and gives what is known of it.
    pub fn turn_to(&self, row: u64, puzzle: Box<RawValue>) -> Option<Entry> {
        self.state().current = Some(Entry { row, puzzle, search: None, settled: None });
        self.entry()
    }

    pub fn entry(&self) -> Option<Entry> {
        let state = self.state();
        let place = state.place_of(state.current.as_ref()?.row).ok()?;
        Some(state.entries[place].clone())
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.state().entries.clone()
    }

    pub fn record(&self, search: Progress) {
        self.state().enter(Some(search), None);
    }

    pub fn settle(&self, result: Box<RawValue>, proof: Box<RawValue>) {
        self.state().enter(None, Some([result, proof]));
    }

    pub fn is_due(&self, bulk: &dyn Bulk) -> bool {
        self.state().checkpoint.as_ref().is_some_and(|checkpoint| checkpoint.is_due(bulk))
    }

    /// A failure does not end the run: the last good checkpoint stands, and the disk may recover.
    pub fn save(&self, bulk: &dyn Bulk, run: &Run) {
        let state = &mut *self.state();
        let Some(checkpoint) = state.checkpoint.as_mut().filter(|_| state.has_news) else { return };
        let saved = checkpoint.save(&self.identity, &state.entries, bulk);
        if let (Err(cause), false) = (&saved, state.last_save_failed) {
            let name = checkpoint.name();
            run.notice(&format!("Cannot save to {name}: {cause}. It keeps its last good state."));
        }
        // After a failure too, since the entries are not to be saved without their bulk.
        state.has_news = false;
        state.last_save_failed = saved.is_err();
    }

    pub fn read_bulk<T>(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        self.state().checkpoint.as_mut().ok_or(io::ErrorKind::NotFound)?.read_bulk(read)
    }

    /// Notes that the checkpoint cannot be used after all, and leaves it alone from now on.
    pub fn refuse(&self, cause: &str) {
        let mut state = self.state();
        if let Some(checkpoint) = state.checkpoint.take() {
            state.refusal =
                Some(Error::new(format!("the checkpoint {} {cause}", checkpoint.name())));
        }
    }

    pub fn refusal(&self) -> Option<Error> {
        self.state().refusal.clone()
    }

    /// The checkpoint's name, if it holds all that was recorded.
    pub fn saved_in(&self) -> Option<String> {
        let state = self.state();
        let checkpoint = state.checkpoint.as_ref().filter(|_| !state.last_save_failed)?;
        Some(checkpoint.name().to_owned())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn take_up(
    checkpoint: &mut Checkpoint,
    identity: &Identity,
    migrate: Migrate<'_>,
) -> Result<Vec<Entry>, Error> {
    let name = checkpoint.name().to_owned();
    let Some((mut stored, entries)) = checkpoint.load()? else {
        let started = checkpoint.save(identity, &[], &());
        started.map_err(|cause| Error::new(format!("cannot write {name}: {cause}")))?;
        return Ok(Vec::new());
    };
    let part =
        |part: Option<Shard>| part.map_or("a whole run".into(), |part| format!("shard {part}"));
    migrate(&mut stored, &entries);
    if entries.is_empty() && stored.title == identity.title {
        // It holds no work, so nothing is lost if it was for a slightly different puzzle.
        stored.puzzles.clone_from(&identity.puzzles);
    }
    let other_part = (stored.part != identity.part)
        .then(|| format!("is from {}, not {}", part(stored.part), part(identity.part)));
    match stored.difference(identity).or(other_part) {
        Some(difference) => Err(Error::new(format!("the checkpoint {name} {difference}"))
            .with_help("it was left untouched; give this run a file of its own")),
        None => Ok(entries),
    }
}

impl State {
    fn place_of(&self, row: u64) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&row, |entry| entry.row)
    }

    fn enter(&mut self, search: Option<Progress>, settled: Option<[Box<RawValue>; 2]>) {
        let Some(current) = self.current.clone() else { return };
        let entry = Entry { search, settled, ..current };
        match self.place_of(entry.row) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => self.entries.insert(place, entry),
        }
        self.has_news = true;
    }
}
