//! Edge lists.

use super::{assert_refused, maze_fed, value_of};

const ROADS: &str = "\
from,to,length
Ash,Birch,4
Ash,Cedar,1.5
Cedar,Birch,2.5
Birch,Dale,5
Cedar,Dale,8
Dale,Elm,1
";
const ASH_TO_ELM: &str = "--from Ash --to Elm";
const A_TO_C: &str = "--from A --to C";

#[test]
fn lists_as_spreadsheets_save_them() {
    let rows = ROADS.split_once('\n').unwrap().1;
    for list in [
        ROADS.to_owned(),
        rows.to_owned(),
        ROADS.replace(',', ";").replace('.', ","),
        ROADS.replace(',', "\t"),
        ROADS.replace(',', " , ").replace('\n', ",,\r\n"),
        format!("sep=,\nRoads of the county\n,,\n{ROADS}"),
        format!("von,nach,Länge\n{rows}"),
        ROADS.lines().map(|row| format!("id,{row},note\n")).collect(),
        rows.replace(',', " "),
    ] {
        assert_eq!(value_of(&list, ASH_TO_ELM), "10", "{list}");
        assert_eq!(value_of(&list, &format!("{ASH_TO_ELM} --count")), "2", "{list}");
    }
}

#[test]
fn only_a_column_that_names_a_length_is_summed() {
    let with = |header: &str, options: &str| {
        value_of(format!("{header}\nA,B,7,40\nB,C,8,50"), &format!("{A_TO_C} {options}"))
    };
    assert_eq!(with("from,to,id,Distance (km)", ""), "90");
    assert_eq!(with("from,to,district,length", ""), "90");
    assert_eq!(with("Source,Target,Id,Label", ""), "2");
    assert_eq!(with("from,to,lanes,year", "--length lanes"), "15");
    assert_eq!(with("from,to,km,cost", "--length none"), "2");
    assert_eq!(value_of(",source,target\n0,A,B\n1,B,C", A_TO_C), "2");
    for list in ["from,to,lanes\nA,C,2", "from,to,km,cost\nA,C,1,2", "from,to,time\nA,C,1700000000"]
    {
        assert_refused(list, A_TO_C, "--length");
    }
}

#[test]
fn lists_as_other_programs_write_them() {
    let back = "--from 3 --to 1";
    assert_eq!(value_of("1 2 {'weight': 4}\n2 3 {'weight': 5}", back), "9");
    assert_eq!(value_of("c roads\np sp 3 3\na 1 2 4\na 2 3 5\na 3 1 20", back), "20");
    let gephi =
        "Source,Target,Type,Id,Weight\n1,2,Directed,0,4\n2,3,Undirected,1,5\n1,3,Undirected,2,20";
    assert_eq!([value_of(gephi, back), value_of(gephi, "--from 1 --to 3")], ["20", "9"]);
}

#[test]
fn an_answer_without_its_reading_is_read_as_it_was_then() {
    let output =
        maze_fed("from,to,lanes\nA,B,2\nB,C,3", &format!("{A_TO_C} --length lanes --json"));
    let mut answer: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert!(answer["puzzle"].as_object_mut().unwrap().remove("reading").is_some());
    assert_eq!((super::standing(&answer), &answer["value"]), ("confirmed".into(), &"5".into()));
}

#[test]
fn lengths_are_exact() {
    assert_eq!(value_of("A,B,0.1\nB,C,0.2", A_TO_C), "0.3");
    assert_eq!(value_of("A,B,0.1\nB,C,0.2\nA,C,0.30", &format!("{A_TO_C} --count")), "2");
    assert_eq!(value_of("A,B\nB,C,", A_TO_C), "2");
    assert_eq!(value_of("A,B,1.50\nB,C,98.5", A_TO_C), "100");
    let sum = format!("1{}.{}25", "0".repeat(40), "0".repeat(29));
    assert_eq!(value_of("A,B,1e40\nB,C,2.5e-30", A_TO_C), sum);
}

#[test]
fn names_are_any_text() {
    assert_eq!(value_of("\"Rye, Kent\",Cafe\u{301},3", "--from 'Rye, Kent' --to Café"), "3");
    assert_eq!(value_of("A,source\nsource,target\ntarget,C", A_TO_C), "3");
    assert!(maze_fed("A,Bay\nbay,C", A_TO_C).stderr.contains("`Bay` and `bay`"));
}

#[test]
fn one_way_edges() {
    assert_eq!(value_of(ROADS, "--from Elm --to Ash"), "10");
    assert_eq!(value_of(ROADS, "--from Elm --to Ash --directed"), "impossible");
}

#[test]
fn a_route_repeats_no_node_even_at_no_cost() {
    let count = format!("{A_TO_C} --count");
    assert_eq!(value_of("A,B,0\nB,C,1\nA,C,1", &count), "2");
    assert_eq!(value_of("A,B,0\nB,D,0\nD,A,0\nA,A,0\nB,C,1", &count), "2");
    assert_eq!(value_of("A,C,1\nA,C,1\nA,C,2", &count), "2");
}

#[test]
fn an_unfinished_count_keeps_its_route() {
    let pairs = (0..30).flat_map(|a| (0..a).map(move |b| format!("{a},{b},0\n")));
    let output = maze_fed(pairs.collect::<String>(), "--from 0 --to 1 --count --time-limit 1s");
    assert_eq!(output.code, 3);
    assert!(output.stdout.contains("length 0") && output.stdout.contains("not counted"));
}

#[test]
fn bad_lists_name_the_cause() {
    assert_refused(ROADS, "--from Ash --to Oak", "Oak");
    assert_refused(ROADS, "--from ash --to Elm", "did you mean `Ash`");
    assert_refused(ROADS, "--from Ash", "--to");
    assert_refused(ROADS, &format!("{ASH_TO_ELM} --diagonal"), "edge list");
    assert_refused(ROADS, &format!("{ASH_TO_ELM} --png route.png"), "--svg");
    for (list, cause) in [
        ("A,B,-1\nB,C,1", "negative"),
        ("A,B,far\nB,C,1", "`far`"),
        ("A,B,1\nB,C,NaN", "`NaN`"),
        ("A,B,1,5\nB,C,1", "more than 3"),
        ("A,B,\"1,250\"\nB,C,1", "ambiguous"),
        ("A;B;1,5\nB;C;1.250", "ambiguous"),
        ("A;B;1.250\nB;C;7", "thousands"),
        ("A,B,l2\nB,C,1\nA,C,30", "l2"),
        ("Source,Target,Type\nA,B,Directed\nB,C,Dirceted", "one-way"),
        ("A,B,\nB,C,1", "no length"),
        ("A,B,1e999999999\nB,C,1", "limit"),
        ("A,B,1\nC\n", "two nodes"),
        ("A,B,1\nB,\"C,1\nC,D,1", "quotation"),
        ("from,to\n", "no edges"),
    ] {
        assert_refused(list, A_TO_C, cause);
    }
}
