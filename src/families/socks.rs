//! Typed puzzles and results of `baron socks`.

puzzles! {
    munchhausen_socks:

    /// How many socks to draw to be sure of `count` pairs. `drawer` has the socks of each colour.
    ///
    /// ```
    /// use munchhausen::{Run, socks, solve};
    ///
    /// let answer = solve(&socks::pairs(&[10, 10, 10], 1)?, &Run::new())?;
    /// assert_eq!(answer.value(), "4");
    /// assert_eq!(socks::unluckiest_draw(&answer), Some(vec![1, 1, 1]));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    pairs(drawer: &[u64], count: u64);

    /// How many socks to draw to be sure of `count` of one colour.
    alike(drawer: &[u64], count: u64);
}

results! {
    munchhausen_socks:

    /// A largest draw that misses the goal, by colour, if there is one and its numbers fit.
    unluckiest_draw -> Vec<u64>;
}
