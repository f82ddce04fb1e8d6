//! Moves as people write them, and what they do to a position.

use std::fmt;

use munchhausen_core::Error;
use rustc_hash::FxHashSet;

use super::Metric;
use super::rules::{Board, Cell, Direction, Position};

/// The most ways that a replay may try, over all its moves. Each leg of a way counts.
const MOST_READINGS: usize = 500_000;

/// A straight part of a move. Its length may be left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leg {
    pub(super) direction: Direction,
    pub(super) cells: Option<u16>,
}

/// One piece's journey. With no legs it is a bare piece, which may go anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) piece: char,
    pub(super) legs: Vec<Leg>,
}

impl Direction {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl Move {
    pub(super) fn bare(piece: char) -> Self {
        Self { piece, legs: Vec::new() }
    }

    pub(super) fn is_exact(&self) -> bool {
        !self.legs.is_empty() && self.legs.iter().all(|leg| leg.cells.is_some())
    }

    /// Whether this exact move is one of those that `wish` allows.
    pub(super) fn fits(&self, wish: &Self) -> bool {
        let allowed = |(leg, wished): (&Leg, &Leg)| {
            leg.direction == wished.direction && wished.cells.is_none_or(|n| leg.cells == Some(n))
        };
        let same_legs = self.legs.len() == wish.legs.len();
        self.piece == wish.piece
            && (wish.legs.is_empty() || same_legs && self.legs.iter().zip(&wish.legs).all(allowed))
    }

    /// How many moves an exact move counts as.
    pub(super) fn cost(&self, metric: Metric) -> usize {
        match metric {
            Metric::Piece => 1,
            Metric::Straight => self.legs.chunk_by(|a, b| a.direction == b.direction).count(),
            Metric::Step => self.legs.iter().filter_map(|leg| leg.cells).map(usize::from).sum(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let exact = self.is_exact();
        let words = |leg: &Leg| match leg.cells {
            Some(cells) if cells > 1 || !exact => format!("{} {cells}", leg.direction.word()),
            _ => leg.direction.word().to_owned(),
        };
        let legs: Vec<String> = self.legs.iter().map(words).collect();
        match (legs.is_empty(), exact) {
            (true, _) => write!(out, "{}", self.piece),
            (false, true) => write!(out, "{} {}", self.piece, legs.join(", ")),
            (false, false) => write!(out, "{} ({})", self.piece, legs.join(" and ")),
        }
    }
}

/// One way to make a move: where the piece ends, and its exact legs.
pub(super) type Way = (Cell, Vec<Leg>);

impl Board {
    /// The number of the piece that moves, and one way to each cell where the move can end. A
    /// bare piece takes the fewest turns. The error says why there is no way.
    pub(super) fn ways(&self, position: &[Cell], wish: &Move) -> Result<(usize, Vec<Way>), String> {
        let name = wish.piece;
        let (piece, shape) = self.piece(name).ok_or_else(|| format!("there is no piece {name}"))?;
        let obstacles = self.obstacles(position, piece, shape);
        let extend = |ways: &mut Vec<Way>, seen: &mut [bool], (from, so_far): &Way, leg: Leg| {
            for (to, cells) in self.slide(shape, *from, leg.direction, &obstacles).zip(1..) {
                if leg.cells.is_none_or(|wanted| wanted == cells)
                    && !std::mem::replace(&mut seen[usize::from(to)], true)
                {
                    ways.push((to, [so_far, &[Leg { cells: Some(cells), ..leg }][..]].concat()));
                }
            }
        };
        let mut ways = vec![(position[piece], Vec::new())];
        let mut seen = vec![false; self.walls.len()];
        for &leg in &wish.legs {
            seen.fill(false);
            for way in std::mem::take(&mut ways) {
                extend(&mut ways, &mut seen, &way, leg);
            }
            if ways.is_empty() {
                let far = leg.cells.filter(|&cells| cells > 1).map(|cells| format!(" {cells}"));
                let (word, far) = (leg.direction.word(), far.unwrap_or_default());
                return Err(format!("{name} cannot go {word}{far} from where it is"));
            }
        }
        if wish.legs.is_empty() {
            seen[usize::from(position[piece])] = true;
            let mut done = 0;
            while let Some(way) = ways.get(done).cloned() {
                for direction in Direction::ALL {
                    extend(&mut ways, &mut seen, &way, Leg { direction, cells: None });
                }
                done += 1;
            }
            ways.remove(0);
        }
        if ways.is_empty() { Err(format!("{name} cannot move")) } else { Ok((piece, ways)) }
    }

    /// Makes an exact move.
    pub(super) fn play(&self, position: &mut [Cell], exact: &Move) -> Result<(), String> {
        if !exact.is_exact() {
            return Err(format!("it does not say how far {} goes", exact.piece));
        }
        let (piece, ways) = self.ways(position, exact)?;
        position[piece] = ways[0].0;
        Ok(())
    }

    /// The exact move that fits `wish` and takes its piece to `to`, if there is one.
    pub(super) fn spell(&self, position: &[Cell], wish: &Move, to: Cell) -> Option<Move> {
        let (_, ways) = self.ways(position, wish).ok()?;
        let (_, legs) = ways.into_iter().find(|way| way.0 == to)?;
        Some(Move { piece: wish.piece, legs })
    }
}

/// The first move that no reading can play.
pub(super) struct BadMove {
    pub(super) index: usize,
    pub(super) message: String,
}

/// Every position to which a person's moves can lead.
pub(super) struct Readings {
    /// For each move, each way to have made it: its parent's number, and where the piece went.
    stages: Vec<Vec<(usize, Cell)>>,
    start: Position,
    /// The positions after the last move.
    pub(super) ends: Vec<Position>,
}

impl Readings {
    /// `spend` hears of the bytes that are about to be taken, and may stop the work.
    pub(super) fn new(
        board: &Board,
        start: &[Cell],
        moves: &[Move],
        mut spend: impl FnMut(usize) -> Result<(), Error>,
    ) -> Result<Result<Self, BadMove>, Error> {
        let (mut stages, mut ends) = (Vec::new(), vec![start.to_vec()]);
        let (mut readings, mut widest) = (0, 0);
        for (index, wish) in moves.iter().enumerate() {
            let (mut stage, mut next) = (Vec::new(), Vec::new());
            let (mut seen, mut refusal) = (FxHashSet::default(), None);
            for (parent, position) in ends.iter().enumerate() {
                let found = board.ways(position, wish);
                readings +=
                    found.as_ref().map_or(1, |(_, ways)| ways.len()) * wish.legs.len().max(1);
                if readings > MOST_READINGS {
                    let message = format!(
                        "the ways to read the moves are past the limit of {MOST_READINGS}: \
                         say where the pieces go"
                    );
                    return Ok(Err(BadMove { index, message }));
                }
                let (piece, ways) = found.unwrap_or_else(|reason| {
                    refusal.get_or_insert(reason);
                    (0, Vec::new())
                });
                for (to, _) in ways {
                    let mut after = position.clone();
                    after[piece] = to;
                    if seen.insert(after.clone()) {
                        stage.push((parent, to));
                        next.push(after);
                    }
                }
                // A position is held before the move, after it, and in the table.
                let wider = next.len().saturating_sub(widest);
                spend(3 * wider * (size_of_val(start) + 2 * size_of::<Position>()))?;
                widest += wider;
            }
            if next.is_empty() {
                let reason = refusal.unwrap_or_default();
                let message = format!("move {} is illegal: {reason}", index + 1);
                return Ok(Err(BadMove { index, message }));
            }
            spend(size_of_val(&stage[..]))?;
            stages.push(stage);
            ends = next;
        }
        Ok(Ok(Self { stages, start: start.to_vec(), ends }))
    }

    /// The exact moves of a reading that leads to the end with this number.
    pub(super) fn spell(&self, board: &Board, moves: &[Move], mut end: usize) -> Vec<Move> {
        let mut places = Vec::new();
        for stage in self.stages.iter().rev() {
            places.push(stage[end].1);
            end = stage[end].0;
        }
        let mut position = self.start.clone();
        let spell = |(wish, to): (&Move, Cell)| {
            let exact = board.spell(&position, wish, to)?;
            board.play(&mut position, &exact).ok().map(|()| exact)
        };
        let exact = moves.iter().zip(places.into_iter().rev()).map(spell);
        exact.collect::<Option<_>>().expect("the moves have been played")
    }
}
