//! `baron blocks` as its users meet it.

mod forgeries;
mod formats;

munchhausen_testing::command_of!(crate::FAMILY);

const GARDNER: &str = "5, 4, 1, 2, 3; 4 (up and right), 1, 6, 7, 8; 9, 5, 4, 1, 6; \
                       7 (halfway), 9, 5, 4, 8; 6, 2, 3, 1.";
const CORNER_B: &str = "dads --goal ..11/..11/..../..../....";
const RUSH: &str = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

#[track_caller]
fn value(line: &str) -> String {
    let output = baron(&format!("blocks {line} -q"));
    assert_eq!(output.stderr, "", "{line}");
    output.stdout.trim().into()
}

#[track_caller]
fn checked(line: &str) -> String {
    checked_value(&format!("blocks {line}"))
}

#[test]
fn the_classics_take_their_published_moves() {
    for (line, moves) in [
        ("dads", "59"),
        (CORNER_B, "24"),
        ("dads --metric straight", "62"),
        ("dads --metric step", "83"),
        ("ane-rouge", "81"),
        ("mas", "23"),
        ("quzzle", "84"),
        ("bickford", "131"),
    ] {
        assert_eq!(checked(line), moves, "{line}");
    }
    for (line, moves) in [
        ("ane-rouge --metric step", "116"),
        ("century", "99"),
        ("super-century", "138"),
        ("maxi-ma", "683"),
    ] {
        assert_eq!(value(line), moves, "{line}");
    }
}

#[test]
fn searches_of_a_million_positions_take_their_published_moves() {
    assert_eq!(value("dirty-dozen-12"), "199");
    assert_eq!(value("tzer"), "58");
}

#[test]
fn counts_positions_with_mirror_images_apart() {
    assert_eq!(checked("dads --positions"), "1398");
    assert_eq!(checked("BAAC/BAAC/DEEF/DGHF/I..J --positions"), "25955");
    assert_eq!(value("BBBAA/CCDDA/EFFGG/EEHHH/..I.. --positions"), "110804");
    let histogram = &answer("blocks A../... --positions --metric step")["result"]["by_distance"];
    assert_eq!(histogram.to_string(), "[1,2,2,1]");
}

#[test]
fn a_letter_in_the_goal_is_that_very_piece_unless_it_is_alike() {
    assert_eq!(checked("AB. --goal B.."), "impossible");
    assert_eq!(checked("AB. --goal B.. --alike AB"), "0");
    assert_eq!(checked("ABC. --goal C... --alike BC"), "impossible");
    assert_eq!(checked("ABC. --goal C... --alike BC --alike A,B"), "0");
}

#[test]
fn counts_and_lists_the_shortest_solutions() {
    // The paths across a grid are a binomial coefficient, here C(38, 19) and C(62, 31).
    for (side, ways) in [(20, "35345263800"), (32, "465428353255261088")] {
        let dots = vec![".".repeat(side); side].join("/");
        let (start, goal) = (format!("A{}", &dots[1..]), format!("{}A", &dots[..dots.len() - 1]));
        assert_eq!(checked(&format!("{start} --goal {goal} --metric step --count")), ways);
    }
    assert_eq!(value("A./.. --goal ../.A --metric step --all"), "A right; A down\nA down; A right");
    assert_eq!(checked("AA./BB. --goal .../AA. --count"), "0");
    let all = value("ane-rouge --all");
    assert_eq!(all.lines().count().to_string(), checked("ane-rouge --count"));
    assert_eq!(all.lines().collect::<std::collections::HashSet<_>>().len(), all.lines().count());
}

#[test]
fn replays_a_persons_moves() {
    assert_eq!(checked(&format!("{CORNER_B} --moves '{GARDNER}'")), "0");
    assert_eq!(checked(&format!("{CORNER_B} --moves '5, 4, 1'")), "21");
    assert_eq!(checked(&format!("{CORNER_B} --moves '1. 5 Right 2\n2) 4 right, right'")), "22");
    assert_eq!(checked("AB./... --goal ..A/... --moves 'A down, right 2; A up'"), "0");
    assert_eq!(checked("dads --moves ''"), "59");
    for (moves, cause) in [
        ("5 right 3", "move 1 is illegal: 5 cannot go right 3"),
        ("5 right; 1", "move 2 is illegal: 1 cannot move"),
        ("Z up", "no piece Z"),
        ("5 sideways", "neither a piece nor a direction"),
        ("5 right 0", "distance"),
        ("up", "no piece before it"),
        ("5 (right", "never closed"),
    ] {
        assert!(refusal(&format!("blocks dads --moves '{moves}'")).contains(cause), "{moves}");
    }
}

#[test]
fn the_printed_moves_can_be_played_back() {
    let words = baron("blocks dads").stdout;
    let is_move =
        |line: &&str| line.split_once(". ").is_some_and(|(n, _)| n.trim().parse::<u8>().is_ok());
    let moves: Vec<&str> = words.lines().filter(is_move).collect();
    assert_eq!(moves.len(), 59);
    assert_eq!(baron_fed("blocks dads --moves - -q", moves.join("\r\n").as_bytes()).stdout, "0\n");
}

#[test]
fn rediscovers_super_century() {
    assert_eq!(value("ane-rouge --make"), "93");
    let designs = &answer("blocks ane-rouge --make --turn --top 3")["result"]["designs"];
    let moves = |rank: usize| designs[rank]["moves"].as_array().unwrap().len();
    assert!(moves(0) == 138 && moves(1) < 138 && moves(2) <= moves(1));
}

#[test]
fn a_saved_design_opens_as_the_same_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "dads --hardest --metric step",
        "AAB/CD./... --goal .../.../CAA --alike CD --make --turn",
        &format!("--rush {RUSH} --hardest"),
    ] {
        let made = baron_in(folder.path(), &format!("blocks {line} --save hard.txt -q"), b"");
        assert_eq!(made.stdout.trim(), checked(line), "{line}");
        assert_eq!(
            baron_in(folder.path(), "blocks hard.txt -q", b"").stdout,
            made.stdout,
            "{line}"
        );
    }
}

#[test]
fn solves_rush_hour() {
    assert_eq!(checked("--rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"), "60");
    assert_eq!(checked("--rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM --metric step"), "103");
    assert_eq!(checked(&format!("--rush 51 {RUSH} 4780")), "51");
    assert_eq!(checked(&format!("--rush '7 {RUSH} 1' --positions")), "4780");
    assert_eq!(checked("--rush ooooooooooooAAoxoooooooooooooooooooo"), "impossible");
    let file = format!("51 {RUSH} 4780\nAAoo\n\n! a comment\n{}\n", RUSH.replace('o', "."));
    let output = baron_fed("blocks --rush --each - -q", file.as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (2, "51\nerror\n51\n"));
}

/// A square board with pieces at the cells for which `piece` gives a number.
fn board(side: u32, piece: impl Fn(u32, u32) -> Option<u32>) -> String {
    let sign = |x, y| piece(x, y).and_then(|n| char::from_u32(0x4e00 + n)).unwrap_or('.');
    let rows = (0..side).map(|y| (0..side).map(|x| sign(x, y)).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

#[test]
fn large_boards_work_whether_roomy_or_full() {
    let scattered =
        |x, y| (x % 2 == 1 && y % 2 == 1 && x < 16 && y < 16).then(|| y / 2 * 8 + x / 2);
    let corner = board(20, |x, y| (x == 19 && y == 19).then_some(0));
    assert_eq!(checked(&format!("{} --goal {corner} --metric step", board(20, scattered))), "36");
    let swapped = board(20, |x, y| scattered(x, y).map(|n| if n < 2 { 1 - n } else { n }));
    assert_eq!(value(&format!("{} --goal {swapped}", board(20, scattered))), "3");

    // At the limits: 127 named bars of 8 cells, with the gap carried along a row.
    let bars = |gap| {
        move |x: u32, y: u32| {
            let slot = y * 4 + x / 8;
            (slot != gap).then_some(slot - u32::from(slot > gap))
        }
    };
    assert_eq!(checked(&format!("{} --goal {}", board(32, bars(0)), board(32, bars(3)))), "3");
}

#[test]
fn gives_up_at_the_memory_limit_and_says_how_deep_it_got() {
    let output = baron("blocks climb-12 --memory-limit 1M");
    assert_eq!(output.code, 3);
    assert!(output.stdout.contains("moves deep") && output.stdout.contains("memory limit"));
    for task in ["", "--count", "--positions", "--hardest"] {
        assert_eq!(checked(&format!("climb-12 --memory-limit 100K {task}")), "gave-up");
    }
}

#[test]
fn pictures_number_the_moves_and_keep_a_title_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = "title: </script><b>&\nAB.\n...\n\n..A\n...\n";
    let output = baron_in(folder.path(), "blocks - --svg a.svg --html a.html", file.as_bytes());
    assert_eq!(output.code, 0);
    for name in ["a.svg", "a.html"] {
        let picture = std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(picture.contains("1. A down") && !picture.contains("<b>"), "{name}");
    }
}

#[test]
fn options_that_do_not_apply_are_refused() {
    for options in [
        "--turn",
        "--top 2",
        "--hardest --top 2",
        "--save x.txt",
        "--make --hardest",
        "--make --top 0",
        "--make --top 1001",
        "--positions --count",
        "--moves 5 --make",
        "--metric diagonal",
        "extra",
    ] {
        assert!(!refusal(&format!("blocks dads {options}")).is_empty());
    }
}

#[test]
fn an_unfinished_design_is_no_easier_than_the_start() {
    use munchhausen_core::run::Event;
    use std::sync::{Arc, atomic::AtomicBool, atomic::Ordering::Relaxed};
    let flag = Arc::new(AtomicBool::new(false));
    let run = munchhausen_core::Run::new().with_threads(1).with_cancel_flag(flag.clone());
    let run = run.with_listener(move |event| {
        flag.fetch_or(matches!(event, Event::Progress { .. }), Relaxed);
    });
    let puzzle = puzzle_of(["blocks", "ane-rouge", "--make", "--turn"], &run).unwrap();
    let answer = munchhausen_core::puzzle::solve(&puzzle, &run).unwrap();
    let answer: serde_json::Value = serde_json::from_str(&answer.json()).unwrap();
    assert!(answer["result"]["at_least"].as_u64().unwrap() >= 81, "{answer}");
    assert_eq!(standing(&answer), "gave-up");
}

#[test]
fn reading_moves_keeps_to_the_memory_limit() {
    let board = format!("ABC{}{}", ".".repeat(29), format!("/{}", ".".repeat(32)).repeat(31));
    let line = format!("blocks {board} --goal {board} --moves A,B,C --memory-limit 8M -q");
    let output = baron(&line);
    assert_eq!((output.code, output.stdout.as_str()), (3, "gave-up\n"), "{}", output.stderr);
}
