//! `--each`, in every family.

use crate::common::{baron, baron_fed, refusal};

fn each(line: &str, lines: &str) -> (i32, String) {
    let output = baron_fed(&format!("{line} --each - -q"), lines.as_bytes());
    (output.code, Vec::from_iter(output.stdout.lines()).join(", "))
}

#[test]
fn a_line_is_the_familys_words_with_or_without_its_name() {
    for family in munchhausen::families() {
        let is_quick =
            |entry: &&munchhausen::book::Entry| entry.family == family && entry.name != "bezzel";
        let entry = munchhausen::book::entries().find(is_quick).unwrap();
        let (name, value) = (&entry.name, baron(&format!("{family} {} -q", entry.name)).stdout);
        let lines = format!("{name}\n\n{family} {name}\n");
        assert_eq!(each(family, &lines), (0, [value.trim(); 2].join(", ")), "{family}");
    }
    assert_eq!(each("jugs", "# two\n11 7 --want 2\njugs 5 3 --want=4"), (0, "14, 6".into()));
    assert_eq!(each("coins", "prove 6\ncoins verify 3 '1+2=3' 1<2"), (0, "2, proof".into()));
    assert_eq!(each("tiles", "1 2 0 3\n'1 2/0 3' --goal '0 2/1 3'"), (0, "1, 1".into()));
    assert_eq!(each("maze", "S.G\n'#S.G#'\n#S..G#"), (0, "2, 2, 3".into()));
}

#[test]
fn options_on_the_command_line_hold_for_every_line() {
    assert_eq!(each("jugs --want 2", "11 7\n5 3 --want 4\n5 3 --reach"), (0, "14, 2, 2".into()));
    assert_eq!(each("coins prove --any-coin", "8\nprove 6"), (0, "1, 1".into()));
    assert_eq!(each("crypt --count", "A+A=B\nA+A=B --base 5"), (0, "4, 2".into()));
    assert_eq!(each("crypt --count", "crypt A+A=B --base 5"), (0, "2".into()));
}

#[test]
fn a_line_may_have_its_own_seed() {
    let dealt =
        |seed| baron(&format!("tiles 3x3 --make --seed {seed} -q")).stdout.trim().to_owned();
    let lines = "3x3 --make --seed 5\n3x3 --make";
    assert_eq!(each("tiles --seed 6", lines), (0, format!("{}, {}", dealt(5), dealt(6))));
}

#[test]
fn a_bad_line_is_an_error_and_the_rest_go_on() {
    let lines = "2x2 --make --save m.txt\n-\n2..3 --make\n'S.G\nS.G --each x\nS.G --threads 2\nS.G";
    assert_eq!(each("maze", lines), (2, "error, ".repeat(6) + "2"));
    let output = baron_fed("jugs --each -", b"5 3 --want 4\n5 3 --wnat 4\n");
    assert!(
        output.stderr.contains("standard input:2:") && output.stderr.contains("`--want`"),
        "{output:?}"
    );
    assert!(refusal("jugs 5 3 --each -").contains("--each"));
}

#[test]
fn long_lists_come_whole_and_in_order_on_any_number_of_threads() {
    let lines = ["5 --all", "9 --all", "4", "10 --all", "3 --all", "6"];
    let alone = String::from_iter(lines.map(|line| baron(&format!("fold {line} -q")).stdout));
    for threads in [1, 3] {
        let line = format!("fold --each - -q --threads {threads}");
        assert!(baron_fed(&line, lines.join("\n").as_bytes()).stdout == alone, "{threads}");
    }
}
