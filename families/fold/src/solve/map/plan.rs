//! The order in which cells join the pile, and what each step must look at.
//!
//! The cells laid grow as a box, a slab at a time, so that nearly every new cell is held by two
//! creases. The box stays centred at first, where it shares the symmetries of the map. Later it
//! grows on one side at a time, so that the last cells depend on a short boundary.

use std::ops::Range;

/// The box is kept centred until it has this many cells.
const CENTRED_CELLS: usize = 16;

/// A crease to an earlier cell. Cells are numbered in the order in which they are laid.
#[derive(Clone, Copy)]
pub(super) struct Crease {
    /// The edge of the pile on which it lies. Only creases on one edge can cross.
    pub edge: usize,
    pub to: usize,
    /// Its number among the creases of that edge, from 1.
    pub number: usize,
}

pub(super) struct Step {
    /// The cell's place in the map.
    pub place: Vec<usize>,
    pub creases: Vec<Crease>,
    /// The box that this cell completes, if any.
    pub completes: Option<Vec<Range<usize>>>,
}

/// The steps for a map whose sides are at least 2 and in ascending order.
pub(super) fn steps(sides: &[usize]) -> Vec<Step> {
    let mut laid: Vec<Range<usize>> = sides.iter().map(|side| side / 2..side / 2 + 1).collect();
    let mut steps = Vec::new();
    let mut edges = Vec::new();
    let mut slab = laid.clone();
    loop {
        for place in places(&slab) {
            let creases = creases(&place, &steps, &mut edges);
            steps.push(Step { place, creases, completes: None });
        }
        let cells = steps.len();
        steps[cells - 1].completes = Some(laid.clone());
        let growing = (0..sides.len()).filter(|&axis| laid[axis].len() < sides[axis]);
        let Some(axis) = growing.min_by_key(|&axis| laid[axis].len()) else {
            return steps;
        };
        let (before, after) = (laid[axis].start, sides[axis] - laid[axis].end);
        slab = laid.clone();
        if before > 0 && (before >= after || cells >= CENTRED_CELLS) {
            laid[axis].start -= 1;
            slab[axis] = before - 1..before;
        } else {
            slab[axis] = laid[axis].end..laid[axis].end + 1;
            laid[axis].end += 1;
        }
    }
}

fn places(slab: &[Range<usize>]) -> Vec<Vec<usize>> {
    slab.iter().fold(vec![Vec::new()], |places, range| {
        let along = |at| places.iter().map(move |place| [place, &[at][..]].concat());
        range.clone().flat_map(along).collect()
    })
}

/// `edges` lists the (axis, parity) of each edge met so far, with its number of creases.
fn creases(
    place: &[usize],
    earlier: &[Step],
    edges: &mut Vec<((usize, usize), usize)>,
) -> Vec<Crease> {
    let mut creases = Vec::new();
    for (to, other) in earlier.iter().enumerate() {
        let mut differing = (0..place.len()).filter(|&axis| place[axis] != other.place[axis]);
        if let (Some(axis), None) = (differing.next(), differing.next())
            && place[axis].abs_diff(other.place[axis]) == 1
        {
            let name = (axis, place[axis].min(other.place[axis]) % 2);
            let edge = edges.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
                edges.push((name, 0));
                edges.len() - 1
            });
            edges[edge].1 += 1;
            creases.push(Crease { edge, to, number: edges[edge].1 });
        }
    }
    creases
}

/// The edges on which cells from this one on have creases.
pub(super) fn edges_from(steps: &[Step], cell: usize) -> Vec<usize> {
    let mut edges: Vec<usize> =
        steps[cell..].iter().flat_map(|step| &step.creases).map(|crease| crease.edge).collect();
    edges.sort_unstable();
    edges.dedup();
    edges
}
