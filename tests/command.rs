//! What the command does for every family, tried on `coins`.

use serde_json::{Value, json};

use crate::common::{answer, baron, baron_fed, refusal, standing};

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
        let mut answer = answer("coins prove 70");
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
fn a_run_that_gave_up_is_not_confirmed() {
    let mut saved = answer("coins prove 500 --time-limit 0s");
    let output = baron_fed("check - -q", saved.to_string().as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (3, "gave-up\n"));
    saved["result"]["lower_bound"] = json!(400);
    assert_eq!(standing(&saved), "refuted");
}

#[test]
fn a_bad_line_does_not_keep_the_rest_from_being_checked() {
    let saved = baron_fed("chain --each - --json", b"7\nseven\n23").stdout;
    let output = baron_fed("check - -q", saved.as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (2, "confirmed\nerror\nconfirmed\n"));
}

#[test]
fn the_name_of_a_file_cannot_drive_the_terminal() {
    let name = "a\u{1b}[2J\u{202e}";
    for line in [
        format!("maze '{name}.txt'"),
        format!("check '{name}'"),
        format!("chain 7 --svg '{name}/a'"),
    ] {
        assert!(!refusal(&line).contains(['\u{1b}', '\u{202e}']), "{line}");
    }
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
