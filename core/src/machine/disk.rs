//! Reading files, and writing them whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::Error;
use crate::run::Files;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The machine's files. The name `-` stands for standard input.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    folder: PathBuf,
    input: Option<Vec<u8>>,
}

impl Files for Disk {
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + '_>> {
        Ok(match (name, &self.input) {
            ("-", Some(input)) => Box::new(&input[..]),
            ("-", None) => Box::new(io::stdin()),
            _ => Box::new(fs::File::open(self.path(name))?),
        })
    }

    /// Pipes count, so that a shell's `<(...)` works.
    fn is_file(&self, name: &str) -> bool {
        fs::metadata(self.path(name)).is_ok_and(|found| !found.is_dir())
    }

    fn is_regular_file(&self, name: &str) -> bool {
        name != "-" && self.path(name).is_file()
    }

    fn size(&self, name: &str) -> Option<u64> {
        fs::metadata(self.path(name)).ok().filter(|_| name != "-").map(|found| found.len())
    }
}

impl Disk {
    /// Names are taken from the process's own folder.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names are taken from this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), input: None }
    }

    /// The name `-` stands for these bytes.
    pub fn with_standard_input(self, bytes: impl Into<Vec<u8>>) -> Self {
        Self { input: Some(bytes.into()), ..self }
    }
}

#[doc(hidden)]
impl Disk {
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// One path for a file, however it is spelled, and whether or not it exists yet.
    pub fn resolved(&self, name: &str) -> io::Result<PathBuf> {
        let mut path = std::path::absolute(self.path(name))?;
        // A link that leads nowhere yet is written through.
        for _ in 0..MOST_LINKS {
            let Ok(target) = fs::read_link(&path) else { break };
            path.set_file_name(target);
        }
        let in_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
        Ok(fs::canonicalize(&path).ok().or_else(in_folder).unwrap_or(path))
    }

    /// Fails now, not after a long search, if an output cannot be written, or if writing it would
    /// destroy an input or another output.
    pub fn admit(&self, outputs: &[&String], inputs: &[String]) -> Result<(), Error> {
        for (at, &output) in outputs.iter().enumerate() {
            self.draft(output).map_err(|cause| unwritable(output, &cause))?;
            // A device or a pipe has no contents to lose.
            if self.is_file(output) && !self.path(output).is_file() {
                continue;
            }
            let own = Handle::from_path(self.path(output)).ok();
            let is_own = |other: io::Result<Handle>| own.is_some() && own == other.ok();
            let is_same = |other: &str| {
                let path = self.path(other);
                self.resolved(other).ok() == self.resolved(output).ok()
                    || (path.is_file() && is_own(Handle::from_path(path)))
            };
            let is_read = |input: &String| match &input[..] {
                "-" => self.input.is_none() && is_own(Handle::stdin()),
                input => is_same(input),
            };
            let role = if inputs.iter().any(is_read) {
                "an input"
            } else if outputs[..at].iter().any(|other| is_same(other)) {
                "another output"
            } else if !output.starts_with("/dev/") && is_own(Handle::stdout()) {
                "standard output"
            } else {
                continue;
            };
            return Err(Error::new(format!("{output} is also {role}, which would be overwritten"))
                .with_help("give each output a file of its own"));
        }
        Ok(())
    }

    pub fn make_folder(&self, name: &str) -> Result<(), Error> {
        let is_in_the_way = self.is_file(name);
        let made = if is_in_the_way {
            Err(io::ErrorKind::NotADirectory.into())
        } else {
            fs::create_dir_all(self.path(name))
        };
        made.map_err(|cause| unwritable(name, &cause))
    }

    /// Writes a part of an answer, or gives a warning that says why not.
    pub fn save(
        &self,
        name: &str,
        gave_up: bool,
        contents: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Result<Option<String>, Error> {
        let holds_work =
            || std::fs::metadata(self.path(name)).is_ok_and(|it| it.is_file() && it.len() > 0);
        let reason = match (!gave_up || !holds_work()).then(contents) {
            Some(Some(contents)) => return self.write(name, &contents).map(|()| None),
            Some(None) => "this answer has nothing to put in it",
            None => "a run that gives up replaces no file",
        };
        Ok(Some(format!("{name} was not written: {reason}.")))
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let written = self.draft(name).and_then(|draft| match draft {
            Some((mut draft, target)) => {
                draft.write_all(contents)?;
                draft.as_file().sync_all()?;
                draft.persist(target).map(drop).map_err(|failure| failure.error)
            }
            None => fs::write(self.path(name), contents),
        });
        written.map_err(|cause| unwritable(name, &cause))
    }

    /// A file beside the target, to be renamed over it; none for a pipe or a device.
    fn draft(&self, name: &str) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
        let existing = fs::metadata(self.path(name)).ok();
        match &existing {
            Some(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(found) if !found.is_file() => return Ok(None),
            _ => {}
        }
        let target = self.resolved(name)?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        // The usual permissions of a new file, not a temporary file's private ones.
        let draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(found) = existing {
            draft.as_file().set_permissions(found.permissions())?;
        }
        Ok(Some((draft, target)))
    }
}

pub fn unwritable(name: &str, cause: &io::Error) -> Error {
    Error::new(format!("cannot write {name}: {}", cause.kind()))
}
