//! Checks the sums that were composed from a list. The plain method tries every sum in turn.

use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::math::Big;
use munchhausen_core::run::units;
use munchhausen_core::text::counted;

use super::{recount, replay_solution};
use crate::list::{self, Composed, List};
use crate::statement::places;
use crate::{Options, Outcome, Puzzle, Question, Rules};

pub fn judge(
    claim: Claim,
    puzzle: &Puzzle,
    list: &List,
    terms: usize,
    outcome: &Outcome,
    run: &Run,
) -> Judged {
    let Outcome::Made { count, sums, .. } = outcome else {
        return Err(Unconfirmed::another_question());
    };
    match claim {
        Claim::Valid => {
            let is_listed = if puzzle.question == Question::All {
                *count == Big::of(sums.len())
            } else {
                sums.is_empty()
            };
            require(is_listed && *count >= Big::default(), || "the count and the sums disagree")?;
            replay(sums, terms, &puzzle.options)?;
            let words = if sums.is_empty() { Vec::new() } else { list.words(run)? };
            for word in sums.iter().flat_map(|sum| sum.terms.iter().chain([&sum.total])) {
                require(words.binary_search(word).is_ok(), || {
                    format!("{word} is not in the list")
                })?;
            }
            Ok(Confirmed::Verified(
                "each sum is made from the list, and its solution is right".into(),
            ))
        }
        Claim::Unique => {
            for statement in sums.iter().map(Composed::statement) {
                run.check()?;
                let found = recount(&Rules::new(&statement, &puzzle.options)?, 2, run)?;
                require(found == 1, || format!("{} has a second solution", statement.line()))?;
            }
            Ok(Confirmed::Recomputed("a plain search finds one solution to each sum".into()))
        }
        _ => {
            let words = list.words(run)?;
            let most =
                if claim == Claim::Bounds { count.to().unwrap_or(u64::MAX) } else { u64::MAX };
            let with_total = |total: u64| {
                let mut census = Census { options: &puzzle.options, terms, run, found: 0, most };
                Ok(census
                    .extend(&mut Vec::new(), &words, &words[total as usize])
                    .map(|()| census.found))
            };
            let mut found: Result<u64, Unconfirmed> = Ok(0);
            units::in_order(
                run,
                "trying the sums",
                0..words.len() as u64,
                with_total,
                |_, part| {
                    found = found.clone().and_then(|found| Ok(most.min(found + part?)));
                    if found.as_ref().is_ok_and(|&found| found < most) {
                        Continue(())
                    } else {
                        Break(())
                    }
                },
            )?;
            let found = found?;
            let finding = format!(
                "trying the sums in turn finds {} with one solution",
                counted(found, "sum")
            );
            require(Big::of(found) == *count, || finding.clone())?;
            Ok(Confirmed::Recomputed(finding))
        }
    }
}

fn replay(sums: &[Composed], terms: usize, options: &Options) -> Result<(), Unconfirmed> {
    let is_in_order = sums.is_sorted_by(|a, b| (&a.total, &a.terms) < (&b.total, &b.terms));
    require(is_in_order, || "the sums are out of order, or one is there twice")?;
    for sum in sums {
        let statement = sum.statement();
        let is_well_made =
            sum.terms.len() == terms && sum.terms.is_sorted() && !sum.terms.contains(&sum.total);
        require(is_well_made, || {
            format!("{} is not {terms} words in order and another word", statement.line())
        })?;
        let rules = Rules::new(&statement, options)
            .map_err(|error| Unconfirmed::Refuted(error.to_string()))?;
        replay_solution(&rules, &sum.solution)?;
    }
    Ok(())
}

/// Counts the sums with one solution, up to `most`.
struct Census<'a> {
    options: &'a Options,
    terms: usize,
    run: &'a Run,
    found: u64,
    most: u64,
}

impl Census<'_> {
    fn extend<'w>(
        &mut self,
        chosen: &mut Vec<&'w str>,
        words: &'w [String],
        total: &str,
    ) -> Result<(), Unconfirmed> {
        self.run.check()?;
        let mut letters: Vec<&str> =
            chosen.iter().chain([&total]).flat_map(|word| places(word)).collect();
        letters.sort_unstable();
        letters.dedup();
        if letters.len() > self.options.base.into() || self.found == self.most {
            return Ok(());
        }
        if chosen.len() == self.terms {
            let rules = Rules::new(&list::sum(chosen, total), self.options)?;
            self.found += u64::from(recount(&rules, 2, self.run)? == 1);
            return Ok(());
        }
        for (index, word) in words.iter().enumerate().filter(|(_, word)| *word != total) {
            chosen.push(word);
            self.extend(chosen, &words[index..], total)?;
            chosen.pop();
        }
        Ok(())
    }
}
