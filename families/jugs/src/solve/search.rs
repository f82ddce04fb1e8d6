//! Any vessels, by breadth-first search over their contents.
//!
//! Every step leaves a vessel full or empty, so only the surface of the box of states is ever met:
//! about c^(n − 1) states for n open vessels of capacity c, and c^(n − 2) for closed ones.

use munchhausen_core::family::Found;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::search::breadth::{Keep, Routes, Search, Space};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxHashMap;

use super::super::rules::{MOST_VESSELS, stored};
use super::super::{Jugs, LISTED_AMOUNTS, LISTED_STATES, Outcome, Reason, Route, Step};
use super::packed::{Packed, Vessels, fields};
use super::{Job, found, impossible, measure, route};

/// An entry of a hash table that may be half empty, and of the sorted list.
const BYTES_PER_AMOUNT: u64 = 56;

pub(super) fn solve(job: &mut Job<'_, '_>) -> Found<Jugs> {
    let (rules, fields) = (job.rules, fields(job.rules));
    match fields[fields.len() - 1].word {
        0 => Vessels::<1>::new(rules, fields).solve(job),
        1..4 => Vessels::<4>::new(rules, fields).solve(job),
        _ => Vessels::<MOST_VESSELS>::new(rules, fields).solve(job),
    }
}

/// What is known so far.
#[derive(Default)]
struct Progress {
    /// Every state fewer steps away than this has been looked at.
    depth: u64,
    states: u64,
    /// The steps for each amount, where that is the question.
    amounts: FxHashMap<u64, u64>,
}

impl Progress {
    fn rising_amounts(&self) -> Vec<(u64, u64)> {
        let mut amounts =
            Vec::from_iter(self.amounts.iter().map(|(&amount, &steps)| (amount, steps)));
        amounts.sort_unstable();
        amounts
    }
}

impl<const WORDS: usize> Vessels<'_, WORDS> {
    fn solve(&self, job: &mut Job<'_, '_>) -> Found<Jugs> {
        let mut progress = Progress::default();
        let mut found = self.search(job, &mut progress).unwrap_or_else(|_| {
            let amounts =
                progress.rising_amounts().into_iter().take(LISTED_AMOUNTS).map(measure).collect();
            found(Outcome::GaveUp { at_least: Big::of(progress.depth), amounts })
        });
        found.stats = found.stats.with("states", progress.states);
        found
    }

    fn search(&self, job: &mut Job<'_, '_>, progress: &mut Progress) -> Result<Found<Jugs>, Stop> {
        let (rules, run) = (self.rules, job.run);
        let keep = if rules.goal.is_some() { Keep::Everything } else { Keep::Nothing };
        let mut search = Search::new(self, vec![self.pack(&rules.start)], keep, run)?;
        let (mut first_states, mut memory, mut room) = (Vec::new(), Vec::new(), 0);
        let most_amounts = self.most_amounts();
        loop {
            let frontier = search.frontier();
            progress.states = search.visited();
            if let Some(end) = frontier.least(|state| self.is_goal(state)) {
                return self.arrive(job, &search, end).map(found);
            }
            if rules.goal.is_none() {
                let most = progress.amounts.len() + frontier.len() * self.fields.len();
                while room < most_amounts.min(most as u64) {
                    memory.push(run.reserve(4096 * BYTES_PER_AMOUNT)?);
                    room += 4096;
                }
                for state in frontier.iter() {
                    for held in self.fields.iter().map(|field| field.held(state)).filter(|&h| h > 0)
                    {
                        progress.amounts.entry(held).or_insert(progress.depth);
                    }
                }
            }
            first_states.extend(frontier.iter().take(LISTED_STATES - first_states.len()).copied());
            progress.depth += 1;
            if progress.depth < 256 || progress.depth.is_multiple_of(16) {
                run.progress("searching the states", progress.states, None);
            }
            if progress.amounts.len() as u64 == most_amounts || !search.advance()? {
                break;
            }
        }
        if rules.goal.is_none() {
            let amounts = progress.rising_amounts();
            return Ok(found(job.reach(progress.amounts.len() as u64, amounts.iter().copied())));
        }
        let listed = first_states.iter().filter(|_| progress.states <= LISTED_STATES as u64);
        let mut states: Vec<_> = listed.map(|state| stored(&self.unpack(state))).collect();
        states.thin_sort_by(Ord::cmp);
        Ok(impossible(Reason::ClosedSet { count: Big::of(progress.states), states }))
    }

    /// With this many amounts found, there are no more to look for.
    fn most_amounts(&self) -> u64 {
        let all = self.rules.capacities.iter().chain(&self.rules.start);
        self.rules.largest() / all.copied().fold(0, munchhausen_core::math::gcd)
    }

    fn arrive(
        &self,
        job: &mut Job<'_, '_>,
        search: &Search<'_, Self>,
        end: Packed<WORDS>,
    ) -> Result<Outcome, Stop> {
        let route = Box::new(self.route(&search.path_to(end)?));
        let mut count = None;
        if job.counts() {
            let routes = Routes::new(search, |state| self.is_goal(state))?;
            count = Some(Big::of(routes.count()));
            if job.listing.is_some() {
                self.list(job, &routes, search.depth())?;
            }
        }
        Ok(Outcome::Route { route, ways: Vec::new(), count })
    }

    fn list(
        &self,
        job: &mut Job<'_, '_>,
        routes: &Routes<Packed<WORDS>>,
        steps: usize,
    ) -> Result<(), Stop> {
        let mut path = Vec::new();
        let mut waiting = vec![(0, self.pack(&self.rules.start))];
        while let Some((depth, state)) = waiting.pop() {
            path.truncate(depth);
            path.push(state);
            if depth == steps {
                job.run.check()?;
                job.list(&self.route(&path));
            }
            let known = waiting.len();
            self.expand(&[state], |next| {
                waiting.extend(routes.passes(depth + 1, &next).then_some((depth + 1, next)));
            });
            waiting[known..].reverse();
        }
        Ok(())
    }

    /// The vessel that lost and the one that gained tell each step.
    fn route(&self, path: &[Packed<WORDS>]) -> Route {
        let mut now = self.rules.beginning();
        let mut steps = Vec::new();
        for state in &path[1..] {
            let changed = |way| {
                let mut changes = self.fields.iter().zip(&now.contents);
                changes
                    .position(|(field, was)| field.held(state).cmp(was) == way)
                    .map(|i| i as u32 + 1)
            };
            let step =
                match (changed(std::cmp::Ordering::Less), changed(std::cmp::Ordering::Greater)) {
                    (Some(from), Some(to)) => Step::Pour { from, to },
                    (Some(vessel), None) => Step::Empty { vessel },
                    (None, vessel) => Step::Fill { vessel: vessel.unwrap_or(0) },
                };
            now = self.rules.take(&now, step).expect("the search takes only allowed steps");
            steps.push(step);
        }
        route(steps, None, Vec::new(), &now)
    }
}
