//! The folder of the jobs, which belongs to one search.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use munchhausen_core::Error;
use munchhausen_core::machine::{Disk, unwritable};

use super::plan::{Identity, Plan};

const IDENTITY: &str = "jobs.json";

pub struct Folder(PathBuf);

impl Folder {
    /// A new folder, an empty one, or one that holds the jobs of the same search.
    pub fn take(disk: &Disk, path: &Path, plan: &Plan) -> Result<Self, Error> {
        let (folder, identity) = (Self(disk.path(path)), plan.identity());
        let (place, path) = (path.display(), &folder.0);
        let unusable = |cause: io::Error| {
            Error::new(format!("cannot use {place} as a folder: {}", cause.kind()))
        };
        let contents = match fs::read(path.join(IDENTITY)) {
            Ok(bytes) => match serde_json::from_slice(&bytes) {
                Ok(found) => difference(&found, &identity),
                Err(_) => Some(format!("a {IDENTITY} that is damaged, or not baron's")),
            },
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(path).map_err(unusable)?;
                fs::read_dir(path).map_err(unusable)?.next().map(|_| "other files".into())
            }
            Err(cause) => return Err(unusable(cause)),
        };
        if let Some(contents) = contents {
            let message = format!("{place} holds {contents}: name another folder with --dir");
            return Err(Error::new(message));
        }
        folder.write(IDENTITY, identity.json().as_bytes())?;
        Ok(folder)
    }

    /// A file is replaced, never changed, so a running script goes on with its old text.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let path = self.0.join(name);
        let name = path.to_string_lossy();
        let failed = |cause| unwritable(&name, &cause);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        Disk::new().write(&name, contents)?;
        #[cfg(unix)]
        if contents.starts_with(b"#!") {
            use std::os::unix::fs::PermissionsExt;
            let mode = fs::metadata(&path).map_err(failed)?.permissions().mode();
            let executable_by_readers = fs::Permissions::from_mode(mode | (mode & 0o444) >> 2);
            fs::set_permissions(&path, executable_by_readers).map_err(failed)?;
        }
        Ok(())
    }

    pub fn finished(&self, plan: &Plan) -> usize {
        let store = self.0.join(plan.store());
        (1..=plan.shards)
            .filter(|shard| store.join(format!("{shard}/finished.json")).exists())
            .count()
    }
}

fn difference(found: &Identity, wanted: &Identity) -> Option<String> {
    let jobs = format!("the jobs of `{}`", found.words.join(" "));
    if found.format != wanted.format {
        Some(format!("jobs in format {}, from a later release", found.format))
    } else if found.words != wanted.words {
        Some(jobs)
    } else if found.shards != wanted.shards {
        Some(format!("{jobs} with --shards {}", found.shards))
    } else if found.seed != wanted.seed {
        Some(format!("{jobs} with --seed {}", found.seed))
    } else {
        (found.inputs != wanted.inputs)
            .then(|| format!("{jobs} for an input that has since changed"))
    }
}
