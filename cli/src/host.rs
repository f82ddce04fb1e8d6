//! What the command runs in: its families, its terminal, its disk, and Ctrl-C.

use std::path::PathBuf;

use munchhausen_core::Run;
use munchhausen_core::catalog::Catalog;
use munchhausen_core::error::Stop;
use munchhausen_core::machine::Disk;

use crate::options::Limits;
use crate::signals;
use crate::terminal::Terminal;

pub struct Host {
    pub catalog: &'static Catalog,
    pub terminal: Terminal,
    pub disk: Disk,
    /// What starts the command as a process. `None` where it is one part of a larger program, whose
    /// signals are its own.
    pub program: Option<PathBuf>,
}

impl Host {
    pub(crate) fn run(&self, limits: &Limits) -> Run {
        let terminal = self.terminal.clone();
        let run = Run::new()
            .with_files(self.disk.clone())
            .with_listener(move |event| terminal.tell(event));
        let run = match limits.memory_limit {
            Some(bytes) => run.with_memory_limit(bytes).within_ulimit(),
            None => run.with_default_memory_limit(),
        };
        let run = limits.time_limit.into_iter().fold(run, Run::with_time_limit);
        limits.threads.into_iter().fold(run, Run::with_threads)
    }

    /// From now on, Ctrl-C ends the run cleanly, and a second one at once. Until now it has killed
    /// the process, which is right while that waits for standard input.
    pub(crate) fn catch_interrupts(&self, run: Run) -> Run {
        let cancelled = self.terminal.cancel_flag();
        if self.program.is_some() {
            signals::catch(&cancelled);
        }
        run.with_cancel_flag(cancelled)
    }

    /// Whether the work ended only because its reader had all that it wanted, which is no giving up.
    pub(crate) fn is_cut_off(&self, stop: Option<Stop>) -> bool {
        stop == Some(Stop::Cancelled) && self.terminal.is_pipe_closed() && !signals::was_caught()
    }
}
