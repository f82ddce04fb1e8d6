//! Checkpoints, shards and `baron merge`.

mod checkpoints;
mod kills;
mod merging;
mod shards;
mod stored;

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use munchhausen_testing::Output;
use serde_json::Value;

use crate::common::baron_in;

const WORDS: &str = "send more money to go out on no too ten one two six set sun son men \
    moon noon soon some stem test tent toss most nest rest rose sore tore torn term here there";

/// A fresh folder that holds a small word list, `words.txt`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("words.txt", WORDS.replace(' ', "\n"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn run(&self, line: &str) -> Output {
        baron_in(self.0.path(), line, b"")
    }

    fn start(&self, line: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baron"));
        command.args(munchhausen_testing::words(line)).current_dir(self.0.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Saves each shard as `NUMBER.json`, and returns those names.
    fn shards(&self, line: &str, of: u32) -> String {
        let save = |number| {
            let shard = self.run(&format!("{line} --shard {number}/{of} --json"));
            assert_eq!((shard.code, shard.stdout.lines().count()), (0, 1), "{line}: {shard:?}");
            self.write(&format!("{number}.json"), shard.stdout);
            format!("{number}.json ")
        };
        (1..=of).map(save).collect()
    }

    /// The message with which a command is refused, on one line.
    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        let output = self.run(line);
        assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{line}: {}", output.stderr);
        output.stderr.split_whitespace().filter(|word| *word != "│").collect::<Vec<_>>().join(" ")
    }

    /// The first line of a checkpoint.
    fn heading(&self, name: &str) -> Value {
        let bytes = std::fs::read(self.path(name)).unwrap_or_default();
        serde_json::from_slice(bytes.split(|&byte| byte == b'\n').next().unwrap())
            .unwrap_or_default()
    }

    /// How many units of its last search a checkpoint holds.
    fn done(&self, name: &str) -> u64 {
        let heading = self.heading(name);
        let last = heading["entries"].as_array().and_then(|entries| entries.last());
        last.and_then(|entry| entry["search"]["done"].as_u64()).unwrap_or(0)
    }
}

/// The exit code, and each line of JSON without what may differ between runs.
fn without_stats(output: &Output) -> (i32, Vec<Value>) {
    let read = |line| {
        let mut json: Value = serde_json::from_str(line).unwrap();
        json.as_object_mut().unwrap().remove("stats");
        json
    };
    (output.code, output.stdout.lines().map(read).collect())
}

#[track_caller]
fn assert_says(message: &str, part: &str) {
    assert!(message.contains(part), "`{part}` is not in: {message}");
}
