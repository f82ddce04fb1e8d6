//! From the keywords that all families share to a run.

use std::collections::HashMap;
use std::sync::Mutex;

use clap::ValueEnum;
use munchhausen_cli::values::{bytes, duration, per_page, shard, threads};
use munchhausen_core::input::number::integer;
use munchhausen_core::long::LongOptions;
use munchhausen_core::machine::Disk;
use munchhausen_core::run::lock;
use munchhausen_core::sheet::{Layout, Paper};
use munchhausen_core::{Error, Run};
use pyo3::FromPyObject;
use pyo3::pybacked::PyBackedBytes;

/// The options as the command takes them, and the files that Python holds in memory.
#[derive(FromPyObject)]
pub struct Settings(HashMap<String, String>, HashMap<String, PyBackedBytes>);

/// Calls share their threads and their tables. A process that was forked has no threads to share.
fn shared_run() -> Run {
    static SHARED: Mutex<Option<(u32, Run)>> = Mutex::new(None);
    let (mut shared, process) = (lock(&SHARED), std::process::id());
    std::mem::forget(shared.take_if(|(owner, _)| *owner != process));
    shared.get_or_insert_with(|| (process, Run::new().with_default_memory_limit())).1.clone()
}

impl Settings {
    fn option<T>(
        &self,
        name: &str,
        read: fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        let value = self.0.get(name).map(|word| read(word)).transpose();
        value.map_err(|cause| Error::new(cause).in_field(name))
    }

    pub fn run(&self) -> Result<Run, Error> {
        // Tables from earlier calls would count against a limit of one's own.
        let own = |limit| Run::new().with_memory_limit(limit).within_ulimit();
        let run = self.option("memory-limit", bytes)?.map_or_else(shared_run, own);
        let run = self.option("time-limit", duration)?.into_iter().fold(run, Run::with_time_limit);
        let run = self.option("threads", threads)?.into_iter().fold(run, Run::with_threads);
        let run = self.option("seed", integer)?.into_iter().fold(run, Run::with_seed);
        let explains = self.0.get("explain").is_some_and(|word| word == "True");
        let run = if explains { run.with_explanations() } else { run };
        let run =
            self.0.get("input").into_iter().fold(run.with_files(Disk::new()), Run::with_input);
        Ok(self
            .1
            .iter()
            .fold(run, |run, (name, bytes)| run.with_file(name, &**bytes).with_input(name)))
    }

    pub fn layout(&self) -> Result<Layout, Error> {
        let (usual, paper) = (Layout::default(), |word: &str| Paper::from_str(word, true));
        Ok(Layout {
            title: self.0.get("title").cloned().unwrap_or(usual.title),
            per_page: self.option("per-page", per_page)?.unwrap_or(usual.per_page),
            paper: self.option("paper", paper)?.unwrap_or(usual.paper),
        })
    }

    pub fn long(&self) -> Result<LongOptions, Error> {
        Ok(LongOptions {
            checkpoint: self.0.get("checkpoint").cloned(),
            every: self.option("checkpoint-every", duration)?,
            shard: self.option("shard", shard)?,
        })
    }
}
