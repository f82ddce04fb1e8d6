//! Forged answers.

use serde_json::{Value, json};

use super::{answer, answer_fed, standing};

/// The standing of `answer` once each field that a pointer names has been replaced.
fn forged(answer: &Value, changes: &[(&str, Value)]) -> String {
    let mut answer = answer.clone();
    for (pointer, value) in changes {
        *answer.pointer_mut(pointer).expect(pointer) = value.clone();
    }
    standing(&answer)
}

#[test]
fn a_wrong_solution_is_refuted() {
    let genuine = answer("crypt SEND+MORE=MONEY");
    for changes in [
        &[("/result/solution/letters/Y", json!(3)), ("/value", json!("9567+1085=10653"))][..],
        &[("/result/solution/letters/Y", json!(200)), ("/value", json!("9567+1085=1065?"))],
        &[("/result/solution/dots", json!([1]))],
        &[("/puzzle/options/only", json!("12345678"))],
        &[("/puzzle/options/given", json!({ "S": 8 }))],
        &[("/puzzle/options/leading_zero", json!(true))],
        &[("/puzzle/question", json!("count"))],
    ] {
        assert_eq!(forged(&genuine, changes), "refuted", "{changes:?}");
    }
    let alike =
        [("/result/solution/letters", json!({ "A": 2, "B": 2 })), ("/value", json!("2+2=4"))];
    assert_eq!(forged(&answer("crypt A+B=4"), &alike), "refuted");
}

#[test]
fn wrong_claims_about_other_solutions_are_refuted() {
    let several = answer("crypt TWO+TWO=FOUR");
    for changes in [
        &[("/result/kind", json!("unique")), ("/claims", json!(["valid", "unique"]))][..],
        &[("/result/another", several["result"]["solution"].clone())],
        &[
            ("/result/kind", json!("impossible")),
            ("/claims", json!(["valid", "impossible"])),
            ("/verdict", json!("impossible")),
            ("/value", json!("impossible")),
        ],
    ] {
        assert_eq!(forged(&several, changes), "refuted", "{changes:?}");
    }
    let counted = answer("crypt TWO+TWO=FOUR --count");
    for count in ["-7", "0", "6", "8", "99999999999999999999999"] {
        assert_eq!(
            forged(&counted, &[("/result/count", json!(count)), ("/value", json!(count))]),
            "refuted"
        );
    }
    for (at_least, expected) in [("7", "gave-up"), ("8", "refuted")] {
        let result = json!({ "kind": "unfinished", "at_least": at_least, "solution": counted["result"]["solution"] });
        let changes = [
            ("/result", result),
            ("/claims", json!(["valid", "bounds"])),
            ("/verdict", json!("gave-up")),
            ("/value", json!("gave-up")),
        ];
        assert_eq!(forged(&counted, &changes), expected);
    }
}

#[test]
fn a_forged_puzzle_is_bad_input() {
    let division = answer("crypt lonely-eight");
    for change in [
        ("/puzzle/options/base", json!(0)),
        ("/puzzle/subject/solve/division/divisor", json!("")),
        ("/puzzle/subject/solve/division/divisor", json!("<b>")),
        ("/puzzle/subject/solve/division/rows/1/place", json!(7)),
        ("/puzzle/subject/solve/division/rows/0/place", json!(4_000_000_000_u32)),
        ("/puzzle/subject/solve", json!({ "equations": "A+" })),
        ("/puzzle/subject/solve", json!({ "columns": { "first": "A", "steps": [] } })),
    ] {
        assert_eq!(forged(&division, std::slice::from_ref(&change)), "bad-input", "{change:?}");
    }
}

#[test]
fn a_forged_list_of_sums_is_refuted() {
    let made = answer_fed("--make", "send\nmore\nmoney\nto\ngo\nout\ntwo\nfour");
    let sums = &made["result"]["sums"];
    let loose = json!({ "terms": ["TWO", "TWO"], "total": "FOUR", "solution": answer("crypt TWO+TWO=FOUR")["result"]["solution"] });
    for changes in [
        &[
            ("/result/sums", json!([sums[0]])),
            ("/result/count", json!("1")),
            ("/value", json!("1")),
        ][..],
        &[("/result/sums", json!([sums[0], sums[0]]))],
        &[("/result/sums", json!([loose, sums[1]]))],
        &[("/result/sums/1/terms/0", json!("+"))],
        &[("/puzzle/subject/make/list/words/1", json!("HO"))],
    ] {
        assert_eq!(forged(&made, changes), "refuted", "{changes:?}");
    }
}
