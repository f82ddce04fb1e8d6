//! Chooses a method for each question, and builds the counts of strips from two that are computed.

mod cube;
mod estimate;
mod map;
mod order;
mod strip;
mod symmetric;

use std::ops::ControlFlow::{Break, Continue};

use dashu_int::IBig;
use munchhausen_core::family::Sink;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::run::long::{Search, Tallies, Tally};
use munchhausen_core::{Error, Run};
use serde::{Deserialize, Serialize};

use super::api::Kind;
use super::plain::{self, Seen};
use super::{Folding, MOST_CELLS, Outcome, Puzzle, Question, show};
use strip::Curve;

/// The part of a count that takes the time, or some units' share of it.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Sum {
    count: Big,
}

impl Tally for Sum {
    fn absorb(&mut self, other: Self) {
        self.count.0 += other.count.0;
    }
}

pub(super) fn outcome(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Outcome, Error> {
    let listed = match &puzzle.question {
        Question::Order { order } => return Ok(order::outcome(&puzzle.sheet(), order)),
        Question::Count { .. } => Ok(None),
        Question::List { .. } => list(puzzle, run, sink).map(Some),
    };
    let counted =
        listed.and_then(|listed| Ok((listed, complete(puzzle, search(puzzle, run)?, run)?)));
    match counted {
        Ok((Some(listed), Outcome::Count { count, .. })) if Big::of(listed) != count => {
            Err(Error::fault(format!("{listed} foldings were listed, but {count} counted")))
        }
        Ok((_, outcome)) => Ok(outcome),
        Err(_) => Ok(Outcome::Nothing),
    }
}

pub(super) fn merged(puzzle: &Puzzle, tallies: &Tallies, run: &Run) -> Result<Outcome, Error> {
    Ok(complete(puzzle, tallies.total()?, run).unwrap_or(Outcome::Nothing))
}

/// The count itself or, for those of a strip that follow from it, its semi-meanders.
fn search(puzzle: &Puzzle, run: &Run) -> Result<Sum, Stop> {
    if puzzle.size() <= 1 {
        return Ok(Sum { count: Big::of(1) });
    }
    if let Some(dimensions) = puzzle.cube_dimensions() {
        // Shards of a cube that the search of maps can hold are stored as that search's.
        match puzzle.size() <= MOST_CELLS {
            true if run.is_shard() => {}
            true => return cube::count(dimensions, &run.with_ledger(None)),
            false => return cube::count(dimensions, run),
        }
    }
    if !puzzle.is_strip() {
        return map::count(&puzzle.sides, run);
    }
    let (stamps, kind) = (puzzle.size() as usize, puzzle.kind());
    let announce = |shards| estimate::of_strip(stamps, kind, shards, run).announce(run);
    match kind {
        Kind::Meanders => strip::count(Curve::Meander, 2 * stamps, run, announce),
        // Even the longest takes only seconds, so it is a single unit.
        Kind::Symmetric => {
            let whole = |_, sum: &mut Sum| {
                announce(1);
                symmetric(stamps, run).map(|count| sum.count = Big(count))
            };
            let search = Search::open(run, "fold-symmetric-1", Some(1), Sum::default())?;
            let (sum, ending) = search.gather("counting", whole, |_, _| ());
            ending.map(|()| sum)
        }
        _ => strip::count(Curve::SemiMeander, stamps, run, announce),
    }
}

fn complete(
    puzzle: &Puzzle,
    Sum { count: Big(searched) }: Sum,
    run: &Run,
) -> Result<Outcome, Stop> {
    let (stamps, kind) = (puzzle.size() as usize, puzzle.kind());
    // Moving the top stamp to the bottom turns a folding into another.
    let labelled = &searched * stamps;
    let (count, shapes) = match kind {
        _ if stamps == 1 => (searched, (kind == Kind::OneSided).then_some(labelled)),
        Kind::Labelled if puzzle.is_strip() => (labelled, None),
        Kind::Labelled | Kind::Symmetric | Kind::SemiMeanders | Kind::Meanders => (searched, None),
        // Burnside's lemma: turning over and renumbering fix a folding only when done together,
        // and together they keep the printed face only if the number of stamps is even.
        Kind::Blank => ((labelled + symmetric(stamps, run)?) / 4, None),
        Kind::OneSided => {
            let symmetric = symmetric(stamps, run)?;
            let fixed = &symmetric * u8::from(stamps.is_multiple_of(2));
            ((&labelled + fixed) / 2, Some((labelled + symmetric) / 4))
        }
    };
    Ok(Outcome::Count { count: Big(count), shapes: shapes.map(Big) })
}

fn symmetric(stamps: usize, run: &Run) -> Result<IBig, Stop> {
    let run = &run.with_ledger(None);
    Ok(match stamps % 2 {
        // The middle crease is on the outside of one half, which fixes the other.
        0 => strip::count(Curve::SemiMeander, stamps / 2 + 1, run, |_| ())?.count.0 * 2,
        _ => symmetric::count(stamps / 2, run)?.into(),
    })
}

/// Streams the foldings, and returns how many there were.
fn list(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<u128, Stop> {
    sink.begin();
    let mut listed = 0;
    let ending = plain::foldings(&puzzle.sheet(), puzzle.kind(), |seen| match seen {
        Seen::Folding(order) => {
            sink.emit(&show::joined(order, ","), || Folding { order: order.into() });
            listed += 1;
            Continue(())
        }
        Seen::Effort => run.check().map_or_else(Break, Continue),
    });
    ending.break_value().map_or(Ok(listed), Err)
}
