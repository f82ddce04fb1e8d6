//! A layer: the states at one depth, cut into shards by hash.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::State;
use crate::run::{Reservation, Run, Stop, parallel};

/// Smaller layers are handled faster than a second thread can be woken.
const SMALLEST_SHARED: usize = if cfg!(test) { 8 } else { 600 };
/// Three shards of this size fit, as a hash set, in a core's own cache.
const STATES_PER_SHARD: usize = if cfg!(test) { 16 } else { 4096 };
const FEWEST_SHARED_SHARDS: usize = 8;
/// With more buckets than this, filling them misses the cache.
const MOST_SHARDS: usize = 1024;

pub struct Layer<T> {
    /// A power of two of them.
    pub(super) shards: Vec<Vec<T>>,
    len: usize,
    _memory: Reservation,
}

/// Uses the top bits of a hash, so doubling `shards` splits shard `i` into `2i` and `2i + 1`.
#[inline]
pub(super) fn shard_of<T: State>(state: &T, shards: usize) -> usize {
    // Mixed again, so that the states of one shard still spread over a hash set.
    let hash = FxBuildHasher.hash_one(state).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (((hash >> 32) * shards as u64) >> 32) as usize
}

pub(super) fn bytes_of<T>(count: usize) -> u64 {
    count as u64 * size_of::<T>() as u64
}

impl<T: State> Layer<T> {
    pub(super) fn new(shards: Vec<Vec<T>>, run: &Run) -> Result<Self, Stop> {
        let len = shards.iter().map(Vec::len).sum();
        let bytes = bytes_of::<T>(len) + bytes_of::<Vec<T>>(shards.len());
        Ok(Self { shards, len, _memory: run.reserve(bytes)? })
    }

    #[expect(clippy::len_without_is_empty, reason = "the search ends before an empty layer")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The states, in no fixed order.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.shards.iter().flatten()
    }

    /// `measure` of each shard, on all threads if there are several shards.
    fn each_shard<R: Send>(&self, measure: impl Fn(usize, &[T]) -> R + Sync) -> Vec<R> {
        match self.shards.as_slice() {
            [only] => vec![measure(0, only)],
            all => parallel::map(all.iter().enumerate(), |(at, shard)| measure(at, shard)),
        }
    }

    pub fn least(&self, wanted: impl Fn(&T) -> bool + Sync) -> Option<T> {
        let least_in = |_, shard: &[T]| shard.iter().copied().filter(&wanted).min();
        self.each_shard(least_in).into_iter().flatten().min()
    }

    pub fn count(&self, wanted: impl Fn(&T) -> bool + Sync) -> u64 {
        let count_in = |_, shard: &[T]| shard.iter().filter(|state| wanted(state)).count() as u64;
        self.each_shard(count_in).into_iter().sum()
    }

    /// The least state that is in both layers.
    pub fn least_shared(&self, other: &Self) -> Option<T> {
        let order = |layer: &Self| (layer.shards.len(), layer.len);
        let (coarse, fine) =
            if order(self) <= order(other) { (self, other) } else { (other, self) };
        let split = fine.shards.len() / coarse.shards.len();
        let least_in = |at: usize, shard: &[T]| {
            let members: FxHashSet<T> = shard.iter().copied().collect();
            let rivals = fine.shards[at * split..][..split].iter().flatten();
            rivals.copied().filter(|state| members.contains(state)).min()
        };
        coarse.each_shard(least_in).into_iter().flatten().min()
    }

    /// How many shards suit this layer. It keeps those it has unless they are well off.
    pub(super) fn fitting_shards(&self) -> usize {
        let ideal = |len: usize| match len {
            ..SMALLEST_SHARED => 1,
            _ => (len / STATES_PER_SHARD)
                .next_power_of_two()
                .clamp(FEWEST_SHARED_SHARDS, MOST_SHARDS),
        };
        self.shards.len().clamp(ideal(self.len), ideal(self.len.saturating_mul(2)))
    }

    pub(super) fn reshard(&mut self, count: usize, run: &Run) -> Result<(), Stop> {
        if count == self.shards.len() {
            return Ok(());
        }
        let _copy = run.reserve(bytes_of::<T>(self.len))?;
        let mut shards = vec![Vec::new(); count];
        for state in std::mem::take(&mut self.shards).into_iter().flatten() {
            shards[shard_of(&state, count)].push(state);
        }
        shards.iter_mut().for_each(Vec::shrink_to_fit);
        self.shards = shards;
        Ok(())
    }
}
