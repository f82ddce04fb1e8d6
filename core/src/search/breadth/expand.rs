//! One step of the search: expand the frontier into buckets, then keep what is new.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashSet;

use super::layer::{Layer, bytes_of, shard_of};
use super::{Space, State};
use crate::run::{Reservation, Run, Stop, lock, parallel};

/// A thread takes at most this many states at once, and fewer if they have very many moves.
const LONGEST_CHUNK: usize = 128;
const MOST_MOVES_PER_CHUNK: usize = 1 << 16;
/// A round of expanding ends with this many bytes in the buckets, or with twice the frontier.
/// Each round builds the hash sets anew, so fewer rounds are faster and take more memory.
const LEAST_BYTES_PER_ROUND: usize = if cfg!(test) { 1 << 9 } else { 1 << 23 };

/// The bits of so many slots take as much memory as a few states in a hash set.
const SLOTS_PER_STATE: usize = 512;

/// What one thread has reached in this round, by shard. Its memory serves layer after layer.
struct Buckets<T> {
    by_shard: Vec<Vec<T>>,
    room: Reservation,
}

pub(super) struct Expander<T> {
    buckets: Vec<Buckets<T>>,
    /// Where moves are one-way, every state met; otherwise the set for a layer of one shard.
    seen: FxHashSet<T>,
    /// In its place, a bit for each slot.
    marks: Vec<u64>,
    seen_room: Reservation,
}

impl<T> Default for Expander<T> {
    fn default() -> Self {
        let (buckets, seen, marks, seen_room) = Default::default();
        Self { buckets, seen, marks, seen_room }
    }
}

impl<T: State> Expander<T> {
    /// The states one move from `frontier` that are in no earlier layer, sharded as it is.
    pub(super) fn next_layer<S: Space<State = T>>(
        &mut self,
        space: &S,
        previous: Option<&Layer<T>>,
        frontier: &Layer<T>,
        run: &Run,
    ) -> Result<Layer<T>, Stop> {
        let chunk = (MOST_MOVES_PER_CHUNK / space.most_moves().max(1)).clamp(1, LONGEST_CHUNK);
        let chunks: Vec<&[T]> = frontier.shards.iter().flat_map(|s| s.chunks(chunk)).collect();
        let next = match frontier.shards.len() {
            1 => vec![self.on_one_thread(space, previous, frontier, &chunks, run)?],
            _ => self.on_all_threads(space, previous, frontier, &chunks, run)?,
        };
        Layer::new(next, run)
    }

    fn on_one_thread<S: Space<State = T>>(
        &mut self,
        space: &S,
        previous: Option<&Layer<T>>,
        frontier: &Layer<T>,
        chunks: &[&[T]],
        run: &Run,
    ) -> Result<Vec<T>, Stop> {
        if S::REVERSIBLE {
            self.seen.clear();
            self.seen.extend(previous.into_iter().flat_map(Layer::iter));
        }
        if S::REVERSIBLE || previous.is_none() {
            self.seen.extend(frontier.iter());
        }
        if let Some(slots) = space
            .slots()
            .filter(|slots| !S::REVERSIBLE && slots / SLOTS_PER_STATE < self.seen.len())
        {
            let room = run.reserve(slots as u64 / 8)?;
            self.marks = vec![0; slots.div_ceil(64)];
            std::mem::take(&mut self.seen)
                .iter()
                .for_each(|state| _ = self.mark(space.slot(state)));
            self.seen_room = room;
        }
        let (mut reached, mut next) = (Vec::new(), Vec::new());
        for chunk in chunks {
            run.check()?;
            space.expand(chunk, |state| reached.push(state));
            let most = self.seen.len() + reached.len();
            self.seen_room.grow_to(set_bytes::<T>(most) + bytes_of::<T>(next.len()), run)?;
            match self.marks.is_empty() {
                true => next.extend(reached.drain(..).filter(|state| self.seen.insert(*state))),
                false => {
                    next.extend(reached.drain(..).filter(|state| self.mark(space.slot(state))))
                }
            }
        }
        next.shrink_to_fit();
        Ok(next)
    }

    /// Whether it is new.
    #[inline]
    fn mark(&mut self, slot: usize) -> bool {
        let (word, bit) = (&mut self.marks[slot / 64], 1 << (slot % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    fn on_all_threads<S: Space<State = T>>(
        &mut self,
        space: &S,
        previous: Option<&Layer<T>>,
        frontier: &Layer<T>,
        chunks: &[&[T]],
        run: &Run,
    ) -> Result<Vec<Vec<T>>, Stop> {
        let (shards, threads) = (frontier.shards.len(), rayon::current_num_threads());
        if self.buckets.first().is_none_or(|buckets| buckets.by_shard.len() != shards) {
            let empty =
                |_| Buckets { by_shard: vec![Vec::new(); shards], room: Reservation::default() };
            self.buckets = (0..threads).map(empty).collect();
        }
        let mut next = vec![Vec::new(); shards];
        let mut next_room = Vec::new();
        let mut found = 0;
        let taken = AtomicUsize::new(0);
        while taken.load(Ordering::Relaxed) < chunks.len() {
            let round = (LEAST_BYTES_PER_ROUND / size_of::<T>()).max(2 * frontier.len().max(found));
            let take = || chunks.get(taken.fetch_add(1, Ordering::Relaxed)).copied();
            let fill =
                |buckets: &mut Buckets<T>| buckets.fill(space, take, round.div_ceil(threads), run);
            parallel::map(&mut self.buckets, fill).into_iter().collect::<Result<(), Stop>>()?;
            let scratches = Vec::from_iter((0..threads).map(|_| Mutex::new(Scratch::default())));
            let keep_new = |(at, next): (usize, &mut Vec<T>)| {
                run.check()?;
                let old =
                    [previous.map_or(&[][..], |layer| &layer.shards[at]), &frontier.shards[at]];
                let reached = self.buckets.iter().map(|buckets| buckets.by_shard[at].as_slice());
                lock(&scratches[rayon::current_thread_index().unwrap_or(0)])
                    .keep_new(old, reached, next, run)
            };
            let held = parallel::map(next.iter_mut().enumerate(), keep_new).into_iter();
            next_room.push(held.collect::<Result<Vec<Reservation>, Stop>>()?);
            found = next.iter().map(Vec::len).sum();
        }
        Ok(next)
    }
}

impl<T: State> Buckets<T> {
    /// Empties the buckets, then expands chunks until none is left or `quota` states are in.
    fn fill<'a, S: Space<State = T>>(
        &mut self,
        space: &S,
        take: impl Fn() -> Option<&'a [T]>,
        quota: usize,
        run: &Run,
    ) -> Result<(), Stop>
    where
        T: 'a,
    {
        self.by_shard.iter_mut().for_each(Vec::clear);
        let shards = self.by_shard.len();
        let (mut reached, mut filled) = (Vec::new(), 0);
        while filled < quota
            && let Some(chunk) = take()
        {
            run.check()?;
            space.expand(chunk, |state| reached.push(state));
            filled += reached.len();
            self.room.grow_to(bytes_of::<T>(filled + filled / 4 + 32 * shards), run)?;
            for state in reached.drain(..) {
                let bucket = &mut self.by_shard[shard_of(&state, shards)];
                if bucket.len() == bucket.capacity() {
                    // Doubling would leave up to half of the largest buffer unused.
                    bucket.reserve_exact(bucket.len() / 4 + 32);
                }
                bucket.push(state);
            }
        }
        Ok(())
    }
}

/// About the most that a hash set of `len` states takes, just after it has doubled.
fn set_bytes<T>(len: usize) -> u64 {
    (bytes_of::<T>(len) + len as u64) * 7 / 3
}

struct Scratch<T> {
    seen: FxHashSet<T>,
    new: Vec<T>,
    room: Reservation,
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self { seen: FxHashSet::default(), new: Vec::new(), room: Reservation::default() }
    }
}

impl<T: State> Scratch<T> {
    /// Adds to `next` the states of `reached` that are in neither it nor `old`.
    fn keep_new<'a>(
        &mut self,
        old: [&[T]; 2],
        reached: impl Iterator<Item = &'a [T]>,
        next: &mut Vec<T>,
        run: &Run,
    ) -> Result<Reservation, Stop>
    where
        T: 'a,
    {
        self.seen.clear();
        self.new.clear();
        self.seen.reserve(old[0].len() + 2 * old[1].len());
        self.seen.extend(old.into_iter().flatten().chain(&*next));
        for bucket in reached {
            self.new.extend(bucket.iter().filter(|state| self.seen.insert(**state)));
            self.room
                .grow_to(set_bytes::<T>(self.seen.len()) + bytes_of::<T>(self.new.len()), run)?;
        }
        let memory = run.reserve(bytes_of::<T>(self.new.len()))?;
        next.reserve_exact(self.new.len());
        next.extend(&self.new);
        Ok(memory)
    }
}
