use munchhausen_core::Run;
use munchhausen_core::puzzle::solve;
use munchhausen_testing::seeded;
use proptest::prelude::*;

use super::{answer, baron, checked_value, puzzle_of, refusal, standing};
use crate::api;

/// The length of a proof. Solving fails unless the checker's replay accepts it.
fn length(line: &str) -> u32 {
    let run = Run::new().with_threads(1);
    let puzzle = puzzle_of(line.split(' '), &run).unwrap();
    solve(&puzzle, &run).unwrap_or_else(|error| panic!("{line}: {error}")).value().parse().unwrap()
}

#[test]
fn small_proofs_are_the_shortest() {
    for (coins, fewest) in
        [(1, 0), (2, 1), (3, 2), (6, 2), (7, 3), (9, 3), (19, 3), (25, 4), (60, 4)]
    {
        assert_eq!(checked_value(&format!("coins prove {coins}")), fewest.to_string());
        assert_eq!(answer(&format!("coins prove {coins}"))["claims"][1], "optimal");
    }
}

#[test]
fn the_lower_bound_is_met_up_to_a_fill_of_seven_tenths() {
    for (coins, fewest) in
        [(82, 5), (150, 5), (244, 6), (510, 6), (1530, 7), (4592, 8), (124_002, 11)]
    {
        let answer = solve(&api::prove(coins).unwrap(), &Run::new()).unwrap();
        assert_eq!(api::bounds(&answer), Some(fewest..=fewest), "{coins} coins");
    }
}

#[test]
fn an_open_case_is_not_called_the_fewest_possible() {
    let output = baron("coins prove 70");
    assert!(output.code == 0 && output.stdout.contains("fewest found"), "{output:?}");
    assert_eq!(answer("coins prove 70")["claims"][1], "bounds");
    assert_eq!(checked_value("coins bounds 70"), "4..5");
    assert_eq!(checked_value("coins bounds 26"), "4");
}

#[test]
fn without_effort_the_sure_proof_stands() {
    assert_eq!(checked_value("coins prove 100 --effort 0"), "12");
}

#[test]
fn too_few_weighings_are_impossible() {
    for line in ["7 --weighings 2", "24 --weighings 3", "100 --weighings 4", "2 --weighings 0"] {
        assert_eq!(checked_value(&format!("coins prove {line}")), "impossible");
    }
    assert_eq!(checked_value("coins prove 165 --weighings 5"), "5");
}

#[test]
fn a_limit_keeps_the_best_so_far() {
    let stopped = answer("coins prove 1000 --time-limit 0s");
    assert_eq!(stopped["verdict"], "gave-up");
    assert_eq!(stopped["result"]["best"]["weighings"].as_array().unwrap().len(), 17);
    let output = baron("coins prove 10^7 --memory-limit 1M -q");
    assert_eq!((output.code, output.stdout.as_str()), (3, "gave-up\n"));
    assert_eq!(baron("coins prove 70 --weighings 4 --time-limit 200ms -q").code, 3);
}

#[test]
fn the_shortest_proofs_are_listed() {
    let listed = baron("coins prove 6 --all -q").stdout;
    assert_eq!(listed.lines().count().to_string(), checked_value("coins prove 6 --count"));
    for proof in listed.lines() {
        assert_eq!(checked_value(&format!("coins verify 6 '{proof}'")), "proof");
    }
    assert_eq!(answer("coins prove 19 --count")["value"], "2");
    assert!(refusal("coins prove 26 --count").contains("three weighings"));
}

#[test]
fn the_constructions_keep_their_bounds() {
    for coins in 1..=150_u32 {
        let [chain, halving, thirds] = ["chain", "halving", "thirds"]
            .map(|method| length(&format!("coins prove {coins} --method {method}")));
        assert_eq!(chain, coins - 1);
        assert!(halving.max(thirds) <= 2 * coins.next_power_of_two().ilog2(), "{coins} coins");
    }
    assert_eq!(length("coins prove 1000 --method thirds"), 17);
}

#[test]
fn some_coin_takes_at_most_two_weighings() {
    let b = |coins: u32| length(&format!("coins prove {coins} --any-coin"));
    let first: Vec<u32> = (1..=20).map(b).collect();
    assert_eq!(first, [0, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
    assert_eq!([25, 49, 50].map(b), [1, 1, 2]);
    assert!((21..=500).all(|coins| b(coins) <= 2));
}

#[test]
fn every_coin_of_a_small_set_is_proved() {
    for coins in [1, 2, 3, 5, 12, 41, 97] {
        assert!((1..=coins).all(|coin| length(&format!("coins prove {coins} --coin {coin}")) <= 4));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_chosen_coin_takes_at_most_seven(coins in 100..50_000_u32, offset in 0..400_u32, place in 0..3_usize) {
        let coin = [1 + offset, coins / 2 + offset, coins.saturating_sub(offset)][place].clamp(1, coins);
        let line = format!("coins prove {coins} --coin {coin}");
        prop_assert!(length(&line) <= 7);
    }
}

#[test]
fn bad_questions_are_refused() {
    assert!(refusal("coins prove 0").contains("at least one"));
    assert!(refusal("coins prove 10^30").contains("limit"));
    assert!(refusal("coins prove 30_000_001").contains("limit"));
    assert!(refusal("coins prove -5").contains("negative"));
    assert!(refusal("coins prove 10 --coin 11").contains("11"));
    assert!(refusal("coins prove 10 --effort nan").contains("effort"));
    assert!(refusal("coins prove 10 --count --method chain").contains("cannot be used"));
}

#[test]
fn coins_that_take_nearly_all_the_patterns_of_four_weighings_need_five() {
    for coins in 78..=81 {
        assert_eq!(checked_value(&format!("coins bounds {coins}")), "5");
    }
    assert_eq!(checked_value("coins prove 80 --weighings 4"), "impossible");
}

#[test]
fn an_explained_proof_is_as_short_and_takes_one_weighing_at_a_time() {
    for coins in [4, 6, 8, 10] {
        let explained = answer(&format!("coins prove {coins} --explain"));
        assert_eq!(standing(&explained), "confirmed");
        assert_eq!(explained["value"], answer(&format!("coins prove {coins}"))["value"]);
        for step in explained["proof"]["steps"].as_array().unwrap() {
            assert!(
                step["multipliers"].as_array().is_none_or(|it| it.len() == 1),
                "{coins}: {step}"
            );
        }
    }
}
