//! What a run takes from the machine: its disk, and its free memory.

#[cfg(feature = "solve")]
mod checkpoint;
mod disk;
mod memory;

#[cfg(feature = "solve")]
pub use checkpoint::CheckpointFile;
pub use disk::{Disk, unwritable};
