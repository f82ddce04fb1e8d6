//! A spread is a polynomial: the ways of a score are the coefficient of that power. The throw's own
//! polynomial is a product that can be evaluated without being multiplied out, and two polynomials
//! of degree 10,000 that differ agree at hardly any point, modulo a large prime.

use std::hash::{BuildHasher, RandomState};

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Unconfirmed, require};
use munchhausen_core::math::{Big, Prime};
use munchhausen_core::run::Stop;

use super::Binomials;
use crate::spread::Spread;
use crate::throw::{Term, Throw};

pub(super) fn require_shape(spread: &Spread, throw: &Throw) -> Result<(), Unconfirmed> {
    let [least, most] = throw.ends();
    let has_range =
        i64::from(spread.least) == least && spread.ways.len() as i64 == most - least + 1;
    require(has_range, || format!("the scores of {throw} run from {least} to {most}"))?;
    let all: IBig =
        throw.terms.iter().map(|it| IBig::from(it.faces.sides().pow(it.count as usize))).product();
    let is_whole = spread.total().0 == all && spread.ways.iter().all(|ways| ways.0 >= IBig::ZERO);
    require(is_whole, || format!("the ways of the scores of {throw} do not add up to all its ways"))
}

pub(super) fn require_true(
    spread: &Spread,
    throw: &Throw,
    prime: Prime,
    run: &Run,
) -> Result<(), Unconfirmed> {
    let point = RandomState::new().hash_one(prime.0) % prime.0;
    let horner = |sum, ways: &Big| prime.plus(prime.times(sum, point), prime.of(ways));
    let mut own = 1;
    for term in &throw.terms {
        own = prime.times(own, value(term, point, prime, run)?);
    }
    let is_true = spread.ways.iter().rev().fold(0, horner) == own;
    require(is_true, || format!("the scores of {throw} have other ways"))
}

/// Sums over the face of the last die that is kept, and the number of dice that beat it.
fn value(term: &Term, point: u64, prime: Prime, run: &Run) -> Result<u64, Stop> {
    let ([floor, _], count, kept) = (term.ends(), term.count as usize, term.kept() as usize);
    let power = |base, exponent: usize| prime.power(base, exponent as u64);
    let face = |(face, ways): (i32, _)| {
        (power(point, face.abs_diff(floor) as usize), prime.of(&Big::of(ways)))
    };
    let die = Vec::from_iter(term.die().into_iter().map(face));
    if term.keep.is_none() {
        let one = die.iter().fold(0, |sum, &(face, ways)| prime.plus(sum, prime.times(face, ways)));
        return Ok(power(one, count));
    }
    let binomials = Binomials::up_to(count, prime, run)?;
    let product = |factors: &[u64]| factors.iter().fold(1, |all, &it| prime.times(all, it));
    let (mut sum, mut better, mut worse) = (0, 0, prime.of(&Big::of(term.faces.sides())));
    for (face, ways) in die {
        run.check()?;
        worse = prime.minus(worse, ways);
        for ahead in 0..kept {
            let rest = count - ahead;
            let leading =
                [binomials.choose(count, ahead), power(better, ahead), power(face, kept - ahead)];
            for same in kept - ahead..=rest {
                let others =
                    [binomials.choose(rest, same), power(ways, same), power(worse, rest - same)];
                sum = prime.plus(sum, prime.times(product(&leading), product(&others)));
            }
        }
        better = prime.plus(better, prime.times(face, ways));
    }
    Ok(sum)
}

/// The ties and the losses. Each score of the second is set against all the first's below it.
pub(super) fn ties_and_losses(first: &Spread, second: &Spread, prime: Prime) -> [u64; 2] {
    let own = Vec::from_iter(first.ways.iter().map(|ways| prime.of(ways)));
    let mut below = vec![0];
    own.iter().enumerate().for_each(|(at, &ways)| below.push(prime.plus(below[at], ways)));
    second.scores().fold([0, 0], |[ties, losses], (score, ways)| {
        let Ok(at) = usize::try_from(i64::from(score) - i64::from(first.least)) else {
            return [ties, losses];
        };
        let add = |sum, own| prime.plus(sum, prime.times(prime.of(ways), own));
        [add(ties, own.get(at).copied().unwrap_or(0)), add(losses, below[at.min(own.len())])]
    })
}
