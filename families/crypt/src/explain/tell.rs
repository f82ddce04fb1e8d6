//! A line of reasoning in words. Each step is verified as it is told.

use munchhausen_core::text::{joined, listed};

use super::clues::Clues;
use super::deduce::{Knowledge, Rule};
use super::plan::{Move, supposing};
use crate::Solution;
use crate::rules::Digits;

pub struct Teller<'a> {
    pub clues: &'a Clues<'a>,
    /// Each sentence, with the digits that are known after it.
    pub steps: Vec<(String, Solution)>,
}

/// "3", "3 or 5", "2 to 7".
fn alternatives(options: Digits) -> String {
    match Vec::from_iter(options)[..] {
        [first, _, _, .., last] if u32::from(last - first) + 1 == options.size() => {
            format!("from {first} to {last}")
        }
        [ref rest @ .., last] if !rest.is_empty() => format!("{} or {last}", joined(rest, ", ")),
        _ => options.least().to_string(),
    }
}

impl Teller<'_> {
    /// What is known at the end. `None` if a step does not hold, or strikes out a digit of `solution`.
    pub fn tell(
        &mut self,
        mut known: Knowledge,
        moves: &[Move],
        prefix: &str,
        solution: Option<&[u8]>,
    ) -> Option<Knowledge> {
        let clues = self.clues;
        for (step, number) in moves.iter().zip(1..) {
            let (label, next) = (format!("{prefix}{number}."), step.after(&known, clues)?);
            let sentence = match *step {
                Move::Apply(rule) => {
                    known.bears_out(rule, clues).then(|| self.reason(rule, &known))?
                }
                Move::Choose { quantity, digit } => {
                    format!(
                        "There are solutions with other digits for {0}. Take {0} = {digit}.",
                        clues.names[quantity]
                    )
                }
                Move::RuleOut { quantity, digit, ref moves } => {
                    let (name, supposed) =
                        (&clues.names[quantity], supposing(&known, quantity, digit, clues));
                    let options = alternatives(known.options[quantity]);
                    let guess = format!(
                        "{label} No rule helps now. {name} is {options}: suppose that it is {digit}."
                    );
                    self.push(guess, &supposed);
                    self.tell(supposed, moves, &label, None).filter(|end| end.is_absurd)?;
                    let ending = format!(
                        "So {name} is not {digit}: {}.",
                        self.fact(quantity, &known, next.options[quantity])
                    );
                    self.push(ending, &next);
                    known = next;
                    continue;
                }
            };
            self.push(format!("{label} {sentence}"), &next);
            known = next;
        }
        let keeps =
            |digits: &[u8]| known.options.iter().zip(digits).all(|(it, &digit)| it.contains(digit));
        solution.is_none_or(keeps).then_some(known)
    }

    fn push(&mut self, mut sentence: String, known: &Knowledge) {
        let names = &self.clues.names;
        if let Some(starved) = known.options.iter().position(|options| options.is_empty()) {
            sentence += &format!(" But then no digit is left for {}.", names[starved]);
        }
        let has_digit = |&it: &usize| !known.options[it].is_empty();
        let unknowns = (0..self.clues.rules.unknowns.len()).filter(has_digit);
        let letters =
            unknowns.filter_map(|it| Some((names[it].clone(), known.digit(it)?))).collect();
        self.steps.push((sentence, Solution { letters, dots: Vec::new() }));
    }

    fn fact(&self, quantity: usize, before: &Knowledge, options: Digits) -> String {
        let (name, struck) = (&self.clues.names[quantity], before.options[quantity] - options);
        match options.size() {
            1 => format!("{name} = {}", options.least()),
            5.. if struck.size() == 1 && !alternatives(options).starts_with("from") => {
                format!("{name} is not {}", struck.least())
            }
            _ => format!("{name} is {}", alternatives(options)),
        }
    }

    fn reason(&self, rule: Rule, known: &Knowledge) -> String {
        let (clues, findings) = (self.clues, known.findings(rule, self.clues));
        let facts = findings
            .as_ref()
            .map(|found| listed(found.iter().map(|&(it, left)| self.fact(it, known, left))));
        let number = match (rule, &facts) {
            (Rule::Leftover(_), _) => {
                return format!("No other digit is left, so {}.", facts.unwrap_or_default());
            }
            (Rule::OnlyLetter(digit), Some(facts)) => {
                return format!(
                    "Every digit is used, and only one letter can be {digit}: {facts}."
                );
            }
            (Rule::OnlyLetter(digit), None) => {
                return format!("Every digit must be used, but no letter can be {digit}.");
            }
            (Rule::Bounds(clue) | Rule::Parity(clue) | Rule::Trial(clue), _) => clue,
        };
        let clue = &clues.clues[number];
        if let (Some(letter), Some(facts)) =
            (clue.lone_carry.filter(|&it| !known.is_settled[it]), &facts)
        {
            return format!("{}: {} is a carry, so {facts}.", clue.text, clues.names[letter]);
        }
        let is_changed = clue.quantities.iter().any(|&it| known.is_settled[it]);
        let equation = known.equation(number, clues);
        let has_one_unknown = equation.as_ref().is_some_and(|it| it.quantities().len() == 1);
        let now = equation
            .filter(|_| is_changed)
            .map(|it| format!(", which is now {}", it.written(&clues.names)))
            .unwrap_or_default();
        let argument = match (rule, facts) {
            (Rule::Bounds(_), Some(facts)) if has_one_unknown => format!("So {facts}"),
            (Rule::Bounds(_), Some(facts)) => {
                format!("The two sides can be equally large only if {facts}")
            }
            (Rule::Bounds(_), None) => "But one side is always the larger".into(),
            (Rule::Parity(_), Some(facts)) => {
                format!("Both sides must be even, or both odd, so {facts}")
            }
            (Rule::Parity(_), None) => "But one side is odd, and the other even".into(),
            (_, Some(facts)) => format!("Trying the digits that are left shows that {facts}"),
            (_, None) => "But no digits that are left make this true".into(),
        };
        format!("{}{now}. {argument}.", clue.text)
    }
}
