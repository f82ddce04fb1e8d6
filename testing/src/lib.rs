//! The command as the tests run it: as a user would, and then reading what it printed.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use munchhausen_cli::{Host, Terminal};
use munchhausen_core::catalog::Catalog;
use munchhausen_core::machine::Disk;

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Splits a line as a shell would.
pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

/// Runs the command within this process, so that a family's tests need no other family built.
pub fn run(catalog: &'static Catalog, folder: &Path, line: &str, stdin: &[u8]) -> Output {
    let (stdout, stderr) = (Capture::default(), Capture::default());
    let terminal = Terminal::of(Box::new(stdout.clone()), Box::new(stderr.clone()));
    let disk = Disk::in_folder(folder).with_standard_input(stdin);
    let host = Host { catalog, terminal, disk, program: None };
    let code = munchhausen_cli::run(&host, words(line).into_iter().map(Into::into).collect());
    let text = |capture: Capture| String::from_utf8(capture.0.lock().unwrap().clone()).unwrap();
    Output { code: code.into(), stdout: text(stdout), stderr: text(stderr) }
}

/// A seeded configuration for `proptest!`.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Defines `CATALOG`, `puzzle_of`, `baron_in` and the [`shorthands`], for a command with one family.
#[macro_export]
macro_rules! command_of {
    ($family:expr) => {
        use munchhausen_core::catalog::{Catalog, Group};

        static CATALOG: Catalog = Catalog(&[(&$family, Group::Numbers)]);

        fn baron_in(folder: &std::path::Path, line: &str, stdin: &[u8]) -> $crate::Output {
            $crate::run(&CATALOG, folder, line, stdin)
        }

        #[allow(dead_code)]
        pub fn puzzle_of(
            words: impl IntoIterator<Item = impl Into<String>>,
            run: &munchhausen_core::Run,
        ) -> Result<munchhausen_core::Puzzle, munchhausen_core::Error> {
            CATALOG.request(words.into_iter().map(Into::into).collect(), run)?.into_puzzle()
        }

        $crate::shorthands!();
    };
}

/// Defines the usual ways to call a `baron_in(folder, line, stdin)`. Each crate uses its own few.
#[macro_export]
macro_rules! shorthands {
    () => {
        #[allow(dead_code)]
        pub fn baron_fed(line: &str, stdin: &[u8]) -> $crate::Output {
            baron_in(std::path::Path::new(env!("CARGO_MANIFEST_DIR")), line, stdin)
        }

        #[allow(dead_code)]
        pub fn baron(line: &str) -> $crate::Output {
            baron_fed(line, b"")
        }

        /// The answer in JSON.
        #[track_caller]
        #[allow(dead_code)]
        pub fn answer(line: &str) -> serde_json::Value {
            let output = baron(&format!("{line} --json"));
            let last = output.stdout.lines().last().unwrap_or_else(|| panic!("{line}: {output:?}"));
            serde_json::from_str(last).unwrap()
        }

        /// What `baron check -q` says of an answer.
        #[allow(dead_code)]
        pub fn standing(answer: &serde_json::Value) -> String {
            let output = baron_fed("check - -q --time-limit 5m", answer.to_string().as_bytes());
            if output.code == 2 { "bad-input".into() } else { output.stdout.trim().into() }
        }

        /// The value of an answer whose claims the checker confirms.
        #[track_caller]
        #[allow(dead_code)]
        pub fn checked_value(line: &str) -> String {
            let answer = answer(line);
            let expected = if answer["verdict"] == "gave-up" { "gave-up" } else { "confirmed" };
            assert_eq!(standing(&answer), expected, "{line}");
            answer["value"].as_str().unwrap().into()
        }

        /// The message with which bad input is refused.
        #[track_caller]
        #[allow(dead_code)]
        pub fn refusal(line: &str) -> String {
            let output = baron(line);
            assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{line}: {}", output.stderr);
            output.stderr
        }
    };
}

/// A b-file without the comments at its head.
pub fn terms(b_file: &str) -> Vec<&str> {
    b_file.lines().skip_while(|line| line.starts_with('#')).collect()
}
