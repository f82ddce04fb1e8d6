//! A request as a long run: with a checkpoint, as a shard, and merged.

mod fingerprint;
mod identity;
mod merge;
mod run;
mod shard_file;
mod shard_set;

pub use merge::Merger;
pub use run::{LongRun, ShardOutput, Splittable};
