//! Reading saved answers, without believing them.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::answer::{FORMAT, Stored};
use crate::catalog::Catalog;
use crate::erased::Parts;
use crate::input::{Allowance, Source, read_text};
use crate::json::{saved_objects, without_place};
use crate::puzzle::StoredPuzzle;
use crate::{Answer, Error, Puzzle, Run};

const MOST_MEGABYTES: u64 = 1024;
/// While an answer is read, each number in it may be held as a JSON value.
const BYTES_PER_VALUE: usize = 32;
/// A file with more damaged lines is no file of answers.
const MOST_FAULTS: usize = 100;

/// Just enough to tell what a JSON object is, whatever release wrote it.
#[derive(Deserialize)]
#[serde(expecting = "an answer, which is a JSON object")]
struct Glance {
    format: Option<u64>,
    solution: Option<serde::de::IgnoredAny>,
    shard: Option<serde::de::IgnoredAny>,
    verdict: Option<Value>,
    baron: Option<Value>,
    /// On a line of `--each` that could not be read.
    error: Option<String>,
}

/// What stands in a file in the place of an answer.
pub enum Entry {
    Answer(Answer),
    /// `--each` refused a line.
    Refusal(Error),
    /// An answer of a family that is not in the catalog, by its name.
    Foreign(String, Error),
    Unreadable(Error),
}

impl Glance {
    fn is_shard(&self) -> bool {
        let verdict = self.verdict.as_ref().and_then(Value::as_str);
        self.shard.is_some() && matches!(verdict, Some("partial" | "gave-up"))
    }
}

impl Catalog {
    pub fn answer_from_json(&self, json: &str) -> Result<Answer, Error> {
        let entries = self.entries_in(&Source::typed("the text", json).tidied(), &Run::new())?;
        let [answer] = <[Answer; 1]>::try_from(answers(entries)?)
            .map_err(|_| Error::new("the text holds several answers, not one"))?;
        Ok(answer)
    }

    pub fn answers_saved_in(&self, file: &str, run: &Run) -> Result<Vec<Answer>, Error> {
        answers(self.entries_saved_in(file, run)?)
    }

    /// At least one is an answer, if only of another family.
    pub fn entries_saved_in(&self, file: &str, run: &Run) -> Result<Vec<Entry>, Error> {
        let read = || {
            let size = run.files().size(file).filter(|&size| size <= MOST_MEGABYTES << 20);
            Allowance::new(run).spend(size.unwrap_or(0) as usize)?;
            // The clock starts now, since standard input may have waited for a solver.
            self.entries_in(&read_text(file, MOST_MEGABYTES, run)?, &run.started())
        };
        read().map_err(|error| match error.is_stop() {
            true => error.with_help(format!("reading {file} takes more: raise that limit")),
            false => error,
        })
    }

    /// The solutions that `--all` lists go with the answer after them.
    fn entries_in(&self, source: &Source, run: &Run) -> Result<Vec<Entry>, Error> {
        let (mut entries, mut listed) = (Vec::new(), Vec::new());
        let (mut allowance, mut rest, mut faults) = (Allowance::new(run), source.text(), 0);
        allowance.spend(source.text().len())?;
        let mut objects = saved_objects(rest);
        while let Some(object) = objects.next() {
            let entry = match object {
                Ok(object) => self.entry(source, object, &mut listed, &mut allowance, run),
                Err(cause) => {
                    let error = malformed(source, rest, &cause);
                    rest = after_damage(rest);
                    objects = saved_objects(rest);
                    Err(error)
                }
            };
            match entry {
                Err(error) if error.is_stop() => return Err(error),
                Err(error) if faults == MOST_FAULTS => return Err(error),
                Err(error) => {
                    faults += 1;
                    entries.push(Entry::Unreadable(error));
                }
                Ok(entry) => entries.extend(entry),
            }
        }
        if !listed.is_empty() {
            let message = format!("{} ends in solutions with no answer after them", source.name());
            entries.push(Entry::Unreadable(Error::new(message).with_help("it may be cut short")));
        }
        if entries.iter().any(|entry| matches!(entry, Entry::Answer(_) | Entry::Foreign(..))) {
            return Ok(entries);
        }
        Err(match entries.into_iter().next() {
            Some(Entry::Refusal(error) | Entry::Unreadable(error)) => error,
            _ => Error::new(format!("{} holds no answer", source.name()))
                .with_help("save one with --json"),
        })
    }

    /// `None` for a solution, which is added to `listed`.
    fn entry(
        &self,
        source: &Source,
        object: &RawValue,
        listed: &mut Vec<Box<RawValue>>,
        allowance: &mut Allowance<'_>,
        run: &Run,
    ) -> Result<Option<Entry>, Error> {
        let (json, name) = (object.get(), source.name());
        allowance.spend(json.len() + size_of::<Entry>())?;
        Allowance::new(run).spend(json.matches(',').count().saturating_mul(BYTES_PER_VALUE))?;
        let glance: Glance =
            serde_json::from_str(json).map_err(|cause| malformed(source, json, &cause))?;
        if glance.format.is_none() && glance.solution.is_some() {
            listed.push(object.to_owned());
            return Ok(None);
        }
        let listed = std::mem::take(listed);
        if glance.is_shard() {
            return Err(Error::new(format!("{name} is one shard: only a partial answer"))
                .with_help("`baron merge` joins all the shards into an answer"));
        }
        if glance.baron.is_some_and(|kind| kind == "checkpoint") {
            return Err(Error::new(format!("{name} is a checkpoint, not an answer"))
                .with_help("resume its run with --json, and save what that prints"));
        }
        match (glance.format, glance.error) {
            (None, Some(error)) => Ok(Some(Entry::Refusal(Error::new(format!(
                "a puzzle of {name} got no answer: {error}"
            ))))),
            (None | Some(FORMAT), _) => {
                allowance.check()?;
                let stored: Stored<'_> =
                    serde_json::from_str(json).map_err(|it| malformed(source, json, &it))?;
                let Stored { puzzle, result, proof, .. } = stored;
                allowance.check()?;
                // Of a file's many answers, say which.
                let placed = |error| source.point(error, &json[..0]);
                let family = match self.family(&stored.family) {
                    Ok(family) => family,
                    Err(error) => return Ok(Some(Entry::Foreign(stored.family, placed(error)))),
                };
                let case = family.load(Parts { puzzle, result, proof }).map_err(placed)?;
                Ok(Some(Entry::Answer(Answer::stored(stored, case, listed))))
            }
            (Some(format), _) => Err(later_format("answer", format)),
        }
    }

    /// Reads what [`Puzzle::json`] wrote, or the puzzle of a saved answer.
    pub fn puzzle_from_json(&self, json: &str) -> Result<Puzzle, Error> {
        let stored: StoredPuzzle<'_> = serde_json::from_str(json)
            .map_err(|cause| Error::new(format!("the text is not a puzzle in JSON: {cause}")))?;
        match stored.format {
            FORMAT => self.family(&stored.family)?.load_puzzle(stored.puzzle),
            format => Err(later_format("puzzle", format)),
        }
    }
}

fn answers(entries: Vec<Entry>) -> Result<Vec<Answer>, Error> {
    let answer = |entry| match entry {
        Entry::Answer(answer) => Some(Ok(answer)),
        Entry::Refusal(_) => None,
        Entry::Foreign(_, error) | Entry::Unreadable(error) => Some(Err(error)),
    };
    entries.into_iter().filter_map(answer).collect()
}

/// From the next line that opens an object. A line that was cut short shows only in the one after it.
fn after_damage(text: &str) -> &str {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    let whole = std::iter::from_fn(|| objects.next()?.ok().map(|_| objects.byte_offset())).last();
    let damaged = text[whole.unwrap_or(0)..].trim_start();
    damaged.find("\n{").map_or("", |at| &damaged[at + 1..])
}

fn later_format(what: &str, format: u64) -> Error {
    Error::new(format!("the {what} has format {format}; this release reads {FORMAT}"))
        .with_help("a newer baron may read it")
}

/// Points at where `cause` arose in `json`, a slice of the source.
fn malformed(source: &Source, json: &str, cause: &serde_json::Error) -> Error {
    let line = json.split('\n').nth(cause.line().saturating_sub(1)).unwrap_or(json);
    let column = line.floor_char_boundary(cause.column().saturating_sub(1));
    let message = format!("{} is not an answer in JSON: {}", source.name(), without_place(cause));
    source.error_in(&line[column..column], message).with_help("save an answer with --json")
}
