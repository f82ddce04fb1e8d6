//! Like pieces that step or leap, by a sweep over the squares.
//!
//! Such a piece has its moves on an empty board, less two for each earlier piece within its reach.
//! So only the last row or two matter to the rest, and a table can hold the best that the rest adds
//! to each way of filling them. With that as its bound, the search takes no wrong turn.

use munchhausen_core::Run;
use munchhausen_core::run::{Reservation, Stop};

use super::super::Task;
use super::super::rules::{Kind, Position};
use super::search::Search;

const MOST_ENTRIES: u64 = 1 << 29;
/// So low that no gains make up for it.
const NO_ROOM: i16 = i16::MIN / 2;

struct Square {
    number: usize,
    /// The score of a piece that stands there alone.
    alone: i16,
    /// The squares within its reach, in a set of the *recent* ones, whose highest bit is the latest.
    reach: usize,
}

pub(super) struct Sweep {
    kind: Kind,
    /// Row by row, along the shorter side.
    squares: Vec<Square>,
    side: usize,
    /// How many squares are recent.
    span: usize,
    /// What a pair within reach adds to the score.
    pair: i16,
    /// At the start of each row, for each number of pieces left and each set of recent squares.
    best: Vec<Vec<i16>>,
    _memory: Reservation,
}

impl Sweep {
    /// `None` if the board is too wide, or a limit is met.
    pub fn new(task: &Task, kind: Kind, run: &Run) -> Option<Self> {
        let (board, (width, height)) = (Position::empty(task), task.size());
        let mut order = Vec::from_iter(0..width * height);
        order.sort_unstable_by_key(|&square| {
            (if width > height { square % width } else { 0 }, square)
        });
        let side = width.min(height);
        let span = if kind == Kind::Knight { 2 * side + 1 } else { side + 1 };
        let entries = (task.pieces.len() as u64 + 1)
            .checked_shl(span as u32)?
            .checked_mul(width.max(height) as u64 + 2);
        let memory = run
            .reserve(2 * entries.filter(|&entries| entries <= MOST_ENTRIES && span < 32)?)
            .ok()?;
        let square = |(at, &number): (usize, &usize)| {
            let back = |target| order[..at].iter().rev().position(|&other| other == target);
            let reach = board
                .targets(number, kind)
                .filter_map(back)
                .map(|back| 1 << (span - 1 - back))
                .sum();
            Square {
                number,
                alone: task.goal.score(board.targets(number, kind).count() as u32) as i16,
                reach,
            }
        };
        let squares = order.iter().enumerate().map(square).collect();
        let pair = -task.goal.score(2) as i16;
        let mut sweep = Self { kind, squares, side, span, pair, best: Vec::new(), _memory: memory };
        sweep.best = sweep.tabulated(task.pieces.len(), run).ok()?;
        Some(sweep)
    }

    fn gain(&self, square: &Square, recent: usize) -> i16 {
        square.alone + self.pair * (square.reach & recent).count_ones() as i16
    }

    fn tabulated(&self, pieces: usize, run: &Run) -> Result<Vec<Vec<i16>>, Stop> {
        let sets = 1 << self.span;
        let (mut later, mut rows) = (vec![NO_ROOM; (pieces + 1) * sets], Vec::new());
        later[..sets].fill(0);
        let mut now = later.clone();
        for (at, square) in self.squares.iter().enumerate().rev() {
            run.check()?;
            let gains = Vec::from_iter((0..sets).map(|recent| self.gain(square, recent)));
            for left in pieces.saturating_sub(at).max(1)..=pieces.min(self.squares.len() - at) {
                // Two sets that differ only in their oldest square lead to the same next one.
                let (passed, taken) = (&later[left * sets..], &later[left * sets - sets / 2..]);
                let pairs = now[left * sets..]
                    .as_chunks_mut::<2>()
                    .0
                    .iter_mut()
                    .zip(gains.as_chunks::<2>().0);
                for ((best, gains), (&passed, &taken)) in pairs.zip(passed.iter().zip(taken)) {
                    *best = gains.map(|gain| passed.max(taken + gain));
                }
            }
            std::mem::swap(&mut now, &mut later);
            rows.extend(at.is_multiple_of(self.side).then(|| later.clone()));
        }
        rows.reverse();
        Ok(rows)
    }

    pub fn search(&self, search: &mut Search<'_>) -> Result<(), Stop> {
        self.walk(search, 0, 0, search.table.task.pieces.len(), 0)
    }

    /// The piece that is already on the table counts among those `left` until it is passed.
    fn walk(
        &self,
        search: &mut Search<'_>,
        at: usize,
        recent: usize,
        left: usize,
        score: i16,
    ) -> Result<(), Stop> {
        let Some(square) = self.squares.get(at) else { return Ok(()) };
        let best = || score + self.best[at / self.side][left << self.span | recent];
        if at.is_multiple_of(self.side) && i32::from(best()) < (search.target)() {
            return Ok(());
        }
        let spot = search.table.spots[square.number];
        let taken = |search: &mut Search<'_>| {
            let score = score + self.gain(square, recent);
            self.walk(search, at + 1, recent >> 1 | 1 << (self.span - 1), left - 1, score)
        };
        if search.table.placed[0].0 == spot {
            return taken(search);
        }
        if search.table.allows(spot, self.kind) {
            search.with(spot, self.kind, taken)?;
        }
        self.walk(search, at + 1, recent >> 1, left, score)
    }
}
