//! Replays the unluckiest draw, and holds its size against a bound on every draw that misses.

use dashu_int::IBig;
use munchhausen_core::claim::{Claim, Unconfirmed, require};
use munchhausen_core::text::counted;

use super::{Goal, Outcome, Puzzle, total};

/// No draw that misses the goal has more than `socks` socks.
pub(super) struct Bound {
    pub socks: IBig,
    pub reason: String,
}

pub(super) fn bound(Puzzle { drawer, goal, .. }: &Puzzle) -> Bound {
    let allowed: IBig = &goal.count().0 - 1;
    if let Goal::Alike { .. } = goal {
        let socks = drawer.iter().map(|socks| (&socks.0).min(&allowed)).sum();
        return Bound { socks, reason: format!("at most {allowed} of each colour") };
    }
    let pairs = counted(&allowed, "pair");
    let colours = drawer.iter().filter(|socks| !socks.0.is_zero()).count();
    let with_odd_socks: IBig = &allowed * 2 + colours;
    // Put back one sock of each pair: what stays is half the draw of each colour, rounded up.
    let halves: IBig = drawer.iter().map(|socks| (&socks.0 + 1) / 2).sum();
    if with_odd_socks <= &halves + &allowed {
        let reason = format!("at most {pairs} and {}, one a colour", counted(colours, "odd sock"));
        Bound { socks: with_odd_socks, reason }
    } else {
        let reason = format!(
            "at most {pairs}; put back one sock of each pair, and at most half of each colour \
             stays, rounded up: {halves} in all"
        );
        Bound { socks: halves + allowed, reason }
    }
}

pub(super) fn judge(
    claim: Claim,
    puzzle: &Puzzle,
    outcome: &Outcome,
) -> Result<String, Unconfirmed> {
    let Puzzle { drawer, goal, .. } = puzzle;
    let misses = |draw| goal.score(draw) < goal.count().0;
    let Outcome::Solved { unluckiest } = outcome else {
        require(misses(drawer), || "the whole drawer meets the goal")?;
        return Ok("even the whole drawer misses the goal".into());
    };
    if claim == Claim::Valid {
        let in_drawer = unluckiest.len() == drawer.len()
            && unluckiest.iter().zip(drawer).all(|(n, most)| n.0 >= IBig::ZERO && n <= most);
        require(in_drawer, || "the draw is not part of the drawer")?;
        require(misses(unluckiest), || "the draw meets the goal")?;
        require(!misses(drawer), || "even the whole drawer misses the goal")?;
        return Ok(format!("a draw of {} misses the goal", counted(total(unluckiest), "sock")));
    }
    let Bound { socks, reason } = bound(puzzle);
    require(total(unluckiest) == socks, || format!("a draw of {socks} can miss the goal"))?;
    Ok(format!("no larger draw misses it: one that does has {reason}"))
}
