//! The checkpoint file, and when to write it.
//!
//! The file is one line of JSON, then `bulk` bytes that only the solver understands, then a line
//! with the BLAKE3 hash of all that comes before it.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Entry, Identity};
use crate::Error;

const FORMAT: u64 = 1;
/// Every format opens so, and goes on with its number.
const OPENING: &str = r#"{"baron":"checkpoint","format":"#;
const MOST_HEADING_BYTES: u64 = 1 << 30;
const HASH_LINE_BYTES: u64 = 2 * blake3::OUT_LEN as u64 + 1;
const BUFFER_BYTES: usize = 1 << 20;

const USUAL_INTERVAL: Duration = Duration::from_secs(60);
/// Unless the user sets the interval, it is at least this many times as long as a save.
const WORK_PER_SAVE: u32 = 25;
/// A cautious figure for a disk, until a save has taken longer.
const BYTES_PER_SECOND: f64 = 2e8;

/// Where a checkpoint is kept, out of the reach of other runs.
pub trait Store: Send {
    fn name(&self) -> &str;

    /// What was last saved, from its start; `None` if nothing was.
    fn read(&mut self) -> io::Result<Option<Box<dyn Read + '_>>>;

    /// Keeps all that `write` writes, or else what was there before.
    fn replace(&mut self, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()>;
}

pub struct Checkpointing {
    pub store: Box<dyn Store>,
    pub every: Option<Duration>,
}

/// A solver's state that is too large for JSON.
pub trait Bulk {
    fn bytes(&self) -> u64;
    fn write(&self, file: &mut dyn Write) -> io::Result<()>;
}

impl Bulk for () {
    fn bytes(&self) -> u64 {
        0
    }

    fn write(&self, _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Heading<Entries> {
    baron: String,
    format: u64,
    #[serde(rename = "for")]
    identity: Identity,
    entries: Entries,
    bulk: u64,
}

pub(super) struct Checkpoint {
    settings: Checkpointing,
    last_save: Instant,
    last_cost: Duration,
}

impl Checkpoint {
    pub fn new(settings: Checkpointing) -> Self {
        Self { settings, last_save: Instant::now(), last_cost: Duration::ZERO }
    }

    pub fn name(&self) -> &str {
        self.settings.store.name()
    }

    pub fn is_due(&self, bulk: &dyn Bulk) -> bool {
        let waited = self.last_save.elapsed();
        let writing = || Duration::from_secs_f64(bulk.bytes() as f64 / BYTES_PER_SECOND);
        match self.settings.every {
            Some(interval) => waited >= interval.max(self.last_cost),
            None => {
                waited >= USUAL_INTERVAL && waited >= WORK_PER_SAVE * writing().max(self.last_cost)
            }
        }
    }

    pub fn save(
        &mut self,
        identity: &Identity,
        entries: &[Entry],
        bulk: &dyn Bulk,
    ) -> io::Result<()> {
        let start = Instant::now();
        let heading = Heading {
            baron: "checkpoint".into(),
            format: FORMAT,
            identity: identity.clone(),
            entries,
            bulk: bulk.bytes(),
        };
        let saved = self.settings.store.replace(&|file| {
            let hashing = Hashing { file, hasher: blake3::Hasher::new() };
            let mut body = BufWriter::with_capacity(BUFFER_BYTES, hashing);
            serde_json::to_writer(&mut body, &heading)?;
            body.write_all(b"\n")?;
            bulk.write(&mut body)?;
            let Hashing { file, hasher } = body.into_inner().map_err(|cause| cause.into_error())?;
            file.write_all(format!("{}\n", hasher.finalize()).as_bytes())
        });
        (self.last_save, self.last_cost) = (Instant::now(), start.elapsed());
        saved
    }

    /// What an earlier run saved, once its hash has been confirmed.
    pub fn load(&mut self) -> Result<Option<(Identity, Vec<Entry>)>, Error> {
        let name = self.name().to_owned();
        let file = self.settings.store.read().map_err(Flaw::from);
        let heading = file.and_then(|file| file.map(verified_heading).transpose());
        let heading = heading.map_err(|flaw| flaw.error(&name))?;
        Ok(heading.map(|heading| (heading.identity, heading.entries)))
    }

    pub fn read_bulk<T>(
        &mut self,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        let file = self.settings.store.read()?.ok_or(io::ErrorKind::NotFound)?;
        let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
        file.skip_until(b'\n')?;
        read(&mut file)
    }
}

fn verified_heading(file: impl Read) -> Result<Heading<Vec<Entry>>, Flaw> {
    let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
    let mut line = Vec::new();
    file.by_ref().take(OPENING.len() as u64).read_to_end(&mut line)?;
    if !OPENING.as_bytes().starts_with(&line) {
        return Err(Flaw::NoCheckpoint);
    }
    file.by_ref().take(MOST_HEADING_BYTES).read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") {
        return Err(if line.is_empty() { Flaw::Empty } else { Flaw::CutOff });
    }
    let mut numbers = serde_json::Deserializer::from_slice(&line[OPENING.len()..]).into_iter();
    if let Some(format) = numbers.next().and_then(Result::ok).filter(|&format| format != FORMAT) {
        return Err(Flaw::Format(format));
    }
    let heading: Heading<_> = serde_json::from_slice(&line).map_err(|_| Flaw::Changed)?;

    let mut hasher = blake3::Hasher::new();
    hasher.update(&line).update_reader(file.by_ref().take(heading.bulk))?;
    let mut last_line = Vec::new();
    file.take(HASH_LINE_BYTES + 1).read_to_end(&mut last_line)?;
    if last_line == format!("{}\n", hasher.finalize()).as_bytes() {
        Ok(heading)
    } else if (last_line.len() as u64) < HASH_LINE_BYTES {
        Err(Flaw::CutOff)
    } else {
        Err(Flaw::Changed)
    }
}

enum Flaw {
    Unreadable(io::Error),
    Empty,
    NoCheckpoint,
    CutOff,
    Changed,
    Format(u64),
}

impl From<io::Error> for Flaw {
    fn from(cause: io::Error) -> Self {
        Self::Unreadable(cause)
    }
}

impl Flaw {
    fn error(&self, name: &str) -> Error {
        let flaw = match self {
            Self::Unreadable(cause) => &format!("cannot be read: {cause}"),
            Self::Empty => "is damaged: it is empty",
            Self::NoCheckpoint => "is damaged, or is no checkpoint of baron's",
            Self::CutOff => "is damaged: it is cut off",
            Self::Changed => "is damaged: its contents do not match its checksum",
            Self::Format(format) => &format!("has format {format}; this release reads {FORMAT}"),
        };
        Error::new(format!("the checkpoint {name} {flaw}")).with_help(match self {
            Self::Format(_) => "a newer baron may read it",
            _ => "it was left untouched; to start afresh, name a file that does not exist",
        })
    }
}

struct Hashing<'a> {
    file: &'a mut dyn Write,
    hasher: blake3::Hasher,
}

impl Write for Hashing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.hasher.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
