//! What is measured of a run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::run::Stop;

/// Measurements of the run: the only part of an answer that may differ between two runs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stats(BTreeMap<String, Value>);

impl Stats {
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// No claim covers the stats, so only a known reason gets into an answer's words.
    pub(crate) fn stop(&self) -> Option<Stop> {
        let told = self.0.get("stopped")?;
        [Stop::Time, Stop::Memory, Stop::Cancelled]
            .into_iter()
            .find(|stop| *told == stop.to_string())
    }

    pub fn all(&self) -> &BTreeMap<String, Value> {
        &self.0
    }

    pub fn seconds(&self) -> f64 {
        self.0.get("seconds").and_then(Value::as_f64).unwrap_or_default()
    }
}
