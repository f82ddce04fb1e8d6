//! The hardest starts, for designers.
//!
//! The hardest positions of a connected set are the last layer of one search from all the set's
//! goal positions together. To make a puzzle, every goal arrangement of the pieces is listed. A
//! set belongs to its least goal key, so a search from any other stops at the first lesser one,
//! most often a single move away. Thus the numbered units of work share no table, and memory is
//! needed for one set at a time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::run::{Reservation, Run, Stop, long};
use munchhausen_core::search::breadth::{Keep, Search, Space};

use super::super::rules::{Board, Position};
use super::super::setup::Setup;
use super::super::symmetry::{Likeness, PieceSets};
use super::super::{Design, Outcome, Proof};
use super::goals::Goals;
use super::plan::Plan;
use super::ranking::Ranking;
use super::tray::{Key, Tray};
use super::{Tally, texts, with_tray};

/// The goal arrangements of one set of pieces are cut into parts, and dealt round to its units.
const UNITS_PER_SET: u64 = 64;
const PARTS_PER_SET: usize = 1024;

/// The goal positions of a connected set, and the memory that they take.
type GoalSet<const K: usize> = (Vec<Key<K>>, Reservation);

/// The goal positions that `start` can reach; none as soon as one is less than `floor`.
fn goals_around<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    start: Key<K>,
    floor: Key<K>,
    mut on_layer: impl FnMut(&Search<Tray<W, K>>),
    run: &Run,
) -> Result<Option<GoalSet<K>>, Stop> {
    let mut search = Search::new(tray, vec![start], Keep::Nothing, run)?;
    let (mut goals, mut memory) = (Vec::new(), Reservation::default());
    loop {
        on_layer(&search);
        let known = goals.len();
        goals.extend(search.frontier().iter().filter(|key| tray.is_goal(key)));
        if goals[known..].iter().any(|goal| *goal < floor) {
            return Ok(None);
        }
        memory.grow_by(2 * size_of_val(&goals[known..]) as u64, run)?;
        if !search.advance()? {
            return Ok(Some((goals, memory)));
        }
    }
}

/// A position of the last layer of a search from the goals, with a shortest solution.
fn design<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    from_goals: &Search<Tray<W, K>>,
    mut position: Position,
    run: &Run,
) -> Result<Design, Stop> {
    let setup = Setup::of(tray.plan.board, &position);
    let mut path = from_goals.path_to(tray.key(&position))?;
    path.reverse();
    Ok(Design { setup, moves: texts(&tray.walk(&mut position, &path, run)?) })
}

pub(super) fn hardest<const W: usize, const K: usize>(
    tray: &Tray<W, K>,
    start: &Position,
    proof: &mut Proof,
    tally: &mut Tally,
) -> Result<Outcome, Stop> {
    let run = tally.run;
    let search_from = |keys| Search::new(tray, keys, Keep::Waypoints, run);
    let found = goals_around(tray, tray.key(start), [0; K], |search| tally.reached(search), run)?;
    let Some((goals, memory)) = found.filter(|(goals, _)| !goals.is_empty()) else {
        return Ok(Outcome::Impossible);
    };
    let mut from_goals = search_from(goals)?;
    drop(memory);
    while from_goals.advance()? {
        tally.bounds.at_least = from_goals.depth() as u32;
        tally.report(from_goals.depth(), from_goals.visited());
    }
    let farthest = from_goals.frontier().least(|_| true).expect("a layer is never empty");

    let (mut forward, mut backward) =
        (search_from(vec![tray.key(start)])?, search_from(vec![farthest])?);
    let path = loop {
        match forward.path_through(&backward)? {
            Some(path) => break path,
            None => assert!(forward.narrower(&mut backward).advance()?, "the two are connected"),
        }
    };
    let mut position = start.clone();
    let approach = texts(&tray.walk(&mut position, &path, run)?);
    let designs = vec![design(tray, &from_goals, position, run)?];
    proof.approach = approach;
    Ok(Outcome::Designs { designs })
}

pub(super) fn make(
    board: &Board,
    start: &Position,
    turn: bool,
    top: usize,
    tally: &mut Tally,
) -> Result<Outcome, Stop> {
    let (run, sets) = (tally.run, PieceSets::new(board, turn));
    // Only spares the work of writing out starts that the units before have already beaten.
    let threshold = AtomicUsize::new(0);
    let work = |number: u64, ranking: &mut Ranking| {
        let board = sets.board(number / UNITS_PER_SET);
        let mut unit = Unit { run, number, ranking, threshold: threshold.load(Relaxed) };
        let Some(plan) = Plan::everywhere(&board) else { return Ok(()) };
        with_tray!(&plan, run, |tray| unit.search(tray, (number % UNITS_PER_SET) as usize))
    };
    let raise = |so_far: &Ranking, new: &Ranking| {
        threshold.store(so_far.threshold().max(new.threshold()), Relaxed);
    };
    let own = if run.is_shard() { Ok(Ranking::new(top)) } else { own_set(board, start, top, run) };
    let units = Some(sets.count() * UNITS_PER_SET);
    let search = long::Search::open(run, "blocks-arrangements-1", units, Ranking::new(top))?;
    let (mut ranking, ending) = search.gather("arrangements", work, raise);
    tally.positions = ranking.positions;
    if let Err(stop) = ending {
        // What is shown so far must be no easier than the start that was given.
        let designs = own.map_or(Vec::new(), |own| {
            long::Tally::absorb(&mut ranking, own);
            ranking.into_designs()
        });
        tally.bounds.at_least = designs.first().map_or(0, |hardest| hardest.moves.len() as u32);
        tally.bounds.designs = designs;
        return Err(stop);
    }
    Ok(ranking.into_outcome())
}

/// The hardest position that `start` can reach, as a ranking.
fn own_set(board: &Board, start: &Position, top: usize, run: &Run) -> Result<Ranking, Stop> {
    let mut ranking = Ranking::new(top);
    let mut unit = Unit { run, number: u64::MAX, ranking: &mut ranking, threshold: 0 };
    if let Some(plan) = Plan::everywhere(board) {
        with_tray!(&plan, run, |tray| unit.offer(tray, tray.key(start), None)?);
    }
    Ok(ranking)
}

struct Unit<'a> {
    run: &'a Run,
    number: u64,
    ranking: &'a mut Ranking,
    threshold: usize,
}

impl Unit<'_> {
    fn search<const W: usize, const K: usize>(
        &mut self,
        tray: &Tray<W, K>,
        share: usize,
    ) -> Result<(), Stop> {
        let goals = Goals::new(tray);
        let mut steps = 0u32;
        let mut visit = |goal: Option<Key<K>>| {
            steps = steps.wrapping_add(1);
            self.run.poll(steps.into())?;
            goal.map_or(Ok(()), |goal| self.climb(tray, goal))
        };
        let parts = goals.parts(PARTS_PER_SET).into_iter().skip(share);
        parts
            .step_by(UNITS_PER_SET as usize)
            .try_for_each(|mut part| goals.complete(&mut part, &mut visit))
    }

    /// If `goal` is the least of its connected set, offers that set's hardest position.
    fn climb<const W: usize, const K: usize>(
        &mut self,
        tray: &Tray<W, K>,
        goal: Key<K>,
    ) -> Result<(), Stop> {
        let mut is_least = tray.canonical(goal) == goal;
        if is_least {
            tray.expand(&[goal], |next| is_least &= next >= goal || !tray.is_goal(&next));
        }
        if is_least { self.offer(tray, goal, Some(goal)) } else { Ok(()) }
    }

    /// Offers the hardest position that `start` can reach, unless a goal there is less than `floor`.
    fn offer<const W: usize, const K: usize>(
        &mut self,
        tray: &Tray<W, K>,
        start: Key<K>,
        floor: Option<Key<K>>,
    ) -> Result<(), Stop> {
        let found = goals_around(tray, start, floor.unwrap_or([0; K]), |_| (), self.run)?;
        let Some((goals, memory)) = found.filter(|(goals, _)| !goals.is_empty()) else {
            return Ok(());
        };
        let mut from_goals = Search::new(tray, goals, Keep::Waypoints, self.run)?;
        drop(memory);
        while from_goals.advance()? {}
        self.ranking.positions += from_goals.visited();
        if from_goals.depth() < self.threshold.max(self.ranking.threshold()) {
            return Ok(());
        }
        let mut least = None;
        for key in from_goals.frontier().iter() {
            self.run.check()?;
            let position = tray.position(key);
            least = least
                .into_iter()
                .chain([(Likeness::of(tray.plan.board, &position), position)])
                .min();
        }
        let (likeness, position) = least.expect("a layer is never empty");
        if self.ranking.would_take(from_goals.depth(), &likeness) {
            self.ranking.offer(
                likeness,
                self.number,
                design(tray, &from_goals, position, self.run)?,
            );
        }
        Ok(())
    }
}
