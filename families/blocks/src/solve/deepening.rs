//! Iterative deepening for roomy boards, where a few layers would already fill the memory.
//!
//! Each piece needs at least the moves that would take it, alone on the board, to a place where
//! it may end. A move serves one piece, so the sum of these debts is a lower bound, and the
//! first solution under a bound that rises by one is a shortest. The bound is sharp on an open
//! board and useless on a full one, so the search has a fixed budget and may come back empty.

use std::cmp::Reverse;

use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Run, Stop};
use rustc_hash::FxHashMap;

use super::super::rules::Cell;
use super::plan::Kind;
use super::tray::{Key, KindTable, Tray};

/// The most moves that a search looks at, and the most positions that it enters.
const MOST_MOVES: usize = 60_000_000;
const MOST_POSITIONS: usize = 200_000;
/// The debt of a place from which a piece can never get to where it may end.
const HOPELESS: usize = 1 << 20;

/// A move, and the debt that is left after it. The least debt is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Try {
    debt: Reverse<u32>,
    kind: u16,
    from: u16,
    to: u16,
}

struct Deepening<'a, const W: usize, const K: usize> {
    tray: &'a Tray<'a, W, K>,
    run: &'a Run,
    /// For each kind, the debt of each place.
    debts: Vec<Vec<usize>>,
    moves_seen: usize,
    positions_seen: usize,
}

/// The keys along a shortest solution from one of `starts`, if the budget finds one. No solution
/// has fewer than `at_least` moves.
pub(super) fn deepen<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    starts: &[Key<K>],
    at_least: usize,
    run: &Run,
) -> Result<Option<Vec<Key<K>>>, Stop> {
    let mut search =
        Deepening { tray, run, debts: debts(tray, run)?, moves_seen: 0, positions_seen: 0 };
    let least_debt = starts.iter().map(|start| search.debt(start)).min().unwrap_or(HOPELESS);
    for bound in least_debt.max(at_least)..HOPELESS {
        let found = search.within(starts, bound)?;
        if found.is_some() || search.is_spent() {
            return Ok(found);
        }
    }
    Ok(None)
}

fn debts<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    run: &Run,
) -> Result<Vec<Vec<usize>>, Stop> {
    let targets = tray.kinds.iter().flat_map(|kind| &kind.places).filter(|place| place.is_target);
    let spoken_for = targets.fold(tray.vacant, |cells, place| cells | place.cells);
    let board = tray.plan.board;
    let of_kind = |(kind, table): (&Kind, &KindTable<W, K>)| {
        run.check()?;
        let has_spares = kind.pieces.len() > kind.targets.len();
        let places = table.places.iter().zip(&kind.anchors);
        let ends =
            places.filter(|(at, _)| at.is_target || has_spares && !at.cells.meets(spoken_for));
        let ends: Vec<Cell> = ends.map(|(_, &anchor)| anchor).collect();
        let moves = board.moves_alone(&board.groups[kind.group].shape, &ends);
        let debt = |&anchor: &Cell| moves[usize::from(anchor)].map_or(HOPELESS, usize::from);
        Ok(kind.anchors.iter().map(debt).collect())
    };
    tray.plan.kinds.iter().zip(&tray.kinds).map(of_kind).collect()
}

impl<const W: usize, const K: usize> Deepening<'_, W, K> {
    fn debt(&self, key: &Key<K>) -> usize {
        self.tray.unpack(key).map(|(kind, place)| self.debts[kind][place]).sum()
    }

    fn is_spent(&self) -> bool {
        self.moves_seen > MOST_MOVES || self.positions_seen > MOST_POSITIONS
    }

    fn filled(&self, key: &Key<K>) -> Vec<Bits<W>> {
        let mut filled = vec![Bits::NONE; self.debts.len()];
        self.tray.unpack(key).for_each(|(kind, place)| filled[kind] |= Bits::one(place));
        filled
    }

    /// The moves from `key` that leave a debt of at most `allowed`, the most promising last.
    fn tries(&mut self, key: &Key<K>, allowed: usize) -> Vec<Try> {
        let (debt, covered) = (self.debt(key), self.tray.covered(&self.filled(key)));
        let mut tries = Vec::new();
        for (kind, from) in self.tray.unpack(key) {
            let debts = &self.debts[kind];
            let of_others = debt - debts[from];
            if of_others > allowed {
                continue;
            }
            for to in self.tray.moves(&self.tray.kinds[kind], from, covered) {
                self.moves_seen += 1;
                if of_others + debts[to] <= allowed {
                    let debt = Reverse((of_others + debts[to]) as u32);
                    tries.push(Try { debt, kind: kind as u16, from: from as u16, to: to as u16 });
                }
            }
        }
        tries.sort_unstable();
        tries
    }

    /// A solution of at most `bound` moves, unless there is none or the budget is spent.
    fn within(&mut self, starts: &[Key<K>], bound: usize) -> Result<Option<Vec<Key<K>>>, Stop> {
        let mut entered_at: FxHashMap<Key<K>, usize> = FxHashMap::default();
        let mut table_memory = Vec::new();
        let mut starts = starts.iter().copied();
        let mut path: Vec<(Key<K>, Vec<Try>, _)> = Vec::new();
        while !self.is_spent() {
            self.run.check()?;
            let key = match path.last_mut() {
                None => match starts.next() {
                    Some(start) => start,
                    None => break,
                },
                Some((key, tries, _)) => {
                    let Some(Try { kind, from, to, .. }) = tries.pop() else {
                        path.pop();
                        continue;
                    };
                    let mut filled = self.filled(key);
                    let places = &mut filled[usize::from(kind)];
                    *places = *places ^ Bits::one(from.into()) ^ Bits::one(to.into());
                    self.tray.pack(&filled)
                }
            };
            let depth = path.len();
            if self.tray.is_goal(&key) {
                let keys = path.iter().map(|step| step.0).chain([key]);
                return Ok(Some(keys.map(|key| self.tray.canonical(key)).collect()));
            }
            self.positions_seen += 1;
            if depth == bound || entered_at.get(&key).is_some_and(|&earlier| earlier <= depth) {
                continue;
            }
            if entered_at.len().is_multiple_of(1024) {
                table_memory
                    .push(self.run.reserve(3 * 1024 * size_of::<(Key<K>, usize)>() as u64)?);
            }
            entered_at.insert(key, depth);
            let tries = self.tries(&key, bound - depth - 1);
            let memory = self.run.reserve((tries.capacity() * size_of::<Try>()) as u64)?;
            path.push((key, tries, memory));
        }
        Ok(None)
    }
}
