//! `baron chain`, as users run it, and against trying every set of cuts.

use munchhausen_chain::api;
use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use serde_json::json;

munchhausen_testing::command_of!(munchhausen_chain::FAMILY);

#[test]
fn gives_the_known_values() {
    for (words, value) in [
        ("1", "0"),
        ("7", "1"),
        ("23", "2"),
        ("24", "3"),
        ("63", "3"),
        ("64", "4"),
        ("10^18", "54"),
        ("10^100", "323"),
        ("23 --loop", "3"),
        ("--cuts 0", "1"),
        ("--cuts 3", "63"),
        ("--cuts 0 --loop", "1"),
        ("--cuts 3 --loop", "31"),
    ] {
        assert_eq!(checked_value(&format!("chain {words}")), value, "{words}");
    }
}

#[test]
fn the_longest_chain_is_the_last_that_its_cuts_serve() {
    let longest = checked_value("chain --cuts 200");
    assert_eq!(checked_value(&format!("chain {longest}")), "200");
    assert_eq!(checked_value(&format!("chain {longest}0")), "204");
}

#[test]
fn each_day_pays_one_link_more() {
    let worth = |cell: &str| -> i32 {
        let term = |term: &str| term.split('x').map(|n| n.parse::<i32>().unwrap()).product::<i32>();
        cell.split(" + ").map(term).sum()
    };
    for (words, links) in [("23", 23), ("24", 24), ("100 --loop", 100), ("1", 1)] {
        let text = baron(&format!("chain {words}")).stdout;
        let days: Vec<_> = text.lines().skip_while(|l| !l.contains("take back")).skip(1).collect();
        assert_eq!(days.len(), links);
        for day in days {
            let cells = day.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
            let cells: Vec<i32> = cells.map(worth).collect();
            assert_eq!(cells[1] - cells.get(2).unwrap_or(&0), 1, "{day}");
        }
    }
    assert!(baron("chain 10^18").stdout.contains("Abridged"));
}

#[test]
fn refuses_bad_input() {
    assert!(refusal("chain 0").contains("at least 1"));
    assert!(refusal("chain 10^5000").contains("limit"));
    assert!(refusal("chain --cuts 10^6").contains("limit"));
    assert!(refusal("chain 7 --cuts 1").contains("cannot be used with"));
}

#[test]
fn refutes_wrong_cuts() {
    for cuts in [&["4", "12"][..], &["11", "4"], &["4", "24"], &["4"], &["4", "11", "20"]] {
        let mut forged = answer("chain 23");
        forged["result"]["cut_links"] = json!(cuts);
        forged["value"] = json!(cuts.len().to_string());
        assert_eq!(standing(&forged), "refuted", "{cuts:?}");
    }
    for links in ["22", "24"] {
        let mut forged = answer("chain --cuts 2");
        (forged["result"]["links"], forged["value"]) = (json!(links), json!(links));
        assert_eq!(standing(&forged), "refuted", "{links}");
    }
}

/// `cuts` has a bit for each link.
fn pays_every_day(links: u32, closed: bool, cuts: u32) -> bool {
    let is_cut: Vec<bool> = (0..links).map(|link| cuts >> link & 1 == 1).collect();
    let mut pieces: Vec<usize> = is_cut.split(|&cut| cut).map(<[bool]>::len).collect();
    if closed && cuts != 0 {
        let last = pieces.pop().unwrap();
        pieces[0] += last;
    }
    pieces.extend((0..cuts.count_ones()).map(|_| 1));
    pieces.iter().fold(1u32, |sums, piece| sums | sums << piece).count_ones() == links + 1
}

#[test]
fn agrees_with_trying_every_set_of_cuts() {
    let run = Run::new().with_threads(1);
    for (links, closed) in (1..=14).flat_map(|links| [(links, false), (links, true)]) {
        let puzzle = if closed { api::closed(links.into()) } else { api::open(links.into()) };
        let answer = solve(&puzzle.unwrap(), &run).unwrap();
        let cuts: u32 = api::cut_links(&answer).unwrap().iter().map(|link| 1 << (link - 1)).sum();
        let working = (0..1 << links).filter(|&cuts| pays_every_day(links, closed, cuts));
        assert!(pays_every_day(links, closed, cuts));
        assert_eq!(Some(cuts.count_ones()), working.map(u32::count_ones).min());
    }
    for puzzle in (1..400).flat_map(|links| [api::open(links), api::closed(links)]) {
        let answer = solve(&puzzle.unwrap(), &run).unwrap();
        assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
    }
}
