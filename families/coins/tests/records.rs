//! What docs/coins/ keeps.

use super::{baron, checked_value};

#[test]
fn every_record_is_confirmed_as_the_fewest_possible() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/coins");
    let names = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let records: Vec<_> =
        names.filter_map(|name| name.to_str()?.strip_suffix(".json").map(String::from)).collect();
    assert!(!records.is_empty());
    for record in records {
        let (coins, weighings) = record.split_once("-in-").unwrap();
        let line =
            format!("coins bounds {coins} --effort 0 --using ../../docs/coins/{record}.json");
        assert_eq!(checked_value(&line), weighings, "{record}");
    }
}

#[test]
fn the_plain_proofs_are_verified_without_their_multipliers() {
    let text = include_str!("../../../docs/coins/proofs.txt");
    let proofs: Vec<&str> = text.split("# n=").skip(1).collect();
    assert_eq!(proofs.len(), 60);
    for (coins, proof) in (1..).zip(proofs) {
        let output = baron(&format!("coins verify {coins} -q '#{proof}'"));
        assert_eq!(output.stdout, "proof\n", "{coins}: {output:?}");
    }
}
