//! The search's inner loop: the positions one move away.

use multiversion::multiversion;
use munchhausen_core::bits::Bits;
use munchhausen_core::search::breadth::Space;

use super::super::super::Metric;
use super::{Key, KindTable, Place, Tray};

impl<const W: usize> Place<W> {
    /// Whether a piece here can take a step.
    #[inline(always)]
    fn is_mobile(&self, covered: Bits<W>) -> bool {
        self.edges.iter().fold(false, |any, edge| any | !edge.meets(covered))
    }
}

impl<const W: usize, const K: usize> Tray<'_, W, K> {
    /// The places to which one move can take the piece at `from`, while pieces cover `covered`.
    #[inline(always)]
    pub(in super::super) fn moves(
        &self,
        kind: &KindTable<W, K>,
        from: usize,
        covered: Bits<W>,
    ) -> Bits<W> {
        self.moves_among(&kind.places, from, covered)
    }

    #[inline(always)]
    fn moves_among(&self, places: &[Place<W>], from: usize, covered: Bits<W>) -> Bits<W> {
        let obstacles = covered ^ places[from].cells;
        let steps = |at: usize| {
            let Place { edges, next, .. } = &places[at];
            let step = |way: usize| Bits::one_if(!edges[way].meets(obstacles), next[way].into());
            step(0) | step(1) | step(2) | step(3)
        };
        let mut reached = Bits::one(from);
        match self.plan.board.metric {
            Metric::Step => reached |= steps(from),
            Metric::Straight => {
                for way in 0..4 {
                    let mut at = from;
                    while let Place { edges, next, .. } = &places[at]
                        && usize::from(next[way]) != at
                        && !edges[way].meets(obstacles)
                    {
                        at = next[way].into();
                        reached |= Bits::one(at);
                    }
                }
            }
            Metric::Piece => {
                let mut unexplored = steps(from) & !reached;
                reached |= unexplored;
                while let Some(at) = unexplored.next() {
                    let new = steps(at) & !reached;
                    reached |= new;
                    unexplored |= new;
                }
            }
        }
        reached ^ Bits::one(from)
    }

    /// Where keys are sets, nothing is unpacked, and a move flips two bits.
    #[inline(always)]
    fn expand_sets(&self, keys: &[Key<K>], reached: &mut Vec<Key<K>>) {
        let image_of = |at: usize| 1_u64 << self.places[at].image;
        for key in keys {
            let (mut covered, mut image, mut mobile) = (Bits::NONE, 0, Bits::<W>::NONE);
            for at in Bits::<W>::of_word(key[0]) {
                covered |= self.places[at].cells;
                image |= image_of(at);
            }
            for at in Bits::<W>::of_word(key[0]) {
                mobile |= Bits::one_if(self.places[at].is_mobile(covered), at);
            }
            for from in mobile {
                let (staying, images) = (key[0] ^ 1 << from, image ^ image_of(from));
                for to in self.moves_among(&self.places, from, covered) {
                    reached.push([(staying | 1 << to).min(images | image_of(to)); K]);
                }
            }
        }
    }

    #[inline(always)]
    fn expand_with<const MIRROR: bool>(&self, keys: &[Key<K>], reached: &mut Vec<Key<K>>) {
        let Some(table) = self.kinds.first() else { return };
        let mut pieces = vec![(0, 0, &table.places[0]); self.plan.packing.slots.len()];
        let mut sets = vec![(Bits::NONE, Bits::NONE); self.kinds.len()];
        for key in keys {
            let (mut covered, mut image_key) = (Bits::NONE, [0; K]);
            let mut unfilled = pieces.iter_mut();
            for (kind, (table, sets)) in self.kinds.iter().zip(&mut sets).enumerate() {
                let (mut filled, mut images) = (Bits::NONE, Bits::NONE);
                for (slot, piece) in table.slots.iter().zip(&mut unfilled) {
                    let at = self.plan.packing.place(key, slot);
                    let place = &table.places[at];
                    *piece = (kind as u16, at as u16, place);
                    covered |= place.cells;
                    filled |= Bits::one(at);
                    images |= Bits::one(place.image.into());
                }
                *sets = (filled, images);
                if MIRROR {
                    image_key = self.repack(image_key, &self.kinds[table.image], images);
                }
            }
            // Most pieces are stuck. Dropping them without a branch spares the mispredictions.
            let mut mobile = 0;
            for number in 0..pieces.len() {
                let piece @ (_, _, place) = pieces[number];
                pieces[mobile] = piece;
                mobile += usize::from(place.is_mobile(covered));
            }
            for &(kind, from, _) in &pieces[..mobile] {
                let (kind, from) = (usize::from(kind), usize::from(from));
                let (table, (filled, images)) = (&self.kinds[kind], sets[kind]);
                let image_of = |at: usize| Bits::one(table.places[at].image.into());
                let staying = filled ^ Bits::one(from);
                for to in self.moves(table, from, covered) {
                    let mut next = self.repack(*key, table, staying | Bits::one(to));
                    if MIRROR {
                        let places = images ^ image_of(from) ^ image_of(to);
                        next = next.min(self.repack(image_key, &self.kinds[table.image], places));
                    }
                    reached.push(next);
                }
            }
        }
    }
}

impl<const W: usize, const K: usize> Space for Tray<'_, W, K> {
    type State = Key<K>;
    const REVERSIBLE: bool = true;

    fn most_moves(&self) -> usize {
        self.kinds.iter().map(|kind| kind.slots.len() * kind.places.len()).sum()
    }

    fn expand(&self, keys: &[Key<K>], reach: impl FnMut(Key<K>)) {
        neighbours(self, keys).into_iter().for_each(reach);
    }
}

/// Returns a list, since a copy for each caller's closure and each processor would slow the build.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn neighbours<const W: usize, const K: usize>(
    tray: &Tray<'_, W, K>,
    keys: &[Key<K>],
) -> Vec<Key<K>> {
    let mut reached = Vec::with_capacity(8 * keys.len());
    match tray.plan.mirror {
        _ if K == 1 && tray.plan.packing.has_sets() => tray.expand_sets(keys, &mut reached),
        Some(_) => tray.expand_with::<true>(keys, &mut reached),
        None => tray.expand_with::<false>(keys, &mut reached),
    }
    reached
}
