//! The hash by which stored work knows its puzzles.

use super::fingerprint::fingerprint;
use crate::Puzzle;
use crate::catalog::AnyFamily;
use crate::run::long::{Entry, Identity};

pub(super) fn hash(puzzles: &[Puzzle], is_table: bool) -> String {
    let hashes = Vec::from_iter(puzzles.iter().map(|puzzle| fingerprint(&puzzle.0.stored())));
    fingerprint(&(puzzles[0].family(), hashes, is_table))
}

/// The migration of stored work whose puzzle has a field that is no longer written, such as a word
/// list's `padded`: its hash becomes that of the puzzle as this release writes it.
pub(super) fn migrate(identity: &mut Identity, entries: &[Entry], family: &dyn AnyFamily) {
    if let [entry] = entries
        && identity.puzzles == fingerprint(&(family.name(), [fingerprint(&entry.puzzle)], false))
        && let Ok(puzzle) = family.load_puzzle(&entry.puzzle)
    {
        identity.puzzles = hash(&[puzzle], false);
    }
}
