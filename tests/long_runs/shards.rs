use munchhausen::CATALOG;
use serde_json::Value;

use super::{Folder, assert_says, without_stats};
use crate::common::refusal;

/// Each kind of long search, with some that are settled before any search starts.
const LONG: &[&str] = &[
    "fold 4x5",
    "fold 2x2",
    "fold 2x2x3",
    "fold 1",
    "fold 2",
    "fold 3",
    "fold 27",
    "fold 21 --blank",
    "fold 20 --one-sided",
    "fold 19 --symmetric",
    "fold 13 --meanders",
    "fold 1..12 --semi-meanders --bfile",
    "fold 2..3x1..4 --csv",
    "words C..... --count",
    "words --double --size 3x3 --distinct --count",
    "words QQQQ --count",
    "hexagon 3 --count",
    "hexagon 3 --from -4 --count",
    "hexagon 2 --count",
    "hexagon 3 --from 6 --count",
    "crypt words.txt --make",
    "crypt words.txt --make --terms 3 --count",
    "blocks ane-rouge --make --top 4",
    "blocks dads --make --turn --top 5",
    "coins table 1..14",
    "coins table 1..3 --proofs",
    "coins prove 40 --weighings 4",
    "coins prove 19 --weighings 2",
    "coins prove 300 --weighings 7 --seed 5",
];

#[test]
fn merged_shards_give_the_answer_of_one_run() {
    let folder = Folder::new();
    for (line, of) in LONG.iter().zip([3, 7, 2, 5].into_iter().cycle()) {
        let files = folder.shards(line, of);
        let [whole, merged] = [line.to_string(), format!("merge {files}")];
        let json = |line: &str| without_stats(&folder.run(&format!("{line} --json")));
        assert_eq!(json(&merged), json(&whole), "{line}");
        assert_eq!(folder.run(&merged).stdout, folder.run(&whole).stdout, "{line}");
    }
}

#[test]
fn every_family_with_long_runs_is_tried() {
    for family in munchhausen::families()
        .filter(|family| CATALOG.family(family).unwrap().long_questions().is_some())
    {
        assert!(LONG.iter().any(|line| line.starts_with(family)), "{family}");
    }
}

#[test]
fn the_shards_of_every_short_strip_add_up() {
    let folder = Folder::new();
    for (line, of) in [("fold 1..30", 4), ("fold 1..16 --meanders", 3), ("fold 1..18", 40)] {
        let files = folder.shards(line, of);
        let [merged, whole] = [&format!("merge {files}"), line].map(|line| folder.run(line).stdout);
        assert_eq!(merged, whole, "{line}");
    }
}

#[test]
fn a_shard_of_a_strip_fits_where_the_whole_does_not() {
    let folder = Folder::new();
    assert_eq!(folder.run("fold 42 -q --memory-limit 20M").stdout, "gave-up\n");
    assert_eq!(folder.run("fold 42 -q --memory-limit 20M --shard 30/64").stdout, "partial\n");
}

#[test]
fn a_shard_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    for line in LONG.iter().step_by(3) {
        let on = |threads| folder.run(&format!("{line} --shard 2/3 --json --threads {threads}"));
        assert_eq!(without_stats(&on(1)), without_stats(&on(4)), "{line}");
    }
}

#[test]
fn a_shard_is_plainly_marked_and_is_no_answer() {
    let folder = Folder::new();
    folder.shards("fold 4x4", 2);
    let shard: Value = serde_json::from_slice(&folder.read("2.json")).unwrap();
    assert_eq!([&shard["verdict"], &shard["value"]], ["partial", "partial"]);
    assert_eq!(shard["shard"]["for"]["part"], "2/2");
    assert_says(&folder.run("fold 4x4 --shard 2/2").stdout, "partial answer");
    assert_says(&folder.refusal("check 2.json"), "baron merge");
}

#[test]
fn merging_needs_no_word_list_wherever_the_shards_had_it() {
    let folder = Folder::new();
    folder.write("moved.txt", folder.read("words.txt"));
    let lines = ["crypt LIST --make", "words --list LIST --size 4 --count"];
    let wholes = lines.map(|line| {
        let shards = [("words.txt", 1), ("moved.txt", 2)].map(|(list, number)| {
            folder.run(&format!("{} --shard {number}/2 --json", line.replace("LIST", list))).stdout
        });
        (shards.concat(), folder.run(&line.replace("LIST", "words.txt")))
    });
    let elsewhere = tempfile::tempdir().unwrap();
    for (shards, whole) in wholes {
        let merged = crate::common::baron_in(elsewhere.path(), "merge -", shards.as_bytes());
        assert_eq!((merged.code, merged.stdout), (0, whole.stdout));
    }
}

#[test]
fn one_lucky_shard_ends_a_hunt_and_none_proves_nothing() {
    let folder = Folder::new();
    let hunt = |coins, number, limit| {
        let line = format!("coins prove {coins} --weighings 5 --shard {number}/2 --json");
        let shard = folder.run(&format!("{line} --time-limit {limit}"));
        folder.write(&format!("{number}.json"), shard.stdout);
        shard.code
    };
    assert_eq!([hunt(100, 1, "0s"), hunt(100, 2, "1m")], [3, 0]);
    let merged = folder.run("merge 1.json 2.json -q");
    assert_eq!((merged.code, merged.stdout.as_str()), (0, "5\n"));
    assert_says(&merged.stderr, "stopped early");

    assert_eq!([hunt(230, 1, "0s"), hunt(230, 2, "0s")], [3, 3]);
    let merged = folder.run("merge 1.json 2.json -q");
    assert_eq!((merged.code, merged.stdout.as_str()), (3, "gave-up\n"));
}

#[test]
fn options_that_do_not_apply_are_refused() {
    for (line, cause) in [
        ("fold 5 --shard 0/4", "from 1 to 4"),
        ("fold 5 --shard 5/4", "from 1 to 4"),
        ("fold 5 --shard 1/0", "at least one"),
        ("fold 5 --shard 3", "3/16"),
        ("fold 5 --shard 1/1000001", "limit"),
        ("fold 5 --all --shard 1/2", "no shards"),
        ("fold 5 --shard 1/2 --svg f.svg", "--svg"),
        ("fold 5 --checkpoint-every 1s", "--checkpoint"),
        ("blocks dads --shard 1/2", "no shards"),
        ("blocks dads --make --save f.txt --shard 1/2", "no whole answer"),
        ("coins prove 60 --checkpoint f", "no checkpoint"),
        ("chain 23 --shard 1/2", "no shards"),
    ] {
        assert_says(&refusal(line), cause);
    }
}
