//! What the families of `munchhausen` share. It knows none of them, and promises nothing: programs
//! use it through that package.
//!
//! Each module imports only those above it in the list below.

// Without the solvers, the helpers that only they call are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

// Words, numbers and errors.
pub mod bits;
pub mod json;
pub mod math;
pub mod near;
pub mod sort;
pub mod text;

pub mod error;
pub mod layout;
pub mod report;

// The conditions of a run, and what works under them.
pub mod run;

pub mod claim;
pub mod input;
pub mod layer;
#[cfg(not(target_family = "wasm"))]
pub mod machine;
pub mod picture;
#[cfg(feature = "solve")]
pub mod search;
#[cfg(feature = "solve")]
pub mod view;

pub mod book;
#[cfg(feature = "solve")]
pub mod dealing;
pub mod english;
pub mod field;
#[cfg(feature = "solve")]
pub mod game;
pub mod grid;

// A family, and then any family with its types erased.
pub mod family;

mod erased;

pub mod answer;
mod pace;

pub mod check;
pub mod puzzle;

pub mod each;
pub mod table;

pub mod bfile;
pub mod request;

pub mod catalog;

// What needs the list of families.
pub mod form;
pub mod saved;
#[cfg(not(target_family = "wasm"))]
pub mod schema;

pub mod command;
#[cfg(feature = "solve")]
pub mod deal;
#[cfg(feature = "solve")]
pub mod sheet;

#[cfg(feature = "solve")]
pub mod long;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub use answer::Answer;
pub use claim::Verdict;
pub use error::Error;
pub use puzzle::Puzzle;
pub use run::Run;
