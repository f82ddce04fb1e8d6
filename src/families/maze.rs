//! Typed puzzles and results of `baron maze`.

puzzles! {
    munchhausen_maze:

    /// The shortest route through a text grid or a drawing with thin walls, from its `S` to the
    /// nearest `G`. For the other formats and questions, see [`Ask`](crate::Ask).
    ///
    /// ```
    /// use munchhausen::{Run, maze, solve};
    ///
    /// let answer = solve(&maze::from_text("S#G\n...")?, &Run::new())?;
    /// assert_eq!(answer.value(), "4");
    /// assert_eq!(maze::route(&answer).unwrap(), ["0,0", "0,1", "1,1", "2,1", "2,0"]);
    /// # Ok::<(), munchhausen::Error>(())
    /// ```
    from_text(text: &str);

    /// A new maze of `[width, height, floors]` cells. With no loops it has exactly one route.
    make(size: [u32; 3], loops: u32, seed: u64);
}

results! {
    munchhausen_maze:

    /// The places of the route from start to goal, named as `--from` and `--to` name them.
    ///
    /// `None` if the answer holds no valid route, or its maze is in a file that was not found.
    route -> Vec<String>;
}
