//! From keys back to moves. A key forgets which like piece is which, and which way a mirror
//! faces; so each move is found again from the real position, as one that gives the next key.

use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Run, Stop};

use super::super::moves::Move;
use super::super::rules::{Cell, Position};
use super::tray::{Key, Tray};

/// A piece, by its number, and the anchor at which a move leaves it.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) piece: usize,
    pub(super) to: Cell,
}

impl<const W: usize, const K: usize> Tray<'_, W, K> {
    /// The moves from `position` to keys that are wanted, in a fixed order.
    pub(super) fn hops(&self, position: &[Cell], wanted: impl Fn(&Key<K>) -> bool) -> Vec<Hop> {
        let filled = self.filled(position);
        let (key, covered) = (self.pack(&filled), self.covered(&filled));
        let mut hops = Vec::new();
        for ((kind, table), places) in self.plan.kinds.iter().zip(&self.kinds).zip(filled) {
            for &piece in &kind.pieces {
                let from = kind.place_of(position[piece]);
                for to in self.moves(table, from, covered) {
                    let next = self.repack(key, table, places ^ Bits::one(from) ^ Bits::one(to));
                    if wanted(&self.canonical(next)) {
                        hops.push(Hop { piece, to: kind.anchors[to] });
                    }
                }
            }
        }
        hops
    }

    /// A hop in words, with the fewest turns.
    pub(super) fn spell(&self, position: &[Cell], Hop { piece, to }: Hop) -> Move {
        let board = self.plan.board;
        let name = board.pieces().nth(piece).map(|(name, _)| name);
        let spelt = name.and_then(|name| board.spell(position, &Move::bare(name), to));
        spelt.expect("the tray's moves obey the rules")
    }

    /// Takes `position` along a path of keys that begins with its own, and returns the moves.
    pub(super) fn walk(
        &self,
        position: &mut Position,
        path: &[Key<K>],
        run: &Run,
    ) -> Result<Vec<Move>, Stop> {
        let step = |next: &Key<K>| {
            run.check()?;
            let hop = self.hops(position, |key| key == next)[0];
            let spelt = self.spell(position, hop);
            position[hop.piece] = hop.to;
            Ok(spelt)
        };
        path[1..].iter().map(step).collect()
    }
}
