//! The tables that a sweep holds between two steps, and their form in a checkpoint.
//!
//! Each of the two layers is its number of tables, then for each table its shape in three bytes,
//! the bits of its largest count in one, and its rows.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};

use munchhausen_core::run::long::Bulk;
use munchhausen_core::run::{Reservation, Run, Stop};

use super::plan::{Shape, Wanted};
use super::row::Row;

pub(super) struct Table {
    pub rows: Vec<Row>,
    /// The number of bits in the largest count.
    pub bits: u32,
    pub _memory: Vec<Reservation>,
}

pub(super) type Layer = BTreeMap<Shape, Table>;

pub(super) struct Layers {
    /// What is still needed of the last whole layer.
    pub old: Layer,
    pub new: Layer,
}

impl Layers {
    /// Before the last crossing there is one strand, and one way to finish it.
    pub fn start() -> Self {
        let last = Table { rows: vec![Row::Bits([1].into())], bits: 1, _memory: Vec::new() };
        Self { old: Layer::from([(Shape::STRAND, last)]), new: Layer::new() }
    }

    /// `known` has every table of the sweep.
    pub fn read(
        file: &mut dyn Read,
        known: &[&Wanted],
        run: &Run,
    ) -> io::Result<Result<Self, Stop>> {
        let mut layers = [Layer::new(), Layer::new()];
        for layer in &mut layers {
            for _ in 0..u32::from_le_bytes(four_bytes(file)?) {
                let [upper, lower, through, bits] = four_bytes(file)?;
                let shape = Shape::new(upper.into(), lower.into(), through.into());
                if known.iter().all(|table| table.shape != shape) {
                    return Err(io::ErrorKind::InvalidData.into());
                }
                match read_table(file, shape, bits.into(), run)? {
                    Ok(table) => layer.insert(shape, table),
                    Err(stop) => return Ok(Err(stop)),
                };
            }
        }
        let [old, new] = layers;
        Ok(Ok(Self { old, new }))
    }
}

fn four_bytes(file: &mut dyn Read) -> io::Result<[u8; 4]> {
    let mut bytes = [0; 4];
    file.read_exact(&mut bytes).map(|()| bytes)
}

fn read_table(
    file: &mut dyn Read,
    shape: Shape,
    bits: u32,
    run: &Run,
) -> io::Result<Result<Table, Stop>> {
    let mut table =
        Table { rows: Vec::with_capacity(shape.upper.count()), bits, _memory: Vec::new() };
    for _ in 0..shape.upper.count() {
        let row = Row::read(file, shape.lower.count())?;
        match run.check().and_then(|()| run.reserve((row.bytes() + size_of::<Row>()) as u64)) {
            Ok(memory) => table._memory.push(memory),
            Err(stop) => return Ok(Err(stop)),
        }
        table.rows.push(row);
    }
    Ok(Ok(table))
}

impl Bulk for Layers {
    fn bytes(&self) -> u64 {
        let tables = self.old.values().chain(self.new.values());
        let rows = |table: &Table| table.rows.iter().map(|row| 1 + row.bytes() as u64).sum::<u64>();
        2 * 4 + tables.map(|table| 4 + rows(table)).sum::<u64>()
    }

    fn write(&self, file: &mut dyn Write) -> io::Result<()> {
        for layer in [&self.old, &self.new] {
            file.write_all(&(layer.len() as u32).to_le_bytes())?;
            for (Shape { upper, lower }, table) in layer {
                let heading = [upper.ends, lower.ends, upper.through, table.bits as usize];
                file.write_all(&heading.map(|number| number as u8))?;
                table.rows.iter().try_for_each(|row| row.write(file))?;
            }
        }
        Ok(())
    }
}
