//! The transfer matrix, run from the last crossing back to the first.
//!
//! A layer holds, for every boundary that can occur with so many crossings left, the number of
//! ways to finish it. Each is the sum of at most four counts of the layer before. A boundary's
//! place in its table follows from its halves, so no boundary is stored, hashed or sorted, and the
//! rows of a table are independent pieces of work. A layer is all that the next one needs.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use munchhausen_core::run::{Reservation, Run, Stop};
use rayon::prelude::*;

use super::half::{Half, Size};
use super::layers::{Layer, Layers, Table};
use super::moves::{Change, Mapping, moves};
use super::plan::{Curve, Shape, Wanted};
use super::row::{Count, GROUP, Row};

/// A thread takes rows of about this many counts at a time.
const COUNTS_PER_TASK: usize = 1 << 16;

/// What is worked out once for all the halves of one size.
struct Halves {
    depths: Vec<u8>,
    mappings: BTreeMap<Change, Mapping>,
    _memory: Reservation,
}

/// One move's share of a table.
struct Term<'a> {
    source: &'a Table,
    /// Whether `source` is the mirror image of the table that the move leads to.
    mirrored: bool,
    rows: &'a Mapping,
    columns: &'a Mapping,
}

pub(super) struct Sweep<'a> {
    moves: Vec<(Change, Change)>,
    halves: BTreeMap<Size, Halves>,
    /// For each old table, how many tables the new layer lacks when it is last read.
    last_reads: BTreeMap<Shape, usize>,
    run: &'a Run,
}

impl<'a> Sweep<'a> {
    pub fn new(curve: Curve, run: &'a Run) -> Self {
        Self {
            moves: moves(curve == Curve::SemiMeander),
            halves: BTreeMap::new(),
            last_reads: BTreeMap::new(),
            run,
        }
    }

    /// Computes the first of the tables that the new layer still `lacks`, or just its `needed`
    /// rows. Each old table is freed as soon as its last reader is done.
    pub fn step(
        &mut self,
        layers: &mut Layers,
        lacks: &[Wanted],
        needed: Option<&[bool]>,
    ) -> Result<(), Stop> {
        if self.last_reads.is_empty() {
            let reads = lacks.iter().zip((1..=lacks.len()).rev()).flat_map(|(table, lacking)| {
                self.successors(table.shape).map(move |(_, next)| (next.stored(), lacking))
            });
            let mut last_reads = BTreeMap::new();
            last_reads.extend(reads);
            self.last_reads = last_reads;
        }
        layers
            .old
            .retain(|shape, _| self.last_reads.get(shape).is_some_and(|&at| at <= lacks.len()));
        self.prepare(lacks[0].shape)?;
        layers.new.insert(lacks[0].shape, self.table(&lacks[0], needed, &layers.old)?);
        if lacks.len() == 1 {
            layers.old = std::mem::take(&mut layers.new);
            self.last_reads.clear();
        }
        Ok(())
    }

    pub fn successors(&self, shape: Shape) -> impl Iterator<Item = ((Change, Change), Shape)> {
        self.moves.iter().filter_map(move |&(above, below)| {
            let (upper, lower) = (above.resize(shape.upper)?, below.resize(shape.lower)?);
            Some(((above, below), Shape { upper, lower }))
        })
    }

    /// `size` must be prepared.
    pub fn mapping(&self, size: Size, change: Change) -> &Mapping {
        &self.halves[&size].mappings[&change]
    }

    /// Whether a prepared table stores this row, rather than only its mirror images.
    pub fn has_row(&self, table: &Wanted, row: usize) -> bool {
        usize::from(self.halves[&table.shape.upper].depths[row]) >= table.least_depth
    }

    pub fn prepare(&mut self, shape: Shape) -> Result<(), Stop> {
        self.prepare_halves(shape.upper).and_then(|()| self.prepare_halves(shape.lower))
    }

    fn prepare_halves(&mut self, size: Size) -> Result<(), Stop> {
        let Entry::Vacant(entry) = self.halves.entry(size) else {
            return Ok(());
        };
        // The moves are their own mirror images, so the upper changes are all the changes.
        let mut changes: Vec<Change> = self.moves.iter().map(|&(above, _)| above).collect();
        changes.sort_unstable();
        changes.dedup();
        let memory =
            self.run.reserve(size.count() as u64 * (changes.len() * Mapping::BYTES) as u64)?;
        let halves = size.halves();
        let mapping = |change| self.run.check().map(|()| (change, Mapping::new(change, &halves)));
        entry.insert(Halves {
            depths: halves.iter().map(|&half| Half::depth(half) as u8).collect(),
            mappings: changes.into_par_iter().map(mapping).collect::<Result<_, _>>()?,
            _memory: memory,
        });
        Ok(())
    }

    fn table(&self, wanted: &Wanted, needed: Option<&[bool]>, old: &Layer) -> Result<Table, Stop> {
        let (upper, lower) = (&self.halves[&wanted.shape.upper], &self.halves[&wanted.shape.lower]);
        // A successor without a table has too many ends to be closed.
        let terms: Vec<Term> = self
            .successors(wanted.shape)
            .filter_map(|((above, below), next)| {
                Some(Term {
                    source: old.get(&next.stored())?,
                    mirrored: next != next.stored(),
                    rows: &upper.mappings[&above],
                    columns: &lower.mappings[&below],
                })
            })
            .collect();
        // At most four moves apply to one boundary, which adds two bits.
        let fill = match terms.iter().map(|term| term.source.bits).max().unwrap_or(0) + 2 {
            0..=8 => fill::<u8>,
            9..=16 => fill::<u16>,
            17..=32 => fill::<u32>,
            33..=64 => fill::<u64>,
            _ => fill::<u128>,
        };

        let columns = wanted.shape.lower.count();
        let mut memory =
            vec![self.run.reserve(upper.depths.len() as u64 * size_of::<Row>() as u64)?];
        let mut rows: Vec<Row> = upper.depths.iter().map(|_| Row::Skipped).collect();
        let mut to_fill = Vec::new();
        for (number, row) in rows.iter_mut().enumerate() {
            if usize::from(upper.depths[number]) >= wanted.least_depth {
                *row = Row::Zeros;
                if needed.is_none_or(|needed| needed[number]) {
                    to_fill.push((number, row));
                }
            }
        }
        let filled: Vec<(u32, Reservation)> = to_fill
            .par_chunks_mut(COUNTS_PER_TASK.div_ceil(columns))
            .map(|task| {
                self.run.check()?;
                let bits = fill(task, columns, &terms);
                let bytes: usize = task.iter().map(|(_, row)| row.bytes()).sum();
                Ok((bits, self.run.reserve(bytes as u64)?))
            })
            .collect::<Result<_, Stop>>()?;
        let bits = filled.iter().map(|&(bits, _)| bits).max().unwrap_or(0);
        memory.extend(filled.into_iter().map(|(_, reservation)| reservation));
        Ok(Table { rows, bits, _memory: memory })
    }
}

impl Term<'_> {
    /// The row that this one draws on, unless there is none or it is known to be zero.
    fn source_of(&self, row: usize) -> Option<(&Self, usize)> {
        let image = self.rows.image(row).filter(|_| self.source.bits > 0)?;
        (self.mirrored || !matches!(self.source.rows[image], Row::Zeros)).then_some((self, image))
    }
}

/// Computes some rows, and returns the number of bits in their largest count.
fn fill<C: Count>(rows: &mut [(usize, &mut Row)], columns: usize, terms: &[Term]) -> u32 {
    let mut sums = vec![C::default(); columns.next_multiple_of(GROUP)];
    let mut unpacked = Vec::new();
    let mut most_bits = 0;
    for (number, row) in rows {
        let mut sources = terms.iter().filter_map(|term| term.source_of(*number)).peekable();
        if sources.peek().is_none() {
            continue;
        }
        sums.fill(C::default());
        for (term, image) in sources {
            let source = &term.source.rows;
            if term.mirrored || matches!(source[image], Row::Skipped) {
                term.columns.add_each(|column| source[column].get(image), &mut sums);
            } else {
                source[image].add_to(&mut sums, term.columns, &mut unpacked);
            }
        }
        let (packed, bits) = Row::pack(&sums);
        **row = packed;
        most_bits = most_bits.max(bits);
    }
    most_bits
}
