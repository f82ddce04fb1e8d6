//! Cuts the chain, and confirms that its pieces leave no gap.
//!
//! Take the pieces from shortest to longest. If those so far pay everything up to s, the next
//! must have at most s + 1 links, or s + 1 cannot be paid; and if it has, there is no gap up to
//! the new total. The same step, with each piece as long as it may be, bounds any chain.

use dashu_base::BitTest;
use dashu_int::IBig;
use munchhausen_core::claim::{Unconfirmed, require};
use munchhausen_core::sort::ThinSort;
use munchhausen_core::text::counted;

use super::pieces::pieces;
use super::{Outcome, Puzzle, Question};

pub(super) fn valid(puzzle: &Puzzle, outcome: &Outcome) -> Result<String, Unconfirmed> {
    let Outcome { links, cut_links } = outcome;
    let as_asked = match &puzzle.question {
        Question::FewestCuts { links: asked } => links == asked,
        Question::LongestChain { cuts } => cut_links.len() == *cuts as usize,
    };
    require(as_asked && links.0 > IBig::ZERO, || "this is not the chain that was asked about")?;
    let in_order = cut_links.is_sorted_by(|first, second| first < second)
        && cut_links.iter().all(|link| link.0 > IBig::ZERO && link <= links);
    require(in_order, || "the cuts are not links of the chain in rising order")?;

    let mut pieces = pieces(puzzle.closed, outcome);
    pieces.thin_sort_by(|first, second| first.links.cmp(&second.links));
    let mut unpaid = IBig::ONE;
    for piece in pieces {
        require(piece.links.0 <= unpaid, || format!("no pieces add up to {unpaid}"))?;
        unpaid += piece.links.0;
    }
    Ok("the pieces pay every number of links up to the whole chain".into())
}

/// The most runs that so many cuts can leave.
pub(super) fn most_runs(closed: bool, cuts: usize) -> usize {
    if closed && cuts > 0 { cuts } else { cuts + 1 }
}

/// No longer chain can be paid with so many cuts, or with fewer.
pub(super) fn reach(closed: bool, cuts: usize) -> IBig {
    (0..most_runs(closed, cuts)).fold(IBig::from(cuts), |paid, _| paid * 2 + 1)
}

pub(super) fn optimal(puzzle: &Puzzle, outcome: &Outcome) -> Result<String, Unconfirmed> {
    let (links, cuts) = (&outcome.links.0, outcome.cut_links.len());
    let (cuts, too_long) = match (&puzzle.question, cuts) {
        (Question::FewestCuts { .. }, 0) => return Ok("no link is cut".into()),
        (Question::FewestCuts { .. }, _) => (cuts - 1, links.clone()),
        (Question::LongestChain { .. }, _) => (cuts, links + 1),
    };
    let with_cuts = counted(cuts, "cut");
    let enough = || format!("{} can be paid with {with_cuts}", counted(&too_long, "link"));
    // The reach at least doubles with each cut, which settles a forged list of any length at once.
    require(cuts <= too_long.bit_len(), enough)?;
    let reach = reach(puzzle.closed, cuts);
    require(reach < too_long, enough)?;
    Ok(format!("with {with_cuts}, the pieces reach at most {}", counted(reach, "link")))
}
