//! The formats as a spreadsheet saves them.

use super::{Sample, assert_refused, text_samples, values, with_file};
use crate::common::baron_in;

/// Rows of cells with each separator; also quoted, away from the corner, and below `sep=`.
fn sheets(rows: &[Vec<&str>]) -> Vec<String> {
    let width = rows.iter().map(Vec::len).max().unwrap();
    let sheet = |separator: &str, margin: usize, quotes_all: bool| {
        let cell = |row: &[&str], column: usize| {
            let cell = column.checked_sub(margin).and_then(|at| row.get(at)).unwrap_or(&"");
            let is_quoted = quotes_all || cell.contains(separator);
            if is_quoted { format!("\"{cell}\"") } else { cell.to_string() }
        };
        let empty = vec![Vec::new(); margin];
        let lines = empty.iter().chain(rows).chain(&empty).map(|row| {
            Vec::from_iter((0..width + 2 * margin).map(|at| cell(row, at))).join(separator) + "\r\n"
        });
        lines.collect::<String>()
    };
    let forms = |separator| {
        let named = format!("sep={separator}\r\n{}", sheet(separator, 0, false));
        [sheet(separator, 0, true), sheet(separator, 1, false), sheet(separator, 1, true), named]
    };
    [",", ";", "\t"].into_iter().flat_map(forms).collect()
}

/// `|` parts the cells, and `/` the rows.
#[track_caller]
fn assert_grid(cells: &str, line: &str, expected: &str) {
    for sheet in sheets(&Vec::from_iter(cells.split('/').map(|row| row.split('|').collect()))) {
        assert_eq!(values("a.csv", &sheet, line), expected, "{sheet}");
    }
}

#[test]
fn a_line_to_a_cell() {
    let is_of_lines = |sample: &Sample| {
        !["edges.csv", "grid.txt", "drawing.txt", "terrain.map", "sum.txt", "hexagon.txt"]
            .contains(&sample.name)
    };
    for Sample { name, line, values: expected, text } in text_samples().filter(is_of_lines) {
        for sheet in sheets(&Vec::from_iter(text.lines().map(|line| vec![line]))) {
            assert_eq!(values(name, &sheet, line), expected, "{name}: {sheet}");
        }
    }
}

#[test]
fn a_grid_in_cells_with_some_left_empty() {
    assert_grid("8|6|7/2|5|4/3||1", "tiles FILE", "31");
    assert_grid("1|2|3/4|5|6/7|8|", "tiles FILE", "0");
    assert_grid("8.0|6E+00|7/2|5|4/3|0|1", "tiles FILE", "31");
    assert_grid("metric: step/A||B/A|C|", "blocks FILE --goal .A./.A.", "2");
    assert_grid("C|U|B|E/|||/|L||E", "words FILE", "CUBE UGLY BLUE EYES");
    assert_grid("#|#|#|#/#|S||#/#|#||#/#|G||#", "maze FILE", "4");
    assert_grid(
        "60.0|IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM|2332",
        "blocks --rush --each FILE",
        "60",
    );
    assert_grid("cube|50/ugly|/blue|7/eyes|", "words CUBE --list FILE", "CUBE UGLY BLUE EYES");
}

#[test]
fn an_edge_list_with_the_names_of_a_grid_stays_one() {
    assert_eq!(values("a.csv", "S,E\nE,G\nG,#\n", "maze FILE --from S --to '#'"), "3");
}

#[test]
fn an_error_value_is_no_comment() {
    for (text, line) in [
        ("#DIV/0!,6,7\n1,2,3\n4,5,0\n", "tiles FILE"),
        ("1+2+3=6\n#NAME?\n", "coins verify 6 FILE"),
        ("AB*C=DE\n#ERROR!\n", "crypt FILE"),
    ] {
        assert_refused(&with_file("a.csv", text, line), "spreadsheet's error");
    }
    let each = with_file("a.csv", "#N/A,1,2,3\n# a comment\n1,2,0,3\n", "tiles --each FILE -q");
    assert_eq!((each.code, each.stdout.as_str()), (2, "error\n1\n"));
}

#[test]
fn a_released_answer_for_a_padded_list_is_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.csv"), "a,5\nb,\n,\n").unwrap();
    let run = |line: &str, stdin: &str| baron_in(folder.path(), line, stdin.as_bytes()).stdout;
    let answer = run("words --size 1 --count --list a.csv --json", "");
    assert!(answer.contains(r#""value":"2""#) && answer.contains(r#""skipped":0"#), "{answer}");
    let released = answer.replace(r#""blake3":"#, r#""padded":true,"blake3":"#);
    assert_eq!(run("check - -q", &released), "confirmed\n");
}
