//! Results on standard output; progress, notices and errors on standard error.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use clap::builder::StyledStr;
use munchhausen_core::Error;
use munchhausen_core::run::{Event, lock};
use munchhausen_core::text::printable;

const QUIET_START: Duration = Duration::from_millis(500);
/// A longer line might wrap, and could then not be written over.
const STATUS_WIDTH: usize = 64;
const TICK: Duration = Duration::from_millis(100);

type Stream = Box<dyn Write + Send>;

#[derive(Clone)]
pub struct Terminal(Arc<Mutex<Screen>>);

struct Screen {
    output: BufWriter<Stream>,
    /// Why nothing more can be printed.
    failure: Option<io::Error>,
    /// Set with that, to stop the work.
    cancelled: Arc<AtomicBool>,
    errors: Stream,
    /// Whether each of those two takes colour.
    has_colour: [bool; 2],
    opened: Instant,
    has_printed: bool,
    has_clock: bool,
    shows_progress: bool,
    status: String,
    /// Whether the last line of standard error holds the status.
    has_status_line: bool,
}

impl Terminal {
    /// The process's own.
    pub fn open() -> Self {
        let terminal = Self::of(Box::new(io::stdout()), Box::new(io::stderr()));
        let mut screen = terminal.screen();
        let streams = [AutoStream::choice(&io::stdout()), AutoStream::choice(&io::stderr())];
        screen.has_colour = streams.map(|choice| choice != ColorChoice::Never);
        screen.shows_progress = io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        drop(screen);
        terminal
    }

    /// One with no colour and no progress.
    pub fn of(output: Stream, errors: Stream) -> Self {
        Self(Arc::new(Mutex::new(Screen {
            output: BufWriter::with_capacity(1 << 16, output),
            failure: None,
            cancelled: Arc::default(),
            errors,
            has_colour: [false; 2],
            opened: Instant::now(),
            has_printed: false,
            has_clock: false,
            shows_progress: false,
            status: String::new(),
            has_status_line: false,
        })))
    }

    /// The first result goes out at once. Later ones are buffered, and the clock flushes them, so
    /// that a slow list shows as it grows.
    pub(crate) fn print(&self, line: &str) {
        let mut screen = self.screen();
        screen.clear();
        screen.send(|output| writeln!(output, "{}", line.trim_end_matches('\n')));
        if std::mem::replace(&mut screen.has_printed, true) {
            self.start_clock(&mut screen);
        } else {
            screen.send(Write::flush);
        }
    }

    pub(crate) fn tell(&self, event: Event<'_>) {
        match event {
            Event::Progress { task, done, total, .. } => {
                let mut screen = self.screen();
                if screen.shows_progress {
                    screen.status = match total {
                        Some(total) => format!("{task}: {done} of {total}"),
                        None => format!("{task}: {done}"),
                    };
                    self.start_clock(&mut screen);
                }
            }
            Event::Notice(text) if !self.is_pipe_closed() => self.warn(text),
            _ => {}
        }
    }

    pub(crate) fn complain(&self, error: &Error) {
        let [_, has_colour] = self.screen().has_colour;
        self.remark(&crate::diagnostic::render(error, has_colour));
    }

    pub(crate) fn show_help(&self, help: &StyledStr, is_error: bool) {
        let has_colour = self.screen().has_colour[usize::from(is_error)];
        let text = if has_colour { help.ansi().to_string() } else { help.to_string() };
        if is_error { self.remark(text.trim_end()) } else { self.print(&text) }
    }

    pub(crate) fn close(&self) -> Result<(), Error> {
        let mut screen = self.screen();
        screen.shows_progress = false;
        screen.clear();
        screen.send(Write::flush);
        match &screen.failure {
            Some(cause) if !screen.is_pipe_closed() => {
                Err(Error::new(format!("cannot write the output: {cause}")))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.screen().cancelled.clone()
    }

    /// Whether the reader has all that it wants.
    pub(crate) fn is_pipe_closed(&self) -> bool {
        self.screen().is_pipe_closed()
    }

    /// A notice that is wanted even after the pipe has closed.
    pub(crate) fn warn(&self, text: &str) {
        self.remark(&printable(text));
    }

    fn remark(&self, text: &str) {
        let mut screen = self.screen();
        screen.clear();
        screen.send(Write::flush);
        // With standard error gone, there is nowhere left to say so.
        let _ = writeln!(screen.errors, "{text}");
    }

    /// Only when there is work for it: a thread costs as much as a small puzzle.
    fn start_clock(&self, screen: &mut Screen) {
        if !std::mem::replace(&mut screen.has_clock, true) {
            let ticking = Arc::downgrade(&self.0);
            std::thread::spawn(move || {
                std::thread::sleep(TICK);
                while ticking.upgrade().map(|screen| lock(&screen).tick()).is_some() {
                    std::thread::sleep(TICK);
                }
            });
        }
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        lock(&self.0)
    }
}

impl Screen {
    fn send(&mut self, write: impl FnOnce(&mut BufWriter<Stream>) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.output).err();
            self.cancelled.fetch_or(self.failure.is_some(), Relaxed);
        }
    }

    fn is_pipe_closed(&self) -> bool {
        self.failure.as_ref().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    }

    fn tick(&mut self) {
        let elapsed = self.opened.elapsed();
        self.send(Write::flush);
        // Nothing is drawn over what the user may be typing: progress starts with the first news.
        if self.shows_progress && elapsed >= QUIET_START && !self.status.is_empty() {
            let time = humantime::format_duration(Duration::from_secs(elapsed.as_secs()));
            let line = format!("{time}  {}", self.status);
            let line: String = line.chars().take(STATUS_WIDTH).collect();
            let _ = write!(self.errors, "\r{line:STATUS_WIDTH$}");
            self.has_status_line = true;
        }
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.has_status_line) {
            let _ = write!(self.errors, "\r{:STATUS_WIDTH$}\r", "");
        }
    }
}
