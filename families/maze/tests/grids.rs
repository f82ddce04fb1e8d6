//! Text grids, drawings with thin walls, and Moving AI maps.

use super::{assert_refused, baron, checked_value, refusal, value_of};

const WALLS: &str = "\
+---+---+---+
| S         |
+---+---+   +
|           |
+   +---+---+
|         G |
+---+---+---+
";
const LOWER: &str = "+--+--+\n|S  U |\n+--+--+\n";
const UPPER: &str = "+--+--+\n|G  D |\n+--+--+\n";

fn map(rows: &[&str]) -> String {
    format!(
        "type octile\nheight {}\nwidth {}\nmap\n{}\n",
        rows.len(),
        rows[0].len(),
        rows.join("\n")
    )
}

#[test]
fn typed_grids() {
    for (maze, value) in [
        ("S.#/..#/#.G", "4"),
        ("S.#/..#/#.G --count", "2"),
        ("'S#G'", "impossible"),
        ("'S#G' --count", "0"),
        ("'S#G//...'", "4"),
        ("S../.../...//.../.../...//.../.../..G --count", "90"),
        ("E...S.G", "2"),
        ("G.S.G --count", "2"),
        ("'S../#/G..'", "impossible"),
        ("'S  /   /  G' --count", "6"),
        ("S.G --to 0,0", "0"),
        (".../...//.../... --from 2,0 --to 0,1,1", "4"),
        ("S.... --to 4,0 --to 2,0", "2"),
        ("S./.G --diagonal", "sqrt(2)"),
        ("'S#/.G' --diagonal", "2"),
    ] {
        assert_eq!(checked_value(&format!("maze {maze}")), value, "{maze}");
    }
}

#[test]
fn counts_past_machine_words() {
    let open = format!("{}\n", ".".repeat(101)).repeat(101);
    let two_hundred_choose_100 = "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!(value_of(open, "--from 0,0 --to 100,100 --count"), two_hundred_choose_100);
}

#[test]
fn grids_as_editors_save_them() {
    assert_eq!(value_of("\u{feff}\r\nS#G\r\n\r\n\r\n...\r\n\r\n", ""), "4");
    assert_eq!(value_of("S.  \n##  \nG.  \n", ""), "impossible");
    assert_eq!(value_of("S..\n## \nG..\n", ""), "6");
    assert_eq!(value_of("S  \n## \nG  \n", ""), "6");
    assert_eq!(value_of("S##\n   \n##G\n", ""), "4");
}

#[test]
fn bad_grids_name_the_cause() {
    for (maze, cause) in [
        ("S../...", "no goal"),
        ("..G", "no start"),
        ("S.S/..G", "second start"),
        ("S.x/..G", "`x`"),
        ("'S#G' --from 1,0", "is a wall"),
        ("S.G --to 3,0", "outside"),
        ("S.G --to -1,0", "outside"),
        ("S.G --to there", "X,Y"),
        ("S.G --directed", "edge list"),
        ("S.G --loops 2", "--make"),
        ("20x20", "--make"),
        ("missing.png", "cannot read"),
        ("''", "empty"),
    ] {
        assert!(refusal(&format!("maze {maze}")).contains(cause), "{maze}");
    }
    assert_refused(format!("{}\n{}", ".".repeat(30_000), ".\n".repeat(30_000)), "", "limit");
}

#[test]
fn drawings() {
    assert_eq!(value_of(WALLS, ""), "8");
    assert_eq!(value_of(WALLS.replace('+', "o"), "--from 2,1"), "5");
    assert_eq!(value_of("  +-+-+\n  |S  |\n  +-+ +\n  |G  |\n  +-+-+", ""), "3");
    assert_eq!(value_of("+  +--+\n|     |\n+--+  +\n", ""), "1");
    assert_eq!(value_of("+--+--+\n\n+--+--+\n", ""), "1");
    // A gap in the outer wall leads nowhere.
    assert_eq!(value_of("+   +   +\n| S | G |\n+---+---+\n", ""), "impossible");
}

#[test]
fn floors_join_at_stairs_in_either_order() {
    for floors in [[LOWER, UPPER], [UPPER, LOWER]] {
        assert_eq!(value_of(floors.join("\n"), ""), "3");
        assert!(super::maze_fed(floors.join("\n"), "").stdout.contains("E1 U1 W1"));
    }
    assert_eq!(value_of([LOWER, UPPER].join("\n").replace(['U', 'D'], " "), ""), "impossible");
    assert_refused([LOWER, UPPER].join("\n").replace('D', " "), "", "no D in the cell above");
}

#[test]
fn bad_drawings_name_the_cause() {
    assert_refused(WALLS.replace("| S         |", "| S        |"), "", "out of line");
    assert_refused(WALLS.replace("+   +---", "+   +- -"), "", "post to post");
    assert_refused(WALLS.replace('G', "X"), "", "`X`");
    assert_refused(&WALLS[..WALLS.len() - 14], "", "line of posts");
    assert_refused("+", "", "no cells");
}

#[test]
fn maps() {
    let field = map(&["S......", ".......", "..G....", ".......", "......."]);
    assert_eq!(value_of(&field, "--from 0,0 --to 6,4"), "10");
    assert_eq!(value_of(&field, "--from 0,0 --to 6,4 --diagonal"), "2+4*sqrt(2)");
    assert_eq!(value_of(&field, "--from 0,0 --to 6,4 --diagonal --count"), "15");
    assert_refused(&field, "", "terrain");
    assert_eq!(value_of(map(&[".T.", "..."]), "--from 0,0 --to 2,0 --diagonal"), "4");
    let lake = map(&[".WW.", "...."]);
    assert_eq!(value_of(&lake, "--from 0,0 --to 3,0 --diagonal"), "5");
    assert_eq!(value_of(&lake, "--from 1,0 --to 2,0"), "1");
    assert_eq!(value_of(&lake, "--from 0,0 --to 2,0"), "impossible");
    assert_refused(lake.replace("height 2", "height 3"), "", "height is 3");
    assert_refused(lake.replace("width 4", "width 5"), "", "width is 5");
    assert_refused(lake.replace("width 4", "width 10^12"), "", "limit");
}

#[test]
fn limits_give_up_cleanly() {
    for limit in ["--time-limit 0s", "--memory-limit 1"] {
        let output = baron(&format!("maze S.G -q {limit}"));
        assert_eq!((output.code, output.stdout.as_str()), (3, "gave-up\n"));
    }
}

#[test]
fn a_matrix_has_1_for_a_wall() {
    for matrix in [
        "1,0,1,1\n1,0,0,1\n1,1,0,1",
        "[[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]]",
        "[[1. 0. 1. 1.]\n [1. 0. 0. 1.]\n [1. 1. 0. 1.]]",
    ] {
        assert_eq!([value_of(matrix, ""), value_of(matrix, "--from 1,1 --to 2,1")], ["3", "1"]);
    }
    assert_refused("1,0,1,1\n1,2,0,1", "", "`2`");
}
