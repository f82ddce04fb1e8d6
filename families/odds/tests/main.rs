//! `baron odds`, as a user meets it.

use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Puzzle, Run};
use munchhausen_odds::api;
use serde_json::json;

munchhausen_testing::command_of!(munchhausen_odds::FAMILY);

#[test]
fn finds_exact_chances() {
    for (words, value) in [
        ("2 1", "1/2"),
        ("51 50", "1/2"),
        ("1001 1e3", "1/2"),
        ("3 1", "11/16"),
        ("10 10", "215955/524288"),
        ("2 1 --bias 1/3", "11/27"),
        ("1 0 --bias 60%", "3/5"),
        ("3 2 --bias 1", "1"),
        ("3 2 --bias 0", "0"),
        ("0 0", "0"),
        ("3d6 2d6", "1009/1296"),
        ("d20 D20", "19/40"),
        ("3d6 10d1", "1/2"),
        ("7d6 1d6", "1"),
        ("2d6+1d4 3d6", "3697/10368"),
        ("d6+2 d8", "9/16"),
        ("4d6dl1 3d6", "29029/46656"),
        ("2,2,4,4,9,9 '1, 1, 6, 6, 8, 8'", "5/9"),
        ("'3d6 ≥ 15'", "5/54"),
        ("2d6=7", "1/6"),
        ("'4>=3' --bias 1/3", "1/9"),
        ("3d6", "21/2"),
        ("d4-d6", "-1"),
        ("5", "5/2"),
    ] {
        assert_eq!(checked_value(&format!("odds {words}")), value, "{words}");
    }
}

/// Every throw, one at a time. A player is the faces of one coin or die, and how many are thrown.
fn by_every_throw(players: [(Vec<u32>, u32); 2]) -> [String; 3] {
    let [first, second] = players.map(|(faces, count)| {
        (0..count).fold(vec![0], |scores, _| {
            scores.iter().flat_map(|score| faces.iter().map(move |face| score + face)).collect()
        })
    });
    let all = first.len() * second.len();
    [u32::gt, u32::eq, u32::lt].map(|compare| {
        let ways: usize =
            first.iter().map(|a| second.iter().filter(|b| compare(a, b)).count()).sum();
        let shared =
            (1..=all).rfind(|d| ways.is_multiple_of(*d) && all.is_multiple_of(*d)).unwrap();
        match all / shared {
            1 => (ways / shared).to_string(),
            bottom => format!("{}/{bottom}", ways / shared),
        }
    })
}

fn checked_chances(puzzle: &Puzzle, run: &Run) -> [String; 3] {
    let answer = solve(puzzle, run).unwrap();
    assert_eq!(check(&answer, run).standing(), Standing::Confirmed, "{}", puzzle.text());
    assert!(!answer.svg().unwrap().contains("NaN"));
    api::chances(&answer).unwrap()
}

#[test]
fn agrees_with_trying_every_throw() {
    let run = Run::new();
    for (n, m) in (0..16).map(|index| (index / 4, index % 4)) {
        for (heads, sides) in [(0, 1), (1, 1), (1, 2), (1, 3), (3, 5), (2, 6)] {
            let faces: Vec<u32> = (0..sides).map(|side| (side < heads).into()).collect();
            let found = checked_chances(&api::coins(n, m, (heads, sides)).unwrap(), &run);
            assert_eq!(found, by_every_throw([(faces.clone(), n), (faces, m)]));
        }
        for (s, t) in (0..25).map(|index| (index / 5 + 1, index % 5 + 1)) {
            let found = checked_chances(&api::dice((n, s), (m, t)).unwrap(), &run);
            assert_eq!(found, by_every_throw([((1..=s).collect(), n), ((1..=t).collect(), m)]));
        }
    }
}

#[test]
fn large_games_agree_with_the_checker() {
    for words in [
        "2001 2000 --bias 1/3",
        "170 433 --bias 0.987654321",
        "100d6 60d11",
        "2d5000 900d9",
        "40d12kh20+99d6-9",
    ] {
        assert!(checked_value(&format!("odds {words}")).contains('/'));
    }
}

#[test]
fn argues_by_symmetry_only_where_that_holds() {
    let argues = |words| baron(&format!("odds {words}")).stdout.contains("one coin more");
    assert_eq!(
        ["51 50", "50 51", "52 50", "2 1 --bias 1/3"].map(argues),
        [true, true, false, false]
    );
    let words = baron("odds 2 1").stdout;
    assert!(words.contains("37.5000%      3/8") && words.contains("12.5000%      1/8"), "{words}");
    assert!(baron("odds 900 1").stdout.contains(">99.9999%"));
}

#[test]
fn fair_coins_agree_with_the_checker_from_either_end_of_the_row() {
    for words in ["3000 3000", "3001 2900", "2800 3000", "5000 300", "301 5000", "900 300"] {
        checked_value(&format!("odds {words}"));
    }
}

#[test]
fn refutes_forged_counts() {
    let genuine = answer("odds 2 1");
    for forged in [
        json!({"kind": "solved", "wins": "4", "ties": "2", "losses": "2", "out_of": "8"}),
        json!({"kind": "solved", "wins": "4", "ties": "3", "losses": "2", "out_of": "9"}),
        json!({"kind": "solved", "wins": "4", "ties": "3", "losses": "0", "out_of": "8"}),
        json!({"kind": "solved", "wins": "-4", "ties": "3", "losses": "1", "out_of": "0"}),
    ] {
        let mut answer = genuine.clone();
        answer["result"] = forged;
        assert_eq!(standing(&answer), "refuted", "{answer}");
    }
    let mut other_game = genuine;
    other_game["puzzle"]["first"] = json!(1);
    other_game["puzzle"]["second"] = json!(2);
    assert_eq!(standing(&other_game), "refuted");
}

#[test]
fn gives_up_at_a_limit() {
    for words in ["7e5 7e5 --bias 1/3 --time-limit 1ms", "10000d99 10000d100 --memory-limit 1M"] {
        assert_eq!(baron(&format!("odds {words} -q")).stdout.trim(), "gave-up");
    }
}

#[test]
fn refuses_bad_input() {
    for (words, cause) in [
        ("2 1 --bias 3/2", "from 0 to 1"),
        ("2 1 --bias -0.1", "from 0 to 1"),
        ("2 1 --bias 1/0", "expected a chance"),
        ("2 1 --bias 'sqrt(1/2)'", "fraction"),
        ("d6 d6 --bias 1/2", "dice"),
        ("3d6 2", "coins"),
        ("3d0 d6", "side"),
        ("3d6x d6", "3d6"),
        ("'2 d6 3'", "3d6"),
        ("4d6kh5", "from 1 to 4"),
        ("'d6>3' d6", "already"),
        ("2000d6+1", "limit"),
        ("0,99999999999", "limit"),
        ("-1 2", "negative"),
        ("1e9 1", "limit"),
        ("1e5d6 d6", "limit"),
        ("d6 2d1e6", "limit"),
    ] {
        assert!(refusal(&format!("odds {words}")).contains(cause), "{words}");
    }
}

#[test]
fn a_spread_is_that_of_trying_every_throw() {
    let mut rng = munchhausen_core::run::Rng::new(1, 0);
    for _ in 0..150 {
        let faces = Vec::from_iter((0..1 + rng.below(4)).map(|_| rng.below(9) as i64 - 3));
        let count = 1 + rng.below(4);
        let (kept, is_highest, sign) =
            (1 + rng.below(count), rng.below(2) == 0, *rng.pick(&[1, -1]));
        let mut expected = std::collections::BTreeMap::new();
        for throw in 0..faces.len().pow(count as u32) {
            let shown =
                (0..count).map(|die| faces[throw / faces.len().pow(die as u32) % faces.len()]);
            let mut shown = Vec::from_iter(shown);
            shown.sort_by_key(|&face| if is_highest { -face } else { face });
            for extra in 1..=3 {
                *expected
                    .entry(extra + 2 + sign * shown[..kept].iter().sum::<i64>())
                    .or_insert(0) += 1;
            }
        }
        let written = format!(
            "odds 'd3+2{}{count}d{faces:?}k{}{kept}'",
            if sign > 0 { '+' } else { '-' },
            if is_highest { 'h' } else { 'l' }
        );
        let found = answer(&written);
        assert_eq!(standing(&found), "confirmed", "{written}");
        let ways = found["result"]["ways"].as_array().unwrap().iter();
        let ways = ways.map(|ways| ways.as_str().unwrap().parse::<u32>().unwrap());
        let scores = (found["result"]["least"].as_i64().unwrap()..).zip(ways).filter(|it| it.1 > 0);
        assert_eq!(Vec::from_iter(scores), Vec::from_iter(expected), "{written}");
    }
}

#[test]
fn explains_by_the_ways_out_of_all_ways() {
    for (words, ending) in [
        ("'3d6>=15'", "20 out of 216, or 5/54."),
        ("d6+2 d8", "27 out of 48, or 9/16."),
        ("2 1 --bias 1/3", "11 out of 27, or 11/27."),
        ("2d6", "252 / 36."),
        ("500 500", "a count of over 18 digits."),
    ] {
        let text = baron(&format!("odds {words} --explain")).stdout;
        assert!(text.trim_end().ends_with(ending), "{text}");
    }
}
