//! A puzzle of any family, and solving it.

use crate::{CATALOG, Error, Run};

/// A valid puzzle, with the question that is asked about it.
#[derive(Clone, Debug)]
pub struct Puzzle(pub(crate) munchhausen_core::Puzzle);

impl Puzzle {
    /// The puzzle that `baron` would read from these words, such as `["coins", "prove", "60"]`.
    /// The options that all families share belong to [`Run`] and are not accepted here.
    pub fn from_words(
        words: impl IntoIterator<Item = impl Into<String>>,
        run: &Run,
    ) -> Result<Self, Error> {
        CATALOG.request(words.into_iter().map(Into::into).collect(), run)?.into_puzzle().map(Self)
    }

    /// Reads what [`Puzzle::json`] wrote, or the puzzle of a saved answer.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        CATALOG.puzzle_from_json(json).map(Self)
    }

    /// The puzzle as one line of JSON: an answer's `format`, `family` and `puzzle`.
    pub fn json(&self) -> String {
        self.0.json()
    }

    /// The name of its family, such as `coins`.
    pub fn family(&self) -> &str {
        self.0.family()
    }

    /// The puzzle in words, without its answer.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// A picture of the puzzle without its answer, if it has one.
    pub fn svg(&self) -> Option<String> {
        self.0.svg()
    }

    /// A self-contained page that states the puzzle without its answer.
    pub fn html(&self) -> String {
        self.0.html()
    }
}

/// Solves a puzzle. The checker replays the witness before the answer is returned.
///
/// Meeting a limit is no error: the answer's verdict is then [`Verdict::GaveUp`](crate::Verdict).
#[cfg(feature = "solve")]
pub fn solve(puzzle: &Puzzle, run: &Run) -> Result<crate::Answer, Error> {
    munchhausen_core::puzzle::solve(&puzzle.0, run).map(crate::Answer)
}

/// Like [`solve`], and hands `take` each solution that the puzzle lists, as `--all` does. If `take`
/// breaks, it is not called again, and the search gives up unless it is already over.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use munchhausen::{Puzzle, Run, solve_each};
///
/// let (run, mut sums) = (Run::new(), Vec::new());
/// let puzzle = Puzzle::from_words(["crypt", "TWO+TWO=FOUR", "--all"], &run)?;
/// let answer = solve_each(&puzzle, &run, |solution| {
///     sums.push(solution.value().to_owned());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!((sums.len(), answer.value()), (7, "7"));
/// # Ok::<(), munchhausen::Error>(())
/// ```
#[cfg(feature = "solve")]
pub fn solve_each(
    puzzle: &Puzzle,
    run: &Run,
    mut take: impl FnMut(crate::Solution<'_>) -> std::ops::ControlFlow<()> + Send,
) -> Result<crate::Answer, Error> {
    use std::sync::atomic::Ordering::Relaxed;

    let (run, abandoned) = run.abandonable();
    let mut take = |solution: crate::Solution<'_>| {
        if !abandoned.load(Relaxed) && take(solution).is_break() {
            abandoned.store(true, Relaxed);
        }
    };
    puzzle
        .0
        .solve_into(&run, &mut munchhausen_core::family::Sink::new(&mut take))
        .map(crate::Answer)
}
