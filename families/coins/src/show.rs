//! An answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::coin_set::CoinSet;
use super::explain::{self, MOST_TERMS, abridged};
use super::weighing::{Rival, Weighing};
use super::{Best, Coins, Method, Outcome, Puzzle, Question, theory};

const MOST_WEIGHINGS_SHOWN: usize = 60;
/// The terms shown of a pan that has too many to read.
const FIRST_TERMS: usize = 8;

pub fn question(puzzle: &Puzzle) -> Report {
    let coins = puzzle.coins;
    let mut report = Report::new(match coins {
        1 => "One coin weighs 1 gram.".into(),
        _ => format!(
            "{coins} coins look alike and weigh 1 to {coins} grams. Each bears a label with its weight."
        ),
    });
    report.line(ask(puzzle));
    report.line("They are a proof if no other labelling would make the balance act the same.");
    if let Question::Verify { weighings, .. } = &puzzle.question {
        list(&mut report, weighings);
    }
    report
}

fn by(method: Method) -> &'static str {
    match method {
        Method::Chain => "with one coin on each pan",
        Method::Halving => "by helper coins and then halving every group",
        Method::Thirds => "by helper coins and then cutting every group in three",
    }
}

pub fn ask(puzzle: &Puzzle) -> String {
    let what =
        |coin: Option<u32>| coin.map_or("every label".into(), |coin| format!("the label {coin}"));
    match puzzle.question {
        Question::Verify { coin, .. } => {
            format!("Do these weighings prove that {} is right?", what(coin))
        }
        Question::ProveWithin { weighings } => {
            format!(
                "Can {} on a balance prove that every label is right?",
                counted(weighings, "weighing")
            )
        }
        Question::ProveCoin { coin: None } => {
            "How few weighings on a balance prove that some label is right?".into()
        }
        Question::ProveCoin { coin } => {
            format!("How few weighings on a balance prove that {} is right?", what(coin))
        }
        Question::Construct { method } => {
            format!("Which weighings prove that every label is right, {}?", by(method))
        }
        Question::Count { .. } => {
            "In how many ways can the fewest weighings prove that every label is right?".into()
        }
        _ => "How few weighings on a balance prove that every label is right?".into(),
    }
}

pub fn headline(case: &Case<Coins>) -> String {
    let Puzzle { coins, ref question } = *case.puzzle;
    let subject = match crate::weighings_in(case).and_then(|(_, coin)| coin) {
        Some(coin) => format!("coin {coin} of {coins}"),
        None if coins == 1 => "the one coin".into(),
        None => format!("all {coins} coins"),
    };
    let proves = |best: &Best| {
        let verb = if best.length() == 1 { "proves" } else { "prove" };
        format!("{} {verb} {subject}", counted(best.length(), "weighing"))
    };
    match (&case.outcome, question) {
        (Outcome::Proof { best, lower_bound, .. }, Question::Bounds { .. })
            if *lower_bound == best.length() =>
        {
            format!("a({coins}) = {lower_bound}.")
        }
        (Outcome::Proof { best, lower_bound, .. }, Question::Bounds { .. }) => {
            format!("a({coins}) is open: {lower_bound}..{}.", best.length())
        }
        (Outcome::Proof { best, lower_bound, .. }, _) if *lower_bound == best.length() => {
            format!("{}: the fewest possible.", proves(best))
        }
        (Outcome::Proof { best, .. }, Question::Construct { method }) => {
            let method = match method {
                Method::Chain => "a chain",
                Method::Halving => "halving",
                Method::Thirds => "thirds",
            };
            format!("{}, by {method}.", proves(best))
        }
        (Outcome::Proof { best, .. }, _) => format!("{}: the fewest found.", proves(best)),
        (Outcome::NoProof { .. }, Question::ProveWithin { weighings }) => {
            format!("Impossible: {subject} cannot be proved in {}.", counted(weighings, "weighing"))
        }
        (Outcome::Count { weighings, proofs }, _) => {
            format!(
                "{} of {subject} in {}, the fewest possible.",
                counted(proofs, "proof"),
                counted(weighings, "weighing")
            )
        }
        (Outcome::Verified { rival: None, .. }, _) => {
            format!("proof: the weighings prove {subject}.")
        }
        (Outcome::Verified { .. }, _) => {
            format!("not-a-proof: the weighings do not prove {subject}.")
        }
        (Outcome::GaveUp { best: Some(best), .. }, _) => {
            format!("Unfinished. So far, {}.", proves(best))
        }
        _ => "Unfinished, with no answer so far.".into(),
    }
}

pub fn answer(case: &Case<Coins>) -> Report {
    let mut report = Report::new(headline(case));
    let question = &case.puzzle.question;
    match &case.outcome {
        Outcome::Proof { best, lower_bound, .. } if matches!(question, Question::Bounds { .. }) => {
            report.paragraph(format!("Upper bound: {}, by this proof.", best.length()));
            list(&mut report, &best.weighings);
            report.paragraph(lower(&case.puzzle, *lower_bound));
        }
        Outcome::Proof { best, lower_bound, .. }
        | Outcome::GaveUp { best: Some(best), lower_bound } => {
            list(&mut report, &best.weighings);
            reasoning(&mut report, case);
            report.paragraph(lower(&case.puzzle, *lower_bound));
            if *lower_bound < best.length() && !matches!(question, Question::Construct { .. }) {
                report.line(
                    "The bounds do not meet: a shorter proof has been neither found nor ruled out.",
                );
            }
        }
        Outcome::GaveUp { .. } if matches!(question, Question::Verify { .. }) => {}
        Outcome::NoProof { lower_bound } | Outcome::GaveUp { lower_bound, .. } => {
            report.paragraph(lower(&case.puzzle, *lower_bound));
        }
        Outcome::Count { weighings, .. } => {
            report.line(
                "Proofs that differ only in the order of the weighings or of the pans count once.",
            );
            report.paragraph(lower(&case.puzzle, *weighings));
        }
        Outcome::Verified { rival, pinned, undecided } => {
            list(&mut report, crate::weighings_in(case).map_or(&[], |(weighings, _)| weighings));
            match rival {
                Some(rival) => refutation(&mut report, rival, pinned, undecided),
                None => reasoning(&mut report, case),
            }
        }
    }
    report
}

fn list(report: &mut Report, weighings: &[Weighing]) {
    let is_long =
        |weighing: &Weighing| weighing.pans().iter().any(|(pan, _)| pan.runs().len() > MOST_TERMS);
    let shown = &weighings[..weighings.len().min(MOST_WEIGHINGS_SHOWN)];
    let width = shown.len().to_string().len();
    let line = |(number, weighing): (u32, &Weighing)| {
        format!(
            "{number:>width$}. {}",
            weighing.written(if is_long(weighing) { FIRST_TERMS } else { usize::MAX })
        )
    };
    if !shown.is_empty() {
        report.block((1..).zip(shown).map(line));
    }
    if shown.len() < weighings.len() || shown.iter().any(is_long) {
        report.line(format!(
            "  (abridged: --json has all {} in full)",
            counted(weighings.len(), "weighing")
        ));
    }
}

fn reasoning(report: &mut Report, case: &Case<Coins>) {
    if !explain::steps(report, case) {
        let lead = if case.proof.steps.is_empty() {
            "No simple rule applies, but"
        } else {
            "The rules go no further, but"
        };
        report.paragraph(format!("{lead} a search of all labellings found no other that fits."));
    }
}

fn refutation(report: &mut Report, rival: &Rival, pinned: &CoinSet, undecided: &CoinSet) {
    report.paragraph(rival_in_words(rival));
    report.paragraph(match pinned.is_empty() {
        true if undecided.is_empty() => "No coin is pinned.".into(),
        true => "No coin is known to be pinned.".into(),
        false => format!("Pinned all the same: {}.", pinned.written(", ", 6, MOST_TERMS)),
    });
    if !undecided.is_empty() {
        report.line(format!(
            "Not decided (ask about one with --coin): {}.",
            undecided.written(", ", 6, MOST_TERMS)
        ));
    }
}

pub fn rival_in_words(rival: &Rival) -> String {
    let changes = rival.iter().map(|(coin, weight)| format!("coin {coin} weighed {weight}"));
    format!("Another labelling fits: the outcomes would be the same if {}.", abridged(changes, 30))
}

fn lower(puzzle: &Puzzle, bound: u32) -> String {
    let coins = puzzle.coins;
    let Some(fewer) = bound.checked_sub(1) else {
        let reason = if coins == 1 { " A lone coin needs no weighing." } else { "" };
        return format!("Lower bound: 0.{reason}");
    };
    let weighings = counted(fewer, "weighing");
    let reason = match puzzle.question {
        _ if fewer == 0 => "Without a weighing, any two coins could change places.".into(),
        Question::ProveCoin { .. } => {
            format!(
                "By the theorem of Khovanova, Knop and Radul, no single weighing proves any of {coins} coins."
            )
        }
        _ if bound <= theory::counting_bound(coins) => format!(
            "In {weighings} a coin can be placed in only {} ways, so two of the {coins} would be placed alike, and could change places.",
            3_u64.pow(fewer)
        ),
        _ => format!("An exhaustive search shows that no proof has only {weighings}."),
    };
    format!("Lower bound: {bound}. {reason}")
}
