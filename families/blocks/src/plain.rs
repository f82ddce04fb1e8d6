//! What the checker recomputes by breadth-first search. The tests hold the solver against it too.

use dashu_int::UBig;
use munchhausen_core::run::{Reservation, Run, Stop};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxHashSet;

use super::flood::{self, Flood, Positions};
use super::rules::{Board, Cell, Position};
use super::symmetry::{Likeness, PieceSets, sorted};

const TASK: &str = "searching breadth first";

/// In a list or a table, with room to grow.
fn bytes_of(positions: usize, board: &Board) -> u64 {
    (positions * (3 * size_of::<Position>() + 2 * board.pieces().count() + 16)) as u64
}

/// The fewest moves to the goal from any of `starts`, and the number of such solutions; none if
/// there is no solution of fewer than `below` moves.
pub(super) fn shortest(
    board: &Board,
    starts: &[Position],
    below: usize,
    run: &Run,
) -> Result<Option<(usize, UBig)>, Stop> {
    // Each target needs a piece of its own, which takes no fewer moves than it would alone.
    let mut alone = Vec::new();
    let mut first = 0;
    for group in &board.groups {
        for &target in &group.targets {
            run.check()?;
            let pieces = first..first + group.names.len();
            alone.push((pieces, board.moves_alone(&group.shape, &[target])));
        }
        first += group.names.len();
    }
    let in_time = |position: &[Cell], depth: usize| {
        let least = alone.iter().map(|(pieces, moves)| {
            let each = position[pieces.clone()].iter().filter_map(|&at| moves[usize::from(at)]);
            each.min().map(usize::from)
        });
        least.sum::<Option<usize>>().is_some_and(|least| depth + least < below)
    };
    let mut found = None;
    let mut look = |layer: Positions, depth| {
        run.progress(TASK, depth as u64, (below < usize::MAX).then_some(below as u64));
        let goals = layer.filter(|(position, _)| board.is_goal(position));
        let ways: UBig = goals.map(|(_, ways)| ways).sum();
        found = (ways != UBig::ZERO).then_some((depth, ways));
        Ok(found.is_none())
    };
    flood::of(board, run)?.run(starts, &in_time, &mut look, run)?;
    Ok(found)
}

/// How many positions lie at each distance from `starts`, up to `deepest`.
pub(super) fn census(
    board: &Board,
    starts: &[Position],
    deepest: usize,
    run: &Run,
) -> Result<Vec<u64>, Stop> {
    let mut sizes = Vec::new();
    let mut count = |layer: Positions, depth| {
        run.progress(TASK, depth as u64, Some(deepest as u64));
        sizes.push(layer.len() as u64);
        Ok(depth < deepest)
    };
    flood::of(board, run)?.run(starts, &|_, _| true, &mut count, run)?;
    Ok(sizes)
}

fn goals_around(
    board: &Board,
    flood: &dyn Flood,
    start: &Position,
    run: &Run,
) -> Result<(Vec<Position>, Reservation), Stop> {
    let (mut goals, mut memory) = (Vec::new(), Reservation::default());
    let mut collect = |layer: Positions, depth| {
        run.progress(TASK, depth as u64, None);
        goals.extend(layer.filter(|(it, _)| board.is_goal(it)).map(|(goal, _)| goal.to_vec()));
        memory.grow_to(bytes_of(goals.len(), board), run).map(|()| true)
    };
    flood.run(std::slice::from_ref(start), &|_, _| true, &mut collect, run)?;
    Ok((goals, memory))
}

/// A connected set of positions that holds a goal. Sets that are mirror images are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Summit {
    /// The distance of its hardest positions from the goal.
    pub(super) moves: usize,
    /// The least likeness of those positions.
    likeness: Likeness,
}

/// With whether `start`, its like pieces in order, is one of the hardest.
fn summit_from(
    board: &Board,
    flood: &dyn Flood,
    goals: &[Position],
    start: &[Cell],
    run: &Run,
) -> Result<Option<(Summit, bool)>, Stop> {
    let mut last = (0, Vec::<Cell>::new());
    let mut note = |layer: Positions, depth| {
        run.progress(TASK, depth as u64, None);
        last = (depth, Vec::new());
        layer.for_each(|(position, _)| last.1.extend(position));
        Ok(true)
    };
    flood.run(goals, &|_, _| true, &mut note, run)?;
    let mut summit = None;
    for position in last.1.chunks(board.pieces().count()) {
        run.check()?;
        let here = Summit { moves: last.0, likeness: Likeness::of(board, position) };
        summit = summit.into_iter().chain([here]).min();
    }
    Ok(summit.map(|summit| (summit, last.1.chunks(start.len()).any(|hardest| hardest == start))))
}

/// The connected set of `start`, unless it holds no goal, and whether that is among its hardest.
pub(super) fn summit(
    board: &Board,
    start: &Position,
    run: &Run,
) -> Result<Option<(Summit, bool)>, Stop> {
    let tidy = Vec::from_iter(
        board.by_group(start).flat_map(|(_, anchors)| sorted(anchors.iter().copied())),
    );
    let flood = flood::of(board, run)?;
    summit_from(board, &*flood, &goals_around(board, &*flood, start, run)?.0, &tidy, run)
}

/// The `top` hardest connected sets among all arrangements of the pieces, hardest first.
pub(super) fn summits(sets: &PieceSets, top: usize, run: &Run) -> Result<Vec<Summit>, Stop> {
    let mut best = Vec::new();
    for board in (0..sets.count()).map(|number| sets.board(number)) {
        let flood = flood::of(&board, run)?;
        let (mut done, mut memory) = (FxHashSet::default(), Reservation::default());
        let mut climb = |goal: &Position| {
            if !done.contains(goal) {
                let (goals, _held) = goals_around(&board, &*flood, goal, run)?;
                best.extend(summit_from(&board, &*flood, &goals, goal, run)?.map(|found| found.0));
                best.thin_sort_by(|a: &Summit, b| b.cmp(a));
                best.dedup();
                best.truncate(top);
                memory.grow_by(bytes_of(goals.len(), &board), run)?;
                done.extend(goals);
            }
            Ok(())
        };
        arrange(&board, &mut Vec::new(), &mut vec![false; board.walls.len()], &mut climb, run)?;
    }
    Ok(best)
}

/// Visits each goal position, with like pieces in order, that begins with `placed`.
fn arrange(
    board: &Board,
    placed: &mut Position,
    taken: &mut [bool],
    visit: &mut dyn FnMut(&Position) -> Result<(), Stop>,
    run: &Run,
) -> Result<(), Stop> {
    run.check()?;
    let mut members = board.groups.iter().flat_map(|g| (0..g.names.len()).map(move |nth| (g, nth)));
    let Some((group, nth)) = members.nth(placed.len()) else {
        return if board.is_goal(placed) { visit(placed) } else { Ok(()) };
    };
    let after = if nth == 0 { 0 } else { placed[placed.len() - 1] + 1 };
    for anchor in after..board.walls.len() as Cell {
        let may_be_goal = group.targets.len() < group.names.len() || group.targets[nth] == anchor;
        if may_be_goal && board.fits(&group.shape, board.point(anchor), taken) {
            board.mark(taken, &group.shape, anchor, true);
            placed.push(anchor);
            arrange(board, placed, taken, visit, run)?;
            placed.pop();
            board.mark(taken, &group.shape, anchor, false);
        }
    }
    Ok(())
}
