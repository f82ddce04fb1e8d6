//! The best partial placings from one end of the order, grown a pattern at a time.
//!
//! Placings with the same number of coins share a bell curve, so they are kept together, and scored
//! several at a time. Each step records which of them lived, two bits a placing, and that is enough
//! to trace a winner back.

mod children;

use std::ops::Range;

use super::guide::Guide;
use super::order::{Order, Pattern};
use super::tilt::{End, Task, Vector};
use children::{Siblings, Sums, set_bits};

const BINS: usize = 512;
const BINS_PER_UNIT: f32 = 16.0;
/// The share of the expected proofs that a step may throw away even when there is room.
const WASTE: f64 = 0.002;
/// The logarithm of a number of expected proofs that leaves no need for more.
pub const LOG_PLENTY: f64 = 8.0;

/// Which children of one bucket lived: those that skipped the pattern, or those that took it.
struct Survivors {
    count: usize,
    took: bool,
    lived: Vec<u64>,
}

pub struct Beam<'a> {
    order: &'a Order,
    task: Task,
    end: End,
    /// Knows the patterns that are still to come.
    guide: Guide,
    sums: Sums,
    /// Where in `sums` the placings of each number of coins lie.
    buckets: Vec<Range<usize>>,
    spare: Sums,
    history: Vec<Vec<Survivors>>,
}

impl<'a> Beam<'a> {
    pub fn new(order: &'a Order, task: Task, end: End, guide: Guide) -> Self {
        let mut buckets = vec![0..0; task.coins + 1];
        buckets[0] = 0..1;
        let (sums, spare) = (Sums::zeros(order.rows(), 1), Sums::zeros(order.rows(), 0));
        Self { order, task, end, guide, sums, buckets, spare, history: Vec::new() }
    }

    pub fn passed(&self) -> usize {
        self.history.len()
    }

    pub fn size(&self) -> usize {
        self.sums.len()
    }

    /// For each row, the sums of the placings of this many coins.
    pub fn bucket(&self, count: usize) -> Vec<&[f32]> {
        self.sums.rows().map(|row| &row[self.buckets[count].clone()]).collect()
    }

    /// Lets every placing take or skip the next pattern, and keeps the best `width` or so.
    pub fn advance(&mut self, width: usize) {
        let sides: Vector = self.end.pattern(self.order, self.passed()).sides();
        let to_come = self.order.patterns.len() - self.passed() - 1;
        let position = self.end.position(self.order, self.passed());

        let (mut choices, mut groups) = (Vec::new(), Vec::new());
        for (count, bucket) in self.buckets.iter().enumerate().filter(|(_, b)| !b.is_empty()) {
            let weight = self.end.weight(self.task.coins, count + 1);
            for took in [false, true] {
                let left = (self.task.coins - count).checked_sub(usize::from(took));
                if let Some(bell) = left.and_then(|left| self.guide.bell(to_come, left))
                    && !(took && self.task.forbids(weight, position))
                {
                    let shift =
                        sides.map(|side| if took { side as f32 * weight as f32 } else { 0.0 });
                    choices.push((count, took));
                    groups.push(Siblings::new(&self.sums, bucket.clone(), shift, bell));
                }
            }
        }
        // The light side is the table that the heavy side must hit, so it keeps all it can.
        let plenty = if self.end == End::Light { f64::INFINITY } else { LOG_PLENTY };
        let bar = bar_for(&groups, width, plenty);

        self.spare.clear();
        self.buckets.fill(0..0);
        let mut record = Vec::new();
        for ((count, took), siblings) in choices.into_iter().zip(groups) {
            let start = self.spare.len();
            let lived = siblings.cull(bar, &mut self.spare);
            // The two groups of a bucket are neighbours.
            let bucket = &mut self.buckets[count + usize::from(took)];
            *bucket = start - bucket.len()..self.spare.len();
            if self.spare.len() > start {
                record.push(Survivors { count, took, lived });
            }
        }
        std::mem::swap(&mut self.sums, &mut self.spare);
        self.history.push(record);
    }

    /// The patterns of one placing, from the middle of the order out to this end.
    pub fn trace(&self, mut count: usize, mut index: usize) -> Vec<Pattern> {
        let mut patterns = Vec::new();
        for (step, record) in self.history.iter().enumerate().rev() {
            let groups = record
                .iter()
                .filter(|siblings| siblings.count + usize::from(siblings.took) == count);
            let mut born = groups.flat_map(|siblings| {
                set_bits(&siblings.lived).map(move |parent| (siblings, parent))
            });
            let (siblings, parent) = born.nth(index).expect("every placing has a parent");
            patterns.extend(siblings.took.then(|| self.end.pattern(self.order, step)));
            (count, index) = (siblings.count, parent as usize);
        }
        patterns
    }
}

/// The score that about `width` placings pass, read off a sample. Fewer pass if they hold nearly
/// all the expected proofs, or plenty of them.
fn bar_for(groups: &[Siblings<'_>], width: usize, log_plenty: f64) -> f32 {
    const SAMPLE: usize = 8192;
    let children: usize = groups.iter().map(Siblings::len).sum();
    let stride = (children / SAMPLE) | 1;
    let (mut sample, mut first) = (Vec::new(), 0);
    for siblings in groups {
        siblings.sample(first, stride, &mut sample);
        first = (first + stride - siblings.len() % stride) % stride;
    }
    let top = sample.iter().copied().fold(f32::MIN, f32::max);
    let mut bins = [0; BINS];
    for score in sample.iter().filter(|score| score.is_finite()) {
        bins[(((top - score) * BINS_PER_UNIT) as usize).min(BINS - 1)] += stride;
    }
    let fall = libm::exp(f64::from(-BINS_PER_UNIT.recip()));
    let worths = || {
        let levels = std::iter::successors(Some(1.0), |level| Some(level * fall));
        bins.iter().zip(levels).map(|(&count, level)| count as f64 * level)
    };
    // Each placing thrown away saves work in proportion to the beam, so a small beam wastes less.
    let enough =
        worths().sum::<f64>() * (1.0 - WASTE * (children as f64 / width as f64 * 8.0).min(1.0));
    let plenty = libm::exp(log_plenty - f64::from(top));
    let (mut kept, mut worth, mut depth) = (0, 0.0, 0.0);
    for (&count, more) in bins.iter().zip(worths()) {
        if kept + count > width {
            depth += (width - kept) as f32 / count as f32;
            break;
        }
        (kept, worth, depth) = (kept + count, worth + more, depth + 1.0);
        if worth >= enough || (worth >= plenty && kept >= width / 32) {
            break;
        }
    }
    top - depth / BINS_PER_UNIT
}
