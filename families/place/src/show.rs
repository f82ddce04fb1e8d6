//! A puzzle and its answer in words.

use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined, listed};

use super::{Board, Outcome, Puzzle, Question};

pub(super) fn setting(puzzle: &Puzzle) -> String {
    let values = match puzzle.values[..] {
        [first, _, .., last] if (last - first) as usize + 1 == puzzle.values.len() => {
            format!("{first} to {last}")
        }
        _ => listed(&puzzle.values),
    };
    format!("stamps worth {values} on the {0}×{0} board", puzzle.size)
}

pub(super) fn summary(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Solved { best } => format!("The largest total is {}", best.total),
        Outcome::Counted { count, best, .. } => {
            format!("The largest total, {}, is reached by {}", best.total, counted(count, "board"))
        }
        Outcome::GaveUp { best, .. } => format!("The largest total found is {}", best.total),
    }
}

fn rows(puzzle: &Puzzle, cells: &[u32], width: usize) -> Vec<String> {
    let cell = |&value: &u32| match value {
        0 => format!("{:>width$}", "."),
        _ => format!("{value:>width$}"),
    };
    let row = |row: &[u32]| joined(row.iter().map(cell), " ");
    cells.chunks(puzzle.side()).map(row).collect()
}

pub(super) fn one_line(puzzle: &Puzzle, board: &Board) -> String {
    rows(puzzle, &board.cells, 1).join("/")
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(format!("Place any number of {}.", setting(puzzle)));
    report.line("A cell takes one stamp at most.");
    report.line("No two stamps of one value may share a row, a column or any diagonal.");
    report.line(match puzzle.question {
        Question::Best => "What is the largest total?",
        _ => "How many boards reach the largest total, apart from rotations and reflections?",
    });
    report
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let best = outcome.best();
    let mut report = Report::new(format!("{}, with {}.", summary(outcome), setting(puzzle)));
    if let Outcome::Counted { raw_count, .. } = outcome {
        report.line(format!(
            "That is {raw_count} in all, with rotations and reflections. Here is one."
        ));
    }
    let widest = best.cells.iter().max().map_or(1, |value| value.to_string().len());
    report.block(rows(puzzle, &best.cells, widest));

    let row = |&value: &u32| {
        let (value, stamps) = (u64::from(value), best.class(value).count() as u64);
        (stamps > 0).then(|| [value, stamps, value * stamps].map(|n| n.to_string()).to_vec())
    };
    let used: Vec<_> = puzzle.values.iter().rev().filter_map(row).collect();
    if !used.is_empty() {
        report.table(&["value", "stamps", "worth"], &used);
    }

    let (size, bound) = (puzzle.size, puzzle.row_bound());
    let row_bound = format!(
        "A row holds each value once at most, so no total exceeds {size} × {} = {bound}.",
        bound / u64::from(size)
    );
    match outcome {
        Outcome::GaveUp { at_most, .. } if *at_most == best.total => {
            report.paragraph(match puzzle.question {
                Question::Best => "No board has a larger total.",
                _ => "No board has a larger total, but the count is unfinished.",
            })
        }
        Outcome::GaveUp { at_most, .. } => {
            report.paragraph(format!("It is not proved the largest. No total exceeds {at_most}."))
        }
        _ if best.total == bound => report.paragraph(format!("Proved. {row_bound}")),
        _ => report
            .paragraph(row_bound)
            .line(format!("Proved by exhaustive search: no total exceeds {}.", best.total)),
    };
    report
}
