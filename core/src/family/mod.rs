//! What a family must provide, and what it is given.

#[cfg(feature = "solve")]
mod dealer;
mod explanation;
mod listing;
mod reading;
mod sink;
mod stats;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::claim::{Claim, Judged};
use crate::picture::Scene;
use crate::report::Report;
use crate::{Error, Run, Verdict};
#[cfg(feature = "solve")]
pub use dealer::{Dealer, Deck, OpenDeck};
pub use explanation::{Explained, Explanation, Unexplained};
pub use listing::{Listing, Replayed};
pub(crate) use reading::Asked;
pub use reading::{Lines, Reading, Rows};
pub use sink::{Sink, Solution};
pub use stats::Stats;

/// What an answer stores.
pub trait Data: Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Data for T {}

/// A puzzle with what was found about it.
pub struct Case<F: Family> {
    pub puzzle: std::sync::Arc<F::Puzzle>,
    pub outcome: F::Outcome,
    pub proof: F::Proof,
}

/// What a solver returns, also when it gave up.
pub struct Found<F: Family> {
    pub outcome: F::Outcome,
    pub proof: F::Proof,
    pub stats: Stats,
}

/// A family's searches that take shards and a checkpoint, through one `run::long::Search` each.
pub struct Long<F: Family> {
    /// Which questions they are, to complete "they are for".
    pub questions: &'static str,
    /// Whether the puzzle asks for one.
    pub asks: fn(&F::Puzzle) -> bool,
    /// What `solve` would find, from the tallies of all the shards.
    #[cfg(feature = "solve")]
    pub merge: Merge<F>,
}

#[cfg(feature = "solve")]
type Merge<F> = fn(
    &<F as Family>::Puzzle,
    &crate::run::long::Tallies,
    &Run,
    &mut Sink<'_>,
) -> Result<Found<F>, Error>;

pub type ReadLines<F> = fn(<F as Family>::Args, &Run) -> Result<Lines<F>, Error>;

pub type Explain<F> = fn(&Case<F>, &Run) -> Explained;

/// One kind of puzzle. `headline`, `claims` and `check` also meet forged answers, so they assume
/// nothing but a valid puzzle. `show` and `draw` may assume that the claim `valid` holds.
pub trait Family: Sized + 'static {
    const NAME: &str;
    /// Its named puzzles, in TOML.
    const BOOK: &str;
    /// Each question, and what its value is. A question has the name of the verb or the option that
    /// asks it, except that the first is also asked when none is.
    const QUESTIONS: &[(&str, &str)];
    /// The fields, each described with [`field`](crate::field). Its doc comments are the help.
    type Args: clap::Args;
    /// Includes the question.
    type Puzzle: Data;
    /// The answer's `result`; after giving up, the bounds so far.
    type Outcome: Data;
    type Proof: Data;

    #[cfg(feature = "solve")]
    const LONG: Option<Long<Self>> = None;

    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = None;
    /// For `--explain`. It may assume that the claim `valid` holds.
    #[cfg(feature = "solve")]
    const EXPLAIN: Option<Explain<Self>> = None;
    /// What a comment opens with, in a file of puzzles.
    const COMMENTS: &[char] = &['#'];
    /// For a family whose files hold bare puzzles, one a line, besides lines of words.
    const LINES: Option<ReadLines<Self>> = None;

    /// An error that blames no field is taken to be about the first.
    fn read(args: Self::Args, run: &Run) -> Result<Reading<Self>, Error>;

    /// Sizes and invariants; also runs on a puzzle that comes from JSON.
    fn validate(puzzle: &Self::Puzzle) -> Result<(), Error>;

    /// The only source of `verdict` and `value`, in solving and in checking.
    fn headline(puzzle: &Self::Puzzle, outcome: &Self::Outcome) -> (Verdict, String);

    /// The only source of `claims`: all that must hold for the outcome to be true.
    fn claims(puzzle: &Self::Puzzle, outcome: &Self::Outcome) -> Vec<Claim>;

    /// Judges one of `claims`. `Claim::Valid` is judged before every answer is printed, with no
    /// limits, so it is a replay and never a search.
    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged;

    /// For a puzzle that lists its solutions. It may assume that the claim `valid` holds.
    fn listing<'a>(_: &'a Case<Self>, _: &'a Run) -> Option<Listing<'a>> {
        None
    }

    fn show(case: &Case<Self>) -> Report;

    fn draw(case: &Case<Self>) -> Option<Scene>;

    /// The puzzle alone, for a handout. The report's prose goes above the picture.
    fn show_question(puzzle: &Self::Puzzle) -> Report;

    fn draw_question(puzzle: &Self::Puzzle) -> Option<Scene>;

    /// A picture of fields that make no puzzle yet, from which the rest can be chosen.
    fn draw_unfinished(_: Self::Args, _: &Run) -> Option<Scene> {
        None
    }

    /// How wide a table's column is made, before the values are known.
    fn value_width(_puzzle: &Self::Puzzle) -> usize {
        8
    }

    /// False spares starting the threads, which takes longer than a small puzzle. `solve` and the
    /// claim `valid` then run on the caller's, and may neither use rayon nor recurse deeply.
    #[cfg(feature = "solve")]
    fn needs_threads(_puzzle: &Self::Puzzle) -> bool {
        true
    }

    /// Runs on the run's threads. Meeting a limit is an outcome, not an error.
    #[cfg(feature = "solve")]
    fn solve(puzzle: &Self::Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Self>, Error>;

    /// The puzzle at its start, to be played by hand.
    #[cfg(feature = "solve")]
    fn game<'a>(_: &'a Self::Puzzle, _: &Run) -> crate::game::NewGame<'a> {
        None
    }
}

/// What a family's solver finds of a puzzle that lists nothing.
#[cfg(feature = "solve")]
pub fn outcome<F: Family>(puzzle: &F::Puzzle, run: &Run) -> Result<F::Outcome, Error> {
    let run = run.started();
    run.on_threads(|| Ok(F::solve(puzzle, &run, &mut Sink::new(&mut |_| {}))?.outcome))
}
