//! Stating, solving and checking. Each answer is news as soon as it is known, ahead of its check.

use std::cell::RefCell;
use std::time::Duration;

use munchhausen_core::catalog::Catalog;
use munchhausen_core::each::Told;
use munchhausen_core::family::Sink;
use munchhausen_core::layout::Style;
use munchhausen_core::request::Job;
use munchhausen_core::saved::Entry;
use munchhausen_core::{Answer, Error, Puzzle, Run, Verdict};
use serde_json::{Value, json};

use crate::host::{self, tell};
use crate::line::{self, Problem};

/// That of `baron check`.
const CHECK_TIME: Duration = Duration::from_secs(10);
const MOST_LINES: u64 = 5000;

thread_local! {
    /// Kept so that a file can be saved from it without solving again.
    static LAST_ANSWER: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

pub fn read(catalog: &'static Catalog, words: &[String]) -> Result<Value, Problem> {
    let (request, run) = line::request(catalog, words)?;
    let question = |puzzle: Puzzle| {
        let is_playable = puzzle.game(&run).is_some_and(|game| game.is_ok());
        json!({ "text": puzzle.text(), "page": puzzle.html(), "playable": is_playable })
    };
    Ok(json!({ "question": request.into_puzzle().ok().map(question), "seed": run.fresh_seed() }))
}

/// Offers the files that the words ask for.
pub fn save(catalog: &'static Catalog, words: &[String]) -> Result<Value, Problem> {
    let (mut request, run) = line::request(catalog, words)?;
    let (saves, puzzle) = (std::mem::take(&mut request.saves), request.into_puzzle()?);
    let last = LAST_ANSWER
        .with_borrow(Clone::clone)
        .filter(|it| Puzzle::of_answer(it).json() == puzzle.json());
    let answer = last.map_or_else(|| munchhausen_core::puzzle::solve(&puzzle, &run), Ok)?;
    for save in saves {
        let nothing = || Error::new("this answer has nothing to put in such a file");
        host::offer(&save.path, &(save.contents)(&answer).ok_or_else(nothing)?);
    }
    Ok(Value::Null)
}

pub fn solve(catalog: &'static Catalog, words: &[String]) -> Result<Value, Problem> {
    let (request, run) = line::request(catalog, words)?;
    let mut lines = 0;
    let mut print = |text: &str| {
        lines += 1;
        if lines <= MOST_LINES {
            tell(&json!({ "kind": "line", "text": text }));
        }
    };
    let answers = match &request.job {
        Job::One(puzzle) => {
            let answer =
                puzzle.solve_into(&run, &mut Sink::new(&mut |solution| print(solution.value())))?;
            show(&answer);
            LAST_ANSWER.set(Some(answer.clone()));
            vec![answer]
        }
        Job::Table(table) => {
            let done =
                table.print(&mut table.solver(&run), &run, Style::Words, true, &mut print)?;
            let (svg, page) = done.plot.unzip();
            tell(&json!({ "kind": "table", "page": page, "gaveUp": done.gave_up }));
            svg.inspect(|svg| host::offer("answer.svg", svg.as_bytes()));
            offer_json(&done.answers);
            done.answers
        }
        Job::Each(each) => {
            let (mut answers, mut gave_up) = (Vec::new(), false);
            let is_finished = each.solve(&run, Style::Words, &mut |puzzle, told| match told {
                Told::Solution(line) => print(&format!("{puzzle}\t{line}")),
                Told::Answer { answer: Ok(answer), .. } => {
                    print(&format!("{puzzle}\t{}", answer.value()));
                    gave_up |= answer.verdict() == Verdict::GaveUp;
                    answers.push(answer);
                }
                Told::Answer { answer: Err(error), .. } => {
                    print(&format!("{puzzle}\terror: {error}"))
                }
            });
            gave_up |= !is_finished;
            tell(&json!({ "kind": "table", "page": null, "gaveUp": gave_up }));
            offer_json(&answers);
            answers
        }
    };
    if lines > MOST_LINES {
        let text = format!("Abridged: {MOST_LINES} of {lines} lines. The command prints them all.");
        tell(&json!({ "kind": "notice", "text": text }));
    }
    let run = host::run().with_time_limit(CHECK_TIME);
    tell(&json!({ "kind": "checking" }));
    Ok(answers.iter().map(|answer| judged(answer, &run)).collect())
}

/// An answer of another family is given as that family's name, for the page to ask its engine.
pub fn check(
    catalog: &'static Catalog,
    files: &[String],
    inputs: &[String],
    patient: bool,
) -> Result<Value, Problem> {
    let run = inputs.iter().fold(host::run(), Run::with_input);
    let mut answers = Vec::new();
    for name in files {
        for entry in catalog.entries_saved_in(name, &run)? {
            match entry {
                Entry::Answer(answer) => answers.push(Ok(answer)),
                Entry::Foreign(family, _) => answers.push(Err(family)),
                Entry::Refusal(_) => {}
                Entry::Unreadable(error) => return Err(error.into()),
            }
        }
    }
    if let ([Ok(answer)], false) = (&answers[..], patient) {
        show(answer);
    }
    let run = if patient { run } else { run.with_time_limit(CHECK_TIME) };
    tell(&json!({ "kind": "checking" }));
    Ok(answers
        .iter()
        .map(|it| it.as_ref().map_or_else(|family| json!(family), |it| judged(it, &run)))
        .collect())
}

fn show(answer: &Answer) {
    let (text, page) = (answer.text(), answer.html());
    tell(&json!({ "kind": "answer", "verdict": answer.verdict(), "text": text, "page": page }));
    if let Some(svg) = answer.svg() {
        host::offer("answer.svg", svg.as_bytes());
    }
    offer_json(std::slice::from_ref(answer));
    host::offer("answer.html", page.as_bytes());
}

fn offer_json(answers: &[Answer]) {
    if !answers.is_empty() {
        let lines = String::from_iter(answers.iter().map(|answer| answer.json() + "\n"));
        host::offer("answer.json", lines.as_bytes());
    }
}

fn judged(answer: &Answer, run: &Run) -> Value {
    let check = munchhausen_core::check::check(answer, run);
    let mut report = json!(check);
    // What a stopped run knew so far may all be true, and still there is no answer to confirm.
    if check.gave_up() {
        report["standing"] = json!("gave-up");
    }
    report
}
