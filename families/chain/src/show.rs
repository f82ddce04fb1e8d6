//! The cuts, the reason that they are the best, and each day's exchange, in words.

use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined, listed};

use super::pieces::{Exchange, Piece, exchanges, pieces};
use super::{Outcome, Puzzle, Question, check};

const MOST_DAYS: usize = 400;
const MOST_CUTS_LISTED: usize = 64;

fn noun(puzzle: &Puzzle) -> &'static str {
    if puzzle.closed { "loop" } else { "chain" }
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    let noun = noun(puzzle);
    match &puzzle.question {
        Question::FewestCuts { links } => {
            format!("How few links must be cut in a {noun} of {}?", counted(links, "link"))
        }
        Question::LongestChain { cuts } => {
            format!("How long can a {noun} be, with {}?", counted(cuts, "cut"))
        }
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    report.paragraph("One link is to be paid each day, until all are paid.");
    report.line("Pieces may be taken back as change, and a cut link is a piece of its own.");
    report
}

pub(super) fn headline(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let (links, cuts) = (counted(&outcome.links, "link"), counted(outcome.cut_links.len(), "cut"));
    let noun = noun(puzzle);
    match puzzle.question {
        Question::FewestCuts { .. } => {
            format!("A {noun} of {links} needs {cuts}, the fewest possible.")
        }
        Question::LongestChain { .. } => {
            format!("With {cuts}, the longest possible {noun} has {links}.")
        }
    }
}

/// What is given and what is taken back, each as in "6 + 3 + 2x1".
pub(super) fn spelled(pieces: &[Piece], exchange: &Exchange) -> [String; 2] {
    [&exchange.given, &exchange.taken_back].map(|places| {
        let alike = places.chunk_by(|&first, &second| pieces[first].links == pieces[second].links);
        let term = |alike: &[usize]| match (alike.len(), &pieces[alike[0]].links) {
            (1, links) => links.to_string(),
            (count, links) => format!("{count}x{links}"),
        };
        joined(alike.map(term), " + ")
    })
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let mut report = Report::new(headline(puzzle, outcome));
    let pieces = pieces(puzzle.closed, outcome);
    let cuts = outcome.cut_links.len();
    if cuts > 0 {
        let plural = if cuts == 1 { "" } else { "s" };
        let numbers = listed(outcome.cut_links.iter().take(MOST_CUTS_LISTED));
        let cutting = format!("Cut link{plural} {numbers}.");
        report.sum_up(&cutting).paragraph(cutting);
        let lengths = pieces.iter().take(2 * MOST_CUTS_LISTED + 1).map(|piece| &piece.links);
        report.line(format!("The pieces then have {} links.", listed(lengths)));
    }
    if cuts > MOST_CUTS_LISTED {
        report.line(format!("Abridged: the first {MOST_CUTS_LISTED} cuts. --json has them all."));
    }
    match puzzle.question {
        Question::FewestCuts { .. } if cuts == 0 => {}
        Question::FewestCuts { .. } => explain_bound(&mut report, puzzle, cuts - 1),
        Question::LongestChain { .. } => explain_bound(&mut report, puzzle, cuts),
    }

    let row = |(day, exchange): (usize, &Exchange)| {
        let [given, taken_back] = spelled(&pieces, exchange);
        vec![day.to_string(), given, taken_back]
    };
    let rows: Vec<_> = (1..).zip(&exchanges(&pieces, MOST_DAYS)).map(row).collect();
    if cuts > 1 {
        report.paragraph("Pieces go by their lengths, and 2x1 is two single links.");
    }
    report.table(&["day", "give", "take back"], &rows);
    if outcome.links.to() != Some(rows.len()) {
        report.paragraph(format!("Abridged: the first {MOST_DAYS} days."));
        report.line("On any day, make up its number from the longest pieces that fit.");
    }
    report
}

fn explain_bound(report: &mut Report, puzzle: &Puzzle, cuts: usize) {
    if cuts == 0 {
        report.paragraph(format!("An uncut {} pays day 1 only if it is one link.", noun(puzzle)));
        return;
    }
    report.paragraph(format!(
        "With {} there would be {} and at most {}.",
        counted(cuts, "cut"),
        counted(cuts, "single link"),
        counted(check::most_runs(puzzle.closed, cuts), "other piece")
    ));
    report.line("No piece can be more than one link longer than all shorter ones together,");
    report.line(format!("so they reach at most {} links.", check::reach(puzzle.closed, cuts)));
}
