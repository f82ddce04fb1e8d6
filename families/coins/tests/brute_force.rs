//! The solvers and the checker, held against a look at every labelling.

use std::collections::{BTreeMap, BTreeSet};

use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Answer, Run};
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::Value;

use super::{CATALOG, puzzle_of};
use crate::api;

fn labellings(coins: usize) -> Vec<Vec<i32>> {
    (1..=coins as i32).fold(vec![Vec::new()], |shorter, weight| {
        let longer = |old: &Vec<i32>| -> Vec<Vec<i32>> {
            (0..=old.len()).map(|at| [&old[..at], &[weight], &old[at..]].concat()).collect()
        };
        shorter.iter().flat_map(longer).collect()
    })
}

fn outcome(sides: &[i32], weights: &[i32]) -> i32 {
    sides.iter().zip(weights).map(|(side, weight)| side * weight).sum::<i32>().signum()
}

fn pinned(coins: usize, weighings: &[Vec<i32>], all: &[Vec<i32>]) -> Vec<usize> {
    let truth: Vec<i32> = (1..=coins as i32).collect();
    let fits =
        |weights: &&Vec<i32>| weighings.iter().all(|w| outcome(w, weights) == outcome(w, &truth));
    let fitting: Vec<_> = all.iter().filter(fits).collect();
    (1..=coins)
        .filter(|&coin| fitting.iter().all(|weights| weights[coin - 1] == coin as i32))
        .collect()
}

fn written(sides: &[i32]) -> String {
    let pan = |side| {
        let coins =
            (1..).zip(sides).filter(|(_, own)| **own == side).map(|(coin, _)| format!("{coin}"));
        coins.collect::<Vec<_>>().join("+")
    };
    let truth: Vec<i32> = (1..=sides.len() as i32).collect();
    format!("{} {} {}", pan(1), ["<", "=", ">"][(outcome(sides, &truth) + 1) as usize], pan(-1))
}

/// Every weighing of the coins, with one of its two orders of the pans.
fn weighings(coins: usize) -> Vec<Vec<i32>> {
    let sides = |code: i32| {
        (0..coins as u32).map(|coin| code / 3_i32.pow(coin) % 3 - 1).collect::<Vec<_>>()
    };
    let is_kept =
        |sides: &Vec<i32>| sides.contains(&-1) && sides.iter().find(|&&side| side != 0) == Some(&1);
    (0..3_i32.pow(coins as u32)).map(sides).filter(is_kept).collect()
}

fn confirmed(words: &[&str]) -> Answer {
    let run = Run::new().with_threads(1);
    let answer = solve(&puzzle_of(words.iter().copied(), &run).unwrap(), &run).unwrap();
    let check = check(&CATALOG.answer_from_json(&answer.json()).unwrap(), &run);
    assert_eq!(check.standing(), Standing::Confirmed, "{words:?}: {}", check.text());
    answer
}

/// Mostly weighings that nearly balance, since others seldom prove anything.
fn some_weighings() -> impl Strategy<Value = (usize, Vec<Vec<i32>>)> {
    (3..=7_usize, prop_oneof![Just(1), Just(3), Just(99)]).prop_flat_map(|(coins, gap)| {
        let is_close =
            |sides: &Vec<i32>| sides.iter().zip(1..).map(|(s, w)| s * w).sum::<i32>().abs() <= gap;
        let close: Vec<_> = weighings(coins).into_iter().filter(is_close).collect();
        (Just(coins), prop::collection::vec(prop::sample::select(close), 1..=5))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn verify_finds_exactly_the_pinned_coins((coins, weighings) in some_weighings(), pick in 0..7_usize) {
        let pinned = pinned(coins, &weighings, &labellings(coins));
        let text = weighings.iter().map(|sides| written(sides)).collect::<Vec<_>>().join("\n");
        let (count, coin) = (coins.to_string(), pick % coins + 1);

        let answer = confirmed(&["coins", "verify", &count, &text]);
        prop_assert_eq!(answer.value() == "proof", pinned.len() == coins);
        prop_assert_eq!(api::rival(&answer).is_none(), pinned.len() == coins);
        let json: Value = serde_json::from_str(&answer.json()).unwrap();
        prop_assert_eq!(&json["result"]["pinned"], &Value::from(pinned.clone()));
        prop_assert!(answer.svg().is_some() && answer.text().starts_with(answer.value()));

        let answer = confirmed(&["coins", "verify", &count, &text, "--coin", &coin.to_string()]);
        prop_assert_eq!(answer.value() == "proof", pinned.contains(&coin));
    }
}

#[test]
fn many_balanced_weighings_are_solved_as_equations() {
    let (mut rng, truth) = (munchhausen_core::run::Rng::new(1, 0), Vec::from_iter(1..=30));
    let any = std::iter::repeat_with(|| Vec::from_iter((0..30).map(|_| rng.below(3) as i32 - 1)));
    let balanced = Vec::from_iter(
        any.filter(|sides| outcome(sides, &truth) == 0).take(25).map(|sides| written(&sides)),
    );
    let text = balanced.join("\n");
    assert_eq!(confirmed(&["coins", "verify", "30", &text]).value(), "proof");
    assert_eq!(confirmed(&["coins", "verify", "30", &text, "--coin", "17"]).value(), "proof");
}

#[test]
fn the_count_of_shortest_proofs_matches_all_pairs_of_weighings() {
    for coins in 3..=6 {
        let (all, weighings) = (labellings(coins), weighings(coins));
        let truth: Vec<i32> = (1..=coins as i32).collect();
        let fitting = |sides: &Vec<i32>| -> BTreeSet<usize> {
            (0..all.len()).filter(|&i| outcome(sides, &all[i]) == outcome(sides, &truth)).collect()
        };
        let fits: Vec<_> = weighings.iter().map(fitting).collect();
        let pairs = (0..fits.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let proofs =
            pairs.filter(|&(a, b)| fits[a].intersection(&fits[b]).nth(1).is_none()).count();
        let answer = confirmed(&["coins", "prove", &coins.to_string(), "--count"]);
        assert_eq!(answer.value(), proofs.to_string(), "{coins} coins");
    }
}

#[test]
fn one_weighing_proves_a_coin_exactly_when_some_weighing_does() {
    let mut found = BTreeMap::new();
    for coins in 2..=7 {
        let all = labellings(coins);
        let some =
            weighings(coins).into_iter().any(|sides| !pinned(coins, &[sides], &all).is_empty());
        let answer = confirmed(&["coins", "prove", &coins.to_string(), "--any-coin"]);
        found.insert(coins, (answer.value() == "1", some));
    }
    assert!(found.values().all(|(solver, plain)| solver == plain), "{found:?}");
}
