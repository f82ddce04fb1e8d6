//! Typed puzzles and results of `baron jugs`.

puzzles! {
    munchhausen_jugs:

    /// The fewest steps to have `amount` in some vessel, from empty ones with a tap and a drain.
    ///
    /// ```
    /// use munchhausen::{Run, jugs, solve};
    ///
    /// let answer = solve(&jugs::measure(&[5, 3], 4)?, &Run::new())?;
    /// let (steps, contents) = jugs::states(&answer).unwrap().pop().unwrap();
    /// assert_eq!((steps, contents), (6, vec![4, 3]));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    measure(capacities: &[u64], amount: u64);

    /// The fewest pourings that share out the first vessel, which starts full, as `contents`.
    share(capacities: &[u64], contents: &[u64]);
}

results! {
    munchhausen_jugs:

    /// The number of steps taken and the contents, at the start and after each step of the route.
    /// The steps that a long route gives as a rule are left out.
    states -> Vec<(u64, Vec<u64>)>;
}
