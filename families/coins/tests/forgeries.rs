//! False answers that are consistent in their headline, and so reach the family's own checker.

use serde_json::{Value, json};

use super::{answer, standing};

#[track_caller]
fn assert_refuted(line: &str, forge: impl FnOnce(&mut Value)) {
    let mut forged = answer(line);
    assert_eq!(standing(&forged), "confirmed");
    forge(&mut forged);
    assert_eq!(standing(&forged), "refuted", "{forged}");
}

#[test]
fn a_proof_with_a_weighing_dropped() {
    assert_refuted("coins prove 12 --method chain", |answer| {
        answer["result"]["best"]["weighings"].as_array_mut().unwrap().pop();
        answer["value"] = json!("10");
    });
}

#[test]
fn a_proof_of_other_coins() {
    assert_refuted("coins prove 40", |answer| answer["puzzle"]["coins"] = json!(41));
    assert_refuted("coins prove 40 --coin 7", |answer| {
        answer["puzzle"]["question"]["coin"] = json!(8)
    });
}

#[test]
fn wrong_multipliers() {
    for multiplier in [1, -7, i64::MAX] {
        assert_refuted("coins prove 40", |answer| {
            answer["proof"]["steps"][0]["multipliers"][0][1] = json!(multiplier);
        });
    }
}

#[test]
fn a_lower_bound_that_nothing_supports() {
    for (line, length) in [("coins prove 70", 5), ("coins prove 4 --method chain", 3)] {
        assert_refuted(line, |answer| {
            answer["result"]["lower_bound"] = json!(length);
            answer["claims"] = json!(["valid", "optimal"]);
        });
    }
    assert_refuted("coins prove 7 --weighings 2", |answer| answer["puzzle"]["coins"] = json!(6));
}

#[test]
fn a_wrong_count() {
    assert_refuted("coins prove 5 --count", |answer| {
        answer["result"]["proofs"] = json!(1);
        answer["value"] = json!("1");
    });
}

#[test]
fn a_failed_proof_passed_off_as_one() {
    assert_refuted("coins verify 6 1+2+3=6 1+4<2+5", |answer| {
        answer["result"] =
            json!({ "kind": "verified", "pinned": [1, 2, 3, 4, 5, 6], "undecided": [] });
        answer["proof"]["rivals"] = json!([]);
        (answer["verdict"], answer["value"]) = (json!("solved"), json!("proof"));
        answer["claims"] = json!(["valid", "unique"]);
    });
}

#[test]
fn a_false_rival_or_pin() {
    let line = "coins verify 6 1+2+3=6";
    assert_refuted(line, |answer| answer["result"]["rival"] = json!([[1, 6], [6, 1]]));
    assert_refuted(line, |answer| answer["result"]["rival"] = json!([[4, 5]]));
    assert_refuted(line, |answer| answer["result"]["rival"] = json!([]));
    assert_refuted(line, |answer| answer["result"]["pinned"] = json!([5, 6]));
}
