//! Boxes and convex shapes of pixels.

use munchhausen_core::sort::ThinSort;

use crate::grid::Grid;

/// X and Y.
pub(super) type Pixel = [u32; 2];

/// The first and the last pixel of a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds(pub Pixel, pub Pixel);

impl Bounds {
    pub fn of_grid(grid: &Grid) -> Self {
        Self([0, 0], [grid.width - 1, grid.height - 1])
    }

    pub fn round(pixels: impl IntoIterator<Item = Pixel>) -> Option<Self> {
        pixels.into_iter().map(|pixel| Self(pixel, pixel)).reduce(Self::with)
    }

    pub fn with(self, other: Self) -> Self {
        Self(
            [0, 1].map(|it| self.0[it].min(other.0[it])),
            [0, 1].map(|it| self.1[it].max(other.1[it])),
        )
    }

    pub fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| self.1[axis] - self.0[axis] + 1)
    }

    pub fn area(self) -> u64 {
        self.size().map(u64::from).iter().product()
    }

    /// Whether they overlap, or would if one were `reach` larger all round.
    pub fn meets(self, other: Self, reach: u32) -> bool {
        (0..2).all(|it| self.0[it] <= other.1[it] + reach && other.0[it] <= self.1[it] + reach)
    }

    pub fn corners(self) -> Vec<Pixel> {
        let Self([left, top], [right, bottom]) = self;
        vec![[left, top], [right, top], [right, bottom], [left, bottom]]
    }

    /// The top, the bottom, the left and the right.
    pub fn sides(self) -> [Self; 4] {
        let Self([left, top], [right, bottom]) = self;
        [
            Self(self.0, [right, top]),
            Self([left, bottom], self.1),
            Self(self.0, [left, bottom]),
            Self([right, top], self.1),
        ]
    }

    pub fn pixels(self) -> impl Iterator<Item = Pixel> {
        (self.0[1]..=self.1[1]).flat_map(move |y| (self.0[0]..=self.1[0]).map(move |x| [x, y]))
    }
}

/// The pixels on or inside a convex polygon.
pub(super) struct Outline {
    pub bounds: Bounds,
    /// For each row, its first column and the one after its last.
    rows: Vec<[u32; 2]>,
}

impl Outline {
    /// `None` unless the corners go down once and up once.
    pub fn of(corners: &[Pixel]) -> Option<Self> {
        let bounds = Bounds::round(corners.iter().copied())?;
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let climb: u64 = edges().map(|(from, to)| u64::from(from[1].abs_diff(to[1]))).sum();
        if climb >= 2 * u64::from(bounds.size()[1]) {
            return None;
        }
        let mut rows = vec![[u32::MAX, 0]; bounds.size()[1] as usize];
        for (from, to) in edges() {
            let rise = u64::from(from[1].abs_diff(to[1]).max(1));
            for y in from[1].min(to[1])..=from[1].max(to[1]) {
                let gone = u64::from(y.abs_diff(from[1]));
                let x = u64::from(from[0]) * (rise - gone) + u64::from(to[0]) * gone;
                let [first, end] = &mut rows[(y - bounds.0[1]) as usize];
                *first = (x.div_ceil(rise) as u32).min(*first);
                *end = ((x / rise + 1) as u32).max(*end);
            }
        }
        Some(Self { bounds, rows })
    }

    fn row(&self, y: u32) -> [u32; 2] {
        self.rows.get(y.wrapping_sub(self.bounds.0[1]) as usize).copied().unwrap_or([0, 0])
    }

    pub fn has(&self, [x, y]: Pixel) -> bool {
        let [first, end] = self.row(y);
        (first..end).contains(&x)
    }

    /// Those with a neighbour outside, in the order of reading.
    pub fn rim(&self) -> Vec<Pixel> {
        let mut rim = Vec::new();
        for y in self.bounds.0[1]..=self.bounds.1[1] {
            let [above, [first, end], below] = [y.wrapping_sub(1), y, y + 1].map(|y| self.row(y));
            let inner_first = above[0].max(below[0]).max(first + 1).min(end);
            let inner_end = above[1].min(below[1]).min(end.saturating_sub(1)).max(inner_first);
            rim.extend((first..inner_first).chain(inner_end..end).map(|x| [x, y]));
        }
        rim
    }

    /// Makes wall of all that is outside.
    pub fn close_outside(&self, grid: &mut Grid) {
        for y in 0..grid.height {
            let [first, end] = self.row(y);
            for x in (0..first).chain(end..grid.width) {
                grid.open.remove(grid.place(x, y, 0));
            }
        }
    }
}

/// The corners of the convex hull, by Andrew's monotone chain.
pub(super) fn hull(mut pixels: Vec<Pixel>) -> Vec<Pixel> {
    pixels.thin_sort_by_key(|&pixel| pixel);
    let mut corners = Vec::new();
    for _ in 0..2 {
        let start = corners.len();
        for &pixel in &pixels {
            while let [.., before, last] = corners[start..]
                && !turns_right(before, last, pixel)
            {
                corners.pop();
            }
            corners.push(pixel);
        }
        corners.pop();
        pixels.reverse();
    }
    corners
}

fn turns_right(from: Pixel, through: Pixel, to: Pixel) -> bool {
    let [a, b] = [through, to].map(|it| [0, 1].map(|at| i64::from(it[at]) - i64::from(from[at])));
    a[0] * b[1] > a[1] * b[0]
}
