//! False answers that agree with themselves, which only the family's own checker can catch.

use serde_json::{Value, json};

use super::{answer, standing};

const HOP: &str = "AB./... --goal ..A/... --metric step";
const TINY: &str = "AAB/CD./... --goal .../.../.AA";

#[track_caller]
fn assert_refuted(line: &str, forge: impl FnOnce(&mut Value)) {
    let mut answer = answer(&format!("blocks {line}"));
    assert!(["confirmed", "gave-up"].contains(&&*standing(&answer)), "{line}");
    forge(&mut answer);
    assert_eq!(standing(&answer), "refuted", "{answer}");
}

fn with_moves(moves: &[&str]) -> impl FnOnce(&mut Value) {
    move |answer| {
        answer["result"]["moves"] = json!(moves);
        answer["value"] = json!(moves.len().to_string());
    }
}

#[test]
fn a_false_solution_is_refuted() {
    assert_refuted(HOP, with_moves(&["A right", "A right"]));
    assert_refuted(HOP, with_moves(&["B down", "A right 2"]));
    assert_refuted(HOP, with_moves(&["B down", "A right"]));
    assert_refuted(HOP, with_moves(&["B down", "A", "A"]));
    assert_refuted(HOP, with_moves(&["B down", "A right; A right"]));
    assert_refuted(HOP, with_moves(&["A down", "A right", "A right", "A up"]));
    assert_refuted(&format!("{HOP} --moves A"), |answer| {
        answer["result"]["played"] = json!(["B down"]);
        with_moves(&["A right", "A right"])(answer);
    });
}

#[test]
fn a_false_no_or_count_is_refuted() {
    assert_refuted("AB. --goal B..", |answer| answer["puzzle"]["goal"] = json!(["..B"]));
    assert_refuted(&format!("{HOP} --count"), |answer| {
        (answer["result"]["count"], answer["value"]) = (json!("7"), json!("7"));
    });
    assert_refuted("A../... --positions --metric step", |answer| {
        answer["result"]["by_distance"] = json!([1, 2, 3]);
    });
    assert_refuted("A../... --positions --metric step", |answer| {
        (answer["result"]["by_distance"], answer["value"]) = (json!([1, 2, 2]), json!("5"));
    });
    assert_refuted(HOP, |answer| answer["puzzle"]["question"] = json!({ "kind": "hardest" }));
}

#[test]
fn a_false_design_is_refuted() {
    assert_refuted("AAB/CC./... --goal .../.../.AA --make --turn --top 2", |answer| {
        answer["result"]["designs"][1] = answer["result"]["designs"][0].clone();
    });
    assert_refuted("dads --hardest", |answer| answer["proof"]["approach"] = json!([]));
    let easy = answer("blocks .B./CD./AA. --goal .../.../.AA");
    assert_refuted(&format!("{TINY} --make"), |answer| {
        answer["result"]["designs"][0]["start"] = easy["puzzle"]["start"].clone();
        answer["result"]["designs"][0]["moves"] = easy["result"]["moves"].clone();
        answer["value"] = easy["value"].clone();
    });
    assert_refuted("AAB/CC./... --goal .../.../.AA --make --turn --top 9", |answer| {
        answer["puzzle"]["question"]["turn"] = json!(false);
    });
    assert_refuted("AB./CD. --goal ..A/... --make --metric step", |answer| {
        answer["result"]["designs"][0]["locked_x"] = json!("BCD");
    });
}

#[test]
fn false_bounds_are_refuted() {
    for field in ["at_least", "depth"] {
        assert_refuted("dads --memory-limit 1K", |answer| answer["result"][field] = json!(999));
    }
}

#[test]
fn a_broken_puzzle_is_bad_input() {
    for (field, broken) in [
        ("start", json!(["AB.", ".."])),
        ("start", json!([])),
        ("goal", json!(null)),
        ("alike", json!(["AB", "BA"])),
        ("vacant", json!([[i32::MAX, i32::MIN]])),
        ("locked_x", json!("Z")),
        ("question", json!({ "kind": "replay", "moves": ["A up"] })),
    ] {
        let mut forged = answer(&format!("blocks {HOP}"));
        forged["puzzle"][field] = broken;
        assert_eq!(standing(&forged), "bad-input", "{field}");
    }
}
