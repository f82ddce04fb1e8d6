//! Replays each path or shot by the law of the game, and counts the paths again by a plain method.

mod beams;
mod recount;
mod shot;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::flight::Lap;
use super::table::Table;
use super::{
    Ball, Billiards, Ending, LISTED_BOUNCES, MOST_LISTED_DIMENSIONS, Outcome, Outline, Path, Paths,
    Question, Shot, show,
};

pub(super) fn check(claim: Claim, case: &Case<Billiards>, run: &Run) -> Judged {
    let table = case.puzzle.table();
    let (launches, equal) = (&case.proof.launches, case.puzzle.wants_equal());
    match (&case.outcome, &case.puzzle.question) {
        (Outcome::Shot(shot), Question::Shot { ball, bounces }) => {
            require(launches.is_empty(), || "a shot has no paths to launch")?;
            follow(claim, &table, ball, *bounces, shot, run)
        }
        (Outcome::Shot(_), _) | (_, Question::Shot { .. }) => Err(Unconfirmed::another_question()),
        (Outcome::Paths(found), _) if claim == Claim::Valid => {
            replay(&table, found, launches, equal, run)
        }
        (Outcome::Paths(found), _) => count(&table, found, equal, run),
    }
}

fn replay(table: &Table, found: &Paths, launches: &[Ball], equal: bool, run: &Run) -> Judged {
    let listed = found.paths.len();
    require(launches.len() == listed, || "the paths and their launches differ in number")?;
    let mut before = None;
    for (number, (path, launch)) in (1..).zip(found.paths.iter().zip(launches)) {
        run.check()?;
        let fault = |fault: &str| format!("path {number} {fault}");
        require(launch.is_exact() || !table.is_exact, || fault("is inexact on an exact table"))?;
        let lap = Lap::of(table, launch).ok_or_else(|| {
            Unconfirmed::Refuted(fault("does not close after striking each face once"))
        })?;
        require(lap.path(table) == *path, || fault("is not the one that its launch gives"))?;
        require(lap.is_equal || !equal, || fault("has unequal segments"))?;
        require(lap.order.get(1) <= lap.order.last(), || fault("is listed in reverse"))?;
        // An order has only one length, so rising ranks also keep an order from coming twice.
        let rank = Some(lap.rank(table));
        require(before < rank, || fault("is repeated or out of turn"))?;
        before = rank;
    }
    if let Some(count) = &found.count {
        let is_sample = table.dimension > MOST_LISTED_DIMENSIONS;
        let fits = if is_sample { listed == 1 } else { *count == Big::of(listed) };
        require(fits, || format!("it counts {count} and lists {listed}"))?;
    }
    Ok(Confirmed::Verified(match listed {
        0 => "no path is listed".into(),
        _ => format!("{} replayed, striking each face once", counted(listed, "path")),
    }))
}

/// The listed paths are real and distinct, so if they are as many as there are, they are all.
fn count(table: &Table, found: &Paths, equal: bool, run: &Run) -> Judged {
    let (count, method, confirmed): (_, _, fn(_) -> _) = if table.corners.is_empty() {
        // A new axis strikes its low face in any gap of the cycle, and its high face half a lap on.
        let gaps = (4..table.faces.len()).step_by(2).map(UBig::from);
        (
            Big::of(gaps.product::<UBig>()),
            "the theorem that a box's axes move apart from each other",
            Confirmed::ByTheorem,
        )
    } else {
        (
            Big::of(recount::paths(table, equal, run)?),
            "trying every order of the faces",
            Confirmed::Recomputed,
        )
    };
    let reason = format!("{method} gives {}", counted(&count, "path"));
    require(found.count == Some(count), || reason.clone())?;
    Ok(confirmed(reason))
}

/// `valid` covers the listed bounces, and the other claim the whole flight.
fn follow(claim: Claim, table: &Table, ball: &Ball, most: u32, shot: &Shot, run: &Run) -> Judged {
    require(shot.count <= most, || "it has more bounces than were asked for")?;
    if claim != Claim::Valid || shot.count as usize <= LISTED_BOUNCES {
        shot::confirm(table, ball, most, shot, run)?;
    }
    if claim != Claim::Valid {
        let bounces = counted(shot.count, "bounce");
        return Ok(Confirmed::Verified(format!(
            "each flight of {bounces} is straight, clear and mirrored"
        )));
    }
    let listed = shot.count.min(LISTED_BOUNCES as u32);
    let again = Shot::follow(table, ball, listed, run);
    if again.ending == Ending::GaveUp {
        run.check()?;
    }
    require(
        again.bounces == shot.bounces && again.count == listed,
        || "the ball bounces elsewhere",
    )?;
    Ok(Confirmed::Verified(format!("the ball was followed for {}", counted(listed, "bounce"))))
}

pub(super) fn listing(case: &Case<Billiards>) -> Option<Listing<'_>> {
    let (Question::All { .. }, Outcome::Paths(found)) = (&case.puzzle.question, &case.outcome)
    else {
        return None;
    };
    let table = case.puzzle.table();
    Some(Listing::of(found.count.clone(), move |path: Path| {
        let order =
            Vec::from_iter(path.bounces.iter().map(|at| at.face.saturating_sub(1) as usize));
        let is_true = match &case.puzzle.table {
            Outline::Box { edges } if edges.len() > MOST_LISTED_DIMENSIONS => {
                order.iter().all(|&face| face < table.faces.len())
                    && order.get(1) <= order.last()
                    && Lap::of(&table, &Ball::round_box(edges, &order))
                        .is_some_and(|lap| lap.path(&table) == path)
            }
            _ => found.paths.contains(&path),
        };
        require(is_true, || "this is not one of the paths")?;
        Ok(Replayed::new(show::line(&order, &path.length)))
    }))
}
