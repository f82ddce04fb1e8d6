//! A digit for each letter and each dot.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::{Rules, figure};
use super::statement::{Statement, places};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptSolution")]
pub struct Solution {
    pub letters: BTreeMap<String, u8>,
    /// The hidden digits, from left to right and from top to bottom.
    pub dots: Vec<u8>,
}

impl Solution {
    /// From a digit for each of the rules' unknowns.
    pub fn new(rules: &Rules, digits: &[u8]) -> Solution {
        let mut solution = Solution::default();
        for (unknown, &digit) in rules.unknowns.iter().zip(digits) {
            match &unknown.letter {
                Some(letter) => _ = solution.letters.insert(letter.clone(), digit),
                None => solution.dots.push(digit),
            }
        }
        solution
    }

    /// A digit for each of the rules' unknowns, if it has just those.
    pub fn digits(&self, rules: &Rules) -> Option<Vec<u8>> {
        let mut dots = self.dots.iter();
        let digits = rules.unknowns.iter().map(|unknown| match &unknown.letter {
            Some(letter) => self.letters.get(letter).copied(),
            None => dots.next().copied(),
        });
        (self.letters.len() + self.dots.len() == rules.unknowns.len()).then(|| digits.collect())?
    }

    /// The statement in digits; `?` stands where this solution has none.
    pub fn fill(&self, statement: &Statement) -> Statement {
        let mut dots = self.dots.iter();
        statement.rewritten(|word| {
            let figures = places(word).map(|place| match place.as_bytes() {
                &[written @ b'0'..=b'9'] => written.into(),
                b"." => dots.next().copied().map_or('?', figure),
                _ => self.letters.get(place).copied().map_or('?', figure),
            });
            figures.collect()
        })
    }
}
