//! A quick look at a small connected set of positions, for whoever tries many of them.

use munchhausen_core::run::{Rng, Run, Stop};
use munchhausen_core::search::breadth::{Keep, Search};

use super::super::rules::{Board, Position};
use super::plan::Plan;
use super::tray::{Key, Tray};
use super::with_tray;

pub(crate) struct Survey {
    /// As far from the goal as was asked for, or else as any.
    pub start: Position,
    pub moves: u64,
    /// A position on the way from some start.
    pub passing: Position,
}

/// `None` if `position` cannot reach the goal, or can reach more than `most_positions`.
pub(crate) fn survey(
    board: &Board,
    position: &Position,
    most_moves: u64,
    most_positions: u64,
    rng: &mut Rng,
    run: &Run,
) -> Result<Option<Survey>, Stop> {
    let plan = Plan::towards_goal(board, position);
    with_tray!(
        &plan,
        run,
        |tray| within(tray, tray.key(position), most_moves, most_positions, rng, run),
        (1, 1)(2, 2)
    )
}

fn within<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    key: Key<K>,
    most_moves: u64,
    most_positions: u64,
    rng: &mut Rng,
    run: &Run,
) -> Result<Option<Survey>, Stop> {
    let (mut around, mut goals) = (Search::new(tray, vec![key], Keep::Nothing, run)?, Vec::new());
    loop {
        goals.extend(around.frontier().iter().filter(|key| tray.is_goal(key)));
        if around.visited() > most_positions {
            return Ok(None);
        } else if !around.advance()? {
            break;
        }
    }
    if goals.is_empty() {
        return Ok(None);
    }
    let mut any = |search: &Search<Tray<W, K>>| {
        let mut keys = Vec::from_iter(search.frontier().iter().copied());
        let chosen = rng.below(keys.len());
        *keys.select_nth_unstable(chosen).1
    };
    let mut back = Search::new(tray, goals, Keep::Nothing, run)?;
    let mut samples = vec![any(&back)];
    while (back.depth() as u64) < most_moves && back.advance()? {
        samples.push(any(&back));
    }
    let [start, passing] =
        [&samples[back.depth()], rng.pick(&samples)].map(|key| tray.position(key));
    Ok(Some(Survey { start, moves: back.depth() as u64, passing }))
}
