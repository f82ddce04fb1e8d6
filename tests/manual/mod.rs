//! Every command that the README, the docs or a help text shows is run.
//! docs/writing-docs.md has the rules. `PAGE=coins` runs only the pages with that in their path.

// The commands are written for a Unix shell.
#![cfg(unix)]

mod example;
mod help;
mod page;
mod session;
mod voice;

use std::fs;
use std::path::{Path, PathBuf};

use example::Example;
use session::Session;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// What goes wrong when the examples are run in order, in a fresh folder.
fn faults(examples: &[Example]) -> Vec<String> {
    let session = Session::new();
    let fault = |example: &Example| {
        let cause = session.try_out(example).err()?;
        Some(format!("line {}: {}\n{cause}", example.line, example.text))
    };
    examples.iter().filter_map(fault).collect()
}

fn assert_all_work(sources: Vec<(String, Vec<Example>)>) {
    assert!(sources.iter().any(|(_, examples)| !examples.is_empty()), "no command was found");
    let report: String = std::thread::scope(|scope| {
        let run = |(name, examples): (String, Vec<Example>)| {
            let place = move |fault| format!("{name}, {fault}\n\n");
            scope.spawn(move || faults(&examples).into_iter().map(place).collect::<String>())
        };
        let runs: Vec<_> = sources.into_iter().map(run).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn the_commands_in_the_pages_work() {
    let root = Path::new(ROOT);
    let wanted = std::env::var("PAGE").unwrap_or_default();
    let mut paths = files_under(&root.join("docs"));
    paths.push(root.join("README.md"));
    let read = |path: PathBuf| {
        let name = path.strip_prefix(root).unwrap().display().to_string();
        let is_wanted = name.ends_with(".md") && name.contains(&wanted);
        is_wanted.then(|| (name, page::examples(&fs::read_to_string(&path).unwrap())))
    };
    assert_all_work(paths.into_iter().filter_map(read).collect());
}

#[test]
fn the_examples_in_the_help_work() {
    assert_all_work(help::all().iter().map(|help| (help.name(), help.examples())).collect());
}

#[test]
fn a_page_that_is_wrong_in_any_way_is_caught() {
    let faults = |page: &str| faults(&page::examples(page));
    for right in [
        "```console\n$ baron chain 23 -q\n2\n$ baron chain 23\nA chain … cuts, …\n…\n```",
        "```sh\nbaron tiles loyd  # exit 1\nbaron fold 9x9 --time-limit 2h  # takes years\n```",
        "```text file=m.txt\nS.G\n```\n`baron maze m.txt`, `baron maze FILE --to 1,0`, `baron jugs`",
        "<!-- run by .ci/run -->\n```sh\ncargo test\ncargo run --release -- chain 7\n```",
    ] {
        assert_eq!(faults(right), Vec::<String>::new());
    }
    for wrong in [
        "```console\n$ baron chain 23 -q\n3\n```",
        "```console\n$ baron chain 23\nA chain of 23 …\n```",
        "```console\nbaron chain 23\n```",
        "```sh\nbaron tiles loyd\n```",
        "```sh\nbaron chain 23  # exit 1\n```",
        "```sh\nbaron chain 0 | cat\n```",
        "```sh\nbaron fold 9x9 --chekpoint x  # takes years\n```",
        "```sh\ncargo test\n```",
        "```\nsome text\n```",
        "```text\n$ baron chain 23\n```",
        "    baron chain 23",
        "`baron chain 0`",
        "`baron chian`",
        "`baron maze FILE --too 1,0`",
        "<!-- run by .ci/format -->\n```sh\nsbatch job.sh\n```",
        "<!-- not run: it is slow -->\n```sh\nbaron chain 0\n```",
    ] {
        assert_eq!(faults(wrong).len(), 1, "{wrong}");
    }
}
