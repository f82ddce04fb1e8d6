//! Odds: two players throw coins or dice, and the higher score wins.
//!
//! A *score* is a number of heads, or the total of the dice. Chances are counted in equally likely
//! *ways*: a coin with the bias 2/5 is a die with five sides, two of which are heads. The *spread*
//! of a throw is the ways of each score.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod bars;
mod check;
#[cfg(feature = "solve")]
mod deal;
mod draw;
#[cfg(feature = "solve")]
mod explain;
mod notation;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;
mod spread;
mod throw;

use dashu_base::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::error::InField;
use munchhausen_core::family::{Case, Family, Found, Reading, Sink};
#[cfg(feature = "solve")]
use munchhausen_core::family::{Dealer, Explain};
use munchhausen_core::math::{Big, Real};
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use spread::Spread;
use throw::{Comparison, Throw};

const MOST_DICE: u32 = 10_000;
const MOST_TOTAL: u64 = 1_000_000;
/// Keeps the number of ways within what an answer can store.
const MOST_BITS: u64 = 3_000_000;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Odds> = Adapter::new();

struct Odds;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "OddsPuzzle")]
pub(crate) enum Puzzle {
    /// `bias` is every coin's chance of heads.
    Coins {
        first: u32,
        second: u32,
        bias: Real,
    },
    Dice {
        first: Dice,
        second: Dice,
    },
    /// The chance that one score compares so with another, which may be a plain number.
    Throws {
        first: Throw,
        comparison: Comparison,
        second: Throw,
    },
    /// The spread of one throw.
    Throw {
        throw: Throw,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "OddsDice")]
pub(crate) struct Dice {
    count: u32,
    sides: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "OddsOutcome")]
pub(crate) enum Outcome {
    /// The ways in which the first player wins, ties and loses.
    Solved {
        wins: Big,
        ties: Big,
        losses: Big,
        out_of: Big,
    },
    Spread(Spread),
    GaveUp,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "OddsProof")]
pub(crate) struct Proof {
    /// For `throws`, those of the first and of the second.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spreads: Vec<Spread>,
}

/// The ways in which one coin shows heads, and tails. `bias` is from a valid puzzle.
fn heads_and_tails(bias: &Real) -> (UBig, UBig) {
    let (heads, sides) = bias.exact().cloned().unwrap_or_default().into_parts();
    let heads = heads.unsigned_abs();
    (heads.clone(), sides - heads)
}

impl Puzzle {
    /// What each player throws.
    fn players(&self) -> Vec<Throw> {
        match self {
            Self::Coins { first, second, bias } => {
                vec![Throw::coins(*first, bias), Throw::coins(*second, bias)]
            }
            Self::Dice { first, second } => vec![Throw::dice(*first), Throw::dice(*second)],
            Self::Throws { first, second, .. } => vec![first.clone(), second.clone()],
            Self::Throw { throw } => vec![throw.clone()],
        }
    }

    fn comparison(&self) -> Comparison {
        match self {
            Self::Throws { comparison, .. } => *comparison,
            _ => Comparison::More,
        }
    }

    /// The ways that are asked about, from those of a win, a tie and a loss.
    fn wanted(&self, parts: [&Big; 3]) -> Big {
        let wanted = parts.into_iter().zip(self.comparison().accepts());
        Big(wanted.filter(|(_, is_wanted)| *is_wanted).map(|(ways, _)| &ways.0).sum())
    }

    /// For each set of like coins or dice, the sides of one, and how many are thrown.
    fn throws(&self) -> Vec<(UBig, u32)> {
        let terms = self.players().into_iter().flat_map(|throw| throw.terms);
        terms.map(|term| (term.faces.sides(), term.count)).collect()
    }

    fn ways(&self) -> UBig {
        match &self.throws()[..] {
            [(sides, first), (same, second)] if sides == same => {
                sides.pow((first + second) as usize)
            }
            throws => throws.iter().map(|(sides, count)| sides.pow(*count as usize)).product(),
        }
    }

    /// At least the logarithm of [`Self::ways`], and at least the number of things thrown.
    fn bits(&self) -> u64 {
        let each = |sides: &UBig| (sides - 1_u8).bit_len().max(1) as u64;
        self.throws().iter().map(|(sides, count)| each(sides) * u64::from(*count)).sum()
    }

    /// So many ways over all of them, in lowest terms. Only primes of the sides can cancel, which
    /// spares a gcd of two long numbers.
    fn chance(&self, ways: &Big) -> Chance {
        let (mut top, mut bottom) = (ways.0.clone(), self.ways());
        let mut shared: UBig = self.throws().into_iter().map(|(sides, _)| sides).product();
        while !shared.is_one() {
            shared = shared.sqr().gcd(&top).gcd(&bottom);
            top /= &shared;
            bottom /= &shared;
        }
        Chance { top, bottom }
    }
}

struct Chance {
    top: IBig,
    bottom: UBig,
}

impl Chance {
    fn written(&self) -> String {
        let Self { top, bottom } = self;
        if bottom.is_one() { top.to_string() } else { format!("{top}/{bottom}") }
    }
}

impl Dice {
    fn highest(self) -> u64 {
        u64::from(self.count) * u64::from(self.sides)
    }

    fn validate(self) -> Result<(), Error> {
        if self.sides == 0 {
            Err(Error::new("a die needs at least one side"))
        } else if self.count > MOST_DICE {
            Err(Error::past_limit("a player's number of dice", MOST_DICE))
        } else if self.highest().max(self.sides.into()) > MOST_TOTAL {
            Err(Error::past_limit("a player's highest total", MOST_TOTAL))
        } else {
            Ok(())
        }
    }
}

impl Family for Odds {
    const NAME: &str = "odds";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("chance", "chance")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;
    #[cfg(feature = "solve")]
    const DEALER: Option<Dealer> = Some(Dealer::of::<Self, deal::Throws>());
    #[cfg(feature = "solve")]
    const EXPLAIN: Option<Explain<Self>> = Some(explain::ways);

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(puzzle: &Puzzle) -> Result<(), Error> {
        match puzzle {
            Puzzle::Dice { first, second } => {
                first.validate().and(second.validate().in_field("second"))?
            }
            Puzzle::Throws { first, second, .. } => {
                first.validate().and(second.validate().in_field("second"))?
            }
            Puzzle::Throw { throw } => throw.validate()?,
            Puzzle::Coins { bias, .. } => throw::validate_bias(bias)?,
        }
        if puzzle.bits() > MOST_BITS {
            let is_second = matches!(puzzle, Puzzle::Coins { first, second, .. } if second > first);
            return Err(Error::past_limit("the exact chance", format!("{MOST_BITS} bits"))
                .with_help("throw fewer coins, or give a bias with a smaller denominator")
                .in_field(if is_second { "second" } else { "first" }));
        }
        Ok(())
    }

    fn headline(puzzle: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        match outcome {
            Outcome::Solved { wins, ties, losses, .. } => {
                Verdict::solved(puzzle.chance(&puzzle.wanted([wins, ties, losses])).written())
            }
            Outcome::Spread(spread) => Verdict::solved(puzzle.chance(&spread.weight()).written()),
            Outcome::GaveUp => Verdict::gave_up(),
        }
    }

    fn claims(_: &Puzzle, outcome: &Outcome) -> Vec<Claim> {
        match outcome {
            Outcome::Solved { .. } | Outcome::Spread(_) => vec![Claim::Valid, Claim::Value],
            Outcome::GaveUp => Vec::new(),
        }
    }

    fn check(claim: Claim, case: &Case<Self>, run: &Run) -> Judged {
        check::judge(claim, case, run)
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        draw::answer(case)
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, run: &Run, _: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let mut proof = Proof::default();
        let outcome = solve::count(puzzle, &mut proof, run).unwrap_or(Outcome::GaveUp);
        Ok(Found { outcome, proof, stats: Default::default() })
    }
}
