//! The plain method: list the ways of each score for each player, and set one against the other.

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::Case;
use munchhausen_core::run::Stop;

use super::{Dice, Odds, Outcome, Puzzle, heads_and_tails};

/// Each score with its ways, from the lowest score up.
type Scores = Box<dyn Iterator<Item = (u32, UBig)>>;

pub(super) fn judge(claim: Claim, case: &Case<Odds>, run: &Run) -> Judged {
    let Outcome::Solved { wins, ties, losses, out_of } = &case.outcome else {
        return Err(Unconfirmed::another_question());
    };
    if claim == Claim::Valid {
        let parts = [&wins.0, &ties.0, &losses.0];
        require(out_of.0 == case.puzzle.ways().into(), || "that is not the number of all ways")?;
        require(parts.iter().all(|&part| *part >= IBig::ZERO), || "a count is negative")?;
        require(
            parts.into_iter().sum::<IBig>() == out_of.0,
            || "the wins, ties and losses do not add up to all the ways",
        )?;
        return Ok(Confirmed::Verified("the wins, ties and losses add up to all the ways".into()));
    }
    let [first, second] = scores(&case.puzzle, run)?;
    let mut second = second.peekable();
    let (mut won, mut tied, mut lower) = (UBig::ZERO, UBig::ZERO, UBig::ZERO);
    for (score, ways) in first {
        run.check()?;
        while let Some((_, beaten)) = second.next_if(|(other, _)| *other < score) {
            run.check()?;
            lower += beaten;
        }
        won += &ways * &lower;
        if let Some((_, level)) = second.peek().filter(|(other, _)| *other == score) {
            tied += ways * level;
        }
    }
    require(wins.0 == won.into(), || "counting score by score gives another number of wins")?;
    require(ties.0 == tied.into(), || "counting score by score gives another number of ties")?;
    Ok(Confirmed::Recomputed("counting score by score gives the same wins and ties".into()))
}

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
