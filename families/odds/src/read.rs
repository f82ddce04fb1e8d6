//! From what is typed to a puzzle.

use munchhausen_core::input::{number, plain_signs};
use munchhausen_core::math::{Real, evaluate, objection};
use munchhausen_core::{Error, field};

use super::{Dice, Puzzle};

/// Find the chance that one player's coins or dice beat another's
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron odds 51 50           # 51 coins against 50: who throws more heads?
  baron odds 2 1 --bias 1/3  # coins that show heads one time in three
  baron odds 3d6 2d6         # three dice against two")]
pub(crate) struct Args {
    /// What the first player throws: a number of coins, or dice such as 3d6
    #[arg(value_parser = throw, add = field::text("First player", "3").tabulates(true))]
    first: Throw,
    /// What the second player throws
    #[arg(value_parser = throw, add = field::text("Second player", "2").tabulates(true))]
    second: Throw,
    /// Every coin's chance of heads, as 1/3, 0.6 or 60%
    #[arg(long, value_name = "CHANCE", value_parser = chance, add = field::fraction("Bias", "1/3").default("1/2"))]
    bias: Option<Real>,
}

#[derive(Clone, Copy)]
enum Throw {
    Coins(u32),
    Dice(Dice),
}

fn throw(word: &str) -> Result<Throw, String> {
    let word = plain_signs(word.trim());
    let integer = |part| {
        number::integer(part).map_err(|cause| match cause.contains("whole number") {
            true => "expected a number of coins, such as 51, or dice, such as 3d6".into(),
            false => cause,
        })
    };
    Ok(match word.split_once(['d', 'D']) {
        None => Throw::Coins(integer(&word)?),
        Some(("", sides)) => Throw::Dice(Dice { count: 1, sides: integer(sides)? }),
        Some((count, sides)) => {
            Throw::Dice(Dice { count: integer(count)?, sides: integer(sides)? })
        }
    })
}

fn chance(word: &str) -> Result<Real, String> {
    let word = plain_signs(word.trim());
    evaluate(&word.strip_suffix('%').map_or(word.clone(), |part| format!("({part})/100")))
        .ok_or_else(|| objection(&word, "expected a chance, such as 1/3, 0.6 or 60%"))
}

pub(super) fn puzzle(Args { first, second, bias }: Args) -> Result<Puzzle, Error> {
    match (first, second, bias) {
        (Throw::Coins(first), Throw::Coins(second), bias) => {
            Ok(Puzzle::Coins { first, second, bias: bias.unwrap_or(Real::ratio(1, 2)) })
        }
        (Throw::Dice(first), Throw::Dice(second), None) => Ok(Puzzle::Dice { first, second }),
        (Throw::Dice(_), Throw::Dice(_), Some(_)) => {
            Err(Error::new("--bias is a coin's chance of heads, and does not apply to dice")
                .in_field("bias"))
        }
        _ => Err(Error::new("one player has coins and the other has dice")
            .with_help("give both coins, as 3 2, or both dice, as 3d6 2d6; 10d1 always totals 10")),
    }
}
