//! A bell curve in several dimensions: the model of where a set of coins can bring the row sums.

use munchhausen_core::math::dot;

/// The variance of the target itself, since a row may sum to 0 or to -1.
pub const TARGET_VARIANCE: f64 = 0.25;
/// The middle of the target.
pub const TARGET: f64 = -0.5;

/// A covariance, as the inverse of its Cholesky factor.
#[derive(Clone, Debug)]
pub struct Spread<const N: usize> {
    /// Lower triangular. It maps a deviation to independent ones of variance 1.
    pub whitening: [[f64; N]; N],
    rows: usize,
}

impl<const N: usize> Spread<N> {
    /// `covariance` is asked for the lower triangle; `ridge` is added to its diagonal.
    pub fn new(rows: usize, ridge: f64, covariance: impl Fn(usize, usize) -> f64) -> Self {
        let mut factor = [[0.0; N]; N];
        let mut whitening = [[0.0; N]; N];
        for row in 0..rows {
            for column in 0..=row {
                let known: f64 = (0..column).map(|k| factor[row][k] * factor[column][k]).sum();
                let rest = covariance(row, column) - known;
                factor[row][column] = if column == row {
                    (rest + ridge).max(ridge).sqrt()
                } else {
                    rest * whitening[column][column]
                };
            }
            let scale = factor[row][row].recip();
            whitening[row] = std::array::from_fn(|column| {
                -scale * (column..row).map(|k| factor[row][k] * whitening[k][column]).sum::<f64>()
            });
            whitening[row][row] = scale;
        }
        Self { whitening, rows }
    }

    pub fn whiten(&self, deviation: &[f64; N]) -> [f64; N] {
        let mut white = [0.0; N];
        for (row, factors) in self.whitening.iter().enumerate().take(self.rows) {
            white[row] = dot(&factors[..=row], deviation);
        }
        white
    }

    /// The inverse covariance times `deviation`.
    pub fn divide(&self, deviation: &[f64; N]) -> [f64; N] {
        let white = self.whiten(deviation);
        std::array::from_fn(|column| {
            (0..self.rows).map(|k| self.whitening[k][column] * white[k]).sum()
        })
    }

    /// The logarithm of the number of targets that the bell covers, at its peak.
    pub fn log_volume(&self) -> f64 {
        let widths = (0..self.rows)
            .map(|row| (std::f64::consts::PI / 2.0).sqrt() / self.whitening[row][row]);
        libm::log(widths.product())
    }
}
