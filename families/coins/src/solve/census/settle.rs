//! Deciding whether exactly one labelling gives some patterns an outcome, in three weighings.
//!
//! The exhaustive search prunes by inequalities, so it is quick where they are tight, as in a proof.
//! Where they are slack it can drown, in two ways. Labellings may abound, but not in its first
//! branches: swaps from a fresh start find those. Or the balanced weighings may fail for reasons of
//! arithmetic: without the others, most coins become twins, and a search shows that quickly.
//! The three take turns, with growing budgets.

use munchhausen_core::run::{Run, Stop};

use super::super::collision::Wanderer;
use super::super::exhaust::System;

/// In the search's steps, of about a nanosecond.
const FIRST_TURN: i64 = 100_000;

/// Each coin's weight, if just one labelling gives the first `rows` row sums these signs.
pub fn only_labelling(
    patterns: &[[i32; 3]],
    outcome: [i32; 3],
    rows: usize,
    run: &Run,
) -> Result<Option<Vec<i64>>, Stop> {
    let rows = Vec::from_iter(0..rows);
    let whole = system(patterns, outcome, &rows);
    let (mut steps, mut starts) = (FIRST_TURN, 1..);
    loop {
        let mut labellings = Vec::new();
        let is_finished = whole.search(&mut { steps }, run, |weights| {
            labellings.push(weights.to_vec());
            labellings.len() == 2
        })?;
        if is_finished {
            return Ok(labellings.pop().filter(|_| labellings.is_empty()));
        }
        let mut fresh = starts.by_ref().take((steps / FIRST_TURN) as usize);
        if fresh.any(|seed| Wanderer::new(patterns, seed).finds_two(outcome)) {
            return Ok(None);
        }
        for subset in 1..(1 << rows.len()) - 1 {
            let part = Vec::from_iter(rows.iter().copied().filter(|row| subset >> row & 1 == 1));
            if part.iter().all(|&row| outcome[row] == 0)
                && is_ruled_out(&system(patterns, outcome, &part), steps, run)?
            {
                return Ok(None);
            }
        }
        steps *= 4;
    }
}

fn is_ruled_out(system: &System, mut steps: i64, run: &Run) -> Result<bool, Stop> {
    let mut is_met = false;
    let is_finished = system.search(&mut steps, run, |_| {
        is_met = true;
        true
    })?;
    Ok(is_finished && !is_met)
}

/// Some of the weighings, each with its lighter pan on the left.
fn system(patterns: &[[i32; 3]], outcome: [i32; 3], rows: &[usize]) -> System {
    let side =
        |signs: &[i32; 3], row: usize| if outcome[row] > 0 { -signs[row] } else { signs[row] };
    System {
        sides: patterns
            .iter()
            .flat_map(|signs| rows.iter().map(move |&row| side(signs, row) as i8))
            .collect(),
        groups: vec![0; patterns.len()],
        weights: (1..=patterns.len() as i64).collect(),
        fixed: vec![0; rows.len()],
        balanced: rows.iter().map(|&row| outcome[row] == 0).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_balance_of_one_coin_against_one_is_ruled_out_without_the_other_weighings() {
        let mut patterns = vec![[-1, -1, -1], [-1, -1, 1]];
        patterns.extend((0..9).map(|index| [index % 3 - 1, index / 3 - 1, 0]));
        let outcome = [-1, -1, 0];
        let run = Run::new();
        assert_eq!(is_ruled_out(&system(&patterns, outcome, &[2]), FIRST_TURN, &run), Ok(true));
        assert_eq!(is_ruled_out(&system(&patterns, outcome, &[0]), FIRST_TURN, &run), Ok(false));
        assert_eq!(
            is_ruled_out(&system(&patterns, outcome, &[0, 1, 2]), FIRST_TURN, &run),
            Ok(false)
        );
        assert_eq!(only_labelling(&patterns, outcome, 3, &run), Ok(None));
    }
}
