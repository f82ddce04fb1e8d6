//! Half of a boundary: a row of loose ends, each tied to another of the row or to the other half.
//!
//! A half is read from its inner end, where it meets the other half, to its outer end, where the
//! next stamp is laid. An end that is tied to an earlier one is a step down, and any other is a
//! step up. So a half is a path that never goes below zero, and its final height is the number of
//! strands that run through to the other half.
//!
//! Halves of one size are numbered with the outermost step as the most significant. A new stamp
//! changes the outer end, so it sends long runs of neighbours to long runs of neighbours.

/// A half must be opened by the crossings made and closed by those to come, so 64 crossings need
/// no more. With more, the tables pass 10^17 counts before any half is this long.
const LONGEST: usize = 33;

/// `PATHS[ends][through]` is the number of halves of that size (a ballot number).
const PATHS: [[u32; LONGEST + 3]; LONGEST + 1] = {
    let mut paths = [[0; LONGEST + 3]; LONGEST + 1];
    paths[0][0] = 1;
    let mut ends = 1;
    while ends <= LONGEST {
        let mut through = 0;
        while through <= ends {
            let below = if through > 0 { paths[ends - 1][through - 1] } else { 0 };
            paths[ends][through] = below + paths[ends - 1][through + 1];
            through += 1;
        }
        ends += 1;
    }
    paths
};

/// How many ends a half has, and how many of them run through to the other half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Size {
    pub ends: usize,
    pub through: usize,
}

impl Size {
    pub fn count(self) -> usize {
        if self.through > self.ends {
            return 0;
        }
        PATHS[self.ends][self.through] as usize
    }

    /// Every half of this size, in the order of their numbers.
    pub fn halves(self) -> Vec<Half> {
        let mut halves = Vec::with_capacity(self.count());
        self.complete(Half { ups: 0, size: self }, &mut halves);
        halves
    }

    /// Fills in the inner steps of `outer`, which are a path of this size.
    fn complete(self, outer: Half, halves: &mut Vec<Half>) {
        if self.count() == 0 {
            return;
        }
        if self.ends == self.through {
            let ups = outer.ups | ((1 << self.ends) - 1);
            return halves.push(Half { ups, ..outer });
        }
        let ends = self.ends - 1;
        Size { ends, through: self.through + 1 }.complete(outer, halves);
        if let Some(through) = self.through.checked_sub(1) {
            let ups = outer.ups | 1 << ends;
            Size { ends, through }.complete(Half { ups, ..outer }, halves);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Half {
    /// Bit 0 is the innermost step.
    ups: u64,
    size: Size,
}

impl Half {
    pub fn number(self) -> u32 {
        let (mut ups, mut taken, mut number) = (self.ups, 0, 0);
        while ups != 0 {
            let step = ups.trailing_zeros() as usize;
            taken += 1;
            // Before it come the halves that reach the same height by a step down.
            number += PATHS[step][2 * taken - step];
            ups &= ups - 1;
        }
        number
    }

    /// A key by which halves with the same inner steps sort together.
    pub fn inner_first(self) -> u64 {
        self.ups.reverse_bits()
    }

    /// The most strands that pass over one point of this half.
    pub fn depth(self) -> usize {
        let rising = self.through_ends() | !self.ups;
        let (mut depth, mut deepest) = (0, 0);
        for step in (0..self.size.ends).rev() {
            depth = depth + 2 * (rising >> step & 1) as usize - 1;
            deepest = deepest.max(depth);
        }
        deepest
    }

    /// The steps up that no step down undoes.
    fn through_ends(self) -> u64 {
        let (mut through, mut owed) = (0, 0);
        for step in (0..self.size.ends).rev() {
            let up = self.ups >> step & 1;
            let unmatched = up & u64::from(owed == 0);
            through |= unmatched << step;
            owed = owed + 1 + unmatched - 2 * up;
        }
        through
    }

    /// The step down that undoes the first step.
    fn first_return(self) -> Option<usize> {
        (1..self.size.ends)
            .step_by(2)
            .find(|step| 2 * (self.ups & ((2 << step) - 1)).count_ones() as usize == step + 1)
    }
}

/// What a new stamp, or a shift of the middle, does to one half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edit {
    /// A new outer end, which runs through.
    OpenThrough,
    /// A new outer end, tied to the outermost strand that ran through.
    OpenTied,
    /// The outer end goes; it ran through.
    CloseThrough,
    /// The outer end goes, and the end it was tied to now runs through.
    CloseTied,
    /// The outer end goes, and the end it was tied to takes the outermost through strand.
    CloseAndTie,
    /// The inner end, which ran through, moves to the other half.
    GiveThrough,
    /// The inner end moves to the other half, so the end it is tied to now runs through.
    GiveTied,
    /// A new inner end, which runs through.
    TakeThrough,
    /// A new inner end, tied to the innermost strand that ran through.
    TakeTied,
}

impl Edit {
    /// The size after the edit, if a half can have it.
    pub fn resize(self, size: Size) -> Option<Size> {
        let (ends, through) = match self {
            Edit::OpenThrough | Edit::TakeThrough => (1, 1),
            Edit::OpenTied | Edit::TakeTied => (1, -1),
            Edit::CloseTied | Edit::GiveTied => (-1, 1),
            Edit::CloseThrough | Edit::CloseAndTie | Edit::GiveThrough => (-1, -1),
        };
        let ends = size.ends.checked_add_signed(ends)?;
        let through = size.through.checked_add_signed(through)?;
        (through <= ends).then_some(Size { ends, through })
    }

    /// The edited half, if the edit applies to this one.
    pub fn apply(self, half: Half) -> Option<Half> {
        let size = self.resize(half.size)?;
        let ups = half.ups;
        let outer_is_through = || ups >> size.ends == 1;
        let ups = match self {
            Edit::OpenThrough => ups | 1 << half.size.ends,
            Edit::OpenTied => ups,
            Edit::CloseThrough => outer_is_through().then(|| ups ^ 1 << size.ends)?,
            Edit::CloseTied => (!outer_is_through()).then_some(ups)?,
            Edit::CloseAndTie => ups ^ 1 << Edit::CloseTied.apply(half)?.through_ends().ilog2(),
            Edit::GiveThrough => half.first_return().is_none().then_some(ups >> 1)?,
            Edit::GiveTied => (ups | 1 << half.first_return()?) >> 1,
            Edit::TakeThrough => ups << 1 | 1,
            Edit::TakeTied => (ups ^ 1 << half.through_ends().trailing_zeros()) << 1 | 1,
        };
        Some(Half { ups, size })
    }
}
