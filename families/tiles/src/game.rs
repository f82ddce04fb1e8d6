//! Sliding the tiles by hand. A move is written as the tile and its direction: `5 left`.

use munchhausen_core::game::{self, Advice, Game};
use munchhausen_core::view::{Piece, Props, Square, Target, Tray, View};
use munchhausen_core::{Error, Run, family};

use super::draw::word;
use super::rules::{DIRECTIONS, cells_by_tile};
use super::{Outcome, Puzzle, Question, Solution, Tiles};

const MOST_CELLS: usize = 400;

struct Sliding {
    /// Its start is the position now.
    puzzle: Puzzle,
    dealt: Option<Vec<String>>,
    log: Vec<String>,
}

pub(super) fn start(puzzle: &Puzzle, run: &Run) -> Result<Box<dyn Game>, Error> {
    if puzzle.start.len() > MOST_CELLS {
        return Err(Error::past_limit("in play, the number of cells", MOST_CELLS));
    }
    let dealt = matches!(puzzle.question, Question::Make { .. });
    let start = match dealt.then(|| family::outcome::<Tiles>(puzzle, run)).transpose()? {
        Some(Outcome::Dealt { board }) => board,
        _ => puzzle.start.clone(),
    };
    let puzzle = Puzzle { start, question: Question::Shortest, ..puzzle.clone() };
    let dealt = dealt.then(|| {
        let [start, goal] =
            [&puzzle.start, &puzzle.goal].map(|board| super::show::typed(&puzzle, board));
        let is_usual = puzzle.goal == super::rules::usual_goal(puzzle.goal.len());
        let mut words = if is_usual { vec![start] } else { vec![start, "--goal".into(), goal] };
        words
            .extend(puzzle.is_line().then(|| format!("--size={}x{}", puzzle.width, puzzle.height)));
        words
    });
    Ok(Box::new(Sliding { puzzle, dealt, log: Vec::new() }))
}

fn written(tile: u16, direction: char) -> String {
    format!("{tile} {}", word(direction))
}

impl Sliding {
    fn blank(&self) -> usize {
        self.puzzle.start.iter().take_while(|&&tile| tile != 0).count()
    }

    /// The cell of each tile that can move, with its move.
    fn moves(&self) -> impl Iterator<Item = (usize, String)> {
        DIRECTIONS.into_iter().filter_map(|direction| {
            let cell = self.puzzle.source(self.blank(), direction)?;
            Some((cell, written(self.puzzle.start[cell], direction)))
        })
    }

    fn square(&self, cell: usize) -> Square {
        self.puzzle.column_and_row(cell).map(|count| count as i32).into()
    }

    fn tray(&self) -> Tray {
        let (cells, homes) = (cells_by_tile(&self.puzzle.start), cells_by_tile(&self.puzzle.goal));
        let piece = |tile: usize| {
            let own = self.moves().filter(|(cell, _)| *cell == cells[tile]);
            Piece {
                name: tile.to_string(),
                at: self.square(cells[tile]),
                cells: vec![(0, 0)],
                kind: self.puzzle.column_and_row(homes[tile])[1],
                ways: own.map(|(_, text)| (self.square(cells[0]), text)).collect(),
            }
        };
        let target = |tile: usize| Target { name: tile.to_string(), at: self.square(homes[tile]) };
        Tray {
            width: self.puzzle.width as i32,
            height: self.puzzle.height as i32,
            walls: Vec::new(),
            pieces: (1..cells.len()).map(piece).collect(),
            targets: (1..cells.len()).map(target).collect(),
            exit: None,
            vacant: Vec::new(),
            options: Vec::new(),
            has_other_rules: false,
        }
    }
}

impl Game for Sliding {
    fn play(&mut self, text: &str) -> Result<(), Error> {
        let open = self.moves().find(|(_, open)| open == text);
        let ((cell, text), blank) = (open.ok_or_else(|| game::no_such_move(text))?, self.blank());
        self.puzzle.start.swap(blank, cell);
        self.log.push(text);
        Ok(())
    }

    fn view(&self, _: &Run) -> Result<View, Error> {
        Ok(View {
            task: super::show::task(&self.puzzle),
            noun: "move",
            made: self.log.len(),
            log: self.log.clone(),
            won: self.puzzle.start == self.puzzle.goal,
            by_method: false,
            dealt: self.dealt.clone(),
            sort: vec![format!(
                "--size={}x{}",
                self.puzzle.width.max(2),
                self.puzzle.height.max(2)
            )],
            props: Props::Tray(self.tray()),
        })
    }

    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error> {
        let line = |Solution { tiles, directions }| {
            tiles
                .into_iter()
                .zip(directions.chars())
                .map(|(tile, way)| written(tile, way))
                .collect()
        };
        Ok(match family::outcome::<Tiles>(&self.puzzle, run)? {
            Outcome::Solved { solution } => Some(Advice::shortest(line(solution))),
            Outcome::GaveUp { at_least, best: Some(best) } => {
                Some(Advice::found(at_least.into(), line(best)))
            }
            Outcome::GaveUp { at_least, best: None } => Some(Advice::at_least(at_least.into())),
            _ => None,
        })
    }
}
