//! Dealing questions on coins and dice. The measure is the number of equally likely ways.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::run::Rng;
use munchhausen_core::{Error, Run};

use super::{Odds, Outcome};

const SCALE: Scale = Scale([2, 21, 101, u64::MAX]);
const SIDES: [u64; 8] = [4, 6, 6, 6, 8, 10, 12, 20];

/// Chances with coins and dice; easy ones have up to 20 equally likely ways, and hard ones over 100
#[derive(clap::Args)]
pub(super) struct Throws {
    /// Only dice
    #[arg(long)]
    dice: bool,
    /// Only coins
    #[arg(long, conflicts_with = "dice")]
    coins: bool,
}

impl Deck<Odds> for Throws {
    type Options = Self;

    fn open(options: Self, _: &Aim, _: &Run) -> Result<Self, Error> {
        Ok(options)
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let (level, sign) = (aim.level_or_any(rng), rng.pick(&[">=", ">", "=", "<=", "<"]));
        let is_duel = rng.below(3) == 0;
        if self.coins || (!self.dice && rng.below(4) == 0) {
            let coins = rng.within(level.pick([2..=4, 5..=6, 7..=10]));
            let part = rng.within(1..=coins - 1);
            return words(&match is_duel {
                true => format!("{} {part}", coins - part),
                false => format!("{coins}{sign}{part}"),
            });
        }
        let (dice, sides) = (rng.within(level.pick([1..=2, 2..=2, 3..=4])), *rng.pick(&SIDES));
        let total = rng.within(dice..=dice * sides);
        words(&match rng.below(4) {
            _ if is_duel && dice > 1 => {
                format!("{}d{sides} {}d{}", dice.div_ceil(2), dice / 2, rng.pick(&SIDES))
            }
            0 if dice > 2 => format!("{dice}d{sides}kh{}{sign}{}", dice - 1, total - total / dice),
            _ => format!("{dice}d{sides}{sign}{total}"),
        })
    }

    fn grade(&self, case: &Case<Odds>, _: &Run) -> Option<Grade> {
        let Outcome::Solved { wins, ties, losses, out_of } = &case.outcome else { return None };
        let wanted = case.puzzle.wanted([wins, ties, losses]);
        (!wanted.0.is_zero() && wanted != *out_of).then_some(SCALE.grade(out_of.to()?))
    }
}
