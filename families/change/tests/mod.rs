//! `baron change`, as users run it, and against a table of every amount.

use std::collections::BTreeSet;

use crate::api;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Error, Puzzle, Run};
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(crate::FAMILY);

#[test]
fn gives_the_known_values() {
    for (words, value) in [
        ("100", "292"),
        ("100 --count", "292"),
        ("0", "1"),
        ("3 --coins 5", "0"),
        ("10^6", "666793341266850001"),
        ("10^18", "666666666666666793333333333333341266666666666666850000000000000001"),
        ("200 --coins 1,2,5,10,20,50,100,200", "73682"),
        ("100 --coins 1..100", "190569292"),
        ("1000 --coins 1..1000", "24061467864032622473692149727991"),
        ("10^40 --coins 1,2", "5000000000000000000000000000000000000001"),
        ("0 --fewest", "0"),
        ("20 --coins 1,10,11 --fewest", "2"),
        ("10^40 --fewest", "200000000000000000000000000000000000000"),
        ("14 --coins 3,10 --fewest", "impossible"),
        ("--coins 6,9,20 --frobenius", "43"),
        ("--coins 1000000007,1000000009 --frobenius", "1000000014000000047"),
        ("--coins 4,6 --frobenius", "impossible"),
        ("--frobenius", "impossible"),
    ] {
        assert_eq!(checked_value(&format!("change {words}")), value, "{words}");
    }
}

#[test]
fn a_few_huge_coins_need_no_table() {
    for (words, value) in [
        ("--coins 100000007,141421356,173205080 --frobenius", "3559825085253"),
        ("10^12 --coins 1,10^8,999999937 --fewest", "10000"),
        ("10^12 --coins 1000003,1414213,1732051", "204124"),
        ("10^15 --coins 999999937,10^9", "1"),
    ] {
        assert_eq!(checked_value(&format!("change {words}")), value, "{words}");
    }
    checked_value("change 10^18 --coins 100000007,141421356,173205080,223606797 --fewest");
    checked_value("change 10^11 --coins 100000007,141421356,173205080,223606797");
    checked_value("change --coins 271828182845904,314159265358979,10^15 --frobenius");
}

#[test]
fn every_coin_up_to_the_amount_gives_its_partitions() {
    for amount in [1, 2, 5, 7, 500, 10_000] {
        checked_value(&format!("change {amount} --coins 1..{amount}"));
    }
}

#[test]
fn checks_a_large_amount_whose_coins_have_no_small_common_multiple() {
    assert_eq!(checked_value("change 10^18 --coins 2,3,5,7,11,13,17,19,23").len(), 132);
}

#[test]
fn reads_money_as_people_write_it() {
    let puzzle = |words: &str| answer(&format!("change {words}"))["puzzle"].clone();
    for words in ["'$1,000.50'", "'$1000.5'", "'$1e3.50'", "100050¢", "100_050"] {
        assert_eq!(puzzle(words), puzzle("100050"), "{words}");
    }
    assert_eq!(puzzle("'$.05' --coins '$1, 5c 1..2,'"), puzzle("5 --coins 1,2,5,100"));
}

#[test]
fn a_currency_brings_its_own_coins() {
    for (words, ways) in [
        ("£2", "73682"),
        ("2€", "73682"),
        ("50p", "451"),
        ("'$1'", "292"),
        ("£1 --coins '[50p, £1]'", "2"),
    ] {
        assert_eq!(checked_value(&format!("change {words}")), ways, "{words}");
    }
}

#[test]
fn refuses_bad_input() {
    for (words, cause) in [
        ("10 --coins 0,5", "worth 0"),
        ("10 --coins 5,1..5", "twice"),
        ("10 --coins 5..1", "upwards"),
        ("10 --coins 1,x", "not a coin"),
        ("10 --coins ''", "at least one"),
        ("10 --coins 1..10^15", "limit"),
        ("10^2000", "limit"),
        ("10^1000 --coins 1..5000", "limit"),
        ("10^19 --all", "limit"),
        ("-5", "negative"),
        (".00", "single quotes"),
        ("'$1.005'", "whole cents"),
        ("€1,50", "whole cents"),
        ("'$-0.50'", "whole cents"),
        ("10 --frobenius", "cannot be used with"),
        ("10 --fewest --all", "cannot be used with"),
    ] {
        assert!(refusal(&format!("change {words}")).contains(cause), "{words}");
    }
}

#[test]
fn lists_each_payment_once() {
    assert_eq!(baron("change 10 --all -q").stdout, "1x10\n2x5\n1x5 + 5x1\n10x1\n");
    assert_eq!(baron("change 0 --all -q").stdout, "no coins\n");
    assert_eq!(baron("change 7 --coins 2,4 --all -q").stdout, "");
    for words in ["100", "120 --coins 6,9,10,20"] {
        let list = baron(&format!("change {words} --all -q")).stdout;
        let count = checked_value(&format!("change {words} --all"));
        assert_eq!(list.lines().collect::<BTreeSet<_>>().len().to_string(), count);
        for line in list.lines() {
            let term = |term: &str| term.split('x').flat_map(str::parse::<u32>).product::<u32>();
            assert_eq!(line.split(" + ").map(term).sum::<u32>().to_string(), words[..3]);
        }
    }
}

#[test]
fn gives_up_at_a_limit() {
    for words in [
        "10^18 --coins 1..5000 --time-limit 50ms",
        "10^18 --coins 1,3,5,999999929,999999937,999999989,10^9,1000000007 --memory-limit 10M",
        "10^18 --coins 1..9,999999999989 --fewest --memory-limit 10M",
        "--coins 10^12..1000000000003 --frobenius --memory-limit 10M",
    ] {
        let output = baron(&format!("change {words} -q"));
        assert_eq!((output.code, output.stdout.trim()), (3, "gave-up"), "{words}");
    }
}

#[test]
fn refutes_forged_results() {
    let refutes = |words: &str, place: &str, with: Value, value: &str| {
        let mut forged = answer(&format!("change {words}"));
        *forged.pointer_mut(place).unwrap() = with;
        forged["value"] = json!(value);
        assert_eq!(standing(&forged), "refuted", "{forged}");
    };
    refutes("100", "/result/count", json!("293"), "293");
    refutes("10^18", "/result/count", json!("1"), "1");
    refutes("7 --coins 2,4", "/result/count", json!("1"), "1");
    refutes("20 --fewest", "/puzzle/question/kind", json!("count"), "2");
    let fewest = "20 --coins 1,10,11 --fewest";
    refutes(fewest, "/result/payment", json!([{ "coin": 1, "count": "20" }]), "20");
    refutes(fewest, "/result/payment", json!([{ "coin": 20, "count": "1" }]), "1");
    refutes(fewest, "/result/payment/0/count", json!("1"), "1");
    refutes("14 --coins 3,10 --fewest", "/puzzle/question/amount", json!("13"), "impossible");
    refutes("nuggets", "/result/largest", json!("37"), "37");
    refutes("nuggets", "/proof/least_payments/3/0/count", json!("3"), "43");
    refutes("nuggets", "/proof/least_payments", json!([]), "43");
    refutes("--coins 61,67,71 --frobenius", "/result/largest", json!("60"), "60");
    refutes("--coins 4,6 --frobenius", "/puzzle/coins/1", json!(7), "impossible");
}

fn confirmed(puzzle: Result<Puzzle, Error>) -> String {
    let run = Run::new().with_threads(1);
    let answer = solve(&puzzle.unwrap(), &run).unwrap();
    assert_eq!(check(&answer, &run).standing(), Standing::Confirmed, "{}", answer.json());
    answer.value().into()
}

/// The ways and the fewest coins for every amount up to `last`.
fn table(last: usize, coins: &[u64]) -> Vec<(u128, Option<u32>)> {
    let mut table = vec![(0, None); last + 1];
    table[0] = (1, Some(0));
    for coin in coins.iter().map(|&coin| coin as usize) {
        for amount in coin..=last {
            let ((ways, fewest), (more, rest)) = (table[amount], table[amount - coin]);
            table[amount] = (ways + more, fewest.into_iter().chain(rest.map(|n| n + 1)).min());
        }
    }
    table
}

fn or_impossible(value: Option<impl ToString>) -> String {
    value.map_or("impossible".into(), |value| value.to_string())
}

fn coins(largest: u64) -> impl Strategy<Value = Vec<u64>> {
    prop::collection::btree_set(1..=largest, 1..6).prop_map(Vec::from_iter)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_a_table(
        coins in prop_oneof![coins(12), coins(90)],
        amount in prop_oneof![0..400usize, 0..10_000usize],
    ) {
        let table = table(10_000, &coins);
        let (ways, fewest) = table[amount];
        prop_assert_eq!(confirmed(api::count(amount as u128, &coins)), ways.to_string());
        prop_assert_eq!(confirmed(api::fewest(amount as u128, &coins)), or_impossible(fewest));
        // With no common divisor, the last gap is below 90².
        let last_gap = table.iter().rposition(|entry| entry.0 == 0).filter(|&gap| gap < 8_100);
        prop_assert_eq!(confirmed(api::frobenius(&coins)), or_impossible(last_gap));
    }

    #[test]
    fn large_coins_agree_with_a_table(
        coins in prop::collection::btree_set(51..3000_u64, 2..6).prop_map(Vec::from_iter),
        amount in 0..60_000_usize,
    ) {
        let (ways, fewest) = table(amount, &coins)[amount];
        prop_assert_eq!(confirmed(api::count(amount as u128, &coins)), ways.to_string());
        prop_assert_eq!(confirmed(api::fewest(amount as u128, &coins)), or_impossible(fewest));
        confirmed(api::frobenius(&coins));
    }

    #[test]
    fn the_checker_agrees_on_huge_amounts(coins in coins(24), amount in any::<u64>()) {
        confirmed(api::count(amount.into(), &coins));
        confirmed(api::fewest(amount.into(), &coins));
    }
}

#[test]
fn the_table_of_an_explanation_ends_in_the_answer() {
    let mut rng = munchhausen_core::run::Rng::new(2, 0);
    for round in 0..200 {
        let coins = std::collections::BTreeSet::from_iter(
            (0..4).map(|_| rng.within(1..=12) * rng.within(1..=2)),
        );
        let (amount, question) = (rng.within(24..=90), ["", "--fewest"][round % 2]);
        let line = format!("change {amount} --coins '{coins:?}' {question}");
        let value = baron(&format!("{line} -q")).stdout.replace("impossible", "-");
        let text = baron(&format!("{line} --explain")).stdout;
        assert!(text.ends_with(&format!("all the coins: {}.\n", value.trim())), "{text}");
    }
}
