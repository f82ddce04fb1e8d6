//! A good position to start from: move one piece at a time, or exchange two, and accept a loss
//! less and less often. It proves nothing, but a better start lets the search cut more, and it is
//! what remains after giving up.

use munchhausen_core::Run;
use munchhausen_core::sort::ThinSort;

use super::super::Task;
use super::super::rules::{Kind, Position};
use super::table::Table;

const STEPS_PER_PAIR: usize = 200;
/// At the start, the chance of accepting the loss of one move.
const FIRST_RISK: f64 = 0.6;

/// The pieces must fit on the board.
pub(super) fn position(task: &Task, run: &Run) -> Position {
    let (mut table, mut rng) = (Table::new(task), run.rng(0));
    let mut kinds = task.kinds();
    // Only the bishops are choosy, and the first square's colour is never the scarcer.
    kinds.thin_sort_by_key(|&kind| kind != Kind::Bishop);
    for kind in kinds {
        let spot = table.spots.iter().find(|&&spot| table.allows(spot, kind));
        table.put(*spot.expect("the pieces fit"), kind);
    }
    let (pieces, mut score) = (table.placed.len(), table.score());
    let mut best = (score, table.position());
    let steps = STEPS_PER_PAIR * pieces * pieces;
    for step in 0..steps {
        if run.poll_task("annealing", step as u64, Some(steps as u64)).is_err() {
            break;
        }
        let from = table.placed[rng.below(pieces)].0;
        let to = table.spots[rng.below(table.spots.len())];
        let is_lawful = exchange(&mut table, from, to);
        let (next, risk) = (table.score(), FIRST_RISK * (steps - step) as f64 / steps as f64);
        if is_lawful && (next..score).all(|_| rng.fraction() < risk) {
            score = next;
        } else {
            exchange(&mut table, from, to);
        }
        if score > best.0 {
            best = (score, table.position());
        }
    }
    best.1
}

/// Exchanges what stands on two spots, and tells whether the bishops still obey their rule.
fn exchange(table: &mut Table<'_>, one: usize, other: usize) -> bool {
    let lifted = [one, other].map(|spot| {
        let index = table.placed.iter().position(|piece| piece.0 == spot)?;
        Some(table.lift(index).1)
    });
    let mut is_lawful = true;
    for (kind, spot) in lifted.into_iter().zip([other, one]) {
        if let Some(kind) = kind {
            is_lawful &= table.allows(spot, kind);
            table.put(spot, kind);
        }
    }
    is_lawful
}
