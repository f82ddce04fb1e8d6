//! Stopping cleanly: at a time limit, at a memory limit, or when cancelled.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use web_time::Instant;

use super::Run;
use crate::error::Stop;

/// So little is taken without asking whether it is free.
const SURELY_FREE: u64 = 2 << 20;
/// A look at the limits costs about ten of the cheapest steps, and so many of the dearest take some
/// milliseconds.
const STEPS_PER_LOOK: u64 = 1024;
const STEPS_PER_PROGRESS: u64 = 8 * STEPS_PER_LOOK;

#[derive(Clone)]
pub(super) struct Limits {
    pub time: Option<Duration>,
    pub memory: u64,
    pub cancelled: Arc<AtomicBool>,
    abandoned: Arc<AtomicBool>,
    /// For a number of threads.
    lazy_memory: Option<fn(usize) -> u64>,
    deadline: Option<Instant>,
    looks_left: Option<Arc<AtomicI64>>,
    reserved: Arc<AtomicU64>,
    stopped: Arc<OnceLock<Stop>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            memory: u64::MAX,
            cancelled: Arc::default(),
            abandoned: Arc::default(),
            lazy_memory: None,
            deadline: None,
            looks_left: None,
            reserved: Arc::default(),
            stopped: Arc::default(),
        }
    }
}

/// A share of the memory limit, given back when dropped.
#[must_use]
#[derive(Debug, Default)]
pub struct Reservation {
    bytes: u64,
    reserved: Option<Arc<AtomicU64>>,
}

impl Reservation {
    pub fn grow_by(&mut self, bytes: u64, run: &Run) -> Result<(), Stop> {
        self.reserved = run.reserve(bytes)?.reserved.take();
        self.bytes += bytes;
        Ok(())
    }

    /// Takes an eighth to spare, so that it can be called for every item of a growing table.
    #[inline]
    pub fn grow_to(&mut self, bytes: u64, run: &Run) -> Result<(), Stop> {
        if bytes <= self.bytes {
            return Ok(());
        }
        self.grow_by((bytes - self.bytes).max(self.bytes / 8), run)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if let Some(reserved) = &self.reserved {
            reserved.fetch_sub(self.bytes, Relaxed);
        }
    }
}

#[doc(hidden)]
impl Run {
    /// A memory limit that takes longer to find out than a small puzzle takes to solve.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn with_lazy_memory_limit(mut self, bytes: fn(usize) -> u64) -> Self {
        self.limits.lazy_memory = Some(bytes);
        self
    }

    /// Runs out of time after so many looks at the limits, and so alike on every machine.
    pub fn with_looks(mut self, looks: i64) -> Self {
        self.limits.looks_left = Some(Arc::new(looks.into()));
        self
    }

    /// Starts the clock, unless it runs already: the rows of a table share one time limit.
    pub fn started(&self) -> Self {
        let mut run = self.clone();
        let from_now = || Instant::now().checked_add(self.limits.time?);
        run.limits.deadline = self.limits.deadline.or_else(from_now);
        run.limits.stopped = Arc::default();
        run
    }

    /// The same run, with a flag that cancels it and none of its clones so far.
    pub fn abandonable(&self) -> (Self, Arc<AtomicBool>) {
        let (mut run, flag) = (self.clone(), Arc::<AtomicBool>::default());
        run.limits.abandoned = flag.clone();
        (run, flag)
    }

    pub fn has_time_limit(&self) -> bool {
        self.limits.time.is_some()
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.cancelled.load(Relaxed) || self.limits.abandoned.load(Relaxed)
    }

    /// The same threads and files, for work that must finish even after giving up.
    pub fn without_limits(&self) -> Self {
        Self { limits: Limits::default(), ..self.clone() }
    }

    /// For a short piece of work that is wanted even after an interrupt, if it fits in memory.
    pub fn without_time_limit(&self) -> Self {
        let (cancelled, abandoned) = Default::default();
        let limits = Limits { deadline: None, cancelled, abandoned, ..self.limits.clone() };
        Self { limits, ..self.clone() }
    }

    /// Costs one look at the clock. In an inner loop, call [`Run::poll`].
    pub fn check(&self) -> Result<(), Stop> {
        if self.is_cancelled() {
            Err(self.stop(Stop::Cancelled))
        } else if self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.limits.looks_left.as_ref().is_some_and(|left| left.fetch_sub(1, Relaxed) <= 0)
        {
            Err(self.stop(Stop::Time))
        } else {
            Ok(())
        }
    }

    /// Looks at the limits at step 0, and now and then after it.
    #[inline]
    pub fn poll(&self, step: u64) -> Result<(), Stop> {
        if step.is_multiple_of(STEPS_PER_LOOK) { self.check() } else { Ok(()) }
    }

    /// The same for steps that each cost as much as `cost` cheap ones.
    #[inline]
    pub fn poll_costly(&self, step: u64, cost: usize) -> Result<(), Stop> {
        self.poll(step.wrapping_mul(cost.next_power_of_two() as u64))
    }

    /// The same, and tells of the progress.
    #[inline]
    pub fn poll_task(&self, task: &str, step: u64, total: Option<u64>) -> Result<(), Stop> {
        if step.is_multiple_of(STEPS_PER_PROGRESS) {
            self.progress(task, step, total);
        }
        self.poll(step)
    }

    /// Call this before allocating anything large, and keep the result as long as the memory.
    pub fn reserve(&self, bytes: u64) -> Result<Reservation, Stop> {
        let Limits { reserved, memory, lazy_memory, .. } = &self.limits;
        let is_free = |total| {
            total <= SURELY_FREE || lazy_memory.is_none_or(|most| total <= most(self.threads()))
        };
        let fits =
            |held: u64| held.checked_add(bytes).filter(|&total| total <= *memory && is_free(total));
        match reserved.fetch_update(Relaxed, Relaxed, fits) {
            Ok(_) => Ok(Reservation { bytes, reserved: Some(reserved.clone()) }),
            Err(_) => Err(self.stop(Stop::Memory)),
        }
    }

    /// The first limit that was met since the run started.
    pub fn stopped(&self) -> Option<Stop> {
        self.limits.stopped.get().copied()
    }

    fn stop(&self, reason: Stop) -> Stop {
        self.limits.stopped.get_or_init(|| reason);
        reason
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;

    #[test]
    fn memory_comes_back_when_a_reservation_is_dropped() {
        let run = Run::new().with_memory_limit(100).started();
        let first = run.reserve(60).unwrap();
        assert_eq!(run.reserve(60).unwrap_err(), Stop::Memory);
        drop(first);
        assert!(run.reserve(100).is_ok());
    }

    #[test]
    fn a_lazy_limit_is_worked_out_only_for_much_memory() {
        static LIMIT: LazyLock<u64> = LazyLock::new(|| 3 * SURELY_FREE);
        let run = Run::new().with_lazy_memory_limit(|_| *LIMIT).started();
        let _little = run.reserve(SURELY_FREE).unwrap();
        assert_eq!(LazyLock::get(&LIMIT), None);
        let _rest = run.reserve(2 * SURELY_FREE).unwrap();
        assert_eq!(run.reserve(1).unwrap_err(), Stop::Memory);
    }

    #[test]
    fn stops_at_the_deadline_and_when_cancelled() {
        assert_eq!(Run::new().with_time_limit(Duration::ZERO).started().check(), Err(Stop::Time));
        let flag = Arc::new(AtomicBool::new(false));
        let run = Run::new().with_cancel_flag(flag.clone()).started();
        assert_eq!(run.check(), Ok(()));
        flag.store(true, Relaxed);
        assert_eq!(run.check(), Err(Stop::Cancelled));
    }
}
