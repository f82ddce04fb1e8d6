//! The piles from which the search starts, one for each class of piles that are alike.
//!
//! A symmetry of the map that keeps the cells laid so far in place, as a set, turns each way to
//! finish one pile into a way to finish another. So does turning the pile over. Whenever the cells
//! form a box, piles that are alike in this way become one, and their weights add up.

use std::ops::{Deref, Range};

use multiversion::multiversion;
use munchhausen_core::run::{Reservation, Run, Stop};
use rayon::prelude::*;

use super::gaps::Gaps;
use super::pile::{Changes, Pile, gap_of};
use super::plan::Step;

/// Seeds are grown until there are this many, so that threads and shards get even shares.
const ENOUGH_SEEDS: usize = 4096;
const MOST_SEEDS: usize = 1 << 16;
const SEEDS_PER_TASK: usize = 1024;
const MOST_CELLS: usize = 47;
/// A smaller rest of the map is not worth dividing.
const FEWEST_CELLS_LEFT: usize = 12;

/// The level of each cell laid. Every shard makes every seed, so they are kept off the heap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Levels([u8; MOST_CELLS], u8);

/// A pile, and the number of piles that it stands for.
pub(super) type Seed = (Levels, u64);

impl FromIterator<u8> for Levels {
    fn from_iter<I: IntoIterator<Item = u8>>(each: I) -> Self {
        let mut levels = Self([0; MOST_CELLS], 0);
        for (place, level) in levels.0.iter_mut().zip(each) {
            *place = level;
            levels.1 += 1;
        }
        levels
    }
}

impl Deref for Levels {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[..self.1.into()]
    }
}

/// The seeds, in an order that depends on the map alone.
pub(super) fn seeds<G: Gaps>(
    sides: &[usize],
    steps: &[Step],
    changes: &[Changes],
    run: &Run,
) -> Result<(Vec<Seed>, Reservation), Stop> {
    let mut seeds: Vec<Seed> = vec![(Levels::from_iter([0]), 1)];
    let mut memory = run.reserve(0)?;
    let end = steps.len().saturating_sub(FEWEST_CELLS_LEFT).min(MOST_CELLS);
    for cell in 1..end {
        let mut grown = Vec::new();
        for some in seeds.chunks(SEEDS_PER_TASK) {
            run.check()?;
            grow::<G>(some, steps, changes, &mut grown);
        }
        seeds = grown;
        memory = run.reserve(seeds.len() as u64 * size_of::<Seed>() as u64)?;
        if let Some(laid) = &steps[cell].completes {
            let symmetries = symmetries(sides, laid, &steps[..=cell]);
            seeds.par_chunks_mut(SEEDS_PER_TASK).try_for_each(|some| {
                some.iter_mut().try_for_each(|(levels, _)| {
                    *levels = least_image(*levels, &symmetries);
                    if symmetries.len() > SEEDS_PER_TASK { run.check() } else { Ok(()) }
                })?;
                run.check()
            })?;
            seeds.sort_unstable();
            let alike = seeds.chunk_by(|one, next| one.0 == next.0);
            seeds = alike.map(|all| (all[0].0, all.iter().map(|seed| seed.1).sum())).collect();
        }
        // A slab under way is finished if it can be, since its end may merge many seeds.
        let to_box = steps[cell..end].iter().position(|step| step.completes.is_some());
        let enough = if matches!(to_box, Some(1..)) { MOST_SEEDS } else { ENOUGH_SEEDS };
        if seeds.len() >= enough {
            break;
        }
    }
    Ok((seeds, memory))
}

/// Adds the piles that one more cell makes of these, which have equally many cells. Neighbours
/// mostly have a parent in common, whose pile is built once.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn grow<G: Gaps>(seeds: &[Seed], steps: &[Step], changes: &[Changes], grown: &mut Vec<Seed>) {
    let Some(cell) = seeds.first().map(|(levels, _)| levels.len()) else { return };
    let mut piles = vec![Pile::<G>::start(); cell];
    let mut gaps = [u32::MAX; MOST_CELLS];
    for (levels, weight) in seeds {
        let mut is_built = true;
        for laid in 1..cell {
            let gap = gap_of(levels, laid);
            is_built &= std::mem::replace(&mut gaps[laid], gap) == gap;
            if !is_built {
                let (before, after) = piles.split_at_mut(laid);
                before[laid - 1].lay(laid, gap, &changes[laid], &mut after[0]);
            }
        }
        for gap in piles[cell - 1].room(&steps[cell].creases, cell).each() {
            let mut child = Levels(levels.0, levels.1 + 1);
            for level in &mut child.0 {
                *level += u8::from(*level > gap as u8);
            }
            child.0[cell] = gap as u8 + 1;
            grown.push((child, *weight));
        }
    }
}

/// Roughly how many piles grow from the seeds, judged by following so many of them down.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn piles_below<G: Gaps>(
    seeds: &[Seed],
    sample: usize,
    steps: &[Step],
    changes: &[Changes],
) -> f64 {
    let chosen = seeds.iter().step_by(seeds.len().div_ceil(sample));
    let mut layer =
        Vec::from_iter(chosen.map(|(levels, _)| Pile::<G>::with_levels(levels, changes)));
    let (mut piles, mut total) = (seeds.len() as f64, 0.0);
    for cell in seeds[0].0.len()..steps.len() {
        let mut children = Vec::new();
        for pile in &layer {
            children.extend(pile.room(&steps[cell].creases, cell).each().map(|gap| (pile, gap)));
        }
        piles *= children.len() as f64 / layer.len().max(1) as f64;
        total += piles;
        let mut next = Vec::with_capacity(sample);
        for &(pile, gap) in children.iter().step_by(children.len().div_ceil(sample).max(1)) {
            if cell + 1 < steps.len() {
                let mut child = *pile;
                pile.lay(cell, gap, &changes[cell], &mut child);
                next.push(child);
            }
        }
        layer = next;
    }
    total
}

/// The symmetries of the map that keep a box, each as a permutation of the cells laid.
fn symmetries(sides: &[usize], laid: &[Range<usize>], steps: &[Step]) -> Vec<Vec<u8>> {
    let permutation = |change: &dyn Fn(&mut [usize])| -> Vec<u8> {
        let image = |step: &Step| {
            let mut place = step.place.clone();
            change(&mut place);
            steps.iter().position(|other| other.place == place).expect("the box is kept") as u8
        };
        steps.iter().map(image).collect()
    };
    let identity = permutation(&|_| {});
    let mut group = vec![identity.clone()];
    for axis in (0..sides.len()).filter(|&axis| laid[axis].len() > 1) {
        // Each symmetry is one of the earlier axes, then a choice of where this axis goes.
        let alike =
            (0..=axis).filter(|&other| (sides[other], &laid[other]) == (sides[axis], &laid[axis]));
        let swaps: Vec<_> =
            alike.map(|other| permutation(&|place| place.swap(axis, other))).collect();
        let mut flips = vec![identity.clone()];
        if laid[axis].start + laid[axis].end == sides[axis] {
            flips.push(permutation(&|place| place[axis] = sides[axis] - 1 - place[axis]));
        }
        group = products(&products(&group, &flips), &swaps);
    }
    group
}

fn products(firsts: &[Vec<u8>], seconds: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let then =
        |first: &[u8], second: &[u8]| first.iter().map(|&cell| second[usize::from(cell)]).collect();
    firsts.iter().flat_map(|first| seconds.iter().map(|second| then(first, second))).collect()
}

/// The least of a pile's images, either way up, each turned round to have cell 0 on top.
fn least_image(levels: Levels, symmetries: &[Vec<u8>]) -> Levels {
    let cells = levels.len() as u8;
    let mut least = levels;
    for symmetry in symmetries {
        let top = levels[usize::from(symmetry[0])];
        for turned_over in [false, true] {
            let image = symmetry.iter().map(|&cell| {
                let level = levels[usize::from(cell)];
                let (from, to) = if turned_over { (level, top) } else { (top, level) };
                if to >= from { to - from } else { cells - (from - to) }
            });
            if image.clone().lt(least.iter().copied()) {
                least = image.collect();
            }
        }
    }
    least
}
