//! Dealing puzzles, and printing them.

use std::collections::HashSet;
use std::fs;

use munchhausen::{Run, Sheet};

use crate::common::{baron, baron_in};

const DEALERS: [&str; 9] =
    ["jugs", "tiles", "blocks", "maze", "crypt", "change", "socks", "odds", "coins"];

fn dealt(words: &str) -> Vec<String> {
    let output = baron(&format!("deal {words}"));
    assert_eq!(output.code, 0, "{words}: {}", output.stderr);
    output.stdout.lines().map(String::from).collect()
}

fn value(line: &str) -> String {
    let output = baron(&format!("{line} -q"));
    assert_eq!(output.code, 0, "{line}: {}", output.stderr);
    output.stdout.trim().into()
}

fn values(lines: &[String]) -> Vec<u64> {
    lines.iter().map(|line| value(line).parse().unwrap()).collect()
}

#[test]
fn a_seed_deals_the_same_different_puzzles_on_any_number_of_threads() {
    for family in DEALERS {
        let deal = |more: &str| dealt(&format!("{family} -n 3 --level easy {more}"));
        let lines = deal("--seed 1 --threads 1");
        assert_eq!(lines, deal("--seed 1 --threads 3"));
        assert_ne!(lines, deal("--seed 2"));
        assert_eq!(HashSet::<&String>::from_iter(&lines).len(), 3);
        assert!(lines.iter().all(|line| line.starts_with(family) && !value(line).is_empty()));
    }
}

#[test]
fn levels_and_values_hold_and_the_easiest_come_first() {
    for (words, range) in [
        ("jugs --level easy", 2..=6),
        ("jugs --level hard", 13..=100),
        ("jugs --closed --value 6..8", 6..=8),
        ("tiles --level medium", 9..=16),
        ("change --level hard", 30..=300),
        ("blocks --size 4x4 --value 5..9", 5..=9),
    ] {
        let values = values(&dealt(&format!("{words} -n 5 --seed 3")));
        assert!(
            values.is_sorted() && values.iter().all(|it| range.contains(it)),
            "{words}: {values:?}"
        );
    }
}

#[test]
fn every_car_on_a_card_is_needed() {
    for line in dealt("blocks --rush -n 3 --value 5..12 --seed 1") {
        let board = line.split(' ').find(|word| word.len() >= 36).unwrap().trim_matches('\'');
        let moves: u64 = value(&line).parse().unwrap();
        for car in HashSet::<char>::from_iter(board.chars().filter(|it| ('B'..='Z').contains(it))) {
            let without = line.replace(board, &board.replace(car, "."));
            assert!(value(&without).parse::<u64>().unwrap() < moves, "{line} without {car}");
        }
    }
}

#[test]
fn a_cryptarithm_has_one_solution_and_no_obscenity() {
    for kind in ["", "--product", "--skeleton"] {
        for line in dealt(&format!("crypt -n 2 --level medium --seed 1 {kind}")) {
            assert_eq!(value(&format!("{line} --count")), "1", "{line}");
        }
    }
    let from = |list: &str| {
        baron_in(&std::env::temp_dir(), "deal crypt --list - -n 1 --seed 1", list.as_bytes()).code
    };
    // The one sum of each list is 1 + 99 = 100.
    assert_eq!((from("i\nbb\nill\n"), from("a\nbb\nass\n")), (0, 3));
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    let output = baron("deal jugs 3 2 -n 10 --seed 1");
    assert_eq!(output.code, 3);
    assert!(
        output.stdout.lines().count() < 10 && output.stderr.contains("10"),
        "{}",
        output.stderr
    );
}

#[test]
fn the_sheet_has_the_puzzles_as_text_and_only_the_key_has_answers() {
    let run = Run::new();
    let lines =
        ["crypt SEND+MORE=MONEY", "socks 'red<i>=3' blue=4", "maze '<b>,B,1' --from '<b>' --to B"];
    let sheet = Sheet::new(lines, &run).unwrap().with_title("<script>");
    let (pages, key) = (sheet.html(), sheet.key(&run).unwrap());
    assert!(!pages.contains("9567") && !pages.contains("baron ") && key.contains("9567"));
    for markup in ["<i>", "<b>", "<script>"] {
        assert!(!pages.contains(markup) && !key.contains(markup), "{markup}");
    }
}

#[test]
fn a_sheet_that_fails_writes_nothing_and_replaces_no_input() {
    let folder = tempfile::tempdir().unwrap();
    for (lines, options, code) in [
        ("jugs 5 3 --want 4\njugs five\n", "--html sheet.html --key key.html", 2),
        ("jugs 5 3 --want 4\n", "--html lines.txt --key key.html", 2),
        ("jugs 5 3 --want 4\n", "--html key.html --key key.html", 2),
        ("fold 8x8\n", "--html sheet.html --key key.html --time-limit 50ms", 3),
    ] {
        fs::write(folder.path().join("lines.txt"), lines).unwrap();
        let output = baron_in(folder.path(), &format!("sheet lines.txt {options}"), b"");
        assert_eq!(output.code, code, "{options}: {}", output.stderr);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("lines.txt")).unwrap(), lines);
    }
}
