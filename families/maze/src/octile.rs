//! The exact length of a route of straight and diagonal steps.

use std::cmp::Ordering;
use std::fmt;
use std::ops::AddAssign;

/// The length `straight + diagonal·√2`, exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Octile {
    pub straight: u32,
    pub diagonal: u32,
}

impl Ord for Octile {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Squaring with the sign kept preserves order, and clears the root.
        let signed_square =
            |a: u32, b: u32| (i64::from(a) - i64::from(b)) * i64::from(a.abs_diff(b));
        signed_square(self.straight, other.straight)
            .cmp(&(2 * signed_square(other.diagonal, self.diagonal)))
    }
}

impl PartialOrd for Octile {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AddAssign<&Self> for Octile {
    fn add_assign(&mut self, other: &Self) {
        self.straight += other.straight;
        self.diagonal += other.diagonal;
    }
}

impl fmt::Display for Octile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.straight, self.diagonal) {
            (straight, 0) => write!(formatter, "{straight}"),
            (0, 1) => write!(formatter, "sqrt(2)"),
            (0, diagonal) => write!(formatter, "{diagonal}*sqrt(2)"),
            (straight, 1) => write!(formatter, "{straight}+sqrt(2)"),
            (straight, diagonal) => write!(formatter, "{straight}+{diagonal}*sqrt(2)"),
        }
    }
}
