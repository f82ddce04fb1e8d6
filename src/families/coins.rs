//! Typed puzzles and results of `baron coins`.
//!
//! ```
//! use munchhausen::{Run, coins, solve};
//!
//! let answer = solve(&coins::prove(6)?, &Run::new())?;
//! assert_eq!(coins::bounds(&answer), Some(2..=2));
//! for weighing in coins::weighings(&answer).unwrap() {
//!     assert!(weighing.left.iter().sum::<u32>() <= weighing.right.iter().sum());
//! }
//! # Ok::<(), munchhausen::Error>(())
//! ```

pub use munchhausen_coins::api::Weighing;

puzzles! {
    munchhausen_coins:

    /// Asks for as short a proof of all the coins as the usual effort finds.
    prove(coins: u32);

    /// Asks whether weighings, one a line and written as `1+2<4`, prove all the coins.
    verify(coins: u32, weighings: &str);
}

results! {
    munchhausen_coins:

    /// The weighings that an answer found or verified.
    weighings -> Vec<Weighing>;

    /// From the lower bound to the length of the shortest proof found.
    bounds -> std::ops::RangeInclusive<u32>;

    /// Another labelling with the same outcomes, as (coin, its weight there) for each coin it changes.
    rival -> &[(u32, u32)];
}
