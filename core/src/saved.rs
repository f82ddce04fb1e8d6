//! Reading saved answers, without believing them.

use serde::Deserialize;
use serde_json::Value;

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

/// Just enough to tell what a JSON object is, whatever release wrote it.
#[derive(Deserialize)]
#[serde(expecting = "an answer, which is a JSON object")]
struct Glance {
    format: Option<u64>,
    solution: Option<serde::de::IgnoredAny>,
    shard: Option<serde::de::IgnoredAny>,
    verdict: Option<Value>,
    baron: Option<Value>,
}

impl Glance {
    fn is_shard(&self) -> bool {
        let verdict = self.verdict.as_ref().and_then(Value::as_str);
        self.shard.is_some() && matches!(verdict, Some("partial" | "gave-up"))
    }
}

impl Catalog {
    pub fn answer_from_json(&self, json: &str) -> Result<Answer, Error> {
        let answers = self.answers_in(&Source::typed("the text", json).tidied(), &Run::new())?;
        let [answer] = <[Answer; 1]>::try_from(answers)
            .map_err(|_| Error::new("the text holds several answers, not one"))?;
        Ok(answer)
    }

    pub fn answers_saved_in(&self, file: &str, run: &Run) -> Result<Vec<Answer>, Error> {
        let read = || {
            let size = run.files().size(file).filter(|&size| size <= MOST_MEGABYTES << 20);
            Allowance::new(run).spend(size.unwrap_or(0) as usize)?;
            self.answers_in(&read_text(file, MOST_MEGABYTES, run)?, run)
        };
        read().map_err(|error| match error.is_stop() {
            true => error.with_help(format!("reading {file} takes more: raise --memory-limit")),
            false => error,
        })
    }

    /// Passes over the solutions that `--all` lists before an answer.
    fn answers_in(&self, source: &Source, run: &Run) -> Result<Vec<Answer>, Error> {
        let mut answers = Vec::new();
        let mut allowance = Allowance::new(run);
        allowance.spend(source.text().len())?;
        for object in saved_objects(source.text()) {
            let json = object.map_err(|cause| malformed(source, source.text(), &cause))?.get();
            Allowance::new(run).spend(json.matches(',').count().saturating_mul(BYTES_PER_VALUE))?;
            let glance: Glance =
                serde_json::from_str(json).map_err(|cause| malformed(source, json, &cause))?;
            if glance.is_shard() {
                return Err(Error::new(format!(
                    "{} is one shard: only a partial answer",
                    source.name()
                ))
                .with_help("`baron merge` joins all the shards into an answer"));
            }
            if glance.baron.is_some_and(|kind| kind == "checkpoint") {
                return Err(Error::new(format!(
                    "{} is a checkpoint, not an answer",
                    source.name()
                ))
                .with_help("resume its run with --json, and save what that prints"));
            }
            match glance.format {
                None if glance.solution.is_some() => {}
                None | Some(FORMAT) => {
                    let stored = serde_json::from_str(json);
                    let stored = stored.map_err(|cause| malformed(source, json, &cause))?;
                    allowance.spend(json.len())?;
                    // Of a file's many answers, say which.
                    let answer = self.load(stored).map_err(|error| source.point(error, &json[..0]));
                    answers.push(answer?);
                }
                Some(format) => return Err(later_format("answer", format)),
            }
        }
        if answers.is_empty() {
            return Err(Error::new(format!("{} holds no answer", source.name()))
                .with_help("save one with --json"));
        }
        Ok(answers)
    }

    fn load(&self, stored: Stored<'_>) -> Result<Answer, Error> {
        let Stored { puzzle, result, proof, .. } = stored;
        let case = self.family(&stored.family)?.load(Parts { puzzle, result, proof })?;
        Ok(Answer::stored(stored, case))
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
