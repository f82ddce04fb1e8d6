//! What the checker says of altered answers.

use serde_json::{Value, json};

use super::{answer, baron_in, standing};

#[track_caller]
fn assert_refuted(line: &str, changes: &[(&str, Value)]) {
    let mut forged = answer(line);
    for (pointer, value) in changes {
        *forged.pointer_mut(pointer).unwrap() = value.clone();
    }
    assert_eq!(standing(&forged), "refuted", "{forged}");
}

#[test]
fn routes_that_break_the_rules() {
    for moves in
        ["E2 S1", "S1 E1", "SE1 E1", "S1 N1 S1 E2", "S1 E4000000000", "S1 E2 N1", "S", "é1", ""]
    {
        assert_refuted("maze 'S#./..G'", &[("/result/route/moves", json!(moves))]);
    }
    assert_refuted("maze 'S#./..G'", &[("/result/route/start", json!("9,9"))]);
    for nodes in [json!(["A", "C"]), json!(["A", "X", "C"]), json!(["C", "B", "A"]), json!([])] {
        assert_refuted("maze A,B/B,C --from A --to C", &[("/result/route/nodes", nodes)]);
    }
}

#[test]
fn a_valid_route_that_is_not_the_shortest() {
    let length = [("/value", json!("4")), ("/result/length", json!("4"))];
    let detour = [&length[..], &[("/result/route/moves", json!("S1 E2 N1"))]].concat();
    assert_refuted("maze S.G/...", &detour);
    let detour = [&length[..], &[("/result/route/nodes", json!(["A", "C"]))]].concat();
    assert_refuted("maze A,B,1/B,C,1/A,C,4 --from A --to C", &detour);
}

#[test]
fn false_counts_and_regions() {
    assert_refuted("maze S./.G --count", &[("/value", json!("3")), ("/result/count", json!("3"))]);
    assert_refuted("maze 'S.#G'", &[("/result/region", json!(1))]);
    assert_refuted("maze 'S.#G'", &[("/puzzle/maze/lines", json!(["S.G"]))]);
    assert_refuted("maze 'S.#G' --count", &[("/puzzle/maze/lines", json!(["SG"]))]);
}

#[test]
fn a_large_maze_is_known_by_its_hash() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, stdin: &str| baron_in(folder.path(), line, stdin.as_bytes()).stdout;
    run("maze 300x300 --make --seed 1 --save big.png", "");
    let saved = run("maze big.png --json", "");
    assert!(saved.contains("blake3"));
    assert_eq!(run("check - -q", &saved), "confirmed\n");
    std::fs::rename(folder.path().join("big.png"), folder.path().join("moved.png")).unwrap();
    assert_eq!(run("check - -q", &saved), "not-checked\n");
    assert_eq!(run("check - -q --input moved.png", &saved), "confirmed\n");
}
