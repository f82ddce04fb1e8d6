//! The one list of families, and what is promised of each in types.

use munchhausen_core::catalog::Catalog;
use munchhausen_core::catalog::Group::{Grids, Moves, Numbers, Shapes};

/// For the command, the studio and the tests. It is no part of the promise.
#[doc(hidden)]
pub static CATALOG: Catalog = Catalog(&[
    (&munchhausen_coins::FAMILY, Numbers),
    (&munchhausen_blocks::FAMILY, Moves),
    (&munchhausen_tiles::FAMILY, Moves),
    (&munchhausen_fold::FAMILY, Shapes),
    (&munchhausen_crypt::FAMILY, Grids),
    (&munchhausen_words::FAMILY, Grids),
    (&munchhausen_maze::FAMILY, Moves),
    (&munchhausen_jugs::FAMILY, Moves),
    (&munchhausen_billiards::FAMILY, Shapes),
    (&munchhausen_hexagon::FAMILY, Grids),
    (&munchhausen_place::FAMILY, Grids),
    (&munchhausen_chess::FAMILY, Grids),
    (&munchhausen_chain::FAMILY, Numbers),
    (&munchhausen_clock::FAMILY, Shapes),
    (&munchhausen_odds::FAMILY, Numbers),
    (&munchhausen_socks::FAMILY, Numbers),
    (&munchhausen_change::FAMILY, Numbers),
    (&munchhausen_mobius::FAMILY, Shapes),
]);

/// Constructors from a family's `api`, which cannot name this crate's [`Puzzle`](crate::Puzzle).
macro_rules! puzzles {
    ($family:ident: $($(#[$doc:meta])* $name:ident($($field:ident: $type:ty),*);)*) => {$(
        $(#[$doc])*
        pub fn $name($($field: $type),*) -> Result<crate::Puzzle, crate::Error> {
            $family::api::$name($($field),*).map(crate::Puzzle)
        }
    )*};
}

/// The same for what reads an [`Answer`](crate::Answer). One of another family gives `None`.
macro_rules! results {
    ($family:ident: $($(#[$doc:meta])* $name:ident -> $type:ty;)*) => {$(
        $(#[$doc])*
        pub fn $name(answer: &crate::Answer) -> Option<$type> {
            $family::api::$name(&answer.0)
        }
    )*};
}

pub mod billiards;
pub mod blocks;
pub mod chain;
pub mod change;
pub mod chess;
pub mod clock;
pub mod coins;
pub mod crypt;
pub mod fold;
pub mod hexagon;
pub mod jugs;
pub mod maze;
pub mod mobius;
pub mod odds;
pub mod place;
pub mod socks;
pub mod tiles;
pub mod words;
