//! Runs a search to its end. Most end within a few thousand nodes, so each is first tried as it
//! stands; only one that proves long is planned, split into numbered parts and shared out.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use dashu_int::UBig;
use munchhausen_core::run::{Run, units};

use super::walk::{Abundance, Halt, Part, Search, Walk};
use crate::rules::Digits;

const TASK: &str = "searching";
/// Two solutions are mostly found soon, so counting them all is worth only a moment.
const STEPS_FOR_TWO: f64 = 1e8;
/// How many digits of solutions a part may hold back while earlier parts are still running.
const HELD_DIGITS: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Stop at the second solution.
    Uniqueness,
    /// Count them all, and report the first.
    Count,
    All,
}

/// What a search found; after a halt, what it had found by then.
#[derive(Default)]
pub struct Tally {
    pub count: UBig,
    pub nodes: u64,
    pub halt: Option<Halt>,
}

/// Gives `report` the solutions that the goal wants, in an order that only the puzzle decides.
pub fn drive(
    search: &mut dyn Search,
    goal: Goal,
    run: &Run,
    report: &mut (dyn FnMut(&[u8]) + Send),
) -> Tally {
    let patience = search.patience();
    let (mut first_try, solutions) = explore(search, &[], goal, run, &|nodes| nodes < patience);
    let mut halt = first_try.halt.take();
    if matches!(halt, Some(Halt::Postponed)) && goal != Goal::All {
        let most_steps = if goal == Goal::Count { f64::INFINITY } else { STEPS_FOR_TWO };
        match search.abundance(most_steps, run) {
            Ok(Some(Abundance { count, solutions: seen })) => {
                let shown = if seen.len() > solutions.len() { &seen } else { &solutions };
                if count.clone().min(goal.wanted().into()) <= shown.len().into() {
                    shown.iter().take(goal.wanted() as usize).for_each(|solution| report(solution));
                    return Tally { count, ..first_try };
                }
            }
            Ok(None) => {}
            Err(stop) => halt = Some(stop.into()),
        }
    }
    if matches!(halt, Some(Halt::Postponed)) {
        match search.prepare(run).map(|parts| share_out(search, &parts, goal, run, report)) {
            // Stopped before it caught up with the first try, which is then the best so far.
            Ok(tally) if tally.halt.is_some() && tally.count.is_zero() => halt = tally.halt,
            Ok(tally) => return tally,
            Err(cause) => halt = Some(cause),
        }
    }
    solutions.iter().for_each(|solution| report(solution));
    Tally { halt, ..first_try }
}

fn share_out(
    search: &dyn Search,
    parts: &[Part],
    goal: Goal,
    run: &Run,
    report: &mut (dyn FnMut(&[u8]) + Send),
) -> Tally {
    let mut total = Tally::default();
    let is_over = AtomicBool::new(false);
    run.progress(TASK, 0, Some(parts.len() as u64));
    // A part that meets a limit still returns what it found.
    let work = |unit: u64| {
        Ok(explore(search, &parts[unit as usize], goal, run, &|_| !is_over.load(Relaxed)))
    };
    let ending =
        units::in_order(run, TASK, 0..parts.len() as u64, work, |unit, (mut tally, solutions)| {
            if matches!(tally.halt, Some(Halt::Postponed)) {
                // It has too many solutions to hold, so it runs again now that they can be passed on.
                tally =
                    walk(search, &parts[unit as usize], u64::MAX, run, &|_| true, &mut |digits| {
                        report(digits);
                        Ok(())
                    });
            } else {
                let seen = u64::try_from(&total.count).unwrap_or(u64::MAX);
                let wanted = if goal == Goal::All {
                    usize::MAX
                } else {
                    goal.wanted().saturating_sub(seen) as usize
                };
                solutions.iter().take(wanted).for_each(|solution| report(solution));
            }
            total = Tally {
                count: &total.count + tally.count,
                nodes: total.nodes + tally.nodes,
                halt: tally.halt,
            };
            if goal == Goal::Uniqueness && total.count > UBig::ONE {
                total.halt = None;
            } else if total.halt.is_none() {
                return ControlFlow::Continue(());
            }
            is_over.store(true, Relaxed);
            ControlFlow::Break(())
        });
    total.halt = total.halt.or(ending.err().map(Halt::Stop));
    total
}

impl Goal {
    fn wanted(self) -> u64 {
        match self {
            Goal::Uniqueness => 2,
            Goal::Count => 1,
            Goal::All => u64::MAX,
        }
    }
}

/// Explores a part, holding back its solutions.
fn explore(
    search: &dyn Search,
    part: &[Digits],
    goal: Goal,
    run: &Run,
    proceed: &dyn Fn(u64) -> bool,
) -> (Tally, Vec<Vec<u8>>) {
    let mut solutions = Vec::new();
    let tally = walk(search, part, goal.wanted(), run, proceed, &mut |digits| {
        solutions.push(digits.to_vec());
        match goal {
            Goal::Uniqueness if solutions.len() == 2 => Err(Halt::Enough),
            Goal::All if (solutions.len() * digits.len()) as u64 > HELD_DIGITS => {
                Err(Halt::Postponed)
            }
            _ => Ok(()),
        }
    });
    (tally, solutions)
}

fn walk(
    search: &dyn Search,
    part: &[Digits],
    wanted: u64,
    run: &Run,
    proceed: &dyn Fn(u64) -> bool,
    visit: &mut dyn FnMut(&[u8]) -> Result<(), Halt>,
) -> Tally {
    let mut walk = Walk::new(run, wanted, visit, proceed);
    let halt = search.explore(part, &mut walk).err().filter(|halt| !matches!(halt, Halt::Enough));
    Tally { count: walk.count, nodes: walk.nodes, halt }
}
