//! The conditions under which a puzzle is solved or checked: limits, threads, seed and files.

mod files;
mod in_order;
mod limits;
#[cfg(feature = "solve")]
pub mod long;
pub mod parallel;
mod rng;
mod tables;
pub mod units;

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

pub(crate) use in_order::InOrder;
use limits::Limits;
use tables::Tables;

pub use crate::error::Stop;
pub use files::Files;
pub use limits::Reservation;
pub use rng::Rng;

pub(crate) const STACK_BYTES: usize = 16 << 20;

/// A panic on another thread ends the run anyway, so its poison tells nothing new.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Limits, threads, seed and files for solving and checking.
///
/// The time limit counts afresh from each call. Clones share their threads and their cancelling.
#[derive(Clone)]
pub struct Run {
    limits: Limits,
    threads: usize,
    /// As many as the address space has room for.
    pub(crate) most_threads: usize,
    pool: Arc<OnceLock<Option<ThreadPool>>>,
    seed: Option<u64>,
    /// Shared by the puzzles of one table or file, so that one seed deals them all again.
    fresh_seed: Option<Arc<OnceLock<u64>>>,
    explains: bool,
    files: Arc<dyn Files>,
    inputs: Vec<String>,
    listener: Arc<dyn Fn(Event<'_>) + Send + Sync>,
    tables: Arc<Tables>,
    #[cfg(feature = "solve")]
    ledger: Option<Arc<long::Ledger>>,
}

/// News from a running solver.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// How far the work has got.
    #[non_exhaustive]
    Progress {
        /// What is being done.
        task: &'a str,
        /// How much of it is done.
        done: u64,
        /// How much there is, where that is known.
        total: Option<u64>,
    },
    /// Something to tell the user now, such as how long the work will take.
    Notice(&'a str),
}

impl Default for Run {
    fn default() -> Self {
        Self::new()
    }
}

impl Run {
    /// No limits, all cores, the fixed default seed, and no access to files.
    pub fn new() -> Self {
        Self {
            limits: Limits::default(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            most_threads: usize::MAX,
            pool: Arc::default(),
            seed: None,
            fresh_seed: None,
            explains: false,
            files: Arc::new(files::NoFiles),
            inputs: Vec::new(),
            listener: Arc::new(|_| {}),
            tables: Arc::default(),
            #[cfg(feature = "solve")]
            ledger: None,
        }
    }

    /// Gives up after this long.
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.limits.time = Some(limit);
        self
    }

    /// Gives up rather than let the solver's tables pass this many bytes.
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }

    /// Gives up once `flag` is set, from any thread.
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.limits.cancelled = flag;
        self
    }

    /// Works on this many threads. A finished run gives the same answer on any number.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), pool: Arc::default(), ..self }
    }

    /// Seeds the random searches.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Has each answer's words and pictures give reasoning that a pupil can follow, as `--explain`
    /// does.
    pub fn with_explanations(self) -> Self {
        Self { explains: true, ..self }
    }

    /// Reads the files that a puzzle names from here.
    pub fn with_files(self, files: impl Files + 'static) -> Self {
        Self { files: Arc::new(files), ..self }
    }

    /// Looks in this file too for an input that a saved answer knows by its hash.
    pub fn with_input(mut self, name: impl Into<String>) -> Self {
        self.inputs.push(name.into());
        self
    }

    /// Calls `listener` with progress and notices, from any of the run's threads.
    pub fn with_listener(self, listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { listener: Arc::new(listener), ..self }
    }
}

#[doc(hidden)]
impl Run {
    pub fn threads(&self) -> usize {
        self.threads.min(self.most_threads)
    }

    pub fn explains(&self) -> bool {
        self.explains
    }

    pub fn files(&self) -> &dyn Files {
        &*self.files
    }

    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    /// The same run, in which `name` is a file that holds `bytes`.
    pub fn with_file(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let (name, bytes, others) = (name.into(), bytes.into(), self.files.clone());
        self.clone().with_files(files::Overlay { name, bytes, others })
    }

    /// The same run, whose one long search keeps its work in `ledger`.
    #[cfg(feature = "solve")]
    pub fn with_ledger(&self, ledger: Option<Arc<long::Ledger>>) -> Self {
        Self { ledger, ..self.clone() }
    }

    #[cfg(feature = "solve")]
    pub fn is_shard(&self) -> bool {
        self.ledger().is_some_and(|ledger| ledger.identity.part.is_some())
    }

    #[cfg(feature = "solve")]
    fn ledger(&self) -> Option<&long::Ledger> {
        self.ledger.as_deref()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The random numbers of one unit of work.
    pub fn rng(&self, unit: u64) -> Rng {
        Rng::new(self.seed(), unit)
    }

    /// For what is dealt at random: the user's seed, or a new one short enough to type again.
    pub fn given_or_fresh_seed(&self) -> u64 {
        let fresh = || {
            let seed = RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000_000;
            self.notice(&format!("To deal the same again, add --seed {seed}"));
            seed
        };
        match (self.seed, &self.fresh_seed) {
            (Some(seed), _) => seed,
            (None, Some(shared)) => *shared.get_or_init(fresh),
            (None, None) => fresh(),
        }
    }

    pub fn with_one_fresh_seed(&self) -> Self {
        Self { fresh_seed: Some(self.fresh_seed.clone().unwrap_or_default()), ..self.clone() }
    }

    /// That one seed, if anything has been dealt with it.
    pub fn fresh_seed(&self) -> Option<u64> {
        self.fresh_seed.as_ref()?.get().copied()
    }

    /// For searches on the way, whose progress would mislead.
    pub fn silenced(&self) -> Self {
        self.clone().with_listener(|_| {})
    }

    /// Cheap enough for a thousand calls a second.
    pub fn progress(&self, task: &str, done: u64, total: Option<u64>) {
        (self.listener)(Event::Progress { task, done, total });
    }

    pub fn notice(&self, text: &str) {
        (self.listener)(Event::Notice(text));
    }

    /// Runs `work` where rayon uses this run's threads.
    pub fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let (mut work, mut result) = (Some(work), None);
        self.install(&mut || result = work.take().map(|work| work()));
        result.expect("the work is done once")
    }

    /// Not generic, so that rayon's machinery is compiled once.
    fn install(&self, work: &mut (dyn FnMut() + Send)) {
        let builder =
            || ThreadPoolBuilder::new().num_threads(self.threads()).stack_size(STACK_BYTES);
        match self.pool.get_or_init(|| builder().build().ok()) {
            Some(pool) => pool.install(work),
            // A browser has no threads to start; there rayon works on the calling one.
            None => work(),
        }
    }
}
