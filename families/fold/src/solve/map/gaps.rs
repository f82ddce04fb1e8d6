//! Sets of gaps in a pile, as the bits of one integer. Gap `g` lies just under the cell at `g`.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

pub(super) trait Gaps:
    Copy
    + Eq
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    /// One byte for each cell of the largest map that this type can hold.
    type Bytes: Copy + Send + Sync + AsRef<[u8]> + AsMut<[u8]>;
    const ZEROS: Self::Bytes;

    fn only(gap: u32) -> Self;
    /// The gaps before this one.
    fn before(gap: u32) -> Self;
    fn len(self) -> u32;
    fn first(self) -> u32;
    fn last(self) -> u32;
    fn without_first(self) -> Self;
    /// Every gap if the set holds this one, else none.
    fn holds(self, gap: u32) -> Self;
    /// Every gap if the set holds any, else none.
    fn any(self) -> Self;
    fn bit(self, gap: u32) -> u32;
    /// The set after a cell has cut this gap in two.
    fn split(self, gap: u32) -> Self;
    /// The same ring of gaps, numbered from this one.
    fn turned_to(self, gap: u32) -> Self;

    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let gap = (self != Self::NONE).then(|| self.first())?;
            self = self.without_first();
            Some(gap)
        })
    }
}

macro_rules! gaps {
    ($($type:ty),*) => {$(
        impl Gaps for $type {
            const NONE: Self = 0;
            type Bytes = [u8; Self::BITS as usize];
            const ZEROS: Self::Bytes = [0; Self::BITS as usize];

            #[inline(always)]
            fn only(gap: u32) -> Self {
                1 << gap
            }
            #[inline(always)]
            fn before(gap: u32) -> Self {
                (1 << gap) - 1
            }
            #[inline(always)]
            fn len(self) -> u32 {
                self.count_ones()
            }
            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn last(self) -> u32 {
                (self | 1).ilog2()
            }
            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
            #[inline(always)]
            fn holds(self, gap: u32) -> Self {
                (self >> gap & 1).wrapping_neg()
            }
            #[inline(always)]
            fn any(self) -> Self {
                Self::from(self != 0).wrapping_neg()
            }
            #[inline(always)]
            fn bit(self, gap: u32) -> u32 {
                (self >> gap & 1) as u32
            }
            #[inline(always)]
            fn split(self, gap: u32) -> Self {
                let kept = Self::before(gap) << 1 | 1;
                self & kept | self << 1 & !kept
            }
            #[inline(always)]
            fn turned_to(self, gap: u32) -> Self {
                self.rotate_right(gap)
            }
        }
    )*};
}
gaps!(u32, u64, u128);
