//! Finds one hexagon by tabu search on the sum of the rows' squared errors.
//!
//! A move swaps two numbers that are neighbours in value, wherever they stand, and so changes at
//! most six rows a little. Each step makes the best move, even uphill, and bars it for a few steps.
//! A unit starts from a shuffled board; later units go on for longer.
//!
//! Where each row should have the mean of all the numbers, as with the sum 0, the board is *folded*:
//! opposite cells lie equally far on either side of the mean. That leaves under half the rows to get right.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::Run;
use munchhausen_core::run::{Rng, Stop, units};

use super::blanks::Blanks;

/// From trials on orders 4 to 20; twice as many do nearly as well.
const MOST_STEPS_BARRED: usize = 7;
/// Where given cells leave gaps among the numbers, a move may reach this many places along them.
const REACH_OVER_GAPS: usize = 3;
const UNITS_PER_DOUBLING: u64 = 4;
const MOST_DOUBLINGS: u64 = 10;
/// Stands for the row opposite to each, on a board that is not folded.
const NO_ROW: u8 = u8::MAX;

fn steps(unit: u64, blanks: &Blanks) -> u64 {
    (2 * blanks.len() as u64).pow(2) << (unit / UNITS_PER_DOUBLING).min(MOST_DOUBLINGS)
}

fn reach(blanks: &Blanks) -> usize {
    if blanks.span() > blanks.len() { REACH_OVER_GAPS } else { 1 }
}

/// How many units weigh no more moves than `tries` in all.
pub(super) fn units_within(mut tries: f64, blanks: &Blanks) -> u64 {
    let cost = |unit| (steps(unit, blanks) as f64 * (blanks.len() * reach(blanks)) as f64).max(1.0);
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
    let (winner, may_fold) = (AtomicU64::new(u64::MAX), blanks.len() > 1 && may_fold(blanks));
    units::first_success(run, "swapping numbers", units, |unit| {
        let mut rng = run.rng(unit);
        let mut board = Board::shuffled(blanks, may_fold, &mut rng);
        board.settle();
        let mut moves = board.moves(reach(blanks));
        for step in 0..steps(unit, blanks) {
            run.poll_costly(step, 16)?;
            if board.energy == 0 {
                winner.fetch_min(unit, Relaxed);
                return Ok(Some(board.numbers_by_blank(blanks)));
            } else if winner.load(Relaxed) < unit {
                break;
            }
            board.step(&mut moves, step, &mut rng);
        }
        Ok(None)
    })
}

fn may_fold(blanks: &Blanks) -> bool {
    let twice_the_mean = blanks.len() as i64 - 1;
    let has_the_mean =
        |(row, need): (usize, &i64)| 2 * need == blanks.row(row).count() as i64 * twice_the_mean;
    let order = (blanks.needs.len() / 3).div_ceil(2);
    blanks.len() == 3 * order * (order - 1) + 1 && blanks.needs.iter().enumerate().all(has_the_mean)
}

#[derive(Clone, Copy)]
struct Seat {
    blank: u16,
    rows: [u8; 3],
}

/// A swap of two seats, with what it would add to the energy of a board that had none.
#[derive(Clone, Copy)]
struct Move {
    low: usize,
    high: usize,
    gap: i64,
    cost: i64,
    barred_until: u64,
}

struct Board<'a> {
    /// On a folded board, only those above the mean.
    numbers: &'a [i32],
    /// Where each of `numbers` stands.
    seats: Vec<Seat>,
    opposite: [u8; 256],
    /// Each row's sum, less what it should be.
    errors: [i64; 256],
    /// The sum of their squares, with opposite rows counted once.
    energy: i64,
    /// Room for the errors of each seat's rows, added up.
    pulls: Vec<i64>,
}

impl<'a> Board<'a> {
    fn shuffled(blanks: &'a Blanks, is_folded: bool, rng: &mut Rng) -> Self {
        let (count, each_way) = (blanks.len(), blanks.needs.len() / 3);
        let seat = |blank: usize| Seat {
            blank: blank as u16,
            rows: blanks.rows_through[blank].map(|row| row as u8),
        };
        let numbers = &blanks.numbers[if is_folded { count / 2 + 1 } else { 0 }..];
        let mut order = Vec::from_iter(0..numbers.len());
        rng.shuffle(&mut order);
        let (seats, pulls) =
            (order.iter().map(|&blank| seat(blank)).collect(), vec![0; numbers.len()]);
        let mut board =
            Self { numbers, seats, opposite: [NO_ROW; 256], errors: [0; 256], energy: 0, pulls };
        for (row, &need) in blanks.needs.iter().enumerate() {
            match is_folded {
                true => board.opposite[row] = (row + each_way - 1 - 2 * (row % each_way)) as u8,
                false => board.errors[row] = -need,
            }
        }
        for rank in (0..numbers.len()).rev() {
            // No move takes a number to the opposite cell, so the better of the two is chosen now.
            if is_folded && board.pull(rank) > 0 {
                board.seats[rank] = seat(count - 1 - order[rank]);
            }
            board
                .add(rank, i64::from(numbers[rank]) - if is_folded { count as i64 / 2 } else { 0 });
        }
        let squares: i64 =
            board.errors[..blanks.needs.len()].iter().map(|error| error * error).sum();
        board.energy = if is_folded { squares / 2 } else { squares };
        board
    }

    /// Makes the swaps that do no harm, between numbers that are less and less far apart.
    fn settle(&mut self) {
        let count = self.seats.len();
        let distances = std::iter::successors(Some(count / 2), |distance| Some(distance * 15 / 16));
        for distance in distances.take_while(|&distance| distance > 0) {
            for low in 0..count - distance {
                let swap = self.move_of(low, low + distance);
                if self.rise(&swap) <= 0 {
                    self.make(&swap);
                }
            }
        }
    }

    fn moves(&self, reach: usize) -> Vec<Move> {
        let highs = |low: usize| {
            (low + 1..self.seats.len()).take(reach).map(move |high| self.move_of(low, high))
        };
        (0..self.seats.len()).flat_map(highs).collect()
    }

    fn move_of(&self, low: usize, high: usize) -> Move {
        let gap = i64::from(self.numbers[high] - self.numbers[low]);
        let opposite = |row: u8| self.opposite[usize::from(row)];
        let square = |(up, down): (u8, u8)| match () {
            () if up == down => 0,
            () if up == opposite(down) => 4,
            () => i64::from(up != opposite(up)) + i64::from(down != opposite(down)),
        };
        let squares: i64 =
            self.seats[low].rows.into_iter().zip(self.seats[high].rows).map(square).sum();
        Move { low, high, gap, cost: gap * gap * squares, barred_until: 0 }
    }

    fn step(&mut self, moves: &mut [Move], now: u64, rng: &mut Rng) {
        (0..self.seats.len()).for_each(|rank| self.pulls[rank] = self.pull(rank));
        // A move's key has its rise, then bits that break ties at random, and then its place.
        let dice = rng.next() as u32 | 1;
        let key = |(index, swap): (usize, &Move)| {
            let rise = swap.cost + 2 * swap.gap * (self.pulls[swap.low] - self.pulls[swap.high]);
            let luck = i64::from((index as u32 + 1).wrapping_mul(dice) >> 24);
            let rise =
                std::hint::select_unpredictable(swap.barred_until > now, i32::MAX.into(), rise);
            rise << 24 | luck << 16 | index as i64
        };
        let Some(best) = moves.iter().enumerate().map(key).min() else { return };
        let best = best as usize & 0xffff;
        self.make(&moves[best]);
        moves[best].barred_until = now + 2 + rng.below(MOST_STEPS_BARRED) as u64;
        let (Move { low, high, .. }, near) = (moves[best], 2 * REACH_OVER_GAPS.pow(2));
        for swap in moves.iter_mut().take(best + near).skip(best.saturating_sub(near)) {
            if [swap.low, swap.high].iter().any(|rank| [low, high].contains(rank)) {
                swap.cost = self.move_of(swap.low, swap.high).cost;
            }
        }
    }

    fn pull(&self, rank: usize) -> i64 {
        self.seats[rank].rows.iter().map(|&row| self.errors[usize::from(row)]).sum()
    }

    fn rise(&self, swap: &Move) -> i64 {
        swap.cost + 2 * swap.gap * (self.pull(swap.low) - self.pull(swap.high))
    }

    fn make(&mut self, swap: &Move) {
        self.energy += self.rise(swap);
        self.add(swap.low, swap.gap);
        self.add(swap.high, -swap.gap);
        self.seats.swap(swap.low, swap.high);
    }

    fn add(&mut self, rank: usize, amount: i64) {
        for row in self.seats[rank].rows.map(usize::from) {
            self.errors[row] += amount;
            self.errors[usize::from(self.opposite[row])] -= amount;
        }
    }

    fn numbers_by_blank(&self, blanks: &Blanks) -> Vec<i32> {
        let last = blanks.len().saturating_sub(1);
        let mut numbers = vec![last as i32 / 2; blanks.len()];
        for (seat, &number) in self.seats.iter().zip(self.numbers) {
            numbers[usize::from(seat.blank)] = number;
            if self.seats.len() < blanks.len() {
                numbers[last - usize::from(seat.blank)] = last as i32 - number;
            }
        }
        numbers
    }
}
