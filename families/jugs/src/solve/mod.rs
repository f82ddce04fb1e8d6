//! Arithmetic for a pair, a search for anything else, and before both the quick reasons for a no.

mod obstacle;
mod packed;
mod pair;
mod search;

use munchhausen_core::Run;
use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;

use super::rules::{Moment, Rules, stored};
use super::{
    Jugs, LISTED_AMOUNTS, Measure, Outcome, Proof, Puzzle, Question, Reason, Route, Rule, Step,
    show,
};

/// One run of a solver.
struct Job<'a, 'sink> {
    rules: &'a Rules,
    question: &'a Question,
    run: &'a Run,
    /// Only for `--all`.
    listing: Option<&'a mut Sink<'sink>>,
}

pub(super) fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Found<Jugs> {
    let (rules, question) = (&puzzle.rules(), &puzzle.question);
    let lists =
        matches!(question, Question::Count { all: true, .. } | Question::Reach { all: true });
    if lists {
        sink.begin();
    }
    let mut job = Job { rules, question, run, listing: lists.then_some(sink) };
    match obstacle::find(rules) {
        Some(reason) => impossible(reason),
        None if rules.is_pair() => found(pair::solve(&mut job)),
        None => search::solve(&mut job),
    }
}

fn found(outcome: Outcome) -> Found<Jugs> {
    Found { outcome, proof: Proof { reason: None }, stats: Stats::default() }
}

fn impossible(reason: Reason) -> Found<Jugs> {
    Found { proof: Proof { reason: Some(reason) }, ..found(Outcome::Impossible) }
}

fn route(first: Vec<Step>, rule: Option<Rule>, last: Vec<Step>, end: &Moment) -> Route {
    let (steps, drained) = (Big::of(end.steps), Big::of(end.drained));
    Route { steps, first, rule, last, end: stored(&end.contents), drained }
}

fn measure((amount, steps): (u64, u64)) -> Measure {
    Measure { amount: Big::of(amount), steps: Big::of(steps) }
}

impl Job<'_, '_> {
    fn counts(&self) -> bool {
        matches!(self.question, Question::Count { .. })
    }

    fn list(&mut self, route: &Route) {
        if let Some(sink) = &mut self.listing {
            sink.emit(&show::line(self.rules, route), || route);
        }
    }

    /// `amounts` are all that can be measured, in rising order, each with its steps.
    fn reach(&mut self, count: u64, amounts: impl Iterator<Item = (u64, u64)> + Clone) -> Outcome {
        if let Some(sink) = &mut self.listing {
            for (done, (amount, steps)) in (0_u64..).zip(amounts.clone()) {
                if done.is_multiple_of(4096) {
                    if self.run.check().is_err() {
                        return Outcome::GaveUp { at_least: Big::of(0), amounts: Vec::new() };
                    }
                    self.run.progress("listing the amounts", done, Some(count));
                }
                sink.emit(&format!("{amount} {steps}"), || measure((amount, steps)));
            }
        }
        let amounts = amounts.take(LISTED_AMOUNTS).map(measure).collect();
        Outcome::Reach { count: Big::of(count), amounts }
    }
}
