//! Sets of 256 words, in the shape of one vector register.

use std::array::from_fn;

use munchhausen_core::bits::{Bits, members};

use super::MOST_LETTERS;
use crate::lexicon::WordId;

pub(super) const BLOCK: usize = 256;
const LETTER_BITS: usize = MOST_LETTERS.ilog2() as usize;
/// How many letters `pack` puts in one number.
pub(super) const PACKED: usize = 31 / LETTER_BITS;

/// [`Bits`], aligned so that a load never spans two lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Block(pub [u64; BLOCK / 64]);

/// A set for each letter, and then an empty one.
pub(super) type ByLetter = [Block; MOST_LETTERS + 1];

impl Block {
    pub const ALL: Self = Self([u64::MAX; BLOCK / 64]);

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|part| combine(self.0[part], other.0[part])))
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self((Bits(self.0) & Bits(other.0)).0)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self((Bits(self.0) | Bits(other.0)).0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        Bits(self.0).is_empty()
    }
}

/// The first few letters as one number. Its top bit is set, to tell it from an empty place.
pub(super) fn pack(letters: &[u8]) -> u32 {
    1 << 31
        | letters
            .iter()
            .take(PACKED)
            .rev()
            .fold(0, |packed, &letter| packed << LETTER_BITS | u32::from(letter))
}

/// For each packed position and each letter, finds which of up to 256 words have it there.
///
/// Transposing the packed words gives a set for each bit of a letter, and a letter's set is an
/// intersection of those. That is several times faster than adding the words one by one.
#[inline(always)]
pub(super) fn sort_by_letter(
    words: &[WordId],
    packed: &[u32],
    alphabet: usize,
    having: &mut [ByLetter],
) {
    let mut matrices = [[0_u32; BLOCK / 32]; 32];
    for (matrix, words) in (0..BLOCK / 32).zip(words.chunks(32)) {
        for (row, &word) in matrices.iter_mut().zip(words) {
            row[matrix] = packed[word as usize];
        }
    }
    let mut bits = [Block::default(); 32];
    for (block, row) in bits.iter_mut().zip(&matrices) {
        for part in 0..BLOCK / 64 {
            block.0[part] = u64::from(row[2 * part]) | u64::from(row[2 * part + 1]) << 32;
        }
    }
    exchange::<16>(&mut bits);
    exchange::<8>(&mut bits);
    exchange::<4>(&mut bits);
    exchange::<2>(&mut bits);
    exchange::<1>(&mut bits);
    for (by_letter, planes) in having.iter_mut().zip(bits.chunks_exact(LETTER_BITS)) {
        let spell = |set: Block, planes: &[Block], value: usize| {
            let having = |set: Block, bit: usize| {
                set.zip(planes[bit], |a, b| a & (b ^ (value as u64 >> bit & 1).wrapping_sub(1)))
            };
            having(having(having(set, 0), 1), 2)
        };
        for (high, eight) in by_letter.chunks_exact_mut(8).enumerate().take(alphabet.div_ceil(8)) {
            let high = spell(bits[31], &planes[3..], high);
            for (low, set) in eight.iter_mut().enumerate() {
                *set = spell(high, planes, low);
            }
        }
    }
}

/// One stage in transposing eight 32×32 matrices of bits: swaps the off-diagonal squares of a size.
#[inline(always)]
fn exchange<const SIZE: usize>(rows: &mut [Block; 32]) {
    let low_columns = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..16 {
        let row = pair / SIZE * 2 * SIZE + pair % SIZE;
        let differing =
            rows[row].zip(rows[row + SIZE], |upper, lower| (upper >> SIZE ^ lower) & low_columns);
        rows[row] = rows[row].zip(differing, |upper, differing| upper ^ differing << SIZE);
        rows[row + SIZE] = rows[row + SIZE].zip(differing, |lower, differing| lower ^ differing);
    }
}

/// The words that have any of these letters.
#[inline(always)]
pub(super) fn union(having: &ByLetter, mut letters: u64) -> Block {
    let mut words = Block::default();
    // Going past the last letter picks the empty set, and is cheaper than a mispredicted jump.
    loop {
        for _ in 0..5 {
            words = words.or(having[letters.trailing_zeros() as usize]);
            letters &= letters.wrapping_sub(1);
        }
        if letters == 0 {
            return words;
        }
    }
}

/// Writes the positions of the members of `blocks` to the start of `room`, and returns them.
#[inline(always)]
pub(super) fn positions<'a>(blocks: &[Block], room: &'a mut Vec<u32>) -> &'a [u32] {
    const STRIDE: usize = 6;
    if room.len() < blocks.len() * BLOCK + STRIDE {
        room.resize(blocks.len() * BLOCK + STRIDE, 0);
    }
    let mut length = 0;
    for (first, blocks) in (0..).step_by(64 * 64).zip(blocks.chunks(64 * 64 / BLOCK)) {
        let mut occupied = 0;
        for (index, block) in blocks.iter().enumerate() {
            let parts =
                block.0.iter().rev().fold(0, |parts, &part| parts << 1 | u64::from(part != 0));
            occupied |= parts << (index * block.0.len());
        }
        for part in members(occupied) {
            let mut set = blocks[part / (BLOCK / 64)].0[part % (BLOCK / 64)];
            let end = length + set.count_ones() as usize;
            // Writing too many, to be overwritten, is cheaper than a mispredicted jump.
            while length < end {
                for position in &mut room[length..length + STRIDE] {
                    *position = first + 64 * part as u32 + set.trailing_zeros();
                    set &= set.wrapping_sub(1);
                }
                length += STRIDE;
            }
            length = end;
        }
    }
    &room[..length]
}

#[cfg(test)]
mod tests {
    use super::*;
    use munchhausen_core::run::Rng;

    #[test]
    fn lists_the_members_of_sparse_dense_and_long_sets() {
        let (mut rng, mut room) = (Rng::new(0, 0), Vec::new());
        for (blocks, one_in) in [(1, 1), (3, 5), (16, 300), (17, 1), (40, 20)] {
            let expected: Vec<_> = (0..blocks * BLOCK).filter(|_| rng.below(one_in) == 0).collect();
            let mut set = vec![Block::default(); blocks];
            for member in &expected {
                set[member / BLOCK].0[member % BLOCK / 64] |= 1 << (member % 64);
            }
            assert!(positions(&set, &mut room).iter().map(|&at| at as usize).eq(expected));
        }
    }
}
