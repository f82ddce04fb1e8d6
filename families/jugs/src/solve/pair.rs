//! Two open jugs by arithmetic, in time that grows with the number of digits.
//!
//! After any step a jug is full or empty. The four states where both are lie within two steps of
//! the start, so a shortest route meets none of them later. From any other state only two steps
//! avoid them, and one of those undoes the last. So after three steps a shortest route just goes
//! one way round. Each round adds the source's capacity to the total, modulo the sum of the two,
//! and a modular inverse tells when the total is first one that the goal needs.

use std::collections::BTreeSet;

use munchhausen_core::math::{Big, Rotation, gcd};

use super::super::rules::{Goal, Moment, Rules};
use super::super::{Outcome, Question, Route, Rule, Step};
use super::{Job, route};

/// Three free steps, and one more to be ready to pour.
const LONGEST_LEAD: usize = 4;
/// A longer route is given as a rule, between a few steps at each end.
const MOST_LISTED_STEPS: u64 = 1000;
const ROUNDS_AT_EACH_END: u64 = 4;

/// Some steps from the start.
#[derive(Clone)]
struct Lead {
    steps: Vec<Step>,
    end: Moment,
}

impl Lead {
    fn then(&self, rules: &Rules, step: Step) -> Option<Self> {
        Some(Self { end: rules.take(&self.end, step)?, steps: [&self.steps[..], &[step]].concat() })
    }

    fn route(&self) -> Route {
        route(self.steps.clone(), None, Vec::new(), &self.end)
    }
}

/// Rounds that follow a lead.
#[derive(Clone)]
struct Ride<'a> {
    rules: &'a Rules,
    lead: Lead,
    from: u32,
    rotation: Rotation,
}

impl<'a> Ride<'a> {
    fn new(rules: &'a Rules, lead: &Lead, from: u32) -> Option<Self> {
        let lead = match rules.round_step(&lead.end.contents, from) {
            Step::Pour { .. } => lead.clone(),
            step => lead.then(rules, step)?,
        };
        rules.after(&lead.end.contents, Step::Pour { from, to: 3 - from })?;
        let rotation =
            Rotation::new(rules.capacities[from as usize - 1], rules.capacities.iter().sum());
        Some(Self { rules, lead, from, rotation })
    }

    fn total(&self) -> u64 {
        self.lead.end.contents.iter().sum()
    }

    /// The steps from the start until the goal is first met. This counts one too many if the ride
    /// passes through two empty jugs, but such a route is not a shortest anyway.
    fn steps_to(&self, goal: &Goal) -> Option<u64> {
        let (source, capacities) = (self.from as usize - 1, &self.rules.capacities);
        let (a, b) = (capacities[source], capacities[1 - source]);
        let totals = match goal {
            // The last is the total at which the target, from empty jugs, is first full.
            Goal::Amount(amount) => [*amount, amount + a, amount + b, b.div_ceil(a) * a],
            Goal::Contents(contents) => [contents[0] + contents[1]; 4],
            Goal::Equal => [2 * a.min(b); 4],
        };
        let arrival = |total: u64| {
            let rounds = self.rotation.steps(self.total(), total)?;
            // Before the pour the source has all that it can hold, and after it the target has.
            let poured = [source, 1 - source].iter().position(|&fuller| {
                let mut contents = [total.saturating_sub(capacities[fuller]); 2];
                contents[fuller] = total.min(capacities[fuller]);
                goal.is_met(&contents)
            })?;
            Some(self.lead.end.steps + 2 * rounds + poured as u64)
        };
        let is_passed = |total: &u64| (1..a + b).contains(total);
        totals.into_iter().filter(is_passed).filter_map(arrival).min()
    }

    fn route(&self, steps: u64) -> Option<Route> {
        let go_on = |mut lead: Lead, until: u64| {
            while lead.end.steps < until {
                let step = self.rules.round_step(&lead.end.contents, self.from);
                lead.end = self.rules.take(&lead.end, step)?;
                lead.steps.push(step);
            }
            Some(lead)
        };
        if steps <= MOST_LISTED_STEPS {
            return Some(go_on(self.lead.clone(), steps)?.route());
        }
        let first = go_on(self.lead.clone(), self.lead.end.steps + 2 * ROUNDS_AT_EACH_END)?;
        let rounds = Big::of((steps - first.end.steps) / 2 - ROUNDS_AT_EACH_END);
        let rule = Rule { from: self.from, rounds };
        let end = self.rules.follow(&first.end, &rule)?;
        let last = go_on(Lead { steps: Vec::new(), end }, steps)?;
        Some(route(first.steps, Some(rule), last.steps, &last.end))
    }
}

struct Pair<'a> {
    rules: &'a Rules,
    /// All of up to `LONGEST_LEAD` steps, the shorter first.
    leads: Vec<Lead>,
    rides: Vec<Ride<'a>>,
}

impl<'a> Pair<'a> {
    fn new(rules: &'a Rules) -> Self {
        let mut leads = vec![Lead { steps: Vec::new(), end: rules.beginning() }];
        let mut done = 0;
        while let Some(lead) =
            leads.get(done).filter(|lead| lead.steps.len() < LONGEST_LEAD).cloned()
        {
            leads.extend(rules.steps().into_iter().filter_map(|step| lead.then(rules, step)));
            done += 1;
        }
        let free = leads.iter().filter(|lead| lead.steps.len() == LONGEST_LEAD - 1);
        let rides = free.flat_map(|lead| [1, 2].map(|from| Ride::new(rules, lead, from)));
        Self { rules, rides: rides.flatten().collect(), leads }
    }

    fn fewest(&self, goal: &Goal) -> Option<u64> {
        let lead = self.leads.iter().find(|lead| goal.is_met(&lead.end.contents));
        let by_riding = || self.rides.iter().filter_map(|ride| ride.steps_to(goal)).min();
        lead.map(|lead| lead.end.steps).or_else(by_riding)
    }

    fn shortest_routes(&self, goal: &Goal) -> Option<Vec<Route>> {
        let fewest = self.fewest(goal)?;
        if fewest <= LONGEST_LEAD as u64 {
            let arrives =
                |lead: &&Lead| lead.end.steps == fewest && goal.is_met(&lead.end.contents);
            return Some(self.leads.iter().filter(arrives).map(Lead::route).collect());
        }
        let rides = self.rides.iter().filter(|ride| ride.steps_to(goal) == Some(fewest));
        rides.map(|ride| ride.route(fewest)).collect()
    }

    /// No round ever has both jugs full, so for that the second is simply filled too.
    fn way_round(&self, goal: &Goal, from: u32) -> Option<Route> {
        let ride = Ride::new(self.rules, &self.leads[0], from)?;
        match ride.steps_to(goal) {
            Some(steps) => ride.route(steps),
            None => Some(ride.lead.then(self.rules, Step::Fill { vessel: 3 - from })?.route()),
        }
    }

    /// A ride meets every amount that leaves the same remainder as its total.
    fn reach(mut self, job: &mut Job<'_, '_>) -> Outcome {
        let mut seen = BTreeSet::new();
        self.leads.retain(|lead| seen.insert(lead.end.contents.clone()));
        let mut seen = BTreeSet::new();
        self.rides.retain(|ride| seen.insert((ride.total(), ride.from, ride.lead.end.steps)));

        let (capacities, largest) = (&self.rules.capacities, self.rules.largest());
        let divisor = gcd(capacities[0], capacities[1]);
        let held = self.leads.iter().flat_map(|lead| &lead.end.contents);
        let remainders: BTreeSet<u64> =
            held.map(|amount| (amount + divisor - 1) % divisor + 1).collect();
        let amounts = (0..largest / divisor)
            .flat_map(|times| remainders.iter().map(move |remainder| times * divisor + remainder))
            .filter_map(|amount| Some((amount, self.fewest(&Goal::Amount(amount))?)));
        job.reach(largest / divisor * remainders.len() as u64, amounts)
    }
}

pub(super) fn solve(job: &mut Job<'_, '_>) -> Outcome {
    const REACHABLE: &str = "a pair reaches every goal that has no obstacle";
    let pair = Pair::new(job.rules);
    let Some(goal) = &job.rules.goal else { return pair.reach(job) };
    let routes = pair.shortest_routes(goal).expect(REACHABLE);
    routes.iter().for_each(|route| job.list(route));
    let sources = [1, 2].into_iter().filter(|_| job.rules.has_ways());
    let ways: Vec<Route> =
        sources.map(|from| pair.way_round(goal, from).expect(REACHABLE)).collect();
    let way = match job.question {
        Question::WayRound { first, .. } => ways.get(*first as usize - 1),
        _ => ways.iter().find(|way| way.steps == routes[0].steps),
    };
    let route = Box::new(way.unwrap_or(&routes[0]).clone());
    Outcome::Route { route, ways, count: job.counts().then(|| Big::of(routes.len())) }
}
