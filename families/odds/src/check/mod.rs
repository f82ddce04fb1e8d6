//! Counts the ties and the losses again modulo a random prime, from binomial coefficients alone,
//! or from spreads that have been tested.

mod spreads;

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::Case;
use munchhausen_core::math::{Big, Prime};
use munchhausen_core::run::Stop;

use super::{Dice, Odds, Outcome, Puzzle, heads_and_tails};

pub(super) fn judge(claim: Claim, case: &Case<Odds>, run: &Run) -> Judged {
    let (prime, caveat) = Prime::large();
    let (players, spreads) = (
        case.puzzle.players(),
        match (&*case.puzzle, &case.outcome) {
            (Puzzle::Throw { .. }, Outcome::Spread(spread)) => std::slice::from_ref(spread),
            (Puzzle::Throws { .. }, Outcome::Solved { .. }) if case.proof.spreads.len() == 2 => {
                &case.proof.spreads[..]
            }
            (Puzzle::Coins { .. } | Puzzle::Dice { .. }, Outcome::Solved { .. }) => &[],
            _ => return Err(Unconfirmed::another_question()),
        },
    );
    for (spread, throw) in spreads.iter().zip(&players) {
        match claim {
            Claim::Valid => spreads::require_shape(spread, throw)?,
            _ => spreads::require_true(spread, throw, prime, run)?,
        }
    }
    let Outcome::Solved { wins, ties, losses, out_of } = &case.outcome else {
        return Ok(match claim {
            Claim::Valid => Confirmed::Verified("the scores' ways add up to all the ways".into()),
            _ => Confirmed::Recomputed(format!(
                "the throw's polynomial, at a random point, agrees {caveat}"
            )),
        });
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
    let ([tied, lost], method) = match *case.puzzle {
        Puzzle::Coins { first, second, ref bias } => {
            let sides = <[_; 2]>::from(heads_and_tails(bias)).map(|ways| prime.of(&Big::of(ways)));
            (
                coins([first, second].map(|it| it as usize), sides, prime, run)?,
                "counting score by score",
            )
        }
        Puzzle::Dice { first, second } => {
            (dice(first, second, prime, run)?, "inclusion and exclusion")
        }
        _ => (
            spreads::ties_and_losses(&spreads[0], &spreads[1], prime),
            "comparing the spreads, each tested at a random point,",
        ),
    };
    require(prime.of(ties) == tied, || format!("{method} gives another number of ties"))?;
    require(prime.of(losses) == lost, || format!("{method} gives another number of losses"))?;
    Ok(Confirmed::Recomputed(format!("{method} agrees {caveat}")))
}

struct Binomials {
    prime: Prime,
    factorials: Vec<u64>,
    inverses: Vec<u64>,
}

impl Binomials {
    fn up_to(most: usize, prime: Prime, run: &Run) -> Result<Self, Stop> {
        let _memory = run.reserve(32 * most as u64)?;
        let (mut factorials, mut inverses) = (vec![1; most + 1], vec![1; most + 1]);
        for n in 1..=most {
            factorials[n] = prime.times(factorials[n - 1], n as u64);
        }
        inverses[most] = prime.inverse(factorials[most]);
        for n in (1..=most).rev() {
            inverses[n - 1] = prime.times(inverses[n], n as u64);
        }
        Ok(Self { prime, factorials, inverses })
    }

    fn choose(&self, n: usize, k: usize) -> u64 {
        let below = self.prime.times(self.inverses[k], self.inverses[n - k]);
        self.prime.times(self.factorials[n], below)
    }
}

/// Sets each number of heads of the second player against those of the first.
fn coins(counts: [usize; 2], sides: [u64; 2], prime: Prime, run: &Run) -> Result<[u64; 2], Stop> {
    let most = counts[0].max(counts[1]);
    let binomials = Binomials::up_to(most, prime, run)?;
    let [heads, tails] = sides.map(|side| {
        Vec::from_iter(
            std::iter::successors(Some(1), |&it| Some(prime.times(it, side))).take(most + 1),
        )
    });
    let (mut ties, mut losses, mut lower) = (0, 0, 0);
    for (score, &of_heads) in heads.iter().enumerate().take(counts[1] + 1) {
        run.poll(score as u64)?;
        let [first, second] = counts.map(|count| match count.checked_sub(score) {
            Some(rest) => {
                prime.times(binomials.choose(count, score), prime.times(of_heads, tails[rest]))
            }
            None => 0,
        });
        ties = prime.plus(ties, prime.times(first, second));
        losses = prime.plus(losses, prime.times(lower, second));
        lower = prime.plus(lower, first);
    }
    Ok([ties, losses])
}

/// Count the first player's dice up from 0, and the second's down to 0. A tie is then one total of
/// all the dice, and a loss is any less. Were the dice endless, a total would have a binomial number
/// of ways; those in which some dice pass their sides are taken off, and added back, in turn.
fn dice(first: Dice, second: Dice, prime: Prime, run: &Run) -> Result<[u64; 2], Stop> {
    let Some(tie) = (second.highest() as usize).checked_sub(first.count as usize) else {
        return Ok([0, 0]);
    };
    let all = (first.count + second.count) as usize;
    let binomials = Binomials::up_to(tie + all, prime, run)?;
    let passing = |Dice { count, sides }| {
        let [count, sides] = [count, sides].map(|number| number as usize);
        Vec::from_iter((0..=count.min(tie / sides)).map(|dice| {
            let ways = binomials.choose(count, dice);
            (dice * sides, if dice % 2 == 0 { ways } else { prime.minus(0, ways) })
        }))
    };
    let (ones, others, mut weights) = (passing(first), passing(second), vec![0; tie + 1]);
    for (done, &(taken, ways)) in (0..).zip(&ones) {
        run.check()?;
        run.progress("counting the ways again", done, Some(ones.len() as u64));
        for &(more, its_ways) in others.iter().take_while(|other| taken + other.0 <= tie) {
            weights[taken + more] = prime.plus(weights[taken + more], prime.times(ways, its_ways));
        }
    }
    let at_most = |total: Option<usize>| {
        let terms = total.into_iter().flat_map(|total| (0..=total).rev()).zip(&weights);
        terms.fold(0, |sum, (left, &weight)| {
            prime.plus(sum, prime.times(weight, binomials.choose(left + all, all)))
        })
    };
    let losses = at_most(tie.checked_sub(1));
    Ok([prime.minus(at_most(Some(tie)), losses), losses])
}
