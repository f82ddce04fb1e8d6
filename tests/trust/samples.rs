//! Real answers: to the small questions, to the book, and from runs that were stopped.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use munchhausen::{CATALOG, Files, Run};
use munchhausen_core::puzzle::solve;
use serde_json::Value;

use super::changes::{Field, walk};
use super::schema::Vocabulary;
use super::tolerance::HINTS;
use crate::common::baron_in;

/// Far more than any small puzzle needs: running out of it is a failure.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Sample {
    /// The command line, or what else says where it is from.
    pub origin: String,
    /// All that was printed, less the `stats`. The answer comes last.
    pub lines: Vec<Value>,
}

pub static SMALL: LazyLock<Vec<Sample>> =
    LazyLock::new(|| ask_all(&questions(include_str!("questions.txt"))));

pub static BOOK: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    ask_all(&Vec::from_iter(
        CATALOG.entries().map(|entry| format!("{} {}", entry.family, entry.name)),
    ))
});

/// Where a run stops depends on the clock, so these were saved once.
pub static STOPPED: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let sample = |(line, number)| Sample::new(format!("stopped.jsonl:{number}"), line);
    include_str!("stopped.jsonl").lines().zip(1..).map(sample).collect()
});

/// The files that the questions name, with two that are too large for an answer to hold.
static INPUTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("trust");
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/trust/inputs")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let wall = "#".repeat(100_000);
    fs::write(folder.join("large-maze.txt"), format!("S.{wall}\n#.{wall}\nG.{wall}\n")).unwrap();
    // A word of more than ten letters is in no sum, and costs the checker nothing.
    let letter = |digit: char| char::from(digit as u8 - b'0' + b'p');
    let long = |number: u32| {
        format!("abcdefghijk{}\n", String::from_iter(number.to_string().chars().map(letter)))
    };
    fs::write(folder.join("large-list.txt"), String::from_iter((0..=1000).map(long))).unwrap();
    folder
});

struct Inputs;

impl Files for Inputs {
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(INPUTS.join(name))?))
    }

    fn is_file(&self, name: &str) -> bool {
        INPUTS.join(name).is_file()
    }
}

pub fn run() -> Run {
    Run::new().with_threads(1).with_files(Inputs).with_time_limit(PATIENCE)
}

/// The solver's finished answer to the puzzle of `answer`.
pub fn solver_on(answer: &Value) -> Option<Value> {
    static SOLVED: Mutex<BTreeMap<String, Option<Value>>> = Mutex::new(BTreeMap::new());
    let key = format!("{} {}", answer["family"], answer["puzzle"]);
    let known = SOLVED.lock().unwrap().get(&key).cloned();
    known.unwrap_or_else(|| {
        let solved = solve_again(answer);
        SOLVED.lock().unwrap().insert(key, solved.clone());
        solved
    })
}

fn solve_again(answer: &Value) -> Option<Value> {
    let mut asked = answer.clone();
    for (_, hint) in HINTS.iter().filter(|(family, _)| answer["family"] == *family) {
        asked.pointer_mut(hint).map(Value::take);
    }
    let puzzle =
        munchhausen_core::Puzzle::of_answer(&CATALOG.answer_from_json(&asked.to_string()).ok()?);
    let solved = without_stats(&solve(&puzzle, &run()).ok()?.json());
    (solved["verdict"] != "gave-up").then_some(solved)
}

pub fn without_stats(json: &str) -> Value {
    let mut line: Value = serde_json::from_str(json).unwrap();
    line.as_object_mut().unwrap().remove("stats");
    line
}

impl Sample {
    fn new(origin: String, printed: &str) -> Self {
        Self { origin, lines: printed.lines().map(without_stats).collect() }
    }

    pub fn ask(line: &str, threads: usize) -> Self {
        let output = baron_in(&INPUTS, &format!("{line} --json --threads {threads}"), b"");
        assert!(output.code <= 1, "{line}: {output:?}");
        Self::new(line.into(), &output.stdout)
    }

    pub fn answer(&self) -> &Value {
        self.lines.last().unwrap()
    }

    pub fn family(&self) -> &str {
        self.answer()["family"].as_str().unwrap()
    }
}

pub fn questions(file: &str) -> Vec<String> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(String::from).collect()
}

pub fn ask_all(lines: &[String]) -> Vec<Sample> {
    side_by_side(lines, |line| Sample::ask(line, 1))
}

/// Not by rayon, whose threads take up other work while they wait, and so spend a check's time.
pub fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let index = next.fetch_add(1, Relaxed)
                    && let Some(item) = items.get(index)
                {
                    let result = work(item);
                    done.lock().unwrap().push((index, result));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap();
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

#[test]
fn the_samples_use_every_field_and_kind_in_the_schema() {
    let mut unused = Vec::new();
    for family in munchhausen::families() {
        let Vocabulary { mut fields, mut kinds } = Vocabulary::of(family);
        let samples = SMALL.iter().chain(&*STOPPED).chain(&*BOOK);
        for sample in samples.filter(|sample| sample.family() == family) {
            for Field { name, value, .. } in walk(sample.answer()) {
                if !value.is_null() || name == "proof" {
                    fields.remove(&name);
                }
                kinds.remove(&(name, value.as_str().unwrap_or_default().into()));
            }
        }
        unused.extend(fields.iter().map(|field| format!("{family}: {field}")));
        unused.extend(kinds.iter().map(|(field, kind)| format!("{family}: {field} {kind}")));
    }
    assert!(unused.is_empty(), "add to questions.txt or stopped.jsonl for {unused:#?}");
}
