//! What the command does for every family, tried on `coins`.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{answer, baron, baron_fed, baron_in, refusal, standing};

#[test]
fn exit_codes_follow_the_verdict() {
    for (line, code, value) in [
        ("coins prove 6", 0, "2\n"),
        ("coins prove 7 --weighings 2", 1, "impossible\n"),
        ("coins prove six", 2, ""),
        ("coins prove 500 --time-limit 0s", 3, "gave-up\n"),
    ] {
        let output = baron(&format!("{line} -q"));
        assert_eq!((output.code, output.stdout.as_str()), (code, value), "{line}");
        assert_eq!(output.stderr.is_empty(), code != 2, "{line}");
    }
}

#[test]
fn only_the_stats_depend_on_the_threads() {
    let without_stats = |line: &str| {
        let mut answer = answer(line);
        answer.as_object_mut().unwrap().remove("stats");
        answer
    };
    for coins in [24, 58, 520] {
        let on = |threads: u32| without_stats(&format!("coins prove {coins} --threads {threads}"));
        assert_eq!(on(1), on(4));
    }
    assert_ne!(
        without_stats("coins prove 100 --seed 1"),
        without_stats("coins prove 100 --seed 2")
    );
}

#[test]
fn the_checker_holds_the_headline_to_the_result() {
    let forged = |field: &str, value: Value| {
        let mut answer = answer("coins prove 80");
        answer[field] = value;
        standing(&answer)
    };
    assert_eq!(forged("value", json!("4")), "refuted");
    assert_eq!(forged("verdict", json!("impossible")), "refuted");
    assert_eq!(forged("claims", json!(["valid"])), "refuted");
    assert_eq!(forged("claims", json!(["valid", "bounds", "optimal"])), "refuted");
    assert_eq!(forged("claims", json!(["valid", "bounds", "pretty"])), "not-checked");
    assert_eq!(forged("a_later_field", json!(1)), "confirmed");
    assert_eq!(forged("format", json!(2)), "bad-input");
    assert_eq!(forged("family", json!("dice")), "bad-input");
}

#[test]
fn a_check_that_runs_out_of_time_says_so() {
    let saved = answer("coins prove 24").to_string();
    let output = baron_fed("check - -q --time-limit 0s", saved.as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (3, "not-checked\n"));
}

#[test]
fn what_is_not_an_answer_is_bad_input() {
    let saved = answer("coins prove 6").to_string();
    for text in ["", "[1]", "{}", "hello", &saved[..saved.len() / 2], &"[".repeat(100_000)] {
        let output = baron_fed("check -", text.as_bytes());
        assert!(output.code == 2 && output.stderr.contains("answer"), "{output:?}");
    }
}

#[test]
fn a_list_in_json_ends_with_an_answer_that_can_be_checked() {
    let listed = baron("coins prove 5 --all --json").stdout;
    assert!(listed.lines().count() > 1);
    assert_eq!(baron_fed("check - -q", listed.as_bytes()).stdout, "confirmed\n");
}

#[test]
fn the_schema_names_each_type_after_its_family() {
    let schema: Value = serde_json::from_str(&baron("schema").stdout).unwrap();
    let families: Vec<&str> = munchhausen::families().collect();
    assert_eq!(schema["oneOf"].as_array().unwrap().len(), families.len());
    for name in schema["$defs"].as_object().unwrap().keys() {
        let is_shared = ["BigInteger", "RealNumber", "StoredFile"].contains(&name.as_str());
        let has_family = families.iter().any(|family| name.to_lowercase().starts_with(family));
        assert!(is_shared || has_family, "{name}");
    }
}

#[test]
fn options_override_a_book_entry() {
    assert_eq!(baron("coins all-russian-2000 -q").stdout, "1\n");
    assert_eq!(baron("coins all-russian-2000 --method chain -q").stdout, "7\n");
    assert_eq!(baron("coins bounds all-russian-2000 -q").stdout, "3\n");
    assert!(refusal("coins moscow-1919").contains("moscow-1991"));
}

#[test]
fn a_question_gives_nothing_away() {
    let words = baron("coins moscow-1991 --question").stdout;
    assert!(words.contains("Tokarev") && !words.contains('='), "{words}");
}

#[test]
fn files_are_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| baron_in(folder.path(), line, b"");
    assert_eq!(run("coins prove 6 --svg a.svg --html a.html").code, 0);
    let picture = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(picture.trim_end().ends_with("</svg>"));

    assert_eq!(run("coins prove 0 --svg a.svg").code, 2);
    let refused = run("coins prove 7 --svg a.svg --html nowhere/b.html");
    assert!(refused.code == 2 && refused.stdout.is_empty() && refused.stderr.contains("nowhere"));
    assert_eq!(std::fs::read_to_string(folder.path().join("a.svg")).unwrap(), picture);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

fn started(words: &[&str]) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baron"));
    command.args(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = started(&["coins", "prove", "12", "--all"]);
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_up_cleanly() {
    let mut child = started(&["coins", "prove", "80", "--weighings", "4", "-q"]);
    // The notice that this search is hopeless shows that it has begun.
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), &b"gave-up\n"[..]));
}
