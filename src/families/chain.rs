//! Typed puzzles and results of `baron chain`.

puzzles! {
    munchhausen_chain:

    /// The fewest links to cut in an open chain so that every number of links can be paid.
    ///
    /// ```
    /// use munchhausen::{Run, chain, solve};
    ///
    /// let answer = solve(&chain::open(23)?, &Run::new())?;
    /// assert_eq!(chain::cut_links(&answer), Some(vec![4, 11]));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    open(links: u128);

    /// Like [`open`], for a closed loop.
    closed(links: u128);
}

results! {
    munchhausen_chain:

    /// The links to cut, numbered from 1, if their numbers fit.
    cut_links -> Vec<u128>;
}
