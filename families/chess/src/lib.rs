//! One side's chess pieces, placed for the most or the fewest moves.
//!
//! There are no pawns, no enemies and no castling, so a *move* takes a piece to an empty square
//! that it attacks. A *position* is stored as the first field of a FEN. Like pieces are
//! interchangeable.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod fen;
mod plain;
mod read;
mod rules;
mod show;
#[cfg(feature = "solve")]
mod solve;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use rules::Kind;

/// Each file has a letter.
const MOST_SIDE: u32 = 26;
const MOST_PIECES: usize = 64;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Chess> = Adapter::new();

struct Chess;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChessPuzzle")]
pub(crate) enum Puzzle {
    /// Place the pieces.
    Arrange(Task),
    /// Count the moves in a position.
    Position { position: String },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChessTask")]
pub(crate) struct Task {
    width: u32,
    height: u32,
    /// A letter of KQRBN for each piece.
    pieces: String,
    /// Anything but `any` needs exactly two bishops.
    bishops: Bishops,
    goal: Goal,
    question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "ChessBishops")]
enum Bishops {
    Opposite,
    Same,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "ChessGoal")]
enum Goal {
    Most,
    Fewest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChessQuestion")]
enum Question {
    /// A position that meets the goal.
    Best,
    /// The number of such positions.
    Count,
    /// The same, after listing them.
    All,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "ChessOutcome")]
pub(crate) enum Outcome {
    Solved {
        best: Solution,
    },
    /// `count` takes rotations and reflections as one position, and `raw_count` does not.
    Counted {
        count: Big,
        raw_count: Big,
        best: Solution,
    },
    /// The pieces do not fit on the board.
    Impossible,
    /// In the position that was given.
    Moves {
        moves: u32,
    },
    /// `best` is the best that was found. If it is `proved`, only the count is unfinished.
    GaveUp {
        best: Solution,
        proved: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChessSolution")]
pub(crate) struct Solution {
    /// The first field of a FEN.
    position: String,
    moves: u32,
}

/// The checker needs no certificate: it counts moves, and searches.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChessProof")]
pub(crate) struct Proof {}

impl Task {
    fn size(&self) -> (usize, usize) {
        (self.width as usize, self.height as usize)
    }

    /// In the order of [`Kind::ALL`].
    fn kinds(&self) -> Vec<Kind> {
        let mut kinds: Vec<Kind> = self.pieces.chars().filter_map(Kind::of).collect();
        kinds.sort_unstable();
        kinds
    }

    /// How many pieces there are of each of [`Kind::ALL`].
    fn stock(&self) -> [usize; 5] {
        Kind::ALL.map(|kind| self.pieces.matches(kind.letter()).count())
    }

    /// Why the pieces cannot be placed, if they cannot.
    fn obstacle(&self) -> Option<String> {
        let (pieces, squares) = (self.pieces.len(), (self.width * self.height) as usize);
        if pieces > squares {
            Some(format!("{pieces} pieces need {pieces} squares, and the board has {squares}"))
        } else if self.bishops == Bishops::Same && squares < 3 {
            Some("the board has no two squares of one colour for the bishops".into())
        } else {
            None
        }
    }
}

impl Goal {
    fn word(self) -> &'static str {
        match self {
            Self::Most => "most",
            Self::Fewest => "fewest",
        }
    }

    /// Higher is better, whichever the goal.
    fn score(self, moves: u32) -> i32 {
        if self == Self::Most { moves as i32 } else { -(moves as i32) }
    }
}

impl Outcome {
    fn best(&self) -> Option<&Solution> {
        match self {
            Self::Solved { best } | Self::Counted { best, .. } | Self::GaveUp { best, .. } => {
                Some(best)
            }
            Self::Impossible | Self::Moves { .. } => None,
        }
    }
}

impl Puzzle {
    fn is_count(&self) -> bool {
        matches!(self, Self::Arrange(task) if task.question != Question::Best)
    }
}

/// The one that was given or found.
fn position_in(case: &Case<Chess>) -> Option<&str> {
    match &*case.puzzle {
        Puzzle::Position { position } => Some(position),
        Puzzle::Arrange(_) => Some(&case.outcome.best()?.position),
    }
}

impl Family for Chess {
    const NAME: &str = "chess";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] =
        &[("most", "moves"), ("fewest", "moves"), ("position", "moves")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args, run).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        match puzzle {
            Puzzle::Arrange(task) => read::validate(task),
            Puzzle::Position { position } => fen::stored(position).map(drop),
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved { best } => Verdict::solved(best.moves),
            Outcome::Counted { count, .. } => Verdict::solved(count),
            Outcome::Impossible if puzzle.is_count() => Verdict::solved(0),
            Outcome::Impossible => Verdict::impossible(),
            Outcome::Moves { moves } => Verdict::solved(moves),
            Outcome::GaveUp { .. } => Verdict::gave_up(),
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let beyond_valid: &[Claim] = match outcome {
            Outcome::Solved { .. } | Outcome::GaveUp { proved: true, .. } => &[Claim::Optimal],
            Outcome::Counted { .. } => &[Claim::Optimal, Claim::Count],
            Outcome::Impossible if puzzle.is_count() => &[Claim::Count],
            Outcome::Impossible => &[Claim::Impossible],
            Outcome::Moves { .. } => &[Claim::Value],
            Outcome::GaveUp { .. } => &[],
        };
        [&[Claim::Valid], beyond_valid].concat()
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::judge(claim, &case.puzzle, &case.outcome, run)
    }

    fn listing<'a>(case: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        check::listing(case)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        draw::answer(case)
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        draw::question(puzzle)
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let (outcome, stats) = solve::answer(puzzle, run, sink)?;
        Ok(Found { outcome, proof: Proof {}, stats })
    }
}
