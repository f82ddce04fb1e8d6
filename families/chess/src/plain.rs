//! The checker's searches. They use no symmetry, and no memory beyond the board.
//!
//! For the most moves: a new piece never gives another piece more moves. So place the pieces in
//! turn, and stop when the score is out of reach even if the rest move as on an empty board.
//!
//! For the fewest: settle one square at a time, as empty or as holding a piece. A move to a square
//! that stays empty is certain. So is a move to the first unsettled square in some direction,
//! unless one of the remaining pieces goes there.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;

use munchhausen_core::Run;
use munchhausen_core::run::{Stop, lock, units};

use super::rules::{Kind, Position};
use super::{Goal, Task};

/// Each unit of work takes its share of the ways to place the first piece.
const UNITS: u64 = 61;
/// A square is looked at along eight lines, and by eight knights.
const MOST_LOOKS: usize = 16;

type Visit<'a> = dyn FnMut(&Position) -> ControlFlow<()> + Send + 'a;
/// Breaks with the limit that was met, or with none if the visitor has seen enough.
type Flow = ControlFlow<Option<Stop>>;

/// Visits every position whose score is at least `target`.
pub(super) fn positions(
    task: &Task,
    target: i32,
    run: &Run,
    visit: &mut Visit<'_>,
) -> Result<(), Stop> {
    let position = Position::empty(task);
    let squares = 0..position.squares.len();
    let rays_from = |square, kind| position.rays(square, kind).map(Vec::from_iter).collect();
    let rays = Kind::ALL.map(|kind| squares.clone().map(|from| rays_from(from, kind)).collect());
    let visit = Mutex::new(visit);
    let unit = |unit| {
        let (placed, looked_at) = Default::default();
        let (position, stays_empty, looks) =
            (position.clone(), vec![false; squares.len()], vec![0; squares.len()]);
        let visit = &|position: &Position| lock(&visit)(position);
        let mut search = Backtracking {
            task,
            target,
            position,
            placed,
            stays_empty,
            rays: &rays,
            looks,
            looked_at,
            turn: unit,
            steps: 0,
            run,
            visit,
        };
        let ending = match task.goal {
            Goal::Most => {
                let best = |kind| squares.clone().map(|from| search.moves_alone(from, kind)).max();
                let pieces: Vec<_> =
                    task.kinds().into_iter().map(|kind| (kind, best(kind).unwrap_or(0))).collect();
                search.most(&pieces)
            }
            Goal::Fewest => search.fewest(task.stock()),
        };
        ending.break_value().map_or(Ok(Continue(())), |stop| stop.map_or(Ok(Break(())), Err))
    };
    units::in_order(run, "searching the positions", 0..UNITS, unit, |_, flow| flow)
}

struct Backtracking<'a> {
    task: &'a Task,
    target: i32,
    position: Position,
    placed: Vec<(usize, Kind)>,
    stays_empty: Vec<bool>,
    /// By kind, square and direction.
    rays: &'a [Vec<Vec<Vec<usize>>>; 5],
    /// Room for `fewest`: how many rays end at each square, and the squares at which any do.
    looks: Vec<usize>,
    looked_at: Vec<usize>,
    /// A start is this unit's when the turn comes round to 0.
    turn: u64,
    steps: u64,
    run: &'a Run,
    visit: &'a dyn Fn(&Position) -> ControlFlow<()>,
}

impl Backtracking<'_> {
    /// Each of the `pieces` comes with the most moves that it has on an empty board.
    fn most(&mut self, pieces: &[(Kind, i32)]) -> Flow {
        let Some((&(kind, _), rest)) = pieces.split_first() else { return self.finish() };
        let hope = self.position.moves() as i32 + rest.iter().map(|piece| piece.1).sum::<i32>();
        let like = self.placed.last().filter(|piece| piece.1 == kind);
        for square in like.map_or(0, |piece| piece.0)..self.stays_empty.len() {
            if hope + self.moves_alone(square, kind) >= self.target {
                self.with(square, kind, |search| search.most(rest))?;
            }
        }
        Continue(())
    }

    fn fewest(&mut self, stock: [usize; 5]) -> Flow {
        let left: usize = stock.iter().sum();
        if left == 0 {
            return self.finish();
        }
        let mut certain = 0;
        for &(from, kind) in &self.placed {
            for ray in &self.rays[kind as usize][from] {
                let passed = ray.iter().take_while(|&&square| self.stays_empty[square]).count();
                certain += passed;
                if let Some(&square) = ray.get(passed).filter(|&&square| self.is_open(square)) {
                    self.looked_at.extend((self.looks[square] == 0).then_some(square));
                    self.looks[square] += 1;
                }
            }
        }
        let (mut squares_by_looks, mut busiest) = ([0; MOST_LOOKS + 1], None);
        for square in self.looked_at.drain(..) {
            let looks = std::mem::take(&mut self.looks[square]);
            squares_by_looks[looks] += 1;
            busiest = busiest.max(Some((looks, usize::MAX - square)));
        }
        let mut blockers = left;
        for (looks, squares) in squares_by_looks.into_iter().enumerate().rev() {
            let blocked = blockers.min(squares);
            (certain, blockers) = (certain + looks * (squares - blocked), blockers - blocked);
        }
        if -(certain as i32) < self.target {
            return Continue(());
        }
        let any = || (0..self.stays_empty.len()).find(|&square| self.is_open(square));
        let Some(square) = busiest.map(|(_, square)| usize::MAX - square).or_else(any) else {
            return Continue(());
        };
        for kind in Kind::ALL.into_iter().filter(|&kind| stock[kind as usize] > 0) {
            let mut stock = stock;
            stock[kind as usize] -= 1;
            self.with(square, kind, |search| search.fewest(stock))?;
        }
        self.stays_empty[square] = true;
        self.fewest(stock)?;
        self.stays_empty[square] = false;
        Continue(())
    }

    fn is_open(&self, square: usize) -> bool {
        self.position.squares[square].is_none() && !self.stays_empty[square]
    }

    fn moves_alone(&self, from: usize, kind: Kind) -> i32 {
        self.rays[kind as usize][from].iter().map(|ray| ray.len() as i32).sum()
    }

    /// Goes on with a piece on the square, if it may stand there.
    fn with(&mut self, square: usize, kind: Kind, go_on: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let clashes = |&(other, its_kind): &(usize, Kind)| {
            its_kind == kind && !self.task.bishops.allow(self.position.width, square, other)
        };
        if !self.is_open(square) || (kind == Kind::Bishop && self.placed.iter().any(clashes)) {
            return Continue(());
        }
        if self.placed.is_empty() {
            self.turn = (self.turn + 1) % UNITS;
            if self.turn != 0 {
                return Continue(());
            }
        }
        let polled = self.run.poll(self.steps);
        polled.map_or_else(|stop| Break(Some(stop)), Continue)?;
        self.steps += 1;
        self.position.squares[square] = Some(kind);
        self.placed.push((square, kind));
        go_on(self)?;
        self.placed.pop();
        self.position.squares[square] = None;
        Continue(())
    }

    fn finish(&mut self) -> Flow {
        if self.task.goal.score(self.position.moves()) < self.target {
            return Continue(());
        }
        (self.visit)(&self.position).map_break(|()| None)
    }
}
