//! A certificate's steps, told so that a pupil can follow them.

use std::collections::BTreeMap;

use munchhausen_core::Run;
use munchhausen_core::family::{Case, Explained, Unexplained};
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::coin_set::CoinSet;
use super::knowledge::{Knowledge, Step};
use super::weighing::Weighing;
use super::{Coins, Question};

/// Past these sizes, the words are abridged.
pub const MOST_TERMS: usize = 100;
const MOST_STEPS: usize = 24;
const MOST_SCORED: u32 = 200;
const LINE: usize = 88;
/// With more, no proof is short enough for all to be tried.
pub const MOST_COINS_STEPWISE: u32 = 19;

/// One step, and how the coins stand after it.
pub struct Stage<'a> {
    pub step: &'a Step,
    /// For a sum of weighings, each coin's score from coin 0.
    pub scores: Vec<i64>,
    /// For a pin, each weighing with its coin.
    pub pins: Vec<(u32, u32)>,
    /// Whether all coins were one group before it.
    pub is_first: bool,
}

/// Replays the steps, calling `visit` after each.
pub fn replay<'a>(
    coins: u32,
    weighings: &'a [Weighing],
    steps: &[Step],
    mut visit: impl FnMut(Stage<'_>, &Knowledge<'_>),
) -> Knowledge<'a> {
    let mut knowledge = Knowledge::new(coins, weighings);
    for step in steps {
        let is_first = knowledge.group_count() == 1;
        let mut stage = Stage { step, scores: Vec::new(), pins: Vec::new(), is_first };
        match step {
            Step::Sort { multipliers } => {
                stage.scores = knowledge.scores(multipliers).unwrap_or_default();
                knowledge.sort(multipliers);
            }
            Step::Pin { weighings } => {
                stage.pins = weighings
                    .iter()
                    .filter_map(|&index| Some((index, knowledge.pin(index)?)))
                    .collect();
            }
        }
        visit(stage, &knowledge);
    }
    knowledge
}

/// The usual words tell the steps. This says why they do not take one weighing at a time.
pub fn verdict(case: &Case<Coins>, run: &Run) -> Explained {
    let is_single =
        |step: &Step| !matches!(step, Step::Sort { multipliers } if multipliers.len() > 1);
    let is_stepwise = settles(case) && case.proof.steps.iter().all(is_single);
    let is_searched =
        matches!(case.puzzle.question, Question::Prove { .. } | Question::ProveWithin { .. });
    Err(match run.stopped() {
        _ if is_stepwise || !is_searched || crate::weighings_in(case).is_none() => {
            Unexplained::Needless
        }
        Some(stop) => stop.into(),
        None if case.puzzle.coins > MOST_COINS_STEPWISE => {
            Unexplained::Because(format!("that is done for up to {MOST_COINS_STEPWISE} coins"))
        }
        None => Unexplained::Because(
            "in no shortest proof do the rules split the groups one weighing at a time".into(),
        ),
    })
}

/// Whether the steps alone prove what the answer is about.
pub fn settles(case: &Case<Coins>) -> bool {
    crate::weighings_in(case).is_some_and(|(weighings, coin)| {
        let sound = super::weighing::first_fault(weighings, case.puzzle.coins).is_none();
        sound && replay(case.puzzle.coins, weighings, &case.proof.steps, |_, _| {}).proves(coin)
    })
}

/// Tells the steps, and returns whether they prove what the answer is about.
pub fn steps(report: &mut Report, case: &Case<Coins>) -> bool {
    let Some((weighings, coin)) = crate::weighings_in(case) else { return false };
    let steps = &case.proof.steps;
    let mut number = 0;
    let knowledge = replay(case.puzzle.coins, weighings, steps, |stage, knowledge| {
        number += 1;
        let lead = if steps.len() == 1 { "Why:".into() } else { format!("Step {number}.") };
        if number <= MOST_STEPS {
            report.paragraph(format!("{lead} {}", stage.summary(weighings)));
            stage.detail(report, weighings, knowledge);
        }
    });
    if steps.len() > MOST_STEPS {
        report.paragraph(format!(
            "Abridged: --json has {} more.",
            counted(steps.len() - MOST_STEPS, "step")
        ));
    }
    knowledge.proves(coin)
}

impl Stage<'_> {
    pub fn summary(&self, weighings: &[Weighing]) -> String {
        let within = if self.is_first { "" } else { " of each group" };
        match self.step {
            Step::Sort { multipliers } if multipliers.len() == 1 => {
                let (index, multiplier) = multipliers[0];
                let (light, heavy) =
                    if multiplier > 0 { ("left", "right") } else { ("right", "left") };
                let weighing = &weighings[index as usize];
                let (number, only) =
                    (index + 1, if weighing.balanced { "balance" } else { "tip this way" });
                match weighing.row_sum() {
                    -1.. => format!(
                        "Weighing {number} can only {only} with the lightest coins{within} on the {light} and the heaviest on the {heavy}."
                    ),
                    _ => format!(
                        "Weighing {number} could not {only} with coins much heavier on the {light}, or much lighter on the {heavy}."
                    ),
                }
            }
            Step::Sort { multipliers } => {
                let term = |&(index, times): &(u32, i64)| match times {
                    1 => format!("weighing {}", index + 1),
                    _ => format!("{times} × weighing {}", index + 1),
                };
                format!(
                    "Add up {}, each as left pan minus right pan.",
                    abridged(multipliers.iter().map(term), 16)
                )
            }
            Step::Pin { .. } => {
                let pin = |&(index, coin): &(u32, u32)| {
                    format!("weighing {} fixes coin {coin}", index + 1)
                };
                format!(
                    "With only one unknown left in it, {}.",
                    abridged(self.pins.iter().map(pin), 8)
                )
            }
        }
    }

    fn detail(&self, report: &mut Report, weighings: &[Weighing], knowledge: &Knowledge<'_>) {
        if let Step::Sort { multipliers } = self.step
            && multipliers.len() > 1
        {
            let total = |&(index, times): &(u32, i64)| {
                i128::from(times) * i128::from(weighings[index as usize].row_sum())
            };
            let total: i128 = multipliers.iter().map(total).sum();
            report.line("Call the number of times that this counts a coin its score.");
            self.scores_table(report, knowledge.coins());
            let within = if self.is_first { "" } else { "Within each group, " };
            let scores = if self.is_first { "The scores" } else { "the scores" };
            report.paragraph(format!("By the outcomes, the sum of score × weight is at most {total}, and the labels give exactly that."));
            report.line(format!("{within}{scores} never rise as the labels do, so giving a higher score a heavier weight would raise the sum."));
            if multipliers.iter().any(|term| !weighings[term.0 as usize].balanced)
                && !knowledge.proves(None)
            {
                report.line("For the same reason, each of these weighings that tips does so by exactly one gram.");
            }
        }
        report.line(standing(knowledge));
    }

    fn scores_table(&self, report: &mut Report, coins: u32) {
        let shown = coins.min(if coins > MOST_SCORED { 10 } else { coins }) as usize;
        let cells: Vec<[String; 2]> =
            (1..=shown).map(|coin| [coin.to_string(), self.scores[coin].to_string()]).collect();
        let width = cells.iter().flatten().map(String::len).max().unwrap_or(0) + 1;
        for chunk in cells.chunks((LINE / width / 5 * 5).clamp(5, 20)) {
            let row = |title: &str, index: usize| {
                chunk.iter().fold(title.to_owned(), |line, cell| {
                    format!("{line} {:>width$}", cell[index], width = width - 1)
                })
            };
            report.block([row("coin ", 0), row("score", 1)]);
        }
        if shown < coins as usize {
            report.line(format!("  (abridged: the first {shown} of {coins} coins)"));
        }
    }
}

/// The groups, each in rising order, by their lightest coins.
pub fn groups(knowledge: &Knowledge<'_>) -> Vec<Vec<u32>> {
    let mut groups: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    (1..=knowledge.coins())
        .for_each(|coin| groups.entry(knowledge.group_of(coin)).or_default().push(coin));
    let mut groups: Vec<Vec<u32>> = groups.into_values().collect();
    groups.sort_unstable_by_key(|group| group[0]);
    groups
}

fn standing(knowledge: &Knowledge<'_>) -> String {
    if knowledge.proves(None) {
        "So every coin is told apart from every other, and each label is right.".into()
    } else if knowledge.group_count() > 40 {
        format!("So the coins fall into {} groups.", knowledge.group_count())
    } else {
        let written = |group: Vec<u32>| {
            format!("{{{}}}", CoinSet::of(group).written(", ", 4, 12).replace(['[', ']'], ""))
        };
        format!(
            "So the groups are {}.",
            groups(knowledge).into_iter().map(written).collect::<Vec<_>>().join(" ")
        )
    }
}

/// A list in words, cut off after `most` items.
pub fn abridged(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().checked_sub(most).filter(|&more| more > 0);
    listed(items.take(most).chain(more.map(|more| format!("{more} more"))))
}
