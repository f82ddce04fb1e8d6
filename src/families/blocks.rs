//! Typed puzzles and results of `baron blocks`.

pub use munchhausen_blocks::api::Metric;

puzzles! {
    munchhausen_blocks:

    /// The fewest moves from `start` to `goal`, which are grids with `/` or a line end between rows.
    ///
    /// ```
    /// use munchhausen::blocks::{self, Metric};
    /// use munchhausen::{Run, solve};
    ///
    /// let puzzle = blocks::puzzle("AB./...", "..A/...", Metric::Piece)?;
    /// let answer = solve(&puzzle, &Run::new())?;
    /// assert_eq!(blocks::moves(&answer).unwrap(), ["A down, right 2, up"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    puzzle(start: &str, goal: &str, metric: Metric);

    /// The fewest moves that free the red car of a Rush Hour board, given as in Fogleman's database.
    rush(board: &str, metric: Metric);
}

results! {
    munchhausen_blocks:

    /// The moves of a shortest solution, each as in `A right 2, down`. After a person's own moves,
    /// they are those that are left. `None` if the answer is not a solution of a sliding-block puzzle.
    moves -> &[String];
}
