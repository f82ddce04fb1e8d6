//! From what is typed to a puzzle.

use munchhausen_core::field;
use munchhausen_core::input::big_number::natural;
use munchhausen_core::math::Big;

use super::{Goal, Puzzle};

/// Find how many socks to draw in the dark, to be sure of a pair
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron socks 10 10 10                           # ten socks of each of three colours
  baron socks 3 4 9 1 --pairs 5                  # to be sure of five pairs
  baron socks 12 7 3 2 --alike 5 --svg draw.svg  # of five of one colour, with the unluckiest draw")]
pub(crate) struct Args {
    /// The number of socks of each colour
    #[arg(required = true, value_name = "SOCKS", value_parser = natural, add = field::integer("Drawer", "10 10 10"))]
    drawer: Vec<Big>,
    /// Be sure of this many pairs, of any colours
    #[arg(long, value_name = "K", value_parser = natural, add = field::integer("Pairs", "5").default("1"))]
    pairs: Option<Big>,
    /// Be sure of this many socks of one colour
    #[arg(long, value_name = "K", value_parser = natural, add = field::integer("Socks alike", "5"))]
    alike: Option<Big>,
}

pub(super) fn puzzle(Args { drawer, pairs, alike }: Args) -> Puzzle {
    let goal = match alike {
        Some(count) => Goal::Alike { count },
        None => Goal::Pairs { count: pairs.unwrap_or(Big::of(1)) },
    };
    Puzzle { drawer, goal }
}
