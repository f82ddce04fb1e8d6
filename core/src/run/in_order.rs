//! Numbered results that come in any order, and leave in their own.

use std::collections::BTreeMap;

pub(crate) struct InOrder<T> {
    next: u64,
    waiting: BTreeMap<u64, T>,
}

impl<T> InOrder<T> {
    pub fn from(first: u64) -> Self {
        Self { next: first, waiting: BTreeMap::new() }
    }

    /// The first number that has not left.
    pub fn next(&self) -> u64 {
        self.next
    }

    pub fn insert(&mut self, number: u64, result: T) {
        self.waiting.insert(number, result);
    }

    /// The result whose turn it is, if it has come and is `ready`.
    pub fn pop_if(&mut self, ready: impl FnOnce(&T) -> bool) -> Option<T> {
        self.waiting.get(&self.next).filter(|result| ready(result))?;
        self.next += 1;
        self.waiting.remove(&(self.next - 1))
    }
}
