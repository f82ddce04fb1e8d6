//! `--make`.

use munchhausen_core::Run;
use munchhausen_core::puzzle::solve;

use super::{answer, baron, baron_in, checked_value, refusal, value_of};
use crate::api;

/// The drawing in an answer's words.
fn drawing(words: &str) -> String {
    let is_drawn =
        |line: &&str| line.is_empty() || line.starts_with("  +") || line.starts_with("  |");
    words.lines().filter(is_drawn).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_loop_opens_one_more_wall_than_a_tree_has() {
    for (loops, seed) in [(0, 1), (1, 2), (7, 3), (20, 4)] {
        let text = drawing(&api::make([6, 5, 1], loops, seed).unwrap().text());
        let walls = text.matches("---").count() + text.matches('|').count();
        assert_eq!(walls, 6 * 6 + 7 * 5 - 29 - loops as usize);
    }
    assert_eq!(checked_value("maze 4x4x4 --make --count"), "1");
    assert_eq!(checked_value("maze 4x4x4 --make --loops 81 --count"), "1680");
}

#[test]
fn one_loop_gives_a_second_route() {
    let run = Run::new().with_threads(1);
    for seed in 0..20 {
        let made = api::make([7, 7, 1], 1, seed).unwrap();
        let route = api::route(&solve(&made, &run).unwrap()).unwrap();
        let rows: Vec<String> =
            drawing(&made.text()).trim().lines().map(|l| l.trim().into()).collect();
        let survives_a_wall = |pair: &[String]| {
            let sum = |at: usize| {
                pair.iter().map(|cell| usize::from(cell.as_bytes()[at] - b'0')).sum::<usize>()
            };
            let (column, line) = (2 * sum(0) + 2, sum(2) + 1);
            let mut rows = rows.clone();
            let wall = if line % 2 == 0 { "---" } else { "|" };
            let first = column - wall.len() / 2;
            rows[line].replace_range(first..first + wall.len(), wall);
            solve(&api::from_text(&rows.join("\n")).unwrap(), &run).unwrap().value() != "impossible"
        };
        assert!(route.windows(2).any(survives_a_wall), "{seed}");
    }
}

/// Stored answers hold only the recipe, so this maze may never change.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let made = drawing(&baron("maze 4x2x2 --make --loops 2 --seed 5").stdout);
    let lines: Vec<&str> = made.trim().lines().map(str::trim).collect();
    let frozen = "\
+---+---+---+---+
| S           U |
+---+   +---+---+
| U           U |
+---+---+---+---+

+---+---+---+---+
|             D |
+   +   +---+---+
| D |        GD |
+---+---+---+---+";
    assert_eq!(lines.join("\n"), frozen);
}

#[test]
fn a_fresh_seed_is_printed() {
    let first = baron("maze 9 --make").stdout;
    let seed = first.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(baron(&format!("maze 9×9 --make --seed {seed}")).stdout, first);
}

#[test]
fn saved_mazes_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |recipe: &str, name: &str| {
        baron_in(folder.path(), &format!("{recipe} --save {name}"), b"");
        value_of(std::fs::read(folder.path().join(name)).unwrap(), "").parse::<u32>().unwrap()
    };
    let steps = |recipe: &str| answer(recipe)["value"].as_str().unwrap().parse::<u32>().unwrap();
    for size in ["5x4x3 --loops 6", "1x1x3", "1", "20x20 --loops 9"] {
        let recipe = format!("maze {size} --make --seed 7");
        assert_eq!(saved(&recipe, "maze.txt"), steps(&recipe));
    }
    let recipe = "maze 20x11 --make --loops 9 --seed 7";
    assert_eq!(saved(recipe, "maze.png"), 2 * steps(recipe) + 2);
}

#[test]
fn bad_recipes_name_the_cause() {
    for (recipe, cause) in [
        ("0x5", "at least 1"),
        ("2x2x2x2", "three"),
        ("big", "size"),
        ("10^9x10^9x10^9", "limit"),
        ("3x3 --loops 5", "limit of 4"),
        ("3x3x3 --save maze.png", "one floor"),
    ] {
        assert!(refusal(&format!("maze {recipe} --make")).contains(cause), "{recipe}");
    }
}
