//! Typed puzzles and results of `baron crypt`.

puzzles! {
    munchhausen_crypt:

    /// A decimal cryptarithm: equations, or a sum, multiplication or division as it is drawn. The
    /// question is its solution, and whether that is unique. [`Ask`](crate::Ask) takes options.
    ///
    /// ```
    /// use munchhausen::{Run, crypt, solve};
    ///
    /// let answer = solve(&crypt::puzzle("SEND+MORE=MONEY")?, &Run::new())?;
    /// assert_eq!(answer.value(), "9567+1085=10652");
    /// assert_eq!(crypt::letters(&answer).unwrap()["Y"], 2);
    /// assert_eq!(crypt::is_unique(&answer), Some(true));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    puzzle(text: &str);
}

results! {
    munchhausen_crypt:

    /// The digit of each letter, in capitals, in the solution that the answer shows.
    letters -> std::collections::BTreeMap<String, u8>;

    /// Whether the puzzle has exactly one solution, if the answer settles that.
    is_unique -> bool;
}
