//! All that follows from knowing which boards can be solved, in linear time.
//!
//! A move is a swap, and takes the blank one step. So the number of swaps to the goal and the
//! blank's distance from home must be both even or both odd. With two rows and two columns or
//! more that is also enough (Johnson and Story, 1879). In a single line, tiles keep their order.

use dashu_int::IBig;
use munchhausen_core::math::Big;

use super::super::{Obstacle, Outcome};
use super::position::{Grid, Position};

pub(super) fn obstacle(start: &Position, goal: &[u16]) -> Option<Obstacle> {
    if start.grid.is_line() {
        let mut homes = start.homes.clone();
        homes.remove(start.blank);
        let crossed = homes.windows(2).find(|pair| pair[0] > pair[1])?;
        let [first, second] = [0, 1].map(|at| goal[usize::from(crossed[at])]);
        return Some(Obstacle::Order { first, second });
    }
    let mut homes = start.homes.clone();
    let mut swaps = 0;
    for cell in 0..homes.len() {
        while usize::from(homes[cell]) != cell {
            let home = usize::from(homes[cell]);
            homes.swap(cell, home);
            swaps += 1;
        }
    }
    let blank_distance = start.grid.distance(start.blank, start.blank_home()) as u32;
    ((swaps + blank_distance) % 2 == 1).then_some(Obstacle::Parity { swaps, blank_distance })
}

pub(super) fn count_positions(grid: Grid) -> Outcome {
    // Half of the orders of the tiles go with each cell of the blank.
    let factors = if grid.is_line() { 0..0 } else { 3..grid.cells() };
    let at_home: IBig = factors.map(IBig::from).product();
    Outcome::Positions { reachable: Big(&at_home * grid.cells()), blank_at_home: Big(at_home) }
}
