//! Answers, puzzles and tables, as Python holds them.

use munchhausen::CATALOG;
use munchhausen_core::error::Stop;
use munchhausen_core::family::Sink;
use munchhausen_core::layout::Style;
use munchhausen_core::{Error, Run};
use pyo3::prelude::*;

use crate::raised;
use crate::settings::Settings;

#[pyclass(frozen, from_py_object, module = "munchhausen._native")]
#[derive(Clone)]
pub struct Answer(pub munchhausen_core::Answer);

#[pymethods]
impl Answer {
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str) -> PyResult<Self> {
        py.detach(|| CATALOG.answer_from_json(json)).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn all_in_file(py: Python<'_>, name: &str, settings: Settings) -> PyResult<Vec<Self>> {
        let answers = py.detach(|| CATALOG.answers_saved_in(name, &settings.run()?));
        Ok(answers.map_err(raised)?.into_iter().map(Self).collect())
    }

    fn family(&self) -> &str {
        self.0.family()
    }

    fn verdict(&self) -> String {
        serde_json::json!(self.0.verdict()).as_str().unwrap_or_default().into()
    }

    fn value(&self) -> &str {
        self.0.value()
    }

    fn claims(&self) -> Vec<&str> {
        self.0.claims().collect()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(munchhausen_core::Puzzle::of_answer(&self.0))
    }

    fn result(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.parts().result.get().into())
    }

    fn stats(&self) -> String {
        serde_json::json!(self.0.stats().all()).to_string()
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.json())
    }

    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.text())
    }

    fn svg(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.svg())
    }

    fn html(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.html())
    }
}

#[pyclass(frozen, module = "munchhausen._native")]
pub struct Puzzle(pub munchhausen_core::Puzzle);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        CATALOG.puzzle_from_json(json).map(Self).map_err(raised)
    }

    fn json(&self) -> String {
        self.0.json()
    }

    fn text(&self) -> String {
        self.0.text()
    }

    fn svg(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.svg())
    }

    fn html(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.html())
    }
}

/// The words that asked for a table, and the answers of its rows so far.
#[pyclass(frozen, get_all, module = "munchhausen._native")]
pub struct Table {
    pub words: Vec<String>,
    pub answers: Vec<Answer>,
    pub gave_up: bool,
}

#[pymethods]
impl Table {
    #[new]
    fn new(words: Vec<String>, answers: Vec<Answer>, gave_up: bool) -> Self {
        Self { words, answers, gave_up }
    }

    /// Its lines, under an option such as `--csv` or none.
    fn lines(&self, form: Option<&str>) -> PyResult<Vec<String>> {
        let mut lines = Vec::new();
        self.print(form, false, &mut |line| lines.push(line.into())).map_err(raised)?;
        Ok(lines)
    }

    fn svg(&self) -> PyResult<Option<String>> {
        self.print(None, true, &mut |_| {}).map_err(raised)
    }
}

impl Table {
    fn print(
        &self,
        form: Option<&str>,
        with_plot: bool,
        print: &mut dyn FnMut(&str),
    ) -> Result<Option<String>, Error> {
        let mut words = self.words.clone();
        if let Some(form) = form {
            let options = words.iter().position(|word| word == "--").unwrap_or(words.len());
            let positional = words.split_off(options);
            words.retain(|word| !["--csv", "--bfile", "--proofs"].contains(&word.as_str()));
            words.extend([form.into()].into_iter().chain(positional));
        }
        let run = Run::new();
        let table = CATALOG.parse(words)?.layout(&run)?;
        let table = table.ok_or_else(|| Error::new("these words ask for no table"))?;
        let answer = |row: usize| self.answers.get(row).map(|answer| answer.0.clone());
        let mut answer_of =
            |row, _: &mut Sink<'_>| answer(row).ok_or_else(|| Error::stop(Stop::Time));
        match table.print(&mut answer_of, &run, Style::Words, with_plot, print) {
            Err(error) if error.is_stop() => Ok(None),
            printed => Ok(printed?.plot.map(|(svg, _)| svg)),
        }
    }
}
