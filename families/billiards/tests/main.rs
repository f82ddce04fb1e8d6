//! `baron billiards`, as a user runs it, and its sieve against the checker's plain recount.

use munchhausen_billiards::api;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_core::{Answer, Run};
use munchhausen_testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

munchhausen_testing::command_of!(munchhausen_billiards::FAMILY);

const OCTAHEDRON: &str = "polyhedron 1,0,0 -1,0,0 0,1,0 0,-1,0 0,0,1 0,0,-1";

fn assert_values(cases: &[(&str, &str)]) {
    for (line, value) in cases {
        assert_eq!(checked_value(&format!("billiards {line}")), *value, "{line}");
    }
}

#[test]
fn polygons() {
    assert_values(&[
        ("square", "1"),
        ("square --length", "2*sqrt(2)"),
        ("regular 4 --length", "2*sqrt(2)"),
        ("fagnano", "1344/65"),
        ("fagnano --equal", "impossible"),
        ("polygon -7,0 -2,12 7,0 --length", "1344/65"),
        ("polygon 0,0 10,0 1,1", "0"),
        ("polygon 0,0 4,0 0,3 --length", "impossible"),
        ("polygon 0,0 3,0 3,1 1,1 1,3 0,3", "0"),
        ("polygon -6,-1 1,1 4,4 -1,4 -6,5", "1"),
        ("regular 5", "2"),
        ("regular 6", "4"),
        ("regular 10", "17"),
        ("regular 6 --length", "~5.19615242271"),
        ("polygon 0,0 2,0 '1,sqrt(3)' --length", "~3.00000000000"),
    ]);
}

#[test]
fn a_triangle_has_a_path_if_it_is_acute_by_a_hair() {
    assert_values(&[
        ("polygon 0,0 1e18,0 1,1e18", "1"),
        ("polygon 0,0 1e18,0 0,1e18", "0"),
        ("polygon 0,0 1e18,0 -1,1e18", "0"),
        ("polygon 0,0 2,0 1,1e18", "1"),
        ("box 1e18 1 1e-18", "4"),
    ]);
}

#[test]
fn solids() {
    assert_values(&[
        ("carroll", "4"),
        ("carroll --length", "2*sqrt(3)"),
        ("conway", "3"),
        ("conway --length", "2*sqrt(10)/5"),
        ("box 2 3 6 --length", "14"),
        ("polyhedron 0,0,0 1,0,0 0,1,0 0,0,1", "0"),
        (OCTAHEDRON, "12"),
        ("box 5 --length", "10"),
        ("box 1 1 1 1 --equal", "24"),
        ("box 1 2 3 4 5", "192"),
        ("box 1 1 1 1 1 1 1 1 1 1", "92897280"),
    ]);
}

#[test]
fn carrolls_paths_touch_the_corners_of_the_central_squares() {
    let answer = solve(&api::closed_paths("cube", true).unwrap(), &Run::new()).unwrap();
    let paths = api::paths(&answer).unwrap();
    let points: Vec<_> = paths.iter().flat_map(|path| &path.points).collect();
    assert_eq!(points.len(), 24);
    for point in points {
        assert_eq!(point.iter().filter(|part| ["1/3", "2/3"].contains(&part.as_str())).count(), 2);
    }
}

#[test]
fn a_table_may_be_typed_in_many_ways() {
    for table in [
        "box 3 4",
        "box 3x4",
        "box 3×4",
        "polygon '(0, 0), (3, 0), (3, 4), (0, 4)'",
        "polygon 0,0 1,0 3,0 3,4 3,4 0,4 0,0",
        "Polygon −1.5,0 3/2,0 1.5,4 -1.5,4",
    ] {
        assert_eq!(checked_value(&format!("billiards {table} --length")), "10", "{table}");
    }
    let padded = "polyhedron 0,0,0 1,0,0 2,0,0 0,2,0 2,2,0 1,1,0 0,0,2 2,0,2 0,2,2 2,2,2 2,2,2";
    assert_values(&[(padded, "4")]);
}

#[test]
fn shots() {
    assert_values(&[
        ("square --shoot 1/2,0 1,1", "4"),
        ("square --shoot 1/2,0 1,1 --bounces 4", "4"),
        ("square --shoot 1/2,0 1,1 --bounces 3", "none"),
        ("square --shoot 1/7,1/5 -2,3", "10"),
        ("square --shoot 1/7,1/5 101,100", "402"),
        ("square --shoot 0,0 1,2", "corner"),
        ("square --shoot 1/2,1/2 '1,sqrt(2)'", "none"),
        ("cube --shoot 0,1/3,2/3 1,1,1", "6"),
        ("regular 3 --shoot 1/4,0 60deg", "6"),
        ("polygon 0,0 3,0 3,1 1,1 1,3 0,3 --shoot 2,0 -1,1", "corner"),
        ("polygon 0,0 3,0 3,1 1,1 1,3 0,3 --shoot 2,1/2 90", "2"),
        ("circle --shoot 1,0 162deg", "5"),
        ("circle --shoot 1/2,0 0,1", "3"),
        ("circle --shoot 1,0 -1,2 --bounces 50", "none"),
    ]);
}

#[test]
fn lists_every_path() {
    assert_eq!(baron("billiards square --all -q").stdout, "1-2-3-4 2*sqrt(2)\n");
    assert_eq!(baron("billiards box 1 1 1 1 1 1 --all -q").stdout.lines().count(), 1920);
}

#[test]
fn gives_up_at_the_time_limit() {
    let stopped = answer("billiards regular 99 --time-limit 50ms");
    assert_eq!((&stopped["value"], standing(&stopped).as_str()), (&json!("gave-up"), "gave-up"));
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("polygon 0,0 1,1 2,2", "one line"),
        ("polygon", "one line"),
        ("polygon 0,0 1,1 1,0 0,1", "crosses"),
        ("polygon 0,0 4,0 2,0 2,2", "touches"),
        ("polygon 0,0 1,0 0,1,2", "2 coordinates"),
        ("polygon 0,0 1/0,0 0,1", "not a real number"),
        ("polyhedron 0,0,0 1,0,0 0,1,0 1,1,0", "one plane"),
        ("polyhedron 0,0,0 9,0,0 0,9,0 0,0,9 1,1,1", "not convex"),
        ("box 1 0", "more than 0"),
        ("box 1 1e19", "10^18"),
        ("regular 2", "at least 3"),
        ("regular 1e9", "limit"),
        ("cube 2", "fixed size"),
        ("circle", "no sides"),
        ("square --shoot 2,2 1,1", "outside"),
        ("square --shoot 1/2,0 1,0", "boundary"),
        ("square --shoot 1/2,1/2 0,0", "zero"),
        ("square --bounces 5", "--shoot"),
    ] {
        assert!(refusal(&format!("billiards {line}")).contains(cause), "{line}");
    }
}

#[test]
fn forgeries_are_refuted() {
    let forged = |line: &str, forge: &dyn Fn(&mut Value)| {
        let mut saved = answer(&format!("billiards {line}"));
        forge(&mut saved);
        assert_eq!(standing(&saved), "refuted", "{line}: {saved}");
    };
    forged("cube", &|saved| saved["result"]["paths"][1]["bounces"][2]["point"][0] = json!("1/7"));
    forged("cube", &|saved| saved["proof"]["launches"][0]["direction"] = json!(["0", "0", "0"]));
    forged("cube", &|saved| saved["proof"]["launches"][0]["point"] = json!(["9"]));
    forged("cube", &|saved| {
        saved["result"]["paths"][1] = saved["result"]["paths"][0].clone();
        saved["proof"]["launches"][1] = saved["proof"]["launches"][0].clone();
    });
    forged("regular 6", &|saved| {
        saved["result"]["paths"].as_array_mut().unwrap().pop();
        saved["proof"]["launches"].as_array_mut().unwrap().pop();
        (saved["result"]["count"], saved["value"]) = (json!("3"), json!("3"));
    });
    forged("box 1 1 1 1 1 1", &|saved| {
        (saved["result"]["count"], saved["value"]) = (json!("3"), json!("3"));
    });
    forged("square --shoot 1/7,1/5 101,100", &|saved| {
        (saved["result"]["count"], saved["value"]) = (json!(804), json!("804"));
    });
    forged("square --shoot 1/2,0 1,1", &|saved| {
        (saved["result"]["ending"]["kind"], saved["value"]) = (json!("open"), json!("none"));
    });
}

/// The answer, once the checker has confirmed it; none if the table is refused.
fn confirmed(line: &str) -> Option<Answer> {
    let run = Run::new().with_threads(1);
    let puzzle = puzzle_of(format!("billiards {line}").split(' '), &run).ok()?;
    let answer = solve(&puzzle, &run).unwrap();
    let report = check(&answer, &run);
    assert_eq!(report.standing(), Standing::Confirmed, "{line}: {}", report.text());
    assert!(!answer.svg().unwrap().contains("NaN"), "{line}");
    Some(answer)
}

fn table(name: &str, vertices: &[impl AsRef<[i64]>]) -> String {
    let word = |vertex: &[i64]| vertex.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
    let words: Vec<String> = vertices.iter().map(|vertex| word(vertex.as_ref())).collect();
    format!("{name} {}", words.join(" "))
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_triangle_has_a_path_just_if_it_is_acute(x in -5..25_i64, y in 1..20_i64) {
        let is_acute = 0 < x && x < 20 && x * (20 - x) < y * y;
        let answer = confirmed(&table("polygon", &[[0, 0], [20, 0], [x, y]])).unwrap();
        prop_assert_eq!(answer.value(), if is_acute { "1" } else { "0" });
    }

    /// Each vertex lies on its own ray, so the polygon is simple, and often not convex.
    #[test]
    fn the_sieve_loses_no_path_in_a_polygon(reaches in prop::collection::vec(3..7_i64, 7), skip in 0..8_usize) {
        let rays = [[4, 0], [3, 3], [-1, 4], [-4, 2], [-4, -2], [-1, -4], [3, -3]];
        let vertices = rays.iter().zip(reaches).map(|(ray, reach)| ray.map(|part| part * reach));
        let vertices: Vec<_> = vertices.enumerate().filter(|(i, _)| *i != skip && *i != skip + 3).map(|v| v.1).collect();
        prop_assert!(confirmed(&table("polygon", &vertices)).is_some());
    }

    #[test]
    fn the_sieve_loses_no_path_in_a_polyhedron(shifts in prop::array::uniform5(prop::array::uniform3(-2..3_i64)), count in 4..6_usize) {
        let corners = [[9, 9, 9], [9, -9, -9], [-9, 9, -9], [-9, -9, 9], [-8, -8, -8]];
        let shifted = |i: usize| [0, 1, 2].map(|axis| corners[i][axis] + shifts[i][axis]);
        prop_assert!(confirmed(&table("polyhedron", &Vec::from_iter((0..count).map(shifted)))).is_some());
    }
}
