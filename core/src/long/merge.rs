//! From a whole set of shards to the answer that one run would give.

use web_time::Instant;

use super::run::settled;
use super::shard_file::ShardFile;
use super::shard_set;
use crate::catalog::{AnyFamily, Catalog};
use crate::family::Sink;
use crate::run::long::{Entry, Progress, Tallies};
use crate::table::Table;
use crate::{Answer, Error, Run, Verdict};

pub struct Merger {
    catalog: &'static Catalog,
    family: &'static dyn AnyFamily,
    shards: Vec<ShardFile>,
}

impl Merger {
    pub fn open(catalog: &'static Catalog, files: &[String], run: &Run) -> Result<Self, Error> {
        let shards = shard_set::whole_set(catalog, files, run)?;
        let name = &shards.first().ok_or_else(|| Error::new("there is no shard to merge"))?.family;
        Ok(Self { catalog, family: catalog.family(name)?, shards })
    }

    pub fn table_words(&self) -> Option<Vec<String>> {
        self.shards[0].shard.table.clone()
    }

    /// The table whose rows the shards hold, if it is not one puzzle. Only its layout is of use.
    pub fn table(&self) -> Result<Option<Table>, Error> {
        let Some(words) = self.table_words() else { return Ok(None) };
        // The words come from a file, so they are given no files to read.
        let table = self.catalog.parse(words)?.layout(&Run::new())?;
        table
            .ok_or_else(|| Error::new("the shards are damaged: their `table` is no table"))
            .map(Some)
    }

    /// The answer to the puzzle in this row; a lone puzzle is row 0.
    pub fn answer(&self, row: usize, run: &Run, sink: &mut Sink<'_>) -> Result<Answer, Error> {
        let entries = self.shards.iter().filter_map(|shard| {
            let entries = &shard.shard.entries;
            Some(&entries[entries.binary_search_by_key(&(row as u64), |entry| entry.row).ok()?])
        });
        let entries: Vec<&Entry> = entries.collect();
        let searches: Vec<&Progress> = entries.iter().filter_map(|e| e.search.as_ref()).collect();
        let Some(first) = searches.first() else {
            let answer = entries.first().and_then(|entry| settled(self.family, entry, run));
            return answer
                .unwrap_or_else(|| Err(Error::new(format!("no shard has row {}", row + 1))));
        };
        let agrees =
            |search: &&Progress| (&search.method, search.units) == (&first.method, first.units);
        if searches.len() < self.shards.len() || !searches.iter().all(agrees) {
            return Err(Error::new("cannot merge: the shards divide the search in different ways")
                .with_help("make them all with the same release of baron"));
        }

        let (run, start) = (run.started(), Instant::now());
        let is_cut_short = searches.iter().any(|search| !search.finished);
        let answer = run.on_threads(|| {
            let puzzle = self.family.load_puzzle(&entries[0].puzzle)?;
            let (case, stats) = puzzle.0.merge(&Tallies(searches), &run, sink)?;
            let in_shards: f64 = self.shards.iter().map(|shard| shard.stats.seconds()).sum();
            let stats = stats
                .with("shards", self.shards.len())
                .with("seconds", in_shards + start.elapsed().as_secs_f64());
            Answer::replayed(case, stats, &run)
        })?;
        if is_cut_short && answer.verdict() != Verdict::GaveUp {
            run.notice(
                "Some shards were stopped early, so one run might find another proof first.",
            );
        }
        Ok(answer)
    }
}
