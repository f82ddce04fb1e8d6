//! Deciding what given weighings prove.
//!
//! The rules pin what they can, and coins with one pattern can always change places. For the rest,
//! swaps look for a rival, and an exhaustive search has the last word. The question asked gets all
//! the time it needs; sorting the other coins into pinned and movable gets a fixed budget.

use munchhausen_core::family::{Found, Stats};
use munchhausen_core::run::{Rng, Run, Stop};
use munchhausen_core::sort::ThinSort;

use super::exhaust::System;
use super::lattice::Lattice;
use super::{reason, swaps};
use crate::coin_set::CoinSet;
use crate::knowledge::Knowledge;
use crate::weighing::{Rival, Weighing, twins};
use crate::{Coins, Outcome, Proof};

/// The steps, of about a nanosecond, for the coins that were not asked about.
const BUDGET: i64 = 200_000_000;
/// The steps that each method gets for a coin at first. They take turns, with twice as many.
const FIRST_TURN: i64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Pinned,
    Movable,
    Undecided,
}

enum Finding {
    Moved(Vec<i64>),
    Pinned,
    Nothing,
}

pub fn verify(
    coins: u32,
    weighings: &[Weighing],
    coin: Option<u32>,
    run: &Run,
) -> Result<Found<Coins>, Stop> {
    let (knowledge, steps) = reason::deduce(coins, weighings, run)?;
    let open = knowledge.open_coins();
    let _memory = run.reserve(open.len() as u64 * (64 + 3 * weighings.len() as u64))?;
    let twins = if open.is_empty() { Vec::new() } else { twins(coins, weighings, run)? };
    let twin_of = |coin: u32| twins.get(coin as usize).copied().filter(|&twin| twin != coin);
    let state =
        |&coin: &u32| if twin_of(coin).is_some() { State::Movable } else { State::Undecided };
    let mut inquiry = Inquiry {
        system: system(&knowledge, weighings, &open),
        states: open.iter().map(state).collect(),
        lattice: None,
        rivals: Vec::new(),
        rng: run.rng(0),
        run,
    };

    let mut asked = coin.map_or(1..=coins, |coin| coin..=coin);
    let swap = asked.find_map(|coin| twin_of(coin).map(|twin| vec![(coin, twin), (twin, coin)]));
    let rival = match (swap, coin.map(|coin| open.iter().position(|&other| other == coin))) {
        (Some(swap), _) => Some(swap),
        (None, Some(None)) => None,
        (None, target) => inquiry.decide(target.flatten())?,
    };
    inquiry.sort_out_the_rest()?;

    let mut states = vec![State::Pinned; coins as usize];
    open.iter().zip(&inquiry.states).for_each(|(&coin, &state)| states[coin as usize - 1] = state);
    let set = |wanted: State| CoinSet::from_flags(states.iter().map(|&state| state == wanted));
    let outcome =
        Outcome::Verified { rival, pinned: set(State::Pinned), undecided: set(State::Undecided) };
    Ok(Found {
        outcome,
        proof: Proof { steps, rivals: inquiry.rivals, others: Vec::new() },
        stats: Stats::default(),
    })
}

/// The open coins, with the weighings that hold any of them.
fn system(knowledge: &Knowledge<'_>, weighings: &[Weighing], open: &[u32]) -> System {
    let is_live = |weighing: &&Weighing| {
        !open.is_empty()
            && weighing
                .left
                .iter()
                .chain(weighing.right.iter())
                .any(|coin| !knowledge.is_pinned(coin))
    };
    let live: Vec<&Weighing> = weighings.iter().filter(is_live).collect();
    let sides: Vec<i8> = open
        .iter()
        .flat_map(|&coin| live.iter().map(move |weighing| weighing.side(coin) as i8))
        .collect();
    let fixed = |(row, weighing): (usize, &&Weighing)| {
        let sides = sides.iter().skip(row).step_by(live.len());
        weighing.row_sum()
            - sides.zip(open).map(|(&side, &coin)| i64::from(side) * i64::from(coin)).sum::<i64>()
    };
    System {
        fixed: live.iter().enumerate().map(fixed).collect(),
        balanced: live.iter().map(|weighing| weighing.balanced).collect(),
        groups: open.iter().map(|&coin| knowledge.group_of(coin)).collect(),
        weights: open.iter().map(|&coin| coin.into()).collect(),
        sides,
    }
}

/// Coins are known here by their index among the open ones.
struct Inquiry<'a> {
    system: System,
    /// Made once a turn is long enough to pay for it.
    lattice: Option<Option<Lattice>>,
    states: Vec<State>,
    rivals: Vec<Rival>,
    rng: Rng,
    run: &'a Run,
}

impl Inquiry<'_> {
    /// A rival that moves `target` or, with none, any coin.
    fn decide(&mut self, target: Option<usize>) -> Result<Option<Rival>, Stop> {
        let mut steps = FIRST_TURN;
        while !self.states.is_empty() {
            self.run.progress("steps of the search for another labelling", steps as u64, None);
            match self.turn(target, steps)? {
                Finding::Moved(weights) => return Ok(Some(self.note(&weights))),
                Finding::Pinned => break,
                Finding::Nothing => steps = steps.saturating_mul(2),
            }
        }
        let proved = target.map_or(0..self.states.len(), |coin| coin..coin + 1);
        self.states[proved].fill(State::Pinned);
        Ok(None)
    }

    fn sort_out_the_rest(&mut self) -> Result<(), Stop> {
        let (mut budget, mut steps) = (BUDGET, FIRST_TURN);
        while self.states.contains(&State::Undecided) {
            for coin in 0..self.states.len() {
                if self.states[coin] != State::Undecided {
                    continue;
                }
                budget -= steps + 8 * self.system.sides.len() as i64;
                if budget < 0 {
                    return Ok(());
                }
                match self.turn(Some(coin), steps)? {
                    Finding::Moved(weights) => {
                        let rival = self.note(&weights);
                        self.rivals.push(rival);
                    }
                    Finding::Pinned => self.states[coin] = State::Pinned,
                    Finding::Nothing => {}
                }
            }
            steps *= 2;
        }
        Ok(())
    }

    fn turn(&mut self, target: Option<usize>, steps: i64) -> Result<Finding, Stop> {
        let system = &self.system;
        let mut budget = steps / 2;
        while budget > 0 {
            self.run.check()?;
            let coin = target.unwrap_or_else(|| self.rng.below(self.states.len()));
            if let Some(weights) = swaps::rival(system, coin, &mut budget, &mut self.rng) {
                return Ok(Finding::Moved(weights));
            }
        }
        if self.lattice.is_none() && Lattice::cost(system).is_some_and(|cost| cost <= steps) {
            self.lattice = Some(Lattice::new(system, self.run)?);
        }
        let mut moved = None;
        if let Some(Some(lattice)) = &self.lattice {
            let coins = target.map_or(0..self.states.len(), |coin| coin..coin + 1);
            let lasted = lattice.search(system, &mut steps.clone(), self.run, |weights| {
                moved = (weights[coins.clone()] != system.weights[coins.clone()])
                    .then(|| weights.to_vec());
                moved.is_some()
            })?;
            if lasted || moved.is_some() {
                return Ok(moved.map_or(Finding::Pinned, Finding::Moved));
            }
        }
        let mut budget = steps / 2;
        let mut lasted = true;
        if let Some(coin) = target {
            let mut slots: Vec<usize> = (0..self.states.len())
                .filter(|&slot| system.groups[slot] == system.groups[coin])
                .collect();
            slots.thin_sort_by_key(|slot| slot.abs_diff(coin));
            for &slot in &slots[1..] {
                lasted = system.holding(coin, slot).search(&mut budget, self.run, |others| {
                    moved =
                        Some([&others[..coin], &[system.weights[slot]], &others[coin..]].concat());
                    true
                })?;
                if moved.is_some() || !lasted {
                    break;
                }
            }
        } else {
            lasted = system.search(&mut budget, self.run, |weights| {
                moved = (weights != system.weights).then(|| weights.to_vec());
                moved.is_some()
            })?;
        }
        Ok(moved.map_or(if lasted { Finding::Pinned } else { Finding::Nothing }, Finding::Moved))
    }

    /// Marks the coins that a labelling moves, and writes it as a rival.
    fn note(&mut self, weights: &[i64]) -> Rival {
        let changes = self.system.weights.iter().zip(weights).zip(&mut self.states);
        let changes =
            changes.filter(|((own, weight), _)| own != weight).map(|((&own, &weight), state)| {
                *state = State::Movable;
                (own as u32, weight as u32)
            });
        let mut rival: Rival = changes.collect();
        rival.sort_unstable();
        rival
    }
}
