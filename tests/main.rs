//! What holds across the families, tried on the built command and on the public API. Each family's
//! own tests are in its crate.

mod bfiles;
mod book;
mod command;
mod common;
mod each;
mod forms;
mod input;
mod jobs;
mod judgements;
mod layers;
mod library;
mod listings;
mod long_runs;
mod manual;
mod outputs;
mod play;
mod ranges;
#[cfg(unix)]
mod signals;
mod stored;
mod trust;
mod worksheets;
