//! A puzzle or an answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed, padded};
use unicode_width::UnicodeWidthStr;

use super::given::Given;
use super::layout::Shape;
use super::lexicon::{BLANK, letters_of};
use super::list::{Narrowing, skipping};
use super::{Finding, Puzzle, Question, Words};

/// Words and pictures show no more layers than this.
pub(super) const MOST_LAYERS_SHOWN: usize = 64;
const MOST_WORDS_NAMED: usize = 12;
const PAGE_WIDTH: usize = 78;

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let shape = puzzle.shape;
    let mut report = Report::new(task(puzzle));
    grid(&mut report, shape, &rows_as_given(puzzle));
    report.paragraph(match (shape.double, shape.dimensions) {
        (true, _) => "Every row and every column must be a word.",
        (false, 2) => "Every row must be a word, and the columns must read the same as the rows.",
        (false, _) => {
            "Every row must be a word, and every direction must read the same as the rows."
        }
    });
    report.aside(source(puzzle, 0));
    report
}

/// What is asked, in a sentence.
pub(super) fn task(puzzle: &Puzzle) -> String {
    let (shape, condition) = (puzzle.shape, condition(puzzle));
    match puzzle.question {
        Question::One => format!("Complete this {shape}{condition}."),
        Question::Count => format!("Count the ways to complete this {shape}{condition}."),
        Question::All => format!("Find every way to complete this {shape}{condition}."),
    }
}

/// The given rows, and in the others the letters that those force.
pub(super) fn rows_as_given(puzzle: &Puzzle) -> Vec<String> {
    let given = Given::new(puzzle);
    let mut rows = given.rows();
    if given.contradiction().is_some() {
        for (written, layer) in puzzle.given.iter().zip(rows.chunks_mut(puzzle.shape.height())) {
            layer[..written.len()].clone_from_slice(written);
        }
    }
    rows
}

fn condition(puzzle: &Puzzle) -> &'static str {
    if puzzle.distinct { " with distinct words" } else { "" }
}

/// What was found, in a sentence.
pub(super) fn headline(case: &Case<Words>) -> String {
    let puzzle = &*case.puzzle;
    let (shape, condition) = (puzzle.shape, condition(puzzle));
    let from_nothing =
        puzzle.given.iter().flatten().all(|row| letters_of(row).all(|letter| letter == BLANK));
    let start = if from_nothing { "" } else { " from this start" };
    let one = shape.with_article() + condition;
    let grids =
        |count| format!("{} of {}{condition}{start}", counted(count, shape.kind()), shape.size());
    match &case.outcome.finding {
        Finding::Grid { .. } if Given::new(puzzle).is_complete() => format!("This is {one}."),
        Finding::Grid { .. } => format!("Here is {one}."),
        Finding::Impossible if Given::new(puzzle).is_complete() => {
            format!("Impossible: this is not {one}.")
        }
        Finding::Impossible => format!("Impossible: the list makes no {shape}{condition}{start}."),
        Finding::Count { count } => format!("The list makes exactly {}.", grids(count)),
        Finding::GaveUp { at_least } if *at_least > Big::default() => {
            format!("The list makes at least {}.", grids(at_least))
        }
        Finding::GaveUp { .. } => format!("It is not known whether the list makes {one}{start}."),
    }
}

pub(super) fn answer(case: &Case<Words>) -> Report {
    let puzzle = &*case.puzzle;
    let mut report = Report::new(headline(case));
    match &case.outcome.finding {
        Finding::Grid { rows } => {
            grid(&mut report, puzzle.shape, rows);
            name_words(&mut report, puzzle.shape, rows);
        }
        finding => {
            if !puzzle.given.is_empty() {
                grid(&mut report, puzzle.shape, &rows_as_given(puzzle));
            }
            if !matches!(finding, Finding::GaveUp { .. }) {
                explain(&mut report, case);
            }
        }
    }
    report.paragraph(source(puzzle, case.outcome.skipped));
    report
}

/// Why there are no more grids than the answer says.
fn explain(report: &mut Report, case: &Case<Words>) {
    let (patterns, words): (Vec<_>, Vec<_>) =
        case.proof.unlisted.iter().partition(|pattern| pattern.contains(BLANK));
    let mut reasons = Vec::new();
    if let Some(first) = words.first() {
        let verb = if words.len() == 1 { "is" } else { "are" };
        reasons.push(format!(
            "{} {verb} not in the list. To allow a word, add it as in --also {first}.",
            some_of(&words)
        ));
    }
    if let Some(pattern) = patterns.first() {
        reasons.push(if letters_of(pattern).all(|letter| letter == BLANK) {
            format!("The list has no word of {}.", counted(pattern.len(), "letter"))
        } else {
            format!("No word in the list fits `{pattern}`.")
        });
    }
    reasons.extend(
        Given::new(&case.puzzle)
            .contradiction()
            .map(|reason| format!("The rows disagree: {reason}.")),
    );
    if reasons.is_empty() {
        let shape = case.puzzle.shape;
        let transposes = shape.double
            && shape.width == shape.height
            && matches!(case.outcome.finding, Finding::Count { .. });
        reasons.push(format!(
            "The search was exhaustive.{}",
            if transposes { " A grid and its transpose count as two, if they differ." } else { "" }
        ));
    }
    if case.puzzle.narrowing.inoffensive && words.is_empty() {
        reasons.push("Obscenities and slurs were left out. --all and --count take them in.".into());
    }
    report.paragraph(reasons.join("\n"));
}

fn some_of(words: &[impl ToString]) -> String {
    let named = words.iter().take(MOST_WORDS_NAMED).map(ToString::to_string);
    let rest = words.len().checked_sub(MOST_WORDS_NAMED).filter(|&rest| rest > 0);
    listed(named.chain(rest.map(|rest| format!("{rest} more"))))
}

fn source(puzzle: &Puzzle, skipped: u64) -> String {
    let also = if puzzle.also.is_empty() {
        String::new()
    } else {
        format!(", and also {}", some_of(&puzzle.also))
    };
    let skipped = if skipped == 0 { String::new() } else { format!(" ({})", skipping(skipped)) };
    let Narrowing { common, no_names, without, .. } = &puzzle.narrowing;
    let left_out = [
        common.then(|| "rare words".into()),
        no_names.then(|| "names".into()),
        (!without.is_empty()).then(|| some_of(without)),
    ];
    let less = match listed(left_out.into_iter().flatten()) {
        nothing if nothing.is_empty() => nothing,
        words => format!(", less {words}"),
    };
    format!("Word list: {}{skipped}{less}{also}.", puzzle.list.name())
}

fn name_words(report: &mut Report, shape: Shape, rows: &[String]) {
    if shape.double {
        let column = |x| rows.iter().filter_map(|row| letters_of(row).nth(x)).collect::<String>();
        let columns: Vec<_> = (0..shape.width()).map(column).collect();
        report
            .paragraph(format!("Across: {}", rows.join(" ")))
            .line(format!("Down:   {}", columns.join(" ")));
    } else if shape.layers() == 1 {
        report.paragraph(format!("Across and down: {}", rows.join(" ")));
    }
}

/// A layer's number or, in a hypercube, its two numbers.
pub(super) fn layer_name(shape: Shape, layer: usize) -> String {
    match shape.dimensions {
        3 => format!("layer {}", layer + 1),
        _ => format!("layer {},{}", layer / shape.height() + 1, layer % shape.height() + 1),
    }
}

/// The layers side by side, as many as fit the page; a hypercube starts each cube on a new line.
fn grid(report: &mut Report, shape: Shape, rows: &[String]) {
    let cell = rows.iter().flat_map(|row| letters_of(row)).map(str::width).max().unwrap_or(1) + 1;
    let layers: Vec<Vec<String>> =
        (rows.chunks(shape.height()).take(MOST_LAYERS_SHOWN).enumerate())
            .map(|(index, layer)| {
                let name = (shape.layers() > 1).then(|| layer_name(shape, index));
                let spaced =
                    |row: &String| letters_of(row).map(|letter| padded(letter, cell)).collect();
                name.into_iter().chain(layer.iter().map(spaced)).collect()
            })
            .collect();
    let width = layers.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 3;
    for band in
        layers.chunks(shape.height()).flat_map(|cube| cube.chunks((PAGE_WIDTH / width).max(1)))
    {
        report.abreast(band, width);
    }
    if let Some(note) = abridgement(shape) {
        report.paragraph(note);
    }
}

pub(super) fn abridgement(shape: Shape) -> Option<String> {
    (shape.layers() > MOST_LAYERS_SHOWN).then(|| {
        format!("Only the first {MOST_LAYERS_SHOWN} of the {} layers are shown.", shape.layers())
    })
}
