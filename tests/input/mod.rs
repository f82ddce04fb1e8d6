//! Input across the families: files as they are really saved, and the limits from both sides.

mod limits;
mod saved;
mod sheets;
mod stopping;

use std::path::Path;

use munchhausen_testing::Output;

use crate::common::baron_in;

/// Runs `line`, in which `FILE` stands for a file with this name and these contents.
fn with_file(name: &str, contents: impl AsRef<[u8]>, line: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    baron_in(folder.path(), &line.replace("FILE", name), b"")
}

/// What `-q` prints, on one line.
#[track_caller]
fn values(name: &str, contents: impl AsRef<[u8]>, line: &str) -> String {
    let output = with_file(name, contents, &format!("{line} -q"));
    assert_eq!(output.code, 0, "{name}, {line}: {}", output.stderr);
    Vec::from_iter(output.stdout.split_whitespace()).join(" ")
}

/// A small file of one format, a command that reads it, and what that prints.
struct Sample {
    name: &'static str,
    line: &'static str,
    values: &'static str,
    text: String,
}

fn text_samples() -> impl Iterator<Item = Sample> {
    include_str!("samples/index.tsv").lines().filter(|row| !row.contains(".png")).map(|row| {
        let [name, line, values] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/input/samples").join(name);
        let text = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        Sample { name, line, values, text }
    })
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let told: String = output.stderr.chars().take(3000).collect();
    assert!(
        output.code == 2 && told.contains(cause),
        "exit {}, not `{cause}`: {told}",
        output.code
    );
}
