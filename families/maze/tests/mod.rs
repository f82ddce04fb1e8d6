//! `baron maze`, as users run it.

mod edges;
mod forged;
mod grids;
mod making;
mod pictures;

use munchhausen_testing::Output;

munchhausen_testing::command_of!(crate::FAMILY);

/// Runs `baron maze` on a file's contents, given on standard input.
fn maze_fed(file: impl AsRef<[u8]>, options: &str) -> Output {
    baron_fed(&format!("maze - {options}"), file.as_ref())
}

/// The value for a file's contents, once the checker has confirmed it.
#[track_caller]
fn value_of(file: impl AsRef<[u8]>, options: &str) -> String {
    let output = maze_fed(file, &format!("{options} --json"));
    let answer = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(standing(&answer), "confirmed");
    answer["value"].as_str().unwrap().into()
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, options: &str, cause: &str) {
    let output = maze_fed(file, options);
    assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{}", output.stderr);
    assert!(output.stderr.contains(cause), "{cause}: {}", output.stderr);
}
