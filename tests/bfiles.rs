//! A b-file says what it counts, and `--against` holds a table against someone else's.

use crate::common::{answer, baron, baron_fed, refusal};

fn against(table: &str, file: &[u8]) -> (i32, String) {
    let output = baron_fed(&format!("{table} --against -"), file);
    (output.code, output.stdout + &output.stderr)
}

#[test]
fn the_head_has_the_question_the_command_and_the_version() {
    let version = answer("change 24")["stats"]["version"].clone();
    assert_eq!(version, env!("CARGO_PKG_VERSION"));
    let head = "# For n = 24: In how many ways can 24 be paid?\n# baron change 24..25 --bfile";
    let expected = format!("{head}\n# baron {}\n24 9\n25 13\n", version.as_str().unwrap());
    assert_eq!(baron("change 24..25 --bfile").stdout, expected);
}

#[test]
fn a_table_agrees_with_its_own_b_file_and_csv() {
    for table in ["fold 1..9", "coins table 1..9", "coins prove 1..9 --any-coin", "fold 2x0..8"] {
        let (code, text) = against(table, baron(&format!("{table} --bfile")).stdout.as_bytes());
        assert!(code == 0 && text.contains("agrees on 9 terms"), "{table}: {text}");
    }
    assert_eq!(against("fold 1..9", baron("fold 1..9 --csv").stdout.as_bytes()).0, 0);
}

#[test]
fn a_b_file_is_read_however_it_was_saved() {
    let utf16 = Vec::from_iter("\u{feff}3 6\r\n4 16\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for file in [
        &b"3 6\n4 16"[..],
        b"\xef\xbb\xbf# A000136\r\n\r\n3\t6\r\n  4   16  # new\r\n\r\n",
        b"3 6\r4 16\r",
        b"n;a(n)\n\"3\";\"6\"\n4;16\n",
        &utf16,
    ] {
        let (code, text) = against("fold 1..5", file);
        assert!(code == 0 && text.contains("2 terms, from 3 to 4. It lacks 3 terms"), "{text}");
    }
}

#[test]
fn the_first_difference_is_named() {
    let (code, text) = against("fold 1..6", b"1 1\n2 2\n3 7\n4 17\n");
    assert!(
        code == 1 && text.contains("at 3") && text.contains("has 7, and baron has 6"),
        "{text}"
    );
    assert!(against("fold 1..3", b"0 1\n1 2\n2 6\n").1.contains("offset"));
    let output = baron_fed("fold 1..6 --against - -q", b"5 51\n");
    assert_eq!((output.code, &*output.stdout), (1, "differs\n"));
}

#[test]
fn a_term_that_is_not_proved_neither_agrees_nor_differs() {
    assert_eq!(against("coins table 73..73", b"73 5\n").0, 3);
    assert_eq!(against("fold 60..61 --time-limit 1ms", b"60 1\n").0, 3);
}

#[test]
fn what_cannot_be_compared_is_refused() {
    for (table, file, cause) in [
        ("fold 1..3", "", "no term"),
        ("fold 1..3", "7 462\n", "no term"),
        ("fold 1..3", "1 1\n2 two\n", "two whole numbers"),
        ("fold 1..3", "1 1\n2 1,024\n", "two whole numbers"),
        ("fold 1..3", "1 1\n1 2\n", "second term"),
        ("fold 1..2x1..2", "1 1\n", "one range"),
    ] {
        let (code, text) = against(table, file.as_bytes());
        assert!(code == 2 && text.contains(cause), "{table} {file}: {text}");
    }
    assert!(refusal("fold 5 --against b.txt").contains("no range"));
}
