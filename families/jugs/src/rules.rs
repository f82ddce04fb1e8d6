//! The puzzle in machine numbers, and what a step or a route does.

use munchhausen_core::Error;
use munchhausen_core::math::{Big, Rotation};
use munchhausen_core::text::counted;

use super::{Puzzle, Question, Route, Rule, Step, Want};

pub(super) const MOST_VESSELS: usize = 64;
const LONGEST_UNIT: usize = 30;
const MOST_AMOUNT: u64 = 10_u64.pow(18);

#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub capacities: Vec<u64>,
    pub start: Vec<u64>,
    pub tap: bool,
    pub drain: bool,
    /// None where the question is what can be reached.
    pub goal: Option<Goal>,
    pub unit: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Goal {
    Amount(u64),
    Contents(Vec<u64>),
    Equal,
}

impl Goal {
    pub fn is_met(&self, contents: &[u64]) -> bool {
        match self {
            Self::Amount(amount) => contents.contains(amount),
            Self::Contents(wanted) => contents == wanted,
            Self::Equal => contents.iter().all(|&held| held > 0 && held == contents[0]),
        }
    }
}

/// The contents after some steps.
#[derive(Clone, Debug)]
pub(super) struct Moment {
    pub steps: u64,
    /// None at the start and after a rule.
    pub step: Option<Step>,
    pub contents: Vec<u64>,
    pub drained: u128,
}

pub(super) fn total(contents: &[u64]) -> u128 {
    contents.iter().copied().map(u128::from).sum()
}

pub(super) fn stored(contents: &[u64]) -> Vec<Big> {
    contents.iter().copied().map(Big::of).collect()
}

fn amount(number: &Big, what: &str) -> Result<u64, Error> {
    if *number < Big::of(0) {
        return Err(Error::new(format!("{what} cannot be negative")));
    }
    number
        .to()
        .filter(|&amount| amount <= MOST_AMOUNT)
        .ok_or_else(|| Error::past_limit(what, "10^18"))
}

fn amounts(numbers: &[Big], vessels: usize, option: &str) -> Result<Vec<u64>, Error> {
    if numbers.len() != vessels {
        let (given, vessels) = (counted(numbers.len(), "amount"), counted(vessels, "vessel"));
        return Err(Error::new(format!("{option} has {given} for {vessels}"))
            .in_field(&option[2..])
            .with_help("give one for each vessel, in the same order, with commas between"));
    }
    numbers.iter().map(|number| amount(number, &format!("an amount in {option}"))).collect()
}

impl Rules {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        let vessels = puzzle.capacities.len();
        if vessels > MOST_VESSELS {
            return Err(Error::past_limit("the number of vessels", MOST_VESSELS));
        }
        let capacities = puzzle.capacities.iter().map(|number| amount(number, "a capacity"));
        let capacities = capacities.collect::<Result<Vec<_>, _>>()?;
        if vessels == 0 || capacities.contains(&0) {
            return Err(Error::new("a vessel must hold more than 0"));
        }
        let start = amounts(&puzzle.start, vessels, "--start")?;
        if let Some((held, room)) = start.iter().zip(&capacities).find(|(held, room)| held > room) {
            return Err(Error::new(format!("--start puts {held} in a vessel that holds {room}"))
                .in_field("start"));
        }
        let goal = match &puzzle.question {
            Question::Reach { .. } => None,
            Question::Fewest { want }
            | Question::WayRound { want, .. }
            | Question::Count { want, .. } => Some(match want {
                Want::Amount { amount: wanted } => Goal::Amount(amount(wanted, "--want")?),
                Want::Contents { contents } => {
                    Goal::Contents(amounts(contents, vessels, "--want")?)
                }
                Want::Equal => Goal::Equal,
            }),
        };
        let unit = puzzle.unit.clone();
        let is_word = |unit: &str| {
            unit.starts_with(char::is_alphabetic)
                && unit.chars().count() <= LONGEST_UNIT
                && unit.chars().all(|sign| sign.is_alphabetic() || " .".contains(sign))
        };
        if !unit.as_deref().is_none_or(is_word) {
            let message = format!("a unit is up to {LONGEST_UNIT} letters, such as pint or ml");
            return Err(Error::new(message).in_field("unit"));
        }
        let rules = Self { capacities, start, tap: puzzle.tap, drain: puzzle.drain, goal, unit };
        match puzzle.question {
            Question::WayRound { first, .. }
                if !rules.is_empty_pair() || !(1..=2).contains(&first) =>
            {
                Err(Error::new("--first is for two jugs that start empty, with a tap and a drain")
                    .in_field("first"))
            }
            _ => Ok(rules),
        }
    }

    pub fn is_pair(&self) -> bool {
        self.capacities.len() == 2 && self.tap && self.drain
    }

    fn is_empty_pair(&self) -> bool {
        self.is_pair() && self.start == [0, 0]
    }

    /// Whether a route comes with both ways round.
    pub fn has_ways(&self) -> bool {
        self.is_empty_pair() && self.goal.as_ref().is_some_and(|goal| !goal.is_met(&self.start))
    }

    pub fn is_goal(&self, contents: &[u64]) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.is_met(contents))
    }

    pub fn largest(&self) -> u64 {
        self.capacities.iter().copied().max().unwrap_or(0)
    }

    /// Every step that might be taken, in a fixed order.
    pub fn steps(&self) -> Vec<Step> {
        let vessels = 1..=self.capacities.len() as u32;
        let pours = vessels.clone().flat_map(|from| {
            vessels.clone().filter(move |&to| to != from).map(move |to| Step::Pour { from, to })
        });
        let fills = vessels.clone().map(|vessel| Step::Fill { vessel });
        fills.chain(pours).chain(vessels.clone().map(|vessel| Step::Empty { vessel })).collect()
    }

    /// The contents after a step, unless it is forbidden or moves nothing.
    pub fn after(&self, contents: &[u64], step: Step) -> Option<Vec<u64>> {
        let mut contents = contents.to_vec();
        self.change(&mut contents, step).map(|()| contents)
    }

    /// The same in place.
    #[inline]
    pub fn change(&self, contents: &mut [u64], step: Step) -> Option<()> {
        let index = |vessel: u32| (vessel as usize).checked_sub(1).filter(|&i| i < contents.len());
        let room = |index: usize| self.capacities[index] - contents[index];
        let (source, target) = match step {
            Step::Fill { vessel } if self.tap => (None, Some(index(vessel)?)),
            Step::Empty { vessel } if self.drain => (Some(index(vessel)?), None),
            Step::Pour { from, to } if from != to => (Some(index(from)?), Some(index(to)?)),
            _ => return None,
        };
        let bounds = source.map(|index| contents[index]).into_iter().chain(target.map(room));
        let moved = bounds.min().filter(|&moved| moved > 0)?;
        source.into_iter().for_each(|index| contents[index] -= moved);
        target.into_iter().for_each(|index| contents[index] += moved);
        Some(())
    }

    /// The next step of a pair that is worked from vessel `from`.
    pub fn round_step(&self, contents: &[u64], from: u32) -> Step {
        let (source, target) = (from as usize - 1, 2 - from as usize);
        if contents[target] == self.capacities[target] {
            Step::Empty { vessel: 3 - from }
        } else if contents[source] == 0 {
            Step::Fill { vessel: from }
        } else {
            Step::Pour { from, to: 3 - from }
        }
    }

    pub fn beginning(&self) -> Moment {
        Moment { steps: 0, step: None, contents: self.start.clone(), drained: 0 }
    }

    pub fn take(&self, before: &Moment, step: Step) -> Option<Moment> {
        let contents = self.after(&before.contents, step)?;
        let drained = before.drained + total(&before.contents).saturating_sub(total(&contents));
        Some(Moment { steps: before.steps + 1, step: Some(step), contents, drained })
    }

    /// A round adds the source's capacity a to the total, or takes away the target's, b. Either
    /// way it adds a, modulo a + b. That holds until a round ends with nothing left to pour.
    pub fn follow(&self, before: &Moment, Rule { from, rounds }: &Rule) -> Option<Moment> {
        let source = [1, 2].iter().position(|vessel| vessel == from).filter(|_| self.is_pair())?;
        self.after(&before.contents, Step::Pour { from: *from, to: 3 - from })?;
        let (a, b) = (self.capacities[source], self.capacities[1 - source]);
        let (rotation, start) = (Rotation::new(a, a + b), before.contents.iter().sum());
        let most = rotation.steps(start, 0).unwrap_or(rotation.period());
        let rounds = rounds.to().filter(|rounds| (1..=most).contains(rounds))?;
        let (total, emptied) = rotation.after(start, rounds);
        let mut contents = vec![total.saturating_sub(a); 2];
        contents[source] = total.min(a);
        let drained = before.drained + emptied * u128::from(b);
        Some(Moment { steps: before.steps + 2 * rounds, step: None, contents, drained })
    }

    /// Shows `visit` the start and each moment after it; returns the last, if all is allowed.
    pub fn replay(&self, route: &Route, mut visit: impl FnMut(&Moment)) -> Option<Moment> {
        let mut now = self.beginning();
        for (steps, rule) in [(&route.first, &route.rule), (&route.last, &None)] {
            for &step in steps {
                visit(&now);
                now = self.take(&now, step)?;
            }
            if let Some(rule) = rule {
                visit(&now);
                now = self.follow(&now, rule)?;
            }
        }
        visit(&now);
        Some(now)
    }

    /// The moments of a valid route; of one with more than `most` steps, only `ends` at each end.
    pub fn moments(&self, route: &Route, most: u64, ends: u64) -> Vec<Moment> {
        let steps = route.steps.to().unwrap_or(u64::MAX);
        let mut moments = Vec::new();
        self.replay(route, |now| {
            if steps <= most || now.steps <= ends || steps - now.steps <= ends {
                moments.push(now.clone());
            }
        });
        moments
    }
}
