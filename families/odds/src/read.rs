//! From what is typed to a puzzle.

use munchhausen_core::input::plain_signs;
use munchhausen_core::math::{Real, evaluate, objection};
use munchhausen_core::{Error, field};

use super::notation::{self, Hand, Typed};
use super::{Comparison, Puzzle, Throw};

/// Find the exact chance of a throw of coins or dice, or that it beats another
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron odds 51 50                    # 51 coins against 50: who throws more heads?
  baron odds 2 1 --bias 1/3           # coins that show heads one time in three
  baron odds 2d6+1d4 4d6kh3           # three dice against the highest three of four
  baron odds 2,2,4,4,9,9 1,1,6,6,8,8  # dice with faces of your own
  baron odds '3d6>=15' --explain      # the ways to reach 15, out of all ways
  baron odds 3d6 --svg totals.svg     # the chance of each total, and a bar chart")]
pub(crate) struct Args {
    /// A number of coins, or dice: 3d6, 2d6+1d4, d6+2, 4d6kh3 (keep the highest 3), or the faces
    /// 2,2,4,4,9,9. It may be compared with a number, as in 3d6>=15
    #[arg(value_parser = notation::typed, add = field::text("Throw", "3d6").tabulates(true))]
    first: Typed,
    /// What a second player throws. Without one, the answer is the chance of each score
    #[arg(value_parser = notation::hand, add = field::text("Second player", "2d6").tabulates(true))]
    second: Option<Hand>,
    /// Every coin's chance of heads, as 1/3, 0.6 or 60%
    #[arg(long, value_name = "CHANCE", value_parser = chance, add = field::fraction("Bias", "1/3").default("1/2"))]
    bias: Option<Real>,
}

fn chance(word: &str) -> Result<Real, String> {
    let word = plain_signs(word.trim());
    evaluate(&word.strip_suffix('%').map_or(word.clone(), |part| format!("({part})/100")))
        .ok_or_else(|| objection(&word, "expected a chance, such as 1/3, 0.6 or 60%"))
}

pub(super) fn puzzle(Args { first, second, bias }: Args) -> Result<Puzzle, Error> {
    if bias.is_some() && matches!(first.hand, Hand::Dice(_)) {
        return Err(Error::new("--bias is a coin's chance of heads, and does not apply to dice")
            .in_field("bias"));
    }
    let bias = bias.unwrap_or(Real::ratio(1, 2));
    let (first, comparison, second) = match (first.hand, first.against, second) {
        (_, Some(_), Some(_)) => {
            return Err(
                Error::new("the throw is compared with something already").in_field("second")
            );
        }
        (Hand::Number(first), _, Some(Hand::Number(second))) => {
            return Ok(Puzzle::Coins { first, second, bias });
        }
        (Hand::Dice(first), _, Some(Hand::Dice(second))) => (first, Comparison::More, second),
        (Hand::Dice(first), Some((comparison, second)), _) => (first, comparison, second),
        (Hand::Number(coins), Some((comparison, second)), _) if second.terms.is_empty() => {
            (Throw::coins(coins, &bias), comparison, second)
        }
        (Hand::Number(coins), None, None) => {
            return Ok(Puzzle::Throw { throw: Throw::coins(coins, &bias) });
        }
        (Hand::Dice(throw), None, None) => return Ok(Puzzle::Throw { throw }),
        _ => {
            return Err(Error::new("one player has coins and the other has dice").with_help(
                "give both coins or both dice; to beat a number, write the dice first, as in 3d6>10",
            ));
        }
    };
    Ok(match (first.as_dice(), comparison, second.as_dice()) {
        (Some(first), Comparison::More, Some(second)) => Puzzle::Dice { first, second },
        _ => Puzzle::Throws { first, comparison, second },
    })
}
