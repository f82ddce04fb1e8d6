//! Puzzle files, Jimslide files and Rush Hour boards, good and bad.

use super::{baron_fed, refusal};

#[track_caller]
fn fed(options: &str, file: &str) -> String {
    let output = baron_fed(&format!("blocks - -q {options}"), file.as_bytes());
    format!("{}{}", output.stdout.trim(), output.stderr)
}

#[test]
fn a_file_reads_the_same_however_it_is_typed() {
    for file in [
        "metric: step\nAB.\n...\n\n..A\n...",
        "\u{feff}Title: Hop!\r\nMETRIC : Step ! one cell\r\n\r\nA B .  \r\n. . .\r\n \r\n\r\n. . A\r\n. . .\r\n\r\n",
        "! first: a comment\nmetric: step\n\tA\tB\t.\n! in between\n\t.\t.\t. ! after\n\n..A\n…",
        "metric: step\nAB./...//..A/...",
        "metric: step\nAB./... ..A/...",
        "metric: step\n曹卒．\n．．．\n\n．．曹\n．．．",
        "metric: step\ne\u{301}e.\n...\n\n..é\n...",
        "metric: step\naA.\n...\n\n..a\n...",
    ] {
        assert_eq!(fed("", file), "3", "{file}");
    }
}

#[test]
fn options_override_the_file() {
    let file = "metric: step\nalike: A B\nA.B..\n\n....A";
    assert_eq!(fed("", file), "2");
    assert_eq!(fed("--metric piece", file), "1");
    assert_eq!(fed("--goal .A...", file), "1");
}

#[test]
fn each_line_is_a_puzzle() {
    let lines = "dads\nAB./... // ..A/...\nAB. // B..\n";
    let output = baron_fed("blocks --each - -q", lines.as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (0, "59\n1\nimpossible\n"));
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let many: String = ('一'..).take(129).collect();
    for (line, cause) in [
        ("AAB/A./... --goal .../.../..B", "row 2 of the board has 2 cells"),
        ("AA./... --goal A../A..", "another shape"),
        ("AA./... --goal ZZ./...", "no piece Z"),
        ("AA./... --goal AA.", "size"),
        ("AA#/... --goal .AA/...", "on a wall"),
        ("AA./... --goal AA#/...", "has a wall"),
        ("A.A/... --positions", "not connected"),
        ("A*. --positions", "`*`"),
        ("... --positions", "no piece"),
        ("AA./...", "no goal"),
        ("AAB. --positions --alike AB", "differ in shape"),
        ("AB. --positions --alike AZ", "no piece Z"),
        ("missing.txt", "cannot read"),
        (&format!("A{} --positions", ".".repeat(1024)), "limit of 1024"),
        (&format!("{many}. --positions"), "limit of 128"),
        ("--rush ooooooooooooAAo", "has 15"),
        ("--rush AAoooooooooooooooooooooooooooooooooo", "no red car"),
        ("--rush AoooooAooooooooooooooooooooooooooooo --red A", "along a row"),
        ("--rush ...../...../AA.XX/...../.....", "--red"),
        ("--rush XX.../...../BB.../...../.....", "--red"),
        ("--rush xx.../...../rr.B./...B./.....", "may be a wall"),
        ("--rush ........./AA......./........./.........", "square"),
        ("AB0/AC0 --positions", "no empty cell"),
        ("--rush 0000/AA00/0000/0000", "no empty cell"),
        ("A. --goal .A --moves A+1", "for a car"),
        ("--rush BBooooBoooooAAoooooooooooooooooooooo", "B is no car"),
    ] {
        let message = refusal(&format!("blocks {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert!(fed("", "colour: red\nA.\n\n.A").contains("heading"));
    assert!(fed("", "A.\n\n.A\n\nA.").contains("third grid"));
}

#[test]
fn the_red_car_lies_along_the_exit_row() {
    let board = "AA.../...B./XX.B./...../.....";
    for board in [board.into(), board.to_lowercase(), board.replace('X', "r").replace('/', "")] {
        assert_eq!(fed("--rush", &board), "2", "{board}");
    }
    assert_eq!(fed("--rush --red A", board), "1");
    assert_eq!(fed("--rush --moves 'B-1 A+1'", board), "1");
    assert_eq!(fed("--rush --moves 'B+2 X+3'", board), "0");
    // Among Fogleman's capitals, `x` is a wall.
    assert_eq!(fed("--rush", "oooooooooooo AAxxoo oooooooooooooooooo"), "impossible");
    let words = baron_fed("blocks --rush - --question", board.as_bytes()).stdout;
    assert!(words.contains("red car, X,") && !words.contains("corners"), "{words}");
}

/// Two like squares and a third of another type, in a corridor with one siding.
const JIMSLIDE: &str = "\
# a corridor
XSIZE: 5
ysize: 2
hwall: 1 (1, 0)
vwall: 3 (1,1)
wall: (4,1)   ! the siding is at (2,1)
piece: 1 (0, 0);
piece: 2 (0,0) ! like type 1, but not alike
put: 1 (0,0) '!'
put: 1 (1,0) 'x'
put: 2 (4,0) 'x'
useletters:
bigmem: 4000000000
";

#[test]
fn reads_jimslide_files() {
    let with = |options, lines: &str| fed(options, &format!("{JIMSLIDE}{lines}"));
    assert_eq!(with("", "win: 1 (3,0)"), "1");
    assert_eq!(with("", "win: 1 (3,0) the red one"), "1");
    assert_eq!(with("", "win: 0 (0,0)\nwin: 0 (1,0);"), "2");
    assert_eq!(with("", "win: 1 (4,0)"), "2");
    assert_eq!(with("", "win: 1 (4,0)\nlocky: 2\nlocky: 1"), "impossible");
    assert_eq!(with("", "win: 2 (3,0)\nlockx: 2"), "impossible");
    // Three pieces in a row of five: 10 ways, and no order but the first.
    assert_eq!(with("--positions", "locky: 1\nlocky: 2"), "10");
    // Two squares on four cells are 12 positions if their types differ, and 6 if not.
    let two = "xsize: 2\nysize: 2\npiece: 1 (0,0)\npiece: 2 (0,0)\nput: 1 (0,0)\n";
    assert_eq!(fed("--positions", &format!("{two}put: 2 (1,0)")), "12");
    assert_eq!(fed("--positions", &format!("{two}put: 1 (1,0)")), "6");
    for (lines, cause) in [
        ("xstep: 1 2", "`xstep` is not supported"),
        ("ystep: 1 2", "`ystep` is not supported"),
        ("put: 1 (1,0)", "overlaps"),
        ("put: 1 (0,1)", "is a wall"),
        ("put: 1 (5,0)", "outside"),
        ("put: 7 (2,0)", "type 7"),
        ("piece: 3 (0,0) and (1,0)", "is written as in"),
        ("put: 1 2,0", "is written as in"),
        ("win: 2 (0,0)\nwin: 2 (1,0)", "more pieces of type 2"),
        ("jump: 1", "not a Jimslide command"),
        ("xsize: 30000", "limit"),
        ("", "no goal"),
    ] {
        assert!(with("", lines).contains(cause), "{lines}: {}", with("", lines));
    }
}
