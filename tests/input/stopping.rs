//! `--time-limit` and `--memory-limit` hold while a large input is read or made.

use serde_json::Value;

use super::limits::capped;
use crate::common::baron_in;

/// Both limits end `line` with an answer that says so, and that the checker reads.
#[track_caller]
fn assert_stops(line: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), text).unwrap();
    for (limit, reason) in [("--time-limit 0s", "time"), ("--memory-limit 2M", "memory")] {
        let output = capped(folder.path(), &format!("{line} {limit} --json"));
        assert_eq!(output.code, 3, "{line} {limit}: {}", output.stderr);
        let answer: Value = serde_json::from_str(&output.stdout).unwrap();
        assert!(answer["stats"]["stopped"].as_str().unwrap().contains(reason), "{line} {limit}");
        let checked = baron_in(folder.path(), "check - -q", output.stdout.as_bytes());
        assert_eq!(checked.stdout, "gave-up\n", "{line} {limit}: {}", checked.stderr);
    }
}

#[test]
fn a_maze_too_large_to_build_within_the_limits() {
    assert_stops("maze 7000x7000 --make", "");
    // 400 million cells, which would not fit under the cap with the solver's tables.
    assert_stops("maze a.txt", &("+-".repeat(20_000) + "+\n" + &"|\n+\n".repeat(20_000)));
    let path: String = (0..50_000).map(|node| format!("{node},{}\n", node + 1)).collect();
    assert_stops("maze a.txt --from 0 --to 1", &path);
}

#[test]
fn a_word_list_too_long_to_read_within_the_limits() {
    let word = |n: u32| (0..4).map(move |at| char::from(b'a' + (n >> (4 * at) & 15) as u8));
    let list: String = (0..1 << 16).flat_map(|n| word(n).chain(['\n'])).collect();
    assert_stops("words --size 4 --count --list a.txt", &list);
    assert_stops("crypt a.txt --make --count", &list);
}

#[test]
fn weighings_too_many_to_read_within_the_limits() {
    for limit in ["--time-limit 0s", "--memory-limit 2M"] {
        let line = format!("coins verify 9 FILE -q {limit}");
        let output = super::with_file("a.txt", "1+2+3<4+5\n".repeat(100_000), &line);
        assert_eq!((output.code, output.stdout.as_str()), (3, "gave-up\n"), "{}", output.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn many_threads_in_a_small_address_space_give_up() {
    let line = r#"ulimit -v 600000 && exec "$0" fold 54 --threads 16 -q --time-limit 20s"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", line, env!("CARGO_BIN_EXE_baron")]).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), &b"gave-up\n"[..]));
}

#[test]
fn arithmetic_and_proofs_of_the_largest_size() {
    assert_stops("odds 1500000 1500000", "");
    let output = capped(std::path::Path::new("."), "coins prove 3e6 --time-limit 0s --json");
    let answer: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!((output.code, answer["result"].get("best")), (3, Some(&Value::Null)));
}

#[test]
fn the_faces_of_a_large_solid_in_long_fractions() {
    let corner = |i: u128| {
        let nudged =
            |whole: u128, axis: u128| format!("{whole}+1/{}", 10_u128.pow(35) + 3 * i + axis);
        format!(" {},{},{}", nudged(i, 0), nudged(i * i, 1), nudged(i * i * i, 2))
    };
    let line = format!(
        "billiards polyhedron{} --time-limit 0s -q",
        String::from_iter((1..=60).map(corner))
    );
    let output = capped(std::path::Path::new("."), &line);
    assert_eq!(output.stdout, "gave-up\n", "{}", output.stderr);
}

#[test]
fn an_answer_too_large_to_read_is_not_checked() {
    let mut answer = crate::common::answer("socks 3 3");
    answer["stats"]["long"] = vec![0; 200_000].into();
    let check = |limit| {
        let line = format!("check FILE -q --memory-limit {limit}");
        let output = super::with_file("a.json", answer.to_string(), &line);
        (output.code, output.stdout)
    };
    assert_eq!(check("2M"), (3, "not-checked\n".into()));
    assert_eq!(check("20M"), (0, "confirmed\n".into()));
}

#[test]
fn a_maze_that_was_not_read_in_time_is_still_stated_and_solved() {
    let run = munchhausen::Run::new();
    let hurried = run.clone().with_time_limit(std::time::Duration::ZERO).with_seed(1);
    let words = ["maze", "1500x1500", "--make"];
    let puzzle = munchhausen::Puzzle::from_words(words, &hurried).unwrap();
    let saved = munchhausen::solve(&puzzle, &run).unwrap().json();
    let answer = munchhausen::Answer::from_json(&saved).unwrap();
    let steps = munchhausen::maze::route(&answer).unwrap().len() - 1;
    assert_eq!(steps.to_string(), answer.value());
}
