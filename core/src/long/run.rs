//! Solving a puzzle or a table with a checkpoint, or one shard of it, or both.

use std::sync::Arc;

use web_time::Instant;

use super::identity;
use super::shard_file::{ShardFile, Work};
use crate::catalog::AnyFamily;
use crate::erased::Parts;
use crate::family::{Sink, Stats};
use crate::layout::Style;
use crate::report::Report;
use crate::request::{Job, Request};
use crate::run::Stop;
use crate::run::long::{Checkpointing, Entry, Identity, Ledger, Progress, Shard};
use crate::{Answer, Error, Puzzle, Run, Verdict};

const MOST_TITLE_LETTERS: usize = 120;

/// A request that can take a shard and a checkpoint.
pub struct Splittable {
    family: &'static dyn AnyFamily,
    puzzles: Vec<Puzzle>,
    table: Option<Vec<String>>,
}

pub struct LongRun {
    family: &'static dyn AnyFamily,
    puzzles: Vec<Puzzle>,
    table: Option<Vec<String>>,
    ledger: Arc<Ledger>,
    run: Run,
}

pub struct ShardOutput {
    pub verdict: Verdict,
    pub text: String,
}

impl Splittable {
    pub fn of(request: &Request, family: &'static dyn AnyFamily) -> Result<Self, Error> {
        let (name, questions) = (family.name(), family.long_questions());
        match &request.job {
            Job::One(puzzle) if puzzle.0.is_long() => {
                Ok(Self { family, puzzles: vec![puzzle.clone()], table: None })
            }
            Job::Table(table) if questions.is_some() => {
                let puzzles = table.puzzles().collect::<Result<_, _>>()?;
                Ok(Self { family, puzzles, table: table.words.clone() })
            }
            _ => Err(Error::new("this question has no shards and no checkpoint").with_help(
                match questions {
                    Some(questions) => format!("in {name} they are for tables, and {questions}"),
                    None => format!("no question of {name} has"),
                },
            )),
        }
    }
}

impl LongRun {
    /// The time limit starts here, and holds for all the rows together.
    pub fn open(
        Splittable { family, puzzles, table }: Splittable,
        run: &Run,
        shard: Option<Shard>,
        checkpointing: Option<Checkpointing>,
    ) -> Result<Self, Error> {
        let title = table.as_ref().map_or_else(|| puzzles[0].text(), |words| words.join(" "));
        let identity = Identity {
            title: title.lines().take(1).flat_map(str::chars).take(MOST_TITLE_LETTERS).collect(),
            puzzles: identity::hash(&puzzles, table.is_some()),
            seed: run.seed().to_string(),
            part: shard,
        };
        let ledger = Ledger::open(identity, checkpointing, &|stored, entries| {
            identity::migrate(stored, entries, family)
        })?;
        if let (Some(name), Some(last)) = (ledger.saved_in(), ledger.entries().last()) {
            let so_far = match (&table, &last.search) {
                (None, Some(search)) => format!(": {}", done_so_far(search, shard)),
                (None, None) => String::new(),
                (Some(_), _) => format!(": it has reached row {}", last.row + 1),
            };
            run.notice(&format!("Resuming from {name}{so_far}."));
        }
        Ok(Self { family, puzzles, table, ledger: Arc::new(ledger), run: run.started() })
    }

    /// The answer to the puzzle in this row; a lone puzzle is row 0.
    pub fn answer(&self, row: usize, sink: &mut Sink<'_>) -> Result<Answer, Error> {
        let puzzle = &self.puzzles[row];
        let entry = self.ledger.turn_to(row as u64, puzzle.0.stored());
        if let Some(answer) = entry.and_then(|entry| settled(self.family, &entry, &self.run)) {
            return answer;
        }
        let ledger = puzzle.0.is_long().then(|| self.ledger.clone());
        let answer = puzzle.solve_into(&self.run.with_ledger(ledger), sink);
        let answer = self.ledger.refusal().map_or(answer, Err)?;

        // A lone puzzle's search is kept as it is, since it may have a list to print again.
        let has_search = self.ledger.entry().is_some();
        let is_settled = match self.ledger.identity.part {
            Some(_) => !has_search,
            None => self.table.is_some(),
        };
        if is_settled && answer.verdict() != Verdict::GaveUp {
            let Parts { result, proof, .. } = answer.parts();
            self.ledger.settle(result, proof);
        }
        // Before the answer is printed, since a closed pipe ends the process.
        if row + 1 == self.puzzles.len() || self.ledger.is_due(&()) {
            self.ledger.save(&(), &self.run);
        }
        Ok(answer)
    }

    /// Does this run's shard. A row that is no long search goes to one shard whole.
    pub fn shard(&self, style: Style) -> Result<ShardOutput, Error> {
        let (start, shard) = (Instant::now(), self.ledger.identity.part.unwrap_or(Shard::WHOLE));
        let (mut last, mut finished) = (None, true);
        for (row, puzzle) in self.puzzles.iter().enumerate() {
            if finished && (puzzle.0.is_long() || shard.has(row as u64)) {
                last = Some(self.answer(row, &mut Sink::new(&mut |_| {}))?);
                let entry = self.ledger.entry();
                finished = entry.is_some_and(|entry| entry.search.is_none_or(|s| s.finished));
            }
        }
        let mut stats = Stats::default()
            .with("seconds", start.elapsed().as_secs_f64())
            .with("threads", self.run.threads());
        let stop = last.as_ref().and_then(Answer::stop).filter(|_| !finished);
        if let Some(stop) = stop {
            stats = stats.with("stopped", stop.to_string());
        }
        let own = last.filter(|_| self.table.is_none());
        let work = Work {
            identity: self.ledger.identity.clone(),
            finished,
            table: self.table.clone(),
            entries: self.ledger.entries(),
        };
        let file =
            ShardFile::new(self.puzzles[0].family(), own.as_ref().map(Answer::parts), work, stats);
        let text = match style {
            Style::Words => in_words(&file, own, stop),
            Style::Quiet => file.value.clone(),
            Style::Json => file.json(),
        };
        Ok(ShardOutput { verdict: file.verdict, text })
    }

    /// Saves what is not yet saved.
    pub fn close(&self, gave_up: bool) {
        self.ledger.save(&(), &self.run);
        if let Some(name) = self.ledger.saved_in().filter(|_| gave_up) {
            self.run.notice(&format!("The work so far is in {name}. The same command resumes it."));
        }
    }
}

/// The answer that an entry holds whole, once the checker has replayed it.
pub(super) fn settled(
    family: &dyn AnyFamily,
    entry: &Entry,
    run: &Run,
) -> Option<Result<Answer, Error>> {
    let [result, proof] = entry.settled.as_ref()?;
    let case = family.load(Parts { puzzle: &entry.puzzle, result, proof });
    Some(case.and_then(|case| run.on_threads(|| Answer::replayed(case, Stats::default(), run))))
}

fn done_so_far(search: &Progress, shard: Option<Shard>) -> String {
    match (search.finished, search.units.filter(|_| shard.is_none())) {
        (true, _) => "the search is finished".into(),
        (false, Some(units)) => format!("{} of {units} units of work are done", search.done),
        (false, None) => format!("{} units of work are done", search.done),
    }
}

fn in_words(file: &ShardFile, own: Option<Answer>, stop: Option<Stop>) -> String {
    let (number, of) = (file.part().number(), file.part().of());
    let state = match stop {
        _ if file.shard.finished => "is finished".into(),
        Some(stop) => format!("gave up because {stop}"),
        None => "gave up".into(),
    };
    let mut report =
        Report::new(format!("Shard {number} of {of} {state}. This is a partial answer."));
    report.line("Save each shard with --json, and `baron merge` gives the whole answer.");
    if let Some(answer) = own.filter(|answer| answer.verdict() != Verdict::GaveUp) {
        report.paragraph("This shard has settled the question by itself:");
        return format!("{}\n{}", report.into_text(), answer.text());
    }
    report.into_text()
}
