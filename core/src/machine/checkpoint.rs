//! A checkpoint on disk: locked against other runs, and replaced whole or not at all.
//!
//! The lock is on the file itself, so it ends with the process however that ends. Each new version
//! is locked before it takes the name, so the name is never free.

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
}

impl CheckpointFile {
    pub fn open(disk: &Disk, name: &str) -> Result<Self, Error> {
        let opened = disk
            .resolved(name)
            .and_then(|path| Ok(Self { name: name.into(), held: hold(&path)?, path }));
        opened.map_err(|cause| {
            Error::new(match cause.kind() {
                ErrorKind::WouldBlock => format!("the checkpoint {name} is in use by another run"),
                _ => format!("cannot use {name} as a checkpoint: {cause}"),
            })
        })
    }

    /// A run that holds the lock has one name for its drafts, so that kills leave no heap of them.
    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        let (folder, name) =
            self.path.parent().zip(self.path.file_name()).ok_or(ErrorKind::IsADirectory)?;
        let draft_name = OsString::from_iter([".".as_ref(), name, ".draft".as_ref()]);
        let mut builder = tempfile::Builder::new();
        builder.prefix(&draft_name);
        if self.held.is_some() {
            builder.rand_bytes(0);
            // If it cannot be removed, making it anew says why.
            let _ = fs::remove_file(folder.join(&draft_name));
        }
        builder.make_in(folder, |path| File::create_new(path))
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
    file.try_lock()?;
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
        draft.as_file().try_lock()?;
        write(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        let renamed = match self.held {
            Some(_) => draft.persist(&self.path),
            None => draft.persist_noclobber(&self.path),
        };
        self.held = Some(renamed.map_err(|failure| match failure.error.kind() {
            ErrorKind::AlreadyExists => io::Error::other("it is in use by another run"),
            _ => failure.error,
        })?);
        Ok(())
    }
}
