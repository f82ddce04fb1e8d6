//! Stephen Barr's way to join the B edges of an A×B rectangle into a Möbius band.
//!
//! The paper is *pleated* into an odd number of *layers*, which makes a *strip* of length A. Three
//! *folds* then lay the strip flat with its ends together. Lengths are in units of B; x runs from
//! the left B edge to the right one, and y from the top down.

// Without the solver, the helpers that only it calls are idle.
#![cfg_attr(not(feature = "solve"), allow(dead_code, unused_imports))]

pub mod api;
mod check;
mod draw;
mod read;
mod show;
#[cfg(feature = "solve")]
mod solve;

use dashu_base::BitTest;
use munchhausen_core::catalog::{Adapter, AnyFamily};
use munchhausen_core::claim::{Claim, Judged};
use munchhausen_core::family::{Case, Family, Found, Reading, Sink};
use munchhausen_core::math::{Big, Real};
use munchhausen_core::picture::Scene;
use munchhausen_core::report::Report;
use munchhausen_core::{Error, Run, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Above and below the line of a fraction.
const MOST_BITS: usize = 4096;
const MOST_MILLIMETRES: u32 = 100_000;

pub static FAMILY: &dyn AnyFamily = &ADAPTER;
static ADAPTER: Adapter<Mobius> = Adapter::new();

struct Mobius;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MobiusPuzzle")]
pub(crate) struct Puzzle {
    /// A/B.
    ratio: Real,
    /// The length of B, if the paper has a size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    b_millimetres: Option<Real>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MobiusOutcome")]
pub(crate) struct Outcome {
    /// The pleat has this many layers of equal width, parallel to the A edges.
    layers: Big,
    /// Through all layers, from left to right.
    folds: [Fold; 3],
}

/// A fold as it crosses the first layer, the one along the top edge.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MobiusFold")]
struct Fold {
    /// Where it meets the top edge of the strip, in units of B from the left.
    top: Real,
    /// Where it meets the bottom edge of the strip.
    bottom: Real,
    /// Seen from the printed side.
    crease: Crease,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MobiusCrease")]
enum Crease {
    Mountain,
    Valley,
}

/// The folds are their own proof.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MobiusProof")]
pub(crate) struct Proof {}

impl Crease {
    /// The same crease, seen from the back after an odd number of `turns`.
    fn turned(self, turns: usize) -> Self {
        if (self == Self::Valley) == turns.is_multiple_of(2) {
            Self::Valley
        } else {
            Self::Mountain
        }
    }
}

fn is_fraction_within(number: &Real, bits: usize) -> bool {
    number
        .exact()
        .is_some_and(|exact| exact.numerator().bit_len().max(exact.denominator().bit_len()) <= bits)
}

fn validate_length(name: &str, length: &Real) -> Result<(), Error> {
    if !length.is_exact() {
        Err(Error::new(format!("{name} must be a fraction or a decimal")))
    } else if !length.is_positive() {
        Err(Error::new(format!("{name} must be more than 0")))
    } else if !is_fraction_within(length, MOST_BITS) {
        Err(Error::past_limit(name, format!("{MOST_BITS} bits above and below the line"))
            .in_field("paper"))
    } else {
        Ok(())
    }
}

impl Family for Mobius {
    const NAME: &str = "mobius";
    const BOOK: &str = include_str!("../book.toml");
    const QUESTIONS: &[(&str, &str)] = &[("fold", "layers")];
    type Args = read::Args;
    type Puzzle = Puzzle;
    type Outcome = Outcome;
    type Proof = Proof;

    fn read(args: Self::Args, _: &Run) -> Result<Reading<Self>, Error> {
        read::puzzle(args).map(Reading::of)
    }

    fn validate(Puzzle { ratio, b_millimetres }: &Puzzle) -> Result<(), Error> {
        validate_length("A/B", ratio)?;
        let Some(b) = b_millimetres else { return Ok(()) };
        validate_length("a side of the paper", b)?;
        if (b * ratio).max(b.clone()) > Real::of(MOST_MILLIMETRES) {
            return Err(Error::past_limit("a side of the paper", format!("{MOST_MILLIMETRES} mm")));
        }
        Ok(())
    }

    fn headline(_: &Puzzle, outcome: &Outcome) -> (Verdict, String) {
        Verdict::solved(&outcome.layers)
    }

    fn claims(_: &Puzzle, _: &Outcome) -> Vec<Claim> {
        vec![Claim::Valid, Claim::Value]
    }

    fn check(claim: Claim, case: &Case<Self>, _: &Run) -> Judged {
        match claim {
            Claim::Valid => check::band(&case.puzzle.ratio, &case.outcome),
            _ => check::layers(&case.puzzle.ratio, &case.outcome.layers),
        }
    }

    fn show(case: &Case<Self>) -> Report {
        show::answer(case)
    }

    fn draw(case: &Case<Self>) -> Option<Scene> {
        Some(draw::answer(case))
    }

    fn show_question(puzzle: &Puzzle) -> Report {
        show::question(puzzle)
    }

    fn draw_question(puzzle: &Puzzle) -> Option<Scene> {
        Some(draw::question(puzzle))
    }

    #[cfg(feature = "solve")]
    fn solve(puzzle: &Puzzle, _: &Run, _: &mut Sink<'_>) -> Result<Found<Self>, Error> {
        let outcome = solve::construct(&puzzle.ratio);
        Ok(Found { outcome, proof: Proof {}, stats: Default::default() })
    }
}
