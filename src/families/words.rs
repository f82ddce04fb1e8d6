//! Typed puzzles and results of `baron words`.

puzzles! {
    munchhausen_words:

    /// The puzzle of completing a word square from its first rows, with the list that ships.
    /// A row may have `.` for any letter. [`Ask`](crate::Ask) reaches every other option.
    ///
    /// ```
    /// use munchhausen::{Run, solve, words};
    ///
    /// let answer = solve(&words::square(&["cube", "ugly", "b..e", "...s"])?, &Run::new())?;
    /// assert_eq!(words::rows(&answer).unwrap(), ["CUBE", "UGLY", "BLUE", "EYES"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    square(first_rows: &[&str]);
}

results! {
    munchhausen_words:

    /// Every row of the grid that was found, in capitals, layer after layer.
    /// `None` if the answer holds no grid, as for a count.
    rows -> &[String];
}
