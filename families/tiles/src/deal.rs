//! Dealing boards, by a random walk from the goal. The measure is the number of moves.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::input::number;
use munchhausen_core::run::Rng;
use munchhausen_core::{Error, Run};

use super::rules::{DIRECTIONS, count_cells, usual_goal};
use super::{Puzzle, Question, Tiles, show};

const SCALE: Scale = Scale([3, 9, 17, 28]);
const MOST_CELLS: usize = 100;
/// Past the fifteen puzzle, proving a longer solution the shortest may take minutes.
const MOST_MOVES_ON_A_LARGE_BOARD: u64 = 50;
const LONGEST_WALK: u64 = 400;

/// Boards of sliding tiles; easy ones take 3 to 8 moves, and hard ones 17 or more
#[derive(clap::Args)]
pub(super) struct Options {
    /// The same as --size
    #[arg(value_name = "SIZE", value_parser = number::size::<u32>, conflicts_with = "size")]
    board: Option<(u32, u32)>,
    /// The width and height of the board [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = number::size::<u32>)]
    size: Option<(u32, u32)>,
}

/// A board at its goal.
pub(super) struct Boards(Puzzle);

impl Deck<Tiles> for Boards {
    type Options = Options;

    fn open(options: Options, aim: &Aim, _: &Run) -> Result<Self, Error> {
        let (width, height) = options.size.or(options.board).unwrap_or((3, 3));
        let cells = count_cells(width, height)?;
        if width.min(height) < 2 || cells > MOST_CELLS {
            return Err(Error::new(format!(
                "a dealt board has at least 2 cells each way, and at most {MOST_CELLS} in all"
            )));
        }
        if cells > 16
            && aim.value.as_ref().is_some_and(|it| *it.end() > MOST_MOVES_ON_A_LARGE_BOARD)
        {
            return Err(Error::past_limit(
                "on a board of over 16 cells, --value",
                MOST_MOVES_ON_A_LARGE_BOARD,
            ));
        }
        let (start, goal) = (usual_goal(cells), usual_goal(cells));
        Ok(Self(Puzzle { width, height, start, goal, question: Question::Shortest }))
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let (puzzle, target) = (&self.0, SCALE.target(aim, rng).min(LONGEST_WALK));
        let mut board = puzzle.goal.clone();
        let (mut blank, mut before) = (board.len() - 1, usize::MAX);
        // A long walk has short cuts, and more of them on a small board.
        let detours = target * target / (2 * board.len() as u64 + 8);
        for _ in 0..(target + 2 * rng.within(0..=detours / 2)).min(LONGEST_WALK + target % 2) {
            let open = DIRECTIONS.iter().filter_map(|&way| puzzle.source(blank, way));
            let next = *rng.pick(&Vec::from_iter(open.filter(|&cell| cell != before)));
            board.swap(blank, next);
            (before, blank) = (blank, next);
        }
        Ok(Some(vec![show::typed(puzzle, &board)]))
    }

    fn grade(&self, case: &Case<Tiles>, _: &Run) -> Option<Grade> {
        let moves = case.outcome.solution()?.tiles.len() as u64;
        (moves > 0).then(|| SCALE.grade(moves))
    }

    fn patience(&self) -> u64 {
        if self.0.goal.len() <= 9 { 4000 } else { 400 }
    }
}
