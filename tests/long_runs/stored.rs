//! Shards and checkpoints saved by a release must open in every later one. Never regenerate these.

use std::path::{Path, PathBuf};

use super::{Folder, assert_says, without_stats};

/// One for each way of dividing a search.
const STORED: &[(&str, &str)] = &[
    ("map", "fold 5x5"),
    ("strip", "fold 28 --blank"),
    ("meanders", "fold 14 --meanders"),
    ("symmetric", "fold 21 --symmetric"),
    ("squares", "words ..... --count"),
    ("doubles", "words --double --size 3x4 --count"),
    ("hexagon", "hexagon 4 --from 3 --given '14 33 30 34/39 6 24 20' --count"),
    ("sums", "crypt words.txt --make"),
    ("designs", "blocks ane-rouge --make --turn --top 2"),
    ("hunt", "coins prove 59 --weighings 4"),
    ("table", "coins table 1..19"),
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/long-runs-format-1").join(name)
}

#[test]
fn a_shard_of_format_1_merges_with_one_made_today() {
    let folder = Folder::new();
    for (name, line) in STORED {
        std::fs::copy(fixture(&format!("{name}.shard")), folder.path("old")).unwrap();
        folder.write("new", folder.run(&format!("{line} --shard 2/2 --json")).stdout);
        let [merged, whole] =
            ["merge old new", line].map(|line| folder.run(&format!("{line} --json")));
        assert_eq!(without_stats(&merged), without_stats(&whole), "{name}: {}", merged.stderr);
    }
}

#[test]
fn a_checkpoint_of_format_1_resumes() {
    let folder = Folder::new();
    for (name, line) in STORED {
        std::fs::copy(fixture(&format!("{name}.checkpoint")), folder.path("old")).unwrap();
        let resumed = folder.run(&format!("{line} --json --checkpoint old"));
        assert_says(&resumed.stderr, "Resuming");
        let whole = folder.run(&format!("{line} --json"));
        assert_eq!(without_stats(&resumed), without_stats(&whole), "{name}");
    }
}
