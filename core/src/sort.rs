//! A stable sort that is compiled once. The standard library's is compiled anew for each type and
//! each closure, at some 13 kB a time, which only a long list in a hot loop repays.

use std::cmp::Ordering;

/// Up to this length, inserting beats the general method.
const SHORT: usize = 24;

pub trait ThinSort<T> {
    fn thin_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn thin_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.thin_sort_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> ThinSort<T> for [T] {
    fn thin_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            for (place, source) in
                swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate()
            {
                self.swap(place, source);
            }
            return;
        }
        for last in 1..self.len() {
            let mut place = last;
            while place > 0 && compare(&self[place - 1], &self[place]).is_gt() {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    let (mut place_of, mut item_at) = (order.clone(), order.clone());
    order.sort_by(|&a, &b| compare(a, b));
    for (place, wanted) in order.iter_mut().enumerate() {
        *wanted = place_of[*wanted];
        item_at[*wanted] = item_at[place];
        place_of[item_at[place]] = *wanted;
    }
    order
}

#[cfg(test)]
mod tests {
    use super::ThinSort;
    use crate::run::Rng;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut rng = Rng::new(0, 0);
        for length in (0..60).chain([1000]) {
            let mut items = Vec::from_iter((0..length).map(|place| (rng.below(9), place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.thin_sort_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
