//! Whether some vector has a positive product with every one of a set, by Wolfe's search for the
//! point of their convex hull that is nearest to the origin. There is one unless that point is the
//! origin. The search keeps a corral of at most seven vectors, and resumes when the set grows.

use munchhausen_core::math::dot;

pub(super) type Six = [f64; 6];

const MOST_ROUNDS: usize = 48;
const CORRAL: usize = 7;

fn moved(base: &Six, times: f64, step: &Six) -> Six {
    std::array::from_fn(|i| base[i] + times * step[i])
}

#[derive(Clone, Copy)]
pub(super) struct Nearest {
    size: usize,
    members: [usize; CORRAL],
    /// Never negative.
    weights: [f64; CORRAL],
}

impl Nearest {
    /// Starts at the first vector.
    pub const FIRST: Self = Self { size: 1, members: [0; CORRAL], weights: [1.0; CORRAL] };

    /// True only with a convex combination in hand that is shorter than `reach`. However the
    /// search may suffer from rounding, it errs only towards false.
    pub fn comes_within(&mut self, reach: f64, vectors: &[Six]) -> bool {
        let mut best = f64::INFINITY;
        for _ in 0..MOST_ROUNDS {
            let point = self.point(vectors);
            let square = dot(&point, &point);
            if square < reach * reach {
                return true;
            }
            let (mut worst, mut least) = (0, 0.0);
            for (index, vector) in vectors.iter().enumerate() {
                let product = dot(vector, &point);
                if product < least {
                    (worst, least) = (index, product);
                }
            }
            if least == 0.0 || square >= best || self.size == CORRAL {
                return false;
            }
            best = square;
            (self.members[self.size], self.weights[self.size]) = (worst, 0.0);
            self.size += 1;
            self.settle(vectors);
        }
        false
    }

    /// The vectors that hold the point, if it is within `reach` of the origin.
    pub fn pinchers(&self, reach: f64, vectors: &[Six]) -> Option<Vec<usize>> {
        let point = self.point(vectors);
        let weighty = (0..self.size).filter(|&i| self.weights[i] > reach);
        (dot(&point, &point) < reach * reach).then(|| weighty.map(|i| self.members[i]).collect())
    }

    fn point(&self, vectors: &[Six]) -> Six {
        let total: f64 = self.weights[..self.size].iter().sum();
        let add = |sum, i: usize| moved(&sum, self.weights[i] / total, &vectors[self.members[i]]);
        (0..self.size).fold([0.0; 6], add)
    }

    /// Moves towards the nearest point of the corral's flat, dropping each member that runs out.
    fn settle(&mut self, vectors: &[Six]) {
        while let Some(aim) = self.nearest_in_flat(vectors) {
            let share = |i: usize| self.weights[i] / (self.weights[i] - aim[i]);
            let spent = (0..self.size).filter(|&i| aim[i] < 0.0);
            let Some(first) = spent.min_by(|&a, &b| share(a).total_cmp(&share(b))) else {
                self.weights = aim;
                return;
            };
            let share = share(first);
            for (weight, aim) in self.weights.iter_mut().zip(aim) {
                *weight = (*weight + share * (aim - *weight)).max(0.0);
            }
            self.size -= 1;
            self.members[first] = self.members[self.size];
            self.weights[first] = self.weights[self.size];
        }
    }

    /// Its weights, by least squares with Gram and Schmidt's method.
    fn nearest_in_flat(&self, vectors: &[Six]) -> Option<[f64; CORRAL]> {
        let base = &vectors[self.members[0]];
        let mut rest = *base;
        let mut axes = [[0.0; 6]; CORRAL];
        let mut inverse_squares = [0.0; CORRAL];
        let mut overlaps = [[0.0; CORRAL]; CORRAL];
        let mut weights = [0.0; CORRAL];
        for i in 1..self.size {
            let mut axis = moved(&vectors[self.members[i]], -1.0, base);
            for j in 1..i {
                overlaps[j][i] = dot(&axis, &axes[j]) * inverse_squares[j];
                axis = moved(&axis, -overlaps[j][i], &axes[j]);
            }
            inverse_squares[i] = 1.0 / Some(dot(&axis, &axis)).filter(|&square| square > 1e-26)?;
            weights[i] = -dot(&rest, &axis) * inverse_squares[i];
            rest = moved(&rest, weights[i], &axis);
            axes[i] = axis;
        }
        for i in (1..self.size).rev() {
            weights[i] -= (i + 1..self.size).map(|j| overlaps[i][j] * weights[j]).sum::<f64>();
        }
        weights[0] = 1.0 - weights.iter().sum::<f64>();
        Some(weights)
    }
}
