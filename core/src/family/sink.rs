//! Where a solver streams the solutions that `--all` asks for.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::json::{to_json, to_raw_json};

/// One of the solutions that a puzzle lists.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    value: &'a str,
    detail: &'a dyn Fn() -> Box<RawValue>,
}

impl Solution<'_> {
    /// Its line of text.
    pub fn value(&self) -> &str {
        self.value
    }

    /// Its line of JSON: that text as `value`, and all that is known of it as `solution`.
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            value: &'a str,
            solution: &'a RawValue,
        }
        to_json(&Line { value: self.value, solution: &(self.detail)() })
    }
}

pub struct Sink<'a> {
    take: &'a mut (dyn FnMut(Solution<'_>) + Send),
    used: bool,
}

impl<'a> Sink<'a> {
    pub fn new(take: &'a mut (dyn FnMut(Solution<'_>) + Send)) -> Self {
        Self { take, used: false }
    }

    /// Whether the puzzle asked for a list, even one that turned out empty.
    pub fn is_listing(&self) -> bool {
        self.used
    }

    /// Announces a list, so that `-q` prints its lines and nothing else.
    pub fn begin(&mut self) {
        self.used = true;
    }

    /// One solution: `value` is its line of text, and `detail` what `--json` adds.
    pub fn emit<T: Serialize>(&mut self, value: &str, detail: impl Fn() -> T) {
        self.begin();
        (self.take)(Solution { value, detail: &|| to_raw_json(&detail()) });
    }
}
