//! Sets of small numbers, as the bits of one word or of `W`.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    (0..set.count_ones()).map(move |_| {
        let member = set.trailing_zeros() as usize % 64;
        set &= set - 1;
        member
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);
    pub const LAST: i32 = 64 * W as i32 - 1;

    /// The set of `number` if `present`, or else the empty set, without a branch.
    #[inline(always)]
    pub fn one_if(present: bool, number: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[if W == 1 { 0 } else { number / 64 }] = u64::from(present) << (number % 64);
        bits
    }

    #[inline(always)]
    pub fn one(number: usize) -> Self {
        Self::one_if(true, number)
    }

    #[inline(always)]
    pub fn of_word(word: u64) -> Self {
        Self(std::array::from_fn(|at| if at == 0 { word } else { 0 }))
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn least(mut self) -> Option<usize> {
        self.next()
    }

    /// Removes the least number of a set that has one, with no branch in a set of one word.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        let index = self.0[..W - 1].iter().take_while(|&&word| word == 0).count();
        let word = self.0[index];
        self.0[index] &= word.wrapping_sub(1);
        64 * index + word.trailing_zeros() as usize
    }

    /// False for any number outside the set's range.
    #[inline(always)]
    pub fn has(&self, number: i32) -> bool {
        let word = self.0[number as usize / 64 % W];
        ((number as u32) < 64 * W as u32) & (word >> (number & 63) & 1 == 1)
    }

    /// A number outside the set's range flips some other.
    #[inline(always)]
    pub fn flip(&mut self, number: i32) {
        self.0[number as usize / 64 % W] ^= 1 << (number & 63);
    }

    /// Keeps each n for which `other` has n + `offset`.
    #[inline(always)]
    pub fn keep(&mut self, other: &Self, offset: i32) {
        let word = |at: i32| {
            let inside = u64::from((at as u32) < W as u32).wrapping_neg();
            u128::from(other.0[at as usize % W] & inside)
        };
        for (index, own) in self.0.iter_mut().enumerate() {
            let at = index as i32 + (offset >> 6);
            *own &= ((word(at + 1) << 64 | word(at)) >> (offset & 63)) as u64;
        }
    }

    /// The set of `map[n]` for each n.
    pub fn image(self, map: &[usize]) -> Self {
        self.map(|number| map[number]).collect()
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::NONE, |bits, number| bits | Self::one(number))
    }
}

/// Takes the numbers out, least first.
impl<const W: usize> Iterator for Bits<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[at].trailing_zeros() as usize;
        self.0[at] &= self.0[at] - 1;
        Some(at * 64 + bit)
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    };
}
word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(std::array::from_fn(|at| !self.0[at]))
    }
}
