//! The answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined, listed};

use super::rules::{Goal, Rules, total};
use super::{Jugs, Measure, Outcome, Puzzle, Question, Reason, Route, Rule, Step, unit};

/// A longer route is shown by its ends.
const MOST_SHOWN_STEPS: u64 = 1000;
const STEPS_AT_EACH_END: u64 = 10;
const STATES_PER_LINE: usize = 6;

/// A vessel goes by its capacity, and by its number too if another holds as much.
pub(super) fn name(rules: &Rules, vessel: u32) -> String {
    let capacity = rules.capacities[vessel as usize - 1];
    let alike = rules.capacities.iter().filter(|&&other| other == capacity).count();
    if alike > 1 { format!("{capacity}#{vessel}") } else { capacity.to_string() }
}

/// With a unit, "the 5-pint jug".
fn called(rules: &Rules, vessel: u32) -> String {
    let name = name(rules, vessel);
    let Some(unit) = &rules.unit else { return name };
    match name.split_once('#') {
        Some((capacity, number)) => format!("the {capacity}-{unit} jug #{number}"),
        None => format!("the {name}-{unit} jug"),
    }
}

pub(super) fn amount(rules: &Rules, amount: u64) -> String {
    unit::amount(amount, rules.unit.as_deref())
}

pub(super) fn action(rules: &Rules, step: Step) -> String {
    match step {
        Step::Fill { vessel } => format!("fill {}", called(rules, vessel)),
        Step::Empty { vessel } => format!("empty {}", called(rules, vessel)),
        Step::Pour { from, to } => {
            format!("pour {} into {}", called(rules, from), called(rules, to))
        }
    }
}

/// "5 and 3 pints".
fn amounts(rules: &Rules, amounts: &[u64]) -> String {
    let last = amounts.len() - 1;
    listed(amounts[..last].iter().map(u64::to_string).chain([amount(rules, amounts[last])]))
}

/// What `--all` prints of a route.
pub(super) fn line(rules: &Rules, route: &Route) -> String {
    let actions =
        |steps: &[Step]| steps.iter().map(|&step| action(rules, step)).collect::<Vec<_>>();
    let rule = route.rule.iter().map(|Rule { from, rounds }| {
        format!("{rounds} rounds from {} into {}", name(rules, *from), name(rules, 3 - from))
    });
    let parts = [actions(&route.first), rule.collect(), actions(&route.last)].concat();
    if parts.is_empty() { "no steps".into() } else { parts.join(", ") }
}

fn goal(rules: &Rules) -> String {
    match &rules.goal {
        Some(Goal::Amount(wanted)) => amount(rules, *wanted),
        Some(Goal::Contents(contents)) if rules.unit.is_some() => amounts(rules, contents),
        Some(Goal::Contents(contents)) => joined(contents, ","),
        Some(Goal::Equal) | None => "equal shares".into(),
    }
}

fn vessels(rules: &Rules) -> String {
    let noun = if rules.capacities.len() == 1 { "a vessel" } else { "vessels" };
    format!("{noun} of {}", amounts(rules, &rules.capacities))
}

fn setting(rules: &Rules) -> String {
    let means = match (rules.tap, rules.drain) {
        (true, true) => "There is a tap and a drain",
        (true, false) => "There is a tap but no drain",
        (false, true) => "There is a drain but no tap",
        (false, false) => "There is no tap and no drain",
    };
    match total(&rules.start) {
        0 => format!("{means}, and every vessel starts empty."),
        _ => format!("{means}, and the contents start as {}.", joined(&rules.start, ",")),
    }
}

pub(super) fn asked(puzzle: &Puzzle, rules: &Rules) -> String {
    let (vessels, goal) = (vessels(rules), goal(rules));
    match puzzle.question {
        Question::Fewest { .. } => format!("With {vessels}, measure {goal} in the fewest steps."),
        Question::WayRound { first, .. } => {
            format!("With {vessels}, measure {goal} by pouring only from {}.", called(rules, first))
        }
        Question::Count { .. } => {
            format!("With {vessels}, how many shortest routes measure {goal}?")
        }
        Question::Reach { .. } => format!("With {vessels}, which amounts can be measured?"),
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let rules = puzzle.rules();
    let mut report = Report::new(asked(puzzle, &rules));
    report.line(setting(&rules));
    let steps = [
        rules.tap.then_some("fills one to the brim"),
        rules.drain.then_some("empties one"),
        Some("pours one into another until the first is empty or the second is full"),
    ];
    let steps = joined(steps.into_iter().flatten(), ", or ");
    report.line(format!("The vessels have no marks. A step {steps}."));
    if matches!(rules.goal, Some(Goal::Contents(_))) {
        report.line("The amounts are wanted in the vessels' order.");
    }
    report
}

pub(super) fn headline(case: &Case<Jugs>, rules: &Rules) -> String {
    let goal = goal(rules);
    let finding = match (&case.outcome, &case.puzzle.question) {
        (Outcome::Route { route, count: Some(count), .. }, _) => {
            let steps = counted(&route.steps, "step");
            format!("measuring {goal} has {}, of {steps}", counted(count, "shortest route"))
        }
        (Outcome::Route { route, .. }, Question::WayRound { first, .. }) => {
            let (steps, first) = (counted(&route.steps, "step"), called(rules, *first));
            format!("measuring {goal} takes {steps} the way round that fills {first} first")
        }
        (Outcome::Route { route, .. }, _) => {
            format!("measuring {goal} takes {}, the fewest possible", counted(&route.steps, "step"))
        }
        (Outcome::Impossible, _) => {
            return format!("Impossible: with {}, no steps measure {goal}.", vessels(rules));
        }
        (Outcome::Reach { count, .. }, _) => {
            format!("{} above 0 can be measured", counted(count, "amount"))
        }
        (Outcome::GaveUp { at_least, .. }, Question::Reach { .. }) => {
            format!("only routes of fewer than {} were tried", counted(at_least, "step"))
        }
        (Outcome::GaveUp { at_least, .. }, _) => {
            format!("no route of fewer than {} measures {goal}", counted(at_least, "step"))
        }
    };
    format!("With {}, {finding}.", vessels(rules))
}

pub(super) fn answer(case: &Case<Jugs>) -> Report {
    let rules = &case.puzzle.rules();
    let mut report = Report::new(headline(case, rules));
    report.line(setting(rules));
    match &case.outcome {
        Outcome::Route { route, ways, .. } => {
            steps(&mut report, rules, route);
            if route.rule.is_none() && route.steps <= Big::of(MOST_SHOWN_STEPS) {
                let moments = rules.moments(route, MOST_SHOWN_STEPS, STEPS_AT_EACH_END);
                let states = moments.iter().map(|now| format!("({})", joined(&now.contents, ", ")));
                report.sum_up(joined(states, " → "));
            }
            for (from, way) in (1..).zip(ways).filter(|(_, way)| *way != &**route) {
                let (first, count) = (called(rules, from), counted(&way.steps, "step"));
                report.paragraph(format!(
                    "The other way round, filling {first} first, takes {count}."
                ));
                steps(&mut report, rules, way);
            }
        }
        Outcome::Reach { .. } if matches!(case.puzzle.question, Question::Reach { all: true }) => {}
        Outcome::Reach { count, amounts } => {
            measures(&mut report, amounts);
            if *count != Big::of(amounts.len()) {
                let shown = amounts.len();
                report.paragraph(format!("Abridged to the least {shown}: --all lists them all."));
            }
        }
        Outcome::GaveUp { amounts, .. } => measures(&mut report, amounts),
        Outcome::Impossible => {
            case.proof.reason.iter().for_each(|given| reason(&mut report, rules, given));
        }
    }
    report
}

fn measures(report: &mut Report, amounts: &[Measure]) {
    let row = |measure: &Measure| vec![measure.amount.to_string(), measure.steps.to_string()];
    if !amounts.is_empty() {
        report.table(&["amount", "steps"], &amounts.iter().map(row).collect::<Vec<_>>());
    }
}

fn steps(report: &mut Report, rules: &Rules, route: &Route) {
    let names: Vec<String> = (1..=rules.capacities.len() as u32).map(|v| name(rules, v)).collect();
    let titles: Vec<&str> =
        ["step", "action"].into_iter().chain(names.iter().map(String::as_str)).collect();
    let (mut rows, mut next) = (Vec::new(), 0);
    for moment in rules.moments(route, MOST_SHOWN_STEPS, STEPS_AT_EACH_END) {
        let done = match moment.step {
            _ if moment.steps > next => "... and so on".into(),
            Some(step) => action(rules, step),
            None => "start".into(),
        };
        let contents = moment.contents.iter().map(u64::to_string);
        rows.push([moment.steps.to_string(), done].into_iter().chain(contents).collect());
        next = moment.steps + 1;
    }
    report.table(&titles, &rows);
    if let Some(Rule { from, .. }) = route.rule {
        let (source, target) = (called(rules, from), called(rules, 3 - from));
        report.paragraph(format!(
            "The rule: pour {source} into {target}; empty {target} if it is full, or else fill {source}; repeat."
        ));
    } else if Big::of(rows.len()) <= route.steps {
        report.paragraph("Abridged: --json has every step.");
    }
    if route.drained != Big::of(0) {
        report.paragraph(format!("Drained in all: {}.", route.drained));
    }
}

fn reason(report: &mut Report, rules: &Rules, reason: &Reason) {
    let held = total(&rules.start);
    report.paragraph(match reason {
        Reason::TooLarge => "That is more than will fit.".into(),
        Reason::TooLittle => format!("There is only {held} in all, and none can be added."),
        Reason::TooMuch => format!("There is {held} in all, and none can be taken away."),
        Reason::Divisor { divisor } => format!(
            "The common divisor {divisor} divides every capacity and every amount at the start, so \
             it divides every amount after any step."
        ),
        Reason::NoneFullOrEmpty => "Every step leaves some vessel full or empty.".into(),
        Reason::Remainder { divisor } => format!(
            "The common divisor {divisor} divides both capacities, so the total always leaves the \
             remainder of 0, of one amount at the start, or of the two together."
        ),
        Reason::ClosedSet { count, .. } => format!(
            "No step leads out of a closed set of {}, and none of them is the goal.",
            counted(count, "state")
        ),
    });
    if let Reason::ClosedSet { states, .. } = reason
        && !states.is_empty()
    {
        let states: Vec<String> = states.iter().map(|state| joined(state, ",")).collect();
        let width = states.iter().map(String::len).max().unwrap_or(0).min(100);
        let padded =
            |states: &[String]| states.iter().map(|s| format!("{s:width$}  ")).collect::<String>();
        report.block(states.chunks(STATES_PER_LINE).map(padded));
    }
}
