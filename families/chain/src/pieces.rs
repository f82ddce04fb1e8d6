//! The rules: the pieces into which a chain falls, and which of them are paid on a day.

use std::cmp::Reverse;

use dashu_int::IBig;
use munchhausen_core::math::Big;
use munchhausen_core::sort::ThinSort;

use super::Outcome;

pub(super) struct Piece {
    pub links: Big,
    /// Its number in the chain, if it is a cut link.
    pub cut: Option<Big>,
}

/// The pieces in order along the chain. The cuts must be links of it, in rising order.
pub(super) fn pieces(closed: bool, Outcome { links, cut_links }: &Outcome) -> Vec<Piece> {
    let run = |links| Piece { links: Big(links), cut: None };
    let mut pieces = Vec::new();
    let mut passed = &IBig::ZERO;
    for cut in cut_links {
        pieces.push(run(&cut.0 - passed - 1));
        pieces.push(Piece { links: Big::of(1), cut: Some(cut.clone()) });
        passed = &cut.0;
    }
    match pieces.first_mut() {
        Some(first) if closed => first.links.0 += &links.0 - passed,
        _ => pieces.push(run(&links.0 - passed)),
    }
    pieces.retain(|piece| !piece.links.0.is_zero());
    pieces
}

/// The pieces that change hands on a day, by their places in the list, longest first.
pub(super) struct Exchange {
    pub given: Vec<usize>,
    pub taken_back: Vec<usize>,
}

/// The first `most_days` days. Each day's total is made of the longest pieces that fit, which
/// works because no piece is more than one link longer than all those after it together.
pub(super) fn exchanges(pieces: &[Piece], most_days: usize) -> Vec<Exchange> {
    let fitting = |(place, piece): (usize, &Piece)| {
        Some((place, piece.links.to::<usize>().filter(|&links| links <= most_days)?))
    };
    let mut usable: Vec<(usize, usize)> = pieces.iter().enumerate().filter_map(fitting).collect();
    usable.thin_sort_by_key(|&(_, links)| Reverse(links));
    let days = most_days.min(usable.iter().map(|(_, links)| links).sum());
    let mut paid = vec![false; pieces.len()];
    let exchange = |mut owed: usize| {
        let mut exchange = Exchange { given: Vec::new(), taken_back: Vec::new() };
        for &(place, links) in &usable {
            let pays = links <= owed;
            owed -= if pays { links } else { 0 };
            match (std::mem::replace(&mut paid[place], pays), pays) {
                (false, true) => exchange.given.push(place),
                (true, false) => exchange.taken_back.push(place),
                _ => {}
            }
        }
        exchange
    };
    (1..=days).map(exchange).collect()
}
