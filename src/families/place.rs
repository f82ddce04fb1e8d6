//! Typed puzzles and results of `baron place`.

puzzles! {
    munchhausen_place:

    /// The puzzle of placing stamps of these values on a square board for the largest total, with no
    /// two of one value in a row, a column or a diagonal.
    ///
    /// ```
    /// use munchhausen::{Run, place, solve};
    ///
    /// let answer = solve(&place::best(4, &[1, 2, 3, 4, 5])?, &Run::new())?;
    /// assert_eq!(place::board(&answer).map(|cells| cells.iter().sum()), Some(50));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    best(size: u32, values: &[u32]);
}

results! {
    munchhausen_place:

    /// The value in each cell of an answer's board, in reading order, with 0 for an empty cell.
    /// After giving up, that is the best board found.
    board -> &[u32];
}
