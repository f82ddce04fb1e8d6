//! Builds every folding, one cell at a time, for lists and pictures.
//!
//! Taking cells out of a folding leaves a folding, so each is reached exactly once by sliding the
//! cells into the pile in turn, wherever the new creases cross no earlier one. The time is about
//! proportional to the count, and the memory is one pile.

use std::ops::ControlFlow;

use munchhausen_core::sort::ThinSort;

use super::api::Kind;
use super::paper::{Crease, Paper};

/// What the enumeration reports as it goes.
pub(super) enum Seen<'a> {
    /// The cells' numbers, from 1, from the top of the pile down.
    Folding(&'a [u32]),
    /// Some thousands of piles were tried: a moment to look at the clock.
    Effort,
}

const PILES_PER_EFFORT: u32 = 4096;

/// Visits the foldings of one kind in a fixed order. Of those that count as the same, it visits
/// the first in dictionary order.
pub(super) fn foldings<B>(
    sheet: &Paper,
    kind: Kind,
    visit: impl FnMut(Seen<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let cells = sheet.cells;
    let mut sequence: Vec<usize> = (0..cells).collect();
    if kind == Kind::Symmetric {
        // From the middle outwards, so that each stamp is followed by its mirror image.
        sequence.thin_sort_by_key(|&cell| cell.abs_diff(cells - 1 - cell));
    }
    let turn = |cell| sequence.iter().position(|&other| other == cell);
    let last_turn = |crease: &Crease| crease.cells.map(turn).into_iter().max().flatten();
    let mut turns: Vec<Turn> = Vec::new();
    for (index, &cell) in sequence.iter().enumerate() {
        let mut rivals = Vec::new();
        for new in sheet.creases.iter().filter(|crease| last_turn(crease) == Some(index)) {
            let neighbour = new.cells[0] + new.cells[1] - cell;
            let older = sheet
                .creases
                .iter()
                .filter(|old| old.edge == new.edge && last_turn(old) < Some(index));
            rivals.extend(older.map(|old| (neighbour, old.cells)));
        }
        turns.push(Turn { cell, rivals });
    }
    Walk { kind, pile: Vec::new(), levels: vec![0; cells], tried: 0, visit }.lay(&turns)
}

struct Turn {
    cell: usize,
    /// For each crease that the cell brings and each older one on its edge: the other cell of the
    /// new crease, and the cells of the old.
    rivals: Vec<(usize, [usize; 2])>,
}

struct Walk<V> {
    kind: Kind,
    pile: Vec<u32>,
    levels: Vec<usize>,
    tried: u32,
    visit: V,
}

impl<B, V: FnMut(Seen<'_>) -> ControlFlow<B>> Walk<V> {
    fn lay(&mut self, turns: &[Turn]) -> ControlFlow<B> {
        self.tried = (self.tried + 1) % PILES_PER_EFFORT;
        if self.tried == 0 {
            (self.visit)(Seen::Effort)?;
        }
        let Some((turn, later)) = turns.split_first() else {
            if is_first_of_its_like(&self.pile, self.kind) {
                (self.visit)(Seen::Folding(&self.pile))?;
            }
            return ControlFlow::Continue(());
        };
        let mut free = self.free_levels(turn);
        while let Some(level) = free.checked_ilog2() {
            free ^= 1 << level;
            self.pile.insert(level as usize, turn.cell as u32 + 1);
            if self.keeps_its_kind(level as usize, later.len()) {
                self.lay(later)?;
            }
            self.pile.remove(level as usize);
        }
        ControlFlow::Continue(())
    }

    /// The levels at which the cell crosses nothing, as the bits of a number.
    fn free_levels(&mut self, turn: &Turn) -> u128 {
        for (level, &number) in self.pile.iter().enumerate() {
            self.levels[number as usize - 1] = level;
        }
        let down_to = |level: usize| u128::MAX >> (127 - level);
        let mut free = down_to(self.pile.len());
        for &(neighbour, [one, other]) in &turn.rivals {
            // Both ends of the new crease must be inside the old one, or both outside.
            let inside = down_to(self.levels[one]) ^ down_to(self.levels[other]);
            free &= if inside >> self.levels[neighbour] & 1 == 1 { inside } else { !inside };
        }
        free
    }

    /// Whether the pile can still be of the kind wanted, now that a cell is at `level`.
    fn keeps_its_kind(&self, level: usize, cells_left: usize) -> bool {
        match self.kind {
            Kind::SemiMeanders | Kind::Meanders => self.pile[0] == 1,
            Kind::Symmetric if cells_left.is_multiple_of(2) => {
                let mirror = self.pile[self.pile.len() - 1 - level];
                self.pile[level] + mirror == self.levels.len() as u32 + 1
            }
            _ => true,
        }
    }
}

/// Whether no other way to read the same strip gives an earlier order.
pub(super) fn is_first_of_its_like(pile: &[u32], kind: Kind) -> bool {
    let upright = || pile.iter().copied();
    let renumbered = || upright().map(|number| pile.len() as u32 + 1 - number);
    match kind {
        Kind::Blank => {
            upright().le(upright().rev())
                && upright().le(renumbered())
                && upright().le(renumbered().rev())
        }
        // Stamp 1 lies with its print up. So does the last if the number is odd; if it is even,
        // the pile must be turned over before the last can be called 1.
        Kind::OneSided if pile.len().is_multiple_of(2) => upright().le(renumbered().rev()),
        Kind::OneSided => upright().le(renumbered()),
        _ => true,
    }
}
