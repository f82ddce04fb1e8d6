//! An exact puzzle solver that shows its answers and proves them.
//!
//! ```
//! use munchhausen::{Puzzle, Run, Standing, check, solve};
//!
//! let run = Run::new();
//! let puzzle = Puzzle::from_words(["coins", "prove", "19"], &run)?;
//! let answer = solve(&puzzle, &run)?;
//! assert_eq!(answer.value(), "3");
//! assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
//! # Ok::<(), munchhausen::Error>(())
//! ```
//!
//! Each family's module has typed constructors for its usual questions. [`Ask`] asks any question,
//! by the fields that [`form`] lists.

#![warn(missing_docs)]

mod answer;
pub mod book;
mod families;
mod puzzle;
mod request;
#[cfg(feature = "solve")]
mod setting;

pub use munchhausen_core::check::{Check, Finding, Judgement, Standing};
pub use munchhausen_core::error::Stop;
pub use munchhausen_core::family::Solution;
pub use munchhausen_core::field::Kind;
pub use munchhausen_core::form::{Field, Form, Question};
#[cfg(not(target_family = "wasm"))]
pub use munchhausen_core::machine::Disk;
pub use munchhausen_core::run::{Event, Files};
pub use munchhausen_core::{Error, Run, Verdict};

pub use answer::{Answer, check};
pub use families::*;
pub use puzzle::Puzzle;
#[cfg(feature = "solve")]
pub use puzzle::{solve, solve_each};
pub use request::{Ask, Table, families, form};
#[cfg(feature = "solve")]
pub use setting::{Deal, Paper, Sheet, deal};
