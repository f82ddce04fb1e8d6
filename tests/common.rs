//! Running the built command as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use munchhausen_testing::{Output, words};

/// Runs `baron` in `folder`, with `line` split as a shell would.
pub fn baron_in(folder: &Path, line: &str, stdin: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_baron"))
        .args(words(line))
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A run that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(stdin);
    let output = child.wait_with_output().unwrap();
    Output {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

munchhausen_testing::shorthands!();
