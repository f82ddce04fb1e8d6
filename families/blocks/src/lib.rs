//! Sliding-block puzzles. Pieces of any shape slide, one at a time, in a tray with walls. A
//! *position* says where each piece is, and the *goal* says where some of them must end. The
//! *metric* says what counts as one move.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
mod flood;
#[cfg(feature = "solve")]
mod game;
mod moves;
mod plain;
mod read;
mod rules;
mod setup;
mod show;
#[cfg(feature = "solve")]
mod solve;
mod symmetry;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
#[cfg(feature = "solve")]
use munchhausen_core::family::Dealer;
use munchhausen_core::family::{Case, Family, Found, Listing, Long, ReadLines, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use moves::{Move, Readings};
use rules::{Board, Position};
use setup::Setup;
use symmetry::PieceSets;

const MOST_CELLS: usize = 1024;
const MOST_PIECES: usize = 128;
const MOST_TYPED_MOVES: usize = 100_000;
const MOST_DESIGNS: u32 = 1000;
const MOST_PIECE_SETS: u64 = 1_000_000;
const LONGEST_TITLE: usize = 200;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Blocks> = Adapter::new();

struct Blocks;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BlocksMetric")]
#[non_exhaustive]
pub enum Metric {
    /// One piece goes any distance, round corners too.
    #[default]
    Piece,
    /// One piece goes any distance in a straight line.
    Straight,
    /// One piece goes one cell.
    Step,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlocksPuzzle")]
pub(crate) struct Puzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    setup: Setup,
    metric: Metric,
    question: Question,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "BlocksQuestion")]
enum Question {
    /// The fewest moves to the goal.
    #[default]
    Solve,
    /// The fewest moves that are left after these.
    Replay { moves: Vec<String> },
    /// The number of shortest solutions.
    Count,
    /// The same, with each of them listed.
    All,
    /// The number of positions that the start can reach.
    Positions,
    /// The position farthest from the goal among those that the start can reach.
    Hardest,
    /// The `top` hardest arrangements of the pieces, which may `turn` or not.
    Make { turn: bool, top: u32 },
}

/// Moves are written as people do: `A right 2, down`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "BlocksResult")]
pub(crate) enum Outcome {
    Solution {
        /// A person's own moves, each made exact.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        played: Vec<String>,
        /// A shortest way from there to the goal.
        moves: Vec<String>,
    },
    Count {
        count: Big,
        /// One of the solutions, if there are any.
        moves: Vec<String>,
    },
    Positions {
        /// How many positions lie 0, 1, 2, ... moves from the start.
        by_distance: Vec<u64>,
    },
    Designs {
        /// The hardest first.
        designs: Vec<Design>,
    },
    Impossible,
    GaveUp(Bounds),
}

/// A hard start.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlocksDesign")]
pub(crate) struct Design {
    #[serde(flatten)]
    setup: Setup,
    /// A shortest solution.
    moves: Vec<String>,
}

/// What is known of a search that was stopped.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlocksBounds")]
pub(crate) struct Bounds {
    /// The solution, or the hardest position, needs at least this many moves.
    at_least: u32,
    /// Some position lies this many moves from the start.
    depth: u32,
    /// The hardest starts so far.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    designs: Vec<Design>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlocksProof")]
pub(crate) struct Proof {
    /// The moves from the start to the hardest position that it can reach.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    approach: Vec<String>,
}

const IS_VALID: &str = "the puzzle has been validated";

impl Puzzle {
    /// The board and the start. Only a count of positions tells apart like pieces that the goal
    /// ignores, and only it ignores the goal.
    fn board(&self) -> (Board, Position) {
        let (mut board, start) = self.setup.board(self.metric).expect(IS_VALID);
        if self.question != Question::Positions {
            return board.merged(&start);
        }
        board.groups.iter_mut().for_each(|group| group.targets.clear());
        board.vacant.clear();
        (board, start)
    }

    /// A person's own moves, if any, and where they can lead.
    fn replay(&self, board: &Board, start: &Position) -> Result<(Vec<Move>, Readings), Error> {
        let typed = match &self.question {
            Question::Replay { moves } => moves.as_slice(),
            _ => &[],
        };
        if typed.len() > MOST_TYPED_MOVES {
            return Err(
                Error::past_limit("the number of moves", MOST_TYPED_MOVES).in_field("moves")
            );
        }
        let moves = typed.iter().map(|text| read::one_move(text)).collect::<Result<Vec<_>, _>>()?;
        let readings = Readings::new(board, start, &moves, |_| Ok(()))?
            .map_err(|bad| Error::new(bad.message))?;
        Ok((moves, readings))
    }
}

impl Outcome {
    fn designs(&self) -> &[Design] {
        match self {
            Self::Designs { designs } | Self::GaveUp(Bounds { designs, .. }) => designs,
            _ => &[],
        }
    }
}

impl Family for Blocks {
    const NAME: &str = "blocks";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[
        ("solve", "moves"),
        ("moves", "moves"),
        ("positions", "positions"),
        ("count", "count"),
        ("all", "count"),
        ("hardest", "moves"),
        ("make", "moves"),
    ];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = Some(Long {
        questions: "--make",
        asks: |puzzle| matches!(puzzle.question, Question::Make { .. }),
        merge: |_, tallies, _, _| solve::merge(tallies),
    });

    const LINES: Option<ReadLines<Self>> = Some(read::lines);
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Trays>());

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::reading(args, run)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        if puzzle.title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
            return Err(Error::past_limit("the length of the title", LONGEST_TITLE));
        }
        puzzle.setup.board(puzzle.metric).map_err(|flaw| Error::new(flaw.message))?;
        if puzzle.setup.goal.is_none() && puzzle.question != Question::Positions {
            return Err(Error::new("the puzzle has no goal").in_field("goal").with_help(
                "give one with --goal, or in the file after a blank line; --positions needs none",
            ));
        }
        let (board, start) = puzzle.board();
        match puzzle.question {
            Question::Make { top: 0, .. } => {
                Err(Error::new("--top must be at least 1").in_field("top"))
            }
            Question::Make { top, .. } if top > MOST_DESIGNS => {
                Err(Error::past_limit("--top", MOST_DESIGNS).in_field("top"))
            }
            Question::Make { turn, .. }
                if PieceSets::new(&board, turn).count() > MOST_PIECE_SETS =>
            {
                Err(Error::past_limit("the number of ways to turn the pieces", MOST_PIECE_SETS)
                    .in_field("turn"))
            }
            _ => puzzle.replay(&board, &start).map(drop),
        }
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solution { moves, .. } => Verdict::solved(moves.len()),
            Outcome::Count { count, .. } => Verdict::solved(count),
            Outcome::Positions { by_distance } => Verdict::solved(total(by_distance)),
            Outcome::Designs { designs } => {
                Verdict::solved(designs.first().map_or(0, |hardest| hardest.moves.len()))
            }
            Outcome::Impossible => Verdict::impossible(),
            Outcome::GaveUp(_) => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Solution { .. } | Outcome::Designs { .. } => {
                vec![Claim::Valid, Claim::Optimal]
            }
            Outcome::Count { count, .. } if *count != Big::of(0) => {
                vec![Claim::Valid, Claim::Count]
            }
            Outcome::Count { .. } | Outcome::Positions { .. } => vec![Claim::Count],
            Outcome::Impossible => vec![Claim::Impossible],
            Outcome::GaveUp(bounds) if bounds.designs.is_empty() => vec![Claim::Bounds],
            Outcome::GaveUp(_) => vec![Claim::Valid, Claim::Bounds],
        }
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::check(claim, case, run)
    }

    fn listing<'a>(case: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        check::listing(case)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        Some(draw::answer(case))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        solve::solve(puzzle, run, sink)
    }

    #[cfg(feature = "solve")]
    fn game<'a>(puzzle: &'a Puzzle, _: &Run) -> munchhausen_core::game::NewGame<'a> {
        Some(game::start(puzzle))
    }
}

fn total(by_distance: &[u64]) -> u128 {
    by_distance.iter().map(|&count| u128::from(count)).sum()
}
