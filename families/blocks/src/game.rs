//! Sliding the pieces by hand.

use munchhausen_core::game::{Advice, Game};
use munchhausen_core::view::{Piece, Props, Target, Tray, View};
use munchhausen_core::{Error, Run, family};

use super::moves::{Leg, Move};
use super::rules::{Board, Cell, Position};
use super::{Blocks, IS_VALID, Metric, Outcome, Puzzle, Question, read, show};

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
            options: self.options(),
            has_other_rules: board.exit().is_none()
                && (!board.vacant.is_empty()
                    || board.pieces().any(|(_, it)| it.locked_x || it.locked_y)),
        }
    }

    fn options(&self) -> Vec<String> {
        let board = &self.board;
        let mut options = match board.exit() {
            Some(_) => vec!["--rush".into()],
            None => {
                let named =
                    board.groups.iter().filter(|it| it.names.len() > 1 && !it.targets.is_empty());
                Vec::from_iter(
                    named.map(|group| format!("--alike={}", String::from_iter(&group.names))),
                )
            }
        };
        options.extend(
            (board.metric != Metric::Piece).then(|| format!("--metric={}", board.metric.name())),
        );
        options
    }

    /// How the last move may go on without being counted again.
    fn sequel(&self) -> Option<Move> {
        let Move { piece, legs } = self.journeys.last()?;
        let legs = match self.puzzle.metric {
            Metric::Piece => Vec::new(),
            Metric::Straight => vec![Leg { cells: None, ..*legs.last()? }],
            Metric::Step => return None,
        };
        Some(Move { piece: *piece, legs })
            .filter(|sequel| self.board.ways(&self.position, sequel).is_ok())
    }

    /// The first move of the advice is free if it is that of the question.
    fn ask(&self, question: Question, run: &Run) -> Result<Option<Advice>, Error> {
        let mut from_here = Puzzle { question, ..self.puzzle.clone() };
        from_here.setup.start = self.board.rows(&self.position);
        Ok(match family::outcome::<Blocks>(&from_here, run)? {
            Outcome::Solution { played, moves } => {
                let left = moves.len() as u64;
                Some(Advice { least: left, most: Some(left), line: [played, moves].concat() })
            }
            Outcome::GaveUp(bounds) => Some(Advice::at_least(bounds.at_least.into())),
            _ => None,
        })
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
            by_method: false,
            dealt: None,
            sort: match (self.board.exit(), self.board.width, self.board.height) {
                (Some(_), ..) => vec!["--rush".into()],
                (None, width @ 4..=5, height @ 4..=5) => vec![format!("--size={width}x{height}")],
                _ => Vec::new(),
            },
            props: Props::Tray(self.tray()),
        })
    }

    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error> {
        let run = &run.started();
        let Some(afresh) = self.ask(Question::Solve, run)? else { return Ok(None) };
        let Some(sequel) = self.sequel().filter(|_| afresh.least > 0) else {
            return Ok(Some(afresh));
        };
        // Going on saves one move at most.
        let least = afresh.least - 1;
        Ok(Some(match self.ask(Question::Replay { moves: vec![sequel.to_string()] }, run)? {
            Some(going_on) if going_on.most.is_none() => Advice { least, ..afresh },
            Some(going_on) if going_on.most < afresh.most => going_on,
            _ if afresh.most.is_none() => Advice { least, ..afresh },
            _ => afresh,
        }))
    }
}
