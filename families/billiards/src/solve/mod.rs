//! Finding the paths: a sieve in floating point leaves a few orders, and each is closed exactly.

mod boxes;
mod close;
mod motion;
mod nearest;
mod sieve;
mod thin_beams;
mod walls;

use std::collections::BTreeMap;

use munchhausen_core::Run;
use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;

use super::flight::Lap;
use super::table::Table;
use super::{Billiards, Outcome, Outline, Path, Paths, Proof, Puzzle, Question, Shot, show};

pub(super) fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Found<Billiards> {
    let table = puzzle.table();
    if let Question::Shot { ball, bounces } = &puzzle.question {
        let outcome = Outcome::Shot(Shot::follow(&table, ball, *bounces, run));
        return Found { outcome, proof: Proof::default(), stats: Stats::default() };
    }
    let mut listing = matches!(puzzle.question, Question::All { .. }).then_some(sink);
    listing.iter_mut().for_each(|sink| sink.begin());
    let (count, laps, stats) = match &puzzle.table {
        Outline::Box { edges } if table.corners.is_empty() => {
            let (count, laps) = boxes::paths(&table, edges, run, listing.take());
            (count, laps, Stats::default())
        }
        _ => search(&table, puzzle.wants_equal(), run),
    };
    let paths: Vec<Path> = laps.iter().map(|lap| lap.path(&table)).collect();
    if let Some(sink) = listing {
        for (lap, path) in laps.iter().zip(&paths) {
            sink.emit(&show::line(&lap.order, &path.length), || path);
        }
    }
    let launches = laps.into_iter().map(|lap| lap.launch).collect();
    Found { outcome: Outcome::Paths(Paths { count, paths }), proof: Proof { launches }, stats }
}

fn search(table: &Table, equal: bool, run: &Run) -> (Option<Big>, Vec<Lap>, Stats) {
    let mut laps = BTreeMap::new();
    let close = |order: &[usize]| close::lap(table, order, equal);
    let (work, ending) = sieve::sift(table, run, close, |lap| {
        laps.insert(lap.rank(table), lap);
    });
    let stats = Stats::default().with("beams", work.beams).with("orders_closed", work.orders);
    (ending.ok().map(|()| Big::of(laps.len())), laps.into_values().collect(), stats)
}
