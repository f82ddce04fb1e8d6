//! In which order the search takes the unknowns. No one order suits every puzzle, so a long
//! search measures several by random dives (Knuth's estimate of the size of a tree).

use std::cmp::Reverse;

use munchhausen_core::sort::ThinSort;

use super::network::Network;
use super::quantity::Quantity;
use crate::rules::{Digits, Rules};

#[derive(Clone, PartialEq)]
pub struct Order {
    unknowns: Vec<usize>,
    /// Among this many of the first unknowns, one with the fewest digits left goes first.
    contenders: usize,
}

impl Order {
    /// The unknown to try next; none when all have their digit.
    pub fn next(&self, digits: &[Digits]) -> Option<usize> {
        let (contenders, others) = self.unknowns.split_at(self.contenders);
        let is_open = |unknown: &usize| digits[*unknown].is_open();
        let tightest = contenders
            .iter()
            .copied()
            .filter(is_open)
            .min_by_key(|&unknown| digits[unknown].size());
        tightest.or_else(|| others.iter().copied().find(is_open))
    }
}

/// One place at which an unknown stands.
struct Spot {
    unknown: usize,
    /// A result follows from the words that are multiplied, so those go first.
    is_result: bool,
    word: usize,
    length: usize,
    from_left: usize,
    from_right: usize,
}

/// The orders worth trying, the likeliest first.
pub fn candidates(rules: &Rules, network: &Network) -> Vec<Order> {
    let mut is_factor = vec![false; network.quantities.len()];
    for (id, quantity) in network.quantities.iter().enumerate().rev() {
        if is_factor[id] || matches!(quantity, Quantity::Product(..) | Quantity::Power(..)) {
            quantity.inputs().into_iter().for_each(|input| is_factor[input] = true);
        }
    }
    let mut spots = Vec::new();
    for (word, quantity) in network.quantities.iter().enumerate() {
        let Quantity::Word(places) = quantity else { continue };
        for (from_left, place) in places.iter().enumerate() {
            let (length, is_result) = (places.len(), !is_factor[word]);
            let from_right = length - 1 - from_left;
            spots.extend(place.unknown().map(|unknown| Spot {
                unknown,
                is_result,
                word,
                length,
                from_left,
                from_right,
            }));
        }
    }
    // Digits that stand alone only because a word was taken apart say nothing of its columns.
    let mut is_in_word = vec![false; rules.unknowns.len()];
    spots.iter().filter(|spot| spot.length > 1).for_each(|spot| is_in_word[spot.unknown] = true);
    spots.retain(|spot| spot.length > 1 || !spot.is_result || !is_in_word[spot.unknown]);

    let factors = listed(rules, spots.iter().filter(|spot| !spot.is_result)).1;
    let sorts: [fn(&mut [Spot]); 6] = [
        |spots| spots.thin_sort_by_key(|spot| (spot.is_result, spot.from_left, spot.word)),
        |spots| spots.thin_sort_by_key(|spot| (spot.is_result, spot.from_right, spot.word)),
        |spots| {
            spots.thin_sort_by_key(|spot| (spot.is_result, spot.length, spot.word, spot.from_left))
        },
        |spots| {
            spots.thin_sort_by_key(|spot| {
                (spot.is_result, Reverse(spot.length), spot.word, spot.from_left)
            })
        },
        |spots| spots.thin_sort_by_key(|spot| (Reverse(spot.from_right), spot.word)),
        |spots| spots.thin_sort_by_key(|spot| (spot.from_right, spot.word)),
    ];
    let mut orders = Vec::new();
    for sort in sorts {
        sort(&mut spots);
        let unknowns = listed(rules, spots.iter()).0;
        for contenders in [factors, 0, unknowns.len()] {
            let order = Order { unknowns: unknowns.clone(), contenders };
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
    }
    orders
}

/// Every unknown once, those of `spots` first, and how many these are.
fn listed<'a>(rules: &Rules, spots: impl Iterator<Item = &'a Spot>) -> (Vec<usize>, usize) {
    let mut is_listed = vec![false; rules.unknowns.len()];
    let mut is_new = |unknown: &usize| !std::mem::replace(&mut is_listed[*unknown], true);
    let mut unknowns: Vec<usize> = spots.map(|spot| spot.unknown).filter(&mut is_new).collect();
    let spotted = unknowns.len();
    unknowns.extend((0..rules.unknowns.len()).filter(is_new));
    (unknowns, spotted)
}
