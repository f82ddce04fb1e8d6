//! Checking an answer: first that its headline follows from its result, then each claim.

use serde::Serialize;

use crate::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use crate::json::to_json;
use crate::report::Report;
use crate::{Answer, Run};

/// What the checker says of one claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// It follows from the witness or the certificate.
    Verified,
    /// The checker's own plain method agrees.
    Recomputed,
    /// It is false, or the answer contradicts itself.
    Refuted,
    /// A limit came first, an input is missing, or the claim is unknown.
    NotChecked,
}

/// What the checker says of a whole answer, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Every claim was verified or recomputed.
    Confirmed,
    /// No claim was refuted, but one was not checked.
    NotChecked,
    /// A claim was refuted.
    Refuted,
}

/// The judgement of one claim.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The claim's name, or `headline` for the verdict, value and list of claims.
    pub claim: String,
    /// What the checker says.
    pub judgement: Judgement,
    /// Why.
    pub reason: String,
}

/// The checker's report on an answer.
#[derive(Clone, Debug, Serialize)]
pub struct Check {
    family: String,
    value: String,
    standing: Standing,
    findings: Vec<Finding>,
}

/// Judges an answer by methods that share only the puzzle's rules with the solver.
pub fn check(answer: &Answer, run: &Run) -> Check {
    let run = run.started();
    let needed = answer.case.claims();
    let mut findings = vec![Finding::new("headline", check_headline(answer, &needed))];
    // A claim is judged only if none before it is refuted, and may lean on `valid`.
    let mut unfounded = None;
    for &claim in &needed {
        if findings.iter().any(|finding| finding.judgement == Judgement::Refuted) {
            break;
        }
        let judge = || run.on_threads(|| answer.case.check(claim, &run));
        let judged = unfounded.clone().map_or_else(judge, Err);
        if claim == Claim::Valid {
            unfounded = judged.clone().err();
        }
        findings.push(Finding::new(claim.name(), judged));
    }
    for name in answer.claims().filter(|name| Claim::ALL.iter().all(|c| c.name() != *name)) {
        let unknown = Unconfirmed::NotChecked("this release knows no such claim".into());
        findings.push(Finding::new(name, Err(unknown)));
    }
    let standing = findings.iter().map(Finding::standing).fold(Standing::Confirmed, Ord::max);
    Check { family: answer.family().into(), value: answer.value().into(), standing, findings }
}

fn check_headline(answer: &Answer, needed: &[Claim]) -> Judged {
    let (verdict, value) = answer.case.headline();
    require(verdict == answer.verdict(), || {
        format!(
            "the result has the verdict {}, not {}",
            to_json(&verdict),
            to_json(&answer.verdict())
        )
    })?;
    require(value == answer.value(), || {
        format!("the result has the value {value}, not {}", answer.value())
    })?;
    for claim in Claim::ALL {
        let name = claim.name();
        let made = answer.claims().any(|made| made == name);
        require(made || !needed.contains(&claim), || format!("the claim `{name}` is missing"))?;
        require(!made || needed.contains(&claim), || {
            format!("the result does not support the claim `{name}`")
        })?;
    }
    Ok(Confirmed::Verified("the verdict, the value and the claims follow from the result".into()))
}

impl Finding {
    fn new(claim: &str, judged: Judged) -> Self {
        let (judgement, reason) = match judged {
            Ok(Confirmed::Verified(reason)) => (Judgement::Verified, reason),
            Ok(Confirmed::Recomputed(reason)) => (Judgement::Recomputed, reason),
            Err(Unconfirmed::Refuted(reason)) => (Judgement::Refuted, reason),
            Err(Unconfirmed::NotChecked(reason)) => (Judgement::NotChecked, reason),
        };
        Self { claim: claim.to_owned(), judgement, reason }
    }

    fn standing(&self) -> Standing {
        match self.judgement {
            Judgement::Verified | Judgement::Recomputed => Standing::Confirmed,
            Judgement::Refuted => Standing::Refuted,
            Judgement::NotChecked => Standing::NotChecked,
        }
    }
}

impl std::fmt::Display for Standing {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Confirmed => "confirmed",
            Self::NotChecked => "not-checked",
            Self::Refuted => "refuted",
        })
    }
}

impl Check {
    /// The worst of its findings.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// One for each claim, up to the first that is refuted.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The report in words.
    pub fn text(&self) -> String {
        let standing = match self.standing {
            Standing::Confirmed => "is confirmed",
            Standing::NotChecked => "was not checked in full",
            Standing::Refuted => "is refuted",
        };
        let row = |finding: &Finding| {
            let judgement = match finding.judgement {
                Judgement::Verified => "verified",
                Judgement::Recomputed => "recomputed",
                Judgement::Refuted => "refuted",
                Judgement::NotChecked => "not checked",
            };
            vec![finding.claim.clone(), judgement.into(), finding.reason.clone()]
        };
        let rows: Vec<_> = self.findings.iter().map(row).collect();
        let mut report =
            Report::new(format!("The {} answer {} {standing}.", self.family, self.value));
        report.table(&["claim", "judgement", "reason"], &rows);
        report.into_text()
    }

    /// The report as one line of JSON.
    pub fn json(&self) -> String {
        to_json(self)
    }
}
