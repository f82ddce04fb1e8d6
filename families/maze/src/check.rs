//! Judging an answer: the route is followed, and everything else is read off the plain flood.

use std::collections::BTreeMap;

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::text::counted;
use rustc_hash::{FxHashMap, FxHashSet};

use super::bits::Bits;
use super::flood::{Flood, Ring};
use super::labyrinth::{Ends, Passages, Plan, sum};
use super::{Maze, Outcome};

const TASK: &str = "flooding the maze";

pub(super) fn check(claim: Claim, case: &Case<Maze>, run: &Run) -> Judged {
    let labyrinth = case.puzzle.labyrinth(run)?;
    let labyrinth = labyrinth.map_err(|error| Unconfirmed::Refuted(error.to_string()))?;
    if let (Claim::Valid, Outcome::Shortest { length, route, .. }) = (claim, &case.outcome) {
        let walked = route.follow(labyrinth).map_err(Unconfirmed::Refuted)?.length;
        require(walked == *length, || format!("the route has length {walked}, not {length}"))?;
        let reason = format!("the route leads from start to goal, and has length {length}");
        return Ok(Confirmed::Verified(reason));
    }
    match &labyrinth.plan {
        Plan::Grid(grid) => by_flood(claim, &case.outcome, grid, &labyrinth.ends, run),
        Plan::Network(network) => by_flood(claim, &case.outcome, network, &labyrinth.ends, run),
    }
}

fn by_flood<P: Passages>(
    claim: Claim,
    outcome: &Outcome,
    passages: &P,
    ends: &Ends,
    run: &Run,
) -> Judged {
    let _memory = run.reserve(u64::from(passages.places()) / 8)?;
    let reason = match (claim, outcome) {
        (Claim::Optimal, Outcome::Shortest { length, .. }) => {
            let (nearest, numbered) = nearest_goal(passages, ends, run)?;
            let nearest = nearest.unwrap_or_default();
            require(nearest == *length, || format!("a route of length {nearest} exists"))?;
            let numbered = counted(numbered, P::PLACE);
            format!("labelling {numbered} with their distances finds no goal nearer than {length}")
        }
        (Claim::Count, Outcome::Shortest { count: Some(count), .. }) => {
            let ways = Big::of(count_routes(passages, ends, run)?);
            require(ways == *count, || format!("the number of shortest routes is {ways}"))?;
            "adding up the ways along the distance labels gives the same count".into()
        }
        (_, Outcome::CutOff { region }) => {
            let (nearest, numbered) = nearest_goal(passages, ends, run)?;
            if let Some(nearest) = nearest {
                return Err(Unconfirmed::Refuted(format!("a route of length {nearest} exists")));
            }
            let size = counted(numbered, P::PLACE);
            require(numbered == *region, || format!("the start's region has {size}"))?;
            format!("the start's region of {size} has no way out, and holds no goal")
        }
        _ => return Err(Unconfirmed::another_question()),
    };
    Ok(Confirmed::Recomputed(reason))
}

/// The distance of the nearest goal, if one can be reached, and how many places were numbered.
fn nearest_goal<P: Passages>(
    passages: &P,
    ends: &Ends,
    run: &Run,
) -> Result<(Option<String>, u32), Stop> {
    let mut numbered = 0;
    for Ring { distance, places } in Flood::new(passages, &ends.starts) {
        let before = numbered;
        numbered += places.len() as u32;
        if before == 0 || before >> 14 != numbered >> 14 {
            run.check()?;
            run.progress(TASK, numbered.into(), None);
        }
        if places.iter().any(|&place| ends.is_goal(place)) {
            return Ok((Some(passages.written(&distance)), numbered));
        }
    }
    Ok((None, numbered))
}

type Ways = FxHashMap<u32, UBig>;

/// The flood again, in which each waiting passage carries the number of ways to walk it.
fn count_routes<P: Passages>(passages: &P, ends: &Ends, run: &Run) -> Result<UBig, Stop> {
    let at_starts: Ways = ends.starts.iter().map(|&start| (start, UBig::ONE)).collect();
    let mut waiting = BTreeMap::from([(P::Length::default(), at_starts)]);
    let mut numbered = Bits::empty(passages.places());
    let mut done = 0;
    while let Some((distance, mut arriving)) = waiting.pop_first() {
        run.check()?;
        arriving.retain(|&place, _| !numbered.has(place));
        let ring = within_ring(passages, ends, arriving, |place| numbered.has(place), run)?;
        if ring.keys().any(|&place| ends.is_goal(place)) {
            let at_goals = ring.into_iter().filter(|&(place, _)| ends.is_goal(place));
            return Ok(at_goals.map(|(_, ways)| ways).sum());
        }
        for &place in ring.keys() {
            numbered.insert(place);
        }
        for (&place, ways) in &ring {
            passages.leaving(place, |next, length| {
                if !numbered.has(next) {
                    let later = waiting.entry(sum(&distance, length)).or_default();
                    *later.entry(next).or_default() += ways;
                }
            });
        }
        done += ring.len() as u64;
        run.progress(TASK, done, None);
    }
    Ok(UBig::ZERO)
}

/// Adds the ways that go on by passages of length 0, walking each that repeats no place.
fn within_ring<P: Passages>(
    passages: &P,
    ends: &Ends,
    arriving: Ways,
    is_nearer: impl Fn(u32) -> bool,
    run: &Run,
) -> Result<Ways, Stop> {
    let mut onward = Ways::default();
    let (mut trail, mut on_trail, mut untried) = (Vec::new(), FxHashSet::default(), Vec::new());
    for (&entry, ways) in &arriving {
        untried.push((entry, 0));
        while let Some((place, depth)) = untried.pop() {
            trail.drain(depth..).for_each(|left| _ = on_trail.remove(&left));
            trail.push(place);
            on_trail.insert(place);
            if depth > 0 {
                run.check()?;
                *onward.entry(place).or_default() += ways;
            }
            passages.leaving(place, |next, length| {
                let is_free = *length == P::Length::default() && !ends.is_goal(place);
                if is_free && !is_nearer(next) && !on_trail.contains(&next) {
                    untried.push((next, depth + 1));
                }
            });
        }
    }
    let mut ring = arriving;
    onward.into_iter().for_each(|(place, ways)| *ring.entry(place).or_default() += ways);
    Ok(ring)
}
