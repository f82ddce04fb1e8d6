//! The plain method: breadth-first search over lists of anchors, with the rules and nothing else.
//! The checker recomputes claims with it, and the tests hold the solver against it.

use dashu_int::UBig;
use munchhausen_core::run::{Reservation, Run, Stop};
use munchhausen_core::sort::ThinSort;
use rustc_hash::FxHashMap;

use super::rules::{Board, Cell, Position};
use super::symmetry::{Likeness, PieceSets};

/// A position with like pieces in order, so that swapping two of them changes nothing.
pub(super) fn tidy(board: &Board, mut position: Position) -> Position {
    let mut first = 0;
    for group in &board.groups {
        position[first..first + group.names.len()].sort_unstable();
        first += group.names.len();
    }
    position
}

fn neighbours(board: &Board, position: &[Cell]) -> Vec<Position> {
    let mut taken = board.taken(position);
    let mut found = Vec::new();
    for (piece, ((_, shape), &from)) in board.pieces().zip(position).enumerate() {
        board.mark(&mut taken, shape, from, false);
        for to in board.destinations(shape, from, &taken, board.metric) {
            let mut next = position.to_vec();
            next[piece] = to;
            found.push(tidy(board, next));
        }
        board.mark(&mut taken, shape, from, true);
    }
    found
}

/// Positions, each with the number of shortest ways to it, within the memory limit.
#[derive(Default)]
struct Table {
    ways: FxHashMap<Position, UBig>,
    memory: Reservation,
}

impl Table {
    fn add(&mut self, position: Position, ways: &UBig, run: &Run) -> Result<(), Stop> {
        let each = 3 * size_of::<(Position, UBig)>() + size_of_val(&position[..]) + 16;
        self.memory.grow_to((each * (self.ways.len() + 1)) as u64, run)?;
        *self.ways.entry(position).or_default() += ways;
        Ok(())
    }

    fn positions(&self) -> impl Iterator<Item = &Position> {
        self.ways.keys()
    }
}

/// Hands each layer to `visit` with its depth, until that returns false or no position is new.
/// Positions that `admit` refuses at their depth are left out. As moves can be undone, a
/// position that is in neither of the last two layers is new.
fn flood<'a>(
    board: &Board,
    starts: impl IntoIterator<Item = &'a Position>,
    admit: impl Fn(&Position, usize) -> bool,
    mut visit: impl FnMut(&Table, usize) -> Result<bool, Stop>,
    run: &Run,
) -> Result<(), Stop> {
    let (mut previous, mut current) = (Table::default(), Table::default());
    for start in starts.into_iter().filter(|start| admit(start, 0)) {
        current.add(tidy(board, start.clone()), &UBig::ONE, run)?;
    }
    let mut depth = 0;
    while !current.ways.is_empty() && visit(&current, depth)? {
        depth += 1;
        let mut next = Table::default();
        for (position, ways) in &current.ways {
            run.check()?;
            for reached in neighbours(board, position) {
                let old =
                    previous.ways.contains_key(&reached) || current.ways.contains_key(&reached);
                if !old && admit(&reached, depth) {
                    next.add(reached, ways, run)?;
                }
            }
        }
        (previous, current) = (current, next);
    }
    Ok(())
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
    let in_time = |position: &Position, depth: usize| {
        let least = alone.iter().map(|(pieces, moves)| {
            let each = position[pieces.clone()].iter().filter_map(|&at| moves[usize::from(at)]);
            each.min().map(usize::from)
        });
        least.sum::<Option<usize>>().is_some_and(|least| depth + least < below)
    };
    let mut found = None;
    let look = |layer: &Table, depth| {
        let goals = layer.ways.iter().filter(|(position, _)| board.is_goal(position));
        let ways: UBig = goals.map(|(_, ways)| ways).sum();
        found = (ways != UBig::ZERO).then_some((depth, ways));
        Ok(found.is_none())
    };
    flood(board, starts, in_time, look, run)?;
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
    let count = |layer: &Table, depth| {
        sizes.push(layer.ways.len() as u64);
        Ok(depth < deepest)
    };
    flood(board, starts, |_, _| true, count, run)?;
    Ok(sizes)
}

fn goals_around(board: &Board, start: &Position, run: &Run) -> Result<Table, Stop> {
    let mut goals = Table::default();
    let collect = |layer: &Table, _| {
        for goal in layer.positions().filter(|position| board.is_goal(position)) {
            goals.add(goal.clone(), &UBig::ONE, run)?;
        }
        Ok(true)
    };
    flood(board, [start], |_, _| true, collect, run)?;
    Ok(goals)
}

/// A connected set of positions that holds a goal. Sets that are mirror images are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Summit {
    /// The distance of its hardest positions from the goal.
    pub(super) moves: usize,
    /// The least likeness of those positions.
    likeness: Likeness,
}

fn summit_from(board: &Board, goals: &Table, run: &Run) -> Result<Option<Summit>, Stop> {
    let mut last = (0, Vec::new());
    let note = |layer: &Table, depth| {
        last = (depth, layer.positions().cloned().collect());
        Ok(true)
    };
    flood(board, goals.positions(), |_, _| true, note, run)?;
    let mut summit = None;
    for position in &last.1 {
        run.check()?;
        let here = Summit { moves: last.0, likeness: Likeness::of(board, position) };
        summit = summit.into_iter().chain([here]).min();
    }
    Ok(summit)
}

/// The connected set of `start`, unless it holds no goal.
pub(super) fn summit(board: &Board, start: &Position, run: &Run) -> Result<Option<Summit>, Stop> {
    summit_from(board, &goals_around(board, start, run)?, run)
}

/// The `top` hardest connected sets among all arrangements of the pieces, hardest first.
pub(super) fn summits(sets: &PieceSets, top: usize, run: &Run) -> Result<Vec<Summit>, Stop> {
    let mut best = Vec::new();
    for board in (0..sets.count()).map(|number| sets.board(number)) {
        let mut done = Table::default();
        let mut climb = |goal: &Position| {
            if !done.ways.contains_key(goal) {
                let goals = goals_around(&board, goal, run)?;
                best.extend(summit_from(&board, &goals, run)?);
                best.thin_sort_by(|a: &Summit, b| b.cmp(a));
                best.dedup();
                best.truncate(top);
                goals.positions().try_for_each(|goal| done.add(goal.clone(), &UBig::ONE, run))?;
            }
            Ok(())
        };
        arrange(&board, &mut Vec::new(), &mut vec![false; board.walls.len()], &mut climb, run)?;
    }
    Ok(best)
}

/// Visits each tidy goal position that begins with `placed`.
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
