//! A long run as a user asks for it, with its checkpoint on the disk.

use std::time::Duration;

use super::{LongRun, Splittable};
use crate::catalog::AnyFamily;
use crate::error::InField;
use crate::machine::{CheckpointFile, Disk};
use crate::request::Request;
use crate::run::long::{Checkpointing, Shard};
use crate::{Error, Run};

pub struct LongOptions {
    pub checkpoint: Option<String>,
    pub every: Option<Duration>,
    pub shard: Option<Shard>,
}

impl LongOptions {
    /// `None` if none of them was given. `outputs` are the files that the run will write.
    pub fn open(
        &self,
        request: &Request,
        family: &'static dyn AnyFamily,
        outputs: &[&String],
        disk: &Disk,
        run: &Run,
    ) -> Result<Option<LongRun>, Error> {
        if self.checkpoint.is_none() && self.shard.is_none() {
            return Ok(None);
        }
        let work = Splittable::of(request, family).in_field(if self.shard.is_some() {
            "shard"
        } else {
            "checkpoint"
        })?;
        if self.shard.is_some() && !outputs.is_empty() {
            return Err(Error::new("a shard has no whole answer to save").in_field("shard"));
        }
        let checkpointing = self.checkpoint.as_ref().map(|name| {
            let place = |name| disk.resolved(name).ok();
            if name == "-" || outputs.iter().any(|output| place(output) == place(name)) {
                return Err(Error::new("the checkpoint needs a file of its own"));
            }
            let store = Box::new(CheckpointFile::open(disk, name)?);
            if !store.has_locks() {
                run.notice(&format!(
                    "The file system cannot lock {name}, so let no other run use it."
                ));
            }
            Ok(Checkpointing { store, every: self.every })
        });
        let opened = checkpointing
            .transpose()
            .and_then(|checkpointing| LongRun::open(work, run, self.shard, checkpointing));
        opened.map(Some).in_field("checkpoint")
    }
}
