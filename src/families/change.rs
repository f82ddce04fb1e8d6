//! Typed puzzles and results of `baron change`.

puzzles! {
    munchhausen_change:

    /// The number of ways to pay `amount`, with any number of each of the `coins`.
    count(amount: u128, coins: &[u64]);

    /// The fewest coins that pay `amount`.
    ///
    /// ```
    /// use munchhausen::{Run, change, solve};
    ///
    /// let answer = solve(&change::fewest(21, &[1, 10, 11])?, &Run::new())?;
    /// assert_eq!(change::payment(&answer), Some(vec![(11, 1), (10, 1)]));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    fewest(amount: u128, coins: &[u64]);

    /// The largest amount that cannot be paid.
    frobenius(coins: &[u64]);
}

results! {
    munchhausen_change:

    /// Each coin in an answer to [`fewest`], largest first, with how many are used, if that fits.
    payment -> Vec<(u64, u128)>;
}
