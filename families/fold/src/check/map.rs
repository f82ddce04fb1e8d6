//! Counts the foldings of a map, by sliding its cells into the pile one at a time.
//!
//! Taking cells out of a folding leaves a folding, so each is reached once. Moving the top cell to
//! the bottom gives another folding, so the first cell stays on top, and the count is multiplied by
//! the number of cells. The cells come from the middle outwards. While the piles are few, those that
//! a symmetry of the map or turning over makes alike are merged, and their weights added.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{Break, Continue};

use multiversion::multiversion;
use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Run, Stop, units};
use munchhausen_core::sort::ThinSort;

use crate::paper::{Crease, Paper, place};

/// Merging ends when it would look at more images of piles than this.
const MOST_IMAGES: usize = 2_000_000;
const MOST_PILES: usize = 100_000;
const PILES_PER_UNIT: usize = 16;
const CELLS_BETWEEN_LOOKS: usize = 8;

/// How far down each cell lies. Cells are numbered in the order in which they are laid.
type Levels<const CELLS: usize> = [u8; CELLS];

/// A crease that a cell brings: its other cell, and the earlier creases on that edge.
struct Hinge {
    neighbour: u8,
    rivals: Vec<[u8; 2]>,
}

/// The count, or a part of it that is more than `most`.
pub(super) fn foldings(sides: &[u32], most: u128, run: &Run) -> Result<u128, Stop> {
    let paper = Paper::map(sides);
    if paper.cells <= 1 {
        return Ok(1);
    }
    let order = outwards(sides, paper.cells);
    let turn = |cell| order.iter().position(|&other| other == cell).unwrap_or(0) as u8;
    let turns = |crease: &Crease| {
        let [one, other] = crease.cells.map(turn);
        (crease.edge, [one.min(other), one.max(other)])
    };
    let creases = Vec::from_iter(paper.creases.iter().map(turns));
    let hinges_of = |cell: u8| {
        let own = creases.iter().filter(|crease| crease.1[1] == cell);
        Vec::from_iter(own.map(|&(edge, [neighbour, _])| {
            let earlier = creases.iter().filter(|old| old.0 == edge && old.1[1] < cell);
            Hinge { neighbour, rivals: earlier.map(|old| old.1).collect() }
        }))
    };
    let hinges = Vec::from_iter((0..paper.cells).map(|cell| hinges_of(cell as u8)));
    let places = Vec::from_iter(order.iter().map(|&cell| place(sides, cell)));
    let rings = match paper.cells {
        ..=64 => rings::<64, 1>(&hinges, &places, sides, most, run),
        _ => rings::<128, 2>(&hinges, &places, sides, most, run),
    };
    Ok(rings? * paper.cells as u128)
}

/// The cells of a box that grows from the middle, by a slab on its shortest side each time.
fn outwards(sides: &[u32], cells: usize) -> Vec<usize> {
    let slabs = |&cell: &usize| {
        let rank = |(at, &side): (usize, &u32)| {
            (2 * at).abs_diff(side as usize) - usize::from(2 * at > side as usize)
        };
        let ranks = place(sides, cell).into_iter().zip(sides).map(rank);
        let mut slabs = Vec::from_iter(ranks.zip(0..));
        slabs.sort_unstable_by(|one: &(usize, usize), other| other.cmp(one));
        slabs
    };
    let mut order = Vec::from_iter(0..cells);
    order.thin_sort_by_key(slabs);
    order
}

/// The symmetries of the map that keep these cells among themselves, as where each takes each; only
/// the identity unless they form a box. Each axis goes to one that is as long, perhaps reversed.
fn symmetries(places: &[Vec<usize>], sides: &[u32]) -> Vec<Vec<usize>> {
    let along = |axis: usize| places.iter().map(move |place| place[axis]);
    let extent = |&axis: &usize| BTreeSet::from_iter(along(axis)).len();
    let mut axes = Vec::from_iter((0..sides.len()).filter(|axis| extent(axis) > 1));
    if axes.iter().map(extent).product::<usize>() > places.len() {
        axes.clear();
    }
    let mut partial = vec![(Vec::new(), places.to_vec())];
    for &axis in &axes {
        let mut longer = Vec::new();
        for (used, images) in &partial {
            for &from in
                axes.iter().filter(|&from| sides[*from] == sides[axis] && !used.contains(from))
            {
                for is_reversed in [false, true] {
                    let mut images = images.clone();
                    for (image, at) in images.iter_mut().zip(along(from)) {
                        image[axis] = if is_reversed { sides[axis] as usize - 1 - at } else { at };
                    }
                    longer.push(([&used[..], &[from]].concat(), images));
                }
            }
        }
        partial = longer;
    }
    let cell = |image: &Vec<usize>| places.iter().position(|place| place == image);
    partial.iter().filter_map(|(_, images)| images.iter().map(cell).collect()).collect()
}

fn rings<const CELLS: usize, const WORDS: usize>(
    hinges: &[Vec<Hinge>],
    places: &[Vec<usize>],
    sides: &[u32],
    most: u128,
    run: &Run,
) -> Result<u128, Stop> {
    let _memory = run.reserve((hinges.len().pow(3).min(MOST_PILES) * 8 * CELLS) as u64)?;
    let (mut piles, mut laid) = (BTreeMap::from([([0; CELLS], 1_u128)]), 1);
    while laid + 1 < hinges.len() && piles.len() < MOST_PILES {
        let symmetries = symmetries(&places[..=laid], sides);
        if piles.len() * symmetries.len() > MOST_IMAGES {
            break;
        }
        let mut next = BTreeMap::new();
        for (pile, weight) in &piles {
            run.check()?;
            for gap in gaps::<CELLS, WORDS>(pile, laid, &hinges[laid]) {
                *next.entry(least(&with(pile, laid, gap), &symmetries)).or_default() += weight;
            }
        }
        (piles, laid) = (next, laid + 1);
    }
    let (piles, mut total) = (Vec::from_iter(piles), 0);
    let count = piles.len().div_ceil(PILES_PER_UNIT);
    let unit = |unit: u64| {
        let own = piles.iter().skip(unit as usize).step_by(count);
        own.map(|(pile, weight)| {
            Ok(weight * u128::from(finish::<CELLS, WORDS>(pile, laid, hinges, run)?))
        })
        .sum()
    };
    units::in_order(run, "searching the piles", 0..count as u64, unit, |_, part: u128| {
        total += part;
        if total * hinges.len() as u128 > most { Break(()) } else { Continue(()) }
    })?;
    Ok(total)
}

/// The least of a pile's images, either way up, each turned so that the first cell is on top.
fn least<const CELLS: usize>(pile: &Levels<CELLS>, symmetries: &[Vec<usize>]) -> Levels<CELLS> {
    let mut least = *pile;
    for to in symmetries {
        let (cells, top) = (to.len() as u8, pile[to[0]]);
        let down = |from: u8, to: u8| if to < from { to + cells - from } else { to - from };
        for is_over in [false, true] {
            let level =
                |&cell: &usize| if is_over { down(pile[cell], top) } else { down(top, pile[cell]) };
            if to.iter().map(level).lt(least[..to.len()].iter().copied()) {
                least.iter_mut().zip(to).for_each(|(own, cell)| *own = level(cell));
            }
        }
    }
    least
}

/// The gaps in which a cell crosses nothing. Gap `g` lies just under level `g`.
#[inline(always)]
fn gaps<const CELLS: usize, const WORDS: usize>(
    pile: &Levels<CELLS>,
    laid: usize,
    hinges: &[Hinge],
) -> Bits<WORDS> {
    let level = |cell: u8| usize::from(pile[usize::from(cell) % CELLS]) % CELLS;
    let above = |level: usize| {
        Bits(std::array::from_fn(|word| {
            !u64::MAX.unbounded_shl(level.saturating_sub(64 * word) as u32)
        }))
    };
    let mut free: Bits<WORDS> = above(laid);
    for Hinge { neighbour, rivals } in hinges {
        let at = level(*neighbour) as i32;
        for &[one, other] in rivals {
            // Both ends of the new crease must be inside the old one, or both outside.
            let inside = above(level(one)) ^ above(level(other));
            free = free & (inside ^ Bits([u64::from(inside.has(at)).wrapping_sub(1); WORDS]));
        }
    }
    free
}

#[inline(always)]
fn with<const CELLS: usize>(pile: &Levels<CELLS>, cell: usize, gap: usize) -> Levels<CELLS> {
    let mut pile = pile.map(|level| level + u8::from(level > gap as u8));
    pile[cell] = gap as u8 + 1;
    pile
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn finish<const CELLS: usize, const WORDS: usize>(
    pile: &Levels<CELLS>,
    laid: usize,
    hinges: &[Vec<Hinge>],
    run: &Run,
) -> Result<u64, Stop> {
    let free = gaps::<CELLS, WORDS>(pile, laid, &hinges[laid]);
    match hinges.len() - laid {
        1 => return Ok(free.0.iter().map(|word| u64::from(word.count_ones())).sum()),
        CELLS_BETWEEN_LOOKS.. => run.check()?,
        _ => {}
    }
    let mut count = 0;
    for gap in free {
        count += finish::<CELLS, WORDS>(&with(pile, laid, gap), laid + 1, hinges, run)?;
    }
    Ok(count)
}
