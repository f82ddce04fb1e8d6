//! Which boundaries can occur, and so which tables a sweep needs.
//!
//! Two bounds prune. A stamp closes at most one end on each side, so the stamps to come limit the
//! number of ends. And no stamp raises `ends - depth` by more than one, where the depth is the
//! most strands over one point of the boundary, so the stamps laid demand a least depth.

use super::half::Size;

/// The kind of curve that a sweep counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) enum Curve {
    /// A loop across a half-line. An end may swing round the start of the line to the other side,
    /// so the boundary has no fixed middle, and is cut into equal halves.
    SemiMeander,
    /// A loop across a whole line. The halves are the ends on either side of it, and the depth
    /// that counts is the one where they meet.
    Meander,
}

/// The boundaries of one table: a row for each upper half and a column for each lower half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub upper: Size,
    pub lower: Size,
}

impl Shape {
    /// The boundary after the first crossing, and before the last: one strand.
    pub const STRAND: Shape = Shape::new(1, 1, 1);

    pub const fn new(upper: usize, lower: usize, through: usize) -> Self {
        Shape { upper: Size { ends: upper, through }, lower: Size { ends: lower, through } }
    }

    /// Of a shape and its mirror image, the one that has a table.
    pub fn stored(self) -> Shape {
        Shape { upper: self.upper.min(self.lower), lower: self.upper.max(self.lower) }
    }
}

/// A table to compute, and the least depth of an upper half that needs a row in it.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub shape: Shape,
    pub least_depth: usize,
}

/// The tables for the moment when `laid` crossings are made and `left` are to come.
pub(super) fn tables(curve: Curve, laid: usize, left: usize) -> Vec<Wanted> {
    let longest = laid.min(left);
    let mut tables = Vec::new();
    for strands in 1..=longest {
        let least_depth = (2 * strands).saturating_sub(laid);
        for upper in (2 * strands).saturating_sub(longest)..=strands {
            for through in (upper % 2..=upper).step_by(2) {
                let occurs = match curve {
                    Curve::SemiMeander => upper == strands && (upper + through) / 2 >= least_depth,
                    Curve::Meander => upper % 2 == laid % 2 && through >= least_depth,
                };
                if occurs {
                    let shape = Shape::new(upper, 2 * strands - upper, through);
                    tables.push(Wanted { shape, least_depth });
                }
            }
        }
    }
    tables
}
