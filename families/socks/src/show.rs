//! The drawer and the unluckiest draw, in words.

use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::{Goal, Outcome, Puzzle, check, total};

const MOST_ROWS: usize = 100;
const MOST_IN_A_SENTENCE: usize = 12;

fn wanted(goal: &Goal) -> String {
    match goal {
        Goal::Pairs { count } if count.0.is_one() => "a pair".into(),
        Goal::Pairs { count } => format!("{count} pairs"),
        Goal::Alike { count } => format!("{} of one colour", counted(count, "sock")),
    }
}

pub(super) fn headline(Puzzle { goal, .. }: &Puzzle, outcome: Option<&Outcome>) -> String {
    let wanted = wanted(goal);
    match outcome {
        None => format!("How many socks must you draw in the dark to be sure of {wanted}?"),
        Some(Outcome::Impossible) => format!("Impossible: no draw gives {wanted}."),
        Some(Outcome::Solved { unluckiest }) => {
            format!("Draw {} to be sure of {wanted}.", counted(total(unluckiest) + 1, "sock"))
        }
    }
}

fn tabulate(report: &mut Report, puzzle: &Puzzle, titles: &[&str], columns: &[&[Big]]) {
    let colours = columns[0].len();
    let row = |colour: usize| {
        let cells = columns.iter().map(|column| column[colour].to_string());
        let name = puzzle.colours.get(colour).cloned().unwrap_or((colour + 1).to_string());
        std::iter::once(name).chain(cells).collect()
    };
    report.table(titles, &(0..colours.min(MOST_ROWS)).map(row).collect::<Vec<_>>());
    if colours > MOST_ROWS {
        report.gap().aside(format!("Abridged: the first {MOST_ROWS} of {colours} colours."));
    }
}

/// "10 red and 8 blue", or "10 of colour 1 and 8 of colour 2".
fn spelled(puzzle: &Puzzle, socks: &[Big]) -> String {
    let of = if puzzle.colours.is_empty() { "of " } else { "" };
    listed(
        socks
            .iter()
            .enumerate()
            .map(|(colour, socks)| format!("{socks} {of}{}", puzzle.colour(colour))),
    )
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(headline(puzzle, None));
    if puzzle.drawer.len() > MOST_IN_A_SENTENCE {
        tabulate(&mut report, puzzle, &["colour", "in the drawer"], &[&puzzle.drawer]);
    } else {
        report.line(format!("The drawer holds {}.", spelled(puzzle, &puzzle.drawer)));
    }
    if matches!(puzzle.goal, Goal::Pairs { .. }) {
        report.line("A pair is any two socks of one colour.");
    }
    report
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let Puzzle { drawer, goal, .. } = puzzle;
    let score = |draw| match goal {
        Goal::Pairs { .. } => counted(goal.score(draw), "pair"),
        Goal::Alike { .. } => format!("at most {} of any colour", goal.score(draw)),
    };
    let mut report = Report::new(headline(puzzle, Some(outcome)));
    let Outcome::Solved { unluckiest } = outcome else {
        report.paragraph(format!("The whole drawer holds {}.", score(drawer)));
        return report;
    };
    let size = counted(total(unluckiest), "sock");
    report.paragraph(format!(
        "Fewer may fail: the unluckiest draw has {size} and {}.",
        score(unluckiest)
    ));
    report.sum_up(format!("One fewer may be {}.", spelled(puzzle, unluckiest)));
    tabulate(&mut report, puzzle, &["colour", "in the drawer", "drawn"], &[drawer, unluckiest]);
    let check::Bound { socks, reason } = check::bound(puzzle);
    report.paragraph(format!("A draw that fails has {}.", reason.replace("; ", ";\n")));
    report.line(format!("So it has at most {}, and one more cannot fail.", counted(socks, "sock")));
    report
}
