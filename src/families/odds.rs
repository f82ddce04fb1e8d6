//! Typed puzzles and results of `baron odds`.

puzzles! {
    munchhausen_odds:

    /// The chance that `first` coins show more heads than `second` coins. `bias` is every coin's
    /// chance of heads, as a numerator and a denominator.
    ///
    /// ```
    /// use munchhausen::{Run, odds, solve};
    ///
    /// let answer = solve(&odds::coins(2, 1, (1, 2))?, &Run::new())?;
    /// assert_eq!(odds::chances(&answer).unwrap(), ["1/2", "3/8", "1/8"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    coins(first: u32, second: u32, bias: (u64, u64));

    /// The chance that the `first` dice total more than the `second`. 3d6 is `(3, 6)`.
    dice(first: (u32, u32), second: (u32, u32));
}

results! {
    munchhausen_odds:

    /// The chances that the first player wins, ties and loses, as reduced fractions.
    chances -> [String; 3];
}
