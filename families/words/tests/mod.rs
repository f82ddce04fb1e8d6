//! `baron words`, as its users meet it.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

munchhausen_testing::command_of!(crate::FAMILY);

const NINE_WORDS: &str = "bat\nore\nwed\nbow\nare\nted\nbit\nice\nten\n";
const GARDNERS_CIRCLE: &str = "CIRCLE ICARUS RAREST CREATE LUSTRE ESTEEM";

/// What is printed with `list` as the word list.
fn with_list(list: &str, arguments: &str) -> String {
    baron_fed(&format!("words --list - {arguments}"), list.as_bytes()).stdout.trim().into()
}

fn lines(arguments: &str) -> Vec<String> {
    baron(&format!("words {arguments} -q")).stdout.lines().map(String::from).collect()
}

#[test]
fn completes_and_checks_squares() {
    assert_eq!(checked_value("words CIRCLE ICARUS RAREST CREATE LUSTRE ......"), GARDNERS_CIRCLE);
    assert_eq!(checked_value("words circle/icarus r??e__ create lustre …e.."), GARDNERS_CIRCLE);
    assert_eq!(checked_value("words CUBE UGLY BLUE EYES"), "CUBE UGLY BLUE EYES");
    assert!(baron("words CUBE UGLY BLUE EYES").stdout.starts_with("This is a 4×4 word square."));
}

#[test]
fn a_value_can_be_typed_back_in() {
    for options in
        ["--size 4 --dim 3", "--size 3 --dim 4", "--size 5x4 --double --distinct", "--size 1"]
    {
        let value = checked_value(&format!("words {options}"));
        assert_eq!(checked_value(&format!("words {value} {options}")), value);
    }
}

#[test]
fn further_layers_may_be_given() {
    let value = checked_value("words CUBE UGLY BLUE EYES / UGLY GLEE / .... .... ..D. --dim 3");
    assert!(value.starts_with("CUBE UGLY BLUE EYES / UGLY GLEE "), "{value}");
    let gardners =
        "CUBE UPON BOLD ENDS / UPON POLE OLIO NEON / BOLD OLIO LIAR DORA / ENDS NEON DORA SNAP";
    assert_eq!(checked_value(&format!("words {gardners} --dim 3")), gardners);
    let empty_layer = answer("words CUBE // .... .... ..T. --dim 3");
    assert_eq!(empty_layer["puzzle"]["given"], json!([["CUBE"], [], ["....", "....", "..T."]]));
}

#[test]
fn says_why_there_is_no_grid() {
    for (arguments, reason) in [
        ("CIRCLE ZEALOT", "letter 2 of CIRCLE (I) and letter 1 of ZEALOT (Z)"),
        ("CIRCLE IXXXXX", "IXXXXX is not in the list"),
        ("CIRCLE QQQQQQ", "QQQQQQ is not in the list"),
        ("CAT DOG ANT --double", "CDA, AON and TGT are not in the list"),
        ("CIRCLE I.QQ..", "fits `I.QQ..`"),
        ("--size 32", "no word of 32 letters"),
        ("BAT ARE TEN --double --distinct", "BAT would be used twice"),
        ("TRIANGLE", "exhaustive"),
    ] {
        let output = baron(&format!("words {arguments}"));
        assert_eq!(output.code, 1, "{arguments}");
        assert!(output.stdout.contains(reason), "{}", output.stdout);
        assert_eq!(checked_value(&format!("words {arguments}")), "impossible");
        assert_eq!(checked_value(&format!("words {arguments} --count")), "0");
    }
}

#[test]
fn counts_each_double_grid_and_its_transpose() {
    assert_eq!(with_list(NINE_WORDS, "--size 3 --double --count -q"), "7");
    assert_eq!(
        with_list(NINE_WORDS, "--size 3 --double --distinct --all -q"),
        "BAT ORE WED\nBOW ARE TED"
    );
    assert_eq!(with_list("abc\ndef\nad\nbe\ncf", "--size 3x2 --double -q"), "ABC DEF");
    assert_eq!(with_list("abc\ndef\nad\nbe\ncf", "--size 2x3 --double -q"), "AD BE CF");
}

/// With every string a word, each cell is free, so the counts are known in closed form.
#[test]
fn a_complete_list_leaves_every_cell_free() {
    let list = "aaa\naab\naba\nabb\nbaa\nbab\nbba\nbbb";
    for (options, cells) in [("", 6), ("--double", 9), ("--dim 3", 10), ("--dim 4", 15)] {
        assert_eq!(
            with_list(list, &format!("--size 3 --count -q {options}")),
            (1 << cells).to_string()
        );
    }
}

#[test]
fn a_count_may_pass_128_bits() {
    // The words force every letter off the diagonal, and leave 26 choices for each on it.
    let forced = |row: u32, column: u32| {
        char::from_u32(0x4e00 + 32 * row.min(column) + row.max(column)).unwrap()
    };
    let word = |row, free| {
        (0..28)
            .map(|column| if column == row { free } else { forced(row, column) })
            .collect::<String>()
            + "\n"
    };
    let list: String =
        (0..28).flat_map(|row| ('a'..='z').map(move |free| word(row, free))).collect();
    let start = word(0, '.');
    assert_eq!(
        with_list(&list, &format!("{start} --count -q")),
        "4161536836220038342098551818958537752576"
    );
}

#[test]
fn lists_start_with_the_grid_shown_and_are_the_same_on_any_threads() {
    for puzzle in ["CIRCLE", "S.... T.... --distinct", "CUBE UGLY BLUE --dim 3", "HEART --double"] {
        let all = lines(&format!("{puzzle} --all --threads 1"));
        assert_eq!(all, lines(&format!("{puzzle} --all --threads 3 --seed 9")));
        assert_eq!(all[..1], lines(puzzle));
        let count = checked_value(&format!("words {puzzle} --count"));
        assert_eq!(BTreeSet::from_iter(&all).len().to_string(), count);
        assert_eq!(all.len().to_string(), count);
    }
    assert!(lines("CIRCLE --all").contains(&GARDNERS_CIRCLE.into()));
}

#[test]
fn shows_the_commonest_square_first() {
    let mut level = 0;
    let mut levels = std::collections::BTreeMap::new();
    for line in include_str!("../../../core/data/scowl-70-v1.txt").lines() {
        level = line.parse().unwrap_or(level);
        levels.insert(line, level);
    }
    for first in ["CIRCLE", "HEART", "CUBE"] {
        let rarity = |square: &String| {
            let chosen = || square.split(' ').skip(1).map(|word| levels[word]);
            (chosen().max(), chosen().sum::<u32>())
        };
        assert_eq!(
            lines(first).first().map(rarity),
            lines(&format!("{first} --all")).iter().map(rarity).min()
        );
    }
    assert_eq!(with_list("at;50\nta;10\nto;90\nti", "AT -q"), "AT TO");
}

#[test]
fn reads_lists_as_people_save_them() {
    let messy =
        "\u{feff}Bat;50\r\nORE \r\n\r\nwed;7\r\nbow\rare\nare\nted\nbit\nice\nten\nit's\nr2d\n";
    assert_eq!(with_list(messy, "--size 3 --double --count -q"), "7");
    assert!(with_list(messy, "--size 3").contains("skipped 2 entries"));
    assert!(baron_fed("words --size 3 --list - -q", messy.as_bytes()).stderr.contains("line 12"));
}

#[test]
fn takes_any_script_and_keeps_accents() {
    assert_eq!(with_list("кот\nоко\nток", "кот -q"), "КОТ ОКО ТОК");
    assert_eq!(with_list("de\u{301}\néa\nea", "Dé --all -q"), "DÉ ÉA");
    assert_eq!(with_list("dé\néa", "DE -q"), "impossible");
    // A vowel sign shares a cell with its consonant.
    assert_eq!(with_list("माता\nताज", "माता -q"), "माता ताज");
}

#[test]
fn added_words_count_once() {
    assert_eq!(checked_value("words QZ --also qz --also ZZ --also Zz --also zzz --count"), "4");
    assert_eq!(with_list("", "AB --also ab --also ba -q"), "AB BA");
}

#[test]
fn reads_rows_from_a_file() {
    let solved =
        |text: &str, options| baron_fed(&format!("words - -q {options}"), text.as_bytes()).stdout;
    assert_eq!(solved("\r\nC U B E\r\nU G L Y\r\n\r\nblue \r\neyes", ""), "CUBE UGLY BLUE EYES\n");
    assert_eq!(solved("\nat\nto\n\n\nto\non\n", "--dim 3"), "AT TO / TO ON\n");
    assert_eq!(solved("at\nto\n\n/\n\nto\non\n", "--dim 3"), "AT TO / TO ON\n");
}

#[test]
fn refuses_bad_input_and_names_the_cause() {
    for (arguments, cause) in [
        ("CIRCLE ICE", "ICE has 3 letters"),
        ("CIRCLE --size 5", "CIRCLE has 6 letters"),
        ("C1RCLE", "`1` is not a letter"),
        ("AT TO ON", "only 2 rows"),
        ("AT TO TO --dim 3", "between layers"),
        ("AT / TO / TO --dim 3", "only 2 layers"),
        ("--size 5x4", "--double"),
        ("--size 0", "at least 1"),
        ("--size 33", "limit of 32"),
        ("--size 11 --dim 4", "limit of 10"),
        ("CUBE --dim 5", "2, 3 or 4"),
        ("CUBE --dim 3 --double", "--double"),
        ("CUBE --count --all", "--all"),
        ("CUBE --also it1", "it1"),
        ("CUBE --list no-such-file.txt", "no-such-file.txt"),
        ("CUBE --list -", "holds no words"),
        ("''", "no row"),
    ] {
        let message = refusal(&format!("words {arguments}"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn gives_up_at_a_limit() {
    for options in [
        "--dim 4 --count --time-limit 200ms",
        "--dim 4 --distinct --count --time-limit 200ms",
        "--double --count --memory-limit 100k",
        "--time-limit 0s",
    ] {
        let output = baron(&format!("words --size 4 -q {options}"));
        assert_eq!((output.code, output.stdout.trim()), (3, "gave-up"), "{options}");
    }
}

fn forged(mut answer: Value, changes: &[(&str, Value)]) -> String {
    for (place, value) in changes {
        *answer.pointer_mut(place).unwrap() = value.clone();
    }
    standing(&answer)
}

#[test]
fn forged_grids_are_refuted() {
    let with_rows = |options: &str, rows: &str| {
        let changes = [("/result/rows", rows.split(' ').collect()), ("/value", rows.into())];
        forged(answer(&format!("words B.. {options}")), &changes)
    };
    assert_eq!(with_rows("", "BAT ARE TEN"), "confirmed");
    for rows in [
        "BAT ORE WED",
        "BAT ARE TEQ",
        "CAT ARE TEN",
        "BAT ARE TE.",
        "BAT ARE",
        "BAT ARE TENT",
        "bat are ten",
        "",
    ] {
        assert_eq!(with_rows("", rows), "refuted", "{rows}");
    }
    assert_eq!(with_rows("--double --distinct", "BAT ORE WED"), "confirmed");
    assert_eq!(with_rows("--double --distinct", "BAT ARE TEN"), "refuted");
    assert_eq!(with_rows("--double", "BAT ORE DOG"), "refuted");
}

#[test]
fn forged_counts_and_proofs_are_refuted() {
    let count = answer("words CIRCLE --count");
    let right: i64 = count["value"].as_str().unwrap().parse().unwrap();
    for wrong in [right - 1, right + 1, 0, -1].map(|wrong| json!(wrong.to_string())) {
        assert_eq!(
            forged(count.clone(), &[("/result/count", wrong.clone()), ("/value", wrong)]),
            "refuted"
        );
    }
    assert_eq!(forged(count.clone(), &[("/result/skipped", json!(1))]), "refuted");
    assert_eq!(forged(count.clone(), &[("/puzzle/question", json!("one"))]), "refuted");
    assert_eq!(forged(count.clone(), &[("/puzzle/shape/dimensions", json!(0))]), "bad-input");
    assert_eq!(forged(count, &[("/puzzle/list/shipped", json!("other"))]), "not-checked");

    let circle = ("/puzzle/given", json!([["CIRCLE"]]));
    for unlisted in [json!([]), json!(["CIRCLE"]), json!(["CIRCLX"])] {
        assert_eq!(
            forged(answer("words CIRCLX"), &[circle.clone(), ("/proof/unlisted", unlisted)]),
            "refuted"
        );
    }
    let gave_up = answer("words CIRCLE --count --time-limit 0s");
    let bounded =
        |bound: i64| forged(gave_up.clone(), &[("/result/at_least", json!(bound.to_string()))]);
    assert_eq!([bounded(right), bounded(right + 1)], ["gave-up", "refuted"]);
}

#[test]
fn an_answer_knows_its_list_by_hash() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, stdin: &str| baron_in(folder.path(), line, stdin.as_bytes()).stdout;
    fs::write(folder.path().join("list.txt"), NINE_WORDS).unwrap();
    let answer = run("words --size 3 --count --list list.txt --json", "");
    assert_eq!(run("check - -q", &answer), "confirmed\n");
    fs::rename(folder.path().join("list.txt"), folder.path().join("moved.txt")).unwrap();
    assert_eq!(run("check - -q", &answer), "not-checked\n");
    assert_eq!(run("check - -q --input moved.txt", &answer), "confirmed\n");
}

#[test]
fn a_picture_has_every_letter_and_a_question_only_those_given() {
    let folder = tempfile::tempdir().unwrap();
    let letters = |options: &str| {
        baron_in(folder.path(), &format!("words CUBE --svg out.svg {options}"), b"");
        fs::read_to_string(folder.path().join("out.svg")).unwrap().matches("bold").count()
    };
    let question = letters("--question");
    assert_eq!(letters("") - question, 16 - 7);
    assert_eq!(letters("--dim 3") - question, 64 - 7);
}

#[test]
fn the_square_shown_first_is_not_offensive_unless_it_is_given() {
    const LIST: &str = "ass\nsea\nsat\n";
    assert_eq!(with_list(LIST, "--size 3 --count -q"), "1");
    assert!(with_list(LIST, "--size 3").contains("Obscenities and slurs were left out"));
    for given in ["ASS", "--size 3 --also ASS"] {
        assert_eq!(with_list(LIST, &format!("{given} -q")), "ASS SEA SAT");
    }
    let first = checked_value("words F.CK");
    assert!(!first.split(' ').any(munchhausen_core::english::is_offensive), "{first}");
}

#[test]
fn the_list_can_be_narrowed() {
    let count = |options| {
        checked_value(&format!("words --size 3 --count {options}")).parse::<u64>().unwrap()
    };
    let counts = ["", "--without cat --without dog", "--no-names", "--common"].map(count);
    assert!(counts.windows(2).all(|pair| pair[0] > pair[1]), "{counts:?}");
    let has = |options, word| lines(&format!("CUBE --all {options}")).concat().contains(word);
    assert!(has("", "UGLY") && !has("--without ugly", "UGLY"));
    assert!(refusal("words CUBE --also UGLY --without ugly").contains("both"));
}
