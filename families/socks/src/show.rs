//! The drawer and the unluckiest draw, in words.

use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::{Goal, Outcome, Puzzle, check, total};

const MOST_ROWS: usize = 100;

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

fn tabulate(report: &mut Report, titles: &[&str], columns: &[&[Big]]) {
    let colours = columns[0].len();
    let row = |colour: usize| {
        let cells = columns.iter().map(|column| column[colour].to_string());
        std::iter::once((colour + 1).to_string()).chain(cells).collect()
    };
    report.table(titles, &(0..colours.min(MOST_ROWS)).map(row).collect::<Vec<_>>());
    if colours > MOST_ROWS {
        report.paragraph(format!("Abridged: the first {MOST_ROWS} of {colours} colours."));
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(headline(puzzle, None));
    tabulate(&mut report, &["colour", "in the drawer"], &[&puzzle.drawer]);
    report
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let Puzzle { drawer, goal } = puzzle;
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
    tabulate(&mut report, &["colour", "in the drawer", "drawn"], &[drawer, unluckiest]);
    let check::Bound { socks, reason } = check::bound(puzzle);
    report.paragraph(format!("A draw that fails has {}.", reason.replace("; ", ";\n")));
    report.line(format!("So it has at most {}, and one more cannot fail.", counted(socks, "sock")));
    report
}
