//! `baron clock`, as a user meets it.

use munchhausen_clock::api;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Error, Puzzle, Run};
use serde_json::json;

munchhausen_testing::command_of!(munchhausen_clock::FAMILY);

#[test]
fn answers_the_three_questions() {
    for (words, value) in [
        ("", "1"),
        ("--hands 1,12", "11"),
        ("--hands '720, 1' --count", "719"),
        ("--hands 1,10,1000", "9"),
        ("--hands -1,12", "13"),
        ("--hands 1,1,12", "11"),
        ("--hands -1e18,1e18", "2000000000000000000"),
        ("--closest", "360/719"),
        ("--hands 1,24,1440 --closest", "360/1439"),
        ("--hands 1,2,3 --closest", "180"),
        ("--hands 1,12 --swaps", "143"),
        ("--hands 2,24 --swaps --period 1d", "286"),
        ("--hands 1,1e18 --swaps", "999999999999999999999999999999999999"),
    ] {
        assert_eq!(checked_value(&format!("clock {words}")), value, "{words}");
    }
}

#[test]
fn tells_the_exact_times() {
    let lines = |words: &str| baron(&format!("clock {words} --all -q")).stdout;
    assert_eq!(lines("--closest"), "3:16:16 and 256/719\n8:43:43 and 463/719\n");
    assert!(lines("--hands 1,12").starts_with("12:00:00\n1:05:27 and 3/11\n"));
    assert_eq!(lines("--hands 1,1440").lines().count(), 1439);
    for period in ["1.5", "90m", "1h30m", "'1 hour 30 min'", "5400S"] {
        assert_eq!(lines(&format!("--hands 1,3 --period {period}")), "0:00:00\n0:45:00\n");
    }
    assert!(baron("clock --closest").stdout.contains("256/719  the minute hand is behind"));
    assert!(baron("clock --hands 1,1440").stdout.contains("first 1000 of 1439"));
}

/// Compares an answer's times with the ticks, out of so many in a period, that pass a test.
fn agrees(
    puzzle: Result<Puzzle, Error>,
    run: &Run,
    ticks: i64,
    passes: impl Fn(i64) -> bool,
) -> String {
    let answer = solve(&puzzle.unwrap(), run).unwrap();
    assert_eq!(check(&answer, run).standing(), Standing::Confirmed, "{}", answer.text());
    let tick = |seconds: &String| {
        let (top, bottom) = seconds.split_once('/').unwrap_or((seconds, "1"));
        let [top, bottom] = [top, bottom].map(|part| part.parse::<i64>().unwrap());
        assert_eq!(top * ticks % (bottom * 43_200), 0);
        top * ticks / (bottom * 43_200)
    };
    let found: Vec<i64> = api::seconds(&answer).unwrap().iter().map(tick).collect();
    assert_eq!(
        found,
        (0..ticks).filter(|&tick| passes(tick)).collect::<Vec<_>>(),
        "{}",
        answer.text()
    );
    answer.value().into()
}

#[test]
fn agrees_with_watching_the_clock() {
    // Two of these hands meet only at multiples of 1/2520 of the period.
    const TICKS: i64 = 2520;
    let run = Run::new();
    for hands in (0..1000).map(|n| [n / 100 - 3, n / 10 % 10 - 3, n % 10 - 3]) {
        let [a, b, c] = hands;
        let gaps = |tick: i64| {
            let mut gaps = [a - b, b - c, c - a]
                .map(|gain| (gain * tick).rem_euclid(TICKS).min((-gain * tick).rem_euclid(TICKS)));
            gaps.sort();
            gaps
        };
        if a != b || b != c {
            agrees(api::meetings(&hands), &run, TICKS, |tick| gaps(tick) == [0; 3]);
        }
        if a != b && b != c && c != a {
            let least = (0..TICKS).map(gaps).filter(|gaps| *gaps != [0; 3]).min().unwrap();
            let value = agrees(api::closest(hands), &run, TICKS, |tick| gaps(tick) == least);
            let (top, bottom) = value.split_once('/').unwrap_or((&value, "1"));
            assert_eq!(top.parse::<i64>().unwrap() * 7, least[1] * bottom.parse::<i64>().unwrap());
        }
        if c == 0 && a.abs() != b.abs() {
            let ticks = 6 * (a * a - b * b).abs();
            let places = |tick: i64| [a, b].map(|turns| (turns * tick).rem_euclid(ticks));
            agrees(api::swaps([a, b]), &run, ticks, |tick| {
                (0..ticks).map(places).any(|[x, y]| [y, x] == places(tick))
            });
        }
    }
}

#[test]
fn refutes_forged_answers() {
    for (words, field, forged) in [
        ("--hands 1,12", "/result/times/1/seconds", json!("3927")),
        ("--hands 1,12", "/result/times/10/seconds", json!("43200")),
        ("--hands 1,12", "/result/times/0/seconds", json!("~0.0")),
        ("--hands 1,12", "/proof/multipliers/0", json!("0")),
        ("--hands 1,12", "/puzzle/hands/1", json!("23")),
        ("--hands 1,1201", "/result/times/999/seconds", json!("36000")),
        ("--hands 1,12 --swaps", "/result/times/1/swapped", json!("0")),
        ("--closest", "/result/times/1/seconds", json!("0")),
        ("--closest", "/result/times", json!([])),
    ] {
        let mut answer = answer(&format!("clock {words}"));
        *answer.pointer_mut(field).unwrap() = forged;
        assert_eq!(standing(&answer), "refuted", "{words} {field}");
    }
    // These times and this angle are true, but not the closest.
    let mut wider = answer("clock --hands 0,1,4 --closest");
    wider["value"] = json!("120");
    wider["result"]["degrees"] = json!("120");
    wider["result"]["times"] = json!([{"seconds": "14400"}, {"seconds": "28800"}]);
    assert_eq!(standing(&wider), "refuted");
}

#[test]
fn an_endless_list_stops_at_the_time_limit() {
    let output = baron("clock --hands 1,1e18 --all -q --time-limit 20ms");
    assert_eq!((output.code, output.stdout.lines().last()), (3, Some("gave-up")));
}

#[test]
fn refuses_bad_input() {
    for (words, cause) in [
        ("--hands 1", "two hands"),
        ("--hands 5,5", "always together"),
        ("--hands 1,,12", "whole number"),
        ("--hands 1,1.5", "whole number"),
        ("--hands 1,1e19", "limit"),
        ("--hands 1,12 --closest", "three hands"),
        ("--hands 1,1,12 --closest", "never part"),
        ("--swaps --hands 1,12,720", "two hands"),
        ("--hands 3,-3 --swaps", "same speed"),
        ("--swaps --closest", "cannot be used"),
        ("--period 0", "above 0"),
        ("--period 3weeks", "expected a time"),
        ("--period 1h30", "expected a time"),
        ("--period 1e99", "limit"),
        ("1,12", "--hands"),
    ] {
        assert!(refusal(&format!("clock {words}")).contains(cause), "{words}");
    }
}

#[test]
fn tells_when_two_hands_make_an_angle() {
    for (words, value) in [
        ("--angle 90", "22"),
        ("--angle 180°", "11"),
        ("--angle 0", "11"),
        ("--angle 22.5 --hands minute,second", "1416"),
        ("--angle 90 --hands hour,minute --period 24h", "44"),
        ("--angle 60 --hands 1,-1", "4"),
    ] {
        assert_eq!(checked_value(&format!("clock {words}")), value, "{words}");
    }
    let text = baron("clock --angle 90").stdout;
    assert!(text.starts_with("The hour and minute hands") && text.contains(" 3:00:00\n"), "{text}");
    assert!(refusal("clock --angle 200").contains("0 to 180"));
    assert!(refusal("clock --hands hour,minute --period 1h").contains("1/12 turns"));
}
