//! The library's only way to the outside.

use std::io::{self, Read};
use std::sync::Arc;

use super::Run;

/// Where the files that a puzzle names come from. The name `-` stands for standard input.
pub trait Files: Send + Sync {
    /// Opens a file for reading.
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + '_>>;

    /// Whether a word names a file, and so is not the puzzle itself.
    fn is_file(&self, name: &str) -> bool;

    /// Whether it is a file that can be read without waiting: not a pipe or a device.
    fn is_regular_file(&self, name: &str) -> bool {
        self.is_file(name)
    }

    /// Its length in bytes, where that is known: a file past its limit is then refused unread.
    fn size(&self, _name: &str) -> Option<u64> {
        None
    }
}

#[doc(hidden)]
impl Run {
    /// For reading an input early, only to report its faults. If this run stops, the solver reads
    /// the input again, so it has a tenth of the time.
    pub fn for_first_reading(&self) -> Self {
        let mut run = self.clone();
        run.limits.time = self.limits.time.map(|limit| limit / 10);
        run.started()
    }
}

pub(super) struct NoFiles;

impl Files for NoFiles {
    fn open(&self, _: &str) -> io::Result<Box<dyn Read + '_>> {
        Err(io::Error::new(io::ErrorKind::NotFound, "this run was given no files"))
    }

    fn is_file(&self, _: &str) -> bool {
        false
    }
}

/// One file in front of the caller's files.
pub(super) struct Overlay {
    pub name: String,
    pub bytes: Vec<u8>,
    pub others: Arc<dyn Files>,
}

impl Files for Overlay {
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + '_>> {
        if name == self.name { Ok(Box::new(&self.bytes[..])) } else { self.others.open(name) }
    }

    fn is_file(&self, name: &str) -> bool {
        name == self.name || self.others.is_file(name)
    }

    fn is_regular_file(&self, name: &str) -> bool {
        (name == self.name && name != "-") || self.others.is_regular_file(name)
    }

    fn size(&self, name: &str) -> Option<u64> {
        self.others.size(name).filter(|_| name != self.name)
    }
}
