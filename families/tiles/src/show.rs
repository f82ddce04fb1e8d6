//! A puzzle and its answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined};

use super::{Obstacle, Outcome, Puzzle, Question, Solution, Tiles, rules, shuffle};

const LINE_WIDTH: usize = 76;
const MOST_SIDE: u32 = 50;
const MOST_CELLS_SPELT: usize = 100;
const MOST_MOVES: usize = 2_000;

/// A board as it may be typed.
pub(super) fn typed(puzzle: &Puzzle, board: &[u16]) -> String {
    joined(board.chunks(puzzle.columns()).map(spaced), "/")
}

pub(super) fn spaced(tiles: &[u16]) -> String {
    joined(tiles, " ")
}

pub(super) fn size(puzzle: &Puzzle) -> String {
    format!("{}×{}", puzzle.width, puzzle.height)
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    match puzzle.question {
        Question::Shortest => "Slide the tiles to the goal in the fewest moves.".into(),
        Question::Quick => "Slide the tiles to the goal.".into(),
        Question::Count => {
            "How many shortest ways are there to slide the tiles to the goal?".into()
        }
        Question::All => "Find every shortest way to slide the tiles to the goal.".into(),
        Question::Positions => "How many positions can be reached by sliding the tiles?".into(),
        Question::Make { .. } => format!("Deal a {} board that can reach this goal.", size(puzzle)),
    }
}

/// The boards that state the puzzle, with their titles.
pub(super) fn stated(puzzle: &Puzzle) -> Vec<(&'static str, &[u16])> {
    match puzzle.question {
        Question::Positions => vec![("Start", &puzzle.start)],
        Question::Make { .. } => vec![("Goal", &puzzle.goal)],
        _ => vec![("Start", &puzzle.start), ("Goal", &puzzle.goal)],
    }
}

/// The boards that go with an answer.
pub(super) fn shown(case: &Case<Tiles>) -> Vec<(&'static str, &[u16])> {
    match &case.outcome {
        Outcome::Dealt { board } => vec![("Start", board), ("Goal", &case.puzzle.goal)],
        _ => stated(&case.puzzle),
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    add_boards(&mut report, puzzle, &stated(puzzle));
    report.paragraph("A move slides one tile into the empty cell.");
    report
}

pub(super) fn summary(case: &Case<Tiles>) -> String {
    let puzzle = &*case.puzzle;
    let moves = |solution: &Solution| counted(solution.tiles.len(), "move");
    match &case.outcome {
        Outcome::Solved { solution } if solution.tiles.is_empty() => {
            "Solved in 0 moves: the tiles are at home already.".into()
        }
        Outcome::Solved { solution } if puzzle.question == Question::Quick => {
            format!("Solved in {}, the fewest found.", moves(solution))
        }
        Outcome::Solved { solution } => {
            format!("Solved in {}, the fewest possible.", moves(solution))
        }
        Outcome::Counted { count, solution } => {
            format!("{}, of {}.", counted(count, "shortest solution"), moves(solution))
        }
        Outcome::Impossible if puzzle.question.is_count() => {
            "0 solutions: no moves lead to the goal.".into()
        }
        Outcome::Impossible => "Impossible: no moves lead to the goal.".into(),
        Outcome::Positions { reachable, .. } => {
            format!("{} can be reached.", counted(reachable, "position"))
        }
        Outcome::Dealt { .. } => match &puzzle.question {
            Question::Make { seed } => {
                format!("A random {} board that can be solved (seed {seed}).", size(puzzle))
            }
            _ => String::new(),
        },
        Outcome::GaveUp { at_least, best: Some(best) }
            if *at_least as usize == best.tiles.len() =>
        {
            format!("Unfinished: the fewest possible is {}.", moves(best))
        }
        Outcome::GaveUp { at_least, best } => {
            let found =
                best.as_ref().map(|best| format!(", and the fewest found is {}", best.tiles.len()));
            format!(
                "Unfinished: a solution needs at least {}{}.",
                counted(at_least, "move"),
                found.unwrap_or_default()
            )
        }
    }
}

pub(super) fn answer(case: &Case<Tiles>) -> Report {
    let puzzle = &*case.puzzle;
    let mut report = Report::new(summary(case));
    add_boards(&mut report, puzzle, &shown(case));
    if let Some(solution) = case.outcome.solution().filter(|solution| !solution.tiles.is_empty()) {
        report.sum_up(format!("Slide {}.", joined(&solution.tiles, " ")));
        let first = matches!(case.outcome, Outcome::Counted { .. });
        add_moves(
            &mut report,
            solution,
            if first { "Tiles moved in the first:" } else { "Tiles moved:" },
        );
        if puzzle.question == Question::Quick {
            let steps = counted(puzzle.total_distance(), "step");
            report.paragraph(format!(
                "This is not claimed to be the shortest. The tiles are {steps} from home in all."
            ));
        }
    }
    if let Some(obstacle) = case.proof.obstacle {
        report.paragraph(argument(obstacle));
        other_goal(&mut report, puzzle);
    }
    match &case.outcome {
        Outcome::Positions { blank_at_home, .. } => {
            report.paragraph(format!(
                "With the blank at home, in its cell of the goal: {blank_at_home}."
            ));
            report.line(if puzzle.is_line() {
                "In a single line the tiles keep their order, and only the blank's place changes."
            } else {
                "Parity rules out half of all arrangements, and the other half can be reached."
            });
        }
        Outcome::Dealt { board } => {
            report.paragraph(format!("As one line: {}", typed(puzzle, board)));
        }
        _ => {}
    }
    report
}

/// Korf's boards, and many in the literature, have a goal that begins with the blank.
fn other_goal(report: &mut Report, puzzle: &Puzzle) {
    let cells = puzzle.goal.len();
    let other = Puzzle { goal: (0..cells as u16).collect(), ..puzzle.clone() };
    if puzzle.goal == rules::usual_goal(cells) && shuffle::can_solve(&other, &puzzle.start) {
        report.paragraph("The goal with the blank first can be reached.");
        if cells <= MOST_CELLS_SPELT {
            report.line(format!("For that one, add --goal \"{}\".", typed(puzzle, &other.goal)));
        }
    }
}

fn argument(obstacle: Obstacle) -> String {
    let parity = |number: u32| if number.is_multiple_of(2) { "even" } else { "odd" };
    match obstacle {
        Obstacle::Parity { swaps, blank_distance } => format!(
            "The proof is by parity. Each move swaps the blank with a tile, and takes it one step.\n\
             The goal is {} away from the start, so the number of moves must be {}.\n\
             The blank is {} from home, so the number of moves must be {}.",
            counted(swaps, "swap"),
            parity(swaps),
            counted(blank_distance, "step"),
            parity(blank_distance),
        ),
        Obstacle::Order { first, second } => format!(
            "In a single line no tile can pass another.\n\
             Tile {first} comes before tile {second} at the start, and after it in the goal."
        ),
    }
}

fn add_boards(report: &mut Report, puzzle: &Puzzle, boards: &[(&str, &[u16])]) {
    if puzzle.width.max(puzzle.height) > MOST_SIDE {
        report
            .paragraph(format!("The {} board is too large to show; --json has it.", size(puzzle)));
        return;
    }
    let digits = (puzzle.start.len() - 1).to_string().len();
    let cell = |&tile: &u16| {
        if tile == 0 { format!("{:>digits$}", ".") } else { format!("{tile:>digits$}") }
    };
    let lines = |&(title, board): &(&str, &[u16])| {
        let row = |row: &[u16]| joined(row.iter().map(cell), " ");
        std::iter::once(title.to_owned()).chain(board.chunks(puzzle.columns()).map(row)).collect()
    };
    let boards: Vec<Vec<String>> = boards.iter().map(lines).collect();
    let pitch = (puzzle.columns() * (digits + 1)).max(6) + 4;
    for band in boards.chunks((LINE_WIDTH / pitch).max(1)) {
        report.abreast(band, pitch);
    }
}

fn add_moves(report: &mut Report, solution: &Solution, title: &str) {
    let shown = solution.tiles.len().min(MOST_MOVES);
    let mut lines: Vec<String> = Vec::new();
    for tile in solution.tiles[..shown].iter().map(u16::to_string) {
        match lines.last_mut() {
            Some(line) if line.len() + tile.len() < LINE_WIDTH => *line += &format!(" {tile}"),
            _ => lines.push(tile),
        }
    }
    report.paragraph(title).block(lines);
    let letters = solution.directions.as_bytes()[..shown].chunks(LINE_WIDTH);
    report.paragraph("The way each goes (up, down, left, right):");
    report.block(letters.map(String::from_utf8_lossy));
    if shown < solution.tiles.len() {
        report.paragraph(format!("Abridged to the first {shown} moves; --json has them all."));
    }
}
