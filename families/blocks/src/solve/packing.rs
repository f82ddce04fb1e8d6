//! Packs a position into a few words, the same whichever of two like pieces is where.
//!
//! The places of a kind's pieces are sorted and cut into runs. A run `p < q < r` is stored as its
//! rank `C(p,1) + C(q,2) + C(r,3)`, which wastes less than a bit. So packing is a sum of table
//! entries, one a piece, and unpacking is one look-up a piece.
//!
//! On a small board a word has a bit for every place of every kind, and the key is just the set of
//! those that are filled. Sets and ranks sort alike, so the choice changes no answer.

use std::ops::Range;

use super::plan::Kind;

/// The most ranks of one run. Longer runs save bits and cost tables, so the first of these that
/// needs the fewest words is used.
const RANK_LIMITS: [u64; 3] = [1, 1 << 10, 1 << 16];

/// Tests have a lower limit, so that their small boards meet both forms of key.
const MOST_PLACES_IN_A_SET: usize = if cfg!(test) { 28 } else { 64 };

/// Where the `n`th piece of a kind is stored.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) kind: u16,
    word: u8,
    shift: u8,
    /// All ones, as wide as the run's rank.
    mask: u16,
    run_length: u16,
    /// In a set, how many places of the kind come before this piece's.
    first_place: u32,
    first_weight: u32,
}

impl Slot {
    #[inline(always)]
    fn word<const K: usize>(&self) -> usize {
        if K == 1 { 0 } else { self.word.into() }
    }
}

pub(super) struct Packing {
    pub(super) words: usize,
    /// One for each piece, kind by kind.
    pub(super) slots: Vec<Slot>,
    pub(super) slots_of_kind: Vec<Range<usize>>,
    /// If keys are sets, the bits of each kind's places; otherwise empty.
    sets: Vec<u64>,
    /// For each run, the places that each rank stands for.
    places: Vec<u16>,
    /// For each slot, what each place adds to its word.
    weights: Vec<u64>,
}

struct Field {
    kind: usize,
    run_length: usize,
    ranks: u64,
    word: usize,
    shift: u32,
}

impl Packing {
    pub(super) fn new(kinds: &[Kind], open_cells: usize) -> Self {
        let words = |fields: &Vec<Field>| fields.iter().map(|field| field.word + 1).max();
        let choices = RANK_LIMITS.map(|limit| fields(kinds, limit));
        let fields = choices.into_iter().min_by_key(words).unwrap_or_default();
        let mut packing = Self {
            words: words(&fields).unwrap_or(1),
            slots: Vec::new(),
            slots_of_kind: Vec::new(),
            sets: Vec::new(),
            places: Vec::new(),
            weights: Vec::new(),
        };
        let places: usize = kinds.iter().map(|kind| kind.anchors.len()).sum();
        if packing.words == 1 && open_cells <= 64 && places <= MOST_PLACES_IN_A_SET {
            kinds.iter().for_each(|kind| packing.add_set(kind));
            return packing;
        }
        for of_kind in fields.chunk_by(|one, other| one.kind == other.kind) {
            let first = packing.slots.len();
            of_kind.iter().for_each(|field| packing.add(field, kinds[field.kind].anchors.len()));
            packing.slots_of_kind.push(first..packing.slots.len());
        }
        packing
    }

    pub(super) fn has_sets(&self) -> bool {
        !self.sets.is_empty()
    }

    /// The word and the bits that hold a slot's run, or its set.
    pub(super) fn bits(&self, slot: &Slot) -> (usize, u64) {
        let set = self.sets.get(usize::from(slot.kind)).copied();
        (slot.word.into(), set.unwrap_or(u64::from(slot.mask) << slot.shift))
    }

    fn add_set(&mut self, kind: &Kind) {
        let (first_slot, shift) = (self.slots.len(), self.weights.len());
        self.slots.extend((0..kind.pieces.len() as u32).map(|nth| Slot {
            kind: self.sets.len() as u16,
            word: 0,
            shift: shift as u8,
            mask: 0,
            run_length: 0,
            first_place: nth,
            first_weight: shift as u32,
        }));
        self.slots_of_kind.push(first_slot..self.slots.len());
        self.weights.extend((shift..shift + kind.anchors.len()).map(|bit| 1_u64 << bit));
        self.sets.push(self.weights[shift..].iter().sum());
    }

    fn add(&mut self, field: &Field, places: usize) {
        for nth in 0..field.run_length {
            self.slots.push(Slot {
                kind: field.kind as u16,
                word: field.word as u8,
                shift: field.shift as u8,
                mask: ((1u32 << width(field.ranks)) - 1) as u16,
                run_length: field.run_length as u16,
                first_place: (self.places.len() + nth) as u32,
                first_weight: self.weights.len() as u32,
            });
            self.weights.extend((0..places).map(|place| choose(place, nth + 1) << field.shift));
        }
        let mut run: Vec<u16> = (0..field.run_length as u16).collect();
        for _ in 0..field.ranks {
            self.places.extend(&run);
            // The run of the next rank: raise the first place that can rise, reset those before.
            let rising = run.windows(2).take_while(|pair| pair[0] + 1 == pair[1]).count();
            run[rising] += 1;
            run[..rising].iter_mut().zip(0..).for_each(|(place, lowest)| *place = lowest);
        }
    }

    /// The place, among those of its kind, of the piece in `slot`.
    #[inline(always)]
    pub(super) fn place<const K: usize>(&self, key: &[u64; K], slot: &Slot) -> usize {
        if self.has_sets() {
            let set = (key[0] & self.sets[usize::from(slot.kind)]) >> slot.shift;
            let rest = (0..slot.first_place).fold(set, |rest, _| rest & (rest - 1));
            return rest.trailing_zeros() as usize;
        }
        let rank = usize::from((key[slot.word::<K>()] >> slot.shift) as u16 & slot.mask);
        self.places[slot.first_place as usize + rank * usize::from(slot.run_length)].into()
    }

    /// Stores `place` in a slot that is clear. A kind's places go into its slots in order.
    #[inline(always)]
    pub(super) fn store<const K: usize>(&self, key: &mut [u64; K], slot: &Slot, place: usize) {
        key[slot.word::<K>()] += self.weights[slot.first_weight as usize + place];
    }
}

/// Cuts each kind into the longest runs with at most `limit` ranks, and finds each a word.
fn fields(kinds: &[Kind], limit: u64) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut bits_used: Vec<u32> = Vec::new();
    for (number, kind) in kinds.iter().enumerate() {
        let mut left = kind.pieces.len();
        while left > 0 {
            let ranks_of = |length| choose(kind.anchors.len(), length);
            let run_length = (2..=left).rfind(|&length| ranks_of(length) <= limit).unwrap_or(1);
            let ranks = ranks_of(run_length);
            let has_room = |&used: &u32| used + width(ranks) <= u64::BITS;
            let word = bits_used.iter().position(has_room).unwrap_or(bits_used.len());
            bits_used.resize(bits_used.len().max(word + 1), 0);
            let shift = bits_used[word] % u64::BITS;
            fields.push(Field { kind: number, run_length, ranks, word, shift });
            bits_used[word] += width(ranks);
            left -= run_length;
        }
    }
    fields
}

fn width(ranks: u64) -> u32 {
    ranks.next_power_of_two().trailing_zeros()
}

/// The binomial coefficient, or some number above every rank limit if it is that large.
fn choose(from: usize, taken: usize) -> u64 {
    if taken > from {
        return 0;
    }
    let mut ways = 1;
    for done in 0..taken.min(from - taken) {
        ways = ways * (from - done) as u64 / (done + 1) as u64;
        if ways > u64::from(u32::MAX) {
            break;
        }
    }
    ways
}
