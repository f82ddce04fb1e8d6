//! An answer of any family: its verdict, its claims, its words and pictures, and its JSON.

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::claim::{Claim, Unconfirmed};
use crate::erased::{AnyCase, Parts};
use crate::family::{Case, Explained, Family, Stats, Unexplained};
use crate::json::{fit_to_save, to_json};
use crate::picture::Scene;
use crate::report::Report;
use crate::run::Stop;
use crate::{Error, Run, Verdict};

pub(crate) const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored<'a> {
    format: u64,
    pub family: String,
    #[serde(borrow)]
    pub puzzle: &'a RawValue,
    verdict: Verdict,
    value: String,
    claims: Vec<String>,
    #[serde(borrow)]
    pub result: &'a RawValue,
    #[serde(borrow)]
    pub proof: &'a RawValue,
    #[serde(default)]
    stats: Stats,
}

/// A puzzle, what was found about it, and what a sceptic needs in order to check that.
#[derive(Clone)]
pub struct Answer {
    verdict: Verdict,
    value: String,
    claims: Vec<String>,
    pub(crate) case: Arc<dyn AnyCase>,
    stats: Stats,
    /// False for an answer read from JSON, which may say anything.
    replayed: bool,
    /// The lines of `--all` that stood before it in its file.
    pub(crate) listed: Arc<[Box<RawValue>]>,
    explained: Arc<Explained>,
}

impl Answer {
    /// A solver's answer, once the checker has replayed its witness.
    pub(crate) fn replayed(case: Arc<dyn AnyCase>, stats: Stats, run: &Run) -> Result<Self, Error> {
        if let Some(reason) = replay_fault(&*case, &run.without_limits()) {
            return Err(Error::fault(format!("the checker rejects the solver's answer: {reason}"))
                .with_help("this is a fault in baron, not in the puzzle; please report it"));
        }
        let (verdict, value) = case.headline();
        let claims = case.claims().iter().map(|claim| claim.name().to_owned()).collect();
        let mut stats = stats.with("threads", run.threads()).with("version", crate::VERSION);
        if let Some(stop) = run.stopped().filter(|_| verdict == Verdict::GaveUp) {
            stats = stats.with("stopped", stop.to_string());
        }
        let explained = Arc::new(match verdict {
            #[cfg(feature = "solve")]
            Verdict::Solved | Verdict::Impossible if run.explains() => case.explain(run),
            _ => Err(Unexplained::Needless),
        });
        let listed = Arc::default();
        Ok(Self { verdict, value, claims, case, stats, replayed: true, listed, explained })
    }

    /// What a file says, believed or not.
    pub(crate) fn stored(
        stored: Stored<'_>,
        case: Arc<dyn AnyCase>,
        listed: Vec<Box<RawValue>>,
    ) -> Self {
        let Stored { verdict, value, claims, stats, .. } = stored;
        let (listed, explained) = (listed.into(), Arc::new(Err(Unexplained::Needless)));
        Self { verdict, value, claims, case, stats, replayed: false, listed, explained }
    }

    /// With the verdict, value and claims that follow from its result, as a forger would give it.
    pub fn restated(&self) -> Self {
        let (verdict, value) = self.case.headline();
        let claims = self.case.claims().iter().map(|claim| claim.name().to_owned()).collect();
        Self { verdict, value, claims, ..self.clone() }
    }

    pub fn family(&self) -> &'static str {
        self.case.family()
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn value(&self) -> &str {
        &self.value
    }

    pub fn claims(&self) -> impl Iterator<Item = &str> {
        self.claims.iter().map(String::as_str)
    }

    pub fn text(&self) -> String {
        self.report().into_text()
    }

    pub(crate) fn report(&self) -> Report {
        let mut report = match (self.fault(), &*self.explained) {
            (Some(reason), _) => Report::new(format!("This answer is refuted: {reason}.")),
            (None, Ok(explanation)) => explanation.report.clone(),
            (None, Err(_)) => self.case.show(),
        };
        if let Err(Unexplained::Because(reason)) = &*self.explained {
            report.paragraph(format!("It is not explained step by step, since {reason}."));
        }
        if let Some(stop) = self.stop() {
            report.paragraph(format!("Gave up because {stop}."));
        }
        report
    }

    pub fn svg(&self) -> Option<String> {
        self.scene().map(|scene| scene.svg())
    }

    pub fn html(&self) -> String {
        crate::picture::page(self.scene().as_ref(), &self.text())
    }

    pub fn json(&self) -> String {
        let parts = self.parts();
        fit_to_save(to_json(&Stored {
            format: FORMAT,
            family: self.family().to_owned(),
            puzzle: &parts.puzzle,
            verdict: self.verdict,
            value: self.value.clone(),
            claims: self.claims.clone(),
            result: &parts.result,
            proof: &parts.proof,
            stats: self.stats.clone(),
        }))
    }

    pub fn case<F: Family>(&self) -> Option<&Case<F>> {
        (&*self.case as &dyn Any).downcast_ref()
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stats.stop().filter(|_| self.case.headline().0 == Verdict::GaveUp)
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn parts(&self) -> Parts<Box<RawValue>> {
        self.case.parts()
    }

    pub(crate) fn scene(&self) -> Option<Scene> {
        match &*self.explained {
            Ok(explanation) => explanation.scene.clone(),
            Err(_) => self.fault().is_none().then(|| self.case.draw()).flatten(),
        }
    }

    fn fault(&self) -> Option<String> {
        (!self.replayed).then(|| replay_fault(&*self.case, &Run::new())).flatten()
    }
}

fn replay_fault(case: &dyn AnyCase, run: &Run) -> Option<String> {
    match case.claims().contains(&Claim::Valid).then(|| case.check(Claim::Valid, run)) {
        Some(Err(Unconfirmed::Refuted(reason))) => Some(reason),
        _ => None,
    }
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Answer")
            .field("family", &self.family())
            .field("verdict", &self.verdict)
            .field("value", &self.value)
            .finish_non_exhaustive()
    }
}
