use munchhausen_testing::terms;

use super::{baron, baron_in, refusal};

#[test]
fn each_form_has_the_same_terms() {
    let csv = baron("coins table 6..7 --csv").stdout;
    assert_eq!(csv, "n,lower,upper,b,chain,halving,thirds\n6,2,2,1,5,4,4\n7,3,3,1,6,4,4\n");
    assert_eq!(terms(&baron("coins table 1..4 --bfile").stdout), ["1 0", "2 1", "3 2", "4 2"]);
    assert_eq!(baron("coins table 1..4 -q").stdout, "0\n1\n2\n2\n");
    assert_eq!(
        baron("coins table 1..2 --proofs").stdout,
        "# n=1 multipliers\n# n=2 multipliers 1\n1 < 2\n"
    );
}

#[test]
fn the_b_file_stops_before_an_open_term() {
    let output = baron("coins table 73..77 --bfile");
    assert_eq!((output.code, terms(&output.stdout)), (0, vec![]));
    assert!(output.stderr.contains("a(73) is open"), "{output:?}");
}

#[test]
fn saved_answers_are_checked_and_then_counted() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| baron_in(folder.path(), line, b"");
    let saved = run("coins prove 100 --json").stdout;
    std::fs::write(folder.path().join("good.json"), &saved).unwrap();
    std::fs::write(folder.path().join("bad.json"), saved.replace("\"coins\":100", "\"coins\":101"))
        .unwrap();

    assert_eq!(run("coins bounds 100 --effort 0 -q").stdout, "5..12\n");
    assert_eq!(run("coins bounds 100 --effort 0 -q --using good.json").stdout, "5\n");
    assert_eq!(run("coins table 99..100 --effort 0 -q --using good.json").stdout, "5..12\n5\n");
    let refused = run("coins bounds 101 --using good.json bad.json");
    assert!(refused.code == 2 && refused.stderr.contains("bad.json is refuted"), "{refused:?}");
}

#[test]
fn the_rows_in_json_are_answers() {
    let rows = baron("coins table 1..12 --json").stdout;
    let checked = super::baron_fed("check - -q", rows.as_bytes());
    assert_eq!(checked.stdout, "confirmed\n".repeat(12));
}

#[test]
fn a_table_past_the_limit_is_refused() {
    assert!(refusal("coins table 1..10^7").contains("limit"));
    assert!(refusal("coins table 0..3").contains("at least one"));
}
