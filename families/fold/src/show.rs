//! Questions and answers in words.

use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::api::Kind;
use super::{Outcome, Pair, Puzzle, Question};

const CREASES_PER_LINE: usize = 10;

pub(super) fn joined(numbers: &[u32], sign: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(sign)
}

pub(super) fn crease(pair: Pair) -> String {
    joined(&pair, "-")
}

/// A map one cell wide stays a map in words, since it may be a row of a table of maps.
fn is_told_as_strip(puzzle: &Puzzle) -> bool {
    puzzle.sides.len() == 1 || puzzle.kind() != Kind::Labelled
}

pub(super) fn cell_noun(puzzle: &Puzzle) -> &'static str {
    if is_told_as_strip(puzzle) { "stamp" } else { "cell" }
}

/// What is folded, without its article.
fn subject(puzzle: &Puzzle) -> String {
    if !is_told_as_strip(puzzle) {
        return format!("{} map", joined(&puzzle.sides, "×"));
    }
    let noun = match puzzle.kind() {
        Kind::Blank => "blank stamp",
        Kind::OneSided => "one-sided stamp",
        _ => "stamp",
    };
    format!("strip of {}", counted(puzzle.size(), noun))
}

/// The question in one sentence.
pub(super) fn asking(puzzle: &Puzzle) -> String {
    let subject = subject(puzzle);
    match (&puzzle.question, puzzle.kind()) {
        (Question::Order { order }, _) => {
            format!("Can the {subject} be folded into the order {}?", joined(order, ", "))
        }
        (_, Kind::Meanders) => {
            format!("In how many ways can a loop cross a line {} times?", 2 * puzzle.size())
        }
        (_, Kind::Symmetric) => format!("In how many symmetric ways does the {subject} fold?"),
        (_, Kind::SemiMeanders) => {
            format!("In how many ways does the {subject} fold with stamp 1 on top?")
        }
        _ => format!("In how many ways does the {subject} fold?"),
    }
}

/// The answer in one sentence.
pub(super) fn headline(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let subject = subject(puzzle);
    match outcome {
        Outcome::Count { count, .. } => {
            let ways = counted(
                count,
                if puzzle.kind() == Kind::Symmetric { "symmetric way" } else { "way" },
            );
            match puzzle.kind() {
                Kind::Meanders => {
                    format!("A loop can cross a line {} times in {ways}.", 2 * puzzle.size())
                }
                Kind::SemiMeanders => format!("The {subject} folds in {ways} with stamp 1 on top."),
                _ => format!("The {subject} folds in {ways}."),
            }
        }
        Outcome::Foldable { .. } => format!("The {subject} is foldable in this order."),
        Outcome::Crossing { creases: [one, other] } => {
            format!(
                "Impossible: in this order the creases {} and {} cross.",
                crease(*one),
                crease(*other)
            )
        }
        Outcome::Nothing => "The count was not finished.".into(),
    }
}

/// What counts as one way.
fn meaning(puzzle: &Puzzle) -> &'static str {
    match puzzle.kind() {
        Kind::Labelled if is_told_as_strip(puzzle) => {
            "A way is an order of the numbered stamps, from the top down (OEIS A000136)."
        }
        Kind::Labelled => "A way is an order of the numbered cells in which no two creases cross.",
        Kind::Blank => {
            "Only the shape counts: the pile may be turned over or round (OEIS A001011)."
        }
        Kind::OneSided => "The stamps are all alike, and the pile may be turned over or round.",
        Kind::Symmetric => {
            "Turned over and numbered from the other end, each is the same (OEIS A001010)."
        }
        Kind::SemiMeanders => "These are the semi-meanders (OEIS A000682).",
        Kind::Meanders => {
            "These are the closed meanders (OEIS A005315): the loop never crosses itself."
        }
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(asking(puzzle));
    match puzzle.question {
        Question::Order { .. } => report.line(format!(
            "The order runs from the top of the pile down, and the {}s are numbered {}.",
            cell_noun(puzzle),
            if is_told_as_strip(puzzle) { "from one end" } else { "row by row" }
        )),
        _ => report.line(meaning(puzzle)),
    };
    report
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let mut report = Report::new(headline(puzzle, outcome));
    let noun = cell_noun(puzzle);
    match outcome {
        Outcome::Count { count, shapes } => {
            report.line(meaning(puzzle));
            if let Some(shapes) = shapes {
                why_not_double(&mut report, count, shapes);
            }
            report.paragraph("The count is exact.");
        }
        Outcome::Foldable { mountains, valleys } => {
            report.line(format!(
                "No two creases cross. With {noun} 1 face up, and seen from that face:"
            ));
            report.block([listing("mountain", mountains), listing("valley", valleys)].concat());
        }
        Outcome::Crossing { creases } => {
            if let Question::Order { order } = &puzzle.question {
                let ends = creases.as_flattened();
                let met: Vec<u32> =
                    order.iter().copied().filter(|cell| ends.contains(cell)).collect();
                let met = joined(&met, ", ");
                report.line(format!(
                    "Both lie on the same edge of the pile, where their {noun}s alternate: {met}."
                ));
            }
        }
        Outcome::Nothing => {}
    }
    report
}

fn why_not_double(report: &mut Report, count: &Big, shapes: &Big) {
    let double = Big(&shapes.0 * 2);
    let alike = Big(&double.0 - &count.0);
    report.paragraph(format!(
        "A blank strip has {}, and either face may be printed, which suggests {double}.",
        counted(shapes, "shape")
    ));
    if alike == Big::of(0) {
        report.line(
            "That is right here: with an even number of stamps, the two printings always differ.",
        );
    } else {
        report.line(format!(
            "But {} the same after a half turn that swaps the two faces,",
            match counted(&alike, "shape") {
                one if alike == Big::of(1) => format!("{one} looks"),
                several => format!("{several} look"),
            }
        ));
        report.line(format!("so both printings give one pile: {double} - {alike} = {count}."));
    }
}

fn listing(name: &str, creases: &[Pair]) -> Vec<String> {
    if creases.is_empty() {
        return vec![format!("{name:8}  none")];
    }
    let line = |(index, creases): (usize, &[Pair])| {
        let creases: Vec<String> = creases.iter().map(|&pair| crease(pair)).collect();
        format!("{:8}  {}", if index == 0 { name } else { "" }, creases.join("  "))
    };
    creases.chunks(CREASES_PER_LINE).enumerate().map(line).collect()
}
