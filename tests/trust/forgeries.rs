//! Each field of real answers is changed in turn, and the headline is put right to match. The
//! checker must refute the result, unless the [`Oracle`] finds that it is still true.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use munchhausen::{CATALOG, Judgement, Run, Standing};
use munchhausen_core::Answer;
use munchhausen_core::check::check;

use super::changes::{Change, Forger};
use super::oracle::{Oracle, is_within};
use super::samples::{self, BOOK, SMALL, STOPPED, Sample, side_by_side};
use super::tolerance::{TOLERANCE, UNCHECKED};

/// Some of the book is too hard to check for every change, so there a check may be cut short. It
/// counts looks at the limits, not seconds, and so proves as much on any machine.
const BOOK_LOOKS: i64 = 100;

static FORGERS: LazyLock<BTreeMap<&str, Forger>> = LazyLock::new(|| {
    let forger = |family| {
        let own = SMALL.iter().chain(&*STOPPED).filter(|sample| sample.family() == family);
        (family, Forger::new(family, own.map(Sample::answer)))
    };
    munchhausen::families().map(forger).collect()
});

/// What came of changing answers. A field is named as in `tiles result.count`.
#[derive(Default)]
struct Findings {
    /// False answers that were not refuted: one for each field and kind of change.
    holes: BTreeMap<String, String>,
    /// The fields in which some change was confirmed, and those in which some change was refuted.
    passed: BTreeSet<String>,
    guarded: BTreeSet<String>,
    /// The rows of the tolerance that were needed.
    rows: BTreeSet<usize>,
}

#[derive(Clone, Copy)]
struct Trial {
    looks: Option<i64>,
    /// Which of the checker's findings count.
    heeds: fn(&str) -> bool,
}

enum Fate {
    /// It cannot be read, or is read as it was before.
    Void,
    /// Refuted, or not confirmed since an input is missing.
    Caught,
    OutOfTime,
    Confirmed(Answer),
}

impl Trial {
    fn fate(self, sample: &Sample, change: &Change) -> Fate {
        let changed = change.made_to(sample.answer());
        let Ok(mut answer) = CATALOG.answer_from_json(&changed.to_string()) else {
            return Fate::Void;
        };
        if samples::without_stats(&answer.json()) == *sample.answer() {
            return Fate::Void;
        }
        if ["puzzle", "result", "proof"].iter().any(|part| is_within(&change.path, part)) {
            answer = answer.restated();
        }
        let run = samples::run();
        let report = check(&answer, &self.looks.into_iter().fold(run, Run::with_looks));
        let heeded = || report.findings().iter().filter(|finding| (self.heeds)(&finding.claim));
        if heeded().any(|finding| finding.judgement == Judgement::Refuted) {
            return Fate::Caught;
        }
        match heeded().find(|finding| finding.judgement == Judgement::NotChecked) {
            Some(finding) if finding.reason.contains("time limit") => Fate::OutOfTime,
            Some(_) => Fate::Caught,
            None => Fate::Confirmed(answer),
        }
    }

    fn of_one(self, sample: &Sample) -> Findings {
        let forger = &FORGERS[sample.family()];
        let (mut findings, mut oracle) = (Findings::default(), Oracle::default());
        for change in forger.changes(sample.answer()) {
            let field = format!("{} {}", sample.family(), change.path);
            let doubt = match self.fate(sample, &change) {
                Fate::Caught => {
                    findings.guarded.insert(field);
                    continue;
                }
                Fate::OutOfTime if self.looks.is_none() => Some("the check ran out of time".into()),
                Fate::Void | Fate::OutOfTime => None,
                Fate::Confirmed(answer) => {
                    findings.passed.insert(field.clone());
                    oracle.doubt(&answer, &change, &forger.vocabulary)
                }
            };
            if let Some(doubt) = doubt {
                let (origin, value) =
                    (&sample.origin, change.value.unwrap_or_default().to_string());
                let example = format!("{doubt}: `{origin}` with {} = {value:.200}", change.pointer);
                findings.holes.entry(format!("{field} {:?}", change.how)).or_insert(example);
            }
        }
        Findings { rows: oracle.rows, ..findings }
    }

    fn of_all<'a>(self, samples: impl Iterator<Item = &'a Sample>) -> Findings {
        let mut all = Findings::default();
        for findings in side_by_side(&Vec::from_iter(samples), |sample| self.of_one(sample)) {
            all.holes.extend(findings.holes);
            all.passed.extend(findings.passed);
            all.guarded.extend(findings.guarded);
            all.rows.extend(findings.rows);
        }
        all
    }
}

#[test]
fn every_change_that_makes_a_small_answer_false_is_refuted() {
    let samples = || SMALL.iter().chain(&*STOPPED);
    for sample in samples() {
        let answer = CATALOG.answer_from_json(&sample.answer().to_string()).unwrap();
        let report = check(&answer, &samples::run());
        assert_eq!(report.standing(), Standing::Confirmed, "{}: {}", sample.origin, report.text());
    }
    let Findings { holes, passed, guarded, rows } =
        Trial { looks: None, heeds: |_| true }.of_all(samples());

    // Tolerance must not hide a field that the checker never looks at, nor outlive its need.
    let is_unguarded = |field: &&str| !guarded.iter().any(|inner| is_within(inner, field));
    let listed =
        |field| UNCHECKED.iter().copied().find(|outer| is_within(field, outer)).unwrap_or(field);
    let unguarded =
        BTreeSet::from_iter(passed.iter().map(String::as_str).filter(is_unguarded).map(listed));
    let idle = TOLERANCE.iter().enumerate().filter(|(index, _)| !rows.contains(index));
    let idle = Vec::from_iter(idle.map(|(_, row)| (row.family, row.fields)));

    assert!(holes.is_empty(), "{holes:#?}");
    assert_eq!(unguarded, UNCHECKED.iter().copied().collect());
    assert!(idle.is_empty(), "no change needs {idle:?}");
}

#[test]
fn no_change_that_makes_an_answer_of_the_book_false_is_confirmed() {
    let holes = Trial { looks: Some(BOOK_LOOKS), heeds: |_| true }.of_all(BOOK.iter()).holes;
    assert!(holes.is_empty(), "{holes:#?}");
}

#[test]
fn a_checker_that_stopped_at_the_witness_would_fail() {
    let gullible = Trial { looks: None, heeds: |claim| ["headline", "valid"].contains(&claim) };
    for family in ["coins", "tiles", "change", "maze", "socks"] {
        let mut own = SMALL.iter().filter(|sample| sample.family() == family);
        assert!(own.any(|sample| !gullible.of_one(sample).holes.is_empty()), "{family}");
    }
}
