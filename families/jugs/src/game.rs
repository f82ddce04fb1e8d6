//! Pouring by hand. A move is written as the answers have it: `pour 11 into 7`.

use munchhausen_core::game::{self, Advice, Game};
use munchhausen_core::view::{Flow, Props, Vessel, Vessels, View};
use munchhausen_core::{Error, Run, family};

use super::rules::{Rules, stored};
use super::{Jugs, Outcome, Puzzle, Question, Step, Want, show};

/// So far ahead, one way round is followed for a hint.
const MOST_STEPS_AHEAD: usize = 100_000;

struct Pouring {
    /// It asks for the fewest steps, perhaps one way round.
    puzzle: Puzzle,
    rules: Rules,
    contents: Vec<u64>,
    log: Vec<String>,
}

pub(super) fn start(puzzle: &Puzzle) -> Result<Box<dyn Game>, Error> {
    let (Question::Fewest { want }
    | Question::WayRound { want, .. }
    | Question::Count { want, .. }) = &puzzle.question
    else {
        return Err(Error::new("a puzzle needs a goal to be played").with_help("give --want"));
    };
    let question = match (&puzzle.question, want) {
        (Question::WayRound { .. }, Want::Amount { .. }) => puzzle.question.clone(),
        (Question::WayRound { .. }, _) => {
            return Err(Error::new("one way round, only an amount can be played for"));
        }
        _ => Question::Fewest { want: want.clone() },
    };
    let puzzle = Puzzle { question, ..puzzle.clone() };
    let rules = puzzle.rules();
    Ok(Box::new(Pouring { puzzle, contents: rules.start.clone(), rules, log: Vec::new() }))
}

impl Pouring {
    /// Those that the puzzle allows.
    fn steps(&self) -> Vec<Step> {
        let Question::WayRound { first, .. } = self.puzzle.question else {
            return self.rules.steps();
        };
        let other = 3 - first;
        vec![
            Step::Fill { vessel: first },
            Step::Pour { from: first, to: other },
            Step::Empty { vessel: other },
        ]
    }

    /// Any other of its steps only undoes some of the rounds.
    fn way_round(&self, from: u32) -> Option<Advice> {
        let (mut contents, mut line) = (self.contents.clone(), Vec::new());
        let mut seen = std::collections::BTreeSet::new();
        while !self.rules.is_goal(&contents) {
            if line.len() == MOST_STEPS_AHEAD {
                return Some(Advice { least: line.len() as u64, most: None, line });
            }
            let step = self.rules.round_step(&contents, from);
            contents =
                self.rules.after(&contents, step).filter(|_| seen.insert(contents.clone()))?;
            line.push(show::action(&self.rules, step));
        }
        Some(Advice::shortest(line))
    }

    fn vessels(&self) -> Vessels {
        let Self { rules, contents, .. } = self;
        let vessel = |(number, (capacity, held)): (u32, (&u64, &u64))| Vessel {
            name: show::name(rules, number),
            capacity: capacity.to_string(),
            held: held.to_string(),
        };
        let flow = |step| {
            let (from, to) = match step {
                Step::Fill { vessel } => (None, Some(vessel - 1)),
                Step::Empty { vessel } => (Some(vessel - 1), None),
                Step::Pour { from, to } => (Some(from - 1), Some(to - 1)),
            };
            rules.after(contents, step).map(|_| Flow { from, to, text: show::action(rules, step) })
        };
        Vessels {
            vessels: (1..).zip(rules.capacities.iter().zip(contents)).map(vessel).collect(),
            flows: self.steps().into_iter().filter_map(flow).collect(),
            tap: rules.tap,
            drain: rules.drain,
        }
    }
}

impl Game for Pouring {
    fn play(&mut self, text: &str) -> Result<(), Error> {
        let named = |&step: &Step| show::action(&self.rules, step) == text;
        let step = self.steps().into_iter().find(named);
        let after = step.and_then(|step| self.rules.after(&self.contents, step));
        self.contents = after.ok_or_else(|| game::no_such_move(text))?;
        self.log.push(text.to_owned());
        Ok(())
    }

    fn view(&self, _: &Run) -> Result<View, Error> {
        Ok(View {
            task: show::asked(&self.puzzle, &self.rules),
            noun: "step",
            made: self.log.len(),
            log: self.log.clone(),
            won: self.rules.is_goal(&self.contents),
            by_method: matches!(self.puzzle.question, Question::WayRound { .. }),
            dealt: None,
            sort: Vec::from_iter((!self.rules.tap && !self.rules.drain).then(|| "--closed".into())),
            props: Props::Vessels(self.vessels()),
        })
    }

    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error> {
        if let Question::WayRound { first, .. } = self.puzzle.question {
            return Ok(self.way_round(first));
        }
        let from_here = Puzzle { start: stored(&self.contents), ..self.puzzle.clone() };
        Ok(match family::outcome::<Jugs>(&from_here, run)? {
            Outcome::Route { route, .. } => {
                let then = match &route.rule {
                    Some(rule) => vec![Step::Pour { from: rule.from, to: 3 - rule.from }],
                    None => route.last,
                };
                let line = route.first.into_iter().chain(then);
                let line = line.map(|step| show::action(&self.rules, step)).collect();
                let most = route.steps.to();
                Some(Advice { least: most.unwrap_or(0), most, line })
            }
            Outcome::GaveUp { at_least, .. } => Some(Advice::at_least(at_least.to().unwrap_or(0))),
            _ => None,
        })
    }
}
