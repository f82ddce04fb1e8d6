//! `baron socks`, as users run it, and against trying every draw.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_socks::api;
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::json;

munchhausen_testing::command_of!(munchhausen_socks::FAMILY);

#[test]
fn gives_the_known_values() {
    for (words, value) in [
        ("10 10 10", "4"),
        ("22 22 22 22 --pairs 10", "23"),
        ("3 4 9 1 --pairs 5", "13"),
        ("12 7 3 2 --alike 5", "14"),
        ("2 2 2 --pairs 3", "6"),
        ("0 5 0", "2"),
        ("1 1 1", "impossible"),
        ("10^40 10^40 --pairs 10^39", "2000000000000000000000000000000000000001"),
    ] {
        assert_eq!(checked_value(&format!("socks {words}")), value, "{words}");
    }
}

#[test]
fn shows_the_unluckiest_draw() {
    let words = baron("socks 12 7 3 2 --alike 5").stdout;
    let rows = words.lines().filter(|line| line.starts_with("   "));
    let drawn: Vec<_> = rows.filter_map(|row| row.split(' ').next_back()).collect();
    assert_eq!(drawn, ["4", "4", "3", "2"]);
}

#[test]
fn refuses_bad_input() {
    assert!(refusal("socks 3 -1").contains("negative"));
    assert!(refusal("socks 1,000 5").contains("one number or two"));
    assert!(refusal("socks 3 3 --pairs 0").contains("at least 1"));
    assert!(refusal("socks 3 3 --pairs 1 --alike 2").contains("cannot be used with"));
}

#[test]
fn refutes_a_wrong_draw() {
    for (draw, value) in [
        (json!(["1", "1", "0"]), "3"),
        (json!(["2", "1", "0"]), "4"),
        (json!(["1", "1", "1", "1"]), "5"),
        (json!(["1", "3", "-1"]), "4"),
    ] {
        let mut forged = answer("socks 10 10 10");
        (forged["result"]["unluckiest"], forged["value"]) = (draw, json!(value));
        assert_eq!(standing(&forged), "refuted", "{forged}");
    }
    let mut forged = answer("socks 1 1 1");
    forged["puzzle"]["drawer"][0] = json!("2");
    assert_eq!(standing(&forged), "refuted");
}

fn by_trying_every_draw(drawer: &[u64], meets: impl Fn(&[u64]) -> bool) -> String {
    let draws = drawer.iter().fold(vec![vec![]], |draws: Vec<Vec<u64>>, &socks| {
        draws.iter().flat_map(|draw| (0..=socks).map(|n| [&draw[..], &[n]].concat())).collect()
    });
    let worst = draws.iter().filter(|draw| !meets(draw)).map(|draw| draw.iter().sum::<u64>()).max();
    if meets(drawer) { (worst.unwrap() + 1).to_string() } else { "impossible".into() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_trying_every_draw(
        drawer in prop::collection::vec(0..7u64, 1..5),
        count in 1..9u64,
    ) {
        let run = Run::new().with_threads(1);
        let pairs = by_trying_every_draw(&drawer, |d| d.iter().map(|n| n / 2).sum::<u64>() >= count);
        let alike = by_trying_every_draw(&drawer, |d| d.iter().any(|&n| n >= count));
        let puzzles = [api::pairs(&drawer, count), api::alike(&drawer, count)];
        for (puzzle, value) in puzzles.into_iter().zip([pairs, alike]) {
            let answer = solve(&puzzle.unwrap(), &run).unwrap();
            prop_assert_eq!(answer.value(), value);
            prop_assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
        }
    }
}

#[test]
fn colours_may_have_names() {
    for drawer in ["red=10 blue=8 green=6", "'red = 10, light blue=8; green=6'", "'10, 8, 6'"] {
        assert_eq!(checked_value(&format!("socks {drawer} --pairs 3")), "8");
    }
    assert!(
        baron("socks red=2 'light blue=3' --question").stdout.contains("2 red and 3 light blue")
    );
    for (drawer, cause) in [
        ("red=1 2", "every colour"),
        ("red=1 Red=2", "twice"),
        ("1,000 5", "one number or two"),
        ("red 3 blue=4", "`=`"),
    ] {
        assert!(refusal(&format!("socks {drawer}")).contains(cause), "{drawer}");
    }
}
