//! The checker: it replays solutions by the rules, and recounts them by a plain method.

mod made;
mod plain;
mod plain_sum;
mod trial;

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

pub use self::plain::solutions;
pub use self::plain_sum::tally;
use self::trial::{Interruption, Trial};
use super::rules::TooLarge;
use super::{Composed, Crypt, Outcome, Puzzle, Question, Rules, Solution, Subject};

/// More solutions than this are not met one by one, where that can be helped.
const ABUNDANT: u32 = 10_000_000;

pub fn judge(claim: Claim, puzzle: &Puzzle, outcome: &Outcome, run: &Run) -> Judged {
    let statement = match &puzzle.subject {
        Subject::Solve(statement) => statement,
        Subject::Make { list, terms } => {
            return made::judge(claim, puzzle, list, *terms as usize, outcome, run);
        }
    };
    let rules = Rules::new(statement, &puzzle.options)?;
    let expected = match outcome {
        _ if claim == Claim::Valid => return replay_all(&rules, puzzle.question, outcome),
        Outcome::Counted { count, .. } | Outcome::Unfinished { at_least: count, .. } => {
            count.0.clone()
        }
        Outcome::Unique { .. } => IBig::ONE,
        _ => IBig::ZERO,
    };
    let is_exact = claim != Claim::Bounds;
    if is_exact
        && expected > ABUNDANT.into()
        && let Some(found) = tally(&rules, run)?
    {
        let reason = format!("adding up by the digits used finds {}", counted(&found, "solution"));
        return require(found == expected, || &reason).map(|()| Confirmed::Recomputed(reason));
    }
    let found = recount(
        &rules,
        u64::try_from(&expected).unwrap_or(u64::MAX).saturating_add(is_exact.into()),
        run,
    )?;
    let has = |count| format!("a plain search finds {}", counted(count, "solution"));
    require(IBig::from(found) <= expected, || {
        format!("a plain search finds more than {}", counted(&expected, "solution"))
    })?;
    require(IBig::from(found) == expected, || has(found))?;
    Ok(match rules.obstacle {
        Some(obstacle) => Confirmed::Verified(obstacle),
        None => Confirmed::Recomputed(has(found) + if is_exact { "" } else { " or more" }),
    })
}

/// How many solutions there are, up to `most`.
fn recount(rules: &Rules, most: u64, run: &Run) -> Result<u64, Unconfirmed> {
    let mut found = 0;
    if most > 0 {
        solutions(rules, run, &mut |_| {
            found += 1;
            found < most
        })?;
    }
    Ok(found)
}

fn replay_all(rules: &Rules, question: Question, outcome: &Outcome) -> Judged {
    let asks_for_one = question == Question::One;
    let shows_one_of = |count: &Big, solution: &Option<Solution>| {
        require(
            count.0 >= IBig::ZERO && count.0.is_zero() == solution.is_none(),
            || "the count and the solution shown disagree",
        )
    };
    match outcome {
        Outcome::Impossible | Outcome::Unique { .. } => require_asked(asks_for_one)?,
        Outcome::Several { solution, another } => {
            require_asked(asks_for_one)?;
            require(solution != another, || "the two solutions are the same")?;
            replay_solution(rules, another)?;
        }
        Outcome::Counted { count, solution } => {
            require_asked(!asks_for_one)?;
            shows_one_of(count, solution)?;
        }
        Outcome::Unfinished { at_least, solution } => shows_one_of(at_least, solution)?,
        Outcome::Made { .. } => return Err(Unconfirmed::another_question()),
    }
    let Some(solution) = outcome.solution() else {
        return Ok(Confirmed::Verified(
            "the result answers the question, and shows no solution".into(),
        ));
    };
    replay_solution(rules, solution)?;
    Ok(Confirmed::Verified("the digits are allowed, and the arithmetic is right".into()))
}

fn replay_solution(rules: &Rules, solution: &Solution) -> Result<(), Unconfirmed> {
    let digits = solution.digits(rules).ok_or_else(|| {
        Unconfirmed::Refuted("a solution needs one digit for each letter and each dot".into())
    })?;
    replay(rules, &digits)
}

/// Confirms that a digit for each unknown is a solution.
pub fn replay(rules: &Rules, digits: &[u8]) -> Result<(), Unconfirmed> {
    if let Some(fault) = rules.obstacle.clone().or_else(|| rules.misuse(digits)) {
        return Err(Unconfirmed::Refuted(fault));
    }
    require(rules.relations_hold(digits)?, || "the arithmetic is wrong")
}

impl From<TooLarge> for Unconfirmed {
    fn from(too_large: TooLarge) -> Self {
        munchhausen_core::Error::from(too_large).into()
    }
}

pub fn listing(case: &Case<Crypt>) -> Option<Listing<'_>> {
    let puzzle = Some(&*case.puzzle).filter(|puzzle| puzzle.question == Question::All)?;
    match (&puzzle.subject, &case.outcome) {
        (Subject::Solve(statement), outcome) => {
            let count = if let Outcome::Counted { count, .. } = outcome {
                Some(count.clone())
            } else {
                None
            };
            let rules = Rules::new(statement, &puzzle.options).ok()?;
            Some(Listing::of(count, move |solution: Solution| {
                replay_solution(&rules, &solution)?;
                let digits = solution.digits(&rules).unwrap_or_default();
                Ok(Replayed::known_by(rules.filled(statement, &digits).line(), digits))
            }))
        }
        // The answer holds every sum, and `valid` has replayed them.
        (_, Outcome::Made { count, sums, .. }) => {
            Some(Listing::of(Some(count.clone()), |sum: Composed| {
                let found = sums
                    .binary_search_by_key(&(&sum.total, &sum.terms), |it| (&it.total, &it.terms));
                require(
                    found.is_ok_and(|at| sums[at].solution == sum.solution),
                    || "the answer has no such sum",
                )?;
                Ok(Replayed::new(sum.statement().line()))
            }))
        }
        _ => None,
    }
}
