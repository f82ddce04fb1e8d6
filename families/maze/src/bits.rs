//! A set of places, at one bit each.

#[derive(Clone, Debug)]
pub(super) struct Bits {
    /// Place `p` is bit `p % 8` of byte `p / 8`.
    pub bytes: Vec<u8>,
}

impl Bits {
    pub fn empty(places: u32) -> Self {
        Self { bytes: vec![0; places.div_ceil(8) as usize] }
    }

    /// False for any place past the end.
    #[inline]
    pub fn has(&self, place: u32) -> bool {
        self.bytes.get(place as usize / 8).is_some_and(|byte| byte >> (place % 8) & 1 == 1)
    }

    /// Whether the place is new to the set.
    #[inline]
    pub fn insert(&mut self, place: u32) -> bool {
        let is_new = !self.has(place);
        self.bytes[place as usize / 8] |= 1 << (place % 8);
        is_new
    }

    #[inline]
    pub fn remove(&mut self, place: u32) {
        self.bytes[place as usize / 8] &= !(1 << (place % 8));
    }

    pub fn count(&self) -> u32 {
        self.bytes.iter().map(|byte| byte.count_ones()).sum()
    }
}
