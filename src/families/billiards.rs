//! Typed puzzles and results of `baron billiards`.

pub use munchhausen_billiards::api::Path;

puzzles! {
    munchhausen_billiards:

    /// The closed paths that strike each face once, in a table written as for the command: `"cube"`,
    /// `"polygon 0,0 14,0 5,12"`. With `equal`, only those whose segments are equally long.
    ///
    /// ```
    /// use munchhausen::{Run, billiards, solve};
    ///
    /// let answer = solve(&billiards::closed_paths("cube", true)?, &Run::new())?;
    /// let paths = billiards::paths(&answer).unwrap();
    /// assert_eq!((paths.len(), paths[0].length.as_str()), (4, "2*sqrt(3)"));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    closed_paths(table: &str, equal: bool);

    /// One ball, followed for at most `bounces`. The point and direction are written as in `"1/2,0"`.
    shoot(table: &str, point: &str, direction: &str, bounces: u32);
}

results! {
    munchhausen_billiards:

    /// The paths that an answer lists, the shortest first.
    paths -> Vec<Path>;

    /// The number of bounces after which a shot repeats itself, if it was seen to.
    period -> u32;
}
