//! Three coins of any size, in as many steps as Euclid's algorithm takes on them.
//!
//! The numbers (x, y) of two coins that leave a multiple of the third form a lattice. What counts
//! them is a sum of rounded fractions. What is best among them lies on their *staircase*: the points
//! that have none both below and to the left. That is a few straight *flights* of equal steps.

use dashu_base::{DivRemEuclid, ExtendedGcd};
use dashu_int::{IBig, UBig};
use munchhausen_core::math::gcd;

/// The least x with `factor * x ≡ rest`, and the step to the next.
pub(super) fn solving(factor: i128, rest: i128, modulus: i128) -> Option<(i128, i128)> {
    let (divisor, inverse, _) = (factor as u64).gcd_ext(modulus as u64);
    let (divisor, step) = (i128::from(divisor), modulus / i128::from(divisor));
    (rest % divisor == 0)
        .then(|| ((rest / divisor % step * i128::from(inverse)).rem_euclid(step), step))
}

/// The payments in two or three coins, given in rising order.
pub(super) fn count(amount: &UBig, coins: &[u64]) -> IBig {
    let (divisor, u, v) = coins[0].gcd_ext(coins[1]);
    let third = coins.get(2).copied().unwrap_or(0);
    let Some((first, step)) = solving(third.into(), (amount % divisor).into(), divisor.into())
    else {
        return IBig::ZERO;
    };
    let most = IBig::from(amount.clone()) - first * i128::from(third);
    if most < IBig::ZERO {
        return IBig::ZERO;
    }
    // What is left for a and b, in units of their divisor, is m. It has ⌊mu/b⌋ + ⌊mv/a⌋ + 1 payments.
    let (most, fall) = (most / divisor, IBig::from(step) * third / divisor);
    let terms = if third == 0 { IBig::ONE } else { &most / &fall + 1 };
    let part = |times: i64, coin: u64| {
        floor_sum(terms.clone(), -&fall * times, &most * times, (coin / divisor).into())
    };
    part(u, coins[1]) + part(v, coins[0]) + &terms
}

/// The sum of ⌊(slope·i + start) / bottom⌋ for i below `terms`: the whole parts are summed at once,
/// and the points under what is left of the line are counted along the other axis.
fn floor_sum(mut terms: IBig, mut slope: IBig, mut start: IBig, mut bottom: IBig) -> IBig {
    let mut sum = IBig::ZERO;
    while !terms.is_zero() {
        let [(steep, tilt), (high, low)] = [slope, start].map(|top| top.div_rem_euclid(&bottom));
        sum += steep * &terms * (&terms - 1) / 2 + high * &terms;
        let (rows, rest) = (&tilt * terms + low).div_rem_euclid(&bottom);
        (terms, slope, start, bottom) = (rows, bottom, rest.into(), tilt.into());
    }
    sum
}

/// From (x, y), so many steps, each across to the right and down.
#[derive(Clone, Copy)]
struct Flight {
    x: i128,
    y: i128,
    steps: i128,
    across: i128,
    down: i128,
}

impl Flight {
    fn after(self, steps: i128) -> (i128, i128) {
        (self.x + steps * self.across, self.y - steps * self.down)
    }
}

/// The new lows of `y - x * fall`, modulo `modulus`, as x rises from 0. `fall` is at most `modulus`.
fn staircase(y: i128, fall: i128, modulus: i128) -> Vec<Flight> {
    let mut flight = Flight { x: 0, y, steps: 0, across: 1, down: fall };
    // A step of the lattice that leads up, and makes the one that leads down shallower.
    let (mut along, mut up) = (0, modulus);
    let mut flights = vec![flight];
    while flight.y > 0 && flight.down > 0 {
        if flight.down <= flight.y {
            flight.steps = flight.y / flight.down;
            flights.push(flight);
            (flight.x, flight.y) = flight.after(flight.steps);
            continue;
        }
        (along, up) = (along + up / flight.down * flight.across, up % flight.down);
        if up == 0 {
            break;
        }
        let times = ((flight.down - flight.y + up - 1) / up).min((flight.down - 1) / up);
        (flight.across, flight.down) = (flight.across + times * along, flight.down - times * up);
    }
    flights
}

/// How many of each of three coins, in rising order, pay the amount in the fewest.
pub(super) fn fewest(amount: i128, [a, b, c]: [i128; 3]) -> Option<[i128; 3]> {
    let (first, stride) = solving(a, amount, gcd(b, c))?;
    let (y, modulus) = solving(b, amount - a * first, c)?;
    let (fall, _) = solving(b, a * stride, c)?;
    let ends = |flight: Flight| {
        let counts = move |steps| {
            let (x, y) = flight.after(steps);
            let x = first + x * stride;
            [x, y, (amount - a * x - b * y) / c]
        };
        // All three change evenly along a flight, so the best is where it ends, or the largest coins do.
        let (most, gain) = (counts(0)[2], (b * flight.down - a * stride * flight.across) / c);
        let edge = if gain > 0 { (gain - 1 - most) / gain } else { most / (-gain).max(1) };
        [0, edge.clamp(0, flight.steps), flight.steps].map(counts)
    };
    let payments = staircase(y, fall, modulus).into_iter().flat_map(ends);
    payments.filter(|counts| counts[2] >= 0).min_by_key(|counts| counts.iter().sum::<i128>())
}

/// The largest amount that three coins with no common divisor cannot pay, by Johnson's reduction
/// and Rødseth's formula.
pub(super) fn frobenius([a, b, c]: [i128; 3]) -> i128 {
    let divisor = gcd(a, b);
    let (a, b) = (a / divisor, b / divisor);
    let like_c = solving(b, c, a).map_or(0, |(least, _)| least);
    // At each point, y of b are worth x of c modulo a. Find where they stop being worth more.
    let excess = |(x, y): (i128, i128)| b * y - c * x;
    let flights = staircase(a, a - like_c, a);
    let crossing = flights.iter().find(|flight| excess(flight.after(flight.steps)) <= 0);
    let flight = crossing.expect("the staircase ends at a y of 0");
    let steps = (excess(flight.after(0)) - 1) / (b * flight.down + c * flight.across);
    let ((x, y), (next_x, next_y)) = (flight.after(steps), flight.after(steps + 1));
    let reduced = b * (y - 1) + c * (next_x - 1) - (b * next_y).min(c * x) - a;
    divisor * reduced + (divisor - 1) * c
}
