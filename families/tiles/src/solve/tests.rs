//! Each fast method against a plain one.

use std::collections::{HashMap, VecDeque};

use munchhausen_core::run::{Rng, Run};

use super::super::shuffle::deal;
use super::super::{Puzzle, Question, plain};
use super::conflicts::Conflicts;
use super::ida::{Round, Tree};
use super::patterns::{Located, Plan};
use super::position::{Grid, MOVES, Position, reverse};
use super::repeats::Repeats;
use super::{batches, line_by_line, parity};

fn shuffled(cells: usize, rng: &mut Rng) -> Vec<u16> {
    let mut board: Vec<u16> = (0..cells as u16).collect();
    rng.shuffle(&mut board);
    board
}

fn puzzle(grid: Grid, start: Vec<u16>, goal: &[u16]) -> Puzzle {
    let (width, height) = (grid.width as u32, grid.height as u32);
    Puzzle { width, height, start, goal: goal.to_vec(), question: Question::Shortest }
}

fn open_moves(position: &Position) -> Vec<u8> {
    let exits = position.grid.exits()[position.blank];
    MOVES.into_iter().filter(|step| exits >> step & 1 == 1).collect()
}

fn scrambled(grid: Grid, goal: &[u16], moves: usize, rng: &mut Rng) -> Vec<u16> {
    let mut position = Position::new(grid, goal, goal);
    let mut last = None;
    for _ in 0..moves {
        let mut open = open_moves(&position);
        open.retain(|&step| Some(reverse(step)) != last);
        let step = open[rng.below(open.len())];
        position.play(step);
        last = Some(step);
    }
    position.homes.iter().map(|&home| goal[usize::from(home)]).collect()
}

/// With so many nodes expected, every round is cut into units.
fn first(tree: &dyn Tree, run: &Run) -> Vec<u8> {
    let round = |length| Round::new(tree, length, run).first(100_000).unwrap();
    (tree.lower_bound()..).step_by(2).find_map(round).unwrap()
}

#[test]
fn every_tree_agrees_with_the_plain_search() {
    let run = Run::new();
    let mut rng = Rng::new(1, 0);
    let boards = [
        (2, 2, 3),
        (3, 2, 5),
        (3, 3, 8),
        (2, 5, 6),
        (4, 3, 4),
        (4, 4, 5),
        (3, 5, 3),
        (5, 5, 3),
        (8, 5, 3),
    ];
    for (width, height, size) in boards.into_iter().flat_map(|board| [board; 2]) {
        let grid = Grid { width, height };
        let goal = shuffled(grid.cells(), &mut rng);
        let home = Position::new(grid, &goal, &goal).blank;
        let patterns =
            std::sync::Arc::new(Plan::new(grid, home, size).unwrap().build(&run).unwrap());
        let [reversals, repeats] = [0, 5_000].map(|effort| Repeats::learn(grid, effort, &run));
        for moves in [0, 1, 6, 15, 24, 30, 35, 36] {
            let puzzle = puzzle(grid, scrambled(grid, &goal, moves, &mut rng), &goal);
            let length = plain::Search::new(&puzzle).shortest_below(99, &run).unwrap().unwrap();
            let count = plain::Search::new(&puzzle).count(length, u64::MAX, &run).unwrap();
            let start = Position::new(grid, &puzzle.start, &goal);
            let located = Located::new(&start, patterns.clone());
            let trees = |repeats| -> [Box<dyn Tree>; 2] {
                [batches::tree(&located, repeats), Box::new(Conflicts::new(&start, repeats))]
            };
            let expected = first(&Conflicts::new(&start, &reversals), &run);
            assert_eq!(expected.len(), length, "{puzzle:?}");
            for tree in trees(&repeats) {
                assert_eq!(first(&*tree, &run), expected, "{puzzle:?}");
            }
            for tree in trees(&reversals) {
                assert_eq!(
                    Round::new(&*tree, length, &run).count(100_000),
                    Ok(count),
                    "{puzzle:?}"
                );
            }
        }
    }
}

/// Breadth first over whole boards, where a move counts only if its tile is in the group.
fn group_distances(goal: &Position, group: &[u16]) -> Vec<(Position, usize)> {
    let key = |position: &Position| {
        let shown = position.homes.iter().map(|home| group.contains(home).then_some(*home));
        (shown.collect::<Vec<_>>(), position.blank)
    };
    let mut found = HashMap::new();
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        if found.contains_key(&key(&position)) {
            continue;
        }
        for step in open_moves(&position) {
            let mut next = position.clone();
            next.play(step);
            if group.contains(&next.homes[position.blank]) {
                queue.push_back((next, distance + 1));
            } else {
                queue.push_front((next, distance));
            }
        }
        found.insert(key(&position), (position, distance));
    }
    found.into_values().collect()
}

#[test]
fn a_table_holds_the_true_distance_of_every_placement() {
    let grid = Grid { width: 3, height: 3 };
    let goal: Vec<u16> = (0..9).collect();
    let patterns = Plan::new(grid, 0, 5).unwrap().build(&Run::new()).unwrap();
    let groups = super::groups::split(grid, 0, 5);
    assert_eq!(groups.iter().map(|group| group.count_ones()).collect::<Vec<_>>(), [5, 3]);
    for (table, group) in patterns.views[0].tables.iter().zip(groups) {
        let group: Vec<u16> =
            munchhausen_core::bits::members(group).map(|cell| cell as u16).collect();
        let distances = group_distances(&Position::new(grid, &goal, &goal), &group);
        assert!(distances.len() >= 9 * 8 * 7 * 6);
        for (position, distance) in distances {
            assert_eq!(table.locate(&position.homes, position.blank, 3).1, distance);
        }
    }
}

#[test]
fn groups_hold_each_tile_once() {
    for (width, height) in
        (2..=20).flat_map(|width| (2..=40 / width).map(move |height| (width, height)))
    {
        let grid = Grid { width, height };
        for (home, size) in (0..grid.cells()).flat_map(|home| (3..=8).map(move |size| (home, size)))
        {
            let groups = super::groups::split(grid, home, size);
            assert_eq!(groups.len(), (grid.cells() - 1).div_ceil(size));
            assert!(groups.iter().all(|group| group.count_ones() as usize <= size));
            let mut cells: Vec<_> = groups
                .into_iter()
                .flat_map(munchhausen_core::bits::members)
                .chain([home])
                .collect();
            cells.sort_unstable();
            assert!(cells.into_iter().eq(0..grid.cells()), "{grid:?} {home} {size}");
        }
    }
}

#[test]
fn parity_tells_exactly_which_boards_can_be_solved() {
    let mut rng = Rng::new(2, 0);
    for (width, height) in [(1, 1), (4, 1), (1, 4), (2, 2), (3, 2), (2, 4)] {
        let grid = Grid { width, height };
        let goal = shuffled(grid.cells(), &mut rng);
        let reachable = plain::reachable(&puzzle(grid, goal.clone(), &goal), &Run::new()).unwrap();
        for seed in 0..200 {
            let board = shuffled(grid.cells(), &mut rng);
            let obstacle = parity::obstacle(&Position::new(grid, &board, &goal), &goal);
            assert_eq!(obstacle.is_none(), reachable.contains(&board), "{board:?} {goal:?}");
            assert!(reachable.contains(&deal(&puzzle(grid, goal.clone(), &goal), seed)));
        }
    }
}

#[test]
fn peeling_solves_every_shape_wherever_the_blank_belongs() {
    let run = Run::new();
    let mut rng = Rng::new(3, 0);
    for seed in 0..1500 {
        let grid = Grid { width: 2 + rng.below(6), height: 2 + rng.below(6) };
        let goal = shuffled(grid.cells(), &mut rng);
        let mut position =
            Position::new(grid, &deal(&puzzle(grid, goal.clone(), &goal), seed), &goal);
        for step in line_by_line::by_lines(&position, 1 + rng.below(2), 0, &run).unwrap().moves {
            assert!(open_moves(&position).contains(&step));
            position.play(step);
        }
        assert_eq!(position.manhattan(), 0, "{grid:?} {goal:?}");
    }
}
