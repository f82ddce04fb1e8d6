//! Holding a reader to the run's limits, since a large input can take longer to read than to solve.

use crate::run::Reservation;
use crate::{Error, Run};

/// Bytes spent between two looks at the limits. So a small input is read under any limit.
const STEP: u64 = 4 << 20;

/// Counts what a reader builds against the memory limit, and watches the clock as that grows.
pub struct Allowance<'a> {
    run: &'a Run,
    owed: u64,
    held: Reservation,
    is_large: bool,
}

impl<'a> Allowance<'a> {
    pub fn new(run: &'a Run) -> Self {
        Self { run, owed: 0, held: Reservation::default(), is_large: false }
    }

    /// Call this before taking the bytes. The error [`is_stop`](Error::is_stop).
    #[inline]
    pub fn spend(&mut self, bytes: usize) -> Result<(), Error> {
        self.owed += bytes as u64;
        if self.owed >= STEP {
            self.run.check().map_err(Error::stop)?;
            self.held.grow_by(std::mem::take(&mut self.owed), self.run).map_err(Error::stop)?;
            self.is_large = true;
        }
        Ok(())
    }

    /// For work that builds nothing, but may go on long.
    pub fn check(&self) -> Result<(), Error> {
        if self.is_large { self.run.check().map_err(Error::stop) } else { Ok(()) }
    }

    /// What must be kept for as long as the memory is.
    pub fn into_held(self) -> Reservation {
        self.held
    }
}

/// What was read, or nothing if a limit came first.
pub fn unless_stopped<T>(read: Result<T, Error>) -> Result<Option<T>, Error> {
    match read {
        Err(error) if error.is_stop() => Ok(None),
        read => read.map(Some),
    }
}
