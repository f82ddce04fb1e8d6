//! `baron hexagon`, as a user meets it.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_hexagon::api;
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(munchhausen_hexagon::FAMILY);

const ADAMS: &str = "3 17 18/19 7 1 11/16 2 5 6 9/12 4 8 14/10 13 15";
const ORDER_4: &str = "hexagon 4 --from 3 --given '14 33 30 34/39 6 24 20'";
/// Its rows add up to 0. Annealing takes too long to make it afresh.
const ORDER_8: [i64; 169] = [
    -19, 84, -77, -41, -23, -48, 48, 76, 66, -9, 55, 56, -64, 6, -81, -27, -2, 13, -45, 23, 40, 14,
    25, -66, 81, -56, -29, -44, 30, 58, 37, -28, 8, -26, -39, -83, 65, 22, 4, 12, -57, -74, 42, 34,
    -12, -60, 74, 26, -69, 80, 73, -8, -82, 5, 21, -38, 1, -63, 54, -4, 82, 35, -76, -14, -51, -7,
    24, 50, -54, -55, 16, 67, 11, -22, 27, 43, -35, -79, -75, 7, -46, 45, 10, 44, 75, -49, 83, 69,
    -20, -61, 33, -36, 62, 51, 79, -40, -3, -10, -13, 19, -71, -5, -53, 17, 39, -72, 29, -18, -37,
    -58, 64, 52, -1, 36, -47, -84, 46, 0, 18, -62, 53, 31, 3, -17, -78, -68, 2, 15, -16, 60, 77,
    -33, 28, 71, 68, -42, -70, 41, -31, 32, -43, -21, 59, -30, -59, 61, 63, 9, -73, -52, -50, 72,
    49, -65, -34, 38, -67, 57, 78, -24, -32, -25, 70, -80, -15, 47, -11, 20, -6,
];

fn words(line: &str) -> String {
    baron(line).stdout
}

fn without_stats(mut answer: Value) -> Value {
    answer["stats"] = Value::Null;
    answer
}

#[test]
fn finds_and_counts() {
    for (line, value) in [
        ("1", "1"),
        ("1 --from -7 --count", "1"),
        ("1 --sums 2", "impossible"),
        ("2", "impossible"),
        ("2 --from 0", "impossible"),
        ("2 --count", "0"),
        ("3", "38"),
        ("3 --count", "1"),
        ("3 --from -4 --count", "36"),
        ("3 --from -9 --count", "26"),
        ("3 --from -19", "-38"),
        ("3 --from 6", "impossible"),
        ("3 --sums 22,42,62", "22"),
        ("3 --sums 22,42,62 --count", "1"),
        ("3 --sums 22,42,63", "impossible"),
        ("3 --from 1e12 --sums 3000000000035,4000000000034,5000000000033 --count", "1"),
        ("4", "impossible"),
        ("4 --from 3", "111"),
        ("10^6", "impossible"),
    ] {
        assert_eq!(checked_value(&format!("hexagon {line}")), value, "{line}");
    }
}

#[test]
fn fills_boards_of_the_sum_0() {
    for order in 4..=12 {
        let line = format!("hexagon {order} --from -{}", 3 * order * (order - 1) / 2);
        assert_eq!(checked_value(&line), "0", "{line}");
    }
}

#[test]
fn fills_the_larger_orders() {
    for (line, value) in [("5 --from 6", "244"), ("6 --from 21", "546"), ("7 --from 2", "635")] {
        assert_eq!(checked_value(&format!("hexagon {line}")), value, "{line}");
    }
}

#[test]
fn counts_the_order_4_case() {
    let answer = answer(&format!("{ORDER_4} --count"));
    assert_eq!((&answer["value"], &answer["result"]["raw_count"]), (&json!("45"), &json!("45")));
}

#[test]
fn only_symmetries_that_keep_the_given_cells_join_boards() {
    for (given, raw) in [(".", "12"), ("//. . 5", "12"), ("3", "2"), (". 17", "2"), ("3 17", "1")] {
        let answer = answer(&format!("hexagon 3 --count --given '{given}'"));
        let counts = (&answer["value"], &answer["result"]["raw_count"]);
        assert_eq!(counts, (&json!("1"), &json!(raw)), "{given}");
        assert_eq!(standing(&answer), "confirmed");
    }
}

#[test]
fn lists_each_board_in_a_form_that_it_reads() {
    assert_eq!(words("hexagon 3 --all -q").trim(), ADAMS);
    assert_eq!(words("hexagon 4 --all -q"), "");
    let list = words("hexagon 3 --from -9 --all -q");
    let boards: std::collections::BTreeSet<&str> = list.lines().collect();
    assert_eq!((boards.len(), list.lines().count()), (26, 26));
    for board in boards.iter().take(3) {
        assert_eq!(checked_value(&format!("hexagon 3 --from -9 --count --given '{board}'")), "1");
    }
}

#[test]
fn says_why_there_is_none() {
    for (line, reason) in [
        ("4", "703 is not divisible by 7"),
        ("3 --sums 1,2,3", "add up to 9"),
        ("3 --given '1 2 3'", "Row 1 across must add up to 38"),
        ("5 --from 24", "weight"),
        ("3 --given '3 18'", "exhaustive search"),
    ] {
        let line = format!("hexagon {line}");
        assert!(words(&line).contains(reason), "{line}: {}", words(&line));
        assert_eq!(checked_value(&line), "impossible");
    }
}

#[test]
fn reads_given_cells_as_people_write_them() {
    let expected = answer("hexagon 3 --given '3 . 18/19 7'")["puzzle"].clone();
    assert_eq!(expected["given"], json!([3, null, 18, 19, 7]));
    for text in [
        "3 . 18 19 7",
        "3,.,18 / 19, 7 /",
        "3 _ 18/19 7 . ./. . .",
        "\u{feff}# a note\r\n\r\n   3  .  18 \r\n 19  7\r\n\r\n",
        "3;.;18;;\n19;7;;;\n;;;;\n",
        "\"3\"\t\".\"\t\"18\"\n19\t7\n",
    ] {
        let output = baron_fed("hexagon 3 --given - --json", text.as_bytes());
        let answer: Value = serde_json::from_str(&output.stdout).expect(text);
        assert_eq!(answer["puzzle"], expected, "{text}");
    }
    assert_eq!(answer("hexagon 3 --given 3/19")["puzzle"]["given"], json!([3, null, null, 19]));
}

#[test]
fn names_what_is_wrong() {
    for (line, cause) in [
        ("0", "at least 1"),
        ("10^7", "limit"),
        ("3 --from 10^13", "limit"),
        ("3 --sums 22,42", "3 sums"),
        ("3 --sums 1e16,1,1", "limit"),
        ("3 --sums 22,x,62", "whole number"),
        ("3 --given '3 3'", "twice"),
        ("3 --given 20", "1 to 19"),
        ("3 --given '3 x'", "whole number"),
        ("3 --given '3,#N/A,18'", "whole number"),
        ("3 --given -", "no cells"),
        ("3 --given 3,,18", "open cell"),
        ("3 --given '1 2 3 4/5'", "only 3 cells"),
        ("3 --given 1/2/3/4/5/6", "only 5 rows"),
        ("1 --given '1 .'", "only 1 cell"),
        ("3 --given missing.txt", "cannot read"),
        ("21 --given 1", "limit"),
        ("21 --from -630", "limit"),
        ("8 --from -84 --count", "open cells"),
        ("3 --count --all", "cannot be used"),
    ] {
        let message = refusal(&format!("hexagon {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn refutes_forged_answers() {
    let mut swapped = answer("hexagon 3")["result"]["board"].clone();
    swapped.as_array_mut().unwrap().swap(0, 1);
    let weights = |weights: Vec<i32>| json!({"obstacle": {"kind": "weights", "weights": weights}});
    for (line, place, forgery) in [
        ("3", "/result/board", swapped),
        ("3", "/result/board", json!([])),
        ("3", "/result/board/0", json!(i64::MAX)),
        ("3", "/puzzle/given", json!([1])),
        ("3", "/puzzle/question/kind", json!("count")),
        ("3", "/proof", json!({"obstacle": {"kind": "total"}})),
        ("3 --count", "/result/raw_count", json!("6")),
        ("3 --count", "/puzzle/order", json!(999_999)),
        ("4", "/puzzle/order", json!(3)),
        ("4", "/proof", weights(vec![1; 21])),
        ("3 --from 6", "/puzzle/from", json!(1)),
        ("3 --from 6", "/proof", weights(vec![i32::MIN; 15])),
        ("3 --from 6", "/proof", weights(vec![1])),
        ("3 --given '3 18'", "/puzzle/given/1", json!(17)),
    ] {
        let mut answer = answer(&format!("hexagon {line}"));
        *answer.pointer_mut(place).unwrap() = forgery;
        assert_eq!(standing(&answer), "refuted", "{line} {place}");
    }
    for count in [25, 27] {
        let mut answer = answer("hexagon 3 --from -9 --count");
        answer["value"] = json!(count.to_string());
        answer["result"]["count"] = json!(count.to_string());
        answer["result"]["raw_count"] = json!((12 * count).to_string());
        assert_eq!(standing(&answer), "refuted", "{count}");
    }
}

#[test]
fn gives_up_with_no_more_than_it_knows() {
    for line in ["7 --from 2 --count --time-limit 100ms", "3 --count --memory-limit 1K"] {
        assert_eq!(checked_value(&format!("hexagon {line}")), "gave-up", "{line}");
    }
    let mut answer = answer("hexagon 3 --count --memory-limit 1K");
    answer["result"]["board"] = crate::answer("hexagon 3")["result"]["board"].clone();
    for (at_least, judged) in [("0", "refuted"), ("1", "gave-up"), ("2", "refuted")] {
        answer["result"]["at_least"] = json!(at_least);
        assert_eq!(standing(&answer), judged, "{at_least}");
    }
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let many = "4 --from 3 --given '14 33 30 34/39 6 24 20/31' --count";
    for line in ["5 --from 6 --seed 3", many] {
        let on = |threads| without_stats(answer(&format!("hexagon {line} --threads {threads}")));
        assert_eq!(on(1), on(3), "{line}");
    }
}

#[test]
fn draws_every_cell_and_adds_up_every_row() {
    let run = Run::new();
    let puzzle = puzzle_of(["hexagon", "3", "--given", "3 17"], &run).unwrap();
    let answer = solve(&puzzle, &run).unwrap();
    let svg = answer.svg().unwrap().replace('\n', "");
    assert!((1..=19).all(|number| svg.contains(&format!(">{number}<"))));
    for row in ["1 across: 3 + 17 + 18", "1 falling to the left: 3 + 19 + 16"] {
        assert!(answer.html().contains(row), "{row}");
    }
    assert!(!puzzle.svg().unwrap().replace('\n', "").contains(">18<"));
}

/// Counts, lets the plain search confirm the count, and holds `find` to it.
fn confirmed_count(order: u32, from: i64, sums: Option<&[i64]>, given: &[Option<i64>]) -> u128 {
    let run = Run::new().with_threads(1);
    let counted = solve(&api::count(order, from, sums, given).unwrap(), &run).unwrap();
    let judged = check(&counted, &run);
    assert_eq!(judged.standing(), Standing::Confirmed, "{}", judged.text());
    let count = api::raw_count(&counted).unwrap();
    let found = solve(&api::find(order, from, sums, given).unwrap(), &run).unwrap();
    assert_eq!(api::rows(&found).is_some(), count > 0);
    count
}

fn filled(order: u32, from: i64) -> Vec<i64> {
    let puzzle = api::find(order, from, None, &[]).unwrap();
    api::rows(&solve(&puzzle, &Run::new()).unwrap()).unwrap().concat()
}

/// These have too many open cells for the plain search.
#[test]
fn lists_the_board_from_which_many_cells_were_rubbed_out() {
    for (order, from, board, open) in [(5, 6, filled(5, 6), 34), (8, -84, ORDER_8.to_vec(), 50)] {
        let numbers: Vec<String> = board.iter().map(i64::to_string).collect();
        let word = |cell: usize| if cell * 37 % board.len() < open { "." } else { &numbers[cell] };
        let given = (0..board.len()).map(word).collect::<Vec<_>>().join(" ");
        let list = words(&format!("hexagon {order} --from {from} --given '{given}' --all -q"));
        assert!(list.replace('/', " ").lines().any(|line| line == numbers.join(" ")), "{order}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn agrees_with_the_plain_search_on_order_3(
        short in 22_i64..39,
        middle in 34_i64..46,
        cells in proptest::sample::subsequence(Vec::from_iter(0..19), 1..4),
        numbers in Just(Vec::from_iter(1..=19)).prop_shuffle(),
    ) {
        let given: Vec<_> = (0..19).map(|c| cells.contains(&c).then_some(numbers[c])).collect();
        confirmed_count(3, 1, Some(&[short, middle, 190 - 2 * (short + middle)]), &given);
    }

    #[test]
    fn finds_its_way_back_to_a_board_with_cells_rubbed_out(
        (order, open) in proptest::sample::select(&[(4_u32, 21), (5, 24), (6, 26), (8, 28)][..]),
        ranks in Just(Vec::from_iter(0..169)).prop_shuffle(),
    ) {
        let from = -i64::from(3 * order * (order - 1) / 2);
        let whole = if order == 8 { ORDER_8.to_vec() } else { filled(order, from) };
        let mut given: Vec<_> = whole.into_iter().map(Some).collect();
        let cells = given.len();
        ranks.iter().filter(|&&cell| cell < cells).take(open).for_each(|&cell| given[cell] = None);
        prop_assert!(confirmed_count(order, from, None, &given) >= 1);
    }
}
