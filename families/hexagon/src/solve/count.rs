//! Counts or lists the boards, unit by unit.

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::run::long::{Search, Tallies, Tally};
use munchhausen_core::{Error, Run};
use serde::{Deserialize, Serialize};

use super::super::rules::across;
use super::super::{Hexagon, Outcome, Puzzle, Question, show};
use super::blanks::Blanks;
use super::{blanks_of, board, search, searched};

/// The boards of some units.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Boards {
    count: u64,
    nodes: u64,
    /// The first board of the first unit that has any, after that unit's number.
    first: Option<(u64, Vec<i64>)>,
    /// One unit's boards, on their way to being listed.
    #[serde(skip)]
    each: Vec<Vec<i64>>,
}

impl Tally for Boards {
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.nodes += other.nodes;
        self.first = self.first.take().into_iter().chain(other.first).min();
    }
}

pub(super) fn count(
    puzzle: &Puzzle,
    blanks: &Blanks,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<Found<Hexagon>, Stop> {
    let Some(tree) = search::planned(blanks, run)? else {
        return Ok(searched(Outcome::Impossible, Stats::default()));
    };
    let work = |unit, boards: &mut Boards| {
        let finds = tree.unit(unit, run)?;
        let each = Vec::from_iter(finds.boards.iter().map(|found| board(puzzle, blanks, found)));
        let first = each.first().map(|board| (unit, board.clone()));
        *boards = Boards { count: each.len() as u64, nodes: finds.nodes, first, each };
        Ok(())
    };
    let list = |_: &Boards, new: &Boards| {
        for board in new.each.iter().filter(|_| puzzle.question == Question::All) {
            sink.emit(&show::typed(puzzle, board), || across(puzzle.order, board));
        }
    };
    let search = Search::open(run, "hexagon-boards-1", Some(tree.units()), Boards::default())?;
    let (boards, ending) = search.gather("counting", work, list);
    let stats = Stats::default().with("nodes", boards.nodes).with("units", tree.units());
    Ok(searched(outcome(boards, ending, blanks), stats))
}

pub(in super::super) fn merge(puzzle: &Puzzle, tallies: &Tallies) -> Result<Found<Hexagon>, Error> {
    let boards: Boards = tallies.total()?;
    let stats = Stats::default().with("nodes", boards.nodes);
    Ok(searched(outcome(boards, Ok(()), &blanks_of(puzzle)), stats))
}

fn outcome(boards: Boards, ending: Result<(), Stop>, blanks: &Blanks) -> Outcome {
    let count = Big::of(boards.count);
    let raw_count = Big(&count.0 * blanks.symmetries);
    match (ending, boards.first.map(|(_, board)| board)) {
        (Ok(()), Some(board)) => Outcome::Counted { count, raw_count, board },
        (Ok(()), None) => Outcome::Impossible,
        (Err(_), board) => Outcome::GaveUp { at_least: count, board },
    }
}
