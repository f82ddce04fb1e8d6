//! The questions that one search from the start answers: the fewest moves, the number of such
//! solutions, and the number of positions.

use munchhausen_core::Run;
use munchhausen_core::family::Sink;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use munchhausen_core::search::breadth::{Keep, Layer, Routes, Search, Space};

use super::super::Outcome;
use super::super::moves::Move;
use super::super::rules::Position;
use super::deepening::deepen;
use super::goals::Goals;
use super::tray::{Key, Tray};
use super::{Tally, texts};

/// A goal that leaves at most this many arrangements is searched from both ends.
const FEW_GOALS: usize = 64;
/// A board with this many empty cells gets a search, once a layer has about this many moves.
const ROOMY_HOLES: usize = 16;
const MOVES_BEFORE_DIVING: u64 = 1 << 21;

/// A shortest solution from any of `starts`, with the number of the start that it is from.
pub(super) fn solve<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    starts: &[Position],
    tally: &mut Tally,
) -> Result<Option<(usize, Vec<Move>)>, Stop> {
    let keys: Vec<Key<K>> = starts.iter().map(|start| tray.key(start)).collect();
    let Some(path) = path_to_goal(tray, &keys, tally)? else { return Ok(None) };
    let from = keys.iter().position(|key| *key == path[0]).expect("a path begins at a start");
    Ok(Some((from, tray.walk(&mut starts[from].clone(), &path, tally.run)?)))
}

fn path_to_goal<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    starts: &[Key<K>],
    tally: &mut Tally,
) -> Result<Option<Vec<Key<K>>>, Stop> {
    let run = tally.run;
    let search_from = |keys| Search::new(tray, keys, Keep::Waypoints, run);
    let mut forward = search_from(starts.to_vec())?;
    let mut backward = Goals::new(tray).few(FEW_GOALS).map(search_from).transpose()?;
    let mut may_dive = tray.plan.holes() >= ROOMY_HOLES;
    loop {
        let found = match &backward {
            Some(backward) => forward.path_through(backward)?,
            None => {
                let goal = forward.frontier().least(|key| tray.is_goal(key));
                goal.map(|goal| forward.path_to(goal)).transpose()?
            }
        };
        let (back_depth, back_visited) =
            backward.as_ref().map_or((0, 0), |b| (b.depth(), b.visited()));
        let depth = forward.depth() + back_depth;
        tally.report(depth, forward.visited() + back_visited);
        if found.is_some() {
            return Ok(found);
        }
        (tally.bounds.depth, tally.bounds.at_least) = (forward.depth() as u32, depth as u32 + 1);
        let side = match &mut backward {
            Some(backward) => forward.narrower(backward),
            None => &mut forward,
        };
        if may_dive && estimated_moves(tray, side.frontier()) > MOVES_BEFORE_DIVING {
            may_dive = false;
            if let Some(path) = deepen(tray, starts, depth + 1, run)? {
                return Ok(Some(path));
            }
        }
        if !side.advance()? {
            return Ok(None);
        }
    }
}

/// The moves of a whole layer, judged by one of its positions.
fn estimated_moves<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    layer: &Layer<Key<K>>,
) -> u64 {
    let mut moves = 0;
    tray.expand(layer.least(|_| true).as_slice(), |_| moves += 1);
    moves * layer.len() as u64
}

/// Counts the shortest solutions, and lists them if there is a sink; none if there are none.
pub(super) fn count<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    start: &Position,
    sink: Option<&mut Sink>,
    tally: &mut Tally,
) -> Result<Option<Outcome>, Stop> {
    let mut search = Search::new(tray, vec![tray.key(start)], Keep::Everything, tally.run)?;
    let goal = loop {
        tally.reached(&search);
        if let Some(goal) = search.frontier().least(|key| tray.is_goal(key)) {
            break goal;
        }
        tally.bounds.at_least = search.depth() as u32 + 1;
        if !search.advance()? {
            return Ok(None);
        }
    };
    let moves = texts(&tray.walk(&mut start.clone(), &search.path_to(goal)?, tally.run)?);
    let routes = Routes::new(&search, |key| tray.is_goal(key))?;
    if let Some(sink) = sink {
        list(tray, &routes, start, moves.len(), sink, tally.run)?;
    }
    Ok(Some(Outcome::Count { count: Big::of(routes.count()), moves }))
}

/// Emits each solution of `length` moves. Every branch of the routes ends in one.
fn list<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    routes: &Routes<Key<K>>,
    start: &Position,
    length: usize,
    sink: &mut Sink,
    run: &Run,
) -> Result<(), Stop> {
    let mut moves: Vec<String> = Vec::new();
    let mut waiting = vec![(0, start.clone(), None)];
    while let Some((depth, position, last_move)) = waiting.pop() {
        run.check()?;
        moves.truncate(depth - usize::from(last_move.is_some()));
        moves.extend(last_move);
        if depth == length {
            sink.emit(&moves.join("; "), || &moves);
            continue;
        }
        for hop in tray.hops(&position, |key| routes.passes(depth + 1, key)).into_iter().rev() {
            let mut next = position.clone();
            next[hop.piece] = hop.to;
            waiting.push((depth + 1, next, Some(tray.spell(&position, hop).to_string())));
        }
    }
    Ok(())
}

/// Counts the positions at each distance. The tray's mirror, if any, must keep the start.
pub(super) fn census<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    start: &Position,
    tally: &mut Tally,
) -> Result<Outcome, Stop> {
    let mut search = Search::new(tray, vec![tray.key(start)], Keep::Nothing, tally.run)?;
    let mut by_distance = Vec::new();
    loop {
        let layer = search.frontier();
        let images = layer.count(|key| tray.image(key) != *key);
        by_distance.push(layer.len() as u64 + images);
        tally.reached(&search);
        if !search.advance()? {
            return Ok(Outcome::Positions { by_distance });
        }
    }
}
