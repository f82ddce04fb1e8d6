//! Prints answers, and writes their files.

use munchhausen_core::bfile::{Agreement, BFile, Comparison};
use munchhausen_core::command::CommandLine;
use munchhausen_core::each::{Each, Told};
use munchhausen_core::error::Stop;
use munchhausen_core::family::{Sink, Solution};
use munchhausen_core::layout::Style;
use munchhausen_core::request::Save;
use munchhausen_core::table::{AnswerOf, Table};
use munchhausen_core::text::printable;
use munchhausen_core::{Answer, Error, Puzzle, Run, Verdict};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::Pictures;

pub struct Presenter<'a> {
    pub style: Style,
    pub pictures: &'a Pictures,
    /// What a table is compared with, in place of being printed.
    pub against: Option<BFile>,
    pub host: &'a Host,
}

/// Keeps a script's place where there is no answer. In words, the error itself does.
pub fn print_unanswered(host: &Host, style: Style, key: &str, word: &str, error: &Error) {
    match style {
        Style::Quiet => host.terminal.print(word),
        Style::Json => host
            .terminal
            .print(&serde_json::json!({ key: word, "error": error.to_string() }).to_string()),
        Style::Words => {}
    }
}

/// How the work ended, which decides what may be written.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Finished,
    GaveUp,
    PipeClosed,
}

impl Presenter<'_> {
    pub fn question(&self, puzzle: &Puzzle, line: &CommandLine) -> Result<Exit, Error> {
        self.write_pictures(Ending::Finished, || puzzle.svg(), || Some(puzzle.html()))?;
        // Options may have made it another puzzle than the entry states.
        if let Some(entry) = line.entry
            && crate::book::puzzle(self.host.catalog, entry)?.text() == puzzle.text()
        {
            self.host.terminal.print(&crate::book::introduction(entry));
            self.host.terminal.print("");
        }
        self.host.terminal.print(&puzzle.text());
        Ok(Exit::Answered)
    }

    pub fn one(
        &self,
        saves: &[Save],
        solve: impl FnOnce(&mut Sink<'_>) -> Result<Answer, Error>,
    ) -> Result<Exit, Error> {
        let mut print = |solution: Solution<'_>| match self.style {
            Style::Json => self.host.terminal.print(&solution.json()),
            _ => self.host.terminal.print(solution.value()),
        };
        let mut sink = Sink::new(&mut print);
        let answer = solve(&mut sink)?;
        let ending = self.ending(answer.verdict() == Verdict::GaveUp, answer.stop());
        let saved =
            self.write_pictures(ending, || answer.svg(), || Some(answer.html())).and_then(|()| {
                saves.iter().try_for_each(|save| {
                    self.write(&save.path, ending, || (save.contents)(&answer))
                })
            });
        // The answer may have taken hours, so it is printed even if a file could not be written.
        match self.style {
            Style::Words if sink.is_listing() => {
                self.host.terminal.print(&format!("\n{}", answer.text()))
            }
            Style::Words => self.host.terminal.print(&answer.text()),
            Style::Quiet if sink.is_listing() && answer.verdict() == Verdict::Solved => {}
            Style::Quiet => self.host.terminal.print(answer.value()),
            Style::Json => self.host.terminal.print(&answer.json()),
        }
        let has_all = ending == Ending::PipeClosed && saves.is_empty() && !self.wants_picture();
        saved.map(|()| if has_all { Exit::Answered } else { Exit::of_verdict(answer.verdict()) })
    }

    pub fn table(
        &self,
        table: &Table,
        run: &Run,
        answer_of: &mut AnswerOf<'_>,
    ) -> Result<Exit, Error> {
        if let Some(file) = &self.against {
            return Ok(self.comparison(&file.compare(table, answer_of)?));
        }
        if self.wants_picture() && !table.has_plot() {
            return Err(Error::new("this table has no picture: leave out --svg and --html"));
        }
        let mut print = |line: &str| self.host.terminal.print(line);
        let done = table.print(answer_of, run, self.style, self.wants_picture(), &mut print)?;
        let (ending, (svg, html)) = (self.ending(done.gave_up, done.stop), done.plot.unzip());
        self.write_pictures(ending, || svg, || html)?;
        let has_all = ending == Ending::PipeClosed && !self.wants_picture();
        Ok(if done.gave_up && !has_all { Exit::GaveUp } else { Exit::Answered })
    }

    fn comparison(&self, comparison: &Comparison) -> Exit {
        let (word, verdict) = match comparison.value {
            Agreement::Agrees => ("agrees", Verdict::Solved),
            Agreement::Differs => ("differs", Verdict::Impossible),
            Agreement::GaveUp => ("gave-up", Verdict::GaveUp),
        };
        self.host.terminal.print(&match self.style {
            Style::Words => comparison.text.clone(),
            Style::Quiet => word.into(),
            Style::Json => munchhausen_core::json::to_json(comparison),
        });
        Exit::of_verdict(verdict)
    }

    pub fn each(&self, each: &Each, run: &Run) -> Result<Exit, Error> {
        if self.wants_picture() {
            return Err(Error::new("--svg and --html draw one puzzle, and --each has many"));
        }
        let mut worst = Exit::Answered;
        let is_finished = each.solve(run, self.style, &mut |puzzle, told| {
            let exit = self.print_told(puzzle, told);
            if exit != Exit::No {
                worst = worst.max(exit);
            }
        });
        let has_all = is_finished || self.host.is_cut_off(Some(Stop::Cancelled));
        Ok(if has_all { worst } else { worst.max(Exit::GaveUp) })
    }

    fn print_told(&self, puzzle: &str, told: Told<'_>) -> Exit {
        let print = |value: &str| match self.style {
            Style::Words => self.host.terminal.print(&printable(&format!("{puzzle}\t{value}"))),
            _ => self.host.terminal.print(value),
        };
        match told {
            Told::Solution(solution) => {
                print(solution);
                Exit::Answered
            }
            Told::Answer { answer: Ok(answer), is_listing } => {
                if self.style == Style::Json {
                    print(&answer.json());
                } else if !is_listing || answer.verdict() != Verdict::Solved {
                    print(answer.value());
                }
                if self.host.is_cut_off(answer.stop()) {
                    Exit::Answered
                } else {
                    Exit::of_verdict(answer.verdict())
                }
            }
            Told::Answer { answer: Err(error), .. } => {
                if self.style == Style::Words {
                    print("error");
                }
                print_unanswered(self.host, self.style, "value", "error", &error);
                self.host.terminal.complain(&error);
                Exit::of_error(&error)
            }
        }
    }

    fn wants_picture(&self) -> bool {
        self.pictures.names().next().is_some()
    }

    fn ending(&self, gave_up: bool, stop: Option<Stop>) -> Ending {
        match gave_up {
            true if self.host.is_cut_off(stop) => Ending::PipeClosed,
            true => Ending::GaveUp,
            false => Ending::Finished,
        }
    }

    fn write_pictures(
        &self,
        ending: Ending,
        svg: impl FnOnce() -> Option<String>,
        html: impl FnOnce() -> Option<String>,
    ) -> Result<(), Error> {
        if let Some(name) = &self.pictures.svg {
            self.write(name, ending, || svg().map(String::into_bytes))?;
        }
        match &self.pictures.html {
            Some(name) => self.write(name, ending, || html().map(String::into_bytes)),
            None => Ok(()),
        }
    }

    fn write(
        &self,
        name: &str,
        ending: Ending,
        contents: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Result<(), Error> {
        let warning = match ending {
            Ending::PipeClosed => Some(format!(
                "{name} was not written: the output was closed before the work was done."
            )),
            _ => self.host.disk.save(name, ending == Ending::GaveUp, contents)?,
        };
        warning.iter().for_each(|warning| self.host.terminal.warn(warning));
        Ok(())
    }
}
