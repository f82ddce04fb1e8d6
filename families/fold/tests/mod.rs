//! `baron fold`, against published terms, symmetries and the plain method.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Puzzle, Run, Verdict};
use munchhausen_testing::{seeded, terms};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::api::{self, Kind};
use crate::paper::Paper;
use crate::plain::{self, Seen};

munchhausen_testing::command_of!(crate::FAMILY);

const KINDS: [Kind; 6] = [
    Kind::Labelled,
    Kind::Blank,
    Kind::OneSided,
    Kind::Symmetric,
    Kind::SemiMeanders,
    Kind::Meanders,
];

fn count_on(run: &Run, sides: &[u32], kind: Kind) -> Option<u128> {
    api::foldings(&solve(&api::count(sides, kind).unwrap(), run).unwrap())
}

fn count(sides: &[u32], kind: Kind) -> u128 {
    count_on(&Run::new(), sides, kind).unwrap()
}

#[track_caller]
fn confirm(puzzle: &Puzzle) -> Verdict {
    let run = Run::new();
    let answer = solve(puzzle, &run).unwrap();
    let check = check(&answer, &run);
    assert_eq!(check.standing(), Standing::Confirmed, "{}{}", puzzle.text(), check.text());
    answer.verdict()
}

/// The solver, the checker and building every folding give one count.
#[track_caller]
fn agree(sides: &[u32], kind: Kind) {
    let paper = match kind {
        Kind::Meanders => Paper::ring(2 * sides[0] as usize),
        _ => Paper::map(sides),
    };
    let mut built = 0;
    let _ = plain::foldings::<()>(&paper, kind, |seen| {
        built += u128::from(matches!(seen, Seen::Folding(_)));
        Continue(())
    });
    assert_eq!(count(sides, kind), built, "{sides:?} {kind:?}");
    confirm(&api::count(sides, kind).unwrap());
}

fn lines(line: &str) -> Vec<String> {
    let output = baron(line);
    assert_eq!(output.code, 0, "{line}: {}", output.stderr);
    output.stdout.lines().map(String::from).collect()
}

#[test]
fn strips_match_the_published_terms() {
    for (stamps, kind, term) in [
        (20, Kind::Labelled, 2_050_228_360),
        (39, Kind::Labelled, 23_438_785_044_156_653_184),
        (32, Kind::SemiMeanders, 137_494_070_309_894),
        (30, Kind::Blank, 95_632_390_173_152),
        (31, Kind::Blank, 326_482_748_703_999),
        (5, Kind::OneSided, 25),
        (8, Kind::OneSided, 706),
        (43, Kind::Symmetric, 44_735_866_296),
        (52, Kind::Symmetric, 738_385_405_108),
        (20, Kind::Meanders, 64_477_712_119_584_604),
    ] {
        assert_eq!(count(&[stamps], kind), term, "{stamps} {kind:?}");
    }
}

#[test]
fn maps_match_the_published_terms() {
    for (sides, term) in [
        (&[1, 9][..], 4536),
        (&[12, 2], 266_680_992),
        (&[3, 8], 201_060_768),
        (&[4, 1, 4], 300_608),
        (&[3, 3, 3], 85_109_616),
        (&[2, 2, 2, 2, 2], 798_720),
        (&[2, 2, 2, 1, 2, 2, 2], 361_267_200),
        (&[2; 7], 362_794_844_160),
    ] {
        assert_eq!(count(sides, Kind::Labelled), term, "{sides:?}");
    }
}

#[test]
fn every_kind_of_small_strip_agrees_with_the_plain_method() {
    for kind in KINDS {
        let most = match kind {
            Kind::Meanders => 7,
            Kind::Symmetric => 21,
            _ => 12,
        };
        for stamps in 1..=most {
            agree(&[stamps], kind);
        }
    }
}

#[test]
fn the_checker_follows_longer_strips_and_refutes_a_count_that_is_a_little_off() {
    for kind in KINDS {
        for stamps in if kind == Kind::Meanders { 13..=14 } else { 28..=31 } {
            confirm(&api::count(&[stamps], kind).unwrap());
        }
    }
    for (words, step) in [("30", 30), ("29 --symmetric", 2), ("13 --meanders", 1), ("2x9", -18)] {
        let mut answer = answer(&format!("fold {words}"));
        let count = answer["value"].as_str().unwrap().parse::<i128>().unwrap() + step;
        answer["value"] = json!(count.to_string());
        answer["result"]["count"] = json!(count.to_string());
        assert_eq!(standing(&answer), "refuted", "{words}");
    }
}

#[test]
fn maps_with_no_published_count_agree_with_the_plain_method() {
    for sides in [&[2, 2, 5][..], &[3, 2, 3], &[2, 3, 2, 2], &[4, 2, 3]] {
        agree(sides, Kind::Labelled);
    }
}

#[test]
fn threads_and_a_small_memory_do_not_change_a_count() {
    for sides in [&[30][..], &[4, 5]] {
        let expected = count(sides, Kind::Labelled);
        for run in [Run::new().with_threads(1), Run::new().with_threads(5)] {
            assert_eq!(count_on(&run, sides, Kind::Labelled), Some(expected));
        }
    }
    let cramped = Run::new().with_memory_limit(30_000);
    assert_eq!(count_on(&cramped, &[5, 5], Kind::Labelled), Some(186_086_600));
}

#[test]
fn a_limit_ends_the_run_with_no_count() {
    let hurried = Run::new().with_time_limit(Duration::from_millis(50));
    let cramped = Run::new().with_memory_limit(1 << 20);
    for kind in KINDS {
        assert_eq!(count_on(&hurried, &[63], kind), None, "{kind:?}");
        assert_eq!(count_on(&cramped, &[63], kind), None, "{kind:?}");
    }
    for sides in [&[8, 8][..], &[2, 64], &[3, 3, 3, 3], &[11, 11]] {
        assert_eq!(count_on(&hurried, sides, Kind::Labelled), None, "{sides:?}");
    }
}

#[test]
fn a_long_run_is_announced_and_goes_ahead() {
    let output = baron("fold 60 --time-limit 100ms -q");
    assert_eq!((output.code, output.stdout.trim()), (3, "gave-up"));
    assert!(output.stderr.contains("Estimate") && output.stderr.contains("GB"), "{output:?}");
    assert_eq!(baron("fold 20").stderr, "");
}

#[test]
fn the_one_sided_answer_says_why_it_is_not_double() {
    assert!(baron("fold 5 --one-sided").stdout.contains("28 - 3 = 25"));
    assert!(baron("fold 6 --one-sided").stdout.contains("suggests 76"));
}

#[test]
fn tables_have_a_row_for_each_size() {
    assert_eq!(lines("fold 1..4 -q"), ["1", "2", "6", "16"]);
    assert_eq!(terms(&baron("fold 2x1..3 --bfile").stdout), ["1 2", "2 8", "3 60"]);
    assert_eq!(lines("fold 3..4×2 --csv"), ["n,count", "3,60", "4,320"]);
    assert_eq!(terms(&baron("fold 4..5 --blank --bfile").stdout), ["4 5", "5 14"]);
    assert_eq!(lines("fold 2..3x3..3 --csv"), ["size,count", "2x3,60", "3x3,1368"]);
    assert_eq!(terms(&baron("fold 5 --bfile").stdout), ["5 50"]);
    assert_eq!(lines("fold 1..3 --dim 2 -q"), ["1", "8", "1368"]);
    assert_eq!(lines("fold 2 --dim 0..4 -q"), ["1", "2", "8", "96", "4608"]);
    assert!(lines("fold 2x1..3 --bfile")[0].contains("the 2×1 map"));
}

#[test]
fn lists_hold_each_folding_once() {
    assert_eq!(lines("fold 3 --blank --all -q"), ["1,2,3", "1,3,2"]);
    assert_eq!(lines("fold 2 --meanders --all -q"), ["1,2,3,4", "1,4,3,2"]);
    for (size, foldings) in [("6", 144), ("5 --one-sided", 25), ("9 --symmetric", 56), ("3x2", 60)]
    {
        let listed = lines(&format!("fold {size} --all -q"));
        assert_eq!((listed.len(), BTreeSet::from_iter(&listed).len()), (foldings, foldings));
        assert_eq!(checked_value(&format!("fold {size} --all")), foldings.to_string());
    }
}

#[test]
fn exactly_the_listed_orders_are_foldable() {
    let listed = BTreeSet::from_iter(lines("fold 3x2 --all -q"));
    let run = Run::new().with_threads(1);
    for mut code in 0..720 {
        let mut order = Vec::new();
        for cell in 1..=6 {
            order.insert(code % cell, cell as u32);
            code /= cell;
        }
        let answer = solve(&api::order(&[3, 2], &order).unwrap(), &run).unwrap();
        let line = order.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        assert_eq!(api::crossing(&answer).is_none(), listed.contains(&line), "{line}");
    }
}

#[test]
fn an_order_comes_with_its_creases() {
    // Stamp 1 is on top and face up, so stamp 2 goes behind it: a mountain.
    let result = &answer("fold 4 --order 1,2,4,3")["result"];
    assert_eq!(result["mountains"], json!([[1, 2]]));
    assert_eq!(result["valleys"], json!([[2, 3], [3, 4]]));
    assert_eq!(answer("fold 4 --order '1 3, 2 4'")["result"]["creases"], json!([[1, 2], [3, 4]]));
    assert_eq!(baron("fold 4 --order 1,3,2,4").code, 1);
    // Three creases at a vertex bend one way and the fourth the other (Maekawa).
    let square = &answer("fold 2x2 --order 1,2,4,3")["result"];
    assert_eq!(square["mountains"], json!([[1, 2], [1, 3], [3, 4]]));
}

#[test]
fn the_picture_has_a_pile_for_each_folding() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |line: &str| {
        assert!(baron_in(folder.path(), &format!("{line} --svg f.svg"), b"").code < 2);
        std::fs::read_to_string(folder.path().join("f.svg")).unwrap()
    };
    let arcs = |svg: String| {
        svg.split(" a").skip(1).filter(|rest| rest.starts_with(char::is_numeric)).count()
    };
    assert_eq!(arcs(picture("fold 5 --blank --all")), 14 * 4);
    assert_eq!(arcs(picture("fold 2x2 --order 1,2,4,3")), 4);
    assert!(picture("fold 30").contains("Abridged"));
}

#[test]
fn forged_answers_are_refuted() {
    let forged = |line: &str, changes: &[(&str, Value)]| {
        let mut answer = answer(line);
        for (pointer, value) in changes {
            *answer.pointer_mut(pointer).unwrap() = value.clone();
        }
        standing(&answer)
    };
    let count = |count: &str| [("/value", json!(count)), ("/result/count", json!(count))];
    for wrong in ["45", "55", "51", "0", "-50", "100000000000000000000000000000000000000000000"] {
        assert_eq!(forged("fold 5", &count(wrong)), "refuted", "{wrong}");
    }
    assert_eq!(forged("fold 30", &count("382529558584861")), "refuted");
    for (line, pointer, value) in [
        ("fold 5 --one-sided", "/result/shapes", json!("13")),
        ("fold 5 --one-sided", "/result/shapes", Value::Null),
        ("fold 5 --blank", "/puzzle/question/kind", json!("symmetric")),
        ("fold 5", "/puzzle/question", json!({ "ask": "order", "order": [1, 2, 3, 4, 5] })),
        ("fold 4 --order 1,2,4,3", "/puzzle/question/order", json!([1, 3, 2, 4])),
        ("fold 4 --order 1,2,4,3", "/result/mountains", json!([])),
        ("fold 4 --order 1,3,2,4", "/result/creases/1", json!([2, 3])),
        ("fold 4 --order 1,3,2,4", "/result/creases/1", json!([1, 2])),
        ("fold 4 --order 1,3,2,4", "/result/creases/1", json!([0, 99])),
    ] {
        assert_eq!(forged(line, &[(pointer, value)]), "refuted", "{line} {pointer}");
    }
    for sides in [json!([]), json!([0]), json!([65_536, 65_536])] {
        assert_eq!(forged("fold 5", &[("/puzzle/sides", sides)]), "bad-input");
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (line, cause) in [
        ("0", "at least 1"),
        ("65", "limit of 64"),
        ("12x12", "limit of 128"),
        ("2 --dim 9", "limit of 256"),
        ("2 --dim 8 --all", "limit of 128"),
        ("1..4e9x1..4e9", "limit of 100000"),
        ("-3", "negative"),
        ("3x", "whole number"),
        ("9..2", "upwards"),
        ("3x3 --blank", "for strips"),
        ("5 --blank --symmetric", "cannot be used"),
        ("1..5 --all", "one puzzle"),
        ("1..3x1..3 --bfile", "one range"),
        ("4 --order 1,2,2,3", "stamp 2 is in the order twice"),
        ("4 --order 1,2,3", "stamp 4 is missing"),
        ("2x2 --order 0,1,2,3", "no cell 0"),
        ("4 --order 1,2,x,3", "whole number"),
    ] {
        let message = refusal(&format!("fold {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn an_option_replaces_that_of_a_book_entry() {
    assert_eq!(checked_value("fold five-stamps"), "14");
    assert_eq!(checked_value("fold five-stamps --symmetric"), "6");
}

fn sides(most_cells: u32) -> impl Strategy<Value = Vec<u32>> {
    let sides = prop::collection::vec(1..=8_u32, 1..=4);
    sides.prop_filter("too large", move |sides| sides.iter().product::<u32>() <= most_cells)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn maps_agree_with_the_plain_method(sides in sides(16)) {
        agree(&sides, Kind::Labelled);
    }

    #[test]
    fn the_checker_agrees_about_any_order(
        (sides, order) in sides(12).prop_flat_map(|sides| {
            let cells = Vec::from_iter(1..=sides.iter().product());
            (Just(sides), Just(cells).prop_shuffle())
        })
    ) {
        let mut turned = order.clone();
        turned.rotate_left(1);
        turned.reverse();
        let verdict = |order| confirm(&api::order(&sides, order).unwrap());
        prop_assert_eq!(verdict(&order), verdict(&turned));
    }
}

#[test]
fn maps_and_closed_meanders_start_at_0() {
    for words in ["2x0", "0x0", "3x4x0 --all", "0 --meanders", "0 --meanders --all"] {
        assert_eq!(checked_value(&format!("fold {words}")), "1", "{words}");
    }
    for words in ["0", "0 --blank", "2x0 --blank", "2x0 --order 1"] {
        refusal(&format!("fold {words}"));
    }
}
