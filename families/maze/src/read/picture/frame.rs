//! The *frame* of a maze in a picture: a box or a convex shape round its walls, whose rim is wall
//! but for some *openings*.

use std::collections::BTreeSet;

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use rustc_hash::FxHashSet;

use super::blots;
use super::outline::{Bounds, Outline, Pixel, hull};
use crate::grid::Grid;

pub(super) struct Frame {
    pub corners: Vec<Pixel>,
    pub outline: Outline,
    pub is_box: bool,
    /// Those that lead somewhere, unlike a rounded corner or a sliver beside a curved wall.
    pub openings: Vec<Vec<Pixel>>,
    pub pockets: Vec<Vec<Pixel>>,
}

pub(super) fn is_open(grid: &Grid, [x, y]: Pixel) -> bool {
    grid.open.has(grid.place(x, y, 0))
}

/// The box round a region's open pixels, or round its walls.
pub(super) fn bounds_of(grid: &Grid, mut region: Bounds, open: bool) -> Option<Bounds> {
    for (side, axis) in [1, 1, 0, 0].into_iter().enumerate() {
        while region.sides()[side].pixels().all(|pixel| is_open(grid, pixel) != open) {
            match side % 2 {
                _ if region.size()[axis] == 1 => return None,
                0 => region.0[axis] += 1,
                _ => region.1[axis] -= 1,
            }
        }
    }
    Some(region)
}

/// How much of a box is open, from 0 to 1.
pub(super) fn open_share(grid: &Grid, bounds: Bounds) -> f64 {
    bounds.pixels().filter(|&pixel| is_open(grid, pixel)).count() as f64 / bounds.area() as f64
}

/// `has_ends` is whether the route's ends are known without any opening.
pub(super) fn find(
    grid: &Grid,
    has_ends: bool,
    allowance: &mut Allowance<'_>,
) -> Result<Option<Frame>, Error> {
    let Some(outer) = Frame::within(grid, Bounds::of_grid(grid), allowance)? else {
        return Ok(None);
    };
    let inside = outer.openings.is_empty().then(|| bounds_of(grid, outer.outline.bounds, true));
    let Some(inside) = inside.flatten() else { return Ok(Some(outer)) };
    // What is closed may be only a page's border, or a dark desk.
    let shares = inside.sides().map(|side| open_share(grid, side));
    let inner = if shares == [1.0; 4] {
        Frame::within(grid, inside, allowance)?.filter(|inner| {
            let is_corridor = |opening: &Vec<Pixel>| {
                let margins = |at: usize| inside.size()[at] - inner.outline.bounds.size()[at];
                margins(0).max(margins(1)) as usize <= 2 * opening.len()
            };
            !has_ends || !inner.openings.iter().any(is_corridor)
        })
    } else {
        (!has_ends).then(|| Frame::of_dead_ends(grid, inside, shares)).flatten()
    };
    Ok(inner.filter(|inner| inner.openings.len() == 2).or(Some(outer)))
}

impl Frame {
    fn within(
        grid: &Grid,
        region: Bounds,
        allowance: &mut Allowance<'_>,
    ) -> Result<Option<Self>, Error> {
        let Some(walls) = bounds_of(grid, region, false) else { return Ok(None) };
        let of_all = Self::of_box(grid, walls);
        let is_tight = walls == Bounds::of_grid(grid);
        if of_all.as_ref().is_some_and(|frame| is_tight || frame.openings.len() <= 2) {
            return Ok(of_all);
        }
        let extremes = blots::extremes(grid, walls, allowance)?;
        let boxed = Bounds::round(extremes.iter().copied()).and_then(|it| Self::of_box(grid, it));
        let convex = Self::new(grid, hull(extremes), false).filter(Self::is_mostly_closed);
        // A field of obstacles has a hull too, with many ways in.
        let convex = convex.filter(|frame| !is_tight || frame.openings.len() <= 2);
        Ok([boxed, convex, of_all].into_iter().flatten().min_by_key(|it| it.openings.len().max(2)))
    }

    fn of_box(grid: &Grid, bounds: Bounds) -> Option<Self> {
        let shares = bounds.sides().map(|side| open_share(grid, side));
        let is_walled =
            shares.iter().all(|&share| share <= 0.6) && shares.iter().sum::<f64>() <= 1.4;
        is_walled.then(|| Self::new(grid, bounds.corners(), true))?
    }

    /// Where the surroundings have the walls' tone, the openings are two dead ends that reach
    /// farther out than any corridor.
    fn of_dead_ends(grid: &Grid, open: Bounds, shares: [f64; 4]) -> Option<Self> {
        let mut bounds = open;
        for (side, axis) in [1, 1, 0, 0].into_iter().enumerate().filter(|it| shares[it.0] > 0.25) {
            match side % 2 {
                0 => bounds.0[axis] -= 1,
                _ => bounds.1[axis] += 1,
            }
        }
        Self::new(grid, bounds.corners(), true)
    }

    fn new(grid: &Grid, corners: Vec<Pixel>, is_box: bool) -> Option<Self> {
        let outline = Outline::of(&corners)?;
        let [width, height] = outline.bounds.size();
        let least =
            if is_box { 0 } else { outline.bounds.area() / 100 }.max(width.min(height).into());
        let rim = outline.rim().into_iter().filter(|&pixel| is_open(grid, pixel));
        // By row and then by column, so that the upper opening comes first.
        let mut left = BTreeSet::from_iter(rim.map(|[x, y]| [y, x]));
        let (mut openings, mut pockets) = (Vec::new(), Vec::new());
        let mut inside = FxHashSet::default();
        while let Some([y, x]) = left.pop_first() {
            let gap = spread([x, y], &[-1, 0, 1], usize::MAX, &mut |[x, y]| left.remove(&[y, x]));
            let mut is_new =
                |pixel| outline.has(pixel) && is_open(grid, pixel) && inside.insert(pixel);
            let reached = spread([x, y], &[0], least as usize + gap.len(), &mut is_new).len();
            inside.clear();
            if reached >= least as usize + gap.len() { &mut openings } else { &mut pockets }
                .push(gap);
        }
        Some(Self { corners, outline, is_box, openings, pockets })
    }

    fn is_mostly_closed(&self) -> bool {
        3 * self.openings.iter().map(Vec::len).sum::<usize>() <= self.outline.rim().len()
    }

    /// Whether there is something to go round, as there is not if the inner walls are paler.
    pub fn has_inner_walls(&self, grid: &Grid) -> bool {
        self.middle().pixels().any(|pixel| !is_open(grid, pixel))
    }

    pub fn is_mostly_wall(&self, grid: &Grid) -> bool {
        open_share(grid, self.middle()) < 0.4
    }

    fn middle(&self) -> Bounds {
        let (Bounds(first, last), size) = (self.outline.bounds, self.outline.bounds.size());
        Bounds([0, 1].map(|it| first[it] + size[it] / 4), [0, 1].map(|it| last[it] - size[it] / 4))
    }
}

/// The pixels that steps lead to, until there are `most`. A step goes one ahead, and aside by one of
/// `swerves`.
fn spread(
    first: Pixel,
    swerves: &[i32],
    most: usize,
    is_new: &mut dyn FnMut(Pixel) -> bool,
) -> Vec<Pixel> {
    is_new(first);
    let (mut found, mut done) = (vec![first], 0);
    while let Some(&[x, y]) = found.get(done).filter(|_| found.len() < most) {
        let steps = swerves.iter().flat_map(|&it| [[1, it], [-1, it], [it, 1], [it, -1]]);
        let near = steps
            .map(|[across, down]| [x.wrapping_add_signed(across), y.wrapping_add_signed(down)]);
        found.extend(near.filter(|&pixel| is_new(pixel)));
        done += 1;
    }
    found
}
