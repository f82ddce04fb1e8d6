//! Typed puzzles and results of `baron clock`.

puzzles! {
    munchhausen_clock:

    /// How often all these hands meet. Each is given as its turns in twelve hours.
    ///
    /// ```
    /// use munchhausen::{Run, clock, solve};
    ///
    /// let answer = solve(&clock::meetings(&[1, 12])?, &Run::new())?;
    /// assert_eq!(answer.value(), "11");
    /// assert_eq!(clock::seconds(&answer).unwrap()[..2], ["0", "43200/11"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    meetings(hands: &[i64]);

    /// The least angle in degrees, other than 0, of one hand from the other two when those coincide.
    closest(hands: [i64; 3]);

    /// How often swapping the two hands gives a true time, their meetings included.
    swaps(hands: [i64; 2]);
}

results! {
    munchhausen_clock:

    /// An answer's first thousand times, in seconds from the start, as reduced fractions.
    seconds -> Vec<String>;
}
