//! Searches that survive a crash and spread over machines.
//!
//! A long search is a numbered list of units whose results add up to a [`Tally`]. A shard does a
//! fixed part of the list, and a checkpoint holds the tally of the units up to some point. The
//! solver sees neither: it opens a [`Search`], which finds both in the run's [`Ledger`].

mod checkpoint;
mod ledger;
mod search;
mod shard;

pub use checkpoint::Bulk;
pub use checkpoint::{Checkpointing, Store};
pub use ledger::{Entry, Identity, Ledger, Progress};
pub use search::{Search, Tallies, Tally};
pub use shard::Shard;
