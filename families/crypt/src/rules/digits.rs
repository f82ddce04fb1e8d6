//! Sets of digits.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of digits below 36, one bit each. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digits(u64);

impl Digits {
    pub const NONE: Self = Self(0);

    pub fn one(digit: u8) -> Self {
        Self(1 << digit)
    }

    pub const fn below(end: u8) -> Self {
        Self((1 << end) - 1)
    }

    pub fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn least(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub fn most(self) -> u8 {
        self.0.checked_ilog2().unwrap_or(0) as u8
    }

    pub fn without_least(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Whether there is a choice left.
    pub fn is_open(self) -> bool {
        !self.without_least().is_empty()
    }
}

impl Iterator for Digits {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        (self.0 != 0).then(|| {
            let digit = self.least();
            *self = self.without_least();
            digit
        })
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::one(digit))
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// How a digit is written: `0` to `9`, then `A` to `Z`.
pub fn figure(digit: u8) -> char {
    char::from_digit(digit.into(), 36).map_or('?', |figure| figure.to_ascii_uppercase())
}

/// The digit that `figure` stands for in `base`.
pub fn digit(figure: char, base: u8) -> Option<u8> {
    figure.to_digit(36).map(|digit| digit as u8).filter(|&digit| digit < base)
}
