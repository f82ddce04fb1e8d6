//! `--explain`: the digits found as a pupil would, a column at a time.

mod clues;
mod deduce;
mod plan;
mod tell;

use munchhausen_core::Run;
use munchhausen_core::family::{Case, Explained, Explanation, Unexplained};
use munchhausen_core::report::Report;
use munchhausen_core::text::listed;

use super::statement::places;
use super::{Crypt, Rules, Solution, Statement, Subject, show};
use clues::Clues;
use deduce::Knowledge;
use plan::{Failure, Move, Planner};
use tell::Teller;

pub const MOST_GUESSES: u64 = 60;
const MOST_PLACES: usize = 120;
/// The carries have `c`, and an `l` or an `o` would read as a digit.
const NAMES_OF_DOTS: &str = "abdefghijkmnpqrstuvwxyzαβγδεζηθλμξπρστφχψω";

/// The number of guesses that a solution takes, and their depth. `None` if they are over `most`.
pub fn guesses(
    statement: &Statement,
    rules: &Rules,
    digits: &[u8],
    most: u64,
    run: &Run,
) -> Option<(u64, u64)> {
    let clues = Clues::new(rules, statement, vec![String::new(); rules.unknowns.len()]);
    Some(plan::guesses(&moves(&clues, Some(&clues.with_carries(digits)), most, run).ok()?))
}

fn moves(
    clues: &Clues,
    solution: Option<&[u8]>,
    guesses_left: u64,
    run: &Run,
) -> Result<Vec<Move>, Failure> {
    Planner { clues, guesses_left, run }.plan(Knowledge::at_first(clues), solution)
}

pub fn explain(case: &Case<Crypt>, run: &Run) -> Explained {
    let Subject::Solve(statement) = &case.puzzle.subject else { return Err(Unexplained::Needless) };
    let rules =
        Rules::new(statement, &case.puzzle.options).ok().filter(|rules| rules.obstacle.is_none());
    let (rules, because) =
        (&rules.ok_or(Unexplained::Needless)?, |reason: &str| Unexplained::Because(reason.into()));
    let (named, names) = with_names(statement, rules).ok_or_else(|| because("it is too long"))?;
    let clues = &Clues::new(rules, statement, names);
    let solution =
        case.outcome.solution().and_then(|it| it.digits(rules)).map(|it| clues.with_carries(&it));
    let moves =
        moves(clues, solution.as_deref(), MOST_GUESSES, run).map_err(|failure| match failure {
            Failure::Stop(stop) => stop.into(),
            Failure::TooManyGuesses => because(&format!("it takes over {MOST_GUESSES} guesses")),
            Failure::Solvable => because("its numbers are too large to reason with"),
        })?;
    let (known, mut teller) = (Knowledge::at_first(clues), Teller { clues, steps: Vec::new() });
    let end = teller.tell(
        known.clone(),
        &plan::pruned(&known, moves.clone(), clues),
        "",
        solution.as_deref(),
    );
    end.filter(|end| end.is_absurd == solution.is_none())
        .ok_or_else(|| because("a step failed its verification"))?;

    let usual = show::answer(&case.puzzle, &case.outcome).into_text();
    let headline = usual.lines().next().unwrap_or_default();
    let (mut report, opening) = (Report::new(headline), opening(clues, named != *statement));
    show::set_out(&mut report, &named, None);
    report.paragraph(&opening).gap();
    teller.steps.iter().for_each(|(sentence, _)| _ = report.line(sentence));
    report.paragraph(match plan::guesses(&moves) {
        (0, _) => "No guess was needed.".into(),
        (1, _) => "That took one guess.".into(),
        (count, depth) => format!("That took {count} guesses, at most {depth} at a time."),
    });
    if let Some(solution) = case.outcome.solution() {
        show::set_out(&mut report, &solution.fill(statement), None);
    }
    teller.steps.insert(0, (opening, Solution::default()));
    Ok(Explanation { report, scene: Some(show::steps(headline, &named, &teller.steps)) })
}

/// The statement with a small letter for each dot, and the name of each unknown.
fn with_names(statement: &Statement, rules: &Rules) -> Option<(Statement, Vec<String>)> {
    let (mut for_unknowns, mut for_places) = (NAMES_OF_DOTS.chars(), NAMES_OF_DOTS.chars());
    let names = rules
        .unknowns
        .iter()
        .map(|it| it.letter.clone().or_else(|| for_unknowns.next().map(String::from)));
    let names = names.collect::<Option<_>>()?;
    let named = statement.rewritten(|word| {
        word.chars()
            .map(|sign| if sign == '.' { for_places.next().unwrap_or(sign) } else { sign })
            .collect()
    });
    (statement.words().into_iter().flat_map(places).count() <= MOST_PLACES)
        .then_some((named, names))
}

fn opening(clues: &Clues, has_dots: bool) -> String {
    let starts = (0..clues.rules.unknowns.len()).filter(|&it| !clues.options[it].contains(0));
    let starts = Vec::from_iter(starts.map(|it| &clues.names[it]));
    let sentences = [
        has_dots.then(|| "Give each hidden digit a small letter; these need not differ.".into()),
        (clues.carries() > 0).then(|| "Call the carries c1, c2 and so on, from the right.".into()),
        (clues.rules.base != 10).then(|| "Below, digits and sums are written in base ten.".into()),
        (!starts.is_empty()).then(|| format!("{} cannot be 0.", listed(starts))),
    ];
    Vec::<String>::from_iter(sentences.into_iter().flatten()).join(" ")
}
