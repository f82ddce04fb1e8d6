//! Finding the steps of a certificate for given weighings.
//!
//! The simplest rule that teaches anything is applied, again and again: one weighing alone, a pin,
//! a chain of bounds, and last a linear programme over all sums of the weighings.

use std::collections::BTreeMap;

use munchhausen_core::run::{Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::multipliers;
use crate::Demonstration;
use crate::knowledge::{Knowledge, MOST_SCORE, Step};
use crate::weighing::Weighing;

/// With more weighings than this, trying each alone costs more than it explains.
const FEW: usize = 64;

struct Reasoner<'a> {
    weighings: &'a [Weighing],
    knowledge: Knowledge<'a>,
    steps: Vec<Step>,
}

/// All that the rules can show.
pub fn deduce<'a>(
    coins: u32,
    weighings: &'a [Weighing],
    run: &Run,
) -> Result<(Knowledge<'a>, Vec<Step>), Stop> {
    let _memory = run.reserve(u64::from(coins) * Knowledge::BYTES_PER_COIN)?;
    let mut reasoner = Reasoner::new(coins, weighings);
    let few = weighings.len() <= FEW;
    while !reasoner.knowledge.proves(None) {
        run.progress(
            "groups of coins told apart",
            reasoner.knowledge.group_count() as u64,
            Some(coins.into()),
        );
        let taught = (few && reasoner.singles(run)?)
            || reasoner.pins(run)?
            || reasoner.chain()
            || (!few && reasoner.singles(run)?)
            || multipliers::splitting(&reasoner.knowledge, weighings)
                .is_some_and(|found| reasoner.sort(found));
        if !taught {
            break;
        }
    }
    Ok((reasoner.knowledge, reasoner.steps))
}

/// The weighings as a proof in which each step uses just one, if they are that. They are put in the
/// order in which they are first used.
pub fn stepwise(
    coins: u32,
    mut weighings: Vec<Weighing>,
    run: &Run,
) -> Result<Option<Demonstration>, Stop> {
    let steps = |weighings: &[Weighing]| {
        let mut reasoner = Reasoner::new(coins, weighings);
        while reasoner.singles(run)? || reasoner.pins(run)? {}
        Ok(reasoner.knowledge.proves(None).then_some(reasoner.steps))
    };
    let Some(first) = steps(&weighings)? else { return Ok(None) };
    let used = first.iter().flat_map(|step| match step {
        Step::Sort { multipliers } => vec![multipliers[0].0],
        Step::Pin { weighings } => weighings.clone(),
    });
    let used = Vec::from_iter(used.map(|index| weighings[index as usize].clone()));
    weighings.thin_sort_by_key(|weighing| used.iter().position(|it| it == weighing));
    Ok(steps(&weighings)?.map(|steps| Demonstration::new(weighings, steps)))
}

/// What one sum of the weighings shows, and the pins that follow from it.
pub fn sort_and_pin<'a>(
    coins: u32,
    weighings: &'a [Weighing],
    multipliers: Vec<(u32, i64)>,
    run: &Run,
) -> Result<(Knowledge<'a>, Vec<Step>), Stop> {
    let mut reasoner = Reasoner::new(coins, weighings);
    reasoner.sort(multipliers);
    while reasoner.pins(run)? {}
    Ok((reasoner.knowledge, reasoner.steps))
}

/// The weighings as a proof with one set of positive multipliers, if they have one.
pub fn in_one_step(coins: u32, mut weighings: Vec<Weighing>) -> Option<Demonstration> {
    let mut terms = multipliers::splitting(&Knowledge::new(coins, &weighings), &weighings)?;
    for (index, multiplier) in terms.iter_mut().filter(|term| term.1 < 0) {
        let Weighing { left, right, .. } = &mut weighings[*index as usize];
        std::mem::swap(left, right);
        *multiplier = -*multiplier;
    }
    let mut reasoner = Reasoner::new(coins, &weighings);
    reasoner.sort(terms);
    let steps = reasoner.knowledge.proves(None).then_some(reasoner.steps)?;
    Some(Demonstration::new(weighings, steps))
}

/// Multipliers for a chain such as 1<2, 1+2<4, 1+2+4<8. A weighing with its heaviest coin alone on
/// a pan bounds that coin from below. Start at the heaviest such coin that `may_end` the chain, and
/// put in for each coin on the other pan its own bound.
pub fn chain(weighings: &[Weighing], may_end: impl Fn(u32) -> bool) -> Option<Vec<(u32, i64)>> {
    let mut bounds = BTreeMap::new();
    for (index, weighing) in (0..).zip(weighings).filter(|(_, weighing)| weighing.row_sum() >= -1) {
        let [(light, sign), (heavy, _)] = match weighing.pans() {
            [left, right] if weighing.balanced && left.0.len() == 1 => [right, left],
            pans => pans,
        };
        if heavy.len() == 1 {
            bounds.entry(heavy.last()).or_insert((index, sign, light));
        }
    }
    let end = bounds.keys().rev().copied().find(|&coin| may_end(coin))?;
    let mut needed = BTreeMap::from([(end, 1_i64)]);
    let mut multipliers = Vec::new();
    while let Some((coin, times)) = needed.pop_last() {
        let Some(&(index, sign, light)) = bounds.get(&coin) else { continue };
        multipliers.push((index, sign * times));
        for lighter in light.iter().filter(|lighter| bounds.contains_key(lighter)) {
            let total = needed.entry(lighter).or_insert(0);
            *total = Some(*total + times).filter(|&total| total < MOST_SCORE)?;
        }
    }
    multipliers.sort_unstable();
    Some(multipliers)
}

impl<'a> Reasoner<'a> {
    fn new(coins: u32, weighings: &'a [Weighing]) -> Self {
        Self { weighings, knowledge: Knowledge::new(coins, weighings), steps: Vec::new() }
    }

    fn sort(&mut self, multipliers: Vec<(u32, i64)>) -> bool {
        let taught = self.knowledge.sort(&multipliers);
        self.steps.extend(taught.then_some(Step::Sort { multipliers }));
        taught
    }

    fn singles(&mut self, run: &Run) -> Result<bool, Stop> {
        let mut taught = false;
        for index in 0..self.weighings.len() as u32 {
            run.check()?;
            if !self.knowledge.proves(None) {
                taught |= self.sort(vec![(index, 1)]) || self.sort(vec![(index, -1)]);
            }
        }
        Ok(taught)
    }

    fn chain(&mut self) -> bool {
        let found = chain(self.weighings, |coin| !self.knowledge.is_pinned(coin));
        found.is_some_and(|multipliers| self.sort(multipliers))
    }

    /// One sweep up and one down, in the order in which a chain is pinned.
    fn pins(&mut self, run: &Run) -> Result<bool, Stop> {
        let mut order: Vec<u32> = (0..self.weighings.len() as u32).collect();
        order.thin_sort_by_key(|&index| {
            let Weighing { left, right, .. } = &self.weighings[index as usize];
            left.last().max(right.last())
        });
        let mut weighings = Vec::new();
        for &index in order.iter().chain(order.iter().rev()) {
            run.check()?;
            weighings.extend(self.knowledge.pin(index).map(|_| index));
        }
        let taught = !weighings.is_empty();
        self.steps.extend(taught.then_some(Step::Pin { weighings }));
        Ok(taught)
    }
}
