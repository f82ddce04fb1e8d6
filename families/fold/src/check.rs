//! Judges an order crease by crease, and a count by building every folding.

use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;

use super::api::Kind;
use super::paper::{Crease, Paper, levels};
use super::plain::{self, Seen};
use super::{Fold, Folding, Outcome, Pair, Puzzle, Question, show};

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
            recount(&sheet, *kind, count, run)?;
            shapes.iter().try_for_each(|shapes| recount(&sheet, Kind::Blank, shapes, run))?;
            Ok(Confirmed::Recomputed("every folding was built and counted".into()))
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

fn recount(sheet: &Paper, kind: Kind, claimed: &Big, run: &Run) -> Result<(), Unconfirmed> {
    let most = claimed.to::<u64>();
    let mut found = 0_u64;
    let ending = plain::foldings(sheet, kind, |seen| match seen {
        Seen::Folding(_) if Some(found) == most => {
            Break(Unconfirmed::Refuted(format!("there are more than {claimed}")))
        }
        Seen::Folding(_) => {
            found += 1;
            Continue(())
        }
        Seen::Effort => {
            run.progress("building every folding", found, most);
            run.check().map_or_else(|stop| Break(stop.into()), Continue)
        }
    });
    match ending {
        Break(unconfirmed) => Err(unconfirmed),
        Continue(()) => {
            require(Some(found) == most, || format!("there are {found}, not {claimed}"))
        }
    }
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
