//! What holds across the families, tried on the built command and on the public API. Each family's
//! own tests are in its crate.

mod book;
mod command;
mod common;
mod each;
mod forms;
mod input;
mod jobs;
mod layers;
mod library;
mod long_runs;
mod manual;
mod play;
mod ranges;
mod stored;
mod trust;
