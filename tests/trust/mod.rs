//! What must hold of every family in the list. None of these tests names the families that it
//! covers: a new one is taken in, and fails them until its samples use all of its schema.

mod api;
mod changes;
mod forgeries;
mod oracle;
mod samples;
mod schema;
mod steps;
mod threads;
mod tolerance;
