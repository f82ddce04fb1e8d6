//! Dealing amounts to pay. The measure is the number of ways that a pupil must list or, for the
//! fewest coins, their number, and more if taking the largest coin first goes wrong.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Level, Scale, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::input::Source;
use munchhausen_core::math::Big;
use munchhausen_core::run::Rng;
use munchhausen_core::text::joined;
use munchhausen_core::{Error, Run};

use super::{Change, Outcome, read, size};

const WAYS: Scale = Scale([3, 10, 30, 300]);
const COINS: Scale = Scale([2, 5, GREED_FAILS, u64::MAX]);
const GREED_FAILS: u64 = 1000;
const PURSES: [&[u64]; 3] = [&[1, 5, 10, 25, 50], &[1, 2, 5, 10, 20, 50], &[2, 5, 10, 20, 50]];

/// Amounts to pay; easy ones have under 10 ways, and hard ones 30 or more
#[derive(clap::Args)]
pub(super) struct Options {
    /// Always these coins, as in 1,2,5,10
    #[arg(long, value_name = "LIST")]
    coins: Option<String>,
    /// Ask for the fewest coins. In a hard one, taking the largest first goes wrong
    #[arg(long)]
    fewest: bool,
}

pub(super) struct Purses {
    coins: Option<Vec<u64>>,
    fewest: bool,
    /// Nobody lists more by hand, unless they ask to.
    most_ways: u64,
}

impl Deck<Change> for Purses {
    type Options = Options;

    fn open(Options { coins, fewest }: Options, aim: &Aim, _: &Run) -> Result<Self, Error> {
        let coins = coins.map(|list| read::coins(&Source::option("coins", &list))).transpose()?;
        coins.as_deref().map_or(Ok(()), super::validate_coins)?;
        Ok(Self {
            coins,
            fewest,
            most_ways: if aim.value.is_some() { u64::MAX } else { WAYS.0[3] },
        })
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let level = aim.level_or_any(rng);
        let coins = self.coins.clone().unwrap_or_else(|| {
            if self.fewest && level == Level::Hard {
                let second = rng.within(3..=9);
                return vec![1, second, second + rng.within(1..=second + 3)];
            }
            let purse = rng.pick(&PURSES);
            let count = 3 + rng.below(purse.len() - 2);
            purse[rng.below(purse.len() - count + 1)..][..count].to_vec()
        });
        let reach = aim.value.as_ref().map_or(5, |value| (*value.end()).clamp(5, 1000));
        let most = rng.pick(&coins).saturating_mul(rng.within(2..=reach));
        let amount = rng.within(coins[0] + 1..=most);
        // Round amounts are those that real coins can pay.
        let amount = amount.next_multiple_of(super::common_divisor(&coins));
        let coins = coins.iter().filter(|&&coin| self.coins.is_some() || coin <= amount);
        let question = if self.fewest { "--fewest" } else { "" };
        words(&format!("{amount} --coins {} {question}", joined(coins, ",")))
    }

    fn grade(&self, case: &Case<Change>, _: &Run) -> Option<Grade> {
        let coins = case.puzzle.usable_coins();
        match &case.outcome {
            Outcome::Counted { count } if coins.len() > 1 => {
                let ways = count.to().filter(|ways| (WAYS.0[0]..=self.most_ways).contains(ways));
                ways.map(|ways| WAYS.grade(ways))
            }
            Outcome::Paid { payment } if coins.len() > 1 => {
                let fewest = Big(size(payment)).to::<u64>().filter(|&it| it >= COINS.0[0])?;
                let (greedy, unpaid) = super::show::greedily(&case.puzzle);
                let is_greedy = unpaid.is_zero() && greedy == fewest.into();
                Some(COINS.grade(if is_greedy {
                    fewest.min(GREED_FAILS - 1)
                } else {
                    fewest + GREED_FAILS
                }))
            }
            _ => None,
        }
    }
}
