//! What a program can ask and read, beyond the typed constructors.

use std::ops::ControlFlow;
use std::time::Duration;

use munchhausen::{Answer, Ask, Disk, Puzzle, Run, Stop, Table, Verdict, book, solve, solve_each};

#[test]
fn every_puzzle_of_the_book_survives_json() {
    for entry in book::entries() {
        let puzzle = Puzzle::from_words([entry.family, &entry.name], &Run::new()).unwrap();
        let again = Puzzle::from_json(&puzzle.json()).unwrap();
        assert_eq!((again.json(), again.text()), (puzzle.json(), puzzle.text()));
    }
    let invalid = r#"{"format":1,"family":"place","puzzle":{"size":0,"values":[1],"question":{"kind":"best"}}}"#;
    assert!(Puzzle::from_json(invalid).unwrap_err().to_string().contains("at least 1"));
}

#[test]
fn blocks_can_be_asked_each_of_its_questions() {
    let run = Run::new();
    let form = munchhausen::form("blocks").unwrap();
    let value = |question: &munchhausen::Question| {
        let ask =
            Ask::new("blocks", question.name).with("puzzle", "AB./...").with("goal", "..A/...");
        let ask = if question.name == "moves" { ask.with("moves", "B down") } else { ask };
        let answer = solve(&ask.puzzle(&run).unwrap(), &run).unwrap();
        assert!(answer.result().is_object());
        answer.value().to_owned()
    };
    assert_eq!(
        Vec::from_iter(form.questions.iter().map(value)),
        ["1", "1", "30", "1", "1", "2", "2"]
    );
}

#[test]
fn a_question_refuses_what_it_does_not_have() {
    let error = |ask: Ask| ask.puzzle(&Run::new()).unwrap_err();
    assert!(error(Ask::new("blocks", "easiest")).help().unwrap().contains("hardest"));
    assert_eq!(error(Ask::new("blocks", "solve").with("top", 2)).field(), Some("top"));
    assert_eq!(error(Ask::new("chain", "fewest").with("loop", "yes")).field(), Some("loop"));
    assert_eq!(error(Ask::new("chain", "cuts")).field(), Some("cuts"));
}

#[test]
fn breaking_out_of_a_list_stops_the_search() {
    let (run, mut taken) = (Run::new(), Vec::new());
    let puzzle = Puzzle::from_words(["fold", "30", "--all"], &run).unwrap();
    let answer = solve_each(&puzzle, &run, |solution| {
        taken.push(solution.json());
        if taken.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((answer.unwrap().stopped(), taken.len()), (Some(Stop::Cancelled), 3));
    assert!(taken[0].contains("\"solution\""));
    let next = Puzzle::from_words(["fold", "12"], &run).unwrap();
    assert_eq!(solve(&next, &run).unwrap().verdict(), Verdict::Solved);
}

#[test]
fn an_answer_gives_its_puzzle_its_stats_and_why_it_stopped() {
    let run = Run::new().with_time_limit(Duration::ZERO).with_threads(3);
    let puzzle = Puzzle::from_words(["blocks", "dads"], &run).unwrap();
    let answer = Answer::from_json(&solve(&puzzle, &run).unwrap().json()).unwrap();
    assert_eq!((answer.stopped(), &answer.stats()["threads"]), (Some(Stop::Time), &3.into()));
    assert_eq!(Puzzle::from_json(&answer.json()).unwrap().json(), puzzle.json());
    let again = solve(&answer.puzzle(), &Run::new()).unwrap();
    assert_eq!((again.value(), again.stopped()), ("59", None));
}

#[test]
fn files_come_from_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("jugs.txt"), "5 3\n11 7\n").unwrap();
    let run = Run::new().with_files(Disk::in_folder(folder.path())).with_default_memory_limit();
    let table = Table::from_words(["jugs", "--each", "jugs.txt", "--want", "2"], &run).unwrap();
    let row = |(label, puzzle): (String, Puzzle)| {
        format!("{label}: {}", solve(&puzzle, &run).unwrap().value())
    };
    assert_eq!(Vec::from_iter(table.rows().map(Result::unwrap).map(row)), ["5 3: 2", "11 7: 14"]);
}
