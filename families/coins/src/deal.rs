//! Dealing proofs to be found by hand. The measure is the number of coins, less a few if only one
//! of them is to be proved.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::run::Rng;
use munchhausen_core::{Error, Run};

use super::{Coins, Question};

const SCALE: Scale = Scale([0, 5, 8, u64::MAX]);
const EASIER_FOR_ONE: u64 = 4;

/// Coins to prove; an easy puzzle has up to 4, and a hard one 8 to 12. Proving just one counts as 4
/// coins fewer
#[derive(clap::Args)]
pub(super) struct Counts {}

impl Deck<Coins> for Counts {
    type Options = Self;

    fn open(options: Self, _: &Aim, _: &Run) -> Result<Self, Error> {
        Ok(options)
    }

    fn draw(&self, _: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let question = if rng.below(3) == 0 { "--any-coin" } else { "" };
        words(&format!("prove {} {question}", rng.within(3..=12)))
    }

    fn grade(&self, case: &Case<Coins>, _: &Run) -> Option<Grade> {
        let is_one = matches!(case.puzzle.question, Question::ProveCoin { .. });
        Some(SCALE.grade(u64::from(case.puzzle.coins).saturating_sub(if is_one {
            EASIER_FOR_ONE
        } else {
            0
        })))
    }

    fn patience(&self) -> u64 {
        200
    }
}
