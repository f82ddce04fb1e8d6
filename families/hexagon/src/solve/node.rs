//! What the exhaustive search keeps of a partly filled board.

use munchhausen_core::bits::Bits;

/// The unused numbers, and their mirror image.
#[derive(Clone, Copy)]
pub(super) struct Pool<const WORDS: usize> {
    pub up: Bits<WORDS>,
    pub down: Bits<WORDS>,
}

impl<const WORDS: usize> Pool<WORDS> {
    pub fn of(numbers: &[i32]) -> Self {
        let mut pool = Self { up: Bits::NONE, down: Bits::NONE };
        for &number in numbers {
            pool.take(number);
        }
        pool
    }

    /// Tells whether the number was there. If it was not, the pool is spoilt.
    #[inline(always)]
    pub fn take(&mut self, number: i32) -> bool {
        let was_there = self.up.has(number);
        self.up.flip(number);
        self.down.flip(Bits::<WORDS>::LAST.wrapping_sub(number));
        was_there
    }
}

/// A filling in which every row has its sum, and the numbers that its settled blanks leave.
#[derive(Clone, Copy)]
pub(super) struct Node<const WORDS: usize, const BLANKS: usize> {
    pub numbers: [i32; BLANKS],
    pub pool: Pool<WORDS>,
}
