//! Judges an answer by replaying it, by parity, and by a search with a lower bound.

mod bounded;
mod patterns;

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::plain::{self, Search};
use super::rules::{cells_by_tile, has_each_tile_once};
use super::shuffle::{can_solve, deal, swaps_and_distance};
use super::{Obstacle, Outcome, Puzzle, Question, Solution, Tiles, show};

/// Up to here the positions are counted one by one.
const MOST_CELLS_TO_VISIT: usize = 8;
const PARITY: &str = "by the theorem of Johnson and Story";

pub(super) fn judge(claim: Claim, case: &Case<Tiles>, run: &Run) -> Judged {
    let puzzle = &*case.puzzle;
    match (claim, &case.outcome) {
        (Claim::Valid, _) => valid(case),
        (Claim::Optimal, Outcome::Solved { solution } | Outcome::Counted { solution, .. }) => {
            none_shorter(puzzle, solution.tiles.len(), run)
        }
        (Claim::Bounds, Outcome::GaveUp { at_least, .. }) => {
            none_shorter(puzzle, *at_least as usize, run)
        }
        (Claim::Count, Outcome::Counted { count, solution }) => {
            let length = solution.tiles.len();
            let found = match puzzle.goal.len() {
                ..=bounded::MOST_CELLS => {
                    bounded::shortest(puzzle, length + 1, run)?.unwrap_or_default().1
                }
                _ => Search::new(puzzle).count(length, u64::MAX, run)?.into(),
            };
            let fact = format!("a bounded search finds {}", counted(&found, "shortest solution"));
            require(Big::of(found) == *count, || &fact)?;
            Ok(Confirmed::Recomputed(fact))
        }
        (Claim::Count, Outcome::Positions { reachable, blank_at_home }) => {
            positions(puzzle, [reachable, blank_at_home], run)
        }
        (Claim::Count | Claim::Impossible, Outcome::Impossible) => {
            obstructed(puzzle, case.proof.obstacle)
        }
        _ => Err(Unconfirmed::another_question()),
    }
}

fn valid(case: &Case<Tiles>) -> Judged {
    use Question::{All, Count, Make, Positions, Quick, Shortest};
    let puzzle = &*case.puzzle;
    let fits = matches!(
        (&puzzle.question, &case.outcome),
        (Shortest | Quick, Outcome::Solved { .. })
            | (Count | All, Outcome::Counted { .. })
            | (Shortest | Quick | Count | All, Outcome::Impossible | Outcome::GaveUp { .. })
            | (Positions, Outcome::Positions { .. })
            | (Make { .. }, Outcome::Dealt { .. })
    );
    require_asked(fits)?;
    let impossible = matches!(case.outcome, Outcome::Impossible);
    require(impossible || case.proof.obstacle.is_none(), || "the proof contradicts the result")?;
    let verified = |reason: &str| Ok(Confirmed::Verified(reason.into()));
    match &case.outcome {
        Outcome::Solved { solution } | Outcome::Counted { solution, .. } => {
            replay(puzzle, solution)
        }
        Outcome::GaveUp { at_least, best: Some(best) } => {
            require(
                *at_least as usize <= best.tiles.len(),
                || "the best solution beats the bound",
            )?;
            replay(puzzle, best)
        }
        Outcome::GaveUp { best: None, .. } => {
            require(can_solve(puzzle, &puzzle.start), || "the puzzle has no solution")?;
            solvable(puzzle, "the puzzle")
        }
        Outcome::Impossible => {
            obstructed(puzzle, case.proof.obstacle)?;
            verified("the certificate is true of this board")
        }
        Outcome::Positions { .. } => verified("the result is a count of positions"),
        Outcome::Dealt { board } => {
            let whole = board.len() == puzzle.goal.len() && has_each_tile_once(board);
            require(whole, || "the board dealt does not hold each tile once")?;
            require(can_solve(puzzle, board), || "the board dealt cannot reach the goal")?;
            let deals_it = |seed: &Big| seed.to().is_some_and(|seed| deal(puzzle, seed) == *board);
            let is_seeded = matches!(&puzzle.question, Make { seed } if deals_it(seed));
            require(is_seeded, || "the seed deals another board")?;
            solvable(puzzle, "the board dealt")
        }
    }
}

fn solvable(puzzle: &Puzzle, board: &str) -> Judged {
    Ok(if puzzle.is_line() {
        Confirmed::Verified(format!("{board} has its tiles in the order of the goal"))
    } else {
        Confirmed::ByTheorem(format!(
            "{board} has the parity of the goal, so {PARITY} it can be solved"
        ))
    })
}

fn replay(puzzle: &Puzzle, solution: &Solution) -> Judged {
    let moves = solution.tiles.len();
    require(
        solution.directions.chars().count() == moves,
        || "the tiles and the directions differ in number",
    )?;
    let mut board = puzzle.start.clone();
    let mut blank = cells_by_tile(&board)[0];
    for (number, (&tile, direction)) in
        (1..).zip(solution.tiles.iter().zip(solution.directions.chars()))
    {
        let cell = puzzle.source(blank, direction).filter(|&cell| board[cell] == tile);
        let illegal = || format!("at move {number}, tile {tile} cannot go {direction:?}");
        let cell = cell.ok_or_else(|| Unconfirmed::Refuted(illegal()))?;
        board.swap(blank, cell);
        blank = cell;
    }
    require(board == puzzle.goal, || "the moves do not end at the goal")?;
    Ok(Confirmed::Verified(format!("a replay reaches the goal in {}", counted(moves, "move"))))
}

fn none_shorter(puzzle: &Puzzle, length: usize, run: &Run) -> Judged {
    if length <= puzzle.total_distance() {
        let reason =
            format!("the tiles are {} from home in all", counted(puzzle.total_distance(), "step"));
        return Ok(Confirmed::Verified(reason));
    }
    let shorter = match puzzle.goal.len() {
        ..=bounded::MOST_CELLS => bounded::shortest(puzzle, length, run)?.map(|found| found.0),
        _ => Search::new(puzzle).shortest_below(length, run)?,
    };
    match shorter {
        Some(shorter) => Err(Unconfirmed::Refuted(format!(
            "there is a solution in {}",
            counted(shorter, "move")
        ))),
        None => Ok(Confirmed::Recomputed(format!(
            "a bounded search finds nothing shorter than {length}"
        ))),
    }
}

fn obstructed(puzzle: &Puzzle, obstacle: Option<Obstacle>) -> Judged {
    match obstacle {
        None => Err(Unconfirmed::Refuted("the certificate is missing".into())),
        Some(Obstacle::Parity { swaps, blank_distance }) => {
            let found = swaps_and_distance(puzzle, &puzzle.start);
            let facts = format!(
                "the goal is {} away and the blank {} from home",
                counted(found.0, "swap"),
                counted(found.1, "step")
            );
            require(found == (swaps, blank_distance), || &facts)?;
            require(swaps % 2 != blank_distance % 2, || format!("{facts}: the parities agree"))?;
            Ok(Confirmed::Verified(format!("{facts}: the parities differ")))
        }
        Some(Obstacle::Order { first, second }) => {
            require(puzzle.is_line(), || "tiles can pass each other on this board")?;
            let order = |board: &[u16]| -> Vec<u16> {
                board
                    .iter()
                    .copied()
                    .filter(|&tile| tile != 0 && [first, second].contains(&tile))
                    .collect()
            };
            let crossed =
                order(&puzzle.start) == [first, second] && order(&puzzle.goal) == [second, first];
            require(crossed, || format!("tile {first} need not pass tile {second}"))?;
            Ok(Confirmed::Verified(format!(
                "tile {first} must pass tile {second}, in a single line"
            )))
        }
    }
}

fn positions(puzzle: &Puzzle, claimed: [&Big; 2], run: &Run) -> Judged {
    let cells = puzzle.start.len();
    let (counts, reason) = if cells <= MOST_CELLS_TO_VISIT {
        let _memory = run.reserve(4 << 20)?;
        let boards = plain::reachable(puzzle, run)?;
        let home = cells_by_tile(&puzzle.goal)[0];
        let at_home = boards.iter().filter(|board| board[home] == 0).count();
        (
            [boards.len(), at_home].map(Big::of),
            Confirmed::Recomputed("a plain search visits that many".into()),
        )
    } else if puzzle.is_line() {
        (
            [cells, 1].map(Big::of),
            Confirmed::Verified("in a single line only the blank's place can change".into()),
        )
    } else {
        let half_of_orders = |items: usize| Big((1..=items).map(IBig::from).product::<IBig>() / 2);
        let reason = Confirmed::ByTheorem(format!(
            "{PARITY}, just half of the {cells}! arrangements can be reached"
        ));
        ([cells, cells - 1].map(half_of_orders), reason)
    };
    require(counts[0] == *claimed[0], || "the number of positions is wrong")?;
    require(counts[1] == *claimed[1], || "the number with the blank at home is wrong")?;
    Ok(reason)
}

pub(super) fn listing(case: &Case<Tiles>) -> Option<Listing<'_>> {
    let count = match &case.outcome {
        Outcome::Counted { count, .. } => Some(count.clone()),
        Outcome::Impossible => Some(Big::default()),
        _ => None,
    };
    let replay = |solution: Solution| {
        replay(&case.puzzle, &solution)?;
        let is_shortest =
            case.outcome.solution().is_some_and(|it| it.tiles.len() == solution.tiles.len());
        require(is_shortest, || "the moves are not the fewest")?;
        Ok(Replayed::new(show::spaced(&solution.tiles)))
    };
    (case.puzzle.question == Question::All).then(|| Listing::of(count, replay))
}
