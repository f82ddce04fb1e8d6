//! A ball bounces in a *table*: a polygon, a box or a convex polyhedron, whose sides are all called
//! *faces*. A *path* is closed and strikes each face exactly once, never at an edge or a corner.
//! Its *order* is the cycle of faces, read from face 1 towards the lower of its two neighbours.
//! Parallel paths of one order form a *band*, and count as one. A *shot* follows one ball.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod figure;
mod flight;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
mod table;

use std::sync::OnceLock;

use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::error::InField;
use munchhausen_core::family::{Case, Family, Found, Listing, Reading, Sink};
use munchhausen_core::math::vector::Vector;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use table::Table;

const MOST_BOUNCES: u32 = 1_000_000;
/// How many of a shot's bounces are stored and drawn.
const LISTED_BOUNCES: usize = 200;
/// A box of more dimensions has too many paths to store, so its answer holds one.
const MOST_LISTED_DIMENSIONS: usize = 5;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Billiards> = Adapter::new();

struct Billiards;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsPuzzle")]
pub(crate) struct Puzzle {
    table: Outline,
    question: Question,
    /// Finding the faces of a large solid takes a second, so it is done once.
    #[serde(skip)]
    built: OnceLock<Table>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "shape", rename_all = "kebab-case")]
#[schemars(rename = "BilliardsTable")]
enum Outline {
    Square,
    Cube,
    Tetrahedron,
    Circle,
    Regular { sides: u32 },
    Polygon { vertices: Vec<Vector> },
    Box { edges: Vec<Real> },
    Polyhedron { vertices: Vec<Vector> },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[schemars(rename = "BilliardsQuestion")]
enum Question {
    Count { equal: bool },
    All { equal: bool },
    Length { equal: bool },
    Shot { ball: Ball, bounces: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsBall")]
struct Ball {
    point: Vector,
    direction: Vector,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "BilliardsResult")]
pub(crate) enum Outcome {
    Paths(Paths),
    Shot(Shot),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsPaths")]
pub(crate) struct Paths {
    /// Missing after giving up.
    count: Option<Big>,
    /// The shortest first.
    paths: Vec<Path>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsPath")]
struct Path {
    length: String,
    /// Whether its segments are all equally long.
    equal: bool,
    bounces: Vec<Bounce>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsBounce")]
struct Bounce {
    /// Counted from 1.
    face: u32,
    point: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsShot")]
pub(crate) struct Shot {
    ending: Ending,
    /// How many bounces came before the ending.
    count: u32,
    /// The first 200 of them.
    bounces: Vec<Bounce>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "BilliardsEnding")]
enum Ending {
    /// The next bounce is the first again.
    Repeats,
    /// The ball meets an edge or a corner, where no law says how it goes on.
    Corner {
        point: Vec<String>,
    },
    /// It has made all the bounces that were asked for.
    Open,
    GaveUp,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BilliardsProof")]
pub(crate) struct Proof {
    /// For each path, the ball as it leaves face 1, in full precision.
    launches: Vec<Ball>,
}

impl Puzzle {
    fn new(table: Outline, question: Question) -> Self {
        Self { table, question, built: OnceLock::new() }
    }

    fn table(&self) -> Table {
        self.built.get().expect("the puzzle was validated").clone()
    }

    fn wants_equal(&self) -> bool {
        use Question::{All, Count, Length};
        matches!(self.question, Count { equal } | All { equal } | Length { equal } if equal)
    }
}

impl Family for Billiards {
    const NAME: &str = "billiards";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] =
        &[("count", "paths"), ("all", "paths"), ("length", "length"), ("shoot", "period")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(args: read::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(&args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        let table = Table::new(&puzzle.table)?;
        let table = puzzle.built.get_or_init(|| table);
        match &puzzle.question {
            Question::Shot { bounces: 0, .. } => {
                Err(Error::new("--bounces must be at least 1").in_field("bounces"))
            }
            Question::Shot { bounces, .. } if *bounces > MOST_BOUNCES => {
                Err(Error::past_limit("the number of bounces", MOST_BOUNCES).in_field("bounces"))
            }
            Question::Shot { ball, .. } => table.admit(ball).in_field("shoot"),
            _ if table.is_circle() => Err(Error::new("a circle has no sides to strike once each")
                .with_help("follow a ball in it, as with --shoot 1,0 162deg")),
            _ => Ok(()),
        }
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Paths(Paths { count: None, .. }) => Verdict::gave_up(),
            Outcome::Paths(Paths { count: Some(count), paths }) => match puzzle.question {
                Question::Length { .. } => {
                    paths.first().map_or_else(Verdict::impossible, |p| Verdict::solved(&p.length))
                }
                _ => Verdict::solved(count),
            },
            Outcome::Shot(shot) => match shot.ending {
                Ending::Repeats => Verdict::solved(shot.count),
                Ending::Corner { .. } => Verdict::solved("corner"),
                Ending::Open => Verdict::solved("none"),
                Ending::GaveUp => Verdict::gave_up(),
            },
        }
    }

    fn claims(puzzle: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        let claim = match (outcome, &puzzle.question) {
            (Outcome::Paths(Paths { count: None, .. }), _) => return vec![Claim::Valid],
            (Outcome::Paths(found), Question::Length { .. }) if found.paths.is_empty() => {
                Claim::Impossible
            }
            (Outcome::Paths(_), Question::Length { .. }) => Claim::Optimal,
            (Outcome::Paths(_), _) => Claim::Count,
            (Outcome::Shot(Shot { ending: Ending::GaveUp, .. }), _) => Claim::Bounds,
            (Outcome::Shot(_), _) => Claim::Value,
        };
        vec![Claim::Valid, claim]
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
        Ok(solve::solve(puzzle, run, sink))
    }
}
