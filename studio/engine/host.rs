//! A run in a worker: the page's files, news for the page, and the Stop button.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use munchhausen_core::Run;
use munchhausen_core::run::{Event, Files};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

/// WebAssembly has 4 GB at most, and a table that grows needs room beside itself.
const MOST_MEMORY: u64 = 1536 << 20;
const BETWEEN_NEWS: Duration = Duration::from_millis(150);

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn has(name: &str) -> bool;
    fn read(name: &str) -> Option<Vec<u8>>;
    /// Offers the user a file.
    pub fn offer(name: &str, bytes: &[u8]);
    fn news(json: &str);
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    pub fn panicked(message: &str);
}

struct PageFiles;

impl Files for PageFiles {
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + '_>> {
        let bytes = read(name)
            .ok_or_else(|| io::Error::other("no file of that name has been opened here"))?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn is_file(&self, name: &str) -> bool {
        has(name)
    }
}

thread_local! {
    /// Its clones share the tables that a solver builds.
    static RUN: Run = Run::new().with_files(PageFiles).with_memory_limit(MOST_MEMORY);
    static LAST_NEWS: Cell<Instant> = Cell::new(Instant::now());
}

pub fn tell(message: &Value) {
    news(&message.to_string());
}

/// A busy worker gets no messages, so it asks whether to stop whenever it reports progress.
pub fn run() -> Run {
    let cancelled = Arc::new(AtomicBool::new(false));
    LAST_NEWS.set(Instant::now());
    RUN.with(Run::clone).with_cancel_flag(cancelled.clone()).with_listener(move |event| match event
    {
        Event::Progress { task, done, total, .. } if LAST_NEWS.get().elapsed() > BETWEEN_NEWS => {
            tell(&json!({ "kind": "progress", "task": task, "done": done, "total": total }));
            if !cancelled.load(Relaxed) {
                cancelled.store(is_stopped(), Relaxed);
            }
            LAST_NEWS.set(Instant::now());
        }
        Event::Notice(text) => tell(&json!({ "kind": "notice", "text": text })),
        _ => {}
    })
}
