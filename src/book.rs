//! The named puzzles. [`Puzzle::from_words`](crate::Puzzle::from_words) takes an entry's family and
//! name, and [`Ask`](crate::Ask) takes the name in place of the first field.

pub use munchhausen_core::book::Entry;

/// Every entry, by family and then by name.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    crate::CATALOG.entries()
}
