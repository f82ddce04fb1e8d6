//! The answer in words.

use dashu_base::BitTest;
use munchhausen_core::family::Case;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::throw::{Faces, Keep, Term};
use super::{Comparison, Odds, Outcome, Puzzle, Spread, Throw};

const LONGEST_FRACTION: usize = 200;
const MOST_SCORES_LISTED: usize = 200;
const LONGEST_WAYS: usize = 24;
const LONGEST_BAR: u8 = 30;

/// "51 coins against 50", "3d6 against 2d6".
pub(super) fn game(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Coins { first, second, bias } if *bias == Real::ratio(1, 2) => {
            format!("{} against {second}", counted(first, "fair coin"))
        }
        Puzzle::Coins { first, second, bias } => {
            format!("{} against {second}, each heads with chance {bias}", counted(first, "coin"))
        }
        _ => {
            let thrown = puzzle.players().into_iter().filter(|throw| !throw.terms.is_empty());
            let names = Vec::from_iter(thrown.map(|throw| name(&throw)));
            if names.is_empty() { "no dice".into() } else { names.join(" against ") }
        }
    }
}

fn name(throw: &Throw) -> String {
    match &throw.terms[..] {
        [Term { count, faces: Faces::Coin(bias), .. }] if *bias == Real::ratio(1, 2) => {
            counted(count, "fair coin")
        }
        [Term { count, faces: Faces::Coin(bias), .. }] => {
            format!("{}, each heads with chance {bias}", counted(count, "coin"))
        }
        _ => throw.to_string(),
    }
}

/// What a score of the first throw is called.
pub(super) fn score(puzzle: &Puzzle) -> &'static str {
    if puzzle.players()[0].is_of_coins() { "number of heads" } else { "total" }
}

/// The number that a throw is compared with, if there is no second player.
pub(super) fn threshold(puzzle: &Puzzle) -> Option<i32> {
    let Puzzle::Throws { second, .. } = puzzle else { return None };
    second.terms.is_empty().then_some(second.plus)
}

pub(super) fn aim(puzzle: &Puzzle) -> String {
    let (score, comparison) = (score(puzzle), puzzle.comparison());
    match (puzzle, threshold(puzzle)) {
        (Puzzle::Coins { .. }, _) => "the first player throws more heads".into(),
        (_, Some(number)) => format!("the {score} is {} {number}", comparison.words()),
        _ if comparison == Comparison::More => "the first player throws the higher total".into(),
        _ => format!("the first player's total is {} the second's", comparison.words()),
    }
}

/// To four places. A chance that is neither 0 nor 1 is never rounded to them.
pub(super) fn percent(ways: &Big, out_of: &Big) -> String {
    let (ways, out_of) = (&ways.0, &out_of.0);
    let millionths = Big((ways * 2_000_000_u32 + out_of) / (out_of * 2_u8));
    match millionths.to::<u32>().unwrap_or_default() {
        0 if !ways.is_zero() => "<0.0001%".into(),
        1_000_000 if ways != out_of => ">99.9999%".into(),
        parts => format!("{}.{:04}%", parts / 10_000, parts % 10_000),
    }
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    let (game, score) = (game(puzzle), score(puzzle));
    match puzzle {
        Puzzle::Throw { .. } => {
            format!("With {game}, how likely is each {score}, and what is the mean?")
        }
        _ => format!("With {game}, what is the chance that {}?", aim(puzzle)),
    }
}

/// What each set of dice means, for a reader who is no player.
pub(super) fn legend(puzzle: &Puzzle) -> Vec<String> {
    let meaning = |term: &Term| {
        let dice = if term.count == 1 { "one die".into() } else { format!("{} dice", term.count) };
        let faces = match &term.faces {
            Faces::Sides(sides) => format!("numbered 1 to {sides}"),
            Faces::Own(faces) => format!("with the faces {}", listed(faces)),
            Faces::Coin(_) => return None,
        };
        let kept = match term.keep {
            Some(Keep::Highest(kept)) => format!(", keeping only the highest {kept}"),
            Some(Keep::Lowest(kept)) => format!(", keeping only the lowest {kept}"),
            None => String::new(),
        };
        Some(format!("{term} is {dice} {faces}{kept}."))
    };
    let mut lines =
        Vec::from_iter(puzzle.players().iter().flat_map(|it| &it.terms).filter_map(meaning));
    lines.dedup();
    lines
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    legend(puzzle).iter().for_each(|line| _ = report.line(line));
    report
}

/// So many ways over all, unless the fraction is too long to show.
fn exactly(puzzle: &Puzzle, ways: &Big) -> Option<String> {
    // Writing out a million digits would take longer than finding them did.
    let chance = Some(puzzle.chance(ways)).filter(|it| it.bottom.bit_len() <= 4 * LONGEST_FRACTION);
    chance.map(|it| it.written()).filter(|fraction| fraction.len() <= LONGEST_FRACTION)
}

pub(super) fn headline(Case { puzzle, outcome, .. }: &Case<Odds>) -> String {
    let game = game(puzzle);
    match outcome {
        Outcome::GaveUp => format!("The chances with {game} are not known."),
        Outcome::Spread(spread) => {
            let rounded = || {
                format!(
                    "about {:.4}",
                    (Real::of(spread.weight().0) / Real::of(spread.total().0)).to_f64()
                )
            };
            let mean = exactly(puzzle, &spread.weight()).unwrap_or_else(rounded);
            format!("With {game}, the mean {} is {mean}.", score(puzzle))
        }
        Outcome::Solved { wins, ties, losses, out_of } => {
            let wanted = puzzle.wanted([wins, ties, losses]);
            let chance =
                exactly(puzzle, &wanted).unwrap_or_else(|| match percent(&wanted, out_of) {
                    bound if bound.starts_with(['<', '>']) => bound,
                    rounded => format!("about {rounded}"),
                });
            format!("With {game}, the chance that {} is {chance}.", aim(puzzle))
        }
    }
}

/// Of a long spread, only the scores round the likeliest.
fn tabulate(report: &mut Report, puzzle: &Puzzle, spread: &Spread) {
    let (all, scores) = (spread.total(), Vec::from_iter(spread.scores()));
    let likeliest = (0..scores.len()).max_by_key(|&at| scores[at].1).unwrap_or(0);
    let skipped = likeliest
        .saturating_sub(MOST_SCORES_LISTED / 2)
        .min(scores.len().saturating_sub(MOST_SCORES_LISTED));
    let (mut from_here, mut rows) = (all.clone(), Vec::new());
    let has_ways = all.to_string().len() <= LONGEST_WAYS;
    for (at, (score, ways)) in scores.iter().enumerate().take(skipped + MOST_SCORES_LISTED) {
        let bar = Big(&ways.0 * LONGEST_BAR / &scores[likeliest].1.0).to().unwrap_or(0);
        let cells = [
            score.to_string(),
            if has_ways { ways.to_string() } else { "…".into() },
            percent(ways, &all),
            percent(&from_here, &all),
            format!("{:1$}", "█".repeat(bar), LONGEST_BAR.into()),
        ];
        rows.extend((at >= skipped).then(|| cells.into()));
        from_here.0 -= &ways.0;
    }
    report.table(&[score(puzzle), "ways", "chance", "or more", ""], &rows);
    report.paragraph(match has_ways && rows.len() == scores.len() {
        true => format!("There are {all} equally likely ways in all."),
        false => "Abridged: --json has the ways of every score.".into(),
    });
}

pub(super) fn answer(case: &Case<Odds>) -> Report {
    let (puzzle, mut report) = (&*case.puzzle, Report::new(headline(case)));
    let (wins, ties, losses, out_of) = match &case.outcome {
        Outcome::Solved { wins, ties, losses, out_of } => (wins, ties, losses, out_of),
        Outcome::Spread(spread) => {
            tabulate(&mut report, puzzle, spread);
            return report;
        }
        Outcome::GaveUp => return report,
    };
    let counted_ways = (out_of.0.bit_len() < 64).then(|| {
        format!("That is {} of {out_of} equally likely ways.", puzzle.wanted([wins, ties, losses]))
    });
    report.sum_up(counted_ways.as_deref().unwrap_or_default());
    let exact = [wins, ties, losses].map(|ways| exactly(puzzle, ways));
    let row = |((name, ways), exact): ((&str, &Big), &Option<String>)| {
        let exact = exact.as_deref().unwrap_or("abridged");
        vec![name.into(), percent(ways, out_of), exact.into()]
    };
    let (title, names) = match threshold(puzzle) {
        Some(number) => (
            score(puzzle),
            ["more than", "exactly", "less than"].map(|it| format!("{it} {number}")),
        ),
        None => ("first player", ["wins", "ties", "loses"].map(String::from)),
    };
    let named = names.iter().map(String::as_str).zip([wins, ties, losses]);
    report.table(&[title, "chance", "exactly"], &Vec::from_iter(named.zip(&exact).map(row)));
    if exact.contains(&None) {
        report.paragraph(format!(
            "Fractions past {LONGEST_FRACTION} characters are abridged. --json has the ways in full."
        ));
    }
    for line in symmetry(puzzle).into_iter().chain(counted_ways) {
        report.paragraph(line);
    }
    report
}

fn symmetry(puzzle: &Puzzle) -> Option<String> {
    let one_more = |more: &str| {
        format!(
            "The {more} player has one coin more, and so throws either more heads or more tails \
             than the other, but never both.\nTurning every coin over exchanges these two cases. \
             The coins are fair, so each has the chance 1/2."
        )
    };
    let alike = "The players throw alike, so a win is as likely as a loss: each has half of what \
                 the ties leave.";
    match *puzzle {
        Puzzle::Throws { .. } | Puzzle::Throw { .. } => None,
        Puzzle::Dice { first, second } => (first == second).then(|| alike.into()),
        Puzzle::Coins { first, second, .. } if first == second => Some(alike.into()),
        Puzzle::Coins { first, second, ref bias } => (first.abs_diff(second) == 1
            && *bias == Real::ratio(1, 2))
        .then(|| one_more(if first > second { "first" } else { "second" })),
    }
}
