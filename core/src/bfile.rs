//! Holding a table against someone's b-file.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::error::InField;
use crate::family::Sink;
use crate::input::{plain_signs, read_text};
use crate::math::Big;
use crate::table::{AnswerOf, Table};
use crate::text::{counted, printable};
use crate::{Answer, Error, Run, Verdict};

const MOST_MEGABYTES: u64 = 256;

pub struct BFile {
    name: String,
    terms: BTreeMap<Big, Big>,
}

#[derive(Serialize)]
pub struct Comparison {
    pub value: Agreement,
    /// How many terms agree, before any difference.
    pub agreed: usize,
    /// The index at which it differs or gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Agrees,
    Differs,
    GaveUp,
}

/// Whether the value is only the best that was found, or a pair of bounds.
pub(crate) fn is_open(answer: &Answer) -> bool {
    answer.claims().any(|claim| claim == "bounds")
}

fn integer(word: &str) -> Option<Big> {
    plain_signs(word).parse().ok().map(Big)
}

impl BFile {
    /// A row may also be that of a CSV file, under its header.
    pub fn read(name: &str, run: &Run) -> Result<Self, Error> {
        let source = read_text(name, MOST_MEGABYTES, run).in_field("against")?;
        let lines = source.text().lines().filter_map(|line| line.split('#').next()).map(str::trim);
        let mut terms = BTreeMap::new();
        for (line, row) in lines.filter(|line| !line.is_empty()).zip(0..) {
            let words = line.split(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
            match &Vec::from_iter(words.filter(|word| !word.is_empty()).map(integer))[..] {
                [Some(index), Some(term)] => {
                    if terms.insert(index.clone(), term.clone()).is_some_and(|old| old != *term) {
                        return Err(
                            source.error_in(line, format!("this is a second term for {index}"))
                        );
                    }
                }
                [None, None] if row == 0 => {}
                [] => {}
                _ => return Err(source.error_in(line, "a line of a b-file is two whole numbers")),
            }
        }
        Ok(Self { name: printable(source.name()), terms })
    }

    /// Solves the rows that the file has too, up to the first difference.
    pub fn compare(
        &self,
        table: &Table,
        answer_of: &mut AnswerOf<'_>,
    ) -> Result<Comparison, Error> {
        let name = &self.name;
        let indexes: Option<Vec<Big>> = table.labels().map(|label| integer(&label)).collect();
        let indexes = indexes
            .ok_or_else(|| Error::new("a b-file has one index, so --against takes one range"))?;
        let shared = indexes
            .iter()
            .enumerate()
            .filter_map(|(row, index)| Some((row, index, self.terms.get(index)?)));
        let shared = Vec::from_iter(shared);
        let (Some(first), Some(last)) = (shared.first(), shared.last()) else {
            return Err(Error::new(format!("{name} has no term in this range")));
        };
        for (agreed, &(row, index, theirs)) in shared.iter().enumerate() {
            let answer = answer_of(row, &mut Sink::new(&mut |_| {}))?;
            let ours = answer.value();
            let (value, text) = match answer.verdict() {
                Verdict::GaveUp => (Agreement::GaveUp, format!("Gave up at {index}.")),
                _ if is_open(&answer) => {
                    (Agreement::GaveUp, format!("The term for {index} is not proved."))
                }
                _ if integer(ours).as_ref() == Some(theirs) => continue,
                _ => {
                    let near = [-1, 1].map(|step| Big(&index.0 + step));
                    let shifted = near
                        .iter()
                        .find(|it| self.terms.get(it).is_some_and(|term| term.to_string() == ours));
                    let hint = shifted
                        .map(|it| format!(" It has that value at {it}: is its offset another?"));
                    let hint = hint.unwrap_or_default();
                    (
                        Agreement::Differs,
                        format!(
                            "The first difference is at {index}: {name} has {theirs}, and baron has {ours}.{hint}"
                        ),
                    )
                }
            };
            let text = format!("{text}\nThey agree on {} before it.", counted(agreed, "term"));
            return Ok(Comparison { value, agreed, at: Some(index.to_string()), text });
        }
        let agreed = shared.len();
        let mut text = format!(
            "{name} agrees on {}, from {} to {}.",
            counted(agreed, "term"),
            first.1,
            last.1
        );
        if agreed < indexes.len() {
            text += &format!(" It lacks {} of the range.", counted(indexes.len() - agreed, "term"));
        }
        Ok(Comparison { value: Agreement::Agrees, agreed, at: None, text })
    }
}
