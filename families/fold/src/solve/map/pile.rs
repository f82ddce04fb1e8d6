//! A pile of the cells laid so far, closed into a ring.
//!
//! The creases on one edge cut the gaps into pockets. A new cell crosses no crease exactly when,
//! on every edge where it is joined to an earlier cell, it goes into that cell's pocket. A pocket
//! is a set of gaps, so finding one, cutting one and making room for a cell are each one pass over
//! an edge's pockets, without a branch.

use super::gaps::Gaps;
use super::plan::{Crease, Step};

/// The most edges that a map of 128 cells has: 3×3×3×3 has eight.
pub(super) const EDGES: usize = 8;
/// Pockets are handled so many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;
/// An edge has at most 64 creases, and the pocket that the last one cuts is never used.
const POCKETS: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Pile<G: Gaps> {
    /// Crease number `n` cuts off pocket `n`. Those not cut off yet are empty.
    pockets: [[[G; LANES]; POCKETS / LANES]; EDGES],
    /// How far down each cell lies. Cell 0 is on top, and cells not yet laid are also at 0.
    levels: G::Bytes,
    /// How many groups of pockets each edge has in use.
    groups: [u8; EDGES],
}

/// What laying one cell changes: each edge still in use, with the cell's crease on it.
pub(super) type Changes = Vec<(usize, Option<Crease>)>;

pub(super) fn changes(steps: &[Step], cell: usize) -> Changes {
    let crease = |edge| steps[cell].creases.iter().copied().find(|crease| crease.edge == edge);
    super::plan::edges_from(steps, cell + 1).into_iter().map(|edge| (edge, crease(edge))).collect()
}

impl<G: Gaps> Pile<G> {
    /// Cell 0 alone.
    pub fn start() -> Self {
        let mut pockets = [[[G::NONE; LANES]; POCKETS / LANES]; EDGES];
        for edge in &mut pockets {
            edge[0][0] = G::only(0);
        }
        Pile { pockets, levels: G::ZEROS, groups: [1; EDGES] }
    }

    #[inline(always)]
    pub fn level(&self, cell: usize) -> u32 {
        self.levels.as_ref()[cell].into()
    }

    #[inline(always)]
    fn groups(&self, edge: usize) -> &[[G; LANES]] {
        &self.pockets[edge][..self.groups[edge].into()]
    }

    /// All the gaps that share a pocket with one of these.
    #[inline(always)]
    pub fn around(&self, edge: usize, gaps: G) -> G {
        let mut lanes = [G::NONE; LANES];
        for group in self.groups(edge) {
            keep_loop();
            for lane in 0..LANES {
                lanes[lane] |= group[lane] & (group[lane] & gaps).any();
            }
        }
        union(lanes)
    }

    /// Of some gaps, in a ring numbered from `origin`: those that follow another in their pocket,
    /// and those that another follows.
    #[inline(always)]
    pub fn followers(&self, edge: usize, gaps: G, origin: u32) -> [G; 2] {
        let (mut later, mut earlier) = ([G::NONE; LANES], [G::NONE; LANES]);
        for group in self.groups(edge) {
            keep_loop();
            for lane in 0..LANES {
                let pocket = (group[lane] & gaps).turned_to(origin);
                later[lane] |= pocket.without_first();
                earlier[lane] |= pocket & G::before(pocket.last());
            }
        }
        [union(later), union(earlier)]
    }

    #[inline(always)]
    pub fn pocket(&self, edge: usize, gap: u32) -> G {
        self.around(edge, G::only(gap))
    }

    /// The gaps in which a cell with these creases may lie, in a pile of so many cells.
    #[inline(always)]
    pub fn room(&self, creases: &[Crease], cells: usize) -> G {
        let mut room = G::before(cells as u32);
        for crease in creases {
            room &= self.pocket(crease.edge, self.level(crease.to));
        }
        room
    }

    /// The level of an earlier cell once a new one is in `gap`.
    #[inline(always)]
    pub fn level_after(&self, cell: usize, gap: u32) -> u32 {
        self.level(cell) + u32::from(self.level(cell) > gap)
    }

    /// The gaps that a crease spans, from an earlier cell to a new one in `gap`.
    #[inline(always)]
    pub fn span(&self, cell: usize, gap: u32) -> G {
        G::before(self.level_after(cell, gap)) ^ G::before(gap + 1)
    }

    /// Makes `next` this pile with `cell` laid in `gap`.
    #[inline(always)]
    pub fn lay(&self, cell: usize, gap: u32, changes: &Changes, next: &mut Self) {
        next.levels = self.levels;
        for level in next.levels.as_mut() {
            *level += u8::from(*level > gap as u8);
        }
        next.levels.as_mut()[cell] = gap as u8 + 1;
        next.groups = self.groups;
        for &(edge, crease) in changes {
            let cut = match crease {
                Some(crease) => self.pocket(edge, gap).split(gap) & self.span(crease.to, gap),
                None => G::NONE,
            };
            for (new, old) in next.pockets[edge].iter_mut().zip(self.groups(edge)) {
                keep_loop();
                for lane in 0..LANES {
                    new[lane] = old[lane].split(gap) & !cut;
                }
            }
            if let Some(Crease { number, .. }) = crease {
                if number % LANES == 0 {
                    next.pockets[edge][number / LANES] = [G::NONE; LANES];
                    next.groups[edge] += 1;
                }
                next.pockets[edge][number / LANES][number % LANES] = cut;
            }
        }
    }

    /// The pile in which the first cells have these levels.
    pub fn with_levels(levels: &[u8], changes: &[Changes]) -> Self {
        let (mut pile, mut next) = (&mut Self::start(), &mut Self::start());
        for (cell, changes) in changes[..levels.len()].iter().enumerate().skip(1) {
            pile.lay(cell, gap_of(levels, cell), changes, next);
            (pile, next) = (next, pile);
        }
        *pile
    }
}

/// The gap in which a cell was laid, among those before it.
#[inline(always)]
pub(super) fn gap_of(levels: &[u8], cell: usize) -> u32 {
    levels[..cell].iter().map(|&level| u32::from(level < levels[cell])).sum::<u32>() - 1
}

/// Stops the compiler from vectorising across groups instead of within them, which is six times
/// slower. For the same reason the loops here are plain: a closure that is not inlined is compiled
/// without the vector instructions chosen at run time.
#[inline(always)]
fn keep_loop() {
    std::hint::black_box(());
}

#[inline(always)]
fn union<G: Gaps>(lanes: [G; LANES]) -> G {
    let mut all = G::NONE;
    for lane in lanes {
        all |= lane;
    }
    all
}
