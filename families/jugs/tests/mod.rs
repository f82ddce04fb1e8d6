//! `baron jugs`, as a user runs it, and its solvers against the checker's plain search.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(crate::FAMILY);

fn assert_values(cases: &[(&str, &str)]) {
    for (line, value) in cases {
        assert_eq!(checked_value(&format!("jugs {line}")), *value, "{line}");
    }
}

#[test]
fn two_open_jugs() {
    assert_values(&[
        ("11 7 --want 2", "14"),
        ("11 7 --want 2 --first 11", "18"),
        ("11 7 --want 2 --first 7", "14"),
        ("11 7 --want 7 --first 11", "2"),
        ("11 7 --want 11 --first 7", "4"),
        ("1e18 7 --want 7 --first 1e18", "2"),
        ("11 7 --want 11,7 --first 7", "2"),
        ("5 3 --want 4", "6"),
        ("5 3 --want 0 --first 5", "0"),
        ("5 5 --want equal", "2"),
        ("5 3 --start 2,2 --want 4", "1"),
        ("1000003 999983 --want 1", "1399988"),
        ("1000000007 998244353 --want 123456789", "1835780744"),
        ("10^18 999999999999999999 --want 1", "2"),
        ("10^18 1 --want 500000000000000000", "1000000000000000000"),
    ]);
}

#[test]
fn more_vessels() {
    assert_values(&[
        ("7 --want 7", "1"),
        ("6 10 15 --want 13", "6"),
        ("101 211 307 --want 150", "30"),
        ("tartaglia", "7"),
        ("24 13 11 5 --closed --want 8,8,8,0", "6"),
        ("loyd", "9"),
        ("5 3 --no-drain --want 2", "2"),
        ("6e17 10e17 8e17 --want 2e17", "2"),
        ("1e18 1e18 1e18 1e18 1e18 3e17 --want 4e17", "4"),
    ]);
}

#[test]
fn every_no_has_its_reason() {
    for (line, reason) in [
        ("5 3 --want 9", "too-large"),
        ("5 3 --start 1,1 --no-tap --want 3", "too-little"),
        ("8 5 3 --closed --want 4,0,0", "too-much"),
        ("6 4 --want 3", "divisor"),
        ("1e18 7 --want 2,2", "none-full-or-empty"),
        ("1e18 5e17 --start 1,2 --want 4", "remainder"),
        ("12 9 7 --closed --want 6", "closed-set"),
    ] {
        let mut saved = answer(&format!("jugs {line}"));
        assert_eq!(saved["proof"]["reason"]["kind"], reason, "{line}");
        assert_eq!(standing(&saved), "confirmed", "{line}");
        assert_eq!(baron(&format!("jugs {line}")).code, 1);
        saved["puzzle"] = answer("jugs 5 3 --want 4")["puzzle"].clone();
        assert_eq!(standing(&saved), "refuted", "{line}");
    }
}

#[test]
fn the_words_give_both_ways_the_rule_and_what_was_drained() {
    assert!(baron("jugs gardner").stdout.contains("filling 11 first, takes 18 steps"));
    assert!(baron("jugs loyd").stdout.contains("Drained in all: 1."));
    let long = baron("jugs 1000003 999983 --want 1").stdout;
    assert!(long.contains("The rule: pour") && long.lines().count() < 70);
}

#[test]
fn lists_what_is_within_reach() {
    let reached = answer("jugs 12 9 7 --closed --reach");
    let amounts = reached["result"]["amounts"].as_array().unwrap().iter();
    let amounts: Vec<&str> = amounts.map(|measure| measure["amount"].as_str().unwrap()).collect();
    assert_eq!(amounts.join(" "), "1 2 3 4 5 7 8 9 10 11 12");
    assert_eq!(baron("jugs 5 3 --reach --all -q").stdout, "1 4\n2 2\n3 1\n4 6\n5 1\n");
    assert_values(&[("6e17 4e17 --start 1,0 --reach", "6")]);
}

#[test]
fn counts_and_lists_the_shortest_routes() {
    assert_eq!(baron("jugs 5 3 --want 5,3 --all -q").stdout, "fill 5, fill 3\nfill 3, fill 5\n");
    assert_values(&[("2 3 5 --want 2,3,5 --count", "6"), ("6 4 --want 3 --count", "0")]);
    assert_eq!(baron("jugs 2 3 5 --want 2,3,5 --all -q").stdout.lines().count(), 6);
}

#[test]
fn a_limit_leaves_a_bound_that_can_be_checked() {
    for question in ["--want 5000", "--reach"] {
        let stopped = answer(&format!("jugs 10007 20011 30011 {question} --memory-limit 300K"));
        assert_eq!(
            (&stopped["value"], standing(&stopped).as_str()),
            (&json!("gave-up"), "gave-up")
        );
    }
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("8 5 3 --closed --want 4,4", "2 amounts for 3 vessels"),
        ("5 0 --want 1", "more than 0"),
        ("5 -3 --want 1", "negative"),
        ("2e18 3 --want 1", "10^18"),
        ("1,500 7 --want 1", "one capacity or several"),
        ("2000 7 --want 1,000", "a thousand"),
        ("5 3 --start 6,0 --want 1", "holds 5"),
        ("5 3 --want 1 --first 4", "none holds 4"),
        ("8 5 3 --want 1 --first 5", "two jugs"),
        ("5 3", "--want"),
    ] {
        assert!(refusal(&format!("jugs {line}")).contains(cause), "{line}");
    }
}

#[test]
fn forgeries_are_refuted() {
    let forged = |line: &str, changes: &[(&str, Value)]| {
        let mut saved = answer(line);
        for (place, value) in changes {
            *saved.pointer_mut(place).unwrap() = value.clone();
        }
        standing(&saved)
    };
    let long = "jugs 1000003 999983 --want 1";
    assert_eq!(forged(long, &[("/result/route/rule/rounds", json!("5"))]), "refuted");
    assert_eq!(forged(long, &[("/result/route/rule/from", json!(7))]), "refuted");
    assert_eq!(forged(long, &[("/result/ways/1/drained", json!("1"))]), "refuted");
    assert_eq!(forged("jugs loyd", &[("/result/route/first/0/to", json!(0))]), "refuted");
    assert_eq!(forged("jugs 5 3 --reach", &[("/result/amounts/3/steps", json!("5"))]), "refuted");
    // The longer way round is a valid route, but not a shortest.
    for (pair, first) in [("11 7 --want 2", 11), ("1000003 999983 --want 1", 1000003)] {
        let fewest = answer(&format!("jugs {pair}"));
        let as_fewest =
            [("/puzzle", fewest["puzzle"].clone()), ("/claims", fewest["claims"].clone())];
        assert_eq!(forged(&format!("jugs {pair} --first {first}"), &as_fewest), "refuted");
    }
}

#[test]
fn only_a_table_of_three_dimensions_turns() {
    let run = Run::new();
    for (line, turns) in [
        ("jugs gardner", false),
        ("jugs tartaglia", false),
        ("jugs 6 10 15 --want 13", true),
        ("jugs 24 13 11 5 --closed --want 8", true),
    ] {
        let puzzle = puzzle_of(line.split(' '), &run).unwrap();
        assert_eq!(solve(&puzzle, &run).unwrap().html().contains("data-solid"), turns, "{line}");
    }
}

fn commas(amounts: impl Iterator<Item = u64>) -> String {
    amounts.map(|amount| amount.to_string()).collect::<Vec<_>>().join(",")
}

/// `vessels` are capacities, each with a seed for its start and one for its goal.
fn assert_confirmed(vessels: &[(u64, u64, u64)], flags: &str, starts_empty: bool) {
    let capacities = commas(vessels.iter().map(|vessel| vessel.0));
    let start = commas(vessels.iter().map(|v| if starts_empty { 0 } else { v.1 % (v.0 + 1) }));
    let goal = |(index, v): (usize, &(u64, u64, u64))| {
        if index == v.2 as usize % 2 { v.0 * (v.1 % 2) } else { v.2 % (v.0 + 1) }
    };
    let (list, amount) =
        (commas(vessels.iter().enumerate().map(goal)), vessels[0].2 % (vessels[0].0 + 2));
    let mut questions =
        vec![format!("--want {list}"), format!("--want {amount}"), "--want equal".into()];
    questions.extend(questions.clone().into_iter().map(|question| question + " --count"));
    questions.extend((vessels[0].0 < 1000).then(|| "--reach".into()));
    let run = Run::new().with_threads(1);
    for question in questions {
        let line = format!("jugs {capacities} --start {start} {flags} {question}");
        let answer = solve(&puzzle_of(line.split_whitespace(), &run).unwrap(), &run).unwrap();
        let report = check(&answer, &run);
        assert_eq!(report.standing(), Standing::Confirmed, "{line}: {}", report.text());
        assert!(!answer.svg().unwrap().contains("NaN") && !answer.text().is_empty(), "{line}");
    }
}

fn vessel(capacity: impl Strategy<Value = u64>) -> impl Strategy<Value = (u64, u64, u64)> {
    (capacity, any::<u64>(), any::<u64>())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_arithmetic_agrees_with_a_plain_search(
        pair in prop::collection::vec(vessel(prop_oneof![1..13_u64, 1..900_u64]), 2),
        starts_empty: bool,
    ) {
        assert_confirmed(&pair, "", starts_empty);
    }

    #[test]
    fn the_arithmetic_agrees_with_the_cycles(
        pair in prop::collection::vec(vessel(1000..=10_u64.pow(18) - 2), 2),
        starts_empty: bool,
    ) {
        assert_confirmed(&pair, "", starts_empty);
    }

    #[test]
    fn the_packed_search_agrees_with_a_plain_one(
        vessels in prop::collection::vec(vessel(1..9_u64), 1..5),
        flags in prop::sample::select(&["", "--no-tap", "--no-drain", "--closed"][..]),
    ) {
        assert_confirmed(&vessels, flags, false);
    }
}

#[test]
fn a_unit_tells_a_jug_from_an_amount() {
    for (unit, amount, step) in [
        ("pints", "4 pints", "5-pint"),
        ("ml", "4 ml", "5-ml"),
        ("glasses", "4 glasses", "5-glass"),
    ] {
        let text = baron(&format!("jugs 5 3 --want 4 --unit {unit}")).stdout;
        assert!(text.contains(&format!("measuring {amount} takes")), "{text}");
        assert!(text.contains(&format!("pour the {step} jug into the 3-")), "{text}");
    }
    assert!(refusal("jugs 5 3 --want 4 --unit 5").contains("letters"));
}
