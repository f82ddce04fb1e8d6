//! A checkpoint on disk: locked against other runs, and replaced whole or not at all.
//!
//! The lock is on the file itself, so it ends with the process however that ends. Each new version
//! is locked before it takes the name, so the name is never free. Where the file system has no
//! locks, as older Lustre has none, the run goes on without.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Disk;
use crate::Error;
use crate::run::long::Store;

pub struct CheckpointFile {
    name: String,
    path: PathBuf,
    held: Option<File>,
    has_locks: bool,
}

impl CheckpointFile {
    pub fn open(disk: &Disk, name: &str) -> Result<Self, Error> {
        let opened = disk.resolved(name).and_then(|path| {
            let held = hold(&path)?;
            let mut checkpoint = Self { name: name.into(), held, path, has_locks: false };
            // If no draft can be made, the first save says why.
            checkpoint.has_locks = checkpoint.draft().map_or(Ok(true), |it| lock(it.as_file()))?;
            Ok(checkpoint)
        });
        opened.map_err(|cause| {
            Error::new(match cause.kind() {
                ErrorKind::WouldBlock => format!("the checkpoint {name} is in use by another run"),
                _ => format!("cannot use {name} as a checkpoint: {cause}"),
            })
        })
    }

    pub fn has_locks(&self) -> bool {
        self.has_locks
    }

    /// A run that holds the lock has one name for its drafts, so that kills leave no heap of them.
    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        let (folder, name) =
            self.path.parent().zip(self.path.file_name()).ok_or(ErrorKind::IsADirectory)?;
        let draft_name = OsString::from_iter([".".as_ref(), name, ".draft".as_ref()]);
        let mut builder = tempfile::Builder::new();
        builder.prefix(&draft_name);
        if self.held.is_some() && self.has_locks {
            builder.rand_bytes(0);
            // If it cannot be removed, making it anew says why.
            let _ = fs::remove_file(folder.join(&draft_name));
        }
        builder.make_in(folder, |path| File::create_new(path))
    }
}

/// False if the file system cannot.
fn lock(file: &File) -> io::Result<bool> {
    judged(file.try_lock())
}

/// Systems refuse in several ways: ENOSYS, ENOLCK, EOPNOTSUPP. Only a lock that is held counts.
fn judged(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        attempt => Ok(attempt.is_ok()),
    }
}

/// The file, locked; `None` if there is none yet.
fn hold(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a regular file")),
        _ => {}
    }
    // Over NFS, only a file that is open for writing can be locked.
    let file = File::options().read(true).write(true).open(path)?;
    lock(&file)?;
    // A lock on a version that was replaced in the meantime is worth nothing.
    if Handle::from_file(file.try_clone()?)? != Handle::from_path(path)? {
        return Err(TryLockError::WouldBlock.into());
    }
    Ok(Some(file))
}

impl Store for CheckpointFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&mut self) -> io::Result<Option<Box<dyn Read + '_>>> {
        let Some(file) = &mut self.held else { return Ok(None) };
        file.rewind()?;
        Ok(Some(Box::new(file)))
    }

    fn replace(&mut self, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut draft = self.draft().map_err(|cause| cause.kind())?;
        lock(draft.as_file())?;
        write(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        let is_first = self.held.is_none();
        // `persist` moves by `MoveFileEx`, which will not replace a file that is open.
        let is_let_go = cfg!(windows) && self.held.take().is_some();
        let renamed =
            if is_first { draft.persist_noclobber(&self.path) } else { draft.persist(&self.path) };
        if renamed.is_err() && is_let_go {
            self.held = hold(&self.path)?;
        }
        self.held = Some(renamed.map_err(|failure| match failure.error.kind() {
            ErrorKind::AlreadyExists => io::Error::other("it is in use by another run"),
            _ => failure.error,
        })?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lock_that_another_holds_stops_the_run() {
        assert!(judged(Ok(())).unwrap());
        assert_eq!(
            judged(Err(TryLockError::WouldBlock)).unwrap_err().kind(),
            ErrorKind::WouldBlock
        );
        for code in [37, 38, 95] {
            assert!(!judged(Err(TryLockError::Error(io::Error::from_raw_os_error(code)))).unwrap());
        }
    }
}
