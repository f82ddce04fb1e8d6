//! For one end of the order: how many ways there should be to make given row sums with the
//! patterns nearest that end. A search from the other end ranks its partial placings by this.

use munchhausen_core::math::dot;

use super::anneal::Candidate;
use super::spread::{TARGET, TARGET_VARIANCE};
use super::tilt::{End, ROWS, Task, Walk};

/// How much of the tilt is undone. All of it would lead the search too far into the curve's tail.
const TRUST: f64 = 0.8;

/// The bell curve of some patterns and coins. With the other coins' row sums `s`, the logarithm of
/// the number of completions is `peak - |whitening · s + offset|^2 / 2`.
#[derive(Clone, Copy)]
pub struct Bell {
    pub peak: f32,
    pub offset: [f32; ROWS],
    /// The lower triangle, row by row.
    pub whitening: [f32; ROWS * (ROWS + 1) / 2],
}

pub struct Guide {
    /// For each number of patterns: the least number of coins, and a bell for each from there.
    bells: Vec<(usize, Vec<Bell>)>,
}

impl Guide {
    pub fn new(Candidate { order, estimate }: &Candidate, task: Task, end: End) -> Self {
        let mut walk = Walk::new(order, task, end, estimate.tilt);
        let mut log_weights = vec![0.0; task.coins + 1];
        let mut bells = Vec::new();
        for passed in 0..=order.patterns.len() {
            if passed > 0 {
                walk.advance();
                for count in walk.counts().rev().filter(|&count| count > 0) {
                    log_weights[count] = log_weights[count - 1] + libm::log(walk.growth[count]);
                }
            }
            let bell = |count: usize| {
                let (mean, spread) = (walk.mean(count), walk.spread(count, TARGET_VARIANCE));
                // Undoing the tilt is linear in the sums, so it moves the peak and keeps the shape.
                let mut pull = [0.0; ROWS];
                for row in (0..order.rows()).rev() {
                    let known: f64 =
                        (row + 1..order.rows()).map(|k| spread.whitening[k][row] * pull[k]).sum();
                    pull[row] = (TRUST * estimate.tilt[row] - known) / spread.whitening[row][row];
                }
                let centre = spread.whiten(&mean.map(|mean| mean - TARGET));
                let peak = log_weights[count] - dot(&estimate.tilt, &mean) - spread.log_volume()
                    + 0.5 * dot(&pull, &pull);
                let mut triangle = (0..ROWS).flat_map(|row| &spread.whitening[row][..=row]);
                Bell {
                    peak: peak as f32,
                    offset: std::array::from_fn(|row| (centre[row] - pull[row]) as f32),
                    whitening: std::array::from_fn(|_| {
                        triangle.next().map_or(0.0, |&entry| entry as f32)
                    }),
                }
            };
            bells.push((*walk.counts().start(), walk.counts().map(bell).collect()));
        }
        Self { bells }
    }

    /// `None` if that many coins cannot lie on that many patterns in any proof.
    pub fn bell(&self, patterns: usize, coins: usize) -> Option<&Bell> {
        let (least, bells) = &self.bells[patterns];
        bells.get(coins.checked_sub(*least)?)
    }
}
