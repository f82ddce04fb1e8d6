//! The unluckiest draw, built greedily in one pass or two over the colours.
//!
//! Against K alike, take up to K - 1 of each colour. Against K pairs, there are K - 1 pairs to
//! spend. The first sock of a colour is free, each two after it cost a pair, and the last sock of
//! an even colour costs a whole pair. Taking the cheapest socks first gives the most.

use dashu_int::IBig;
use munchhausen_core::math::Big;

use super::{Goal, Outcome, Puzzle};

pub(super) fn outcome(Puzzle { drawer, goal, .. }: &Puzzle) -> Outcome {
    if goal.score(drawer) < goal.count().0 {
        return Outcome::Impossible;
    }
    let allowed = Big(&goal.count().0 - 1);
    let unluckiest = match goal {
        Goal::Alike { .. } => drawer.iter().map(|socks| socks.min(&allowed).clone()).collect(),
        Goal::Pairs { .. } => most_socks(drawer, allowed.0),
    };
    Outcome::Solved { unluckiest }
}

fn most_socks(drawer: &[Big], mut spare_pairs: IBig) -> Vec<Big> {
    let mut draw = vec![Big::default(); drawer.len()];
    for (drawn, socks) in draw.iter_mut().zip(drawer).filter(|(_, socks)| !socks.0.is_zero()) {
        let pairs = spare_pairs.clone().min((&socks.0 - 1) / 2);
        spare_pairs -= &pairs;
        drawn.0 = pairs * 2 + 1;
    }
    for (drawn, socks) in draw.iter_mut().zip(drawer) {
        if *drawn < *socks && !spare_pairs.is_zero() {
            drawn.0 += 1;
            spare_pairs -= 1;
        }
    }
    draw
}
