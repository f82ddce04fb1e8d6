//! A row of counts, stored in the fewest bits that hold its largest.
//!
//! The largest tables are those whose boundaries can barely be closed, so their counts are tiny:
//! most take one bit, or four.

use std::io::{self, Read, Write};
use std::ops::{AddAssign, BitOr};

use super::moves::Mapping;

/// An unsigned integer in which a row is stored or summed.
pub(super) trait Count:
    Copy + Default + Send + AddAssign + BitOr<Output = Self> + Into<u128>
{
    /// The caller knows that the value fits.
    fn narrow(value: u128) -> Self;
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl Count for $type {
            fn narrow(value: u128) -> Self {
                value as $type
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, u128);

pub(super) enum Row {
    /// Not computed; the mirror images of its reachable boundaries are in other rows.
    Skipped,
    Zeros,
    Bits(Box<[u8]>),
    Nibbles(Box<[u8]>),
    U8(Box<[u8]>),
    U16(Box<[u16]>),
    U32(Box<[u32]>),
    U64(Box<[u64]>),
    U128(Box<[u128]>),
}

/// Rows are summed in a whole number of groups of this many, so that bits fill their bytes.
pub(super) const GROUP: usize = 8;

/// Each byte's bits, one to a byte.
const SPREAD: [[u8; GROUP]; 256] = {
    let mut spread = [[0; GROUP]; 256];
    let mut at = 0;
    while at < 256 * GROUP {
        spread[at / GROUP][at % GROUP] = ((at / GROUP) >> (at % GROUP) & 1) as u8;
        at += 1;
    }
    spread
};

impl Row {
    /// The row, and the number of bits in its largest count.
    pub fn pack<C: Count>(counts: &[C]) -> (Row, u32) {
        fn convert<C: Count, D: Count>(counts: &[C]) -> Box<[D]> {
            counts.iter().map(|&count| D::narrow(count.into())).collect()
        }
        let byte = |count: C| u8::narrow(count.into());
        let all: u128 = counts.iter().fold(C::default(), |all, &count| all | count).into();
        let bits = u128::BITS - all.leading_zeros();
        let row = match bits {
            0 => Row::Zeros,
            1 => {
                // The product gathers the low bit of each byte in the top byte.
                let gather = |group: &[C; GROUP]| {
                    (u64::from_le_bytes(group.map(byte)).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                        as u8
                };
                Row::Bits(counts.as_chunks().0.iter().map(gather).collect())
            }
            2..=4 => {
                let pairs = counts.as_chunks().0.iter();
                Row::Nibbles(pairs.map(|&[low, high]| byte(low) | byte(high) << 4).collect())
            }
            5..=8 => Row::U8(convert(counts)),
            9..=16 => Row::U16(convert(counts)),
            17..=32 => Row::U32(convert(counts)),
            33..=64 => Row::U64(convert(counts)),
            _ => Row::U128(convert(counts)),
        };
        (row, bits)
    }

    pub fn bytes(&self) -> usize {
        match self {
            Row::Skipped | Row::Zeros => 0,
            Row::Bits(bytes) | Row::Nibbles(bytes) | Row::U8(bytes) => bytes.len(),
            Row::U16(counts) => size_of_val(&**counts),
            Row::U32(counts) => size_of_val(&**counts),
            Row::U64(counts) => size_of_val(&**counts),
            Row::U128(counts) => size_of_val(&**counts),
        }
    }

    /// A byte for the kind of row, then its counts, the low byte of each first.
    pub fn write(&self, file: &mut dyn Write) -> io::Result<()> {
        fn bytes<C: Copy, const N: usize>(counts: &[C], each: fn(C) -> [u8; N]) -> Vec<u8> {
            counts.iter().map(|&count| each(count)).collect::<Vec<_>>().into_flattened()
        }
        let (kind, counts): (u8, &[u8]) = match self {
            Row::Skipped => (0, &[]),
            Row::Zeros => (1, &[]),
            Row::Bits(bytes) => (2, bytes),
            Row::Nibbles(bytes) => (3, bytes),
            Row::U8(counts) => (4, counts),
            Row::U16(counts) => (5, &bytes(counts, u16::to_le_bytes)),
            Row::U32(counts) => (6, &bytes(counts, u32::to_le_bytes)),
            Row::U64(counts) => (7, &bytes(counts, u64::to_le_bytes)),
            Row::U128(counts) => (8, &bytes(counts, u128::to_le_bytes)),
        };
        file.write_all(&[kind]).and_then(|()| file.write_all(counts))
    }

    pub fn read(file: &mut dyn Read, columns: usize) -> io::Result<Row> {
        fn counts<C, const N: usize>(bytes: &[u8], each: fn([u8; N]) -> C) -> Box<[C]> {
            bytes.as_chunks().0.iter().map(|&count| each(count)).collect()
        }
        let mut kind = [0];
        file.read_exact(&mut kind)?;
        let mut bytes = |bits_each: usize| {
            let mut bytes = vec![0; columns.div_ceil(GROUP) * bits_each].into_boxed_slice();
            file.read_exact(&mut bytes).map(|()| bytes)
        };
        Ok(match kind[0] {
            0 => Row::Skipped,
            1 => Row::Zeros,
            2 => Row::Bits(bytes(1)?),
            3 => Row::Nibbles(bytes(4)?),
            4 => Row::U8(bytes(8)?),
            5 => Row::U16(counts(&bytes(16)?, u16::from_le_bytes)),
            6 => Row::U32(counts(&bytes(32)?, u32::from_le_bytes)),
            7 => Row::U64(counts(&bytes(64)?, u64::from_le_bytes)),
            8 => Row::U128(counts(&bytes(128)?, u128::from_le_bytes)),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        })
    }

    #[inline]
    pub fn get(&self, column: usize) -> u128 {
        match self {
            Row::Skipped => unreachable!("one half of a reachable boundary has a row"),
            Row::Zeros => 0,
            Row::Bits(bytes) => (bytes[column / 8] >> (column % 8) & 1).into(),
            Row::Nibbles(bytes) => (bytes[column / 2] >> (column % 2 * 4) & 15).into(),
            Row::U8(counts) => counts[column].into(),
            Row::U16(counts) => counts[column].into(),
            Row::U32(counts) => counts[column].into(),
            Row::U64(counts) => counts[column].into(),
            Row::U128(counts) => counts[column],
        }
    }

    /// Adds to each of `sums` the count in the column that `columns` sends it to.
    pub fn add_to<C: Count>(&self, sums: &mut [C], columns: &Mapping, unpacked: &mut Vec<u8>) {
        let reach = columns.reach();
        match self {
            Row::Skipped => unreachable!("a skipped row is read through its mirror images"),
            Row::Zeros => {}
            Row::Bits(bytes) => {
                let span = reach.start / 8..reach.end.div_ceil(8);
                let groups = &mut room(unpacked, 8 * span.end).as_chunks_mut().0[span.clone()];
                for (group, &byte) in groups.iter_mut().zip(&bytes[span]) {
                    *group = SPREAD[usize::from(byte)];
                }
                columns.add(unpacked, sums);
            }
            Row::Nibbles(bytes) => {
                let span = reach.start / 2..reach.end.div_ceil(2);
                let pairs = &mut room(unpacked, 2 * span.end).as_chunks_mut().0[span.clone()];
                for (pair, &byte) in pairs.iter_mut().zip(&bytes[span]) {
                    *pair = ((u16::from(byte) | u16::from(byte) << 4) & 0x0f0f).to_le_bytes();
                }
                columns.add(unpacked, sums);
            }
            Row::U8(counts) => columns.add(counts, sums),
            Row::U16(counts) => columns.add(counts, sums),
            Row::U32(counts) => columns.add(counts, sums),
            Row::U64(counts) => columns.add(counts, sums),
            Row::U128(counts) => columns.add(counts, sums),
        }
    }
}

fn room(bytes: &mut Vec<u8>, len: usize) -> &mut [u8] {
    bytes.resize(len.max(bytes.len()), 0);
    bytes
}
