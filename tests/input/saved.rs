//! Every text format as editors, shells and Windows save it.

use super::{Sample, assert_refused, text_samples, values, with_file};
use crate::common::{answer, baron};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    vec![
        ("as it is", text.into()),
        ("Notepad", format!("\u{feff}{}", windows.trim_end()).into()),
        ("PowerShell's >", utf16(&windows, u16::to_le_bytes)),
        ("big-endian", utf16(text, u16::to_be_bytes)),
        ("old line ends", text.replace('\n', "\r").into()),
        ("cmd's echo", text.replace('\n', " \r\n").into()),
        ("blank lines", format!("\n\n{text}\n \n").into()),
        ("files joined", format!("\u{feff}{}", text.replace('\n', "\n\u{feff}")).into()),
        ("cmd's copy", format!("{windows}\u{1a}").into()),
    ]
}

#[test]
fn every_format_however_it_is_saved() {
    for Sample { name, line, values: expected, text } in text_samples() {
        for (saving, bytes) in savings(&text) {
            assert_eq!(values(name, bytes, line), expected, "{name}, {saving}");
        }
    }
}

#[test]
fn answers_however_they_are_saved() {
    let (title, letters) = (answer("blocks 'title: Âne\nA.//.A'"), answer("crypt Я+Я=ЮЭ"));
    let array = serde_json::json!([title, letters]);
    for text in
        [format!("{array:#}"), format!("{title}\n{letters}\n"), format!("{title:#}\n{letters:#}\n")]
    {
        for (saving, bytes) in savings(&text) {
            assert_eq!(values("a.json", bytes, "check FILE"), "confirmed confirmed", "{saving}");
        }
    }
    let proof = baron("coins prove 12 --json").stdout;
    for (saving, bytes) in savings(&proof) {
        assert_eq!(values("a.json", bytes, "coins bounds 12 --using FILE"), "3", "{saving}");
    }
}

#[test]
fn shards_however_they_are_saved() {
    let shards = [1, 2].map(|part| answer(&format!("fold 3x3 --shard {part}/2")));
    let array = serde_json::json!(shards);
    for text in [format!("{array:#}"), format!("{}\n{}\n", shards[1], shards[0])] {
        for (saving, bytes) in savings(&text) {
            assert_eq!(values("a.json", bytes, "merge FILE"), "1368", "{saving}");
        }
    }
}

#[test]
fn a_bad_answer_among_many_is_pointed_at() {
    let good = answer("place 2").to_string();
    let text = format!("{good}\n{good}\n{}\n", good.replace(r#""size":2"#, r#""size":"2""#));
    assert_refused(&with_file("a.json", text, "check FILE"), "a.json:3:1");
}

#[test]
fn what_is_no_text_is_refused_in_every_format() {
    let workbook = b"PK\x03\x04\x14\0\x06\0";
    for Sample { name, line, .. } in text_samples() {
        assert_refused(&with_file(name, workbook, line), "plain text or CSV");
        assert_refused(&with_file(name, b"caf\xe9\n", line), "not UTF-8");
    }
}

#[test]
fn whole_numbers_as_programs_print_them() {
    for typed in ["100.0", "100.00", "1.00E+02", "1e+2", "0.1e3"] {
        assert_eq!(baron(&format!("chain {typed} -q")).stdout, "4\n", "{typed}");
    }
    for typed in ["1.000", "1.5", "1.234e2"] {
        assert_refused(&baron(&format!("chain {typed}")), "whole number");
    }
}
