//! A range in place of a whole number gives a table, in every family.

use munchhausen_testing::terms;

use crate::common::{baron, baron_fed, baron_in, refusal};

fn values(line: &str) -> String {
    Vec::from_iter(baron(&format!("{line} -q")).stdout.lines()).join(" ")
}

#[test]
fn each_row_is_the_puzzle_with_that_number() {
    let mut families = Vec::new();
    for (line, first, last) in [
        ("billiards regular N", 3, 5),
        ("blocks AB./... --goal ..A/... --make --top N", 1, 2),
        ("chain --cuts N", 0, 3),
        ("change N", 1, 12),
        ("change N --coins 1..4 --fewest", 7, 9),
        ("chess --most --pieces QR --size N", 2, 4),
        ("clock --hands 1,N", 2, 4),
        ("coins prove N", 1, 7),
        ("crypt A+A=B --count --base N", 3, 9),
        ("fold 2xN", 1, 4),
        ("hexagon 2 --count --from N", -4, -2),
        ("jugs 5 3 --want N", 1, 5),
        ("jugs N 4 --want 1", 5, 7),
        ("maze Nx3 --make --seed 4", 2, 4),
        ("mobius 1/N", 1, 4),
        ("odds Nd6 2d6", 1, 3),
        ("place N --values 1..3", 1, 4),
        ("socks 9 9 --pairs N", 1, 3),
        ("tiles 2xN --positions", 2, 3),
        ("words --count --size N", 1, 2),
    ] {
        let rows =
            Vec::from_iter((first..=last).map(|n| values(&line.replace('N', &n.to_string()))));
        assert!(rows.iter().all(|row| !row.is_empty()), "{line}");
        assert_eq!(
            values(&line.replace('N', &format!("{first}..{last}"))),
            rows.join(" "),
            "{line}"
        );
        families.push(line.split(' ').next().unwrap());
    }
    assert!(munchhausen::families().all(|family| families.contains(&family)));
}

#[test]
fn a_table_has_titles_and_other_forms() {
    assert_eq!(baron("jugs 5 3 --want 3..4").stdout, "n     steps\n3         1\n4         6\n");
    assert_eq!(baron("place 3..4 --csv").stdout, "n,total\n3,29\n4,50\n");
    assert_eq!(terms(&baron("change 24..25 --bfile").stdout), ["24 9", "25 13"]);
    assert_eq!(baron("odds 1..2 1..1 --csv").stdout, "first,second,chance\n1,1,1/4\n2,1,1/2\n");
    assert_eq!(baron("chain 23 --csv").stdout, "n,cuts\n23,2\n");
}

#[test]
fn a_b_file_ends_at_a_value_that_is_no_integer() {
    let output = baron("jugs 6 4 --want 2..4 --bfile");
    assert_eq!((output.code, terms(&output.stdout)), (0, vec!["2 2"]));
    assert!(output.stderr.contains("for 3 the value is impossible"), "{output:?}");
}

#[test]
fn a_table_is_plotted() {
    let folder = tempfile::tempdir().unwrap();
    for (line, mark) in [("fold 1..20", "10^8"), ("odds 1..9 3", "0.8"), ("place 1..4", "total")] {
        assert_eq!(baron_in(folder.path(), &format!("{line} --svg plot.svg"), b"").code, 0);
        assert!(
            std::fs::read_to_string(folder.path().join("plot.svg")).unwrap().contains(mark),
            "{line}"
        );
    }
}

#[test]
fn every_row_reads_standard_input() {
    let output = baron_fed("words --size 1..2 --count --list - -q", b"a\nat\nto\n");
    assert_eq!(output.stdout, "1\n1\n");
}

#[test]
fn rows_that_need_no_search_keep_to_the_time_limit() {
    let output = baron("chain 1..100000 --time-limit 0s -q");
    assert_eq!((output.code, output.stdout.lines().count()), (3, 1));
}

#[test]
fn a_table_that_cannot_be_is_refused() {
    for (line, cause) in [
        ("place 5..2", "upwards"),
        ("place 0..2", "at least 1"),
        ("change 1..10^9", "limit of 100000"),
        ("change 1..5 --all", "not a range"),
        ("maze 2..3 --make --save m.txt", "not a range"),
        ("odds 1..2 1..2 --bfile", "one range"),
        ("jugs 5 3 --want 4 --csv", "no range"),
        ("place 1..3 --each -", "--each"),
    ] {
        assert!(refusal(line).contains(cause), "{line}: {}", refusal(line));
    }
}
