//! Signals and closed pipes.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::common::answer;

/// A shell runs `first`, and then becomes the command.
fn started(first: &str, line: &str, stdin: &str) -> Child {
    let mut child = Command::new("sh")
        .args(["-c", &format!("{first}\nexec \"$0\" {line}"), env!("CARGO_BIN_EXE_baron")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    child
}

fn send(signal: &str, child: &Child) {
    let line = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

/// The exit and standard error, when only one byte is read.
fn cut_off(line: &str, stdin: &str) -> (i32, String) {
    let mut child = started("", line, stdin);
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_a_list_quietly() {
    assert_eq!(cut_off("coins prove 12 --all", ""), (0, String::new()));
    assert_eq!(cut_off("fold --each - --all", "40\n41"), (0, String::new()));
}

#[test]
fn a_closed_pipe_hides_no_doubt() {
    let mut forged = answer("chain 7");
    let many = format!("{forged}\n").repeat(3000);
    forged["value"] = "2".into();
    assert_eq!(cut_off("check -", &format!("{forged}\n{many}")), (1, String::new()));
    assert_eq!(cut_off("check -", &format!("{many}{forged}")), (3, String::new()));
    let (code, told) = cut_off("fold 30 --all --svg /dev/null", "");
    assert!(code == 3 && told.contains("not written"), "{code}: {told}");
}

#[test]
fn a_signal_gives_up_cleanly() {
    for signal in ["INT", "TERM", "HUP"] {
        let mut child = started("", "coins prove 70 --weighings 4 -q", "");
        // The notice that this search is hopeless shows that it has begun.
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), &b"gave-up\n"[..]));
    }
}

#[test]
fn a_signal_ends_every_line_of_a_file() {
    let mut child = started("", "fold --each - -q", &format!("3\n{}", "8x8\n".repeat(50)));
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    send("INT", &child);
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(3));
}

#[test]
fn a_hangup_that_is_ignored_stays_so() {
    let mut child = started("trap '' HUP", "fold 13 --all -q", "");
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    send("HUP", &child);
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(0));
}
