//! Replays what `--all` lists: the shortest routes, or the amounts that can be measured.

use munchhausen_core::Run;
use munchhausen_core::claim::require;
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::cycle::Cycles;
use super::{plain, replay};
use crate::rules::{Goal, Rules};
use crate::{Jugs, Measure, Outcome, Question, Route, show};

/// After so many steps a shortest route of a pair is running along a cycle, and has no choice left.
const OPENING: usize = 6;

pub fn listing<'a>(case: &'a Case<Jugs>, run: &'a Run) -> Option<Listing<'a>> {
    let rules = case.puzzle.rules();
    let (count, fewest) = match &case.outcome {
        Outcome::Route { route, count, .. } => (count.clone(), Some(&route.steps)),
        Outcome::Reach { count, .. } => (Some(count.clone()), None),
        Outcome::Impossible => (Some(Big::default()), None),
        Outcome::GaveUp { .. } => (None, None),
    };
    match case.puzzle.question {
        Question::Count { all: true, .. } => Some(Listing::of(count, move |route: Route| {
            replay(&rules, &route)?;
            require(fewest.is_none_or(|it| route.steps == *it), || "the route is not a shortest")?;
            Ok(Replayed::known_by(show::line(&rules, &route), states(&rules, &route)))
        })),
        Question::Reach { all: true } => {
            let steps_to = steps_to_amounts(&rules, run);
            Some(Listing::of(count, move |Measure { amount, steps }| {
                let steps_to = steps_to.as_ref().map_err(|stop| *stop)?;
                let found = amount.to().filter(|&amount| amount > 0).and_then(steps_to);
                let agrees = found.map(Big::of).as_ref() == Some(&steps);
                require(agrees, || format!("{amount} does not take {steps} steps"))?;
                Ok(Replayed::new(format!("{amount} {steps}")))
            }))
        }
        _ => None,
    }
}

/// As many of a valid route's states as tell it from others, whichever of them a rule stands for.
fn states(rules: &Rules, route: &Route) -> Vec<Vec<u64>> {
    let by_rule = route.rule.iter().flat_map(|rule| {
        let rounds = rule.rounds.to().unwrap_or(OPENING).min(OPENING);
        std::iter::repeat_n(Err(rule.from), 2 * rounds)
    });
    let steps = route.first.iter().map(Ok).chain(by_rule).chain(route.last.iter().map(Ok));
    let states = steps.scan(rules.start.clone(), |held, step| {
        let step = step.copied().unwrap_or_else(|from| rules.round_step(held, from));
        *held = rules.after(held, step)?;
        Some(held.clone())
    });
    states.take(if rules.is_pair() { OPENING } else { usize::MAX }).collect()
}

type StepsTo = Box<dyn Fn(u64) -> Option<u64>>;

fn steps_to_amounts(rules: &Rules, run: &Run) -> Result<StepsTo, Stop> {
    if let Some(cycles) = Cycles::if_large(rules, run)? {
        return Ok(Box::new(move |amount| Some(cycles.shortest(&Goal::Amount(amount))?.0)));
    }
    let amounts = plain::amounts(rules, u64::MAX, run)?;
    Ok(Box::new(move |amount| amounts.get(&amount).copied()))
}
