//! Finds one hexagon by simulated annealing on the sum of the rows' squared errors.
//!
//! A move swaps two numbers that are close in value, wherever they stand. Near the end a swap of
//! two random cells is nearly always refused, while a swap of neighbouring numbers changes six
//! rows by 1 and is often taken. So the search stays fluid at a temperature low enough for it to
//! stumble on an error of 0. A unit is one cooling; later units cool more slowly.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::Run;
use munchhausen_core::run::{Rng, Stop, units};

use super::blanks::Blanks;

const STAGES: u64 = 64;
/// The last temperature, where no cell is given.
const LOWEST: f64 = 0.5;
const COOLING: f64 = 0.85;
const UNITS_PER_DOUBLING: u64 = 4;
const MOST_DOUBLINGS: u64 = 10;
const TRIES_PER_ROUND: u64 = 1 << 12;
/// A rise of this many times the temperature is never taken.
const STEEPEST: f64 = 20.0;

/// How many times a unit stirs the board at each temperature.
fn rounds(unit: u64, blanks: &Blanks) -> u64 {
    let first = (blanks.len() as u64).pow(2).div_ceil(TRIES_PER_ROUND);
    first << (unit / UNITS_PER_DOUBLING).min(MOST_DOUBLINGS)
}

/// How many units make no more than `tries` in all.
pub(super) fn units_within(mut tries: f64, blanks: &Blanks) -> u64 {
    let cost = |unit| (rounds(unit, blanks).max(1) * STAGES * TRIES_PER_ROUND) as f64;
    let mut count = 0;
    while count < UNITS_PER_DOUBLING * MOST_DOUBLINGS && tries >= cost(count) {
        tries -= cost(count);
        count += 1;
    }
    count.saturating_add((tries / cost(count)) as u64)
}

/// The first unit that succeeds, with the number that it has in each blank.
pub(super) fn find(
    blanks: &Blanks,
    units: Range<u64>,
    run: &Run,
) -> Result<Option<(u64, Vec<i32>)>, Stop> {
    let winner = AtomicU64::new(u64::MAX);
    units::first_success(run, "annealing", units, |unit| {
        let mut board = Board::shuffled(blanks, run.rng(unit));
        for temperature in temperatures(blanks) {
            let odds = Odds::at(temperature, blanks);
            for _ in 0..rounds(unit, blanks) {
                run.check()?;
                if winner.load(Relaxed) < unit {
                    return Ok(None);
                }
                if board.stir(&odds) {
                    winner.fetch_min(unit, Relaxed);
                    return Ok(Some(board.numbers_by_blank()));
                }
            }
        }
        Ok(None)
    })
}

/// They fall quickly at first, and then linger near the lowest at which swaps are still taken.
fn temperatures(blanks: &Blanks) -> impl Iterator<Item = f64> {
    let gap = blanks.span() as f64 / blanks.len() as f64;
    let lowest = LOWEST * gap;
    let excess = std::iter::successors(Some(blanks.span() as f64 * 2.0), |t| Some(t * COOLING));
    excess.map(move |excess| lowest + excess).take(STAGES as usize)
}

/// What one temperature allows.
struct Odds {
    /// How far apart in rank two swapped numbers may be.
    reach: u64,
    /// For half of each rise in the error, the chance of taking it, out of 2^32.
    chances: Vec<u32>,
}

impl Odds {
    fn at(temperature: f64, blanks: &Blanks) -> Self {
        let factor = libm::exp(-2.0 / temperature);
        let chances = std::iter::successors(Some(f64::from(u32::MAX)), |c| Some(c * factor));
        let rises = (STEEPEST * temperature / 2.0) as usize;
        Self {
            reach: (temperature.sqrt() as u64 + u64::from(blanks.span() > blanks.len())).max(1),
            chances: chances.take(rises).map(|chance| chance as u32).chain([0]).collect(),
        }
    }
}

#[derive(Clone, Copy)]
struct Seat {
    blank: u16,
    rows: [u8; 3],
}

struct Board<'a> {
    numbers: &'a [i32],
    /// Where each of `numbers` stands.
    seats: Vec<Seat>,
    /// Each row's sum, less what it should be.
    errors: [i32; 256],
    /// The sum of their squares.
    energy: i64,
    rng: Rng,
}

impl<'a> Board<'a> {
    fn shuffled(blanks: &'a Blanks, mut rng: Rng) -> Self {
        let seat = |(blank, rows): (usize, &[usize; 3])| Seat {
            blank: blank as u16,
            rows: rows.map(|row| row as u8),
        };
        let mut seats: Vec<Seat> = blanks.rows_through.iter().enumerate().map(seat).collect();
        rng.shuffle(&mut seats);
        let mut errors = [0; 256];
        for (error, &need) in errors.iter_mut().zip(&blanks.needs) {
            *error = -need as i32;
        }
        for (seat, number) in seats.iter().zip(&blanks.numbers) {
            seat.rows.iter().for_each(|&row| errors[usize::from(row)] += number);
        }
        let energy = errors.iter().map(|&error| i64::from(error).pow(2)).sum();
        Self { numbers: &blanks.numbers, seats, errors, energy, rng }
    }

    /// Tries some swaps, and tells whether the board is magic.
    fn stir(&mut self, odds: &Odds) -> bool {
        for _ in 0..TRIES_PER_ROUND {
            if self.energy == 0 {
                break;
            }
            let random = self.rng.next();
            let low = (((random & 0xf_ffff) * self.seats.len() as u64) >> 20) as usize;
            let high = low + 1 + (((random >> 20 & 0xfff) * odds.reach) >> 12) as usize;
            let Some(&falling) = self.seats.get(high) else { continue };
            let rising = self.seats[low];
            let gap = self.numbers[high] - self.numbers[low];
            let mut pull = 0;
            for (up, down) in rising.rows.into_iter().zip(falling.rows) {
                pull += self.errors[usize::from(up)] - self.errors[usize::from(down)];
                pull += if up == down { 0 } else { gap };
            }
            let half_rise = gap * pull;
            let chance = odds.chances[(half_rise.max(0) as usize).min(odds.chances.len() - 1)];
            if ((random >> 32) as u32) < chance {
                for (up, down) in rising.rows.into_iter().zip(falling.rows) {
                    self.errors[usize::from(up)] += gap;
                    self.errors[usize::from(down)] -= gap;
                }
                self.seats.swap(low, high);
                self.energy += 2 * i64::from(half_rise);
            }
        }
        self.energy == 0
    }

    fn numbers_by_blank(&self) -> Vec<i32> {
        let mut numbers = vec![0; self.seats.len()];
        for (seat, &number) in self.seats.iter().zip(self.numbers) {
            numbers[usize::from(seat.blank)] = number;
        }
        numbers
    }
}
