//! The fewest coins, as a shortest path among the remainders on division by the largest coin.
//!
//! Let a smaller coin *waste* what it falls short of the largest. A payment then has
//! (amount + waste) / largest coins, so the best one is the least wasteful set of smaller coins
//! that has the amount's remainder and does not exceed it. Dijkstra's method finds that set.
//! It has fewer coins than there are remainders, so from an amount of largest² up it always fits,
//! and each remainder is visited once. Below that, a remainder is visited again only with a
//! smaller sum.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::math::Big;
use munchhausen_core::run::{Reservation, Stop};
use rustc_hash::FxHashMap;

use super::super::{Handful, Payment, worth};
use super::gathered;

/// Covers a path's share of the queue, the map and the trail, while each doubles its room.
const BYTES_PER_PATH: u64 = 320;

/// Some smaller coins. The order of the fields is the order of the search.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    waste: u128,
    /// Their sum, or just its remainder where the amount is too large for the sum to matter.
    sum: u128,
    last_coin: u64,
    /// Where the trail has the path without its last coin.
    before: usize,
}

/// What is known of the paths to one remainder.
struct Seen {
    /// The waste and sum of the least wasteful one in the queue so far.
    best: (u128, u128),
    least_visited_sum: u128,
}

pub(super) fn payment(amount: &UBig, coins: &[u64], run: &Run) -> Result<Option<Payment>, Stop> {
    let Some((&largest, smaller)) = coins.split_last() else {
        return Ok(amount.is_zero().then(Vec::new));
    };
    let Some(coins) = least_wasteful(amount, largest, smaller, run)? else { return Ok(None) };
    let mut payment = gathered(coins);
    let count = Big((IBig::from(amount.clone()) - worth(&payment)) / largest);
    if !count.0.is_zero() {
        payment.insert(0, Handful { coin: largest, count });
    }
    Ok(Some(payment))
}

fn least_wasteful(
    amount: &UBig,
    largest: u64,
    smaller: &[u64],
    run: &Run,
) -> Result<Option<Vec<u64>>, Stop> {
    let modulus = u128::from(largest);
    let ceiling = u128::try_from(amount).ok().filter(|&amount| amount < modulus * modulus);
    let target = amount % largest;
    let unseen = || Seen { best: (u128::MAX, u128::MAX), least_visited_sum: u128::MAX };
    let mut seen = FxHashMap::<u64, Seen>::default();
    let mut queue = BinaryHeap::from([Reverse(Path::default())]);
    let mut trail: Vec<(u64, usize)> = Vec::new();
    let mut reserved = Reservation::default();
    while let Some(Reverse(path)) = queue.pop() {
        let remainder = (path.sum % modulus) as u64;
        let here = seen.entry(remainder).or_insert_with(unseen);
        if path.sum >= here.least_visited_sum {
            continue;
        }
        here.least_visited_sum = path.sum;
        let before = trail.len();
        trail.push((path.last_coin, path.before));
        if remainder == target {
            let places = std::iter::successors(Some(before), |&place| Some(trail[place].1));
            return Ok(Some(places.take_while(|&at| at > 0).map(|at| trail[at].0).collect()));
        }
        run.poll_costly(before as u64, smaller.len())?;
        run.poll_task("trying remainders", before as u64, None)?;
        reserved.grow_to((trail.len() + queue.len()) as u64 * BYTES_PER_PATH, run)?;
        for &coin in smaller {
            let remainder = (remainder + coin) % largest;
            let sum = ceiling.map_or(remainder.into(), |_| path.sum + u128::from(coin));
            if ceiling.is_some_and(|ceiling| sum > ceiling) {
                break;
            }
            let waste = path.waste + u128::from(largest - coin);
            let there = seen.entry(remainder).or_insert_with(unseen);
            if sum < there.least_visited_sum && (waste < there.best.0 || sum < there.best.1) {
                there.best = there.best.min((waste, sum));
                queue.push(Reverse(Path { waste, sum, last_coin: coin, before }));
            }
        }
    }
    Ok(None)
}
