//! Stating, solving and checking. Each answer is news as soon as it is known, ahead of its check.

use std::time::Duration;

use munchhausen::{CATALOG, Run, Verdict};
use munchhausen_core::Answer;
use munchhausen_core::each::Told;
use munchhausen_core::family::Sink;
use munchhausen_core::layout::Style;
use munchhausen_core::request::{Job, Save};
use serde_json::{Value, json};

use crate::host::{self, tell};
use crate::line::{self, Problem};

/// That of `baron check`.
const CHECK_TIME: Duration = Duration::from_secs(10);
const MOST_LINES: u64 = 5000;

pub fn read(words: Vec<String>) -> Result<Value, Problem> {
    let (request, run) = line::request(words)?;
    let Job::One(puzzle) = request.job else { return Ok(Value::Null) };
    let game = puzzle.game(&run).map(|game| game.is_ok());
    Ok(json!({ "text": puzzle.text(), "page": puzzle.html(), "playable": game }))
}

pub fn solve(words: Vec<String>) -> Result<Value, Problem> {
    let (request, run) = line::request(words)?;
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
            show(&answer, &request.saves);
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
    Ok(judge(&answers, &host::run().with_time_limit(CHECK_TIME)))
}

pub fn check(files: &[String], inputs: &[String], patient: bool) -> Result<Value, Problem> {
    let run = inputs.iter().fold(host::run(), Run::with_input);
    let mut answers = Vec::new();
    for name in files {
        answers.extend(CATALOG.answers_saved_in(name, &run)?);
    }
    if patient {
        return Ok(judge(&answers, &run));
    }
    if let [answer] = &answers[..] {
        show(answer, &[]);
    }
    Ok(judge(&answers, &run.with_time_limit(CHECK_TIME)))
}

fn show(answer: &Answer, saves: &[Save]) {
    let (text, page) = (answer.text(), answer.html());
    tell(&json!({ "kind": "answer", "verdict": answer.verdict(), "text": text, "page": page }));
    if let Some(svg) = answer.svg() {
        host::offer("answer.svg", svg.as_bytes());
    }
    offer_json(std::slice::from_ref(answer));
    host::offer("answer.html", page.as_bytes());
    for save in saves {
        (save.contents)(answer).inspect(|bytes| host::offer(&save.path, bytes));
    }
}

fn offer_json(answers: &[Answer]) {
    if !answers.is_empty() {
        let lines = String::from_iter(answers.iter().map(|answer| answer.json() + "\n"));
        host::offer("answer.json", lines.as_bytes());
    }
}

fn judge(answers: &[Answer], run: &Run) -> Value {
    tell(&json!({ "kind": "checking" }));
    answers.iter().map(|answer| json!(munchhausen_core::check::check(answer, run))).collect()
}
