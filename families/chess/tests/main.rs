//! Chess pieces for the most and the fewest moves, through the command and the library.

use std::collections::BTreeSet;

use munchhausen_chess::api;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Answer, Run};
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(munchhausen_chess::FAMILY);

fn solved(line: &str, run: &Run) -> Answer {
    solve(&puzzle_of(line.split_whitespace(), run).unwrap(), run).unwrap()
}

#[test]
fn proves_the_classic_results() {
    assert_eq!(checked_value("chess bezzel --count"), "2");
    assert_eq!(checked_value("chess --most --bishops same"), "99");
    for (goal, moves, count, raw) in [("most", 100, "2", "16"), ("fewest", 10, "4", "32")] {
        let result = &answer(&format!("chess --{goal} --count"))["result"];
        let found = [&result["best"]["moves"], &result["count"], &result["raw_count"]];
        assert_eq!(found, [&json!(moves), &json!(count), &json!(raw)]);
    }
}

#[test]
fn counts_the_moves_in_a_position() {
    for (fen, moves) in [
        ("8/8/8/8/3Q4/8/8/8", 27),
        ("'8/8/8/8/8/8/8/RNBQKBNR w KQ - 0 1'", 51),
        ("8/8/8/8/8/8/8/8", 0),
        ("3/1N1/3", 0),
        ("R10K --size 12x1", 11),
    ] {
        assert_eq!(checked_value(&format!("chess --position {fen}")), moves.to_string(), "{fen}");
    }
    let saved = "\u{feff}\r\n 8/8/8/8/3Q4/8/8/8 w - - 0 1 \r\n\r\n";
    assert_eq!(baron_fed("chess --position - -q", saved.as_bytes()).stdout, "27\n");
}

#[test]
fn like_pieces_are_interchangeable() {
    // Rooks that do not see each other have every move, and there are 4! ways to set four so.
    let result = &answer("chess --most --pieces RRRR --size 4 --count")["result"];
    assert_eq!([&result["count"], &result["raw_count"]], ["7", "24"]);
}

#[test]
fn pieces_that_do_not_fit_are_impossible() {
    assert_eq!(checked_value("chess --most --size 2x3"), "impossible");
    assert_eq!(checked_value("chess --most --size 2x3 --count"), "0");
    assert_eq!(checked_value("chess --fewest --pieces BB --size 2x1 --bishops same"), "impossible");
    assert_eq!(checked_value("chess --most --size 4x2"), "0");
}

#[test]
fn lists_each_counted_position_once() {
    for words in ["--most", "--most --pieces NNKK --size 5x4", "--fewest --pieces BBBN --size 4"] {
        let listed = baron(&format!("chess {words} --all -q")).stdout;
        let distinct: BTreeSet<_> = listed.lines().collect();
        assert_eq!(distinct.len(), listed.lines().count(), "{words}");
        assert_eq!(distinct.len().to_string(), checked_value(&format!("chess {words} --count")));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_plain_search_agrees(
        goal in "most|fewest",
        pieces in "[KQRBBN]{1,5}|BB[KQRN]{0,3}",
        bishops in "opposite|same|any",
        (width, height) in (1..=5_u32, 1..=4_u32),
    ) {
        let mut line = format!("chess --{goal} --pieces {pieces} --size {width}x{height} --count");
        if pieces.matches('B').count() == 2 {
            line += &format!(" --bishops {bishops}");
        }
        let run = Run::new();
        prop_assert_eq!(check(&solved(&line, &run), &run).standing(), Standing::Confirmed);
    }
}

#[test]
fn crowds_of_like_pieces_agree_with_the_plain_search() {
    for (goal, piece) in ["most", "fewest"]
        .into_iter()
        .flat_map(|goal| ["K", "Q", "R", "B", "N"].map(|piece| (goal, piece)))
    {
        for (pieces, size) in [(9, "4"), (9, "6x3"), (11, "4x5"), (10, "1x12")] {
            checked_value(&format!(
                "chess --{goal} --pieces {} --size {size} --count",
                piece.repeat(pieces)
            ));
        }
    }
    for (goal, pieces, moves) in [("most", "R".repeat(16), "148"), ("fewest", "N".repeat(12), "23")]
    {
        let line = format!("chess --{goal} --pieces {pieces}");
        let [one, five] = [1, 5].map(|threads| solved(&line, &Run::new().with_threads(threads)));
        assert_eq!((one.value(), api::fen(&one)), (moves, api::fen(&five)));
    }
}

#[test]
fn the_position_does_not_depend_on_the_threads_nor_the_value_on_the_seed() {
    for seed in 0..4 {
        for (line, moves) in [("chess --most", "100"), ("chess --fewest --size 4", "4")] {
            let run = Run::new().with_seed(seed);
            let [one, five] =
                [1, 5].map(|threads| solved(line, &run.clone().with_threads(threads)));
            assert_eq!((one.value(), api::fen(&one)), (moves, api::fen(&five)));
        }
    }
}

#[test]
fn forgeries_are_refuted() {
    let genuine = answer("chess --fewest --pieces KBB --size 3 --count");
    let best = |position: &str, moves: u32| json!({"position": position, "moves": moves});
    let changes: [(&str, Value); 8] = [
        ("/result/raw_count", json!("1")),
        ("/result/best/moves", json!(u32::MAX)),
        ("/result/best", best("B2/BK1/3", 8)),
        ("/result/best", best("K2/3/3", 3)),
        ("/result/best", best("KB/B1", 1)),
        ("/result/best", best("99999999999999999999/é", 0)),
        ("/puzzle/bishops", json!("same")),
        ("/puzzle/goal", json!("most")),
    ];
    for (field, value) in changes {
        let mut forged = genuine.clone();
        *forged.pointer_mut(field).unwrap() = value.clone();
        assert_eq!(standing(&forged), "refuted", "{field}: {value}");
    }
    let mut forged = answer("chess --most --size 2");
    forged["puzzle"]["width"] = json!(4);
    assert_eq!(standing(&forged), "refuted");
}

#[test]
fn giving_up_claims_only_a_position() {
    let stopped = answer("chess --most --pieces KQQQQQQQQQRRBBNNNNNN --time-limit 100ms");
    assert_eq!([&stopped["value"], &stopped["claims"]], [&json!("gave-up"), &json!(["valid"])]);
    assert_eq!(standing(&stopped), "gave-up");
}

#[test]
fn bad_input_names_its_cause() {
    for (words, cause) in [
        ("", "--most"),
        ("bezel", "bezzel"),
        ("--most --fewest", "cannot be used"),
        ("--most --pieces KQX", "`X`"),
        ("--most --pieces KP", "pawn"),
        ("--most --pieces ''", "one or more"),
        ("--most --pieces KB --bishops same", "exactly two"),
        ("--most --size 27", "limit of 26"),
        ("--most --size 0x3", "at least 1"),
        ("--position 8/8/8/8/3q4/8/8/8", "black"),
        ("--position 8/8/8/8/3Q5/8/8/8", "9 squares"),
        ("--position 8/8/8/3Q4/8/8/8", "8×7"),
        ("--position 2/2 --size 8", "--size"),
        ("--position 2/2/", "no squares"),
        ("--position '2/1 Q'", "spaces"),
        ("--position 99999999999999999999999", "limit"),
        ("--position 2/2 --count", "cannot be used"),
    ] {
        let message = refusal(&format!("chess {words}"));
        assert!(message.contains(cause), "{words}: {message}");
    }
}
