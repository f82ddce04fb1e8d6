//! Checking an answer: first that its headline follows from its result, then each claim.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use crate::json::to_json;
use crate::math::Big;
use crate::pace::Pace;
use crate::report::Report;
use crate::text::counted;
use crate::{Answer, Run, Verdict};

/// In the table that finds a solution listed twice.
const BYTES_PER_SOLUTION: u64 = 96;

/// What the checker says of one claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// It follows from the witness or the certificate.
    Verified,
    /// The checker's own plain method agrees.
    Recomputed,
    /// It follows from the theorem that the reason names.
    ByTheorem,
    /// It is false, or the answer contradicts itself.
    Refuted,
    /// A limit came first, an input is missing, or the claim is unknown.
    NotChecked,
}

/// What the checker says of a whole answer, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Every claim was verified, recomputed, or follows from a theorem.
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
    /// The claim's name, `headline` for the verdict, value and list of claims, or `listing` for the
    /// solutions that `--all` printed.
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
    #[serde(skip)]
    gave_up: bool,
}

/// Judges an answer by methods that share only the puzzle's rules with the solver.
pub fn check(answer: &Answer, run: &Run) -> Check {
    let (run, pace) = Pace::of(&run.started());
    let needed = answer.case.claims();
    let mut findings = vec![Finding::new("headline", check_headline(answer, &needed))];
    // A claim is judged only if none before it is refuted, and may lean on `valid`.
    let mut unfounded = None;
    // The list comes before the slow claims, which may use up the time.
    let mut steps = Vec::from_iter(needed.iter().copied().map(Some));
    if !answer.listed.is_empty() {
        steps.insert(usize::from(needed.first() == Some(&Claim::Valid)), None);
    }
    for claim in steps {
        if findings.iter().any(|finding| finding.judgement == Judgement::Refuted) {
            break;
        }
        let judge = || {
            run.on_threads(|| {
                claim.map_or_else(|| check_listing(answer, &run), |it| answer.case.check(it, &run))
            })
        };
        let judged = unfounded.clone().map_or_else(|| pace.explained(judge()), Err);
        if claim == Some(Claim::Valid) {
            unfounded = judged.clone().err();
        }
        findings.push(Finding::new(claim.map_or("listing", Claim::name), judged));
    }
    for name in answer.claims().filter(|name| Claim::ALL.iter().all(|c| c.name() != *name)) {
        let unknown = Unconfirmed::NotChecked("this release knows no such claim".into());
        findings.push(Finding::new(name, Err(unknown)));
    }
    let standing = findings.iter().map(Finding::standing).fold(Standing::Confirmed, Ord::max);
    let gave_up = answer.verdict() == Verdict::GaveUp && standing != Standing::Refuted;
    Check {
        family: answer.family().into(),
        value: answer.value().into(),
        standing,
        findings,
        gave_up,
    }
}

/// True solutions that all differ, and are as many as the count, are all that there are.
fn check_listing(answer: &Answer, run: &Run) -> Judged {
    #[derive(Deserialize)]
    struct Line<'a> {
        value: String,
        #[serde(borrow)]
        solution: &'a RawValue,
    }
    let unasked =
        || Unconfirmed::Refuted("solutions are listed, and the puzzle asks for none".into());
    let mut listing = answer.case.listing(run).ok_or_else(unasked)?;
    let listed = counted(answer.listed.len(), "solution");
    if let Some(count) = listing.count.filter(|count| *count != Big::of(answer.listed.len())) {
        return Err(Unconfirmed::Refuted(format!("it counts {count}, and lists {listed}")));
    }
    let _memory = run.reserve(answer.listed.len() as u64 * BYTES_PER_SOLUTION)?;
    let mut numbers = HashMap::with_capacity(answer.listed.len());
    for (number, line) in (1..).zip(answer.listed.iter()) {
        run.check()?;
        let refuted =
            |reason: &str| Unconfirmed::Refuted(format!("in solution {number}, {reason}"));
        let line: Line<'_> =
            serde_json::from_str(line.get()).map_err(|_| refuted("the value is missing"))?;
        let replayed = (listing.replay)(line.solution.get()).map_err(|fault| match fault {
            Unconfirmed::Refuted(reason) => refuted(&reason),
            unchecked => unchecked,
        })?;
        if replayed.value != line.value {
            return Err(refuted(&format!("the value should be {}", replayed.value)));
        }
        if let Some(earlier) = numbers.insert(replayed.identity, number) {
            return Err(Unconfirmed::Refuted(format!(
                "solutions {earlier} and {number} are the same"
            )));
        }
    }
    Ok(Confirmed::Verified(format!("{listed} replayed, and no two are the same")))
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
            Ok(Confirmed::ByTheorem(reason)) => (Judgement::ByTheorem, reason),
            Err(Unconfirmed::Refuted(reason)) => (Judgement::Refuted, reason),
            Err(Unconfirmed::NotChecked(reason)) => (Judgement::NotChecked, reason),
        };
        Self { claim: claim.to_owned(), judgement, reason }
    }

    fn standing(&self) -> Standing {
        match self.judgement {
            Judgement::Verified | Judgement::Recomputed | Judgement::ByTheorem => {
                Standing::Confirmed
            }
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
                Judgement::ByTheorem => "by theorem",
                Judgement::Refuted => "refuted",
                Judgement::NotChecked => "not checked",
            };
            vec![finding.claim.clone(), judgement.into(), finding.reason.clone()]
        };
        let rows: Vec<_> = self.findings.iter().map(row).collect();
        let mut report = Report::new(if self.gave_up {
            format!("The {} run gave up, so there is no answer. It claims only this:", self.family)
        } else {
            format!("The {} answer {} {standing}.", self.family, self.value)
        });
        report.table(&["claim", "judgement", "reason"], &rows);
        report.into_text()
    }

    /// Whether the run gave up, and no claim is refuted. The standing is then of what it knew so far.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// The report as one line of JSON.
    pub fn json(&self) -> String {
        to_json(self)
    }
}
