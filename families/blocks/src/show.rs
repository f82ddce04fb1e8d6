//! Puzzles and answers in words.

use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed, padded};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::check::play;
use super::rules::{Board, Position, Shape};
use super::setup::{EMPTY, Setup, VACANT};
use super::symmetry::sorted;
use super::{Blocks, Bounds, Case, Design, IS_VALID, Metric, Outcome, Puzzle, Question, total};

/// Longer lists of moves, and of starts, are abridged.
const MOST_MOVES_SHOWN: usize = 2000;
const MOST_DESIGNS_SHOWN: usize = 100;
const MOST_BARS: usize = 400;
const LONGEST_BAR: u64 = 50;
const LINE_WIDTH: usize = 80;

/// How the pieces move, a sentence at a time.
pub(super) fn rules(board: &Board) -> Vec<String> {
    if board.has_only_cars() {
        let far = if board.metric == Metric::Step { "by one cell" } else { "any distance" };
        let exit = board
            .exit()
            .map(|(red, _)| format!("The red car, {red}, must reach the exit on the right."));
        return [format!("A move slides one car {far}, forwards or backwards.")]
            .into_iter()
            .chain(exit)
            .collect();
    }
    let sliding = match board.metric {
        Metric::Piece => "A move slides one piece any distance, round corners too.",
        Metric::Straight => "A move slides one piece any distance in a straight line.",
        Metric::Step => "A move slides one piece by one cell.",
    };
    let locked = |is_locked: fn(&Shape) -> bool, way: &str| {
        let names = board.pieces().filter(|(_, shape)| is_locked(shape)).map(|(name, _)| name);
        let names = sorted(names);
        (!names.is_empty()).then(|| format!("{} cannot move {way}.", listed(names)))
    };
    let locks = [locked(|it| it.locked_x, "left or right"), locked(|it| it.locked_y, "up or down")];
    std::iter::once(sliding.into()).chain(locks.into_iter().flatten()).collect()
}

/// The answer in a sentence.
pub(super) fn headline(case: &Case<Blocks>) -> String {
    let moves = |moves: &[String]| counted(moves.len(), "move");
    let sentence = match (&case.outcome, &case.puzzle.question) {
        (Outcome::Solution { played, moves: left }, Question::Replay { .. }) => match left.len() {
            0 => format!("Solved with your {}.", moves(played)),
            _ => {
                format!("After your {}: {} to go, the fewest possible.", moves(played), moves(left))
            }
        },
        (Outcome::Solution { moves, .. }, _) if moves.is_empty() => {
            "0 moves: the start already meets the goal.".into()
        }
        (Outcome::Solution { moves: all, .. }, _) => {
            format!("{}, the fewest possible.", moves(all))
        }
        (Outcome::Count { count, .. }, _) if *count == Big::of(0) => {
            "0 solutions: no moves lead to the goal.".into()
        }
        (Outcome::Count { count, moves: one }, _) => {
            format!("{} of {}, the fewest possible.", counted(count, "solution"), moves(one))
        }
        (Outcome::Positions { by_distance }, _) => format!(
            "{} can be reached, the farthest in {}.",
            counted(total(by_distance), "position"),
            counted(by_distance.len().saturating_sub(1), "move")
        ),
        (Outcome::Designs { designs }, question) => {
            let most = designs.first().map_or(0, |hardest| hardest.moves.len());
            let hardest = match question {
                Question::Make { .. } => "start with these pieces",
                _ => "position that the start can reach",
            };
            format!("The hardest {hardest} needs {}.", counted(most, "move"))
        }
        (Outcome::Impossible, Question::Make { .. }) => {
            "Impossible: no arrangement of these pieces meets the goal.".into()
        }
        (Outcome::Impossible, _) => "Impossible: no moves lead to the goal.".into(),
        (Outcome::GaveUp(bounds), question) => progress(bounds, question),
    };
    titled(&case.puzzle, &sentence)
}

pub(super) fn titled(puzzle: &Puzzle, sentence: &str) -> String {
    puzzle.title.as_ref().map_or_else(|| sentence.into(), |title| format!("{title}. {sentence}"))
}

fn progress(Bounds { at_least, depth, designs }: &Bounds, question: &Question) -> String {
    let (least, deep) = (counted(at_least, "move"), counted(depth, "move"));
    match question {
        Question::Make { .. } if designs.is_empty() => "Gave up before finding a start.".into(),
        Question::Make { .. } => format!("Gave up. The hardest start so far needs {least}."),
        Question::Hardest if *at_least > 0 => {
            format!("Gave up {deep} deep. The hardest position needs at least {least}.")
        }
        Question::Positions | Question::Hardest => format!("Gave up {deep} deep."),
        _ => format!("Gave up {deep} deep. A solution, if there is one, needs at least {least}."),
    }
}

/// Grids under their labels, side by side if they fit.
fn grids(report: &mut Report, grids: &[(&str, Vec<String>)]) {
    let signs = grids.iter().flat_map(|(_, rows)| rows).flat_map(|row| row.chars());
    let widest = signs.filter_map(UnicodeWidthChar::width).max().unwrap_or(1);

    let spaced =
        |row: &String| row.chars().map(|sign| padded(&sign.to_string(), widest + 1)).collect();
    let columns: Vec<Vec<String>> = (grids.iter())
        .map(|(label, rows)| {
            std::iter::once(label.to_string()).chain(rows.iter().map(spaced)).collect()
        })
        .collect();
    let pitch = columns.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 4;
    for band in columns.chunks((LINE_WIDTH / pitch).max(1)) {
        report.abreast(band, pitch);
    }
}

/// The start and, unless the question ignores it, the goal.
fn start_and_goal(puzzle: &Puzzle, setup: &Setup) -> Vec<(&'static str, Vec<String>)> {
    let marked = |(row, y): (&String, i32)| {
        let sign = |(sign, x)| if setup.vacant.contains(&(x, y)) { VACANT } else { sign };
        row.chars().zip(0..).map(sign).collect()
    };
    let goal = setup.goal.as_ref().filter(|_| puzzle.question != Question::Positions);
    let goal = goal.map(|rows| ("Goal", rows.iter().zip(0..).map(marked).collect()));
    std::iter::once(("Start", setup.start.clone())).chain(goal).collect()
}

/// What the grids do not show.
fn notes(report: &mut Report, puzzle: &Puzzle, setup: &Setup) {
    report.paragraph(rules(&setup.board(puzzle.metric).expect(IS_VALID).0).join("\n"));
    if puzzle.question == Question::Positions {
        return;
    }
    let named = setup.goal.as_deref().unwrap_or_default().concat();
    for alike in setup.alike.iter().filter(|alike| alike.chars().any(|name| named.contains(name))) {
        report.line(format!("{} may stand in for each other.", listed(alike.chars())));
    }
    if !setup.vacant.is_empty() {
        report.line(format!("A cell marked {VACANT} or ringed must end empty."));
    }
}

fn numbered(report: &mut Report, moves: &[String], first: usize) {
    let width = (first + moves.len()).saturating_sub(1).to_string().len();
    let lines = moves.iter().zip(first..).map(|(text, number)| format!("{number:>width$}. {text}"));
    if !moves.is_empty() {
        report.block(lines.take(MOST_MOVES_SHOWN));
    }
    if moves.len() > MOST_MOVES_SHOWN {
        report.line(format!("  Abridged to {MOST_MOVES_SHOWN} moves; --json has them all."));
    }
}

/// The rows after some moves, which the checker has replayed.
fn after(board: &Board, position: &mut Position, moves: &[String]) -> Vec<String> {
    play(board, position, moves).expect("the claim `valid` holds");
    board.rows(position)
}

fn solution(
    report: &mut Report,
    puzzle: &Puzzle,
    setup: &Setup,
    played: &[String],
    moves: &[String],
) {
    let (board, mut position) = setup.board(puzzle.metric).expect(IS_VALID);
    let mut shown = start_and_goal(puzzle, setup);
    if !played.is_empty() {
        shown.insert(1, ("now", after(&board, &mut position, played)));
    }
    if !moves.is_empty() {
        shown.push(("End", after(&board, &mut position, moves)));
    }
    grids(report, &shown);
    if !played.is_empty() {
        numbered(report.paragraph("Your moves:"), played, 1);
    }
    if !played.is_empty() && !moves.is_empty() {
        report.paragraph("The shortest way on:");
    }
    numbered(report.sum_up(moves.join("; ")), moves, played.len() + 1);
    notes(report, puzzle, setup);
}

fn histogram(report: &mut Report, by_distance: &[u64]) {
    let span = by_distance.len().div_ceil(MOST_BARS).max(1);
    let sums: Vec<u128> = by_distance.chunks(span).map(total).collect();
    let most = sums.iter().copied().max().unwrap_or(0).max(1);
    let (count_width, last) = (most.to_string().len().max(9), by_distance.len().saturating_sub(1));
    let line = |(bar, &sum): (usize, &u128)| {
        let distance = match (bar * span, (bar * span + span - 1).min(last)) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}..{last}"),
        };
        let bar = "█".repeat((sum * u128::from(LONGEST_BAR)).div_ceil(most) as usize);
        format!("{distance:>12}  {sum:>count_width$}  {bar}")
    };
    let titles = format!("{:>12}  {:>count_width$}", "distance", "positions");
    report.block(std::iter::once(titles).chain(sums.iter().enumerate().map(line)));
}

fn designs(report: &mut Report, puzzle: &Puzzle, designs: &[Design]) {
    let Some(hardest) = designs.first() else { return };
    if designs.len() > 1 {
        let shown = &designs[..designs.len().min(MOST_DESIGNS_SHOWN)];
        let labels: Vec<String> = shown.iter().map(|d| counted(d.moves.len(), "move")).collect();
        let starts = shown.iter().map(|design| design.setup.start.clone());
        report.paragraph(format!("The {} hardest, one from each connected set:", designs.len()));
        grids(report, &labels.iter().map(String::as_str).zip(starts).collect::<Vec<_>>());
        if shown.len() < designs.len() {
            report.line(format!("  Abridged to {MOST_DESIGNS_SHOWN}; --json has them all."));
        }
        report.paragraph("The hardest, solved:");
    }
    solution(report, puzzle, &hardest.setup, &[], &hardest.moves);
}

pub(super) fn answer(case: &Case<Blocks>) -> Report {
    let (puzzle, mut report) = (&*case.puzzle, Report::new(headline(case)));
    match &case.outcome {
        Outcome::Solution { played, moves } => {
            solution(&mut report, puzzle, &puzzle.setup, played, moves)
        }
        Outcome::Count { count, moves } if *count != Big::of(0) => {
            solution(&mut report, puzzle, &puzzle.setup, &[], moves);
            report.line("Solutions that pass through the same positions count as one.");
        }
        outcome if !outcome.designs().is_empty() => designs(&mut report, puzzle, outcome.designs()),
        outcome => {
            grids(&mut report, &start_and_goal(puzzle, &puzzle.setup));
            if let Outcome::Positions { by_distance } = outcome {
                histogram(&mut report, by_distance);
            }
            notes(&mut report, puzzle, &puzzle.setup);
        }
    }
    report.line(assurance(case));
    report
}

/// How sure the answer is.
fn assurance(case: &Case<Blocks>) -> String {
    let (board, start) = case.puzzle.board();
    match (&case.outcome, &case.puzzle.question) {
        (Outcome::GaveUp(_), _) => "The search was not finished.".into(),
        (_, Question::Make { .. }) => {
            "Every arrangement that can reach the goal was searched.".into()
        }
        (Outcome::Positions { .. }, _) => {
            "Swapping like pieces makes no new position; mirror images count apart.".into()
        }
        (Outcome::Designs { .. }, _) => {
            "Every position that the start can reach was searched.".into()
        }
        _ if let Some(name) = board.stranded(&start) => {
            format!("Even alone on the board, {name} could not reach a place that the goal wants.")
        }
        (Outcome::Impossible, _) if !case.puzzle.setup.start.concat().contains(EMPTY) => {
            "The board has no empty cell, which is written as a dot.".into()
        }
        (Outcome::Impossible, _) => "The search ran out of new positions.".into(),
        (Outcome::Count { .. }, _) => "The search was exhaustive.".into(),
        _ => "The moves were replayed, and an exhaustive search found no shorter way.".into(),
    }
}

pub(super) fn task(puzzle: &Puzzle) -> &'static str {
    match puzzle.question {
        Question::Solve => "Slide the pieces from the start to the goal in the fewest moves.",
        Question::Replay { .. } => "After these moves, how few are left to the goal?",
        Question::Count | Question::All => "In how many ways can the fewest moves reach the goal?",
        Question::Positions => "How many positions can be reached by sliding the pieces?",
        Question::Hardest => "Which position that the start can reach is farthest from the goal?",
        Question::Make { turn: false, .. } => "Arrange these pieces to be farthest from the goal.",
        Question::Make { .. } => "Arrange and turn these pieces to be farthest from the goal.",
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let is_rush = puzzle.question == Question::Solve && puzzle.board().0.exit().is_some();
    let task =
        if is_rush { "Drive the red car to the exit in the fewest moves." } else { task(puzzle) };
    let mut report = Report::new(titled(puzzle, task));
    grids(&mut report, &start_and_goal(puzzle, &puzzle.setup));
    if let Question::Replay { moves } = &puzzle.question {
        report.paragraph(format!("The moves are: {}.", moves.join("; ")));
    }
    notes(&mut report, puzzle, &puzzle.setup);
    if puzzle.question != Question::Positions {
        report.aside("In the goal, a dot is anything.");
    }
    report
}
