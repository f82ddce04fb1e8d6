//! Prints answers, and writes their files.

use munchhausen_core::command::CommandLine;
use munchhausen_core::each::{Each, Told};
use munchhausen_core::family::{Sink, Solution};
use munchhausen_core::layout::Style;
use munchhausen_core::request::Save;
use munchhausen_core::run::Event;
use munchhausen_core::table::{AnswerOf, Table};
use munchhausen_core::{Answer, Error, Puzzle, Run, Verdict};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::Pictures;

pub struct Presenter<'a> {
    pub style: Style,
    pub pictures: &'a Pictures,
    pub host: &'a Host,
}

impl Presenter<'_> {
    pub fn question(&self, puzzle: &Puzzle, line: &CommandLine) -> Result<Exit, Error> {
        self.write_pictures(|| puzzle.svg(), || puzzle.html())?;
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
        let saved = self.write_pictures(|| answer.svg(), || answer.html()).and_then(|()| {
            saves.iter().try_for_each(|save| self.write(&save.path, (save.contents)(&answer)))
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
        saved.map(|()| Exit::of_verdict(answer.verdict()))
    }

    pub fn table(
        &self,
        table: &Table,
        run: &Run,
        answer_of: &mut AnswerOf<'_>,
    ) -> Result<Exit, Error> {
        if self.wants_picture() && !table.has_plot() {
            return Err(Error::new("this table has no picture: leave out --svg and --html"));
        }
        let mut print = |line: &str| self.host.terminal.print(line);
        let done = table.print(answer_of, run, self.style, self.wants_picture(), &mut print)?;
        match done.plot {
            Some((svg, html)) => self.write_pictures(|| Some(svg), || html)?,
            None => self.pictures.names().try_for_each(|name| self.write(name, None))?,
        }
        Ok(if done.gave_up { Exit::GaveUp } else { Exit::Answered })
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
        Ok(if is_finished { worst } else { worst.max(Exit::GaveUp) })
    }

    fn print_told(&self, puzzle: &str, told: Told<'_>) -> Exit {
        let print = |value: &str| match self.style {
            Style::Words => self.host.terminal.print(&format!("{puzzle}\t{value}")),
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
                Exit::of_verdict(answer.verdict())
            }
            Told::Answer { answer: Err(error), .. } => {
                let json = serde_json::json!({ "value": "error", "error": error.to_string() });
                print(&if self.style == Style::Json { json.to_string() } else { "error".into() });
                self.host.terminal.complain(&error);
                Exit::of_error(&error)
            }
        }
    }

    fn wants_picture(&self) -> bool {
        self.pictures.names().next().is_some()
    }

    fn write_pictures(
        &self,
        svg: impl FnOnce() -> Option<String>,
        html: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if let Some(name) = &self.pictures.svg {
            self.write(name, svg().map(String::into_bytes))?;
        }
        match &self.pictures.html {
            Some(name) => self.host.disk.write(name, html().as_bytes()),
            None => Ok(()),
        }
    }

    fn write(&self, name: &str, contents: Option<Vec<u8>>) -> Result<(), Error> {
        let Some(contents) = contents else {
            let notice = format!("{name} was not written: this answer has nothing to put in it.");
            self.host.terminal.tell(Event::Notice(&notice));
            return Ok(());
        };
        self.host.disk.write(name, &contents)
    }
}
