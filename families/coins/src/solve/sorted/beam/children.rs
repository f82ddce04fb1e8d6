//! The inner loop of a beam: scoring the children of some placings, and keeping the best.
//!
//! A wide beam is far larger than the cache. So one pass, a batch at a time, scores the children and
//! packs those that live. Every lane does the same arithmetic in the same order, whatever the width
//! of the vectors, so all machines find the same proof.

use std::array::from_fn;
use std::ops::Range;

use multiversion::multiversion;
use multiversion::target::match_target;
use munchhausen_core::bits::members;

use super::super::guide::Bell;
use super::super::tilt::ROWS;

/// The placings that are scored at once, with a bit of one word for each.
const BATCH: usize = u64::BITS as usize;

type Batch = [f32; BATCH];

/// The row sums of many placings, a vector for each row. They are whole numbers, exact in an `f32`.
pub struct Sums {
    /// At least a batch longer than `len`, so that whole batches can be read and written.
    rows: Vec<Vec<f32>>,
    len: usize,
}

impl Sums {
    pub fn zeros(rows: usize, len: usize) -> Self {
        Self { rows: vec![vec![0.0; len + BATCH]; rows], len }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.rows.iter().map(|row| &row[..self.len])
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.rows[0].len() < self.len + 2 * BATCH {
            self.rows.iter_mut().for_each(|row| row.resize(self.len + 32 * BATCH, 0.0));
        }
    }
}

/// The children of some placings that all take, or all skip, one pattern.
pub struct Siblings<'a> {
    sums: &'a Sums,
    parents: Range<usize>,
    /// What a child adds to its parent's sums.
    shift: [f32; ROWS],
    /// Moved so as to score a child by its parent's sums.
    bell: Bell,
}

impl<'a> Siblings<'a> {
    pub fn new(sums: &'a Sums, parents: Range<usize>, shift: [f32; ROWS], bell: &Bell) -> Self {
        let moved = |row: usize| {
            let factors = &bell.whitening[row * (row + 1) / 2..][..=row];
            bell.offset[row] + factors.iter().zip(shift).map(|(a, b)| a * b).sum::<f32>()
        };
        // Rows that are not there must add nothing to a score.
        let (mut bell, rows) = (Bell { offset: from_fn(moved), ..*bell }, sums.rows.len());
        bell.offset[rows..].fill(0.0);
        bell.whitening[rows * (rows + 1) / 2..].fill(0.0);
        Self { sums, parents, shift, bell }
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Adds to `scores` those of every `stride`th child, from number `first`.
    pub fn sample(&self, first: usize, stride: usize, scores: &mut Vec<f32>) {
        sample(self, first, stride, scores);
    }

    /// Adds to `kept` the children that reach `bar`, and returns a bit for each child.
    pub fn cull(&self, bar: f32, kept: &mut Sums) -> Vec<u64> {
        cull(self, bar, kept)
    }

    /// With the number of rows fixed, the loops over them unroll and the sums stay in registers.
    #[inline(always)]
    fn score(&self, parents: &[&Batch; ROWS]) -> Batch {
        match self.sums.rows.len() {
            ..=4 => self.score_rows::<4>(parents),
            5 => self.score_rows::<5>(parents),
            _ => self.score_rows::<ROWS>(parents),
        }
    }

    #[inline(always)]
    fn score_rows<const COUNT: usize>(&self, parents: &[&Batch; ROWS]) -> Batch {
        let Bell { peak, offset, whitening } = &self.bell;
        let mut scores = [*peak; BATCH];
        for (lane, score) in scores.iter_mut().enumerate() {
            for row in 0..COUNT {
                let mut white = offset[row];
                for column in 0..COUNT {
                    if column <= row {
                        white += whitening[row * (row + 1) / 2 + column] * parents[column][lane];
                    }
                }
                *score -= 0.5 * white * white;
            }
        }
        scores
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn sample(siblings: &Siblings<'_>, first: usize, stride: usize, scores: &mut Vec<f32>) {
    let (rows, end) = (&siblings.sums.rows, siblings.parents.end);
    let mut parents = [[0.0; BATCH]; ROWS];
    for start in (siblings.parents.start + first..end).step_by(stride * BATCH) {
        for (batch, row) in parents.iter_mut().zip(rows) {
            let picked = row[start..end].iter().step_by(stride);
            batch.iter_mut().zip(picked).for_each(|(lane, &sum)| *lane = sum);
        }
        let count = (end - start).div_ceil(stride).min(BATCH);
        scores.extend(&siblings.score(&parents.each_ref())[..count]);
    }
}

#[multiversion(targets("x86_64+avx2+avx512f+avx512dq+avx512bw+popcnt", "x86_64+avx2+popcnt"))]
fn cull(siblings: &Siblings<'_>, bar: f32, kept: &mut Sums) -> Vec<u64> {
    let rows = &siblings.sums.rows;
    let mut words = Vec::with_capacity(siblings.len().div_ceil(BATCH));
    let mut parents = [&[0.0; BATCH]; ROWS];
    for start in siblings.parents.clone().step_by(BATCH) {
        for (batch, row) in parents.iter_mut().zip(rows) {
            *batch = row[start..].first_chunk().expect("a row has a batch to spare");
        }
        let mut lived = 0;
        for (lane, &score) in siblings.score(&parents).iter().enumerate() {
            lived |= u64::from(score >= bar) << lane;
        }
        lived &= u64::MAX >> (start + BATCH).saturating_sub(siblings.parents.end);
        words.push(lived);
        if lived == 0 {
            continue;
        }
        kept.make_room();
        match_target! {
            "x86_64+avx2" => pack_by_eights(&parents, &siblings.shift, lived, kept),
            _ => pack(&parents, &siblings.shift, lived, kept),
        }
        kept.len += lived.count_ones() as usize;
    }
    words
}

/// Writes the children that lived after the end of `kept`.
#[inline(always)]
fn pack(parents: &[&Batch], shift: &[f32], lived: u64, kept: &mut Sums) {
    for ((row, sums), shift) in kept.rows.iter_mut().zip(parents).zip(shift) {
        for (child, lane) in row[kept.len..].iter_mut().zip(set_bits(&[lived])) {
            *child = sums[lane as usize] + shift;
        }
    }
}

/// The same, with one shuffle for eight lanes. It leaves rubbish past the last child.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
#[inline]
fn pack_by_eights(parents: &[&Batch], shift: &[f32], lived: u64, kept: &mut Sums) {
    use std::arch::x86_64::*;

    /// For each byte, the positions of its set bits, a byte each.
    static LANES: [i64; 256] = {
        let (mut table, mut byte) = ([0; 256], 1_usize);
        while byte < 256 {
            table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as i64;
            byte += 1;
        }
        table
    };
    for ((row, sums), &shift) in kept.rows.iter_mut().zip(parents).zip(shift) {
        let (room, mut at) = (&mut row[kept.len..][..BATCH], 0);
        for (&[a, b, c, d, e, f, g, h], byte) in sums.as_chunks().0.iter().zip(lived.to_le_bytes())
        {
            let lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(LANES[usize::from(byte)]));
            let packed = _mm256_permutevar8x32_ps(_mm256_setr_ps(a, b, c, d, e, f, g, h), lanes);
            let children = _mm256_castps_si256(_mm256_add_ps(packed, _mm256_set1_ps(shift)));
            // This compiles to one store, which as an intrinsic would be unsafe.
            macro_rules! store {
                ($($lane:literal)*) => {
                    let eight = [$(f32::from_bits(_mm256_extract_epi32::<$lane>(children) as u32)),*];
                    room[at..at + 8].copy_from_slice(&eight);
                };
            }
            store!(0 1 2 3 4 5 6 7);
            at += byte.count_ones() as usize;
        }
    }
}

pub fn set_bits(words: &[u64]) -> impl Iterator<Item = u32> {
    let words = words.iter().zip((0..).step_by(64));
    words.flat_map(|(&word, base): (_, u32)| members(word).map(move |bit| base + bit as u32))
}

#[cfg(test)]
mod tests {
    use super::*;
    use munchhausen_core::run::Rng;

    #[test]
    fn culls_as_scoring_and_packing_one_child_at_a_time_does() {
        let mut rng = Rng::new(0, 0);
        for (rows, parents) in [(1, 0..1), (3, 5..69), (4, 7..70), (5, 1..4000), (6, 60..125)] {
            let mut number = || rng.below(41) as f32 - 20.0;
            let mut sums = Sums::zeros(rows, parents.end);
            sums.rows.iter_mut().flatten().for_each(|sum| *sum = number());
            let whitening = from_fn(|_| number() / 64.0);
            let bell = Bell { peak: 1.0, offset: from_fn(|_| number() / 8.0), whitening };
            let shift: [f32; ROWS] = from_fn(|_| number());
            // These numbers are so short that the order of whitening does not matter.
            let child = |parent: usize, row: usize| sums.rows[row][parent] + shift[row];
            let score = |parent: usize| {
                let term =
                    |row: usize, k: usize| whitening[row * (row + 1) / 2 + k] * child(parent, k);
                let white = |row| bell.offset[row] + (0..=row).map(|k| term(row, k)).sum::<f32>();
                (0..rows).map(white).fold(bell.peak, |score, white| score - 0.5 * white * white)
            };
            let bar = score(parents.start);
            let living = Vec::from_iter(parents.clone().filter(|&parent| score(parent) >= bar));

            let siblings = Siblings::new(&sums, parents.clone(), shift, &bell);
            let (mut kept, mut sample) = (Sums::zeros(rows, 0), Vec::new());
            let lived = siblings.cull(bar, &mut kept);
            assert!(set_bits(&lived).map(|bit| parents.start + bit as usize).eq(living.clone()));
            for (row, sums) in kept.rows().enumerate() {
                assert_eq!(sums, Vec::from_iter(living.iter().map(|&parent| child(parent, row))));
            }
            siblings.sample(2, 3, &mut sample);
            assert_eq!(sample, Vec::from_iter(parents.skip(2).step_by(3).map(score)));
        }
    }
}
