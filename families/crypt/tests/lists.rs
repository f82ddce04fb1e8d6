//! `--each` and `--make`.

use super::{answer_fed, baron, baron_fed, baron_in, fed, standing};

const WORDS: &str = "send\r\nMore;50\r\nmoney\r\nto\r\ngo\r\nout\r\nit's\r\nTO\r\n";

#[test]
fn each_line_has_its_own_answer() {
    let lines = "# sums\nSEND+MORE=MONEY\n\nA+\nA+A=A+1+A\n";
    let output = baron_fed("crypt --each - -q", lines.as_bytes());
    assert_eq!((output.code, output.stdout.as_str()), (2, "9567+1085=10652\nerror\nimpossible\n"));
    assert_eq!(fed("--each - --count", "TWO+TWO=FOUR\nA+B=A"), "7\n9");
    assert_eq!(fed("--each - --all", "TWO+TWO=FOUR\nA+B=A").lines().count(), 16);
}

#[test]
fn makes_the_sums_with_one_solution() {
    assert_eq!(fed("- --make", WORDS), "MORE+SEND=MONEY\nGO+TO=OUT");
    assert_eq!(fed("- --make --count", WORDS), "2");
    assert_eq!(
        fed("- --make --terms 3", "forty\nten\nsixty"),
        "SIXTY+TEN+TEN=FORTY\nFORTY+TEN+TEN=SIXTY"
    );
    assert!(baron_fed("crypt - --make", WORDS.as_bytes()).stderr.contains("Skipped 1 line"));
}

#[test]
fn what_it_makes_is_what_trying_every_sum_finds() {
    let words = "a\nan\nat\nno\non\nto\nton\nnot\ntan\nant\ntoo\nnoon\ntoot\nonto\ntenon";
    for options in [
        "",
        "--terms 3",
        "--base 5",
        "--base 4 --terms 5",
        "--base 5 --leading-zero",
        "--only 01289",
        "--base 3 --count",
    ] {
        let answer = answer_fed(&format!("--make {options}"), words);
        assert_ne!(answer["value"], "0", "{options}");
        assert_eq!(standing(&answer), "confirmed", "{options}");
    }
}

#[test]
fn a_long_list_is_stored_by_its_hash() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, input: &str| baron_in(folder.path(), line, input.as_bytes()).stdout;
    let filler = ('\u{4e00}'..).take(1_000).map(|letter| format!("abcdefghij{letter}\n"));
    std::fs::write(folder.path().join("list.txt"), filler.collect::<String>() + "to\ngo\nout")
        .unwrap();
    let printed = run("crypt list.txt --make --json", "");
    let answer = printed.lines().last().unwrap();
    assert!(answer.contains("blake3") && answer.len() < 1_000, "{answer}");
    assert_eq!(run("check - -q", answer), "confirmed\n");
    std::fs::write(folder.path().join("list.txt"), "to\ngo").unwrap();
    assert_eq!(run("check - -q", answer), "not-checked\n");
}

#[test]
fn the_words_may_be_typed() {
    assert_eq!(baron("crypt 'to, go Out' --make -q").stdout, "GO+TO=OUT\n");
}
