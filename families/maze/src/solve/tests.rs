//! The fast methods and the checker, held against walking every route of small random mazes.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::math::Big;
use munchhausen_core::puzzle::solve;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::super::labyrinth::{Ends, Passages, Plan, sum};
use super::super::{Maze, Outcome};

/// Adds the length of every route that goes on from `trail`.
fn walk_all<P: Passages>(
    maze: &P,
    ends: &Ends,
    trail: &mut Vec<u32>,
    so_far: &P::Length,
    lengths: &mut Vec<P::Length>,
) {
    let here = trail[trail.len() - 1];
    if ends.is_goal(here) {
        return lengths.push(so_far.clone());
    }
    maze.leaving(here, |next, length| {
        if !trail.contains(&next) {
            trail.push(next);
            walk_all(maze, ends, trail, &sum(so_far, length), lengths);
            trail.pop();
        }
    });
}

fn by_brute_force<P: Passages>(maze: &P, ends: &Ends) -> Option<(String, Big)> {
    let mut lengths = Vec::new();
    for &start in &ends.starts {
        walk_all(maze, ends, &mut vec![start], &P::Length::default(), &mut lengths);
    }
    let least = lengths.iter().min()?;
    Some((maze.written(least), Big::of(lengths.iter().filter(|&length| length == least).count())))
}

/// Solves and checks, acts out a method, and compares with brute force if the maze `is_tiny`.
fn hold(maze: &str, options: &str, is_tiny: bool) {
    let run = Run::new().with_threads(1).with_seed(options.len() as u64);
    let method = ["flood", "prune", "string"][maze.len() % 3];
    let words = ["maze", maze, "--count", "--method", method].into_iter();
    let puzzle = crate::tests::puzzle_of(words.chain(options.split_whitespace()), &run).unwrap();
    let answer = solve(&puzzle, &run).unwrap();
    assert_eq!(check(&answer, &run).standing(), Standing::Confirmed);
    if !is_tiny {
        return;
    }
    let page = answer.html();
    assert!(!page.contains("NaN") && !page.contains("inf,"));
    let case = answer.case::<Maze>().unwrap();
    let labyrinth = case.puzzle.loaded().unwrap();
    let expected = match &labyrinth.plan {
        Plan::Grid(grid) => by_brute_force(grid, &labyrinth.ends),
        Plan::Network(network) => by_brute_force(network, &labyrinth.ends),
    };
    let found = match &case.outcome {
        Outcome::Shortest { length, count, .. } => Some((length.clone(), count.clone().unwrap())),
        _ => None,
    };
    assert_eq!(found, expected);
}

/// A text grid with one start and a few goals, and whether it is small enough for brute force.
fn grids(
    [width, height, floors]: [usize; 3],
    wall_odds: u32,
) -> impl Strategy<Value = (String, bool)> {
    let cell = prop_oneof![7 => Just('.'), wall_odds => Just('#')];
    let cells =
        (2..=width, 1..=height, 1..=floors).prop_flat_map(move |(width, height, floors)| {
            let count = width * height * floors;
            let marks = (0..count, prop::collection::vec(1..count, 1..4));
            (Just((width, height)), prop::collection::vec(cell.clone(), count), marks)
        });
    cells.prop_map(|((width, height), mut cells, (start, goals))| {
        let count = cells.len();
        goals.iter().for_each(|goal| cells[(start + goal) % count] = 'G');
        cells[start] = 'S';
        let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
        let floors: Vec<String> = rows.chunks(height).map(|floor| floor.join("/")).collect();
        (floors.join("//"), count <= 14)
    })
}

fn edge_lists() -> impl Strategy<Value = String> {
    let length = prop::sample::select(&["0", "0", "0.1", "0.2", "0.3", "1", "1e-30"][..]);
    prop::collection::vec((0..7, 0..7, length), 0..14).prop_map(|edges| {
        let lines = edges.iter().map(|(from, to, length)| format!("/{from},{to},{length}"));
        std::iter::once("0,0,1/1,1,1/2,2,1".to_owned()).chain(lines).collect()
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn small_grids((maze, is_tiny) in grids([4, 4, 2], 3), option in "(--diagonal)?") {
        hold(&maze, &option, is_tiny);
    }

    #[test]
    fn larger_grids((maze, is_tiny) in grids([26, 26, 2], 3), option in "(--diagonal)?") {
        hold(&maze, &option, is_tiny);
    }

    #[test]
    fn grids_of_several_strips((maze, is_tiny) in grids([400, 8, 1], 1)) {
        hold(&maze, "", is_tiny);
    }

    #[test]
    fn thin_walls(size in "[3-9]x[3-9]x[1-3]", loops in 0..5, option in "(--diagonal)?") {
        let recipe = format!("{option} --make --loops {loops}");
        hold(&size, &recipe, size == "3x3x1");
    }

    #[test]
    fn networks_with_ties_and_zero_lengths(
        maze in edge_lists(),
        options in "--from 0 --to [012]( --to 2)?( --directed)?",
    ) {
        hold(&maze, &options, true);
    }
}
