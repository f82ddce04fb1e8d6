//! Tables that cost much to build, kept for the later puzzles of the same run.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::{Run, Stop, lock};

type Slot = Arc<Mutex<Option<Arc<dyn Any + Send + Sync>>>>;

#[derive(Default)]
pub(super) struct Tables(Mutex<BTreeMap<String, Slot>>);

#[doc(hidden)]
impl Run {
    /// The table called `key`, built on first use. Other threads wait while one builds it, so
    /// call this outside parallel sections.
    pub fn table<T: Any + Send + Sync>(
        &self,
        key: &str,
        build: impl FnOnce() -> Result<T, Stop>,
    ) -> Result<Arc<T>, Stop> {
        let mut slots = lock(&self.tables.0);
        let slot = slots.entry(key.to_owned()).or_default().clone();
        drop(slots);
        let mut slot = lock(&slot);
        if let Some(table) = slot.clone().and_then(|table| table.downcast().ok()) {
            return Ok(table);
        }
        let table = Arc::new(build()?);
        *slot = Some(table.clone());
        Ok(table)
    }
}
