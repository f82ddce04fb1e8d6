//! A puzzle and its answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::rules::{Kind, Position};
use super::{Bishops, Chess, Goal, Outcome, Puzzle, Question, Task, fen};

pub(super) const HOW_MANY: &str = "How many moves do these pieces have?";

pub(super) fn summary(case: &Case<Chess>) -> String {
    let goal = match &*case.puzzle {
        Puzzle::Arrange(task) => task.goal.word(),
        Puzzle::Position { .. } => "",
    };
    match &case.outcome {
        Outcome::Solved { best } => format!("The {goal} moves possible: {}", best.moves),
        Outcome::Counted { count, best, .. } => {
            format!("The {goal} moves possible, {}, in {}", best.moves, counted(count, "position"))
        }
        Outcome::Impossible => "Impossible: there is no position".into(),
        Outcome::Moves { moves } => format!("The position has {}", counted(moves, "move")),
        Outcome::GaveUp { best, .. } => format!("The {goal} moves found: {}", best.moves),
    }
}

/// "1 king and 2 bishops on the 8×8 board, with the bishops on opposite colours".
fn setting(task: &Task) -> String {
    let stock = task.stock();
    let present = Kind::BY_RANK.into_iter().filter(|&kind| stock[kind as usize] > 0);
    let pieces = listed(present.map(|kind| counted(stock[kind as usize], kind.name())));
    format!("{pieces} on the {}×{} board{}", task.width, task.height, bishops(task))
}

pub(super) fn bishops(task: &Task) -> &'static str {
    match task.bishops {
        Bishops::Opposite => ", with the bishops on opposite colours",
        Bishops::Same => ", with the bishops on one colour",
        Bishops::Any => "",
    }
}

pub(super) fn by_rank(position: &Position) -> impl Iterator<Item = (usize, Kind)> {
    Kind::BY_RANK.into_iter().flat_map(|kind| position.pieces().filter(move |p| p.1 == kind))
}

fn diagram(position: &Position) -> Vec<String> {
    let line = |label: String, signs: &mut dyn Iterator<Item = char>| {
        format!("{label:>2} {}", signs.flat_map(|sign| [' ', sign]).collect::<String>())
    };
    let rank = |(row, rank): (usize, &[Option<Kind>])| {
        let mut signs = rank.iter().map(|kind| kind.map_or('.', Kind::letter));
        line((position.height - row).to_string(), &mut signs)
    };
    let files = line(String::new(), &mut ('a'..='z').take(position.width));
    position.squares.chunks(position.width).enumerate().map(rank).chain([files]).collect()
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    match puzzle {
        Puzzle::Position { position } => {
            let mut report = Report::new(HOW_MANY);
            report.block(fen::stored(position).iter().flat_map(diagram));
            report
        }
        Puzzle::Arrange(task) => {
            let (goal, mut report) =
                (task.goal.word(), Report::new(format!("Place {}.", setting(task))));
            report.line("All are of one side, and there is no castling.");
            report.line(match task.question {
                Question::Best => format!("What are the {goal} moves that they can have?"),
                _ => format!(
                    "How many positions have the {goal} moves, apart from rotations and reflections?"
                ),
            });
            report
        }
    }
}

pub(super) fn answer(case: &Case<Chess>) -> Report {
    let mut report = Report::new(format!("{}.", summary(case)));
    if let Puzzle::Arrange(task) = &*case.puzzle {
        report.line(format!("The pieces are {}.", setting(task)));
    }
    if let Outcome::Counted { raw_count, .. } = &case.outcome {
        report.line(format!(
            "That is {raw_count} in all, with rotations and reflections. Here is one."
        ));
    }
    if let Some(position) = super::position_in(case).and_then(|field| fen::stored(field).ok()) {
        let row = |(square, kind): (usize, Kind)| {
            let moves = position.targets(square, kind).count();
            vec![kind.name().into(), position.name(square), moves.to_string()]
        };
        let rows: Vec<_> = by_rank(&position).map(row).collect();
        report.block(diagram(&position)).block([format!("FEN: {}", fen::write(&position))]);
        if !rows.is_empty() {
            report.table(&["piece", "square", "moves"], &rows);
        }
    }
    if let Puzzle::Arrange(task) = &*case.puzzle {
        report.paragraph(reason(task, &case.outcome));
    }
    report
}

fn reason(task: &Task, outcome: &Outcome) -> String {
    let proved = match task.goal {
        Goal::Most => {
            let board = Position::empty(task);
            let alone =
                |kind| (0..board.squares.len()).map(|s| board.targets(s, kind).count()).max();
            let bound: usize = task.kinds().into_iter().filter_map(alone).sum();
            if outcome.best().is_some_and(|best| best.moves as usize == bound) {
                "Proved: no piece has more moves anywhere, even on an empty board.".into()
            } else {
                format!(
                    "Each alone on its best square, the pieces would have {bound}.\n\
                     Proved by exhaustive search: together, they have no more than here."
                )
            }
        }
        Goal::Fewest => "Proved by exhaustive search: no position has fewer.".into(),
    };
    match outcome {
        Outcome::Impossible => format!("That is because {}.", task.obstacle().unwrap_or_default()),
        Outcome::GaveUp { proved: false, .. } => {
            format!("It is not proved the {}.", task.goal.word())
        }
        Outcome::GaveUp { .. } => format!("{proved}\nThe count is unfinished."),
        _ => proved,
    }
}
