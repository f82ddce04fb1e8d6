use serde_json::Value;

use super::{Folder, assert_says};

fn four_shards() -> Folder {
    let folder = Folder::new();
    folder.shards("fold 4x4", 4);
    folder
}

#[test]
fn missing_and_repeated_shards_are_named() {
    let folder = four_shards();
    assert_says(&folder.refusal("merge 1.json 2.json 4.json"), "shard 3/4 is missing");
    folder.write("copy.json", folder.read("2.json"));
    let all = "merge 1.json 2.json 3.json 4.json copy.json";
    assert_says(&folder.refusal(all), "shard 2/4 is repeated, in 2.json and copy.json");
    let both = folder.refusal("merge 2.json 3.json 3.json gone.json");
    for fault in ["shard 3/4 is repeated", "shards 1 and 4 of 4 are missing", "read gone.json"] {
        assert_says(&both, fault);
    }
    folder.write("lone.json", folder.run("fold 3 --shard 7/1000000 --json").stdout);
    assert_says(&folder.refusal("merge lone.json"), "shards 1 to 6 and 8 to 1000000 of");
}

#[test]
fn a_shard_that_is_cut_off_anywhere_is_named() {
    let folder = four_shards();
    let whole = folder.read("3.json");
    for length in (0..whole.len() - 1).step_by(41) {
        folder.write("3.json", &whole[..length]);
        assert_says(&folder.refusal("merge 1.json 2.json 3.json 4.json"), "3.json is cut off");
    }
    let stopped = folder.run("fold 4x4 --shard 3/4 --json --time-limit 0s");
    assert_eq!(stopped.code, 3);
    folder.write("3.json", stopped.stdout);
    assert_says(&folder.refusal("merge 1.json 2.json 3.json 4.json"), "shard 3/4 gave up");
}

#[test]
fn foreign_shards_are_named_even_when_they_come_first() {
    let folder = four_shards();
    for (other, cause) in [
        ("fold 3x4 --shard 1/4 --json", "is foreign: it is from another puzzle"),
        ("hexagon 3 --count --shard 1/4 --json", "is foreign: it is from another puzzle"),
        ("fold 4x4 --shard 1/5 --json", "is foreign: it is shard 1/5"),
        ("fold 4x4 --shard 1/4 --json --seed 9", "is foreign: it is from a run with --seed 9"),
        ("fold 4x4 --json", "is a whole answer"),
        ("fold 4x4 --shard 1/4", "is not a shard"),
    ] {
        folder.write("other", folder.run(other).stdout);
        assert_says(&folder.refusal("merge other 2.json 3.json 4.json"), &format!("other {cause}"));
    }
    folder.run("fold 4x4 --shard 1/4 --checkpoint saved");
    assert_says(&folder.refusal("merge saved 2.json 3.json 4.json"), "saved is a checkpoint");
    assert_says(&folder.refusal("check saved"), "saved is a checkpoint");
}

#[test]
fn shards_of_another_word_list_are_foreign() {
    let folder = Folder::new();
    folder.shards("crypt words.txt --make", 2);
    folder.write("words.txt", "send\nmore\nmoney\n");
    folder.write("2.json", folder.run("crypt words.txt --make --shard 2/2 --json").stdout);
    assert_says(&folder.refusal("merge 1.json 2.json"), "2.json is foreign");
}

#[test]
fn a_changed_shard_is_refused() {
    let folder = four_shards();
    let shard: Value = serde_json::from_slice(&folder.read("1.json")).unwrap();
    for (place, value, cause) in [
        ("/shard/entries/0/search/tally/count", Value::from("16"), "1.json is damaged"),
        ("/shard/for/part", "2/4".into(), "1.json is damaged"),
        ("/puzzle/sides/0", 5.into(), "1.json is damaged"),
        ("/format", 2.into(), "1.json has format 2"),
    ] {
        let mut changed = shard.clone();
        *changed.pointer_mut(place).unwrap() = value;
        folder.write("1.json", changed.to_string());
        assert_says(&folder.refusal("merge 1.json 2.json 3.json 4.json"), cause);
    }
}

#[test]
fn shards_merge_however_they_were_saved() {
    let folder = Folder::new();
    folder.shards("coins table 5..9 --csv --effort 0.30000000000000004", 4);
    let text = |name| String::from_utf8(folder.read(name)).unwrap();
    let mut annotated: Value = serde_json::from_str(&text("1.json")).unwrap();
    annotated["host"] = "node 7".into();
    folder.write("1.json", format!("\u{feff}{annotated:#}").replace('\n', "\r\n"));
    let from_powershell = format!("\u{feff}{}{}", text("4.json"), text("2.json"));
    folder.write("4+2", Vec::from_iter(from_powershell.encode_utf16().flat_map(u16::to_le_bytes)));
    let merged = folder.run("merge 3.json 4+2 1.json --svg plot.svg");
    assert_eq!(merged.stdout, folder.run("coins table 5..9 --csv --svg whole.svg").stdout);
    assert_eq!(folder.read("plot.svg"), folder.read("whole.svg"));
}
