//! Whether one order can be folded.
//!
//! Going down an edge of the pile, creases that do not cross close in the reverse of the order in
//! which they open, like brackets. One pass with a stack for each edge finds the first that does not.

use std::collections::BTreeMap;

use crate::Outcome;
use crate::paper::{Crease, Paper, levels};

pub(super) fn outcome(sheet: &Paper, order: &[u32]) -> Outcome {
    let mut open: BTreeMap<usize, Vec<Crease>> = BTreeMap::new();
    for number in order {
        for &crease in sheet.creases.iter().filter(|crease| crease.pair().contains(number)) {
            let stack = open.entry(crease.edge).or_default();
            if !stack.contains(&crease) {
                stack.push(crease);
            } else if let Some(inner) = stack.pop().filter(|&inner| inner != crease) {
                return Outcome::Crossing { creases: [crease.pair(), inner.pair()] };
            }
        }
    }
    let levels = levels(order);
    let bent = |as_valley| {
        let creases = sheet.creases.iter().filter(|crease| crease.is_valley(&levels) == as_valley);
        creases.map(|crease| crease.pair()).collect()
    };
    Outcome::Foldable { mountains: bent(false), valleys: bent(true) }
}
