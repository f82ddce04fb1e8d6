//! A puzzle and its answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined, listed};

use super::check::{Weighing, weigh};
use super::rules::{DIRECTIONS, across};
use super::{Hexagon, MOST_BOARD_ORDER, Obstacle, Outcome, Puzzle, Question};

/// A board as `--given` reads it.
pub(super) fn typed(puzzle: &Puzzle, board: &[i64]) -> String {
    joined(across(puzzle.order, board).into_iter().map(|row| joined(row, " ")), "/")
}

/// As in "2 across".
pub(super) fn row_name(puzzle: &Puzzle, row: usize) -> String {
    let each_way = puzzle.rows_each_way() as usize;
    format!("{} {}", row % each_way + 1, DIRECTIONS[row / each_way])
}

fn numbers(puzzle: &Puzzle) -> String {
    match puzzle.order {
        1 => format!("the number {}", puzzle.from),
        _ => format!("the numbers {} to {}", puzzle.from, puzzle.last()),
    }
}

/// What the rows must do, or do.
pub(super) fn rule(puzzle: &Puzzle, with_sum: bool) -> String {
    let order = puzzle.order as usize;
    match &puzzle.sums {
        Some(sums) if order == 1 => format!("every row adds up to {}", sums[0]),
        Some(_) if puzzle.order > MOST_BOARD_ORDER => "each row has the sum for its length".into(),
        Some(sums) => {
            format!("the rows of {} cells add up to {}", listed(order..2 * order), listed(sums))
        }
        None if with_sum => format!("every row adds up to {}", puzzle.sum(order)),
        None => "every row has the same sum".into(),
    }
}

fn has_given(puzzle: &Puzzle) -> bool {
    puzzle.given.iter().any(Option::is_some)
}

/// As in "of order 3 with the numbers 1 to 19".
fn described(puzzle: &Puzzle) -> String {
    let mut conditions = vec![numbers(puzzle)];
    conditions.extend(puzzle.sums.as_ref().map(|_| "these sums".into()));
    conditions.extend(has_given(puzzle).then(|| "the given cells".into()));
    format!("of order {} with {}", puzzle.order, listed(conditions))
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    let (numbers, rule) = (numbers(puzzle), rule(puzzle, false));
    match puzzle.question {
        Question::Find => format!("Place {numbers} so that {rule}."),
        Question::Count => format!("In how many ways can you place {numbers} so that {rule}?"),
        Question::All => format!("Find every way to place {numbers} so that {rule}."),
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    if puzzle.order <= MOST_BOARD_ORDER {
        add_board(&mut report, puzzle, |cell| puzzle.given_at(cell));
    } else {
        report.paragraph(format!(
            "The hexagon has order {}; none past {MOST_BOARD_ORDER} is shown.",
            puzzle.order
        ));
    }
    report.paragraph("Each number is used once, and rows run in all three directions.");
    if puzzle.question != Question::Find {
        report.line("Rotations and reflections of a board count as one.");
    }
    report
}

pub(super) fn summary(case: &Case<Hexagon>) -> String {
    let described = described(&case.puzzle);
    let hexagons = |count: &Big| counted(count, "magic hexagon");
    let verb = |count: &Big| if *count == Big::of(1) { "is" } else { "are" };
    match &case.outcome {
        Outcome::Found { .. } if case.puzzle.sums.is_some() || has_given(&case.puzzle) => {
            format!("Here is a magic hexagon {described}.")
        }
        Outcome::Found { .. } => {
            let sum = case.puzzle.sum(case.puzzle.order as usize);
            format!("A magic hexagon {described} has the sum {sum}.")
        }
        Outcome::Counted { count, .. } => {
            format!("There {} exactly {} {described}.", verb(count), hexagons(count))
        }
        Outcome::Impossible => format!("Impossible: there is no magic hexagon {described}."),
        Outcome::GaveUp { board: None, .. } => {
            format!("No magic hexagon {described} was found, but there may be one.")
        }
        Outcome::GaveUp { at_least, .. } => {
            format!("There {} at least {} {described}.", verb(at_least), hexagons(at_least))
        }
    }
}

pub(super) fn answer(case: &Case<Hexagon>) -> Report {
    let puzzle = &*case.puzzle;
    let mut report = Report::new(summary(case));
    if let Some(board) = case.outcome.board() {
        add_board(&mut report, puzzle, |cell| Some(board[cell]));
        report.paragraph(format!("In all three directions, {}.", rule(puzzle, true)));
    }
    match (&case.outcome, &case.proof.obstacle) {
        (Outcome::Counted { count, raw_count, .. }, _) => {
            report.line("The search was exhaustive, so the count is proved.");
            report.line(if count == raw_count {
                format!("The raw count is {raw_count} too: no board is a rotation or reflection of another.")
            } else {
                format!("Rotations and reflections count as one; the raw count is {raw_count}.")
            });
        }
        (_, Some(Obstacle::Total)) => add_total(&mut report, puzzle),
        (_, Some(Obstacle::Weights { weights })) => add_weights(&mut report, puzzle, weights),
        (Outcome::Impossible, None) => {
            report.paragraph(format!("It would be one in which {}.", rule(puzzle, true)));
            report.line("An exhaustive search proves that there is none.");
        }
        _ => {}
    }
    report
}

fn add_total(report: &mut Report, puzzle: &Puzzle) {
    let (total, rows) = (puzzle.total(), puzzle.rows_each_way());
    report.paragraph(format!(
        "The rows across hold each number once, so together they add up to {total}."
    ));
    report.line(match puzzle.sums {
        Some(_) => format!("But the sums asked of them add up to {}.", puzzle.sum_of_rows()),
        None => format!(
            "But {rows} equal rows cannot: {total} is not divisible by {rows} (it leaves {}).",
            total.rem_euclid(rows)
        ),
    });
}

fn add_weights(report: &mut Report, puzzle: &Puzzle, weights: &[i32]) {
    let Weighing { wanted, least } = weigh(puzzle, weights);
    let used: Vec<usize> = (0..weights.len()).filter(|&row| weights[row] != 0).collect();
    if let [row] = used[..] {
        let weight = i128::from(weights[row]);
        let side = if weight > 0 { "least" } else { "most" };
        report.paragraph(format!(
            "Row {} must add up to {}, but it makes at {side} {}.",
            row_name(puzzle, row),
            wanted / weight,
            least / weight
        ));
        return;
    }
    report.paragraph("Multiply each row by its weight (from the top or the left) and add them up:");
    let each_way = weights.chunks(puzzle.rows_each_way() as usize);
    let line = |(direction, weights): (&str, &[i32])| {
        let weights: Vec<String> = weights.iter().map(|weight| format!("{weight:>3}")).collect();
        format!("{direction:<20} {}", weights.join(" "))
    };
    report.block(DIRECTIONS.into_iter().zip(each_way).map(line));
    report.paragraph(format!("If {}, that makes {wanted}.", rule(puzzle, true)));
    report.line("It is also the total of each number times the weights of its three rows.");
    report.line(format!(
        "Even with the least numbers in the heaviest open cells, that makes {least}, which is more."
    ));
}

pub(super) fn widest_number(puzzle: &Puzzle) -> usize {
    puzzle.from.to_string().len().max(puzzle.last().to_string().len())
}

fn add_board(report: &mut Report, puzzle: &Puzzle, number: impl Fn(usize) -> Option<i64>) {
    let half = widest_number(puzzle).div_ceil(2) + 1;
    let width = widest_number(puzzle);
    let word = |cell| number(cell).map_or(".".into(), |number| number.to_string());
    let words: Vec<_> =
        (0..puzzle.cells() as usize).map(|c| format!("{:>width$}", word(c))).collect();
    let line = |row: &[String]| {
        let indent = half * (puzzle.rows_each_way() as usize - row.len());
        " ".repeat(indent) + &row.join(&" ".repeat(2 * half - width))
    };
    report.block(across(puzzle.order, &words).into_iter().map(line));
}
