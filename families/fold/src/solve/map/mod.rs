//! Foldings of a map, by search with symmetry reduction and remembered boundaries.
//!
//! Moving the top cell to the bottom turns a folding into another, so the search counts rings of
//! cells and multiplies by the number of cells. It lays the middle of the map in every way that is
//! not a mirror image of another, and each of these *seeds* is one unit of work, finished depth
//! first. The time is 10 to 20 nanoseconds for each ring that is left after symmetry.

mod gaps;
mod memo;
mod pile;
mod plan;
mod search;
mod seeds;

use munchhausen_core::math::Big;
use munchhausen_core::run::{Run, Stop, long};

use super::Sum;
use super::estimate::Estimate;
use gaps::Gaps;
use memo::{Memo, Outline};
use pile::Pile;
use search::{Search, Stage};

const METHOD: &str = "fold-map-seeds-1";
const ROUGH_SAMPLE: usize = 32;
const FINE_SAMPLE: usize = 256;
const SECONDS_WORTH_ESTIMATING: f64 = 0.5;
const SECONDS_PER_PILE: f64 = 7e-9;
const SECONDS_PER_PILE_WITHOUT_MEMO: f64 = 5e-8;
/// About what the seeds and the program itself take.
const SEED_BYTES: f64 = 1e7;

/// The number of foldings of a map with at least two sides longer than 1.
pub(super) fn count(sides: &[u32], run: &Run) -> Result<Sum, Stop> {
    let mut sides: Vec<usize> =
        sides.iter().filter(|&&side| side > 1).map(|&side| side as usize).collect();
    sides.sort_unstable();
    match sides.iter().product() {
        0..=32_usize => count_with::<u32>(&sides, run),
        33..=64 => count_with::<u64>(&sides, run),
        _ => count_with::<u128>(&sides, run),
    }
}

fn count_with<G: Gaps>(sides: &[usize], run: &Run) -> Result<Sum, Stop> {
    let steps = plan::steps(sides);
    let cells = steps.len();
    let changes: Vec<_> = (0..cells).map(|cell| pile::changes(&steps, cell)).collect();
    let (seeds, _memory) = seeds::seeds::<G>(sides, &steps, &changes, run)?;
    let units = long::Search::open(run, METHOD, Some(seeds.len() as u64), Sum::default())?;
    let remembered = memo::worth_remembering(&steps);
    let stage = |cell| {
        let outline =
            remembered.contains(&(cells - cell)).then(|| Outline::new(&steps, cell)).flatten();
        Stage::new(&steps, cell, changes[cell].clone(), outline)
    };
    let stages: Vec<Stage> = (0..cells - 1).map(stage).collect();
    let remembers = stages.iter().any(Stage::remembers);
    let each = if remembers { SECONDS_PER_PILE } else { SECONDS_PER_PILE_WITHOUT_MEMO };
    let share = units.left() as f64 / seeds.len() as f64;
    let piles_left = |sample| seeds::piles_below::<G>(&seeds, sample, &steps, &changes) * share;
    let piles = piles_left(ROUGH_SAMPLE);
    let memo = Memo::new(if remembers { cells } else { 0 }, piles, run)?;
    if piles * each >= SECONDS_WORTH_ESTIMATING {
        let (core_seconds, bytes) = (piles_left(FINE_SAMPLE) * each, memo.bytes() as f64);
        Estimate { core_seconds, bytes: bytes + SEED_BYTES, threads: run.threads() }.announce(run);
    }

    let search = Search { stages: &stages, memo: &memo, run };
    let finish = |unit: u64, sum: &mut Sum| {
        let (levels, weight) = &seeds[unit as usize];
        let (pile, cell) = (Pile::<G>::with_levels(levels, &changes), levels.len());
        let room = pile.room(&steps[cell].creases, cell);
        let rings = search::finish(&search, &pile, cell, room, &mut vec![pile; cells - cell])?;
        sum.count = Big::of(rings * u128::from(*weight) * cells as u128);
        Ok(())
    };
    let (sum, ending) = units.gather("seeds", finish, |_, _| ());
    ending.map(|()| sum)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_of_every_width_give_the_same_count() {
        let run = Run::new();
        for (sides, foldings) in [(&[5, 5][..], 186_086_600), (&[2, 11], 51_081_844)] {
            for count in [count_with::<u32>, count_with::<u64>, count_with::<u128>] {
                assert_eq!(count(sides, &run).unwrap().count, Big::of(foldings));
            }
        }
    }
}
