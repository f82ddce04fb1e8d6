//! A pattern database: for each placement of one group of tiles, the fewest moves *of those
//! tiles* that bring them home. No move counts for two groups, so their distances add up to a
//! lower bound (Korf and Felner).
//!
//! Every move changes a distance by exactly one, so one bit an entry is enough: the bit of
//! weight 2 tells one more from one less (as Clausecker and Reinefeld store theirs).
//!
//! The table is filled breadth first from the goal. A shape holds its orders as a row of bits,
//! and gathers the next layer from its neighbours' rows, so threads share nothing that they
//! write. A move that keeps the order is an OR of whole words. Building takes four bits an entry.

use std::sync::Arc;

use multiversion::multiversion;
use munchhausen_core::bits::members;
use munchhausen_core::run::{Reservation, Run, Stop};
use rayon::prelude::*;

use super::shapes::{Link, Links, Shapes, rank};

const WORDS_PER_UNIT: usize = 4096;
const ORDER_AT: u32 = 40;
const DISTANCE_AT: u32 = 56;

/// Where a group's tiles are: their cells, their order, and their distance modulo 256.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Placement(u64);

impl Placement {
    #[inline(always)]
    fn new(set: u64, order: usize, distance: u8) -> Self {
        Self(set | (order as u64) << ORDER_AT | u64::from(distance) << DISTANCE_AT)
    }

    #[inline(always)]
    pub fn holds(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    #[inline(always)]
    fn set(self) -> u64 {
        self.0 & ((1 << ORDER_AT) - 1)
    }

    #[inline(always)]
    fn order(self) -> usize {
        usize::from((self.0 >> ORDER_AT) as u16)
    }

    #[inline(always)]
    fn distance(self) -> u8 {
        (self.0 >> DISTANCE_AT) as u8
    }
}

/// A move that is made in three stages, each of which waits for memory. Taking many moves through
/// each stage in a row lets the processor wait for them all at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Pending {
    placement: Placement,
    /// The number of the set, and then that of the entry's word.
    index: u32,
    blank: u8,
}

pub(super) struct Table {
    shapes: Arc<Shapes>,
    /// The homes of the group's tiles, and of the blank.
    homes: u64,
    blank_home: usize,
    row_words: usize,
    bits: Vec<u64>,
    _memory: Reservation,
}

impl Table {
    /// `report` hears the share of the entries that are filled.
    pub fn build(
        shapes: &Arc<Shapes>,
        links: &Links,
        (homes, blank_home): (u64, usize),
        run: &Run,
        report: &dyn Fn(f64),
    ) -> Result<Self, Stop> {
        let row_words = shapes.orders.div_ceil(64);
        let bytes = 8 * shapes.count() as u64 * row_words as u64;
        let memory = run.reserve(bytes)?;
        let _scratch = run.reserve(3 * bytes + 2 * shapes.count() as u64)?;
        let words = shapes.count() * row_words;
        let (mut bits, mut seen) = (vec![0; words], vec![0; words]);
        let [mut layer, mut next] =
            [(); 2].map(|()| Layer { rows: vec![0; words], live: vec![false; shapes.count()] });

        let goal = shapes.shape(homes, blank_home);
        (seen[goal * row_words], layer.rows[goal * row_words], layer.live[goal]) = (1, 1, true);
        let unit_shapes = WORDS_PER_UNIT.div_ceil(row_words);
        let unit_words = unit_shapes * row_words;
        let mut filled = 1;
        for distance in 1_u32.. {
            let step = Step { shapes, links, layer: &layer, row_words, mark: distance & 2 != 0 };
            let units = (
                next.rows.par_chunks_mut(unit_words),
                next.live.par_chunks_mut(unit_shapes),
                seen.par_chunks_mut(unit_words),
                bits.par_chunks_mut(unit_words),
            );
            let reached =
                units.into_par_iter().enumerate().map(|(unit, (rows, live, seen, bits))| {
                    run.check()?;
                    Ok(advance(&step, unit * unit_shapes, rows, live, seen, bits))
                });
            match reached.sum::<Result<u64, Stop>>()? {
                0 => break,
                reached => filled += reached,
            }
            report(filled as f64 / (shapes.count() as f64 * shapes.orders as f64));
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(Self { shapes: Arc::clone(shapes), homes, blank_home, row_words, bits, _memory: memory })
    }

    /// Finds the group on a board that can be solved, and its distance, by walking it home.
    pub fn locate(&self, homes: &[u16], mut blank: usize, width: usize) -> (Placement, usize) {
        let cells = (0..homes.len()).filter(|&cell| self.homes >> homes[cell] & 1 == 1);
        let set = cells.map(|cell| 1 << cell).sum();
        let order = rank(&members(set).map(|cell| homes[cell]).collect::<Vec<_>>());
        // Each move takes one tile to the other colour of a chessboard.
        let colours = members(set ^ self.homes).map(|cell| cell % width + cell / width);
        let odd = colours.sum::<usize>() as u8 & 1;
        let word = self.shapes.shape(set, blank) * self.row_words + order / 64;
        let start = Placement::new(set, order, odd | self.bit(word, order) << 1);

        let goal = (self.shapes.shape(self.homes, self.blank_home), 0);
        let (mut placement, mut distance) = (start, 0);
        while (self.shapes.shape(placement.set(), blank), placement.order()) != goal {
            let mut slides = self.shapes.slides(placement.set(), blank);
            (placement, blank) = slides
                .find_map(|(from, to)| {
                    let (after, farther) = self.read(self.find(self.slide(placement, from, to)));
                    (!farther).then_some((after, from))
                })
                .expect("a placement that can be solved has a move towards home");
            distance += 1;
        }
        (Placement::new(set, order, distance as u8), distance)
    }

    /// Moves the tile in cell `from` to the blank's cell `to`.
    #[inline(always)]
    pub fn slide(&self, placement: Placement, from: usize, to: usize) -> Pending {
        let order = self.shapes.order_after(placement.set(), placement.order(), from, to);
        let set = placement.set() ^ (1 << from | 1 << to);
        Pending {
            placement: Placement::new(set, order, placement.distance().wrapping_sub(1)),
            index: self.shapes.number(set) as u32,
            blank: from as u8,
        }
    }

    #[inline(always)]
    pub fn find(&self, pending: Pending) -> Pending {
        let shape = self.shapes.shape_by_number(pending.index as usize, pending.blank.into());
        Pending {
            index: (shape * self.row_words + pending.placement.order() / 64) as u32,
            ..pending
        }
    }

    /// The placement after a move, and whether it is farther from home rather than nearer.
    #[inline(always)]
    pub fn read(&self, Pending { placement, index: word, .. }: Pending) -> (Placement, bool) {
        let farther = (self.bit(word as usize, placement.order()) ^ placement.distance() >> 1) & 1;
        (Placement(placement.0.wrapping_add(u64::from(farther) << (DISTANCE_AT + 1))), farther == 1)
    }

    #[inline(always)]
    fn bit(&self, word: usize, order: usize) -> u8 {
        (self.bits[word] >> (order % 64)) as u8 & 1
    }
}

/// The placements at one distance. Only the rows of live shapes mean anything.
struct Layer {
    rows: Vec<u64>,
    live: Vec<bool>,
}

struct Step<'a> {
    shapes: &'a Shapes,
    links: &'a Links,
    layer: &'a Layer,
    row_words: usize,
    /// The bit that the new layer gets in the table.
    mark: bool,
}

/// Fills the next layer for the shapes from `first` on, and returns how many placements are new.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn advance(
    step: &Step,
    first: usize,
    rows: &mut [u64],
    live: &mut [bool],
    seen: &mut [u64],
    bits: &mut [u64],
) -> u64 {
    let words = step.row_words;
    let mark = if step.mark { u64::MAX } else { 0 };
    let mut reached = 0;
    for (at, live) in live.iter_mut().enumerate() {
        *live = false;
        let links = step.links.leading_to(first + at);
        let is_live = |link: &&Link| step.layer.live[link.shape()];
        if !links.iter().any(|link| is_live(&link)) {
            continue;
        }
        let row = &mut rows[at * words..][..words];
        row.fill(0);
        for link in links.iter().filter(is_live) {
            let source = &step.layer.rows[link.shape() * words..][..words];
            if link.shift() == 0 {
                row.iter_mut().zip(source).for_each(|(word, source)| *word |= source);
                continue;
            }
            for (&word, shifted) in source.iter().zip(step.shapes.shifted(link.shift()).chunks(64))
            {
                for order in members(word).map(|bit| usize::from(shifted[bit])) {
                    row[order / 64] |= 1 << (order % 64);
                }
            }
        }
        let before = reached;
        for ((word, seen), bits) in
            row.iter_mut().zip(&mut seen[at * words..]).zip(&mut bits[at * words..])
        {
            *word &= !*seen;
            *seen |= *word;
            *bits |= *word & mark;
            reached += u64::from(word.count_ones());
        }
        *live = reached > before;
    }
    reached
}
