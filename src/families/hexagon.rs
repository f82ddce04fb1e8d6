//! Typed puzzles and results of `baron hexagon`.

puzzles! {
    munchhausen_hexagon:

    /// The puzzle of finding a magic hexagon with `order` cells along a side, whose numbers run up
    /// from `from`.
    ///
    /// `sums` is the sum for each length of row, shortest first; without it all rows have one sum.
    /// `given` is the cells in reading order, and those that are `None` or left off the end are open.
    ///
    /// ```
    /// use munchhausen::{Run, hexagon, solve};
    ///
    /// let puzzle = hexagon::find(3, 1, None, &[Some(3), Some(17)])?;
    /// let answer = solve(&puzzle, &Run::new())?;
    /// assert_eq!(answer.value(), "38");
    /// assert_eq!(hexagon::rows(&answer).unwrap()[1], [19, 7, 1, 11]);
    ///
    /// let answer = solve(&hexagon::count(3, 1, None, &[])?, &Run::new())?;
    /// assert_eq!((answer.value(), hexagon::raw_count(&answer)), ("1", Some(12)));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    find(order: u32, from: i64, sums: Option<&[i64]>, given: &[Option<i64>]);

    /// Like [`find`], but asks how many there are, with rotations and reflections counted once.
    count(order: u32, from: i64, sums: Option<&[i64]>, given: &[Option<i64>]);
}

results! {
    munchhausen_hexagon:

    /// The rows of an answer's hexagon, from the top. After a count, it is one of those counted.
    rows -> Vec<&[i64]>;

    /// The result of a finished [`count`], with rotations and reflections counted apart.
    raw_count -> u128;
}
