//! The most moves of like pieces that slide, bounded a line at a time.
//!
//! The moves along a line depend on its own pieces alone. So let each line buy the squares that suit
//! it, at a *price*, and let the pieces stand where they earn most. Whatever the prices are, the
//! profits and earnings together bound the moves. A price rises while the line wants a square that no
//! piece takes, and falls in the other case, which tightens the bound (Lagrangian relaxation).

use std::cmp::Reverse;

use munchhausen_core::bits::members;
use munchhausen_core::run::Stop;

use super::super::rules::Kind;
use super::search::Search;
use super::table::{Cell, Table};

/// Prices are whole numbers of this part of a move.
const UNIT: i32 = 1 << 10;
const FIRST_ROUNDS: usize = 200;
const ROUNDS: usize = 16;
/// Keeps every sum within an `i32`.
const HIGHEST_PRICE: i32 = 64 * UNIT;

/// For each spot, and each direction through it.
type Prices = Vec<[i32; 4]>;

struct Lines {
    kind: Kind,
    directions: usize,
    /// Each with its direction and its spots.
    lines: Vec<(usize, Vec<usize>)>,
}

pub(super) fn search(search: &mut Search<'_>, kind: Kind) -> Result<(), Stop> {
    let (empty, mut lines) = (Table::new(search.table.task), Vec::new());
    for &spot in &empty.spots {
        let rays = Vec::from_iter(empty.rays(spot, kind).map(Vec::from_iter));
        for (direction, &step) in kind.steps().iter().filter(|&&step| step > (0, 0)).enumerate() {
            let ray = |step| &rays[kind.steps().iter().position(|&own| own == step).unwrap_or(0)];
            if ray((-step.0, -step.1)).is_empty() {
                lines.push((direction, [&[spot], &ray(step)[..]].concat()));
            }
        }
    }
    let prices = vec![[2 * UNIT; 4]; empty.cells.len()];
    Lines { kind, directions: kind.steps().len() / 2, lines }.node(search, prices, FIRST_ROUNDS)
}

impl Lines {
    fn node(&self, search: &mut Search<'_>, mut prices: Prices, rounds: usize) -> Result<(), Stop> {
        let mut barred = Vec::new();
        while let Some(spot) = self.tighten(search, &mut prices, rounds, &mut barred) {
            search.run.check()?;
            search.with(spot, self.kind, |search| self.node(search, prices.clone(), ROUNDS))?;
            search.table.bar(spot, self.kind, true);
            barred.push(spot);
        }
        barred.iter().for_each(|&spot| search.table.bar(spot, self.kind, false));
        Ok(())
    }

    /// Bars the spots that earn too little, and chooses one to try. `None` if the target is out of reach.
    fn tighten(
        &self,
        search: &mut Search<'_>,
        prices: &mut Prices,
        rounds: usize,
        barred: &mut Vec<usize>,
    ) -> Option<usize> {
        let (left, table) = (search.table.left(), &mut search.table);
        let mut open = Vec::from_iter(
            table
                .spots
                .iter()
                .filter(|&&spot| table.allows(spot, self.kind))
                .map(|&spot| (Reverse(0), spot)),
        );
        let mut is_open = vec![false; prices.len()];
        open.iter().for_each(|&(_, spot)| is_open[spot] = true);
        let mut demand = vec![[0; 4]; prices.len()];
        let mut times_taken = vec![0; prices.len()];
        for _ in 0..rounds {
            for (earning, spot) in &mut open {
                *earning = Reverse(prices[*spot][..self.directions].iter().sum());
                demand[*spot] = [0; 4];
            }
            let last =
                open.get(left - 1).is_some().then(|| open.select_nth_unstable(left - 1).1.0.0)?;
            let mut bound = -2 * UNIT * (self.directions * table.task.pieces.len()) as i32;
            for &(Reverse(earning), spot) in &open[..left] {
                bound += earning;
                demand[spot][..self.directions].fill(-1);
                times_taken[spot] += 1;
            }
            for (direction, spots) in &self.lines {
                let offer = |&spot: &usize| match table.cells[spot] {
                    Cell::Full => Offer::Held,
                    _ if is_open[spot] => Offer::At(prices[spot][*direction]),
                    _ => Offer::Barred,
                };
                let (profit, bought) = best_buy(spots.iter().map(offer));
                bound += profit;
                members(bought).for_each(|place| demand[spots[place]][*direction] += 1);
            }
            if bound < UNIT * (search.target)() {
                return None;
            }
            // From here on only the fixed aim is used, so that the order of the search is fixed too.
            let slack = bound - UNIT * search.aim;
            for (_, spot) in open.extract_if(left.., |(earning, _)| earning.0 + slack < last) {
                table.bar(spot, self.kind, true);
                is_open[spot] = false;
                barred.push(spot);
            }
            let disputes: i32 = open.iter().flat_map(|&(_, spot)| demand[spot]).map(i32::abs).sum();
            let Some(step) = (slack + UNIT).checked_div(disputes) else { break };
            for &(_, spot) in &open {
                for (price, demand) in prices[spot].iter_mut().zip(demand[spot]) {
                    *price = (*price + step.max(1) * demand).clamp(-HIGHEST_PRICE, HIGHEST_PRICE);
                }
            }
        }
        let merit = |&spot: &usize| (times_taken[spot], prices[spot].iter().sum::<i32>(), spot);
        open.iter().map(|&(_, spot)| spot).max_by_key(merit)
    }
}

enum Offer {
    Held,
    At(i32),
    Barred,
}

/// The most profit that a line can make, and the places that it buys. A line of length L with
/// pieces has L + 1 + last - first moves, less two for each piece, which are left to the caller.
fn best_buy(offers: impl ExactSizeIterator<Item = Offer>) -> (i32, u64) {
    const NEVER: (i32, u64) = (i32::MIN / 2, 0);
    let better = |one: (i32, u64), other: (i32, u64)| if other.0 > one.0 { other } else { one };
    let length = offers.len() as i32;
    // The best so far with no piece, with a first piece, and with a last one too.
    let (mut unused, mut begun, mut ended) = ((0, 0), NEVER, NEVER);
    for (offer, place) in offers.zip(0..) {
        let price = match offer {
            Offer::Barred => continue,
            Offer::Held => 0,
            Offer::At(price) => price,
        };
        let before = better((unused.0 - UNIT * place, 0), begun);
        let here = (before.0 - price, before.1 | 1 << place);
        if matches!(offer, Offer::Held) {
            (unused, begun, ended) = (NEVER, NEVER, NEVER);
        }
        begun = better(begun, here);
        ended = better(ended, (here.0 + UNIT * (length + 1 + place), here.1));
    }
    better(unused, ended)
}
