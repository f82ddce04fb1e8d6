//! Judges an order crease by crease, and a count by counting again.

mod map;
mod strip;
mod symmetric;

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::{Big, Prime};

use strip::Curve;

use super::api::Kind;
use super::paper::{Crease, Paper, levels};
use super::plain;
use super::{Fold, Folding, MOST_CELLS, Outcome, Pair, Puzzle, Question, show};

pub(super) fn judge(claim: Claim, puzzle: &Puzzle, outcome: &Outcome, run: &Run) -> Judged {
    let sheet = puzzle.sheet();
    match (&puzzle.question, outcome) {
        (Question::Order { order }, Outcome::Foldable { mountains, valleys }) => {
            foldable(&sheet, &levels(order), mountains, valleys)
        }
        (Question::Order { order }, Outcome::Crossing { creases }) => {
            crossing(&sheet, &levels(order), *creases)
        }
        (Question::Count { kind } | Question::List { kind }, Outcome::Count { count, shapes }) => {
            if claim == Claim::Valid {
                return plausible(&sheet, *kind, count, shapes.as_ref());
            }
            if puzzle.is_strip() && puzzle.size() > 1 {
                return recount_strip(puzzle.size() as usize, *kind, count, shapes.as_ref(), run);
            }
            if puzzle.size() > MOST_CELLS {
                let reason = format!("the checker's search holds at most {MOST_CELLS} cells");
                return Err(Unconfirmed::NotChecked(reason));
            }
            let most = count.to().unwrap_or(u128::MAX);
            let found = Big::of(map::foldings(&puzzle.sides, most, run)?);
            require(found <= *count, || format!("there are more than {count}"))?;
            require(found == *count && shapes.iter().all(|it| *it == found), || {
                format!("there are {found}, not {count}")
            })?;
            Ok(Confirmed::Recomputed("a search of the piles counts as many".into()))
        }
        _ => Err(Unconfirmed::another_question()),
    }
}

fn cross(one: &Crease, other: &Crease, levels: &[usize]) -> bool {
    let [first, second] = one.cells.map(|cell| levels[cell]);
    let is_inside =
        |cell: usize| first.min(second) < levels[cell] && levels[cell] < first.max(second);
    one.edge == other.edge && is_inside(other.cells[0]) != is_inside(other.cells[1])
}

fn uncrossed(sheet: &Paper, levels: &[usize]) -> Result<(), Unconfirmed> {
    for (index, one) in sheet.creases.iter().enumerate() {
        for other in &sheet.creases[..index] {
            require(!cross(one, other, levels), || {
                format!(
                    "the creases {} and {} cross",
                    show::crease(other.pair()),
                    show::crease(one.pair())
                )
            })?;
        }
    }
    Ok(())
}

fn foldable(sheet: &Paper, levels: &[usize], mountains: &[Pair], valleys: &[Pair]) -> Judged {
    uncrossed(sheet, levels)?;
    for (listed, are_valleys, name) in [(mountains, false, "mountains"), (valleys, true, "valleys")]
    {
        let actual = sheet.creases.iter().filter(|crease| crease.is_valley(levels) == are_valleys);
        require(actual.map(|crease| crease.pair()).eq(listed.iter().copied()), || {
            format!("the order has other {name} than those listed")
        })?;
    }
    Ok(Confirmed::Verified("no two creases cross, and each bends as listed".into()))
}

fn crossing(sheet: &Paper, levels: &[usize], pairs: [Pair; 2]) -> Judged {
    let [one, other] = pairs.map(|pair| {
        let found = sheet.creases.iter().find(|crease| crease.pair() == pair);
        found.ok_or_else(|| Unconfirmed::Refuted(format!("{} is no crease", show::crease(pair))))
    });
    let both = format!("the creases {} and {}", show::crease(pairs[0]), show::crease(pairs[1]));
    require(cross(one?, other?, levels), || format!("{both} do not cross"))?;
    Ok(Confirmed::Verified(format!("{both} lie on one edge of the pile and cross")))
}

/// What can be said of a count at once, however large it is.
fn plausible(sheet: &Paper, kind: Kind, count: &Big, shapes: Option<&Big>) -> Judged {
    require(*count >= Big::of(1), || "there is always a folding, back and forth")?;
    require(
        shapes.is_some() == (kind == Kind::OneSided),
        || "a count of shapes goes with a one-sided count, and with no other",
    )?;
    require(
        shapes.is_none_or(|shapes| shapes <= count && count.0 <= &shapes.0 * 2),
        || "each shape can be printed in one way or two",
    )?;
    // Moving the top cell to the bottom turns a folding into another.
    require(kind != Kind::Labelled || &count.0 % sheet.cells.max(1) as i32 == 0, || {
        format!(
            "each of the {} cells is on top equally often, so that must divide the count",
            sheet.cells
        )
    })?;
    Ok(Confirmed::Verified("the result has the form of such a count".into()))
}

fn recount_strip(
    stamps: usize,
    kind: Kind,
    count: &Big,
    shapes: Option<&Big>,
    run: &Run,
) -> Judged {
    // A sweep has four moves at each crossing, and the prime is too small for a larger number.
    require(count.0 < IBig::ONE << (4 * stamps), || "there cannot be so many")?;
    let (prime, caveat) = Prime::small();
    let on_top = |stamps| strip::loops(stamps, Curve::SemiMeander, prime, run);
    let symmetric = || match stamps % 2 {
        // The pile is the mirror image of a half whose last crease is on the outside.
        0 => on_top(stamps / 2 + 1).map(|halves| prime.times(2, halves)),
        _ => symmetric::foldings(stamps / 2, prime, run),
    };
    let labelled = || on_top(stamps).map(|count| prime.times(count, stamps as u64));
    let mean = |one, other, turns| prime.times(prime.plus(one, other), prime.inverse(turns));
    let (found, found_shapes) = match kind {
        Kind::Meanders => (strip::loops(2 * stamps, Curve::Meander, prime, run)?, None),
        Kind::SemiMeanders => (on_top(stamps)?, None),
        Kind::Labelled => (labelled()?, None),
        Kind::Symmetric => (symmetric()?, None),
        // By Burnside's lemma. Only turning over and renumbering together leave a pile as it was.
        Kind::Blank => (mean(labelled()?, symmetric()?, 4), None),
        Kind::OneSided => {
            let (all, fixed) = (labelled()?, symmetric()?);
            let printed_alike = if stamps.is_multiple_of(2) { fixed } else { 0 };
            (mean(all, printed_alike, 2), Some(mean(all, fixed, 4)))
        }
    };
    let agrees = found == prime.of(count) && found_shapes == shapes.map(|it| prime.of(it));
    require(agrees, || "a sweep along the strip finds another count")?;
    Ok(Confirmed::Recomputed(format!("a sweep along the strip agrees {caveat}")))
}

pub(super) fn listing(case: &Case<Fold>) -> Option<Listing<'_>> {
    let Question::List { kind } = case.puzzle.question else { return None };
    let count =
        if let Outcome::Count { count, .. } = &case.outcome { Some(count.clone()) } else { None };
    let sheet = case.puzzle.sheet();
    Some(Listing::of(count, move |Folding { order }| {
        let last = sheet.cells as u32;
        let is_whole = order.len() == sheet.cells && (1..=last).all(|cell| order.contains(&cell));
        require(is_whole, || "the order does not hold each cell once")?;
        uncrossed(&sheet, &levels(&order))?;
        let is_of_kind = match kind {
            Kind::SemiMeanders | Kind::Meanders => order.first().is_none_or(|&top| top == 1),
            Kind::Symmetric => order.iter().zip(order.iter().rev()).all(|(a, b)| a + b == last + 1),
            _ => plain::is_first_of_its_like(&order, kind),
        };
        require(is_of_kind, || "the folding is not one of those that are counted")?;
        Ok(Replayed::new(show::joined(&order, ",")))
    }))
}
