//! Typed puzzles and results of `baron fold`.

pub use munchhausen_fold::api::Kind;

puzzles! {
    munchhausen_fold:

    /// In how many ways does a strip (`&[n]`) or a map (`&[width, height, ..]`) fold?
    ///
    /// ```
    /// use munchhausen::fold::{self, Kind};
    /// use munchhausen::{Run, solve};
    ///
    /// let answer = solve(&fold::count(&[5], Kind::Blank)?, &Run::new())?;
    /// assert_eq!(fold::foldings(&answer), Some(14));
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    count(sides: &[u32], kind: Kind);

    /// Can the cells, numbered from 1 row by row, be folded into this order from the top down?
    order(sides: &[u32], order: &[u32]);
}

results! {
    munchhausen_fold:

    /// The number of foldings, if the answer is a finished count of this family.
    foldings -> u128;

    /// The two creases that make an order impossible, each as the cells that it joins.
    crossing -> [[u32; 2]; 2];
}
