//! Sliding the pieces by hand.

use munchhausen_core::game::{Advice, Game};
use munchhausen_core::view::{Piece, Props, Target, Tray, View};
use munchhausen_core::{Error, Run, family};

use super::moves::Move;
use super::rules::{Board, Cell, Position};
use super::{Blocks, IS_VALID, Outcome, Puzzle, Question, read, show};

struct Sliding<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    position: Position,
    /// A piece that is moved twice running makes one journey.
    journeys: Vec<Move>,
}

pub(super) fn start(puzzle: &Puzzle) -> Result<Box<dyn Game + '_>, Error> {
    if puzzle.setup.goal.is_none() {
        return Err(Error::new("a puzzle needs a goal to be played"));
    }
    let (board, position) = puzzle.setup.board(puzzle.metric).expect(IS_VALID);
    Ok(Box::new(Sliding { puzzle, board, position, journeys: Vec::new() }))
}

impl Sliding<'_> {
    fn tray(&self) -> Tray {
        let Self { board, position, .. } = self;
        let piece = |((name, shape), &anchor): ((char, &super::rules::Shape), &Cell)| {
            let ways = board.ways(position, &Move::bare(name)).map(|(_, ways)| ways);
            let spelt = |(to, legs)| (board.point(to), Move { piece: name, legs }.to_string());
            Piece {
                name: name.into(),
                at: board.point(anchor),
                cells: shape.offsets.clone(),
                kind: board.groups.iter().take_while(|g| !g.names.contains(&name)).count(),
                ways: ways.into_iter().flatten().map(spelt).collect(),
            }
        };
        let target =
            |(name, _, at): (char, _, _)| Target { name: name.into(), at: board.point(at) };
        let walls = (0..).zip(&board.walls).filter(|(_, wall)| **wall);
        Tray {
            width: board.width,
            height: board.height,
            walls: walls.map(|(cell, _)| board.point(cell)).collect(),
            pieces: board.pieces().zip(position).map(piece).collect(),
            targets: board.wanted().map(target).collect(),
            exit: board.exit().map(|(_, row)| row),
            vacant: board.vacant.iter().map(|&cell| board.point(cell)).collect(),
        }
    }
}

impl Game for Sliding<'_> {
    fn play(&mut self, text: &str) -> Result<(), Error> {
        let made = read::one_move(text)?;
        self.board.play(&mut self.position, &made).map_err(Error::new)?;
        match self.journeys.last_mut() {
            Some(journey) if journey.piece == made.piece => journey.legs.extend(made.legs),
            _ => self.journeys.push(made),
        }
        Ok(())
    }

    fn view(&self, _: &Run) -> Result<View, Error> {
        let metric = self.puzzle.metric;
        Ok(View {
            task: format!("Slide the pieces to the goal. {}", show::rules(&self.board).join(" ")),
            noun: "move",
            made: self.journeys.iter().map(|journey| journey.cost(metric)).sum(),
            log: self.journeys.iter().map(Move::to_string).collect(),
            won: self.board.is_goal(&self.position),
            dealt: false,
            props: Props::Tray(self.tray()),
        })
    }

    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error> {
        let mut from_here = Puzzle { question: Question::Solve, ..self.puzzle.clone() };
        from_here.setup.start = self.board.rows(&self.position);
        Ok(match family::outcome::<Blocks>(&from_here, run)? {
            Outcome::Solution { moves, .. } => Some(Advice::shortest(moves)),
            Outcome::GaveUp(bounds) => Some(Advice::at_least(bounds.at_least.into())),
            _ => None,
        })
    }
}
