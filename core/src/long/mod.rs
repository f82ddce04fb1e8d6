//! A request as a long run: with a checkpoint, as a shard, and merged.

mod fingerprint;
mod identity;
mod merge;
#[cfg(not(target_family = "wasm"))]
mod options;
mod run;
mod shard_file;
mod shard_set;

pub use merge::Merger;
#[cfg(not(target_family = "wasm"))]
pub use options::LongOptions;
pub use run::{LongRun, ShardOutput, Splittable};
