//! All proofs in at most three weighings, up to their order and the order of the pans.
//!
//! A proof is a set of patterns with an outcome that exactly one labelling gives. For each set, up
//! to the symmetries, the rearrangement inequality rules out the outcomes that none gives, and
//! swaps find two labellings for most of the others. An exhaustive search settles the few that
//! are left. A set takes some 20 µs.

mod settle;

use std::ops::ControlFlow;

use munchhausen_core::run::{Run, Stop, units};

use super::collision::Wanderer;
use crate::coin_set::CoinSet;
use crate::theory::triangular;
use crate::weighing::Weighing;
use settle::only_labelling;

/// A set of patterns is three groups of this many bits.
const CHUNK: u32 = 9;
/// A unit of work is the sets that agree above this many bits.
const UNIT_BITS: u32 = 16;
/// The largest multiplier in the sums that rule outcomes out.
const REACH: i32 = 3;

/// A pattern, an outcome or three multipliers, with 0 in the weighings that are not made.
type Signs = [i32; 3];

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub sets: u64,
    pub searches: u64,
}

/// Hands each proof to `visit`, in a fixed order.
pub fn take(
    coins: u32,
    weighings: u32,
    run: &Run,
    mut visit: impl FnMut(Vec<Weighing>) -> ControlFlow<()> + Send,
) -> Result<Counts, Stop> {
    let space = Space::new(weighings);
    let bits = space.signs.len() as u32;
    let low_bits = bits.min(UNIT_BITS);
    let mut lows_by_size = vec![Vec::new(); u32::BITS as usize];
    (0..1_u32 << low_bits).for_each(|low| lows_by_size[low.count_ones() as usize].push(low));
    let work = |unit: u64| {
        let (mut counts, mut proofs) = (Counts::default(), Vec::new());
        let lows =
            coins.checked_sub(unit.count_ones()).and_then(|size| lows_by_size.get(size as usize));
        for set in lows.into_iter().flatten().map(|low| (unit as u32) << low_bits | low) {
            if space.symmetries.iter().all(|symmetry| symmetry.image(set) >= set) {
                space.examine(set, &mut counts, &mut proofs, run)?;
            }
        }
        Ok((counts, proofs))
    };
    let mut total = Counts::default();
    let task = format!("trying every proof in {weighings} weighings");
    units::in_order(run, &task, 0..1 << (bits - low_bits), work, |_, (counts, proofs)| {
        total.sets += counts.sets;
        total.searches += counts.searches;
        proofs.into_iter().try_for_each(&mut visit)
    })?;
    Ok(total)
}

/// A reordering of the weighings, with some pans swapped, as a table for each chunk of a set.
struct Symmetry([Vec<u32>; 3]);

impl Symmetry {
    fn image(&self, set: u32) -> u32 {
        (0..3)
            .map(|chunk| self.0[chunk][(set >> (CHUNK * chunk as u32)) as usize % (1 << CHUNK)])
            .sum()
    }
}

/// A sum of the weighings.
struct Direction {
    multipliers: Signs,
    /// The least score of a pattern.
    floor: i32,
    /// For each higher score, the patterns that reach it.
    levels: Vec<u32>,
}

struct Space {
    rows: usize,
    signs: Vec<Signs>,
    symmetries: Vec<Symmetry>,
    directions: Vec<Direction>,
}

fn dot(left: Signs, right: Signs) -> i32 {
    left[0] * right[0] + left[1] * right[1] + left[2] * right[2]
}

/// Every vector of `rows` numbers from `-most` to `most`, the first changing fastest.
fn vectors(rows: u32, most: i32) -> Vec<Signs> {
    let base = 2 * most + 1;
    let vector = |index: i32| {
        [0, 1, 2].map(|row| if row < rows { index / base.pow(row) % base - most } else { 0 })
    };
    (0..base.pow(rows)).map(vector).collect()
}

impl Space {
    fn new(rows: u32) -> Self {
        let signs = vectors(rows, 1);
        let mut space =
            Self { rows: rows as usize, signs, symmetries: Vec::new(), directions: Vec::new() };
        let patterns = |wanted: &dyn Fn(Signs) -> bool| {
            (0..).zip(&space.signs).map(|(bit, &signs)| u32::from(wanted(signs)) << bit).sum()
        };
        let direction = |multipliers: Signs| {
            let size: i32 = multipliers.iter().map(|part| part.abs()).sum();
            let levels =
                (1 - size..=size).map(|level| patterns(&|signs| dot(signs, multipliers) >= level));
            Direction { multipliers, floor: -size, levels: levels.collect() }
        };
        let is_lowest =
            |vector: &Signs| (2..=REACH).all(|factor| vector.iter().any(|part| part % factor != 0));
        space.directions =
            vectors(rows, REACH).into_iter().filter(is_lowest).map(direction).collect();

        // A symmetry is a vector whose entries name the weighings, each once, with either sign.
        let names_each_once = |vector: &Signs| {
            (1..=rows as i32).all(|row| vector.iter().any(|part| part.abs() == row))
        };
        let symmetry = |vector: Signs| {
            let moved = |signs: &Signs| {
                vector.map(|part| part.signum() * signs[(part.abs() - 1).max(0) as usize])
            };
            let bits: Vec<u32> =
                space.signs.iter().map(|signs| 1 << space.index(moved(signs))).collect();
            Symmetry([0, 1, 2].map(|chunk| {
                let bits = bits
                    .iter()
                    .skip(chunk * CHUNK as usize)
                    .chain(std::iter::repeat(&0))
                    .take(CHUNK as usize);
                bits.fold(vec![0], |table, bit| {
                    [table.clone(), table.iter().map(|image| image | bit).collect()].concat()
                })
            }))
        };
        space.symmetries =
            vectors(rows, rows as i32).into_iter().filter(names_each_once).map(symmetry).collect();
        space
    }

    fn index(&self, signs: Signs) -> usize {
        (dot(signs, [1, 3, 9]) + self.signs.len() as i32 / 2) as usize
    }

    fn examine(
        &self,
        set: u32,
        counts: &mut Counts,
        proofs: &mut Vec<Vec<Weighing>>,
        run: &Run,
    ) -> Result<(), Stop> {
        run.check()?;
        counts.sets += 1;
        let patterns: Vec<Signs> = (0..self.signs.len())
            .filter(|bit| set >> bit & 1 == 1)
            .map(|bit| self.signs[bit])
            .collect();
        let mut open = self.possible_outcomes(set) & !self.indivisible_outcomes(&patterns);
        for symmetry in self.symmetries.iter().filter(|symmetry| symmetry.image(set) == set) {
            let repeats =
                (0..self.signs.len()).filter(|outcome| symmetry.image(1 << outcome) < 1 << outcome);
            repeats.for_each(|outcome| open &= !(1 << outcome));
        }
        let mut wanderer = Wanderer::new(&patterns, 0);
        for outcome in (0..self.signs.len()).filter(|outcome| open >> outcome & 1 == 1) {
            if wanderer.finds_two(self.signs[outcome]) {
                continue;
            }
            counts.searches += 1;
            proofs.extend(self.proof(&patterns, self.signs[outcome], run)?);
        }
        Ok(())
    }

    fn possible_outcomes(&self, set: u32) -> u32 {
        let mut possible = (1 << self.signs.len()) - 1;
        for Direction { multipliers, floor, levels } in &self.directions {
            // The lightest weights go to the highest scores, one level of score at a time.
            let above: i64 =
                levels.iter().map(|level| triangular((set & level).count_ones())).sum();
            let least = above as i32 + floor * triangular(set.count_ones()) as i32;
            for (outcome, &signs) in self.signs.iter().enumerate().take_while(|_| least > *floor) {
                let caps_the_sum = (0..3).all(|row| multipliers[row] * signs[row] <= 0);
                if caps_the_sum && least > dot(*multipliers, signs) {
                    possible &= !(1 << outcome);
                }
            }
        }
        possible
    }

    /// Where all coins count alike in a sum of weighings, modulo 2 or 3, its remainder is the same
    /// for every labelling. Unless that is 0, those weighings cannot all balance.
    fn indivisible_outcomes(&self, patterns: &[Signs]) -> u32 {
        let total = triangular(patterns.len() as u32) as i32;
        let mut outcomes = 0;
        for (&multipliers, modulus) in self.signs.iter().flat_map(|signs| [(signs, 2), (signs, 3)])
        {
            let first = dot(patterns[0], multipliers);
            let is_alike = |&signs: &Signs| (dot(signs, multipliers) - first) % modulus == 0;
            if first * total % modulus != 0 && patterns.iter().all(is_alike) {
                let all_balance =
                    |signs: &Signs| (0..3).all(|row| multipliers[row] * signs[row] == 0);
                outcomes |= (0..)
                    .zip(&self.signs)
                    .map(|(bit, signs)| u32::from(all_balance(signs)) << bit)
                    .sum::<u32>();
            }
        }
        outcomes
    }

    fn proof(
        &self,
        patterns: &[Signs],
        outcome: Signs,
        run: &Run,
    ) -> Result<Option<Vec<Weighing>>, Stop> {
        let Some(weights) = only_labelling(patterns, outcome, self.rows, run)? else {
            return Ok(None);
        };
        let pan = |row: usize, side: i32| {
            CoinSet::of(
                patterns
                    .iter()
                    .zip(&weights)
                    .filter(|(signs, _)| signs[row] == side)
                    .map(|(_, &weight)| weight as u32),
            )
        };
        Ok(Some((0..self.rows).map(|row| Weighing::of(pan(row, 1), pan(row, -1))).collect()))
    }
}
