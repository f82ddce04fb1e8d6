//! Engines that know no puzzle.

pub mod breadth;
