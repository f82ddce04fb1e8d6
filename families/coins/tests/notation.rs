use super::{answer, baron, baron_fed, checked_value, refusal};

#[test]
fn the_papers_proofs_are_proofs() {
    for line in [
        "4 1+2<4 1<2",
        "6 '1 + 2 + 5 < 3 + 6' '5 > 1 + 3'",
        "15 '1 + · · · + 7 < 14 + 15' '[3] + 8 + [14...15] = [5 . . . 7] + 12 + 13' 1+5+8+9+12+14=3+7+11+13+15",
        "19 [5]+7+8+10+13=16+18+19 [3]+6+9+11+16=8+10+13+17 1+4+6+8+12+18=3+7+11+13+15",
        "8 [5]=7+8 --coin 6",
    ] {
        assert_eq!(checked_value(&format!("coins verify {line}")), "proof");
    }
}

#[test]
fn nineteen_coins_are_explained_by_their_multipliers() {
    let line = "19 [5]+7+8+10+13=16+18+19 [3]+6+9+11+16=8+10+13+17 1+4+6+8+12+18=3+7+11+13+15";
    let words = baron(&format!("coins verify {line}")).stdout;
    assert!(words.contains("12 × weighing 1, 7 × weighing 2 and 3 × weighing 3"), "{words}");
}

#[test]
fn a_failed_proof_names_what_is_pinned() {
    let output = baron("coins verify 6 1+2+3=6");
    assert_eq!(output.code, 1);
    assert!(output.stdout.contains("Pinned all the same: 6."), "{output:?}");
}

#[test]
fn each_spelling_names_the_same_coins() {
    let read = |weighing: &str| answer(&format!("coins verify 20 '{weighing}'"))["puzzle"].clone();
    for spelling in [
        "[3] + [5 . . . 7] > 11",
        "3·2^2−1 < 5+…+7+1+2+(1+2)",
        "1+2+...+3+5+6+7 > 3×2²-1.",
        "[1..2+1] + 7+...+5 > (2^3+3)  # a comment",
    ] {
        assert_eq!(read(spelling), read("1+2+3+5+6+7>11"), "{spelling}");
    }
}

#[test]
fn a_file_from_windows_reads_like_a_clean_one() {
    let text = "\u{feff}# six coins\r\n\r\n1+2+3=6  \r\n1+6<3+5\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(baron_fed("coins verify 6 - -q", bytes).stdout, "proof\n");
    }
}

#[test]
fn bad_weighings_are_refused_with_their_cause() {
    for (weighing, cause) in [
        ("1+2=4", "3 and 4 grams"),
        ("1+1=2", "coin 1 is used twice"),
        ("1+2<2+3", "coin 2 is used twice"),
        ("3+4=27", "no coin 27"),
        ("1+2+4+...+16>17", "ambiguous"),
        ("1+2", "expected `+`, `<`"),
        ("1<2<3", "end of the weighing"),
        ("[9...5]>1", "upwards"),
        ("9^9^9>1", "limit"),
        (&format!("{}1>2", "(".repeat(100_000)), "limit"),
        ("missing.txt", "cannot read missing.txt"),
    ] {
        let message = refusal(&format!("coins verify 20 '{weighing}'"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_error_points_into_the_file() {
    let message = baron_fed("coins verify 6 -", b"1<2\n\n1+2+x=6\n").stderr;
    assert!(message.contains("standard input:3:5") && message.contains("1+2+x=6"), "{message}");
}
