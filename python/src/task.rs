//! Work on a thread of its own. Python waits for it a moment at a time, and so sees Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use munchhausen_core::family::{Sink, Solution};
use munchhausen_core::run::{Event, lock};
use munchhausen_core::{Error, Run};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::raised;
use crate::settings::Settings;
use crate::work::{self, Done};

/// A search that lists waits once it is this far ahead of its reader.
const SOLUTIONS_AHEAD: usize = 64;
const MOMENT: Duration = Duration::from_millis(50);
/// Most small puzzles take less than going to sleep and being woken does.
const AWAKE: Duration = Duration::from_micros(400);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

enum News {
    Solution(String),
    Notice(String),
    Done(Result<Done, Error>),
}

type Progress = Option<(String, u64, Option<u64>)>;

#[pyclass(frozen, module = "munchhausen._native")]
pub struct Task {
    news: Mutex<Receiver<News>>,
    progress: Arc<Mutex<Progress>>,
    cancelled: Arc<AtomicBool>,
}

impl Task {
    fn start(
        settings: &Settings,
        work: impl FnOnce(&Run, &mut Sink<'_>) -> Result<Done, Error> + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, news) = sync_channel(SOLUTIONS_AHEAD);
        let task = Self { news: news.into(), progress: Arc::default(), cancelled: Arc::default() };
        let (notices, progress) = (sender.clone(), task.progress.clone());
        let listener = move |event: Event<'_>| match event {
            Event::Progress { task, done, total, .. } => {
                *lock(&progress) = Some((task.into(), done, total))
            }
            Event::Notice(text) => _ = notices.send(News::Notice(text.into())),
            _ => {}
        };
        let run = settings
            .run()
            .map_err(raised)?
            .with_cancel_flag(task.cancelled.clone())
            .with_listener(listener);
        // Sending fails only once the task is dropped, which cancels the work.
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let mut list =
                |solution: Solution<'_>| _ = sender.send(News::Solution(solution.json()));
            _ = sender.send(News::Done(work(&run, &mut Sink::new(&mut list))));
        })?;
        Ok(task)
    }

    fn next_news(&self) -> Result<News, RecvTimeoutError> {
        let (news, start) = (lock(&self.news), Instant::now());
        while start.elapsed() < AWAKE {
            match news.try_recv() {
                Ok(news) => return Ok(news),
                Err(_) => std::thread::yield_now(),
            }
        }
        news.recv_timeout(MOMENT)
    }
}

#[pymethods]
impl Task {
    #[staticmethod]
    fn solve(words: Vec<String>, settings: Settings) -> PyResult<Self> {
        let long = settings.long().map_err(raised)?;
        Self::start(&settings, move |run, sink| work::solve(words, &long, run, sink))
    }

    #[staticmethod]
    fn state(words: Vec<String>, settings: Settings) -> PyResult<Self> {
        Self::start(&settings, |run, _| work::state(words, run))
    }

    #[staticmethod]
    fn check(answer: Answer, settings: Settings) -> PyResult<Self> {
        Self::start(&settings, move |run, _| Ok(work::check(&answer.0, run)))
    }

    #[staticmethod]
    fn merge(files: Vec<String>, settings: Settings) -> PyResult<Self> {
        Self::start(&settings, move |run, sink| work::merge(&files, run, sink))
    }

    #[staticmethod]
    fn deal(words: Vec<String>, settings: Settings) -> PyResult<Self> {
        Self::start(&settings, move |run, _| work::deal(&words, run))
    }

    #[staticmethod]
    fn sheet(lines: Vec<String>, settings: Settings) -> PyResult<Self> {
        let layout = settings.layout().map_err(raised)?;
        Self::start(&settings, move |run, _| work::sheet(lines, layout, run))
    }

    /// What comes within a moment, as its kind and itself. If nothing does, the progress so far.
    fn wait<'py>(&self, py: Python<'py>) -> PyResult<(&'static str, Bound<'py, PyAny>)> {
        Ok(match py.detach(|| self.next_news()) {
            Ok(News::Solution(json)) => ("solution", json.into_pyobject(py)?.into_any()),
            Ok(News::Notice(text)) => ("notice", text.into_pyobject(py)?.into_any()),
            Ok(News::Done(done)) => ("done", done.map_err(raised)?.into_pyobject(py)?),
            Err(RecvTimeoutError::Timeout) => (
                "progress",
                lock(&self.progress)
                    .clone()
                    .unwrap_or(("working".into(), 0, None))
                    .into_pyobject(py)?
                    .into_any(),
            ),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the work ended without an answer"));
            }
        })
    }

    fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.cancel();
    }
}
