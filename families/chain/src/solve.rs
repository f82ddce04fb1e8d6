//! The doubling construction.
//!
//! With k cut links in hand, a run of k + 1 is the longest that leaves no gap in what can be paid,
//! and each further run may be twice the last. An open chain has k + 1 runs and a loop has k, so
//! k cuts serve up to (k + 1)·2^runs - 1 links. A shorter chain just ends its runs early.

use dashu_int::IBig;
use munchhausen_core::math::Big;

use super::{Outcome, Puzzle, Question};

pub(super) fn outcome(puzzle: &Puzzle) -> Outcome {
    let longest = |cuts: usize| -> IBig {
        // An uncut loop is still one piece.
        let runs = if puzzle.closed { cuts.max(1) } else { cuts + 1 };
        (IBig::from(cuts + 1) << runs) - 1
    };
    let (links, cuts) = match &puzzle.question {
        Question::LongestChain { cuts } => (longest(*cuts as usize), *cuts as usize),
        Question::FewestCuts { links } => {
            (links.0.clone(), (0..).take_while(|&cuts| longest(cuts) < links.0).count())
        }
    };
    let mut link = IBig::ZERO;
    let next_cut = |index: usize| {
        let after_full_run: IBig = &link + (IBig::from(cuts + 1) << index) + 1;
        link = after_full_run.min(&links - (cuts - 1 - index));
        Big(link.clone())
    };
    let cut_links = (0..cuts).map(next_cut).collect();
    Outcome { links: Big(links), cut_links }
}
