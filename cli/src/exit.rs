//! Exit codes.

use munchhausen_core::check::Standing;
use munchhausen_core::{Error, Verdict};

/// In rising order of what a run of several puzzles reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered,
    No,
    GaveUp,
    BadInput,
    Fault,
}

impl Exit {
    pub fn of_verdict(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Impossible => Self::No,
            Verdict::GaveUp => Self::GaveUp,
            _ => Self::Answered,
        }
    }

    pub fn of_standing(standing: Standing) -> Self {
        match standing {
            Standing::Confirmed => Self::Answered,
            Standing::Refuted => Self::No,
            Standing::NotChecked => Self::GaveUp,
        }
    }

    pub fn of_error(error: &Error) -> Self {
        match error {
            _ if error.is_fault() => Self::Fault,
            _ if error.is_stop() => Self::GaveUp,
            _ => Self::BadInput,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::GaveUp => 3,
            // EX_SOFTWARE, of sysexits.h.
            Self::Fault => 70,
        }
    }
}
