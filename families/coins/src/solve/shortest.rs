//! Closing in on a(n): lower bounds by counting and by exhaustion, upper bounds by search.

use std::ops::ControlFlow;

use munchhausen_core::run::{Run, Stop};

use super::sorted::Search;
use super::{census, constructions, crowded, reason};
use crate::explain::MOST_COINS_STEPWISE;
use crate::{Demonstration, EXHAUSTIVE, Method, theory};

/// For so many, building and replaying the sure proof takes about a second.
const MOST_COINS_PAST_A_LIMIT: u32 = 2_000_000;

/// The effort for a quick search before an exhaustive one, which would find a proof in the end.
const GLANCE: f64 = 0.005;

/// What is known so far; still true after a [`Stop`].
pub struct Bounds {
    coins: u32,
    pub lower: u32,
    pub best: Option<Demonstration>,
}

impl Bounds {
    pub fn new(coins: u32) -> Self {
        Self { coins, lower: theory::counting_bound(coins), best: None }
    }

    /// Finds as short a proof as `effort` allows.
    pub fn narrow(&mut self, effort: f64, run: &Run) -> Result<(), Stop> {
        let searched = self.exhaust(u32::MAX, run).and_then(|()| self.search(effort, run));
        // The sure proof comes last only to save building it when the search has done better.
        if self.length() > self.lower + 1 {
            let is_quick = self.coins <= MOST_COINS_PAST_A_LIMIT;
            let run = if is_quick { &run.without_time_limit() } else { run };
            let sure = constructions::build(Method::Thirds, self.coins, run)?;
            self.offer(Some(sure));
        }
        searched
    }

    /// Finds a proof in at most `most` weighings, or leaves none if none exists.
    pub fn reach(&mut self, most: u32, run: &Run) -> Result<(), Stop> {
        self.exhaust(most, run)?;
        if self.best.is_none() && self.lower <= most {
            let tightest = Search::new(self.coins, self.lower);
            let rows = if tightest.is_roomy() { self.lower } else { most.min(self.lower + 1) };
            let search = Search::new(self.coins, rows);
            if search.is_hopeless() {
                run.notice("No known method fits so many coins into so few weighings, and none can rule it out. This search will only end at a limit, or with Ctrl-C.");
            }
            self.best = search.hunt(self.lower, run)?;
        }
        Ok(())
    }

    pub fn construct(&mut self, method: Method, run: &Run) -> Result<(), Stop> {
        let built = constructions::build(method, self.coins, run)?;
        let exhausted = self.exhaust(u32::MAX, run);
        self.best = Some(built);
        exhausted
    }

    /// Swaps a shortest proof for one that can be told a weighing at a time, if there is one.
    pub fn prefer_stepwise(&mut self, run: &Run) -> Result<(), Stop> {
        let (coins, length) = (self.coins, self.length());
        if !(2..=MOST_COINS_STEPWISE).contains(&coins) || length > EXHAUSTIVE {
            return Ok(());
        }
        let mut found = Ok(None);
        census::take(coins, length, run, |weighings| {
            found = reason::stepwise(coins, weighings, run);
            if matches!(found, Ok(None)) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        self.best = found?.or(self.best.take());
        Ok(())
    }

    fn length(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |best| best.weighings.len() as u32)
    }

    fn offer(&mut self, proof: Option<Demonstration>) {
        if let Some(proof) = proof.filter(|proof| (proof.weighings.len() as u32) < self.length()) {
            self.best = Some(proof);
        }
    }

    fn search(&mut self, effort: f64, run: &Run) -> Result<(), Stop> {
        let (tight, loose) = (self.lower, self.lower + 1);
        // Where the shortest is in doubt, a limit should find the next best already in hand.
        let order =
            if Search::new(self.coins, tight).is_roomy() { [tight, loose] } else { [loose, tight] };
        for rows in order {
            if rows < self.length() {
                self.offer(Search::new(self.coins, rows).run(effort, run)?);
            }
        }
        Ok(())
    }

    /// Settles each number of weighings that it can, from the lower bound up to `most`, until one has a proof.
    fn exhaust(&mut self, most: u32, run: &Run) -> Result<(), Stop> {
        if most >= 4 && theory::crowds_four_weighings(self.coins) {
            self.lower += u32::from(crowded::has_no_proof(self.coins, run)?);
        }
        while self.lower <= most.min(EXHAUSTIVE) && self.lower < self.length() {
            let proof = match Search::new(self.coins, self.lower).run(GLANCE, run)? {
                Some(proof) => Some(proof),
                None => self.first_in_census(run)?,
            };
            self.lower += u32::from(proof.is_none());
            self.offer(proof);
        }
        Ok(())
    }

    /// The first proof that one set of multipliers certifies or, if there is none, the first.
    fn first_in_census(&self, run: &Run) -> Result<Option<Demonstration>, Stop> {
        let (mut first, mut sorted) = (None, None);
        census::take(self.coins, self.lower, run, |weighings| {
            sorted = reason::in_one_step(self.coins, weighings.clone());
            first.get_or_insert(weighings);
            if sorted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let (None, Some(weighings)) = (&sorted, first) else { return Ok(sorted) };
        let (knowledge, steps) = reason::deduce(self.coins, &weighings, run)?;
        let by_search = !knowledge.proves(None);
        Ok(Some(Demonstration { by_search, ..Demonstration::new(weighings, steps) }))
    }
}
