//! Stamps on a board, through the command and the library.

use std::collections::BTreeSet;

use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Answer, Run};
use munchhausen_place::api;
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(munchhausen_place::FAMILY);

fn solved(line: &str, run: &Run) -> Answer {
    solve(&puzzle_of(line.split(' '), run).unwrap(), run).unwrap()
}

/// The largest total and all its boards, by trying every value in every cell.
fn brute_force(side: usize, values: &[u32], board: &mut Vec<u32>, best: &mut (u32, Vec<Vec<u32>>)) {
    let cell = board.len();
    if cell == side * side {
        let total: u32 = board.iter().sum();
        if total > best.0 {
            *best = (total, Vec::new());
        }
        best.1.extend((total == best.0).then(|| board.clone()));
        return;
    }
    let sees = |other: usize| {
        let (across, down) = ((cell % side).abs_diff(other % side), cell / side - other / side);
        across == 0 || down == 0 || across == down
    };
    for &value in values.iter().chain(&[0]) {
        if value == 0 || !(0..cell).any(|other| board[other] == value && sees(other)) {
            board.push(value);
            brute_force(side, values, board, best);
            board.pop();
        }
    }
}

fn least_image(side: usize, board: &[u32]) -> Vec<u32> {
    let (mut board, mut images) = (board.to_vec(), Vec::new());
    for _ in 0..4 {
        board = (0..side * side).map(|c| board[(side - 1 - c % side) * side + c / side]).collect();
        images.extend([board.clone(), board.rchunks(side).flatten().copied().collect()]);
    }
    images.into_iter().min().unwrap()
}

#[test]
fn proves_every_size_to_twelve() {
    for (size, total) in (1..).zip([5, 14, 29, 50, 75, 87, 105, 120, 135, 150, 165, 180]) {
        assert_eq!(checked_value(&format!("place {size}")), total.to_string());
    }
    assert_eq!(checked_value("place 64"), "960");
}

#[test]
fn proves_totals_with_many_values() {
    assert_eq!(checked_value("place 8 --values 1..8"), "285");
    assert_eq!(checked_value("place 12 --values 1..12"), "936");
    assert_eq!(checked_value("place 13 --values 1..20"), "2366");
}

#[test]
fn one_value_counts_the_solutions_of_the_queens_puzzle() {
    for (size, count, raw) in [(4, 1, 2), (6, 1, 4), (8, 12, 92), (9, 46, 352), (12, 1787, 14200)] {
        let answer = answer(&format!("place {size} --values 7 --count"));
        assert_eq!(answer["value"], count.to_string());
        assert_eq!(answer["result"]["raw_count"], raw.to_string());
    }
}

#[test]
fn counts_and_lists_what_brute_force_finds() {
    for (side, values) in [(1, 3), (2, 3), (2, 6), (3, 1), (3, 5), (3, 6), (4, 2), (4, 3), (5, 1)] {
        let mut best = (0, Vec::new());
        brute_force(side, &Vec::from_iter(1..=values), &mut Vec::new(), &mut best);
        let expected: BTreeSet<_> = best.1.iter().map(|board| least_image(side, board)).collect();
        let line = format!("place {side} --values 1..{values} --all");
        let result = &answer(&line)["result"];
        assert_eq!(result["best"]["total"], best.0, "{line}");
        assert_eq!(result["raw_count"], best.1.len().to_string(), "{line}");
        assert_eq!(checked_value(&line), expected.len().to_string(), "{line}");

        let read = |line: &str| -> Vec<u32> {
            line.split([' ', '/']).map(|word| word.parse().unwrap_or(0)).collect()
        };
        let output = baron(&format!("{line} -q")).stdout;
        let mut listed: Vec<_> = output.lines().map(|l| least_image(side, &read(l))).collect();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(expected), "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_plain_search_agrees(
        size in 1..=6_u32,
        values in prop::collection::btree_set(prop_oneof![1..10_u32, 100..110_u32], 1..=6),
    ) {
        let values: Vec<_> = values.iter().map(u32::to_string).collect();
        let run = Run::new();
        let answer = solved(&format!("place {size} --values {} --count", values.join(",")), &run);
        prop_assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
    }
}

#[test]
fn the_board_does_not_depend_on_the_threads() {
    for line in ["place 8 --values 1..8", "place 9 --values 1..7", "place 20 --values 1..9"] {
        let [one, five] = [1, 5].map(|threads| solved(line, &Run::new().with_threads(threads)));
        assert_eq!(api::board(&one).unwrap(), api::board(&five).unwrap(), "{line}");
    }
}

#[test]
fn forgeries_are_refuted() {
    let genuine = answer("place dudeney --count");
    assert_eq!((&genuine["value"], &genuine["result"]["raw_count"]), (&json!("6"), &json!("48")));
    let mut lone = vec![0; 16];
    lone[0] = 5;
    let changes: [(&str, Value); 8] = [
        ("/result/raw_count", json!("47")),
        ("/result/best/total", json!(51)),
        ("/result/best", json!({"cells": lone, "total": 5})),
        ("/result/best", json!({"cells": vec![5; 16], "total": 80})),
        ("/result/best/cells", json!([])),
        ("/result/best/cells/0", json!(u32::MAX)),
        ("/puzzle/values", json!([1, 2, 3, 4, 5, 6])),
        ("/puzzle/question/kind", json!("best")),
    ];
    for (field, value) in changes {
        let mut forged = genuine.clone();
        *forged.pointer_mut(field).unwrap() = value;
        assert_eq!(standing(&forged), "refuted", "{field}");
    }
}

#[test]
fn giving_up_leaves_true_bounds() {
    let mut stopped = answer("place 6 --memory-limit 1");
    assert_eq!((&stopped["value"], standing(&stopped)), (&json!("gave-up"), "gave-up".into()));
    stopped["result"]["at_most"] = json!(86);
    assert_eq!(standing(&stopped), "refuted");
    assert_eq!(baron("place 12 --count --time-limit 100ms").code, 3);
    assert!(baron("place 18 --values 1..18 --time-limit 100ms").stdout.contains("not proved"));
}

#[test]
fn values_may_be_typed_in_many_ways() {
    for values in ["5,4,3,2,1", "'1, 2, 3..5'", "'1 2 3 4 5'", "1,2,3,4,5,", "１，２..５"] {
        assert_eq!(baron(&format!("place 4x4 -q --values {values}")).stdout, "50\n", "{values}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (words, cause) in [
        ("0", "at least 1"),
        ("65", "limit of 64"),
        ("4x5", "square"),
        ("17 --count", "limit of 16"),
        ("4 --values 0..3", "at least 1"),
        ("4 --values 1,2,2", "twice"),
        ("4 --values 1..1e9", "limit of 256"),
        ("4 --values 2e9", "limit"),
        ("4 --values -1,2", "negative"),
        ("4 --values 1-5", "1..5"),
        ("4 --values ''", "at least one"),
    ] {
        let message = refusal(&format!("place {words}"));
        assert!(message.contains(cause), "{words}: {message}");
    }
}
