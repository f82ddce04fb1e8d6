//! Playing by hand, through what the studio calls.

use munchhausen::{CATALOG, Run};
use munchhausen_core::Puzzle;
use munchhausen_core::game::{Advice, Game};
use serde_json::{Value, json};

use crate::common::answer;

fn puzzle(line: &str) -> Puzzle {
    CATALOG
        .request(munchhausen_testing::words(line), &Run::new().with_seed(1))
        .unwrap()
        .into_puzzle()
        .unwrap()
}

fn game<'a>(puzzle: &'a Puzzle, moves: &[&str]) -> Box<dyn Game + 'a> {
    let mut game = puzzle.game(&Run::new()).unwrap().unwrap();
    moves.iter().for_each(|text| game.play(text).unwrap());
    game
}

fn view(game: &dyn Game) -> Value {
    json!(game.view(&Run::new()).unwrap())
}

fn advice(game: &dyn Game) -> Option<Advice> {
    game.advise(&Run::new().with_threads(1)).unwrap()
}

#[test]
fn hints_are_open_moves_that_win_in_the_fewest() {
    for (line, fewest) in [
        ("blocks dads", 59),
        ("blocks AB./C../... --goal .../.../..A --metric straight", 3),
        ("blocks AB./C../... --goal .../.../..A --metric step", 5),
        ("tiles '4 1 3/7 2 6/0 5 8'", 6),
        ("jugs gardner", 14),
        ("jugs tartaglia", 7),
        ("coins prove 6", 2),
        ("coins prove 8 --any-coin", 1),
        ("coins prove 7", 3),
    ] {
        let puzzle = puzzle(line);
        let mut game = game(&puzzle, &[]);
        for left in (1..=fewest).rev() {
            let (advice, before) = (advice(&*game).unwrap(), view(&*game));
            assert_eq!((advice.least, advice.most), (left, Some(left)), "{line}");
            assert_eq!(before["won"], false, "{line}");
            let is_listed = before["props"].to_string().contains(&format!("{:?}", advice.line[0]));
            assert!(is_listed || line.starts_with("coins"), "{line}: {}", advice.line[0]);
            game.play(&advice.line[0]).unwrap();
        }
        let end = view(&*game);
        assert_eq!((&end["won"], &end["made"]), (&json!(true), &json!(fewest)), "{line}");
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    for (line, illegal) in [
        ("blocks dads", &["1 down", "5 right 3", "5", "Z up", ""][..]),
        ("tiles loyd", &["14 left", "1 down", ""]),
        ("jugs tartaglia", &["fill 5", "empty 8", "pour 5 into 3", "pour 8 into 8"]),
        ("coins prove 6", &["1 against 1", "1+1 against 2", "7 against 1", "0 against 1", "1"]),
    ] {
        let puzzle = puzzle(line);
        let mut game = game(&puzzle, &[]);
        let before = view(&*game);
        for text in illegal {
            assert!(game.play(text).is_err(), "{line}: {text}");
            assert_eq!(view(&*game), before);
        }
    }
}

#[test]
fn the_metric_counts_a_piece_that_is_moved_twice_running() {
    for (metric, made) in [("piece", 1), ("straight", 2), ("step", 3)] {
        let puzzle = puzzle(&format!("blocks A../... --goal .../..A --metric {metric}"));
        let end = view(&*game(&puzzle, &["A right", "A right", "A down"]));
        assert_eq!((&end["won"], &end["made"]), (&json!(true), &json!(made)));
    }
}

#[test]
fn a_piece_that_is_half_way_moves_on_for_free() {
    let puzzle = puzzle("blocks A../.../... --goal .../.../..A");
    let advice = advice(&*game(&puzzle, &["A right"])).unwrap();
    assert_eq!((advice.least, advice.most, advice.line.len()), (0, Some(0), 1));
}

#[test]
fn hints_keep_the_rule_of_each_puzzle_in_the_book() {
    for line in ["jugs eleven-first", "coins plain-way", "coins helper-coins"] {
        let puzzle = puzzle(line);
        let mut game = game(&puzzle, &[]);
        while view(&*game)["won"] == false {
            let hint = advice(&*game).unwrap().line.remove(0);
            game.play(&hint).unwrap();
        }
        assert_eq!(view(&*game)["by_method"], true, "{line}");
        assert_eq!(view(&*game)["made"].to_string(), answer(line)["value"], "{line}");
    }
}

#[test]
fn a_goal_out_of_reach_gets_no_advice() {
    for line in ["tiles loyd", "jugs 6 4 --want 3", "blocks AB. --goal ..A"] {
        assert_eq!(advice(&*game(&puzzle(line), &[])), None, "{line}");
    }
}

#[test]
fn a_dealt_board_is_shuffled_and_can_be_solved() {
    let puzzle = puzzle("tiles 3x3 --make");
    assert!(advice(&*game(&puzzle, &[])).unwrap().least > 0);
}

#[test]
fn huge_jugs_get_a_first_step() {
    let puzzle = puzzle("jugs 10^18 999999999989 --want 12345");
    let mut game = game(&puzzle, &[]);
    let before = advice(&*game).unwrap();
    game.play(&before.line[0]).unwrap();
    assert_eq!(advice(&*game).unwrap().least, before.least - 1);
}

#[test]
fn says_what_cannot_be_played() {
    let run = Run::new();
    assert!(puzzle("socks 10 10").game(&run).is_none());
    for line in ["coins prove 13", "jugs 5 3 --reach", "blocks AB. --positions"] {
        assert!(puzzle(line).game(&run).unwrap().is_err(), "{line}");
    }
}

fn permutations(count: i64) -> Vec<Vec<i64>> {
    (1..=count).fold(vec![Vec::new()], |shorter, next| {
        let with = |old: &Vec<i64>, at| [&old[..at], &[next], &old[at..]].concat();
        shorter.iter().flat_map(|old| (0..=old.len()).map(move |at| with(old, at))).collect()
    })
}

#[test]
fn the_survivors_are_those_that_trying_every_labelling_leaves() {
    const COINS: usize = 7;
    let puzzle = puzzle("coins prove 7");
    for first in 0..30_u32 {
        let mut game = game(&puzzle, &[]);
        let mut survivors = permutations(COINS as i64);
        for number in (1..=3).map(|turn| (3 * first + turn) * 1009) {
            let pan = |side| {
                Vec::from_iter((0..COINS).filter(|&c| number / 3_u32.pow(c as u32) % 3 == side))
            };
            let pans = [pan(1), pan(2)];
            if pans.iter().any(Vec::is_empty) {
                continue;
            }
            let tilt = |weights: &[i64]| {
                let [left, right] =
                    pans.each_ref().map(|pan| pan.iter().map(|&c| weights[c]).sum::<i64>());
                left.cmp(&right)
            };
            survivors.retain(|weights| tilt(weights) == tilt(&[1, 2, 3, 4, 5, 6, 7]));
            let written =
                pans.map(|pan| Vec::from_iter(pan.iter().map(|c| (c + 1).to_string())).join("+"));
            game.play(&written.join(" against ")).unwrap();

            let props = &view(&*game)["props"];
            assert_eq!(props["survivors"], survivors.len());
            for (coin, weight) in (0..COINS * COINS).map(|cell| (cell / COINS, cell % COINS)) {
                let count = survivors.iter().filter(|s| s[coin] == weight as i64 + 1).count();
                assert_eq!(props["chances"][coin][weight], count);
            }
            let rivals: Vec<Vec<i64>> = serde_json::from_value(props["rivals"].clone()).unwrap();
            assert_eq!(rivals.len(), (survivors.len() - 1).min(12));
            assert!(rivals.iter().all(|rival| survivors.contains(rival) && !rival.is_sorted()));
        }
    }
}
