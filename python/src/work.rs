//! What a call does, away from Python: solving, checking and merging.

use munchhausen::CATALOG;
use munchhausen_core::family::Sink;
use munchhausen_core::layout::Style;
use munchhausen_core::long::{LongOptions, Merger};
use munchhausen_core::machine::Disk;
use munchhausen_core::request::{Job, Request};
use munchhausen_core::sheet::Layout;
use munchhausen_core::table::AnswerOf;
use munchhausen_core::{Error, Run, Verdict};
use pyo3::IntoPyObject;

use crate::answer::{Answer, Puzzle, Table};

#[derive(IntoPyObject)]
pub enum Done {
    Answer(Answer),
    Puzzle(Puzzle),
    Table(Table),
    /// The answers to a file of puzzles, each with its line.
    Each(Vec<(String, Answer)>),
    /// The JSON of a shard.
    Shard(String),
    /// The JSON and the words of a report.
    Check(String, String),
    /// The lines, and why they are too few.
    Deal(Vec<String>, Option<String>),
    /// The pupils' pages, and the key.
    Sheet(String, String),
}

pub fn state(words: Vec<String>, run: &Run) -> Result<Done, Error> {
    Ok(Done::Puzzle(Puzzle(CATALOG.request(words, run)?.into_puzzle()?)))
}

pub fn solve(
    words: Vec<String>,
    options: &LongOptions,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Done, Error> {
    let (line, disk) = (CATALOG.parse(words.clone())?, Disk::new());
    let request = line.request(run)?;
    let outputs = Vec::from_iter(request.saves.iter().map(|save| &save.path));
    if !outputs.is_empty() {
        disk.admit(&outputs, &Vec::from_iter(line.files_read(run).into_iter().map(|file| file.1)))?;
    }
    let Some(long) = options.open(&request, line.family()?, &outputs, &disk, run)? else {
        return match &request.job {
            Job::One(puzzle) => saved(puzzle.solve_into(run, sink)?, &request, run),
            Job::Table(table) => tabulated(table, words, &mut table.solver(run), run),
            Job::Each(each) => {
                let solved = |(line, puzzle): (String, Result<munchhausen_core::Puzzle, Error>)| {
                    let in_line =
                        |error| Error::new(format!("in `{line}`: {error}")).in_field("each");
                    let answer = munchhausen_core::puzzle::solve(&puzzle.map_err(in_line)?, run)?;
                    Ok((line, Answer(answer)))
                };
                each.puzzles()
                    .take_while(|_| !run.is_cancelled())
                    .map(solved)
                    .collect::<Result<_, _>>()
                    .map(Done::Each)
            }
        };
    };
    let done = match &request.job {
        _ if options.shard.is_some() => {
            long.shard(Style::Json).map(|shard| Done::Shard(shard.text))
        }
        Job::Table(table) => tabulated(table, words, &mut |row, sink| long.answer(row, sink), run),
        _ => long.answer(0, sink).and_then(|answer| saved(answer, &request, run)),
    };
    long.close(false);
    done
}

pub fn merge(files: &[String], run: &Run, sink: &mut Sink<'_>) -> Result<Done, Error> {
    let merger = Merger::open(&CATALOG, files, run)?;
    match merger.table()?.zip(merger.table_words()) {
        Some((table, words)) => {
            tabulated(&table, words, &mut |row, sink| merger.answer(row, run, sink), run)
        }
        None => merger.answer(0, run, sink).map(|answer| Done::Answer(Answer(answer))),
    }
}

pub fn deal(words: &[String], run: &Run) -> Result<Done, Error> {
    let deal = CATALOG.deal_words(words, run)?;
    Ok(Done::Deal(deal.lines().collect(), deal.shortfall))
}

pub fn sheet(lines: Vec<String>, layout: Layout, run: &Run) -> Result<Done, Error> {
    let sheet = munchhausen::Sheet::new(lines, run)?.with_title(layout.title);
    let sheet = sheet.with_per_page(layout.per_page).with_paper(layout.paper);
    Ok(Done::Sheet(sheet.html(), sheet.key(run)?))
}

pub fn check(answer: &munchhausen_core::Answer, run: &Run) -> Done {
    let check = munchhausen_core::check::check(answer, run);
    Done::Check(check.json(), check.text())
}

/// Writes the files that the family's own options ask for. One that fails must not lose the answer.
fn saved(answer: munchhausen_core::Answer, request: &Request, run: &Run) -> Result<Done, Error> {
    let (disk, gave_up) = (Disk::new(), answer.verdict() == Verdict::GaveUp);
    for save in &request.saves {
        match disk.save(&save.path, gave_up, || (save.contents)(&answer)) {
            Ok(warning) => warning.iter().for_each(|warning| run.notice(warning)),
            Err(error) => run.notice(&error.to_string()),
        }
    }
    Ok(Done::Answer(Answer(answer)))
}

fn tabulated(
    table: &munchhausen_core::table::Table,
    words: Vec<String>,
    answer_of: &mut AnswerOf<'_>,
    run: &Run,
) -> Result<Done, Error> {
    let mut answers = Vec::new();
    let mut keep = |row, sink: &mut Sink<'_>| {
        answer_of(row, sink).inspect(|it| answers.push(Answer(it.clone())))
    };
    let gave_up = table.print(&mut keep, run, Style::Quiet, false, &mut |_| {})?.gave_up;
    Ok(Done::Table(Table { words, answers, gave_up }))
}
