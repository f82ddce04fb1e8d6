//! A puzzle and its answer in words.

mod draw;
mod grid;

use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use self::grid::Grid;
use super::rules::figure;
use super::statement::places;
use super::{List, Options, Outcome, Puzzle, Question, Rules, Solution, Statement, Subject};
pub use draw::{picture, steps};

/// A puzzle of more places than this is abridged, in words and in pictures.
const MAX_SHOWN_PLACES: usize = 2_000;
/// What is left of its line.
const ABRIDGED_CHARACTERS: usize = 60;
const TERMINAL_COLUMNS: usize = 78;

pub fn question(puzzle: &Puzzle) -> Report {
    let mut report = match &puzzle.subject {
        Subject::Solve(statement) => {
            let mut report = Report::new(match puzzle.question {
                Question::One => "Find the digits that make this right.",
                Question::Count => "In how many ways can the digits be filled in?",
                Question::All => "Find every way to fill in the digits.",
            });
            set_out(&mut report, statement, None);
            report.paragraph(conventions(statement, &puzzle.options));
            report
        }
        Subject::Make { list, terms } => {
            let mut report = Report::new(format!(
                "Which sums of {terms} words from the list, equal to another, have exactly one solution?"
            ));
            match list {
                List::Words(words) => report.block(words.chunks(8).map(|row| row.join(" "))),
                List::File(file) => report.paragraph(format!("The list is {}.", file.name)),
            };
            report
        }
    };
    for condition in conditions(&puzzle.options) {
        report.line(condition);
    }
    report
}

fn conventions(statement: &Statement, options: &Options) -> String {
    let marks = || statement.words().into_iter().flat_map(places);
    let has_letters = marks().any(|place| place.starts_with(char::is_alphabetic));
    let dots = match (has_letters, options.dots_differ) {
        (true, true) => "A dot or a blank is any digit that no letter has.",
        _ => "A dot or a blank is any digit.",
    };
    let sentences = [
        (
            has_letters,
            "Each letter stands for one digit, and different letters for different digits.",
        ),
        (marks().any(|place| place == "."), dots),
        (!options.leading_zero, "No number starts with 0."),
    ];
    sentences
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|&(_, sentence)| sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A sentence for each option that is in force.
fn conditions(options: &Options) -> Vec<String> {
    let given =
        options.given.iter().map(|(letter, &digit)| format!("{letter} = {}", figure(digit)));
    let sentences = [
        (options.base != 10).then(|| format!("The base is {}.", options.base)),
        options.leading_zero.then(|| "A number may start with 0.".into()),
        options
            .only
            .as_ref()
            .map(|only| format!("The unknown digits are among {}.", listed(only.chars()))),
        options
            .stock
            .as_ref()
            .map(|stock| format!("The digits written are exactly {stock}, in some order.")),
        (!options.given.is_empty()).then(|| format!("It is given that {}.", listed(given))),
    ];
    sentences.into_iter().flatten().collect()
}

pub fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let statement = match &puzzle.subject {
        Subject::Solve(statement) => statement,
        Subject::Make { terms, .. } => return made(*terms, outcome),
    };
    let value = |solution: &Solution| abridged(&solution.fill(statement));
    let in_base = if puzzle.options.base == 10 {
        String::new()
    } else {
        format!(" in base {}", puzzle.options.base)
    };
    let mut report = Report::new(match outcome {
        Outcome::Unique { solution } => {
            format!("The solution is unique{in_base}: {}", value(solution))
        }
        Outcome::Several { solution, .. } => {
            format!("The solution is not unique{in_base}. One is {}", value(solution))
        }
        Outcome::Counted { count, solution: Some(solution) } if count.0.is_one() => {
            format!("There is 1 solution{in_base}, so it is unique: {}", value(solution))
        }
        Outcome::Counted { count, solution: Some(solution) } => {
            format!(
                "There are {count} solutions{in_base}, so it is not unique. One is {}",
                value(solution)
            )
        }
        Outcome::Unfinished { at_least, solution: Some(solution) } if at_least.0.is_one() => {
            format!("It is not known whether this solution{in_base} is unique: {}", value(solution))
        }
        Outcome::Unfinished { at_least, solution: Some(solution) } => {
            format!("There are at least {at_least} solutions{in_base}. One is {}", value(solution))
        }
        Outcome::Unfinished { .. } => {
            format!("No solution{in_base} was found, but there may be one.")
        }
        _ => match Rules::new(statement, &puzzle.options).ok().and_then(|rules| rules.obstacle) {
            Some(obstacle) => format!("Impossible{in_base}: {obstacle}."),
            None => format!("Impossible{in_base}: the search ruled out every choice of digits."),
        },
    });
    set_out(&mut report, statement, outcome.solution());
    if let Some(solution) = outcome.solution().filter(|solution| !solution.letters.is_empty()) {
        let key: Vec<String> = solution
            .letters
            .iter()
            .map(|(letter, &digit)| format!("{letter}={}", figure(digit)))
            .collect();
        report.sum_up(key.join(" ")).block(key.chunks(12).map(|row| row.join("  ")));
    }
    if let Outcome::Several { another, .. } = outcome {
        report.paragraph(format!("Another is {}", value(another)));
        report.line("--count says how many there are, and --all lists them.");
    }
    report
}

fn made(terms: u32, outcome: &Outcome) -> Report {
    let (count, finished) = match outcome {
        Outcome::Made { count, finished, .. } => (count, *finished),
        _ => (&Big::default(), false),
    };
    let sums = format!("{} of {terms} words with exactly one solution", counted(count, "sum"));
    Report::new(if finished {
        format!("The list has {sums}.")
    } else {
        format!("Found {sums}; there may be more.")
    })
}

fn is_too_long(statement: &Statement) -> bool {
    statement.words().into_iter().flat_map(places).count() > MAX_SHOWN_PLACES
}

fn abridged(statement: &Statement) -> String {
    match is_too_long(statement) {
        true => statement.line().chars().take(ABRIDGED_CHARACTERS).chain(['…']).collect(),
        false => statement.line(),
    }
}

/// The puzzle, and beside or below it the same filled in.
pub fn set_out(report: &mut Report, statement: &Statement, solution: Option<&Solution>) {
    if is_too_long(statement) {
        report.block([abridged(statement)]);
        report.gap().aside(format!(
            "This is abridged, since it has over {MAX_SHOWN_PLACES} places; --json has all of it."
        ));
        return;
    }
    let grid = Grid::new(statement);
    let cell_width = grid.cell_width();
    let pitch = cell_width
        + usize::from(grid.is_layout && grid.columns * (cell_width + 1) <= TERMINAL_COLUMNS);
    let puzzle = grid.text(pitch, cell_width);
    match solution.map(|solution| Grid::new(&solution.fill(statement)).text(pitch, cell_width)) {
        Some(filled) if 2 * grid.columns * pitch + 5 <= TERMINAL_COLUMNS => report
            .block(puzzle.iter().zip(filled).map(|(left, right)| format!("{left}     {right}"))),
        Some(filled) => report.block(puzzle).block(filled),
        None => report.block(puzzle),
    };
}
