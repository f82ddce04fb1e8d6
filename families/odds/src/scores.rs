//! The ways of each score, for each player.

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::{Dice, Puzzle, heads_and_tails};

/// Each score with its ways, from the lowest score up.
type Scores = Box<dyn Iterator<Item = (u32, UBig)>>;

pub(super) fn scores(puzzle: &Puzzle, run: &Run) -> Result<[Scores; 2], Stop> {
    Ok(match puzzle {
        Puzzle::Coins { first, second, bias } => {
            [*first, *second].map(|count| heads(count, heads_and_tails(bias)))
        }
        Puzzle::Dice { first, second } => [totals(*first, run)?, totals(*second, run)?],
    })
}

/// The terms of the binomial theorem.
fn heads(count: u32, (heads, tails): (UBig, UBig)) -> Scores {
    if tails.is_zero() {
        return Box::new(std::iter::once((count, UBig::ONE)));
    }
    let none = (0, tails.pow(count as usize));
    Box::new(std::iter::successors(Some(none), move |&(score, ref ways)| {
        let next = || ways * (&heads * (count - score)) / (&tails * (score + 1));
        (score < count).then(|| (score + 1, next()))
    }))
}

/// Throws one die after another.
fn totals(Dice { count, sides }: Dice, run: &Run) -> Result<Scores, Stop> {
    let sides = sides as usize;
    let mut ways = vec![UBig::ONE];
    let mut memory = run.reserve(0)?;
    for thrown in 1..=count {
        run.check()?;
        let bytes = u64::from(thrown * (sides.ilog2() + 1) / 8) + size_of::<UBig>() as u64;
        drop(memory);
        memory = run.reserve((ways.len() + sides) as u64 * bytes)?;
        // A total comes from any of the `sides` totals before it: a difference of running sums.
        ways.resize(ways.len() + sides - 1, UBig::ZERO);
        for total in 1..ways.len() {
            ways[total] = &ways[total] + &ways[total - 1];
        }
        for total in (sides..ways.len()).rev() {
            ways[total] = &ways[total] - &ways[total - sides];
        }
    }
    // The reservation lives as long as the list.
    Ok(Box::new((count..).zip(ways).inspect(move |_| {
        let _held = &memory;
    })))
}
