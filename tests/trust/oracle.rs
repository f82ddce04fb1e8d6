//! Whether a changed answer is still true, without a word from the checker's searches.
//!
//! Its puzzle is solved again. The answer must be the solver's, but for a proof that its words make
//! no use of, and for what the rows of the [`TOLERANCE`] allow.

use std::collections::{BTreeMap, BTreeSet};

use munchhausen::CATALOG;
use munchhausen_core::Answer;
use serde_json::Value;

use super::changes::Change;
use super::samples::{solver_on, without_stats};
use super::schema::Vocabulary;
use super::tolerance::{TOLERANCE, Tolerance, gave_up};

#[derive(Default)]
pub struct Oracle {
    /// The rows of the tolerance that were needed.
    pub rows: BTreeSet<usize>,
}

impl Oracle {
    /// Why the answer may be false.
    pub fn doubt(
        &mut self,
        answer: &Answer,
        change: &Change,
        vocabulary: &Vocabulary,
    ) -> Option<String> {
        let headline = |answer: &Answer| {
            let claims = BTreeSet::from_iter(answer.claims().map(String::from));
            (answer.verdict(), answer.value().to_owned(), claims)
        };
        if headline(answer) != headline(&answer.restated()) {
            return Some("the headline is not the result's".into());
        }
        // What claims nothing cannot be false.
        answer.claims().next()?;
        let own = without_stats(&answer.json());
        let Some(solvers) = &solver_on(&own) else {
            return Some("the solver has no answer".into());
        };

        let mut fields = Vec::new();
        differences("result".into(), &own["result"], &solvers["result"], &mut fields);
        if own["proof"] != solvers["proof"] && text_with(&own, &solvers["proof"]) != answer.text() {
            differences("proof".into(), &own["proof"], &solvers["proof"], &mut fields);
        }
        if gave_up(&own) {
            fields.retain(|(_, value)| says_something(value, vocabulary));
        }
        let mut holding = BTreeMap::new();
        for (field, _) in fields {
            let covers = |&index: &usize| {
                let row = &TOLERANCE[index];
                own["family"] == row.family
                    && applies(row, &field, change)
                    && *holding.entry(index).or_insert_with(|| (row.holds)(&own, solvers))
            };
            match (0..TOLERANCE.len()).find(covers) {
                Some(index) => self.rows.insert(index),
                None => return Some(format!("{field} is not the solver's")),
            };
        }
        None
    }
}

pub fn is_within(inner: &str, outer: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn applies(row: &Tolerance, field: &str, change: &Change) -> bool {
    let is_changed = |own: &&str| is_within(&change.path, own) || is_within(own, &change.path);
    row.fields.iter().any(|outer| is_within(field, outer))
        && (row.by.contains(&change.how) || !row.fields.iter().any(is_changed))
}

fn text_with(own: &Value, proof: &Value) -> String {
    let mut answer = own.clone();
    answer["proof"] = proof.clone();
    CATALOG.answer_from_json(&answer.to_string()).unwrap().text()
}

/// An unfinished answer may leave out whatever it likes.
fn says_something(value: &Value, vocabulary: &Vocabulary) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        _ => vocabulary.kinds.iter().all(|(_, kind)| value != kind),
    }
}

fn differences<'a>(
    path: String,
    own: &'a Value,
    other: &Value,
    found: &mut Vec<(String, &'a Value)>,
) {
    match (own.as_object(), other.as_object()) {
        _ if own == other => {}
        (Some(fields), Some(others)) => {
            for key in fields.keys().chain(others.keys().filter(|key| !fields.contains_key(*key))) {
                differences(format!("{path}.{key}"), &own[key], &other[key], found);
            }
        }
        _ => found.push((path, own)),
    }
}
