//! How many ways are there to fill a set of cells so that every slot can still become a word?
//!
//! Let each slot pick one of its fragments (the different things its words spell on the filled
//! cells) at random. The estimate is the number of such picks, times the chance for each cell that
//! the slots through it agree, as if cells were independent. It is usually right within a factor of
//! two, and it only steers the search: no answer depends on its being right.
//!
//! Only `+`, `*` and `/` are used, in a fixed order, so that every machine gets the same figures.

use munchhausen_core::run::{Rng, Run, Stop};
use rustc_hash::FxHashMap;

use super::problem::Problem;

/// Letters beyond this many share their statistics, which bounds the cost in a large script.
const LETTER_CLASSES: usize = 64;
/// Estimates are capped far below the end of `f64`, so that they can still be added up.
const HUGE: f64 = 1e200;
/// 2^64 over the golden ratio: multiplying by it spreads small numbers over the high bits.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The fragments that a pool of words has on some of its positions.
struct Fragments {
    count: f64,
    /// For each position, the share of the fragments that has each letter there.
    shares: Vec<[f32; LETTER_CLASSES]>,
}

pub(super) struct Estimator<'a> {
    problem: &'a Problem<'a>,
    run: &'a Run,
    fragments: Vec<Fragments>,
    /// From a pool and a set of positions to a place in `fragments`.
    known_fragments: FxHashMap<(usize, u32), usize>,
    /// Estimates by a fingerprint of the set of cells.
    known_sets: FxHashMap<u64, f64>,
    /// The work done so far, in units that take about as long as a node of the search.
    pub effort: f64,
}

impl<'a> Estimator<'a> {
    pub fn new(problem: &'a Problem<'a>, run: &'a Run) -> Self {
        Self {
            problem,
            run,
            fragments: Vec::new(),
            known_fragments: FxHashMap::default(),
            known_sets: FxHashMap::default(),
            effort: 0.0,
        }
    }

    /// The nodes of a search that fills cells in this order, and how many of them are complete.
    pub fn nodes(&mut self, order: &[usize]) -> Result<(f64, f64), Stop> {
        let (mut total, mut last, mut fingerprint) = (0.0, 1.0, 0);
        for (depth, &cell) in order.iter().enumerate() {
            fingerprint ^= Rng::new(0, cell as u64).next();
            last = match self.known_sets.get(&fingerprint) {
                Some(&ways) => ways,
                None => self.ways(&order[..=depth])?,
            };
            self.known_sets.insert(fingerprint, last);
            total += last;
            self.effort += 2.0;
            if last < 1e-3 {
                break;
            }
        }
        Ok((total, last))
    }

    /// The ways to fill these cells.
    pub fn ways(&mut self, cells: &[usize]) -> Result<f64, Stop> {
        let layout = self.problem.layout;
        let mut filled = vec![0_u32; layout.slots.len()];
        for &(slot, position) in cells.iter().flat_map(|&cell| &layout.crossings[cell]) {
            filled[slot] |= 1 << position;
        }
        let places = (0..filled.len()).map(|slot| self.place(slot, filled[slot]));
        let places = places.collect::<Result<Vec<_>, _>>()?;
        let mut ways = 1.0;
        for &cell in cells {
            let mut agreement = [1.0; LETTER_CLASSES];
            for &(slot, position) in &layout.crossings[cell] {
                let fragments = &self.fragments[places[slot]];
                for (product, share) in agreement.iter_mut().zip(&fragments.shares[position]) {
                    *product *= share;
                }
                // A slot's count comes in with one of its cells, so that the product stays in range.
                if filled[slot].trailing_zeros() as usize == position {
                    ways *= fragments.count;
                }
            }
            let lane = |first: usize| agreement[first..].iter().step_by(8).sum::<f32>();
            ways = (ways * f64::from((0..8).map(lane).sum::<f32>())).min(HUGE);
        }
        self.effort += (8 * cells.len() + 2 * filled.len()) as f64;
        Ok(ways)
    }

    fn place(&mut self, slot: usize, positions: u32) -> Result<usize, Stop> {
        let key = (self.problem.pool_of_slot[slot], positions);
        if let Some(&place) = self.known_fragments.get(&key) {
            return Ok(place);
        }
        self.run.check()?;
        self.effort += 4.0 * self.problem.pool(slot).len() as f64 + 100.0;
        self.known_fragments.insert(key, self.fragments.len());
        self.fragments.push(Fragments::of(self.problem, slot, positions));
        Ok(self.fragments.len() - 1)
    }
}

impl Fragments {
    fn of(problem: &Problem, slot: usize, filled: u32) -> Self {
        let length = problem.layout.slots[slot].len();
        let positions: Vec<_> =
            (0..length).filter(|position| filled >> position & 1 == 1).collect();
        // One bit for each hash. The few fragments that collide are missed, which an estimate can bear.
        let mut seen = vec![0_u64; problem.pool(slot).len()];
        let mut count = 0_u32;
        let mut shares = vec![[0.0; LETTER_CLASSES]; length];
        for &word in problem.pool(slot) {
            let letters = problem.lexicon.letters(word);
            let mix = |hash: u64, &at: &usize| {
                (hash.rotate_left(5) ^ u64::from(letters[at])).wrapping_mul(MIXER)
            };
            let hash = positions.iter().fold(MIXER, mix);
            let (place, bit) =
                ((((hash >> 32) * seen.len() as u64) >> 32) as usize, 1 << (hash >> 26 & 63));
            if seen[place] & bit == 0 {
                seen[place] |= bit;
                count += 1;
                for &at in &positions {
                    shares[at][letters[at] as usize % LETTER_CLASSES] += 1.0;
                }
            }
        }
        for share in shares.as_flattened_mut() {
            *share /= count.max(1) as f32;
        }
        Self { count: count.into(), shares }
    }
}
