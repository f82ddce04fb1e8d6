//! The shortest route through a maze.
//!
//! A maze is a set of *places* joined by *passages*: the cells of a grid, or the nodes of a
//! network. A *route* leads from a start to a goal, visits no place twice, and ends at the first
//! goal it meets. The *flood* numbers every place with its distance from the start.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod args;
mod bits;
mod board;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
mod flood;
mod grid;
mod labyrinth;
mod make;
mod network;
mod octile;
mod puzzle;
mod read;
mod route;
mod show;
#[cfg(feature = "solve")]
mod solve;
#[cfg(test)]
#[path = "../tests/mod.rs"]
mod tests;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
#[cfg(feature = "solve")]
use munchhausen_core::family::Dealer;
use munchhausen_core::family::{Case, Family, Found, Reading, Sink};
use munchhausen_core::math::Big;
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use puzzle::Puzzle;
use route::Route;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Maze> = Adapter::new();

struct Maze;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "MazeOutcome")]
pub(crate) enum Outcome {
    Shortest {
        /// An integer, an exact decimal, or a surd such as `2+4*sqrt(2)`.
        length: String,
        route: Route,
        /// How many routes are this short, if that was asked and the count was finished.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<Big>,
    },
    CutOff {
        /// How many places can be reached from the start, itself included. None is a goal.
        region: u32,
    },
    GaveUp,
}

/// Empty: the certificate is the flood, which the checker rebuilds.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeProof")]
pub(crate) struct Proof {}

impl Family for Maze {
    const NAME: &str = "maze";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("route", "length"), ("make", "length")];
    const COMMENTS: &[char] = &['!'];
    type Args = args::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Mazes>());

    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error> {
        args.reading(run)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        puzzle.validate()
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match (outcome, puzzle.count) {
            (Outcome::Shortest { length, .. }, false) => Verdict::solved(length),
            (Outcome::Shortest { count: Some(count), .. }, true) => Verdict::solved(count),
            (Outcome::CutOff { .. }, false) => Verdict::impossible(),
            (Outcome::CutOff { .. }, true) => Verdict::solved(0),
            (Outcome::Shortest { count: None, .. }, true) | (Outcome::GaveUp, _) => {
                Verdict::gave_up()
            }
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Shortest { count: None, .. } => vec![Claim::Valid, Claim::Optimal],
            Outcome::Shortest { .. } => vec![Claim::Valid, Claim::Optimal, Claim::Count],
            Outcome::CutOff { .. } if puzzle.count => vec![Claim::Count],
            Outcome::CutOff { .. } => vec![Claim::Impossible],
            Outcome::GaveUp => Vec::new(),
        }
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::check(claim, case, run)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(&case.puzzle, &case.outcome)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        draw::answer(&case.puzzle, &case.outcome)
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle.in_full())
    }

    fn draw_unfinished(args: Self::Args, run: &Run) -> Option<Scene> {
        draw::unfinished(&args.labyrinth(run)?)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        draw::question(puzzle.in_full())
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, _: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let (outcome, stats) = match munchhausen_core::input::unless_stopped(puzzle.labyrinth(run))?
        {
            Some(labyrinth) => solve::solve(labyrinth?, puzzle.count, run),
            None => (Outcome::GaveUp, Default::default()),
        };
        Ok(Found { outcome, proof: Proof {}, stats })
    }
}
