//! Puzzles that are solved in turn under one time limit, a row each.

use crate::error::Stop;
use crate::family::{Family, Rows, Sink};
use crate::layout::{Layout, Row, Style};
use crate::picture::Scene;
use crate::text::{joined, printable};
use crate::{Answer, Error, Puzzle, Run, Verdict};

pub struct Table {
    pub(crate) rows: usize,
    /// Read when its turn comes, since a puzzle may be large.
    pub(crate) puzzle: Box<dyn Fn(usize) -> Result<Puzzle, Error> + Send + Sync>,
    pub(crate) label: Box<dyn Fn(usize) -> String + Send + Sync>,
    pub(crate) layout: Layout,
    pub(crate) row: Box<MakeRow>,
    /// `None` if the values are no numbers, or vary in more than one way.
    pub(crate) plot: Option<Box<MakePlot>>,
    /// Words that name no file and ask for a table of the same layout, for a shard to store.
    pub(crate) words: Option<Vec<String>>,
    /// All the words, for the head of a b-file.
    pub(crate) command: Vec<String>,
}

type MakeRow = dyn Fn(usize, &Answer) -> Row + Send + Sync;
type MakePlot = dyn Fn(&[Answer]) -> Option<Scene> + Send + Sync;

/// Where the answer for each row comes from.
pub type AnswerOf<'a> = dyn FnMut(usize, &mut Sink<'_>) -> Result<Answer, Error> + 'a;

pub struct Tabulated {
    pub gave_up: bool,
    pub stop: Option<Stop>,
    /// The SVG and the page of the rows that were finished.
    pub plot: Option<(String, String)>,
    /// Those of the same rows, kept only where a plot was asked for.
    pub answers: Vec<Answer>,
}

impl Table {
    pub(crate) fn of<F: Family>(
        Rows { first, puzzles, layout, row, plot }: Rows<F>,
    ) -> Result<Self, Error> {
        let puzzles: Vec<Puzzle> =
            puzzles.into_iter().map(Puzzle::of::<F>).collect::<Result<_, _>>()?;
        Ok(Self {
            rows: puzzles.len(),
            puzzle: Box::new(move |row| Ok(puzzles[row].clone())),
            label: Box::new(move |row| (first + row).to_string()),
            layout,
            row: Box::new(move |_, answer| {
                answer.case().map_or_else(|| Row::End(answer.text()), &row)
            }),
            plot: Some(Box::new(move |answers| {
                Some(plot(&Vec::from_iter(answers.iter().filter_map(Answer::case))))
            })),
            words: None,
            command: Vec::new(),
        })
    }

    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = Result<Puzzle, Error>> {
        (0..self.rows).map(&self.puzzle)
    }

    pub fn labels(&self) -> impl Iterator<Item = String> {
        (0..self.rows).map(&self.label)
    }

    pub fn has_plot(&self) -> bool {
        self.plot.is_some()
    }

    #[cfg(feature = "solve")]
    pub fn solver(&self, run: &Run) -> impl FnMut(usize, &mut Sink<'_>) -> Result<Answer, Error> {
        let run = run.started();
        move |row, sink| (self.puzzle)(row)?.solve_into(&run, sink)
    }

    /// Prints each row as it comes.
    pub fn print(
        &self,
        answer_of: &mut AnswerOf<'_>,
        run: &Run,
        style: Style,
        with_plot: bool,
        print: &mut dyn FnMut(&str),
    ) -> Result<Tabulated, Error> {
        let mut print_in = |own: Style, line: &dyn Fn() -> String| {
            if style == own {
                print(&line());
            }
        };
        self.layout.heading().inspect(|heading| print_in(Style::Words, &|| heading.clone()));
        let (mut answers, mut gave_up, mut stopped, run) = (Vec::new(), false, None, run.started());
        for row in 0..self.rows {
            let answer = answer_of(row, &mut Sink::new(&mut |_| {}))?;
            if row == 0 && matches!(self.layout, Layout::BFile) {
                print_in(Style::Words, &|| self.comments(&answer));
            }
            print_in(Style::Quiet, &|| answer.value().into());
            print_in(Style::Json, &|| answer.json());
            (gave_up, stopped) = (answer.verdict() == Verdict::GaveUp, answer.stop());
            match if gave_up { Row::End(answer.text()) } else { (self.row)(row, &answer) } {
                Row::Cells(cells) => print_in(Style::Words, &|| self.layout.line(&cells)),
                Row::End(reason) => {
                    run.notice(reason.trim_end());
                    break;
                }
            }
            answers.extend(with_plot.then_some(answer));
            // A row that needs no search never looks at the limits.
            if let Some(stop) = run.check().err().filter(|_| row + 1 < self.rows) {
                run.notice(&format!("The table ends here, because {stop}."));
                (gave_up, stopped) = (true, Some(stop));
                break;
            }
        }
        let plot = with_plot.then(|| self.plotted(&answers)).flatten();
        Ok(Tabulated { gave_up, stop: stopped, plot, answers })
    }

    /// What a b-file counts, told by its first question, and how it was made.
    fn comments(&self, first: &Answer) -> String {
        let question = Puzzle::of_answer(first).text();
        let question = question.lines().take_while(|line| !line.is_empty());
        let question = format!("For n = {}: {}", (self.label)(0), joined(question, "\n"));
        let command = shlex::try_join(self.command.iter().map(String::as_str)).unwrap_or_default();
        let lines = format!("{question}\nbaron {command}\nbaron {}", crate::VERSION);
        joined(printable(&lines).lines().map(|line| format!("# {line}")), "\n")
    }

    fn plotted(&self, answers: &[Answer]) -> Option<(String, String)> {
        let scene = self.plot.as_ref()?(answers)?;
        let rows = answers.iter().enumerate().filter_map(|(row, answer)| {
            let Row::Cells(cells) = (self.row)(row, answer) else { return None };
            Some(self.layout.line(&cells))
        });
        let lines = Vec::from_iter(self.layout.heading().into_iter().chain(rows));
        Some((scene.svg(), crate::picture::page(Some(&scene), &lines.join("\n"))))
    }
}
