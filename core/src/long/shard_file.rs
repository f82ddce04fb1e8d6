//! The stored form of a shard: a partial answer, with the work behind it under `shard`.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::fingerprint::fingerprint;
use crate::Verdict;
use crate::erased::Parts;
use crate::family::Stats;
use crate::json::{fit_to_save, saved_objects, to_json};
use crate::run::long::{Entry, Identity, Shard};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct ShardFile {
    format: u64,
    pub family: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<Box<RawValue>>,
    pub verdict: Verdict,
    pub value: String,
    claims: Vec<String>,
    /// What this shard alone has shown, in the form of an answer that gave up. A table has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proof: Option<Box<RawValue>>,
    pub shard: Work,
    checksum: String,
    #[serde(default)]
    pub stats: Stats,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Work {
    #[serde(rename = "for")]
    pub identity: Identity,
    pub finished: bool,
    /// The argument words that lay out the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<Vec<String>>,
    pub entries: Vec<Entry>,
}

/// Just enough to tell what a JSON object is, whatever release wrote it.
#[derive(Deserialize)]
struct Glance {
    format: Option<u64>,
    shard: Option<serde::de::IgnoredAny>,
    baron: Option<String>,
    verdict: Option<String>,
}

impl ShardFile {
    pub fn new(
        family: &str,
        parts: Option<Parts<Box<RawValue>>>,
        work: Work,
        stats: Stats,
    ) -> Self {
        let (verdict, value) =
            if work.finished { (Verdict::Partial, "partial".into()) } else { Verdict::gave_up() };
        let (puzzle, result, proof) = parts.map_or((None, None, None), |parts| {
            (Some(parts.puzzle), Some(parts.result), Some(parts.proof))
        });
        let unsealed = Self {
            format: FORMAT,
            family: family.into(),
            puzzle,
            verdict,
            value,
            claims: Vec::new(),
            result,
            proof,
            shard: work,
            checksum: String::new(),
            stats,
        };
        Self { checksum: unsealed.checksum(), ..unsealed }
    }

    pub fn part(&self) -> Shard {
        self.shard.identity.part.unwrap_or(Shard::WHOLE)
    }

    pub fn json(&self) -> String {
        fit_to_save(to_json(self))
    }

    /// The shards in a text, each in turn, or what is wrong with one. Nothing follows a break.
    pub fn all_in(text: &str) -> impl Iterator<Item = Result<Self, String>> {
        let shards = saved_objects(text).map(|object| match object {
            Ok(json) => Self::read(json.get()),
            Err(cause) if cause.is_eof() => Err("is cut off".into()),
            Err(cause) if text.trim_start().starts_with('{') => {
                Err(format!("is cut off or damaged: {cause}"))
            }
            Err(_) => Err(NO_SHARD.into()),
        });
        let empty = text.trim().is_empty().then(|| Err("is cut off: it is empty".into()));
        shards.chain(empty)
    }

    fn read(json: &str) -> Result<Self, String> {
        match serde_json::from_str(json).map_err(|_| NO_SHARD)? {
            Glance { baron: Some(_), .. } => return Err("is a checkpoint, not a shard".into()),
            Glance { shard: None, verdict: Some(_), .. } => {
                return Err("is a whole answer, not a shard".into());
            }
            Glance { shard: None, .. } => return Err(NO_SHARD.into()),
            Glance { format: Some(format), .. } if format != FORMAT => {
                return Err(format!("has format {format}; this release reads {FORMAT}"));
            }
            _ => {}
        }
        let shard: Self =
            serde_json::from_str(json).map_err(|cause| format!("is damaged: {cause}"))?;
        if shard.checksum != shard.checksum() {
            return Err("is damaged: its contents do not match its checksum".into());
        }
        Ok(shard)
    }

    fn checksum(&self) -> String {
        let Self { family, puzzle, verdict, value, result, proof, shard, .. } = self;
        fingerprint(&(family, puzzle, verdict, value, result, proof, shard))
    }
}

const NO_SHARD: &str = "is not a shard, which is saved with --shard and --json";
