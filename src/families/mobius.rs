//! Typed puzzles and results of `baron mobius`.

puzzles! {
    munchhausen_mobius:

    /// Joining the edges of length `b` of an `a` by `b` rectangle into a Möbius band.
    ///
    /// ```
    /// use munchhausen::{Run, mobius, solve};
    ///
    /// let answer = solve(&mobius::band(1, 3)?, &Run::new())?;
    /// assert_eq!(answer.value(), "7");
    /// assert_eq!(mobius::folds(&answer).unwrap()[0], ["3/112", "11/112"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    band(a: u64, b: u64);
}

results! {
    munchhausen_mobius:

    /// Where each fold of the pleated strip meets its top edge and its bottom edge, as reduced
    /// fractions of B from the left end.
    folds -> Vec<[String; 2]>;
}
