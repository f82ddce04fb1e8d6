//! Typed puzzles and results of `baron tiles`.

puzzles! {
    munchhausen_tiles:

    /// The puzzle of reaching `goal` from `start` in the fewest moves.
    ///
    /// Boards are `width` cells wide and in reading order, with 0 for the blank. Without a goal, it
    /// is 1, 2, … with the blank last.
    ///
    /// ```
    /// use munchhausen::{Run, solve, tiles};
    ///
    /// let puzzle = tiles::shortest(3, &[1, 2, 3, 0, 4, 5], None)?;
    /// let answer = solve(&puzzle, &Run::new())?;
    /// assert_eq!(tiles::moved(&answer), Some(&[4, 5][..]));
    /// assert_eq!(tiles::directions(&answer), Some("LL"));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    shortest(width: u32, start: &[u16], goal: Option<&[u16]>);

    /// Like [`shortest`], but asks for a short solution fast, with no claim that it is the shortest.
    quick(width: u32, start: &[u16], goal: Option<&[u16]>);
}

results! {
    munchhausen_tiles:

    /// The tile of each move in an answer's solution. After giving up, that is the best found.
    moved -> &[u16];

    /// The way that each of the [`moved`] tiles goes: `U`, `D`, `L` or `R`.
    directions -> &str;
}
