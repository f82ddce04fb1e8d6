//! Rectangular boards, as lists of cells in reading order: their symmetries, and their picture.

mod draw;
mod symmetry;

pub use draw::{CELL, Grid};
pub use symmetry::{BoardCount, Symmetries, Symmetry};
