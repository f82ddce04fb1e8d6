//! The help and the errors have one form, whichever family they come from.

use std::collections::HashMap;

use super::help::{self, Help};
use crate::common::{baron, refusal};

fn of_families() -> impl Iterator<Item = &'static Help> {
    let is_family = |name: &String| munchhausen::families().any(|family| family == name);
    help::all().iter().filter(move |help| help.path.first().is_some_and(is_family))
}

#[test]
fn the_top_help_has_each_command_once_on_one_line() {
    let top = &help::all()[0];
    for name in munchhausen::families().chain(["book", "check", "schema"]) {
        assert_eq!(top.commands().filter(|listed| *listed == name).count(), 1, "{name}");
    }
    for line in top.text.lines() {
        assert!(line.chars().count() <= 100, "{line}");
    }
}

#[test]
fn each_family_opens_its_help_with_examples_of_itself() {
    for help in of_families() {
        let (name, examples) = (help.name(), help.examples());
        assert_eq!(help.text.lines().nth(2), Some("Examples:"), "{name}");
        assert!(examples.len() >= 2, "{name}");
        assert!(examples.iter().all(|example| example.text.contains(&name)), "{name}");
        assert_eq!(baron(&format!("{} -h", help.path.join(" "))).stdout, help.text, "{name}");
    }
}

#[test]
fn the_shared_options_read_the_same_in_every_family() {
    let shared = ["--count", "--all", "--each", "--csv", "--size", "--svg", "--time-limit"];
    let mut value_names = HashMap::new();
    for help in of_families() {
        for line in help.text.lines().map(str::trim_start) {
            let usage = line.split("  ").next().unwrap();
            if let Some(option) = shared.iter().find(|it| usage.split(' ').next() == Some(it)) {
                assert_eq!(*value_names.entry(option).or_insert(usage), usage, "{}", help.name());
            }
        }
    }
    assert_eq!(value_names.len(), shared.len());
}

#[test]
fn a_start_and_a_goal_have_those_names_wherever_there_is_one() {
    for (line, value) in [
        ("jugs 5 3 --start 5,0 --goal 2", "1\n"),
        ("jugs gardner --goal 4", "2\n"),
        ("maze ..../.... --start 0,0 --goal 3,1", "4\n"),
        ("maze villages --goal Ford", "2.5\n"),
    ] {
        assert_eq!(baron(&format!("{line} -q")).stdout, value, "{line}");
    }
}

#[test]
fn a_choice_may_be_in_capitals() {
    for line in [
        "blocks AA./B.. --goal .AA/... --metric STEP",
        "coins prove 6 --method Chain",
        "maze tower --method FLOOD",
        "chess --most --pieces BB --size 3 --bishops ANY",
    ] {
        assert_eq!(baron(line).code, 0, "{line}");
    }
}

#[test]
fn a_slip_gets_a_suggestion() {
    for (line, meant) in [
        ("block dads", "`baron blocks`"),
        ("Crypt A=1", "`baron crypt`"),
        ("cryptarithm A=1", "`baron crypt`"),
        ("chekc a.json", "`baron check`"),
        ("dads", "`baron blocks dads`"),
        ("quzle", "`baron blocks quzzle`"),
        ("loyd", "`baron tiles loyd` or `baron jugs loyd`"),
        ("sudoku", "`baron --help` lists the families"),
        ("-q blocks dads", "options come after the family"),
        ("coins prov 6", "`baron coins prove`"),
        ("coins 60", "prove, verify, bounds and table"),
        ("coins prove 6 --wieghings 2", "`--weighings`"),
        ("blocks dads --gaol A", "`--goal`"),
        ("blocks dads --time 3", "`--time-limit`"),
        ("blocks dads -json", "`--json`"),
        ("blocks dads --metric stpe", "`step`"),
        ("blocks dad", "`dads`"),
        ("blocks tartaglia", "`baron jugs tartaglia`"),
        ("place pennies", "`baron odds pennies`"),
        ("billiards cub", "`cube`"),
        ("crypt SEND + MORE = MONEY", "quotes"),
        ("book dadz", "`baron book blocks dads`"),
        ("book bloks", "`baron book blocks`"),
        ("book jugs dads", "`baron book blocks dads`"),
    ] {
        let message = refusal(line);
        assert!(message.starts_with("error: "), "{line}: {message}");
        assert!(message.split_once("help: ").unwrap().1.contains(meant), "{line}: {message}");
    }
}

#[test]
fn every_no_opens_with_the_same_word() {
    for line in [
        "coins prove 7 --weighings 2",
        "blocks AA./BB. --goal .../AA.",
        "tiles loyd",
        "fold 4 --order 1,3,2,4",
        "crypt A+B=CDE",
        "words ELLIPSE",
        "maze 'S#G'",
        "jugs 4 6 --want 3",
        "billiards polygon 0,0 10,0 1,1 --length",
        "hexagon 4",
        "chess --most --size 2x2",
        "socks 1 1",
        "change 7 --coins 2,4 --fewest",
    ] {
        let output = baron(line);
        assert!(output.code == 1 && output.stdout.starts_with("Impossible: "), "{output:?}");
    }
}

#[test]
fn a_family_that_is_given_no_puzzle_shows_its_examples() {
    for family in munchhausen::families().filter(|&family| family != "clock") {
        assert!(refusal(family).contains("Examples:"), "{family}");
    }
}
