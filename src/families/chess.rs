//! Typed puzzles and results of `baron chess`.

puzzles! {
    munchhausen_chess:

    /// The puzzle of placing `pieces`, letters of `KQRBN`, for the most moves. If there are exactly
    /// two bishops, they stand on opposite colours.
    ///
    /// ```
    /// use munchhausen::{Run, chess, solve};
    ///
    /// let answer = solve(&chess::most("Q", 3, 3)?, &Run::new())?;
    /// assert_eq!((answer.value(), chess::fen(&answer)), ("8", Some("3/1Q1/3")));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    most(pieces: &str, width: u32, height: u32);

    /// Like [`most`], for the fewest moves.
    fewest(pieces: &str, width: u32, height: u32);
}

results! {
    munchhausen_chess:

    /// An answer's position, as the first field of a FEN. After giving up, that is the best found.
    fen -> &str;
}
