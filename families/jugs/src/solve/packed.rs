//! The contents of the vessels as bit fields in a few words, and the steps between such states.

use munchhausen_core::search::breadth::Space;

use super::super::rules::{Goal, Rules};

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub word: usize,
    shift: u32,
    mask: u64,
    capacity: u64,
}

pub(super) fn fields(rules: &Rules) -> Vec<Field> {
    let (mut word, mut used) = (0, 0);
    let field = |&capacity: &u64| {
        let bits = capacity.ilog2() + 1;
        if used + bits > u64::BITS {
            (word, used) = (word + 1, 0);
        }
        used += bits;
        Field { word, shift: used - bits, mask: (1 << bits) - 1, capacity }
    };
    rules.capacities.iter().map(field).collect()
}

impl Field {
    #[inline]
    pub fn held<const WORDS: usize>(&self, state: &Packed<WORDS>) -> u64 {
        state.0[self.word % WORDS] >> self.shift & self.mask
    }

    #[inline]
    fn plus<const WORDS: usize>(&self, amount: u64, mut state: Packed<WORDS>) -> Packed<WORDS> {
        state.0[self.word % WORDS] += amount << self.shift;
        state
    }

    #[inline]
    fn minus<const WORDS: usize>(&self, amount: u64, mut state: Packed<WORDS>) -> Packed<WORDS> {
        state.0[self.word % WORDS] -= amount << self.shift;
        state
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Packed<const WORDS: usize>([u64; WORDS]);

// An array is hashed as a length and bytes, which is slower than word by word.
impl<const WORDS: usize> std::hash::Hash for Packed<WORDS> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

pub(super) struct Vessels<'a, const WORDS: usize> {
    pub rules: &'a Rules,
    pub fields: Vec<Field>,
    /// `None` if they have too many states to number.
    faces: Option<Vec<Face>>,
}

/// The states in which one vessel is empty or full, by their numbers. Every step leads to one.
struct Face {
    first: usize,
    size: usize,
    /// What a unit in each other vessel adds to the number.
    strides: Vec<usize>,
}

fn faces(fields: &[Field]) -> Option<Vec<Face>> {
    // Slot 0 is for a start that lies on no face.
    let mut end = 1_usize;
    let face = |own: usize| {
        let (first, mut size, mut strides) = (end, 1_usize, vec![0; fields.len()]);
        for other in (0..fields.len()).filter(|&other| other != own) {
            strides[other] = size;
            size = size.checked_mul((fields[other].capacity + 1).try_into().ok()?)?;
        }
        end = end.checked_add(size.checked_mul(2)?)?;
        Some(Face { first, size, strides })
    };
    (0..fields.len()).map(face).collect()
}

impl<const WORDS: usize> Space for Vessels<'_, WORDS> {
    type State = Packed<WORDS>;
    const REVERSIBLE: bool = false;

    fn most_moves(&self) -> usize {
        self.fields.len() * (self.fields.len() + 1)
    }

    fn expand(&self, states: &[Self::State], mut reach: impl FnMut(Self::State)) {
        for state in states {
            for (from, source) in self.fields.iter().enumerate() {
                let held = source.held(state);
                if self.rules.tap && held < source.capacity {
                    reach(source.plus(source.capacity - held, *state));
                }
                if held == 0 {
                    continue;
                }
                if self.rules.drain {
                    reach(source.minus(held, *state));
                }
                for (to, target) in self.fields.iter().enumerate() {
                    let moved = held.min(target.capacity - target.held(state));
                    if moved > 0 && to != from {
                        reach(target.plus(moved, source.minus(moved, *state)));
                    }
                }
            }
        }
    }

    fn slots(&self) -> Option<usize> {
        self.faces.as_ref()?.last().map(|face| face.first + 2 * face.size)
    }

    #[inline]
    fn slot(&self, state: &Self::State) -> usize {
        let is_at_an_end = |(at, field): (usize, &Field)| {
            let held = field.held(state);
            u64::from((held == 0) | (held == field.capacity)) << at
        };
        let own =
            self.fields.iter().enumerate().map(is_at_an_end).sum::<u64>().trailing_zeros() as usize;
        let Some(face) = self.faces.as_ref().and_then(|faces| faces.get(own)) else { return 0 };
        let others = self
            .fields
            .iter()
            .zip(&face.strides)
            .map(|(field, stride)| field.held(state) as usize * stride);
        face.first
            + usize::from(self.fields[own].held(state) > 0) * face.size
            + others.sum::<usize>()
    }
}

impl<'a, const WORDS: usize> Vessels<'a, WORDS> {
    pub fn new(rules: &'a Rules, fields: Vec<Field>) -> Self {
        Self { rules, faces: faces(&fields), fields }
    }

    pub fn pack(&self, contents: &[u64]) -> Packed<WORDS> {
        let fields = self.fields.iter().zip(contents);
        fields.fold(Packed([0; WORDS]), |state, (field, &held)| field.plus(held, state))
    }

    pub fn unpack(&self, state: &Packed<WORDS>) -> Vec<u64> {
        self.fields.iter().map(|field| field.held(state)).collect()
    }

    pub fn is_goal(&self, state: &Packed<WORDS>) -> bool {
        let mut held = self.fields.iter().map(|field| field.held(state));
        match &self.rules.goal {
            Some(Goal::Amount(amount)) => held.any(|held| held == *amount),
            Some(Goal::Contents(contents)) => held.eq(contents.iter().copied()),
            Some(Goal::Equal) => {
                held.next().is_some_and(|first| first > 0 && held.all(|h| h == first))
            }
            None => false,
        }
    }
}
