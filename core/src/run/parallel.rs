//! A parallel map whose use of rayon is compiled once, for work that comes in large pieces.

use std::sync::Mutex;

use rayon::prelude::*;

use super::lock;

pub fn map<I: Send, R: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> R + Sync,
) -> Vec<R> {
    let slots = Vec::from_iter(items.into_iter().map(|item| Mutex::new((Some(item), None))));
    for_each(slots.len(), &|at| {
        let (item, result) = &mut *lock(&slots[at]);
        *result = item.take().map(&work);
    });
    slots.iter().filter_map(|slot| lock(slot).1.take()).collect()
}

#[inline(never)]
fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    match count {
        1 => work(0),
        // A piece to a task, since the pieces may differ greatly in size.
        _ => (0..count).into_par_iter().with_max_len(1).for_each(work),
    }
}
