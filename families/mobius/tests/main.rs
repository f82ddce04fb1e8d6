//! `baron mobius`, as a user meets it.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_mobius::api;
use serde_json::json;

munchhausen_testing::command_of!(munchhausen_mobius::FAMILY);

fn svg(words: &str) -> String {
    let run = Run::new();
    let puzzle = puzzle_of(format!("mobius {words}").split(' '), &run).unwrap();
    solve(&puzzle, &run).unwrap().svg().unwrap()
}

#[test]
fn counts_the_layers() {
    for (words, value) in [
        ("2", "1"),
        ("1e30", "1"),
        ("1.999", "3"),
        ("1", "3"),
        ("2/3", "3"),
        ("1/3", "7"),
        ("1:3", "7"),
        ("0.1", "21"),
        ("1e-30", "2000000000000000000000000000001"),
        ("--paper 100x300mm", "7"),
        ("1/3 --paper 10cm×300mm", "7"),
        ("--paper 8.5x11in", "3"),
    ] {
        assert_eq!(checked_value(&format!("mobius {words}")), value, "{words}");
    }
}

#[test]
fn every_small_rectangle_closes() {
    let run = Run::new();
    for (a, b) in (0..400).map(|index| (index / 20 + 1, index % 20 + 1)) {
        let answer = solve(&api::band(a, b).unwrap(), &run).unwrap();
        let least = (1..).step_by(2).find(|layers| layers * a >= 2 * b).unwrap();
        assert_eq!(answer.value(), least.to_string());
        assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
    }
}

#[test]
fn refutes_patterns_that_do_not_close() {
    for (field, forged) in [
        ("/result/folds/0/top", json!("1/37")),
        ("/result/folds/1/bottom", json!("9")),
        ("/result/folds/2/top", json!("~0.2")),
        ("/result/folds/2/crease", json!("mountain")),
        ("/puzzle/ratio", json!("333/1000")),
    ] {
        let mut answer = answer("mobius 1/3");
        *answer.pointer_mut(field).unwrap() = forged;
        assert_eq!(standing(&answer), "refuted", "{field}");
    }
    for layers in ["0", "-7", "5", "9"] {
        let mut answer = answer("mobius 1/3");
        (answer["value"], answer["result"]["layers"]) = (json!(layers), json!(layers));
        assert_eq!(standing(&answer), "refuted", "{layers}");
    }
}

/// The check of a square that is pleated into so many layers, with folds that close the strip.
fn pleated_square(layers: u32) -> munchhausen_core::check::Check {
    let mut answer = answer("mobius 1");
    (answer["value"], answer["result"]["layers"]) =
        (json!(layers.to_string()), json!(layers.to_string()));
    for (index, (centre, lean)) in [(3, 4), (8, -6), (13, 4)].into_iter().enumerate() {
        let at =
            |lean: i64| json!(format!("{}/{}", centre * i64::from(layers) + lean, 16 * layers));
        answer["result"]["folds"][index]["top"] = at(-lean);
        answer["result"]["folds"][index]["bottom"] = at(lean);
    }
    check(&CATALOG.answer_from_json(&answer.to_string()).unwrap(), &Run::new())
}

#[test]
fn only_an_odd_pleat_meets_reversed() {
    assert_eq!(pleated_square(3).standing(), Standing::Confirmed);
    assert!(pleated_square(4).text().contains("do not meet reversed"));
    let needless = pleated_square(5);
    assert_eq!(needless.standing(), Standing::Refuted);
    assert!(needless.text().contains("meet reversed") && needless.text().contains("not the least"));
}

#[test]
fn the_template_has_the_size_of_the_paper() {
    let template = svg("--paper 100x300mm");
    for attribute in [r#"width="100mm""#, r#"height="300mm""#, r#"viewBox="100 0 100 300""#] {
        assert!(template.contains(attribute), "{attribute}");
    }
    assert_eq!(template.matches("stroke-dasharray").count(), 6 + 3 * 7);
    assert!(svg("1/3").contains(r#"height="180mm""#));
    for extreme in ["1e-99/1e99/1e99/1e99", "1e99/1e-99/1e-99/1e-99"] {
        let picture = svg(extreme);
        assert!(
            picture.contains("abridged") && !picture.contains("NaN") && !picture.contains("inf")
        );
    }
}

#[test]
fn refuses_bad_input() {
    for (words, cause) in [
        ("0", "more than 0"),
        ("-1/3", "more than 0"),
        ("1/0", "expected a number"),
        ("'sqrt(3)'", "fraction"),
        ("--question", "needs RATIO"),
        ("1/2 --paper 100x300mm", "not 1/2"),
        ("--paper 100x0mm", "more than 0"),
        ("--paper large", "expected a size"),
        ("--paper 1e9x1mm", "limit"),
    ] {
        assert!(refusal(&format!("mobius {words}")).contains(cause), "{words}");
    }
}
