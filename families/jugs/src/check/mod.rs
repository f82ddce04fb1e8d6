//! Replays each route, and works the rest out again: by a plain search, or for a pair too large
//! for that, from where its states lie on their cycles.

mod cycle;
mod listing;
mod plain;
mod reason;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::rules::{Goal, Rules, stored};
use super::{Jugs, LISTED_AMOUNTS, Measure, Outcome, Question, Route, Step};
use cycle::Cycles;
pub(super) use listing::listing;

/// The fewest steps to a goal, and the number of routes that take so few.
type Shortest = Option<(u64, UBig)>;

/// How many amounts there are, and the least of them with their steps.
type Reach = (u64, Vec<(u64, u64)>);

pub(super) fn check(claim: Claim, case: &Case<Jugs>, run: &Run) -> Judged {
    let (rules, question) = (&case.puzzle.rules(), &case.puzzle.question);
    if claim == Claim::Valid {
        return valid(rules, case);
    }
    let cycles = Cycles::if_large(rules, run)?;
    let method = if cycles.is_some() { "modular arithmetic" } else { "a plain search" };
    let finding = match (&case.outcome, &rules.goal, &case.proof.reason) {
        (_, Some(goal), Some(reason)) => return reason::check(rules, goal, reason, run),
        (Outcome::Route { route, ways, count }, Some(goal), _) => {
            for (from, way) in (1..).zip(ways) {
                let steps = match &cycles {
                    Some(cycles) => cycles.way_round(goal, from),
                    None => plain::way_round(rules, goal, from),
                };
                require(
                    steps.map(Big::of).as_ref() == Some(&way.steps),
                    || "a way round passes the goal",
                )?;
            }
            if matches!(question, Question::WayRound { .. }) {
                return Ok(Confirmed::Recomputed("this way round meets the goal no sooner".into()));
            }
            let shortest = match &cycles {
                Some(cycles) => cycles.shortest(goal),
                None => plain::shortest(rules, goal, u64::MAX, run)?,
            };
            let (steps, routes) = shortest.unwrap_or_default();
            let finding =
                format!("{} of {}", counted(&routes, "shortest route"), counted(steps, "step"));
            let agrees = route.steps == Big::of(steps)
                && count.iter().all(|c| *c == Big::of(routes.clone()));
            require(agrees, || format!("{method} finds {finding}"))?;
            finding
        }
        (Outcome::Reach { count, amounts }, ..) => {
            let (total, least) = match &cycles {
                Some(cycles) => cycles.reach(),
                None => plain::reach(rules, u64::MAX, run)?,
            };
            require(*count == Big::of(total), || format!("{method} finds {total} amounts"))?;
            same_amounts(amounts, &least)?;
            format!("the same {}", counted(total, "amount"))
        }
        (Outcome::GaveUp { at_least, amounts }, goal, _) => {
            let depth = at_least.to().unwrap_or(u64::MAX);
            bounds(rules, goal.as_ref(), depth, amounts, run)?;
            return Ok(Confirmed::Recomputed(format!("a plain search agrees below {depth} steps")));
        }
        _ => return Err(Unconfirmed::another_question()),
    };
    Ok(Confirmed::Recomputed(format!("{method} finds {finding}")))
}

fn bounds(
    rules: &Rules,
    goal: Option<&Goal>,
    depth: u64,
    amounts: &[Measure],
    run: &Run,
) -> Result<(), Unconfirmed> {
    let Some(goal) = goal else {
        return same_amounts(amounts, &plain::reach(rules, depth, run)?.1);
    };
    same_amounts(amounts, &[])?;
    require(plain::shortest(rules, goal, depth, run)?.is_none(), || "a shorter route exists")
}

fn same_amounts(listed: &[Measure], found: &[(u64, u64)]) -> Result<(), Unconfirmed> {
    require(listed.len() == found.len(), || format!("{} amounts should be listed", found.len()))?;
    listed.iter().zip(found).try_for_each(|(measure, &(amount, steps))| {
        let agrees = measure.amount == Big::of(amount) && measure.steps == Big::of(steps);
        require(agrees, || {
            format!("{amount} takes {}, and is not listed so", counted(steps, "step"))
        })
    })
}

fn valid(rules: &Rules, case: &Case<Jugs>) -> Judged {
    let (outcome, question) = (&case.outcome, &case.puzzle.question);
    let fits = match outcome {
        Outcome::Route { count, .. } => {
            count.is_some() == matches!(question, Question::Count { .. })
        }
        Outcome::Impossible => rules.goal.is_some(),
        Outcome::Reach { amounts, .. } => rules.goal.is_none() && amounts.len() <= LISTED_AMOUNTS,
        Outcome::GaveUp { at_least, .. } => at_least.to::<u64>().is_some(),
    };
    let is_reasoned = case.proof.reason.is_some() == matches!(outcome, Outcome::Impossible);
    require_asked(fits && is_reasoned)?;
    let Outcome::Route { route, ways, .. } = outcome else {
        return Ok(Confirmed::Verified("the result is of the kind asked for".into()));
    };
    replay(rules, route)?;
    require(
        ways.len() == if rules.has_ways() { 2 } else { 0 },
        || "the ways round are wrong in number",
    )?;
    for (from, way) in (1..).zip(ways) {
        replay(rules, way)?;
        require(goes_round(rules, way, from), || format!("way {from} does not keep to its rule"))?;
    }
    if let Question::WayRound { first, .. } = question {
        let is_chosen =
            ways.get(*first as usize - 1).map_or(route.steps == Big::of(0), |way| *way == **route);
        require(is_chosen, || "the route is not the way round that was asked for")?;
    }
    let how = if route.rule.is_some() { ", the rule by arithmetic" } else { "" };
    Ok(Confirmed::Verified(format!("{} replayed{how}", counted(&route.steps, "step"))))
}

fn replay(rules: &Rules, route: &Route) -> Result<(), Unconfirmed> {
    let mut done = 0;
    let end = rules.replay(route, |now| done = now.steps);
    let end =
        end.ok_or_else(|| Unconfirmed::Refuted(format!("step {} cannot be taken", done + 1)))?;
    require(rules.is_goal(&end.contents), || "the route does not end at the goal")?;
    require(route.steps == Big::of(end.steps), || format!("the route has {} steps", end.steps))?;
    require(route.end == stored(&end.contents), || "the route ends with other contents")?;
    require(route.drained == Big::of(end.drained), || format!("the route drains {}", end.drained))
}

/// No round has both jugs full, so that goal is met by filling one and then the other.
fn goes_round(rules: &Rules, way: &Route, from: u32) -> bool {
    let mut expected = None;
    let mut keeps = way.rule.iter().all(|rule| rule.from == from);
    rules.replay(way, |now| {
        keeps &= now.step.is_none() || now.step == expected;
        expected = Some(rules.round_step(&now.contents, from));
    });
    let fills_both = way.first == [from, 3 - from].map(|vessel| Step::Fill { vessel });
    keeps || (fills_both && way.steps == Big::of(2))
}
